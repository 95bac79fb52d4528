import { at, band, FAR, field, patch, type Figure } from "./support";

const alone = (terrain: object[] = [], U: Figure = {}) =>
  field({ U: { at: [10, 10], frontage: 1, ...U }, C: FAR }, { terrain });
const ROAD = band("road", 2, [10, 0], [10, 40]);

test("TH-26: a regiment goes 6 inches and takes any facing and Frontage, even on the spot", () => {
  expect([16, 16.01].map((y) => alone().cost("U", { to: at(10, y) }))).toEqual([0, "NOT_ENOUGH_MOVEMENT TH-26"]);
  const game = alone().act("move", { unit: "U", facing: -135, frontage: 3, lead: 1 });
  expect(game.unit("U")).toMatchObject({ pose: { x: 10, y: 10, facing: 225 }, frontage: 3, lead: 1 });
});

test("TH-27: the path is any legs, whose lengths add up, and the flanks may sweep over what they like", () => {
  const game = field({ U: { at: [10, 10] }, C: { at: [11.5, 12], stands: 1 } });
  expect(game.cost("U", { via: [at(7, 10)], to: at(7, 7) })).toBe(2);
  expect(game.cost("U", { via: [at(7, 10)], to: at(7, 6.9) })).toBe("NOT_ENOUGH_MOVEMENT TH-26");
  expect(game.cost("U", { to: at(10, 15) })).toBe(2);
});

test("TH-28: the path may cross friends but no enemy, and the footprint must fit", () => {
  const game = field({
    ...{ U: { at: [4, 10] }, U2: { at: [4, 12] }, UL: { at: [4, 14], modifier: 0 } },
    ...{ C: { at: [4, 8] }, CL: { at: [4, 15], modifier: 0 } },
  });
  expect(game.cost("U", { to: at(4, 16) })).toBe(2);
  expect(game.cost("U", { to: at(4, 5) })).toBe("ENEMY_IN_THE_WAY TH-28");
  expect(game.cost("U", { to: at(4, 12.9) })).toBe("OVERLAPS TH-28");
  expect([1.5, 1.49].map((x) => game.cost("U", { to: at(x, 10) }))).toEqual([2, "LEAVES_TABLE TH-28"]);
  expect(game.cost("U", { via: [at(-0.1, 10)], to: at(1.5, 10) })).toBe("LEAVES_TABLE TH-28");
});

test("TH-29: a move costs its final Frontage less 1, even on the spot", () => {
  const game = alone([], { stands: 6, frontage: 4 });
  expect([1, 2, 6].map((frontage) => game.cost("U", { to: at(10, 12), frontage }))).toEqual([0, 1, 5]);
  expect(game.act("move", { unit: "U", frontage: 6 }).unit("U").fatigue).toBe(5);
  expect(game.last[0].rulings).toContainEqual(
    expect.objectContaining({
      modifiers: [{ rule: "TH-29", reason: "a Frontage of 6", value: 5, basis: "published" }],
    }),
  );
});

test("TH-30: a turn is a move, but fire is not, and a move must change something", () => {
  const game = field({ U: { at: [10, 10] }, C: { at: [10, 14] } });
  expect([game.cost("U", { facing: 1 }), game.cost("U", { facing: 360 })]).toEqual([2, "NO_CHANGE TH-30"]);
  expect(game.act("fire", { unit: "U", target: "C" }).unit("U").fatigue).toBe(1);
});

test("TH-31: from road to road it goes 8 inches, and pays nothing for Frontage", () => {
  const game = alone([ROAD], { frontage: 3 });
  expect([18, 18.01].map((y) => game.cost("U", { to: at(10, y) }))).toEqual([0, "NOT_ENOUGH_MOVEMENT TH-31"]);
  expect(game.cost("U", { via: [at(13, 12)], to: at(11, 14) })).toBe(0);
  expect([14, 17].map((y) => game.cost("U", { to: at(11.01, y) }))).toEqual([2, "NOT_ENOUGH_MOVEMENT TH-26"]);
  expect(alone([ROAD], { at: [11.01, 10], frontage: 3 }).cost("U", { to: at(10, 14) })).toBe(2);
});

describe("TH-32: a Push", () => {
  test.each([1, 2, 3])("of %d adds as many inches, for 1 FP", (die) => {
    const game = alone().deal(die).act("push", { unit: "U" });
    expect([0, 0.01].map((more) => game.cost("U", { to: at(10, 16 + die + more) }))).toEqual([
      0,
      "NOT_ENOUGH_MOVEMENT TH-26",
    ]);
    expect(game.act("move", { unit: "U", to: at(10, 16 + die) }).unit("U").fatigue).toBe(1);
    expect(game.cost("U", { to: at(10, 22.01 + die) })).toBe("NOT_ENOUGH_MOVEMENT TH-26");
  });

  test("adds to the road's bonus, and the offer says so", () => {
    const game = alone([ROAD]).deal(3).act("push", { unit: "U" });
    expect([21, 21.01].map((y) => game.cost("U", { to: at(10, y) }))).toEqual([0, "NOT_ENOUGH_MOVEMENT TH-31"]);
    expect(game.offers().find(({ example }) => example.kind === "move").choices).toMatchObject({
      distance: 9,
      roadDistance: 11,
    });
  });

  test("comes once and before the move, commits the order, and is paid for even if unused", () => {
    const pair = () => field({ U: { at: [10, 10] }, U2: { at: [20, 10] }, C: { at: [10, 20] } });
    const game = pair().deal(2).act("push", { unit: "U" });
    expect(game.refusal("push", { unit: "U" })).toBe("ALREADY_PUSHED TH-32");
    expect(game.refusal("move", { unit: "U2", to: at(20, 12) })).toBe("ORDER_COMMITTED TH-32");
    expect(game.act("endPhase").unit("U").fatigue).toBe(1);
    expect(
      pair()
        .act("move", { unit: "U", to: at(10, 11) })
        .refusal("push", { unit: "U" }),
    ).toBe("ALREADY_MOVED TH-24");
  });
});

describe.each([
  ["woods", 1, -1, 0],
  ["wheat", 1, -1, 0],
  ["house", 1, -2, 0],
  ["abatis", 2, -2, 0],
  ["ford", 1, 1, -1],
  ["stream", 3, 2, -2],
])("TH-33: %s", (kind, cost, cover, footing) => {
  // Either way, it lies between y 13.5 and 14.5.
  const terrain = [kind === "stream" ? band(kind, 1, [0, 14], [40, 14]) : patch(kind, 0, 13.5, 40, 14.5)];

  test(`costs ${cost} from its very edge`, () => {
    expect([13.49, 13.5, 16].map((y) => alone(terrain).cost("U", { to: at(10, y) }))).toEqual([0, cost, cost]);
  });

  test(`is ${cover} for a target in it and ${footing} for an attacker, in fire and melee`, () => {
    const game = field({ U: { at: [10, 10] }, C: { at: [10, 13.5] } }, { terrain });
    expect([game.grade("U", "C"), game.grade("C", "U")]).toEqual([3 + cover, 3 + footing]);
    game.act("move", { unit: "U", charge: "C" });
    expect([game.grade("U", "C"), game.grade("C", "U")]).toEqual([3 + cover, 3 + footing]);
  });
});

test("TH-34: each kind is paid once, the start counts, kinds add up, and a re-form pays for none", () => {
  const game = alone([patch("woods", 9, 9, 11, 10), patch("woods", 9, 12, 11, 13), patch("abatis", 9, 14, 11, 15)]);
  expect([11, 13.5, 16].map((y) => game.cost("U", { to: at(10, y) }))).toEqual([1, 1, 3]);
  expect(game.cost("U", { facing: 90 })).toBe(0);
  expect(game.act("move", { unit: "U", to: at(10, 16) }).last[0].rulings.at(-1)).toMatchObject({
    rule: "TH-34",
    basis: "house",
  });
});

test("TH-34: a climb is paid once, and not for going along or down", () => {
  const hills = [patch("hill", 5, 11, 15, 12), patch("hill", 5, 14, 15, 20)];
  expect([10.99, 11, 13, 16].map((y) => alone(hills).cost("U", { to: at(10, y) }))).toEqual([0, 1, 1, 1]);
  const onTop = alone(hills, { at: [10, 11.5] });
  expect([at(14, 11.5), at(10, 13), at(10, 15)].map((to) => onTop.cost("U", { to }))).toEqual([0, 0, 1]);
  expect(onTop.cost("U", { via: [at(10, 10)], to: at(11, 11.5) })).toBe(1);
});

test("TH-35: a ford replaces the stream, and a road is free of all but fords and climbs", () => {
  const water = [band("stream", 1, [0, 13], [40, 13]), patch("ford", 9, 12.5, 11, 13.5)];
  expect([10, 14].map((x) => alone(water, { at: [x, 10] }).cost("U", { to: at(x, 15) }))).toEqual([1, 3]);
  expect(field({ U: { at: [10, 10] }, C: { at: [10, 13] } }, { terrain: water }).grade("U", "C")).toBe(4);
  const rough = ["woods", "wheat", "house", "abatis"].map((kind) => patch(kind, 5, 11, 15, 12));
  expect([10, 11.01].map((x) => alone([ROAD, ...rough], { at: [x, 10] }).cost("U", { to: at(x, 15) }))).toEqual([0, 5]);
  expect(alone([ROAD, ...water, patch("hill", 5, 14, 15, 20)]).cost("U", { to: at(10, 15) })).toBe(2);
});

test("given only a destination, a line keeps its facing and a column faces the way that it went", () => {
  const facing = (frontage: number) =>
    alone([], { frontage })
      .act("move", { unit: "u", to: at(14, 10) })
      .unit("U").pose.facing;
  expect([facing(3), facing(1)]).toEqual([0, 90]);
});

test("a move names its fault", () => {
  const game = alone();
  expect(game.refusal("move", { unit: "Nobody", to: at(10, 11) })).toBe("UNKNOWN_PIECE TH-5");
  expect(game.refusal("move", { unit: "U", to: at(10, 11), charge: "C" })).toBe("MALFORMED_ACTION TH-27");
  expect(game.refusal("move", { unit: "U", charge: "U" })).toBe("NOT_AN_ENEMY TH-43");
  expect(game.ask("previewMove", { unit: "U", to: at(10, 17) }).refusal.message).toBe('U may go 6", and that is 7".');
});

test("a tape tells what lies along it", () => {
  const game = alone([patch("woods", 0, 11, 20, 12.5), patch("hill", 0, 13, 20, 20)]);
  expect(game.ask("measure", { from: at(10, 10), to: at(10, 15) })).toEqual({
    ...{ inches: 5, bearing: 0, terrain: ["hill", "woods"], woods: 1.5, climbs: true, smoke: false },
  });
});
