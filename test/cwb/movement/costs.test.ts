import { field, type Arrangement, type Counter } from "../support/field";
import { along, barred, go, MOVERS, own, road, row } from "./support";

const NO = "prohibited";
const HEXSIDE = "10.05/10.06";
const water = (size: string) => ({ kind: "water", class: size, sides: HEXSIDE });
const area = (kind: string) => ({ kind, hexes: "10.06" });
const [ford, bridge] = ["ford", "bridge"].map((kind) => ({ kind, sides: HEXSIDE }));

function costOfStep(mover: Counter, ground: Arrangement) {
  const game = field({ ...ground, union: [{ ...mover, at: "10.05" }] });
  const refusal = game.attempt("union", "move", along(mover.id, "10.06"));
  if (!refusal) return own(game, mover.id).spent;
  return refusal.code === "IMPASSABLE" ? NO : refusal.code;
}

// The costs are for line, column, mounted, limbered, wagon and leader.
test.each<[string, Arrangement, (number | string)[]]>([
  ["16.2: clear", {}, [1, 1, 1, 1, 1, 1]],
  ["16.2: orchard costs as clear", { features: [area("orchard")] }, [1, 1, 1, 1, 1, 1]],
  ["16.2: forest", { features: [area("forest")] }, [2, 2, 3, 3, 3, 2]],
  ["16.2: town", { features: [area("town")] }, [2, 0.5, 0.5, 0.5, 1, 0.5]],
  ["16.2 [H]: swamp is forest + 1, and bars wheels", { features: [area("swamp")] }, [3, 3, 4, NO, NO, 3]],
  ["16.2 [H]: wooded swamp is forest + 2", { features: [area("wooded-swamp")] }, [4, 4, 5, NO, NO, 4]],
  ["16.2 [H]: wheels cross swamp by road", { features: [area("swamp"), road()] }, [3, 0.5, 0.5, 0.5, 0.5, 0.5]],
  ["11, 16.2: a primary road, of no use to line", { features: [area("forest"), road()] }, [2, 0.5, 0.5, 0.5, 0.5, 0.5]],
  ["16.2: a secondary road", { features: [area("forest"), road("secondary")] }, [2, 0.5, 0.5, 0.5, 1, 0.5]],
  ["16.2: a trail", { features: [area("forest"), road("trail")] }, [2, 1, 1, 2, 2, 0.5]],
  ["16.2: nobody need pay a trail's rate in the open", { features: [road("trail")] }, [1, 1, 1, 1, 1, 0.5]],
  [
    "16.2: a road counts only across its own hexside",
    { features: [area("forest"), road("primary", ["9.06", "10.06", "11.06"])] },
    [2, 2, 3, 3, 3, 2],
  ],
  ["16.2: a stream adds to the hex", { features: [water("stream")] }, [2, 1, 2, 2, 2, 1]],
  ["11.2: a river", { features: [water("river")] }, [NO, NO, NO, NO, NO, NO]],
  ["11.2: a creek", { features: [water("creek")] }, [NO, NO, NO, NO, NO, NO]],
  ["11.2: a ford adds to the hex", { features: [water("creek"), ford] }, [3, 2, 3, 3, 3, 2]],
  ["11.2: a bridge is free, but not for line", { features: [water("river"), bridge] }, [NO, 1, 1, 1, 1, 1]],
  ["11.2: nor when a road crosses it", { features: [water("creek"), bridge, road()] }, [NO, 0.5, 0.5, 0.5, 0.5, 0.5]],
  ["16.2: up a level", { levels: { "10.06": 1 } }, [2, 1, 1, 1, 2, 1]],
  ["16.2: down a level", { levels: { "10.05": 1 } }, [1, 1, 1, 1, 1, 1]],
  ["16.2: up a slope, which is not added to the level", { levels: { "10.06": 2 } }, [2, 2, 2, 2, 2, 1]],
  ["16.2: down a slope", { levels: { "10.05": 2 } }, [1, 1, 1, 1, 1, 1]],
  ["16.2: up an extreme slope, and no more", { levels: { "10.06": 3 } }, [5, 4, 5, NO, NO, 4]],
  ["16.2: down an extreme slope", { levels: { "10.05": 3 } }, [5, 4, 5, NO, NO, 4]],
  [
    "16.2: hex, water and height add up",
    { features: [area("forest"), water("stream")], levels: { "10.06": 1 } },
    [4, 2, 4, 4, 5, 2],
  ],
  [
    "16.2: a road ignores them all",
    { features: [area("forest"), water("creek"), ford, road()], levels: { "10.06": 2 } },
    [5, 0.5, 0.5, 0.5, 0.5, 0.5],
  ],
])("%s", (_name, ground, costs) => {
  expect(Object.values(MOVERS).map((mover) => costOfStep(mover, ground))).toEqual(costs);
});

test("11: cavalry in line moves as infantry in line", () => {
  const ground = { features: [{ kind: "forest", hexes: "10.06" }, road()] };
  expect(costOfStep({ id: "M", kind: "cavalry", formation: "line" }, ground)).toBe(2);
  expect(own(field({ union: [{ id: "M", kind: "cavalry", formation: "line", at: "10.05" }] }), "M").movementLeft).toBe(
    6,
  );
});

test("16.2: the army train pays a wagon's rates, on primary and secondary roads only", () => {
  const grounds = [[road()], [road("secondary")], [road("trail")], []];
  expect(grounds.map((features) => costOfStep({ id: "M", kind: "train" }, { features }))).toEqual([0.5, 1, NO, NO]);
});

test.each([
  ["line", 6],
  ["column", 6],
  ["mounted", 12],
  ["limbered", 7],
  ["wagon", 6],
  ["leader", 13],
] as const)("16.1: the allowance for %s is %d", (name, allowance) => {
  const { id } = MOVERS[name];
  const game = field({ union: [{ ...MOVERS[name], at: "10.01" }] });
  expect(barred(game, id, ...row(2, 2 + allowance))).toBe("NOT_ENOUGH_MOVEMENT 16.1");
  expect(own(go(game, id, ...row(2, 1 + allowance)), id).movementLeft).toBe(0);
});

test("16.1: points may be spent in several moves, and are not saved for the next turn", () => {
  const game = field({ union: [{ id: "M", at: "10.01" }], confederate: [{ id: "T", at: "28.28" }] });
  go(go(game, "M", ...row(2, 3)), "M", ...row(4, 5));
  expect(barred(game, "M", ...row(6, 8))).toBe("NOT_ENOUGH_MOVEMENT 16.1");
  expect(own(game.skipTo("union", "movement"), "M").movementLeft).toBe(6);
});

test("16.1: pieces that move together each pay their own cost, and stop with the slowest", () => {
  const union = [
    { ...MOVERS.line, at: "10.05" },
    { ...MOVERS.leader, at: "10.05" },
  ];
  const game = go(field({ union, features: [road()] }), ["M", "U-Army"], ...row(6, 11));
  expect([own(game, "M").spent, own(game, "U-Army").spent]).toEqual([6, 3]);
  expect(barred(game, ["M", "U-Army"], "10.12")).toBe("NOT_ENOUGH_MOVEMENT 16.1");
});

test("16.1: a move starts from one hex, and goes from neighbour to neighbour", () => {
  const game = field({
    union: [
      { id: "M", at: "10.05" },
      { id: "N", at: "10.06" },
    ],
  });
  expect(barred(game, ["M", "N"], "9.06")).toBe("NOT_TOGETHER 16.1");
  expect(barred(game, "M", "10.06", "10.08")).toBe("BROKEN_PATH 16.1");
  expect(barred(game, "M", "10.05")).toBe("NO_CHANGE");
  expect(barred(game, "M", "10.31")).toBe("UNKNOWN_HEX");
  expect(game.refusal("union", "move", { pieces: ["M"] })).toBe("MALFORMED_ACTION");
});

test("16.1: with no path given the cheapest is taken, as the reach question says", () => {
  const game = field({ union: [{ id: "M", at: "10.05" }], features: [{ kind: "swamp", hexes: "10.06 9.06" }] });
  const cheapest = { cost: 3, path: ["11.06", "11.07", "10.07"] };
  expect(game.ask("union", "reach", { pieces: ["M"] }).find(({ hex }) => hex === "10.07")).toMatchObject(cheapest);
  game.act("union", "move", { pieces: ["M"], to: "10.07" });
  expect(game.events("moved")).toMatchObject([{ costs: [3], path: cheapest.path }]);
});

test("16.1: in the open, line reaches the 126 hexes within 6", () => {
  expect(field({ union: [{ id: "M", at: "15.15" }] }).ask("union", "reach", { pieces: ["M"] })).toHaveLength(126);
});

describe("16.1e: one hex", () => {
  const cliff = { features: [{ kind: "wooded-swamp", hexes: "10.06" }], levels: { "10.06": 3 } };

  test("a unit that has not moved may enter a hex that costs more than its allowance, and no other", () => {
    const game = go(field({ ...cliff, union: [{ id: "M", at: "10.05" }] }), "M", "10.06");
    expect(barred(game, "M", "10.07")).toBe("NOT_ENOUGH_MOVEMENT 16.1");
  });

  test("one that has moved may not", () => {
    const game = field({ ...cliff, union: [{ id: "M", at: "10.04" }] });
    expect(barred(game, "M", "10.05", "10.06")).toBe("NOT_ENOUGH_MOVEMENT 16.1");
    expect(barred(go(game, "M", "10.05"), "M", "10.06")).toBe("NOT_ENOUGH_MOVEMENT 16.1");
  });

  test("it gives no way into close combat", () => {
    const game = field({ ...cliff, union: [{ id: "M", at: "10.05" }], confederate: [{ id: "T", at: "10.06" }] });
    expect(game.refusal("union", "closeCombat", { pieces: ["M"], hex: "10.06" })).toMatch(/^NOT_ENOUGH_MOVEMENT/);
  });
});

test("16.1e: disorganization halves the allowance, and shaken does not", () => {
  const left = (counter: Counter) => own(field({ union: [{ ...counter, at: "10.05" }] }), "M").movementLeft;
  const units = [MOVERS.line, MOVERS.mounted, MOVERS.limbered];
  expect(units.map((unit) => left({ ...unit, state: "disorganized" }))).toEqual([3, 6, 3.5]);
  expect(units.map((unit) => left({ ...unit, state: "shaken" }))).toEqual([6, 12, 7]);
});

test("16.1e: a routed unit does not move, turn, change formation or extend by choice", () => {
  const game = field({ union: [{ id: "M", at: "10.05", state: "routed" }] });
  expect([
    barred(game, "M", "10.04"),
    game.refusal("union", "face", { hex: "10.05", facing: "W" }),
    game.refusal("union", "changeFormation", { piece: "M", formation: "column" }),
    game.refusal("union", "extend", { piece: "M", hex: "10.04" }),
  ]).toEqual(Array(4).fill("ROUTED 24.1b"));
});
