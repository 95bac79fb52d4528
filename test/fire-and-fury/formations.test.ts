import { advance, area, battery, brigade, faceAbout, field, form, leader, march } from "./support/field";
import { cited, guns, inchesLeft, rolled } from "./support/marching";

const centres = (table, id = "a") => table.unit(id).footprint.stands.map(({ x, y }) => [x, y]);

describe("measuring", () => {
  it("FF-1: the die has ten faces, and a turn is half an hour", () => {
    const table = field({ union: [brigade("a", [50, 20])] });
    const die = jest.fn(() => 10);
    table.rules.decide(table.state, "union", { kind: "maneuver", input: { unit: "a" } }, die);
    expect(die.mock.calls).toEqual([["public", 10]]);
    expect([table.view().time, table.skipTo("union", "maneuver").view().time]).toEqual([
      "1862-12-13 07:00",
      "1862-12-13 07:30",
    ]);
  });

  it.each([
    [0, [50, 25, 0]],
    [90, [55, 20, 90]],
    [180, [50, 15, 180]],
    [270, [45, 20, 270]],
  ])("FF-2: facing %i is reckoned clockwise from +y", (facing, pose) => {
    expect(rolled({ facing }).steps("a", advance(5)).pose("a")).toEqual(pose);
  });

  it("FF-2: a limit may be passed by a thousandth, and no more", () => {
    const table = rolled();
    expect(table.refusedSteps("a", advance(12.002))).toBe("NOT_ENOUGH_MOVEMENT FF-33");
    expect(inchesLeft(table.steps("a", advance(12.0009)))).toBe(0);
  });

  it("FF-2: footprints may touch, but not overlap", () => {
    const table = field({ union: [brigade("a", [50, 20]), brigade("b", [50, 25.875])] }).maneuver("a");
    expect(table.refusedSteps("a", advance(5.01))).toBe("OVERLAPS FF-41");
    expect(inchesLeft(table.steps("a", advance(5)))).toBe(7);
  });

  it("FF-3: units are as far apart as their nearest corners", () => {
    const table = field({ union: [brigade("a", [50, 20])], confederate: [brigade("x", [59, 24])] });
    expect(table.ask("measure", { fromUnit: "a", toUnit: "x" })).toMatchObject({
      inches: 5,
      from: { x: 53, y: 20 },
      to: { x: 56, y: 24 },
    });
  });

  it.each([
    [19.5625, [-1]],
    [19.57, []],
  ])("FF-3: a stand is in the ground at its centre, so woods from y = %d give %j", (south, values) => {
    const terrain = [area("woods", [0, south], [100, 21])];
    const table = field({ union: [brigade("a", [50, 20])], confederate: [brigade("x", [50, 24])], terrain });
    const [{ modifiers }] = table.ask("previewFire", { side: "confederate", atWill: true });
    expect(modifiers.map(({ value }) => value)).toEqual(values);
  });

  it.each([
    [47, 53, 53.6],
    [53, 47, 46.4],
  ])("FF-4: of two enemies equally near, the one listed first, at x = %d, is the nearest", (first, second, x) => {
    const table = field({
      union: [brigade("a", [50, 40], { now: { stands: 3 } })],
      confederate: [brigade("x", [first, 40 + Math.sqrt(91)]), brigade("y", [second, 40 + Math.sqrt(91)])],
    });
    // It retires 12 from a position 10 away and 3 to one side.
    expect(table.maneuver("a", 2).pose("a")[0]).toBe(x);
  });
});

describe("units", () => {
  it.each([
    ["infantry", brigade("a", [50, 20]), 0.875],
    ["dismounted cavalry", brigade("a", [50, 20], { arm: "cavalry", mounted: false }), 0.875],
    ["mounted cavalry", brigade("a", [50, 20], { arm: "cavalry" }), 1.25],
    ["a battery", battery("a", [50, 20]), 1.5],
    ["a limbered battery", battery("a", [50, 20], { limbered: true }), 1.5],
  ])("FF-5, FF-6: the stands of %s", (_, unit, standDepth) => {
    expect(field({ union: [unit] }).unit("a").footprint).toMatchObject({ standWidth: 1, standDepth });
  });

  it("FF-6: a leader blocks neither movement nor sight", () => {
    const table = field({
      union: [brigade("a", [50, 20]), leader("d", [50, 25])],
      confederate: [leader("e", [50, 27])],
    });
    expect(table.ask("measure", { fromUnit: "a", to: { x: 50, y: 40 } }).inSight).toBe(true);
    expect(table.maneuver("a").steps("a", advance(12)).pose("a")).toEqual([50, 32, 0]);
  });

  it("FF-7: 6/5/3 is fresh at 6, worn at 5 and 4, and spent at 3 or fewer", () => {
    const table = field({ union: [brigade("a", [50, 20])] });
    const conditions = [6, 5, 4, 3, 1].map((stands) => table.set("a", { stands }).unit("a").condition);
    expect(conditions).toEqual(["fresh", "worn", "worn", "spent", "spent"]);
  });

  it("FF-8: an exceptional brigade commander is part of his brigade", () => {
    const table = field({ union: [brigade("a", [50, 20], { exceptional: true })] });
    expect([table.unit("a").commander!.exceptional, table.view().leaders]).toEqual([true, []]);
  });

  it("FF-9: a brigade that loses its last stand is destroyed, and takes no more orders", () => {
    const table = rolled({ now: { stands: 1, disordered: true } }, [], 3);
    expect(table.types).toEqual(["maneuvered", "standsLost", "unitLost"]);
    expect(table.unit("a")).toMatchObject({ whereabouts: "lost", fate: "destroyed", stands: 0 });
    expect(table.refusedSteps("a", advance(1))).toBe("UNIT_LOST FF-9");
  });

  it("FF-14: the state of a brigade, a battery and a leader lasts from turn to turn", () => {
    const table = field({
      union: [
        brigade("a", [50, 20], { arm: "cavalry", command: "d", exceptional: true }),
        battery("g", [60, 20], { now: { damaged: true } }),
        leader("d", [50, 20]),
      ],
    });
    table.act("attach", { leader: "d", unit: "a" }).steps("g", form("limbered"));
    table.maneuver("a").steps("a", form("fieldColumn")).skipTo("union", "maneuver");
    expect([table.unit("a"), table.unit("g"), table.leader("d")]).toMatchObject([
      { stands: 6, formation: "fieldColumn", mounted: true, disordered: false, commander: { exceptional: true } },
      { formation: "limbered", damaged: true, silencedFor: 0 },
      { status: "attached", attachedTo: "a" },
    ]);
  });
});

describe("formations", () => {
  const [first, second, third] = [19.5625, 18.6875, 17.8125];

  it.each<[any, number[], number[]]>([
    ["line", [48, 49, 50, 51, 52], [first, first, first, first, first]],
    ["supportedLine", [49, 50, 51, 49.5, 50.5], [first, first, first, second, second]],
    ["fieldColumn", [49.5, 50.5, 49.5, 50.5, 50], [first, first, second, second, third]],
    ["marchColumn", [50, 50, 50, 50, 50], [first, second, third, 16.9375, 16.0625]],
  ])("FF-10, FF-11, FF-12: five stands in %s, with ranks touching and a short one centred", (formation, xs, ys) => {
    const table = field({ union: [brigade("a", [50, 20], { formation, rating: [5, 4, 2] })] });
    expect(centres(table)).toEqual(xs.map((x, index) => [x, ys[index]]));
  });

  it.each<[any, number]>([
    ["supportedLine", 2],
    ["fieldColumn", 3],
  ])("FF-10: %s needs %i stands", (formation, stands) => {
    expect(rolled({ now: { stands: stands - 1 } }).refusedSteps("a", form(formation))).toBe("BAD_FORMATION FF-10");
    expect(rolled({ now: { stands } }).steps("a", form(formation)).unit("a").formation).toBe(formation);
  });

  it.each<[any, number, string]>([
    ["fieldColumn", 4, "fieldColumn"],
    ["fieldColumn", 3, "line"],
    ["supportedLine", 3, "supportedLine"],
    ["supportedLine", 2, "line"],
  ])("FF-11: %s of %i that loses a stand is rebuilt where it stood, in %s", (formation, stands, after) => {
    const table = field({
      union: [brigade("a", [50, 20], { formation, now: { stands } })],
      confederate: [brigade("x", [50, 23], { rating: [5, 4, 2] })],
    });
    table.endPhase().roll(9).fire("x", "a");
    expect(table.unit("a")).toMatchObject({ stands: stands - 1, formation: after, pose: { x: 50, y: 20, facing: 0 } });
  });

  it("FF-12: a column's stands follow its head round a corner", () => {
    const table = rolled({ formation: "marchColumn", rating: [4, 3, 2] }).steps("a", march(50, 25), march(51.75, 25));
    expect(centres(table)).toEqual([
      [51.3125, 25],
      [50.4375, 25],
      [50, 24.5625],
      [50, 23.6875],
    ]);
  });

  it("FF-13: cavalry may take any formation in the saddle, and only line on foot", () => {
    for (const formation of ["supportedLine", "fieldColumn", "marchColumn"] as const) {
      expect(rolled({ arm: "cavalry" }).steps("a", form(formation)).unit("a").formation).toBe(formation);
      expect(rolled({ arm: "cavalry", mounted: false }).refusedSteps("a", form(formation))).toBe("BAD_FORMATION FF-13");
    }
  });

  it.each<[any, any, string]>([
    ["line", "fieldColumn", "published"],
    ["supportedLine", "marchColumn", "published"],
    ["supportedLine", "fieldColumn", "house"],
    ["marchColumn", "line", "house"],
  ])("FF-39: from %s to %s costs half a move, on a %s rule", (formation, next, basis) => {
    const table = rolled({ formation }).steps("a", form(next));
    expect([inchesLeft(table), table.pose("a")]).toEqual([6, [50, 20, 0]]);
    expect(cited(table.last[0].rulings)).toEqual([`FF-39 ${basis}`, "FF-33 house"]);
  });

  it("FF-39: the change comes before or after moving, and not between", () => {
    expect(rolled().steps("a", form("fieldColumn"), advance(6)).pose("a")).toEqual([50, 26, 0]);
    expect(rolled().steps("a", advance(6), form("fieldColumn")).pose("a")).toEqual([50, 26, 0]);
    expect(rolled().refusedSteps("a", advance(6.01), form("fieldColumn"))).toBe("NOT_ENOUGH_MOVEMENT FF-39");
    expect(rolled().refusedSteps("a", advance(1), form("fieldColumn"), advance(1))).toBe("OUT_OF_SEQUENCE FF-39");
    expect(rolled().refusedSteps("a", form("fieldColumn", 90))).toBe("CANNOT_FORM FF-39");
  });

  it("FF-39: the new footprint must be clear, though it may touch", () => {
    const behind = (y: number) => field({ union: [brigade("a", [50, 20]), brigade("b", [50, y])] }).maneuver("a");
    expect(behind(18.26).refusedSteps("a", form("supportedLine"))).toBe("OVERLAPS FF-39");
    expect(behind(18.25).steps("a", form("supportedLine")).unit("a").formation).toBe("supportedLine");
  });

  it("FF-40: the other half of the move is at the rate of the state in which it is spent", () => {
    const [mount, dismount] = [{ kind: "mount" }, { kind: "dismount" }] as const;
    expect(inchesLeft(rolled({ arm: "cavalry", mounted: false }).steps("a", mount))).toBe(9);
    expect(rolled({ arm: "cavalry" }).refusedSteps("a", advance(9.01), dismount)).toBe("NOT_ENOUGH_MOVEMENT FF-40");
    const table = rolled({ arm: "cavalry", formation: "fieldColumn" }).steps("a", advance(9), dismount);
    expect(table.unit("a")).toMatchObject({ formation: "line", mounted: false, activity: { inchesLeft: 0 } });
    expect(cited(table.last[0].rulings)).toEqual(["FF-40 published", "FF-33 house"]);
    expect(rolled().refusedSteps("a", mount)).toBe("CANNOT_FORM FF-40");
  });

  it.each([
    ["tardy", false, 3],
    ["rally", true, 5],
  ])("FF-40: on %s, dismounting is all that cavalry may do", (result, disordered, die) => {
    const table = rolled({ arm: "cavalry", now: { disordered } }, [], die).steps("a", { kind: "dismount" });
    expect(table.unit("a").activity).toMatchObject({ result, inchesLeft: 0 });
    expect(table.refusedSteps("a", faceAbout)).toBe("NOT_ENOUGH_MOVEMENT FF-38");
  });
});

describe("batteries", () => {
  const [unlimber, turn] = [form("unlimbered"), { kind: "turn", facing: 10 } as const];
  const facingTheEnemy = (limbered: boolean) =>
    field({ union: [battery("a", [50, 20], { limbered })], confederate: [brigade("x", [50, 35])] });

  it.each([
    ["turns", false, [turn], "1 union offensiveFire"],
    ["unlimbers", true, [unlimber], "1 union offensiveFire"],
    ["moves and unlimbers", true, [march(50, 22), march(50, 24), unlimber], "1 confederate maneuver"],
    ["unlimbers and turns", true, [unlimber, turn], "1 confederate maneuver"],
  ])("FF-42: firing is one of two actions, for a battery that %s", (_, limbered, steps, moment) => {
    const table = facingTheEnemy(limbered).steps("a", ...steps);
    expect(cited(table.last[0].rulings)[0]).toBe("FF-42 published");
    expect(table.endPhase().moment).toBe(moment);
  });

  it("FF-43: defensive fire is not one of the two", () => {
    const table = facingTheEnemy(true).steps("a", march(50, 24), unlimber).endPhase().endPhase();
    expect(table.moment).toBe("1 confederate defensiveFire");
    expect(table.roll(1).fire("a", "x").events("fired")).toHaveLength(1);
  });

  it("FF-43: nothing is done twice, only limbered guns move, and they unlimber facing any way", () => {
    expect(guns().refusedSteps("a", turn, { kind: "turn", facing: 20 })).toBe("OUT_OF_SEQUENCE FF-43");
    expect(guns().refusedSteps("a", march(50, 22))).toBe("WRONG_STEP FF-43");
    expect(guns({ limbered: true }).steps("a", march(50, 28), form("unlimbered", 250)).pose("a")).toEqual([
      50, 28, 250,
    ]);
  });
});
