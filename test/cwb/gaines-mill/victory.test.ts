import { Game } from "./support";

function lose(game: Game, union: number, confederate: number): Game {
  game.state = { ...game.state, casualties: { union, confederate } };
  return game;
}

const verdict = (game: Game, last: string) => game.leap(last, "union", "offensiveFire").endPhase().state.verdict!;

test.each([
  [9, 12, "confederate"],
  [8, 11, "union"],
  [3, 14, "union"],
])("6.1: with losses of %i and %i, the %s side wins", (union, confederate, winner) => {
  expect(verdict(lose(new Game(1), union, confederate), "26 20:00").winner).toBe(winner);
});

test("the historical score: 14 for ground and 5 for losses, against 10 for losses and 7 for divisions, is a draw", () => {
  // By 6.8 the Confederates lost 90 points on the 27th, on top of 16. The Union's 5 stands for 56 to 73 in all.
  const game = lose(new Game(5).clear(), 60, 90);
  game
    .put("confederate", "B55.31", ["K-L"])
    .put("confederate", "C48.02", ["P-L"])
    .put("confederate", "C56.02", ["A-L"]);
  game.mark("confederate", ["A-AH", "Ar-AH", "F-AH", "A-DH", "C-DH", "Ro-DH"], { casualties: 4, stragglers: 4 });
  game.mark("confederate", ["G-AH"], { casualties: 7, stragglers: 3 });
  expect([game.points("confederate"), game.points("union")]).toEqual([
    [5, 2, 2, 2, 2, 2, 2, 2],
    [10, 4, 3],
  ]);
  expect(verdict(game, "27 20:00")).toMatchObject({ winner: null, summary: "A draw: 19 to 17 in points." });
});

test.each([
  [36, 45, [], []],
  [37, 46, [3], [3]],
  [147, 186, [25], [35]],
])("5.1: losses of %i and %i score %j and %j", (union, confederate, toConfederates, toUnion) => {
  const game = lose(new Game(6).clear(), union, confederate);
  expect([game.points("confederate"), game.points("union")]).toEqual([toConfederates, toUnion]);
});

test("5.3: a wrecked cavalry brigade is worth 1, and the enemy does not know it until the end", () => {
  const game = new Game(6).clear().mark("union", ["Cav-5"], { stragglers: 3 });
  expect([game.points("confederate"), game.ask("confederate", "score").lines]).toEqual([[1], []]);
});

test.each([
  ["first-corps", "confederate", 7],
  ["mcclellan-crosses", "confederate", 3],
  ["sixth-corps", "confederate", 3],
  ["second-corps", "confederate", 3],
  ["jackson-awake", "union", 5],
  ["holmes", "union", 6],
] as const)("the variant %s gives the %s side %i", (option, side, points) => {
  expect(new Game(6, [option]).clear().points(side)).toEqual([points]);
});

test.each([
  [2, "26 20:00", "Confederate minor victory"],
  [6, "27 20:00", "A draw"],
])("a Confederate lead of 3 in scenario %i", (number, last, result) => {
  expect(verdict(lose(new Game(number).clear(), 37, 0), last).summary).toBe(`${result}: 3 to 0 in points.`);
});
