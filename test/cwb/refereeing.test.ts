import { isRefusal } from "../../src/kernel";
import { field, type Arrangement, type Counter } from "./support/field";
import { noDice } from "./support/table";

describe("a correction of strength may not overstack a hex (12.1)", () => {
  const correct = (union: Counter[], figures: object) => {
    const game = field({ union });
    const input = { side: "union", piece: "A", ...figures };
    const decision = game.rules.refereeing.correct(game.state, { kind: "strength", input }, noDice);
    return isRefusal(decision) ? decision.message : "accepted";
  };
  const CROWDED = "That would overstack 10.05. Move something out of it first.";

  test("with more than AAA of troops", () => {
    const stack = [
      { id: "A", at: "10.05", strength: 12, stragglers: 5 },
      { id: "B", at: "10.05", strength: 17 },
    ];
    expect([correct(stack, { stragglers: 1 }), correct(stack, { stragglers: 0 })]).toEqual(["accepted", CROWDED]);
  });

  test("with more than 10 gun points", () => {
    const stack = [2, 3, 3].map((gunPoints, index) => ({ id: "ABC"[index], at: "10.05", gunPoints }));
    expect([correct(stack, { gunPoints: 4 }), correct(stack, { gunPoints: 5 })]).toEqual(["accepted", CROWDED]);
  });
});

describe("a march sights the enemy", () => {
  // By day a unit sees 20 hexes in the open.
  const sights = (enemyAt: string, path: string[], plan: Arrangement = { options: ["double-blind"] }) => {
    const game = field({ union: [{ id: "M", at: "10.05" }], confederate: [{ id: "T", at: enemyAt }], ...plan });
    const before = game.state;
    game.act("union", "move", { pieces: ["M"], path });
    return game.rules.refereeing.sighted!(before, game.state, "union");
  };

  test("that comes into view", () => expect(sights("10.26", ["10.06"])).toBe(true));
  test("that is glimpsed on the way", () => expect(sights("10.26", ["10.06", "10.05", "10.04"])).toBe(true));
  test("but not one that stays hidden", () => expect(sights("10.27", ["10.06"])).toBe(false));
  test("nor one that was in view", () => expect(sights("10.25", ["10.06"])).toBe(false));
  test("nor one that passes out of view", () => expect(sights("10.25", ["10.04"])).toBe(false));
  test("nor any in open play", () => expect(sights("10.26", ["10.06"], {})).toBe(false));
});
