import { cited, duel, each, grounds, type Scene } from "./support/combat";
import { advance, area, battery, brigade, faceAbout, field, form, line, wheel } from "./support/field";
import type { Table } from "./support/table";

/** What is added to the Confederates' die when they next fire at `a`. The preview must say the same. */
function shiftAgainstA(table: Table) {
  const input = { shots: [{ unit: "x", target: "a" }] };
  const [{ modifiers }] = table.ask("previewFire", { side: "confederate", ...input });
  table.skipTo("union", "defensiveFire").roll(1).act("fire", input);
  expect(table.events("fired")[0].rulings[0].modifiers).toEqual(modifiers);
  return cited(modifiers);
}

const underGuns = (target = brigade("a", [50, 40]), scene: Scene = {}) =>
  field({ union: [target], confederate: [battery("x", [50, 52])], ...scene });

describe("the die's modifiers", () => {
  const EXPOSED = ["+1 FF-59 published"];
  const horse = (mounted: boolean) => brigade("a", [50, 40], { arm: "cavalry", mounted });

  it.each([
    ["in line", brigade("a", [50, 40]), []],
    ["in supported line", brigade("a", [50, 40], { formation: "supportedLine" }), []],
    ["in field column", brigade("a", [50, 40], { formation: "fieldColumn" }), EXPOSED],
    ["in march column", brigade("a", [50, 40], { formation: "marchColumn" }), EXPOSED],
    ["mounted", horse(true), EXPOSED],
    ["dismounted", horse(false), []],
    ["limbered", battery("a", [50, 40], { limbered: true }), EXPOSED],
    ["unlimbered", battery("a", [50, 40]), []],
  ])("FF-59: a target %s", (_, target, expected) => {
    expect(shiftAgainstA(underGuns(target))).toEqual(expected);
  });

  it.each([
    ["changed formation", brigade("a", [50, 40]), [form("supportedLine")], EXPOSED],
    ["faced about", brigade("a", [50, 40]), [faceAbout], EXPOSED],
    ["dismounted", horse(true), [{ kind: "dismount" } as const], EXPOSED],
    ["unlimbered", battery("a", [50, 40], { limbered: true }), [form("unlimbered")], EXPOSED],
    ["formed column while mounted", horse(true), [form("fieldColumn")], EXPOSED],
    ["wheeled and advanced", brigade("a", [50, 40]), [wheel(20), advance(1)], []],
    ["turned its guns", battery("a", [50, 40]), [{ kind: "turn", facing: 20 } as const], []],
  ])("FF-60: a target that has %s", (_, target, steps, expected) => {
    const table = underGuns(target);
    if (target.kind === "brigade") table.maneuver("a");
    expect(shiftAgainstA(table.steps("a", ...steps))).toEqual(expected);
  });

  test("FF-60: a change tells only in the player turn in which it was made", () => {
    const table = underGuns().maneuver("a").steps("a", form("supportedLine")).skipTo("confederate", "offensiveFire");
    expect(table.roll(1).fire("x", "a").events("fired")[0].rulings[0].modifiers).toEqual([]);
  });

  const across = (kind: Parameters<typeof line>[0], y: number) => line(kind, [30, y], [70, y]);

  // The stands' centres are at y = 39.5625.
  it.each([
    ["in woods", [area("woods", [30, 30], [70, 41])], ["-1 FF-46 recalled"]],
    ["in marshy woods", [area("marsh", [30, 30], [70, 41])], ["-1 FF-100 house"]],
    ["half in a town", [area("town", [30, 30], [50, 41])], ["-1 FF-46 house"]],
    ["a third in a town", [area("town", [30, 30], [49, 41])], []],
    ["on a hill", [area("hill", [30, 30], [70, 41])], []],
    ["1.5 behind breastworks", [across("breastworks", 41.0625)], ["-2 FF-46 recalled"]],
    ["further behind them", [across("breastworks", 41.07)], []],
    ["behind a railroad", [across("railroad", 40.5)], ["-1 FF-101 stated"]],
    ["behind a wall, in woods", [across("wall", 40.5), area("woods", [30, 30], [70, 41])], ["-2 FF-95 stated"]],
    ["in a sunken road, with the wall at its back", [across("wall", 39), area("sunkenRoad", [30, 39], [70, 41])], []],
  ])("FF-59, FF-95, FF-96: cover for a target %s", (_, terrain, expected) => {
    expect(shiftAgainstA(underGuns(undefined, { terrain }))).toEqual(expected);
  });

  test("FF-59: exposure and cover both count", () => {
    const column = brigade("a", [50, 40], { formation: "fieldColumn" });
    const table = underGuns(column, { terrain: [area("woods", [30, 30], [70, 41])] });
    expect(shiftAgainstA(table)).toEqual([...EXPOSED, "-1 FF-46 recalled"]);
  });

  test("FF-48, FF-96: the wall counts only if the firer with most points is across it", () => {
    const shift = (y: number) => {
      const table = duel(
        {},
        {},
        { confederate: [battery("g", [50, y], { facing: 0 })], terrain: [across("wall", 40.5)] },
      );
      return cited(table.ask("previewFire", { side: "confederate", atWill: true })[0].modifiers);
    };
    // From the rear the guns give 2 doubled at 20, and 10 doubled at 3, beside six stands in front.
    expect([shift(19), shift(36)]).toEqual([["-2 FF-95 stated"], []]);
  });
});

describe("results", () => {
  /** Two batteries at close range have 20 points: lively on a 1, telling on 4, deadly on 7 and withering on 10. */
  const canister = (target: ReturnType<typeof brigade>, die: number) =>
    field({ union: [battery("g", [49.5, 45]), battery("h", [50.5, 45])], confederate: [target] })
      .skipTo("union", "offensiveFire")
      .roll(die)
      .act("fire", { atWill: true });

  it.each([
    [3, "lively", 6],
    [4, "telling", 5],
    [7, "deadly", 4],
    [10, "withering", 3],
  ])("FF-61, FF-62: 20 points on a %i are %s, and leave %i stands in disorder", (die, result, stands) => {
    const table = canister(brigade("x", [50, 48]), die);
    expect(table.events("fired")[0].rulings[0]).toMatchObject({ column: "20-24", dice: [die], result });
    expect(table.unit("x")).toMatchObject({ stands, disordered: true });
    expect(grounds(table, "disordered")).toEqual(["FF-62 published"]);
  });

  it.each([
    [3, { damaged: false, whereabouts: "onTable" }, "silenced", ["FF-62 published", "FF-64 house"]],
    [4, { damaged: true, silencedFor: 2 }, "damaged", ["FF-62 published"]],
    [7, { fate: "wrecked" }, "unitLost", ["FF-62 recalled"]],
    [10, { fate: "wrecked" }, "unitLost", ["FF-62 published"]],
  ])("FF-62: 20 points on a %i leave a battery %j", (die, state, type, rulings) => {
    const table = canister(battery("x", [50, 48]), die);
    expect(table.unit("x")).toMatchObject(state);
    expect(grounds(table, type)).toEqual(rulings);
  });

  test("FF-61, FF-62: the modified roll is read, and desultory fire does nothing", () => {
    const after = (die: number) =>
      duel({}, {}, { terrain: [area("woods", [30, 47], [70, 60])] })
        .skipTo("union", "offensiveFire")
        .roll(die)
        .fire("a", "x")
        .unit("x");
    expect([after(5), after(6)]).toMatchObject([
      { stands: 6, disordered: false },
      { stands: 6, disordered: true },
    ]);
  });

  test("FF-61: under half a point no die is thrown, and at will such fire is withheld", () => {
    const table = () => duel({}, { now: { disordered: true, lowOnAmmunition: true, stands: 1 } }).endPhase();
    const named = table().fire("x", "a");
    expect([each(named, "fired", "fireResult"), grounds(named, "fired")]).toEqual([
      [undefined],
      ["FF-55 published", "FF-61 house"],
    ]);
    expect(table().act("fire", { atWill: true }).events("fired")).toEqual([]);
  });

  test("FF-9, FF-62: a brigade loses no more stands than it has", () => {
    const table = canister(brigade("x", [50, 48], { now: { stands: 2 } }), 10);
    expect([each(table, "standsLost", "losses"), table.unit("x").fate]).toEqual([[2], "destroyed"]);
  });

  test("FF-63: a second disorder adds nothing", () => {
    const table = canister(brigade("x", [50, 48], { now: { disordered: true } }), 3);
    expect([table.types, table.unit("x").stands]).toEqual([["fired", "phaseBegan"], 6]);
  });

  test("FF-63: a battery that is damaged twice is wrecked and removed, and damage does not mend", () => {
    const twice = canister(battery("x", [50, 48], { now: { damaged: true } }), 4);
    expect([twice.unit("x").pose, grounds(twice, "unitLost")]).toEqual([undefined, ["FF-63 recalled"]]);
    const once = canister(battery("x", [50, 48]), 4).skipTo("union", "maneuver", { turn: 4 });
    expect(once.unit("x")).toMatchObject({ damaged: true, silencedFor: 0 });
  });

  test("FF-64: guns silenced by defensive fire miss the reply and the next defensive step, and may move", () => {
    const table = field({ union: [battery("g", [50, 40])], confederate: [brigade("x", [50, 44])] });
    expect(table.endPhase().roll(5).fire("x", "g").moment).toBe("1 confederate maneuver");
    expect(table.endPhase().moment).toBe("1 confederate offensiveFire");
    expect(table.endPhase().ask("targets", { unit: "g" })).toHaveLength(1);
    expect(table.set("g", { silencedFor: 2 }).moveTo("g", 50, 36).pose("g")[1]).toBe(36);
  });

  test("FF-64: being silenced again starts the count afresh", () => {
    // One step is left when it is hit, since it has just sat out its defensive fire.
    expect(canister(battery("x", [50, 48], { now: { silencedFor: 2 } }), 3).unit("x").silencedFor).toBe(2);
  });
});

describe("ammunition", () => {
  const volley = (die: number, a = {}, b = {}, terrain: object[] = []) =>
    field({
      union: [brigade("b", [52, 42], { rating: [4, 3, 2], ...b }), brigade("a", [47, 42], a), battery("g", [55, 45])],
      ...{ confederate: [brigade("x", [50, 48], { rating: [12, 8, 4] })], terrain },
    })
      .skipTo("union", "offensiveFire")
      .set("a", a)
      .set("b", b)
      .roll(die)
      .act("fire", { atWill: true });
  const low = { lowOnAmmunition: true };

  test("FF-65: a natural 10 tells on the brigade that gave most, never on guns, and not on the shot itself", () => {
    const table = volley(10);
    expect([each(table, "ranLow", "unit"), each(table, "fired", "firePoints")]).toEqual([["a"], [20]]);
    expect(grounds(table, "ranLow")).toEqual(["FF-65 published"]);
  });

  test("FF-65: it passes over a brigade that is low already, or in the sunken road", () => {
    const road = [area("sunkenRoad", [40, 40], [47, 43])];
    const tables = [volley(10, { ...low, stands: 6 }, { stands: 2 }), volley(10, {}, {}, road), volley(10, low, low)];
    expect(tables.map((table) => each(table, "ranLow", "unit"))).toEqual([["b"], ["b"], []]);
  });

  test("FF-65: a 9 that is modified to 10 does not count", () => {
    const table = duel({ formation: "fieldColumn" }).endPhase().roll(9).fire("x", "a");
    expect(table.unit("x").lowOnAmmunition).toBe(false);
  });

  it.each([
    ["a brigade at 8", brigade("x", [50, 48]), true],
    ["a brigade at just over 8", brigade("x", [50, 48.01]), false],
    ["only guns at 3", battery("x", [50, 43]), false],
  ])("FF-66: with %s at the end of its Maneuver phase, whether it is still low", (_, enemy, isLow) => {
    const table = field({ union: [brigade("a", [50, 40], { now: low })], confederate: [enemy] });
    expect(table.endPhase().unit("a").lowOnAmmunition).toBe(isLow);
  });

  test("FF-66: it is resupplied in its own Maneuver phase, and not in the enemy's", () => {
    const table = field({ union: [brigade("a", [50, 10])], confederate: [brigade("x", [50, 90], { now: low })] });
    expect(table.endPhase().unit("x").lowOnAmmunition).toBe(true);
    expect(grounds(table.endPhase(), "resupplied")).toEqual(["FF-66 recalled"]);
  });

  test("FF-96: a brigade that gets half its stands into the sunken road is resupplied at once", () => {
    const isLow = (east: number) =>
      duel({ now: low }, {}, { terrain: [area("sunkenRoad", [40, 42], [east, 44])] })
        .maneuver("a")
        .steps("a", advance(3))
        .unit("a").lowOnAmmunition;
    expect([isLow(50), isLow(49)]).toEqual([false, true]);
  });
});
