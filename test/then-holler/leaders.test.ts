import { at, FAR, field, patch, shipped, type Figure } from "./support";

const brigade = (others: Record<string, Figure> = {}, modifier = 1) =>
  field({ UL: { at: [10, 10], modifier }, U: { at: [10, 12] }, C: FAR, ...others });

test("TH-52: a leader rides 6 inches, and neither tires nor fights", () => {
  const game = brigade();
  expect([4, 3.99].map((y) => game.cost("UL", { to: at(10, y) }))).toEqual([0, "NOT_ENOUGH_MOVEMENT TH-52"]);
  expect(game.refusal("push", { unit: "UL" })).toBe("NOT_A_REGIMENT TH-52");
  expect(game.refusal("fire", { unit: "UL", target: "C" })).toBe("NOT_A_REGIMENT TH-52");
  expect(game.act("move", { unit: "UL", to: at(10, 4), facing: 90 }).types).toEqual([
    "leaderMoved",
    "orderEnded",
    "cardTurned",
  ]);
  expect(game.unit("UL").position).toEqual(at(10, 4));
});

test("TH-53: he ignores terrain and friends, and keeps out of the enemy's ranks", () => {
  const game = field(
    { UL: { at: [10, 10], modifier: 0 }, U: { at: [10, 12] }, C: { at: [10, 7] } },
    { terrain: [patch("abatis", 5, 11, 15, 15)] },
  );
  expect([12, 16, 7.5, 7, 5].map((y) => game.cost("UL", { to: at(10, y) }))).toEqual([
    0,
    0,
    0,
    "ENEMY_IN_THE_WAY TH-53",
    "ENEMY_IN_THE_WAY TH-53",
  ]);
});

test("TH-53: overrun, he flies to his nearest regiment", () => {
  const game = field({
    U: { at: [10, 10] },
    CL: { at: [11, 14], modifier: 0 },
    C: FAR,
    C2: { at: [20, 20], command: "other" },
  });
  expect(game.act("move", { unit: "U", to: at(10, 14) }).unit("CL").position).toEqual(at(20, 20));
});

test("TH-54: he helps only his own command", () => {
  const game = brigade({ U2: { at: [10, 8], command: "other" } })
    .tire({ U: 5, U2: 5 })
    .turn("JH", 1);
  expect([game.unit("U").fatigue, game.unit("U2").fatigue]).toEqual([3, 5]);
});

test.each([
  [1, 0, 1, 2],
  [3, 0, 3, 6],
  [2, 1, 3, 6],
  [3, 2, 5, 10],
])(
  "TH-55: a D3 of %d and a modifier of %d make a Quality of %d and a range of %d",
  (die, modifier, commandQuality, commandRange) => {
    expect(brigade({}, modifier).turn("JC", die).events("commandRolled")).toEqual([
      { side: "union", leader: "UL", commandQuality, commandRange },
    ]);
  },
);

test("TH-56: each regiment in range sheds the Command Quality", () => {
  const game = brigade({ U2: { at: [10, 4] }, U3: { at: [10, 16.01] } })
    .tire({ U: 2, U2: 7, U3: 7 })
    .turn("JC", 2);
  expect(["U", "U2", "U3"].map((id) => game.unit(id).fatigue)).toEqual([0, 4, 7]);
});

test("TH-57: the range is to the lead company, and needs no clear line", () => {
  const figures: Record<string, Figure> = {
    UL: { at: [10, 10], modifier: 0 },
    U: { at: [10, 14] },
    U2: { at: [15, 10], lead: 3 },
    C: FAR,
  };
  const game = field(figures, { terrain: [patch("house", 9, 11, 11, 12)] })
    .tire({ U: 5, U2: 5 })
    .turn("JC", 2);
  expect([game.unit("U").fatigue, game.unit("U2").fatigue]).toEqual([3, 5]);
});

test.each([1, 2, 6])("TH-58: with the enemy in range, a D6 of %d kills him only if it is 1", (die) => {
  expect(
    brigade({ C2: { at: [10, 6] } })
      .turn("JC", 1, die)
      .unit("UL").status,
  ).toBe(die === 1 ? "lost" : "onTable");
});

test("TH-59: the risk is from the nearest stand, and once; what he healed stands, and he is not replaced", () => {
  const risks = (x: number, ...dice: number[]) =>
    brigade({ C2: { at: [x, 10], lead: 1 } })
      .turn("JC", 1, ...dice)
      .events("leaderRisked").length;
  expect([risks(16.5, 6), risks(16.51)]).toEqual([1, 0]);
  const game = brigade({ C2: { at: [10, 7] }, C3: { at: [14, 10] } })
    .tire({ U: 5 })
    .turn("JC", 1, 1, "JD");
  expect(game.types).toEqual([
    "orderEnded",
    "cardTurned",
    "commandRolled",
    "recovered",
    "leaderRisked",
    "cardTurned",
    "cardTurned",
  ]);
  expect(game.unit("U").fatigue).toBe(3);
  expect(game.refusal("move", { unit: "UL", to: at(10, 9) })).toBe("UNIT_LOST TH-59");
});

test("TH-60: the Union rolls first, each leader in turn; none rolls off the table, and Quality stops at 0", () => {
  const rolled = (game) => game.last.flatMap(({ data }) => data.leader ?? []);
  const game = shipped("stone-vs-iron")
    .correct("leader", { leader: "Gibbon", to: at(15, 24) })
    .turn("JC", 1, 6, 1, 1);
  expect(rolled(game)).toEqual(["Gibbon", "Gibbon", "Jackson", "Taliaferro"]);
  expect(rolled(shipped("matthews-hill").turn("JC", 1))).toEqual(["Evans"]);
  expect(brigade({}, -3).turn("JC", 1).last[2]).toMatchObject({
    data: { commandQuality: 0, commandRange: 0 },
    rulings: [
      { rule: "TH-55", basis: "stated" },
      { rule: "TH-60", basis: "house" },
    ],
  });
});
