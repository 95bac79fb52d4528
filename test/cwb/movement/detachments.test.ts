import { field, type Counter } from "../support/field";
import { go, own, row } from "./support";

const battery = (id: string, gunPoints: number, more: Partial<Counter> = {}): Counter => ({
  ...{ id, gunPoints, at: "10.05", formation: "limbered" },
  ...more,
});
const strengths = (game) =>
  Object.fromEntries(game.view("union").armies[0].pieces.map((one) => [one.id, one.gunPoints]));

describe("26.1: detaching", () => {
  test.each([2, 3])("%d gun points cost nothing, and move away on their own allowance", (gunPoints) => {
    const game = field({ union: [battery("G", 5)] }).act("union", "detachGuns", { piece: "G", gunPoints });
    expect(strengths(game)).toEqual({ G: 5 - gunPoints, "G/d1": gunPoints });
    go(game, "G/d1", ...row(6, 12));
    expect([own(game, "G").movementLeft, own(game, "G/d1").movementLeft]).toEqual([7, 0]);
  });

  test("a detachment has spent what its battery has", () => {
    const game = go(field({ union: [battery("G", 5)] }), "G", ...row(6, 8));
    expect(own(game.act("union", "detachGuns", { piece: "G", gunPoints: 2 }), "G/d1").movementLeft).toBe(4);
  });

  test.each<[string, Counter, number]>([
    ["1 gun point", battery("G", 5), 1],
    ["4 gun points", battery("G", 5), 4],
    ["the whole battery", battery("G", 3), 3],
    ["a routed battery", battery("G", 5, { state: "routed" }), 2],
    ["infantry", { id: "G", at: "10.05" }, 2],
  ])("is refused for %s", (_name, counter, gunPoints) => {
    expect(field({ union: [counter] }).refusal("union", "detachGuns", { piece: "G", gunPoints })).toBe(
      "BAD_DETACHMENT 26.1",
    );
  });

  test("5.1: a detachment is a unit, with a ZOC and fire of its own", () => {
    const game = field({ union: [battery("G", 5)], confederate: [{ id: "T", at: "10.09" }] });
    go(game.act("union", "detachGuns", { piece: "G", gunPoints: 3 }), "G/d1", "10.06");
    game.act("union", "changeFormation", { piece: "G/d1", formation: "unlimbered" }).endPhase().endPhase();
    expect(game.view("confederate").stacks).toContainEqual(expect.objectContaining({ top: "G/d1", zoc: true }));
    expect(game.ask("union", "targets")).toMatchObject([{ hex: "10.09", firers: ["G/d1"] }]);
  });

  test("a detachment's id is never used again", () => {
    const game = field({ union: [battery("G", 5)] }).act("union", "detachGuns", { piece: "G", gunPoints: 2 });
    game
      .act("union", "mergeGuns", { piece: "G/d1", into: "G" })
      .act("union", "detachGuns", { piece: "G", gunPoints: 2 });
    expect(strengths(game)).toEqual({ G: 3, "G/d2": 2 });
  });
});

describe("26.1: merging", () => {
  const merger = { piece: "H", into: "G" };

  test("makes up to 5 gun points, at no cost", () => {
    const game = field({ union: [battery("G", 3), battery("H", 2)] }).act("union", "mergeGuns", merger);
    expect([strengths(game), own(game, "G").movementLeft]).toEqual([{ G: 5 }, 7]);
  });

  test("[H] leaves the battery the points of its slower part", () => {
    const game = go(field({ union: [battery("G", 3), battery("H", 2, { at: "10.01" })] }), "H", ...row(2, 5));
    expect(own(game.act("union", "mergeGuns", merger), "G").movementLeft).toBe(3);
  });

  test.each<[string, Counter[]]>([
    ["6 gun points", [battery("G", 3), battery("H", 3)]],
    ["two hexes", [battery("G", 3), battery("H", 2, { at: "10.06" })]],
    ["two formations", [battery("G", 3), battery("H", 2, { formation: "unlimbered" })]],
    ["routed guns", [battery("G", 3, { state: "routed" }), battery("H", 2, { state: "routed" })]],
  ])("is refused for %s", (_name, union) => {
    expect(field({ union }).refusal("union", "mergeGuns", merger)).toBe("BAD_DETACHMENT 26.1");
  });
});
