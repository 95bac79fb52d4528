import { at, field, patch, type Field, type Figure } from "./support";

/** Three stands at (10, 10), whose front runs from x 8.5 to 11.5 along y 10.5. */
const facing = (C: Figure, more?: Field, others: Record<string, Figure> = {}) =>
  field({ U: { at: [10, 10] }, C: { stands: 1, ...C }, ...others }, more);
const shot = (...args: Parameters<typeof facing>) => facing(...args).grade("U", "C");
const BLOCKED = "NO_LINE_OF_SIGHT TH-38";

describe("fire", () => {
  test("TH-36: the cone opens at 45 degrees from the front corners", () => {
    expect([15.5, 15.51, 4.5, 4.49].map((x) => shot({ at: [x, 13.5], facing: x > 10 ? 270 : 90 }))).toEqual([
      2,
      "OUT_OF_ARC TH-36",
      2,
      "OUT_OF_ARC TH-36",
    ]);
    expect(shot({ at: [10, 6] })).toBe("OUT_OF_ARC TH-36");
  });

  test("TH-37: the range is to the nearest point of the target that is inside the cone", () => {
    // Its front runs north from (14.5, 9.5), and enters the cone at (14.5, 13.5).
    const [attack] = facing({ at: [15, 10], facing: 270, stands: 6, lead: 1 }).ask("targets", { unit: "U" });
    expect(attack.aimPoint).toEqual(at(14.5, 13.5));
    expect(attack.range).toBeCloseTo(Math.hypot(4.5, 3.5), 3);
  });

  test("TH-38: a third regiment blocks by its inside, and not by its edge", () => {
    const past = (id: string, x: number) => shot({ at: [10, 18] }, {}, { [id]: { at: [x, 14], stands: 1 } });
    expect([past("U2", 10.49), past("C2", 10.49), past("U2", 10.5)]).toEqual([BLOCKED, BLOCKED, 2]);
    // The line runs exactly between this regiment's two ranks.
    expect(shot({ at: [10, 18] }, {}, { U2: { at: [10.5, 14], facing: 90, stands: 3, frontage: 2 } })).toBe(BLOCKED);
  });

  test("TH-38: more than 2 inches of woods in all block", () => {
    const through = (depth: number) =>
      shot({ at: [10, 18] }, { terrain: [patch("woods", 5, 11, 15, 12), patch("woods", 5, 14, 15, 13 + depth)] });
    expect([through(2), through(2.01)]).toEqual([2, BLOCKED]);
  });

  test.each([
    ["house", 0, 2],
    ["hill", 1, 3],
  ])("TH-38: a %s blocks unless one party is on it", (kind, holdingTarget, holdingFirer) => {
    const over = (south: number, north: number) =>
      shot({ at: [10, 18] }, { terrain: [patch(kind, 5, south, 15, north)] });
    expect([over(12, 14), over(12, 18), over(10, 14)]).toEqual([BLOCKED, holdingTarget, holdingFirer]);
  });

  test.each([
    [0.7, 4],
    [2, 4],
    [2.01, 3],
    [4, 3],
    [4.01, 2],
    [12, 2],
    [12.01, "OUT_OF_RANGE TH-39"],
  ])("TH-39: a Frontage of 3 at %d inches is %s", (range, grade) => {
    const game = facing({ at: [10, 10.5 + range] });
    expect(game.grade("U", "C")).toBe(grade);
    expect(game.ask("targets", { unit: "U" })).toHaveLength(typeof grade === "number" ? 1 : 0);
  });

  test("TH-39: downhill is +1, uphill -1, a flank +1 and the rear +2", () => {
    const hill = (south: number, north: number) =>
      shot({ at: [10, 14] }, { terrain: [patch("hill", 5, south, 15, north)] });
    expect([hill(5, 11), hill(13, 20), hill(5, 20)]).toEqual([4, 2, 3]);
    expect([180, 90, 270, 0].map((way) => shot({ at: [10, 14], facing: way }))).toEqual([3, 4, 4, 5]);
  });

  test("TH-40: the firer's position picks the sector, and modifiers add but not below 0", () => {
    const game = facing({ at: [13.5, 13] });
    expect([1, 3].map((newLead) => game.ask("targets", { unit: "U", newLead })[0].aspect)).toEqual(["flank", "front"]);
    const terrain = [patch("house", 9, 17, 11, 19), patch("hill", 5, 15, 15, 20)];
    const [attack] = facing({ at: [10, 18] }, { terrain }).ask("targets", { unit: "U" });
    expect([attack.modifiers.map(({ value }) => value), attack.combatGrade]).toEqual([[3, -1, -1, -2], 0]);
  });

  test("TH-40: a volley whose modifiers come to less than 0 cites the house ruling that stops it there", () => {
    const cited = (kind: string) =>
      facing({ at: [10, 18] }, { terrain: [patch(kind, 9, 17, 11, 19), patch("hill", 5, 15, 15, 20)] })
        .act("fire", { unit: "U", target: "C" })
        .last[0].rulings.map(({ rule, basis }) => `${rule} ${basis}`);
    expect(cited("woods")).toEqual(["TH-39 published", "TH-41 stated"]);
    expect(cited("house")).toEqual(["TH-39 published", "TH-40 house", "TH-41 stated"]);
  });

  test("TH-41: the target gains the Combat Grade, and the firer 1", () => {
    const game = facing({ at: [10, 14] })
      .tire({ U: 1, C: 2 })
      .act("fire", { unit: "U", target: "C" });
    expect(game.last[0]).toEqual({
      type: "then-holler.fired",
      audience: "public",
      data: {
        ...{ side: "union", unit: "U", fatigueCost: 1, fatigue: 2, target: "C", aspect: "front" },
        ...{ combatGrade: 3, targetFatigue: 5, aimPoint: at(10, 13.5), inches: 3.5 },
      },
      summary: 'U fires into C at 3.5": 3 FP. The target is at 5, and wavering.',
      rulings: [
        expect.objectContaining({ rule: "TH-39", basis: "published" }),
        expect.objectContaining({ rule: "TH-41", basis: "stated" }),
      ],
      rolls: [],
    });
  });

  test("TH-42: a shot at 0 still costs 1, and a leader is no target", () => {
    const game = field({ U: { at: [10, 10], stands: 1 }, C: { at: [10, 18] }, CL: { at: [10, 13], modifier: 0 } });
    expect(game.refusal("fire", { unit: "U", target: "CL" })).toBe("NOT_A_REGIMENT TH-42");
    game.act("fire", { unit: "U", target: "C" });
    expect([game.unit("U").fatigue, game.unit("C").fatigue]).toEqual([1, 0]);
  });

  test("the offer to fire lists the targets, the heaviest blow first", () => {
    const game = facing({ at: [6, 18] }, {}, { C2: { at: [10, 12], stands: 1 }, C3: { at: [30, 30] } });
    expect(game.offers().find(({ example }) => example.kind === "fire")).toMatchObject({
      example: { input: { unit: "U", target: "C2" } },
      choices: { units: ["U"], targets: ["C2", "C"] },
    });
  });
});

describe("smoke", () => {
  const volley = (options = ["smoke"]) =>
    facing({ at: [10, 14], stands: 3 }, { options }, { UL: { at: [10, 8], modifier: 0 } }).act("fire", {
      unit: "U",
      target: "C",
    });

  test("TH-68: a volley leaves a marker as long as its Frontage", () => {
    const [{ from, to }] = volley().view.smoke;
    expect(Math.hypot(from.x - to.x, from.y - to.y)).toBe(3);
  });

  test("TH-69: it lies a quarter-inch ahead, after the shot, and a melee leaves none", () => {
    const game = volley();
    expect([game.view.smoke, game.unit("C").fatigue]).toEqual([[{ from: at(8.5, 10.75), to: at(11.5, 10.75) }], 3]);
    expect(game.act("move", { unit: "U", charge: "C", target: "C" }).view.smoke).toHaveLength(1);
  });

  test("TH-70: fire through it loses 1", () => {
    expect([volley().grade("U", "C"), volley().grade("U", "C", { to: at(10, 10.8) })]).toEqual([2, 3]);
  });

  test("TH-71: a move through it costs 1", () => {
    expect([10.74, 10.75, 12].map((y) => volley().cost("U", { to: at(10, y) }))).toEqual([2, 3, 3]);
  });

  test("TH-72: either side's smoke counts, only once, and not for leaders or a melee", () => {
    const game = volley();
    expect(game.grade("C", "U")).toBe(2);
    game.turn("2H").act("fire", { unit: "C", target: "U" });
    expect([game.view.smoke.length, game.grade("U", "C")]).toEqual([2, 2]);
    expect(game.cost("U", { via: [at(10, 13.3)], to: at(10, 11) })).toBe(3);
    expect([game.cost("UL", { to: at(10, 12) }), game.grade("U", "C", { to: at(10, 13) })]).toEqual([0, 3]);
  });

  test("TH-73: it stays where it was laid until an Ace", () => {
    const game = volley();
    const { smoke } = game.view;
    expect(game.act("move", { unit: "U", to: at(10, 7) }).turn("KS", "QS").view.smoke).toEqual(smoke);
    expect(game.turn("AD").view.smoke).toEqual([]);
  });

  test("TH-74: there is none unless it is chosen", () => {
    expect(volley([]).view.smoke).toEqual([]);
  });
});
