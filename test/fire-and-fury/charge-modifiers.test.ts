import { charged, cited, duel, foughtWith, worn, type Scene } from "./support/combat";
import { advance, area, battery, brigade, faceAbout, field, form, leader, line, wheel } from "./support/field";
import { byReason, type Table } from "./support/table";

/** Both sides' modifiers in the combat that `a` is in. The preview must say the same. */
function modifiers(table: Table, unit = "a", target = "x") {
  const { attackerModifiers: attacker, defenderModifiers: defender } = table.ask("previewCharge", { unit, target });
  expect(foughtWith(table, unit)).toEqual({ attacker, defender });
  return { attacker, defender };
}

const reasons = (table: Table, unit?: string, target?: string) => {
  const { attacker, defender } = modifiers(table, unit, target);
  return [byReason(attacker), byReason(defender)];
};

const SIX = worn(6);
const even = (scene: Scene = {}, a = {}, x = {}) => duel({ ...SIX, ...a }, { ...SIX, ...x }, scene);

describe("making contact", () => {
  test("FF-67: a charge may start with a wheel of 45 degrees, and is not squared up", () => {
    const table = () => field({ union: [brigade("a", [50, 40])], confederate: [brigade("x", [56, 47])] }).maneuver("a");
    expect(table().steps("a", wheel(45), advance(7)).pose("a")[2]).toBe(45);
    expect(table().refusedSteps("a", wheel(46), advance(7))).toBe("CANNOT_CHARGE FF-67");
  });

  test("FF-67: it may start with a change of formation, but then has no wheel", () => {
    const table = () => field({ union: [brigade("a", [50, 43])], confederate: [brigade("x", [50, 48])] }).maneuver("a");
    expect(table().steps("a", form("supportedLine"), advance(6)).view().contacts).toHaveLength(1);
    expect(table().refusedSteps("a", form("supportedLine"), wheel(5), advance(6))).toBe("CANNOT_CHARGE FF-67");
    expect(table().refusedSteps("a", advance(1), wheel(5), advance(6))).toBe("CANNOT_CHARGE FF-67");
  });

  test("FF-67: it may oblique, and reaches exactly its move", () => {
    expect(duel().maneuver("a").steps("a", advance(12, 30)).view().contacts).toHaveLength(1);
    const from = (y: number) => field({ union: [brigade("a", [50, y])], confederate: [brigade("x", [50, 48])] });
    expect(from(36).charge("a", "x").pose("a")).toEqual([50, 48, 0]);
    expect(from(35.99).refusal("charge", { unit: "a", target: "x" })).toBe("NOT_ENOUGH_MOVEMENT FF-67");
  });

  test("FF-67: batteries never charge, and a brigade that has charged moves no more", () => {
    const table = duel({}, {}, { union: [battery("g", [54, 45], { limbered: true })] });
    expect(table.refusal("charge", { unit: "g", target: "x" })).toBe("CANNOT_CHARGE FF-67");
    expect(table.charge("a", "x").refusedSteps("a", faceAbout)).toBe("ALREADY_MOVED FF-67");
  });

  test("FF-68: no line of sight is needed", () => {
    const table = duel({}, {}, { terrain: [area("woods", [30, 42], [70, 45])] });
    expect(table.ask("targets", { unit: "a" })).toEqual([]);
    expect(table.charge("a", "x").view().contacts).toHaveLength(1);
  });

  test("FF-68: a march column charges a brigade only across a bridge, outflanked and with no support", () => {
    const column = { formation: "marchColumn" } as const;
    expect(duel(column).refusal("charge", { unit: "a", target: "x" })).toBe("CANNOT_CHARGE FF-68");
    const table = field({
      union: [brigade("a", [50, 36], { ...SIX, ...column }), brigade("b", [53.5, 42.4], SIX)],
      confederate: [brigade("x", [50, 47], SIX)],
      terrain: [line("river", [0, 44], [100, 44]), line("road", [50, 0], [50, 100])],
    });
    expect(reasons(charged(table))).toEqual([{ outflanked: -3 }, {}]);
  });

  test("FF-69: fire does not stop a charge, even if its losses open a gap", () => {
    // Only half an inch of the two fronts meet, and the loss of two stands draws each flank in by 1.
    const table = field({
      union: [brigade("a", [44.5, 40], SIX)],
      confederate: [brigade("x", [50, 48], SIX), battery("g", [42, 51]), battery("h", [43, 51])],
    });
    const shots = ["g", "h"].map((unit) => ({ unit, target: "a" }));
    table.charge("a", "x").endPhase().roll(7).act("fire", { shots }).skipTo("union", "charge");
    expect(table.ask("measure", { fromUnit: "a", toUnit: "x" }).inches).toBe(0.5);
    expect(reasons(table)[0]).toEqual({ disordered: -1, "stands lost to fire": -2, "outnumbered 3:2": -1 });
  });
});

describe("who fights", () => {
  test("FF-70, FF-74: linked units are one combat, led by the largest brigade, and a battery counts 1", () => {
    const table = field({
      union: [brigade("a", [47, 40], worn(4)), brigade("b", [51.5, 40], worn(5))],
      confederate: [battery("g", [52.5, 48]), brigade("x", [49.5, 48], worn(5))],
    });
    charged(table, ["a", "x"], ["b", "x"]);
    expect(table.ask("previewCharge", { unit: "a", target: "x" })).toMatchObject({
      attackers: ["b", "a"],
      defenders: ["x", "g"],
    });
    expect(reasons(table)).toEqual([{}, { "outnumbered 3:2": -1 }]);
  });

  test("FF-70: the moving player picks the order of the combats", () => {
    const scene = { union: [brigade("b", [70, 40])], confederate: [brigade("y", [70, 48])] };
    const table = charged(duel({}, {}, scene), ["a", "x"], ["b", "y"]);
    expect(table.roll(4, 5).act("fight", { unit: "y" }).events("chargeFought")[0].data.attackers).toEqual(["b"]);
    expect([table.moment, table.refusal("fight", { unit: "b" })]).toEqual(["1 union charge", "NOT_IN_COMBAT FF-70"]);
  });

  test("FF-70: a defender that fire has destroyed links nobody, whichever unit names the combat", () => {
    const table = field({
      union: [brigade("a", [53, 40], SIX), brigade("b", [47, 40], SIX), battery("g", [50, 52], { facing: 180 })],
      confederate: [brigade("x", [50, 48], { now: { stands: 1 } }), brigade("y", [55, 48], SIX)],
    });
    table.charge("a", "y").charge("b", "x").skipTo("union", "offensiveFire");
    table.roll(9).fire("g", "x");
    expect(table.unit("x").fate).toBe("destroyed");
    expect([foughtWith(table, "x"), foughtWith(table, "y")]).toEqual(Array(2).fill({ attacker: [], defender: [] }));
  });

  it.each([
    [7, 5, {}],
    [6, 4, { "outnumbered 3:2": -1 }],
    [7, 4, { "outnumbered 3:2": -1 }],
    [8, 4, { "outnumbered 2:1": -2 }],
    [8, 3, { "outnumbered 2:1": -2 }],
    [9, 3, { "outnumbered 3:1": -3 }],
    [11, 3, { "outnumbered 3:1": -3 }],
    [12, 3, { "outnumbered 4:1": -4 }],
    [12, 2, { "outnumbered 4:1": -4 }],
  ])("FF-74, FF-75: %i stands against %i, on either side", (more, fewer, expected) => {
    expect(reasons(charged(duel(worn(more), worn(fewer))))).toEqual([{}, expected]);
    expect(reasons(charged(duel(worn(fewer), worn(more))))).toEqual([expected, {}]);
  });
});

describe("support and flanks", () => {
  const SUPPORTED = { supported: 1 };

  it.each(["supportedLine", "fieldColumn"])("FF-71: a lead unit in %s is supported", (formation) => {
    expect(reasons(charged(even({}, { formation }, { formation })))).toEqual([SUPPORTED, SUPPORTED]);
  });

  // The rear of x is at y = 48.875.
  it.each([
    ["1 behind", brigade("y", [50, 49.875]), SUPPORTED],
    ["just over 1 behind", brigade("y", [50, 49.885]), {}],
    ["level with it", brigade("y", [56.5, 48]), {}],
    ["beside it, and a little back", brigade("y", [56.5, 48.01]), SUPPORTED],
    ["in supported line", brigade("y", [50, 49], { formation: "supportedLine" }), SUPPORTED],
    ["in field column", brigade("y", [50, 49], { formation: "fieldColumn" }), {}],
    ["in march column", brigade("y", [50, 49], { formation: "marchColumn" }), {}],
    ["in disorder", brigade("y", [50, 49], { now: { disordered: true } }), {}],
    ["that is a battery", battery("y", [50, 49]), {}],
  ])("FF-71, FF-72, FF-74: a friend %s, who never counts for the odds", (_, friend, expected) => {
    expect(reasons(charged(even({ confederate: [friend] })))).toEqual([{}, expected]);
  });

  test("FF-72: a brigade in another combat gives no support", () => {
    const table = even({ union: [brigade("b", [58, 40])], confederate: [brigade("y", [56.5, 48.5])] });
    expect(reasons(charged(table, ["a", "x"], ["b", "y"]))[1]).toEqual({});
  });

  test("FF-72: a field column supports another brigade if it is itself in contact", () => {
    // The column is turned so that its corner is level with the front of x, and its position a little behind.
    const column = brigade("y", [54.5, 48 + Math.sin(Math.PI / 18)], {
      ...worn(3),
      formation: "fieldColumn",
      facing: 170,
    });
    const table = field({
      union: [brigade("a", [53, 40], worn(8))],
      confederate: [brigade("x", [50, 48], SIX), column],
    });
    expect(reasons(charged(table))[1]).toEqual(SUPPORTED);
  });

  it.each([
    [48, {}],
    [48.01, { outflanked: -3 }],
  ])("FF-73: a charge on the flank from y = %d, when the defender's front is at 48", (y, expected) => {
    const table = field({
      union: [brigade("a", [40, y], { ...SIX, facing: 90 })],
      confederate: [brigade("x", [50, 48], SIX)],
    });
    expect(reasons(charged(table))).toEqual([{}, expected]);
  });

  test("FF-73: a march column and a limbered battery are outflanked from any side", () => {
    expect(reasons(charged(even({}, {}, { formation: "marchColumn" })))[1]).toEqual({ outflanked: -3 });
    const guns = field({ union: [brigade("a", [50, 40])], confederate: [battery("x", [50, 48], { limbered: true })] });
    expect(reasons(charged(guns))[1]).toEqual({ outflanked: -3, "outnumbered 4:1": -4 });
  });

  test("FF-73: any attacker can outflank, but only the lead unit can be outflanked", () => {
    const flanker = brigade("b", [40, 51.1], { ...worn(2), facing: 90 });
    const column = { formation: "fieldColumn" } as const;
    const lead = charged(even({ union: [flanker] }, {}, column), ["a", "x"], ["b", "x"]);
    expect(reasons(lead)[1]).toEqual({ outflanked: -3 });
    const lesser = field({
      union: [brigade("a", [50, 40], SIX), flanker],
      confederate: [brigade("x", [52, 48], worn(7)), brigade("y", [47.5, 48], { ...worn(6), ...column })],
    });
    expect(reasons(charged(lesser, ["a", "x"], ["b", "y"]))[1]).toEqual({});
  });

  test("FF-95, FF-96: a brigade with half its stands in the sunken road is supported, even when outflanked", () => {
    const fromBehind = (east: number) =>
      reasons(charged(even({ terrain: [area("sunkenRoad", [40, 47], [east, 49])] }, {}, { facing: 0 })))[1];
    expect([fromBehind(50), fromBehind(49)]).toEqual([
      { "supported in the sunken road": 1, outflanked: -3 },
      { outflanked: -3 },
    ]);
  });
});

describe("the list of modifiers", () => {
  it.each([
    ["fresh", { rating: [6, 5, 3] }, "+2 FF-75 published"],
    ["spent", { rating: [8, 7, 6] }, "-2 FF-75 published"],
    ["disordered", { disordered: true }, "-1 FF-75 published"],
    ["low on ammunition", { lowOnAmmunition: true }, "-1 FF-75 published"],
    ["under an exceptional commander", { exceptional: true }, "+1 FF-75 published"],
    ["mounted", { arm: "cavalry", mounted: true }, "+1 FF-75 published"],
  ])("FF-75: either side, when %s", (_, spec, expected) => {
    const { disordered = false, lowOnAmmunition = false, ...rest } = spec as any;
    const table = charged(even({}, rest, rest));
    for (const id of ["a", "x"]) table.set(id, { disordered, lowOnAmmunition });
    const { attacker, defender } = modifiers(table);
    expect([cited(attacker), cited(defender)]).toEqual([[expected], [expected]]);
  });

  test("FF-75: Confederates get +1 for charging, but not when mounted", () => {
    const charging = (x: object) =>
      reasons(charged(even({}, {}, x).skipTo("confederate", "maneuver"), ["x", "a"]), "x", "a");
    expect(charging({})).toEqual([{ "Confederates charging": 1 }, {}]);
    expect(charging({ arm: "cavalry", mounted: true })).toEqual([{ mounted: 1 }, {}]);
  });

  test("FF-75: stands lost to fire count only in the player turn in which they fell", () => {
    const table = even().skipTo("confederate", "offensiveFire").roll(8).fire("x", "a");
    expect(table.unit("a").stands).toBe(5);
    expect(reasons(charged(table))).toEqual([{}, {}]);
  });

  test("FF-75, FF-76: a silenced lead battery is at -1, and is neither fresh nor spent", () => {
    const table = field({ union: [brigade("a", [50, 40])], confederate: [battery("x", [50, 48])] });
    const { defender } = modifiers(charged(table).set("x", { silencedFor: 2 }));
    expect(cited(defender)).toEqual(["-4 FF-75 published", "-1 FF-75 recalled"]);
  });

  test("FF-76: leaders and up to 3 lost stands count from every unit in contact, once; the rest from the lead", () => {
    const table = field({
      union: [
        brigade("a", [47.5, 40], worn(5)),
        brigade("b", [52, 40], { rating: [4, 3, 2], command: "d", exceptional: true }),
        leader("d", [52, 40]),
      ],
      confederate: [brigade("x", [50, 48], worn(8))],
    }).act("attach", { leader: "d", unit: "b" });
    charged(table, ["a", "x"], ["b", "x"]);
    table.set("a", { lostToFire: 2 }).set("b", { lostToFire: 2, disordered: true, lowOnAmmunition: true });
    expect(reasons(table)).toEqual([{ "attached leader or exceptional commander": 1, "stands lost to fire": -3 }, {}]);
  });

  const across = (kind: Parameters<typeof line>[0], y = 47.8) => line(kind, [30, y], [70, y]);
  const under = (kind: Parameters<typeof area>[0]) => area(kind, [30, 47.9], [70, 60]);

  it.each([
    ["woods", [under("woods")], [], ["+1 FF-46 published"]],
    ["a town", [under("town")], [], ["+1 FF-46 house"]],
    ["a stream that the attacker crossed", [across("stream", 44)], [], ["+1 FF-46 house"]],
    ["a hill", [under("hill")], [], ["+1 FF-46 recalled"]],
    ["a hill that both are on", [area("hill", [30, 30], [70, 60])], [], []],
    [
      "woods, a town and a hill",
      [under("woods"), under("town"), under("hill")],
      [],
      ["+1 FF-46 published", "+1 FF-46 recalled"],
    ],
    ["breastworks in woods", [across("breastworks"), under("woods")], [], ["+2 FF-46 published"]],
    ["a railroad", [across("railroad")], ["-1 FF-101 stated"], []],
    ["a railroad and woods", [across("railroad"), under("woods")], [], ["+1 FF-46 published"]],
    ["a wall, woods and a hill", [across("wall"), under("woods"), under("hill")], ["-2 FF-95 stated"], []],
    ["a wall at his back", [across("wall", 49)], [], []],
  ])("FF-75, FF-95, FF-96: a defender who has %s", (_, terrain, ...expected) => {
    const { attacker, defender } = modifiers(charged(even({ terrain })));
    expect([cited(attacker), cited(defender)]).toEqual(expected);
  });
});

describe("previews", () => {
  const preview = (table: Table) => table.ask("previewCharge", { unit: "a", target: "x" });

  test("FF-77: the odds are those of two dice, with the difference of the modifiers", () => {
    // At +2 the dice must differ by -9, -8 to -6, -5 to -3, -2, -1 to 1, 2 to 4, or 5 and more.
    expect(preview(duel({}, SIX)).odds.map(({ result, chance }) => [result, chance])).toEqual([
      ["chargeRepulsed", 0.01],
      ["attackFalters", 0.09],
      ["assaultChecked", 0.18],
      ["desperateStruggle", 0.08],
      ["hardPressed", 0.28],
      ["drivenBack", 0.21],
      ["sweptFromTheField", 0.15],
    ]);
  });

  it.each([
    ["a brigade that must rally before it can charge", () => duel({ now: { disordered: true } })],
    ...[1, 2].map((silencedFor): [string, () => Table] => [
      `guns with ${silencedFor} steps of silence to serve`,
      () => field({ union: [brigade("a", [50, 40])], confederate: [battery("x", [50, 48], { now: { silencedFor } })] }),
    ]),
  ])("FF-29, FF-64: before and after the move, the preview foresees %s", (_, scene) => {
    const table = scene();
    const previews = [preview(table), preview(table.charge("a", "x"))];
    const { attacker, defender } = foughtWith(table.skipTo("union", "charge"));
    for (const { attackerModifiers, defenderModifiers } of previews)
      expect([attackerModifiers, defenderModifiers]).toEqual([attacker, defender]);
  });
});
