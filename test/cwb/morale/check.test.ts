import { A, range, retreats, shoot, story, SUNKEN, T, values } from "../fire/support";

const guns = { id: "X", at: "10.12", gunPoints: 3 };
const weak = { ...A, strength: 5 };

/** A bare morale check, from a 6 on the 2 column. */
const check = (confederate, tens, units, plan = {}) => shoot(range([weak], confederate, plan), 3, 3, tens, units);

function anyCheck(confederate, plan = {}) {
  const game = range([A], confederate, plan);
  game.spareDie = 2;
  return shoot(game, 4, 4).rulings("morale")[0];
}

test("24.2: each rating starts on its row, and guns on top are C", () => {
  const rows = ["A", "B", "C", "D", "E"].map((rating) => anyCheck([{ ...T, rating }]).column);
  expect([...rows, anyCheck([guns, { ...T, rating: "A" }]).column]).toEqual(["1", "3", "5", "7", "9", "5"]);
});

test.each([
  [1, 2, "BL", "bloodLust", 0, 0],
  [1, 3, "NE", "normal", 0, 0],
  [4, 2, "NE", "normal", 0, 0],
  [4, 3, "Sh", "shaken", 0, 0],
  [5, 3, "Sh", "shaken", 0, 0],
  [5, 4, "Sh-back1", "shaken", 1, 0],
  [6, 1, "Sh-back1", "shaken", 1, 0],
  [6, 2, "DG-back1", "disorganized", 1, 0],
  [6, 3, "DG-back1", "disorganized", 1, 0],
  [6, 4, "DG-back2-straggle1", "disorganized", 2, 1],
  [6, 5, "DG-back2-straggle1", "disorganized", 2, 1],
  [6, 6, "R-back2-straggle3", "routed", 2, 3],
])("24.2: on row 5, %i%i is %s", (tens, units, result, morale, back, stragglers) => {
  const game = check([T], tens, units);
  expect([
    game.rulings("morale")[0].result,
    game.piece("T")!.morale,
    retreats(game).length,
    game.losses("T").stragglers,
  ]).toEqual([result, morale, back, stragglers]);
});

test("24.2: the row stops at the top and the bottom of the table", () => {
  const best = check(
    [
      { ...T, rating: "A" },
      { id: "C-1", at: "10.12", rating: 4 },
    ],
    6,
    6,
  );
  expect(best.rulings("morale")).toMatchObject([{ column: "0", result: "DG-back2-straggle1" }]);
  const worst = check([{ ...T, rating: "E", state: "shaken", lowAmmo: true, wreckedAt: 1, casualties: 1 }], 1, 1);
  expect(worst.rulings("morale")).toMatchObject([{ column: "14", result: "Sh" }]);
});

const wrecked = { wreckedAt: 1, casualties: 1 };
test.each([
  ["in a sunken road", [T], SUNKEN, [3]],
  ["in line with unlimbered guns", [T, guns], {}, [1]],
  ["with limbered guns", [T, { ...guns, formation: "limbered" }], {}, []],
  ["in column with unlimbered guns", [{ ...T, formation: "column" }, guns], {}, [-6]],
  ["guns with guns", [guns, { ...guns, id: "Y" }], {}, []],
  ["under a 0", [T, { id: "C-1", at: "10.12", rating: 0 }], {}, [-1]],
  [
    "under the senior of two leaders",
    [T, { id: "C-1", at: "10.12", rating: 4 }, { id: "C-I", at: "10.12", rating: 2 }],
    {},
    [1],
  ],
  ["low on ammunition", [{ ...T, lowAmmo: true }], {}, [-1]],
  ["shaken", [{ ...T, state: "shaken" }], {}, [-1]],
  ["disorganized", [{ ...T, state: "disorganized" }], {}, [-3]],
  ["routed", [{ ...T, state: "routed" }], {}, [-6]],
  ["at night", [T], { time: "21:00" }, [-3]],
  ["wrecked", [{ ...T, ...wrecked }], {}, [-4]],
  ["wrecked with its division", [{ ...T, ...wrecked }], { divisionsWreckedAt: 1 }, [-6]],
  ["sound in a wrecked division", [T, { id: "U", at: "20.20", ...wrecked }], { divisionsWreckedAt: 1 }, []],
  ["limbered", [{ ...guns, formation: "limbered" }], {}, [-6]],
  ["in the flank", [{ ...T, facing: "E" }], {}, [-6]],
  ["in column and in the flank, once only", [{ ...T, facing: "E", formation: "column" }], {}, [-6]],
])("24.2: rows for a stack %s", (_, stack, plan, rows) => {
  expect(values(anyCheck(stack, plan))).toEqual(rows);
});

test("24.2: blood lust rolls unmodified, and is lost on 44", () => {
  const rolled = (units) => check([{ ...T, state: "bloodLust", lowAmmo: true }], 4, units);
  expect([rolled(3).piece("T")!.morale, rolled(4).piece("T")!.morale]).toEqual(["bloodLust", "normal"]);
  expect(rolled(3).rulings("morale")).toEqual([
    { rule: "24.2c", house: false, table: "morale", modifiers: [], dice: [4, 3], result: "BL" },
  ]);
});

test("24.2: troops with guns or in a sunken road ignore a back 1, never a back 2, and guns alone neither", () => {
  const back = (stack, units, plan = {}) => retreats(check(stack, 6, units, plan)).length;
  const limbering = (stack, units, plan = {}) => retreats(shoot(range([weak], stack, plan), 3, 3, 6, units, 1)).length;
  expect([back([T, guns], 2), limbering([T, guns], 5)]).toEqual([0, 2]);
  const road = { features: [{ kind: "sunken-road", hexes: "10.12" }] };
  expect([back([T], 3, road), back([T], 6, road), limbering([guns], 3, road)]).toEqual([0, 2, 1]);
});

test("24.2, 26.4: stragglers come first, then guns limber and roll for loss in an enemy ZOC, then all retreat", () => {
  const game = shoot(range([weak], [T, { ...guns, gunPoints: 5 }]), 3, 3, 6, 5, 6);
  expect(
    story(game)
      .slice(3, 10)
      .map((line) => line.split(" ")[0]),
  ).toEqual(["moraleChecked", "straggled", "formationChanged", "gunLossChecked", "gunPointsChanged", "moved", "moved"]);
  expect(game.piece("X")).toMatchObject({
    formation: "limbered",
    gunPoints: 2,
    hex: game.piece("T")!.hex,
    morale: "disorganized",
  });
});

test("26.4: guns that limber outside an enemy ZOC lose nothing, and never straggle", () => {
  const game = shoot(range([{ ...A, at: "10.10" }], [guns]), 3, 3, 6, 6);
  expect(game.piece("X")).toMatchObject({ formation: "limbered", gunPoints: 3, morale: "routed" });
});

test.each([
  ["disorganized", "DG-back1", [6, 3], "routed", 1],
  ["disorganized", "BL", [1, 1], "normal", 0],
  ["disorganized", "Sh", [4, 6], "disorganized", 0],
  ["routed", "BL", [1, 1], "shaken", 0],
  ["shaken", "BL", [1, 1], "bloodLust", 0],
  ["shaken", "NE", [3, 3], "shaken", 0],
  ["shaken", "Sh", [5, 5], "shaken", 0],
])("24.4: %s and %s", (state: any, result, dice, morale, back) => {
  const game = range(
    [A],
    [
      { ...T, state, rating: "A" },
      { ...T, id: "U", state },
    ],
  );
  shoot(game, ...(state === "shaken" ? [3, 4] : [1, 2]), 1, ...dice);
  expect(game.rulings("morale")[0].result).toBe(result);
  expect([
    game.piece("T")!.morale,
    game.piece("U")!.morale,
    retreats(game).length,
    game.losses("T").stragglers,
  ]).toEqual([morale, morale, back, 0]);
});
