import { field, type Arrangement, type Counter } from "../support/field";
import { along, barred, go, own, throwing } from "./support";

const AROUND = { E: "10.11", SE: "11.11", SW: "11.10", W: "10.09", NW: "9.10", NE: "9.11" };

describe("13: a stack at 10.10 that faces east", () => {
  const duel = (at: string, phase: Arrangement["phase"], facing: Counter["facing"] = "W") =>
    field({ phase, union: [{ id: "M", at: "10.10" }], confederate: [{ id: "T", at, facing }] });
  const canFireAt = (target: string) =>
    !duel(target, "offensiveFire").ask("union", "previewFire", { firers: ["M"], target }).code;

  test("fires through that hexside and the two beside it", () => {
    expect(Object.values(AROUND).filter(canFireAt)).toEqual(["10.11", "11.11", "9.11"]);
  });

  test("fires between two front hexes, but never exactly sideways", () => {
    expect(["9.12", "8.11", "8.10", "12.10"].filter(canFireAt)).toEqual(["9.12", "8.11"]);
    expect(duel("8.10", "offensiveFire").refusal("union", "fire", { firers: ["M"], target: "8.10" })).toBe(
      "OUT_OF_ARC 13",
    );
  });

  test.each([
    ["through its front", "10.11", "W", false],
    ["through the side of its front", "8.11", "SW", false],
    ["exactly along the edge of its front", "8.10", "SW", true],
    ["through a flank", "9.10", "SE", true],
    ["from the rear", "10.08", "E", true],
  ] as const)("is fired on %s", (_name, at, facing, flank) => {
    const game = duel(at, "defensiveFire", facing);
    throwing(2, game)
      .roll(1, 1)
      .act("confederate", "fire", { firers: ["T"], target: "10.10" });
    expect(game.events("fired")).toMatchObject([{ flank }]);
  });

  test("turns as one, free, in its own Movement Phase, even in an enemy ZOC with no points left", () => {
    const union = ["M", "N"].map((id) => ({ id, at: "10.10", spent: 6 }));
    const game = field({ union, confederate: [{ id: "T", at: "10.11" }] }).act("union", "face", {
      hex: "10.10",
      facing: "W",
    });
    expect([own(game, "M"), own(game, "N")]).toMatchObject(Array(2).fill({ facing: "W", spent: 6 }));
  });

  test("does not turn in a Fire Phase", () => {
    expect(duel("10.11", "offensiveFire").refusal("union", "face", { hex: "10.10", facing: "W" })).toBe(
      "WRONG_PHASE 8.1",
    );
  });

  test("turns at the end of a retreat", () => {
    const game = duel("10.12", "defensiveFire").act("union", "setStandingOrders", { regroup: "ask" });
    game.roll(2, 2, 6, 3).act("confederate", "fire", { firers: ["T"], target: "10.10" });
    expect(own(game.act("union", "answer", { option: "NW" }), "M").facing).toBe("NW");
  });
});

test("13 [H]: a mover faces as it is told, or as the stack that it joins, or else the way that it went", () => {
  const game = field({
    union: [
      { id: "M", at: "10.10" },
      { id: "N", at: "10.08", facing: "NE" },
    ],
  });
  expect(own(go(game, "M", "10.09"), "M").facing).toBe("W");
  expect(own(go(game, "M", "10.08"), "M").facing).toBe("NE");
  game.act("union", "move", { ...along("M", "10.09", "10.08"), facing: "SW" });
  expect([own(game, "M").facing, own(game, "N").facing]).toEqual(["SW", "SW"]);
});

test("13: a leader who rides in does not turn the stack", () => {
  const game = field({
    union: [
      { id: "M", at: "10.10" },
      { id: "U-Army", at: "10.11" },
    ],
  });
  expect(own(game.act("union", "move", { ...along("U-Army", "10.10"), facing: "W" }), "M").facing).toBe("E");
});

describe("14: zones of control", () => {
  const facing = (enemy: Partial<Counter>, more: Arrangement = {}, mover: Partial<Counter> = {}) =>
    field({
      union: [{ id: "M", at: "10.07", ...mover }],
      confederate: [{ id: "T", at: "10.10", ...enemy }],
      ...more,
    });
  const zone = (game) =>
    game
      .ask("union", "reach", { pieces: ["M"] })
      .filter(({ halts }) => halts)
      .map(({ hex }) => hex)
      .sort();

  test.each<[string, Partial<Counter>]>([
    ["infantry in line", {}],
    ["disorganized line", { state: "disorganized" }],
    ["cavalry in line", { kind: "cavalry", formation: "line" }],
    ["unlimbered guns", { gunPoints: 2, formation: "unlimbered" }],
  ])("%s has one in its three front hexes", (_name, enemy) => {
    expect(zone(facing(enemy))).toEqual(["10.09", "11.10", "9.10"]);
  });

  test.each<[string, Partial<Counter>]>([
    ["column", { formation: "column" }],
    ["mounted cavalry", { kind: "cavalry", formation: "mounted" }],
    ["limbered guns", { gunPoints: 2, formation: "limbered" }],
    ["routed line", { state: "routed" }],
    ["a leader", { id: "C-Army" }],
    ["a wagon", { kind: "wagon" }],
  ])("%s has none", (_name, enemy) => {
    expect(zone(facing(enemy))).toEqual([]);
  });

  test("5.1: an extended line is a unit, and has its own", () => {
    expect(zone(facing({ at: "10.11", extend: ["10.10"] }))).toEqual(
      expect.arrayContaining(["10.09", "11.10", "9.10"]),
    );
  });

  test("it reaches across a river and into forest", () => {
    const features = [
      { kind: "water", class: "river", sides: "10.09/10.10" },
      { kind: "forest", hexes: "10.09" },
    ];
    expect(zone(facing({}, { features }))).toContain("10.09");
  });

  test("entering one ends movement: no further step, change of formation, extension or forced march", () => {
    const game = facing({});
    expect(barred(game, "M", "10.08", "10.09", "9.09")).toBe("HALTED 14");
    go(game, "M", "10.08", "10.09");
    expect([
      barred(game, "M", "10.08"),
      game.refusal("union", "changeFormation", { piece: "M", formation: "column" }),
      game.refusal("union", "extend", { piece: "M", hex: "9.09" }),
    ]).toEqual(Array(3).fill("HALTED 14"));
    const column = go(facing({}, {}, { formation: "column" }), "M", "10.08", "10.09");
    expect(column.refusal("union", "forceMarch", { piece: "M" })).toBe("NO_FORCED_MARCH 18");
  });

  test("a friend in the hex does not lift it", () => {
    const game = facing(
      {},
      {
        union: [
          { id: "M", at: "10.08" },
          { id: "N", at: "10.09" },
        ],
      },
    );
    expect(barred(game, "M", "10.09", "9.09")).toBe("HALTED 14");
  });

  test("close combat may follow entering one, or begin in one", () => {
    const charge = { pieces: ["M"], hex: "10.10" };
    expect(go(facing({}), "M", "10.08", "10.09").ask("union", "previewCloseCombat", charge)).toMatchObject({ cost: 2 });
    expect(facing({}, {}, { at: "10.09" }).ask("union", "previewCloseCombat", charge)).toMatchObject({ cost: 2 });
  });

  test("a unit leaves one freely and may come round into another, but not step straight there", () => {
    const game = facing({}, {}, { at: "10.09" });
    expect(barred(game, "M", "9.10")).toBe("ZOC_TO_ZOC 14");
    expect(own(go(game, "M", "9.09", "9.10"), "M")).toMatchObject({ hex: "9.10", spent: 2 });
  });

  test("only close combat enters a hex that enemy units hold", () => {
    expect(barred(facing({ formation: "column" }), "M", "10.08", "10.09", "10.10")).toBe("ENEMY_IN_THE_WAY 23");
  });

  test("[H] a leader enters one only with a unit or to join one, and is not halted by it", () => {
    const game = facing(
      {},
      {
        union: [
          { id: "U-Army", at: "10.08" },
          { id: "N", at: "10.09" },
        ],
      },
    );
    expect(barred(game, "U-Army", "9.09", "9.10")).toBe("NO_ESCORT 14");
    expect(own(go(game, "U-Army", "10.09", "9.09"), "U-Army").hex).toBe("9.09");
  });
});

test("15.0a: a retreat into an enemy ZOC draws fire from the units that exert it, and leaves them their own", () => {
  const game = field({
    phase: "defensiveFire",
    union: [{ id: "M", at: "10.05" }],
    confederate: [
      { id: "T", at: "10.07" },
      { id: "U", at: "10.03", facing: "E", strength: 3 },
    ],
    features: [{ kind: "water", class: "river", sides: "10.05/9.05 10.05/11.05" }],
  });
  throwing(2, game)
    .roll(2, 2, 6, 1)
    .act("confederate", "fire", { firers: ["T"], target: "10.05" });
  expect(game.events("fired")[1]).toMatchObject({ occasion: "drawn", from: ["10.03"], hex: "10.04" });
  expect(game.ask("confederate", "targets", { firers: ["U"] })).toMatchObject([{ hex: "10.04" }]);
});

describe("after a close combat that the attacker loses", () => {
  function repulsed(regroup: "auto" | "ask") {
    const confederate = ["T", "U"].map((id) => ({ id, at: "10.06" }));
    const game = throwing(2, field({ union: [{ id: "M", at: "10.05", rating: "A" }], confederate }));
    game.act("confederate", "setStandingOrders", { regroup });
    return game.act("union", "closeCombat", { pieces: ["M"], hex: "10.06" });
  }

  test("15.0a: his first hex back draws no fire, though it is in the defender's ZOC", () => {
    const game = repulsed("auto");
    expect(own(game, "M").hex).toBe("10.05");
    expect(game.events("fired").map(({ occasion }) => occasion)).toEqual(["closeDefence", "closeAttack"]);
  });

  test("12.1, 13: the defender may restack and turn", () => {
    const game = repulsed("ask").act("confederate", "answer", { option: "NW", stack: ["U"] });
    expect(game.view("union").stacks).toContainEqual(expect.objectContaining({ top: "U", facing: "NW" }));
  });
});
