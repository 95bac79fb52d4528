import { A, preview, range, shoot, SUNKEN, T, values } from "./support";

const points = (one, target = T, plan = {}) => preview(range([{ ...A, ...one }], [target], plan)).firePoints ?? 0;
const battery = { ...T, gunPoints: 5 };

test("20.1: small arms give points by fire level, range and weapon", () => {
  const row = (at, plus) => [10, 5, 3].map((strength) => points({ at, plus, strength }));
  expect([row("10.11", false), row("10.10", false), row("10.11", true), row("10.10", true)]).toEqual([
    [4, 2, 1],
    [2, 1, 0.5],
    [6, 3, 2],
    [2, 1, 0.5],
  ]);
});

test.each([
  [1, [1, 1, 1, 0.5, 0.5, 0, 0, 0, 0]],
  [3, [3, 2, 2, 0.5, 0.5, 0.5, 0.5, 0, 0]],
  [5, [5, 3, 3, 1, 1, 0.5, 0.5, 0.5, 0.5]],
])("26.3: %i gun points at the edges of each range band", (gunPoints, expected) => {
  const hexes = ["11", "10", "09", "08", "06", "05", "04", "03", "02"];
  expect(hexes.map((hex) => points({ gunPoints, at: `10.${hex}` }, battery))).toEqual(expected);
});

test("26.3: from 4 hexes guns are halved, unless the target is guns or wagons", () => {
  const far = { gunPoints: 5, at: "10.08" };
  const targets = [T, battery, { ...T, kind: "wagon" as const }, { ...T, id: "C-1" }];
  expect(targets.map((target) => points(far, target))).toEqual([0.5, 1, 1, 0.5]);
  expect(points({ ...far, at: "10.09" })).toBe(3);
});

test("20.1: disorganized firers are halved, and the total is rounded down only at the end", () => {
  const game = range([
    { ...A, strength: 3, state: "disorganized" },
    { id: "G", at: "9.12", gunPoints: 5, state: "disorganized" },
  ]);
  expect([["A"], ["G"], ["A", "G"]].map((firers) => preview(game, firers))).toMatchObject([
    { firePoints: 0.5, column: "<1" },
    { firePoints: 2.5, column: "2" },
    { firePoints: 3, column: "3-4" },
  ]);
});

test("20.1: a halving is recorded as a factor, not as a shift", () => {
  const game = shoot(range([{ ...A, strength: 3, state: "disorganized" }]), 1, 1);
  expect(game.last[0].rulings[0].modifiers).toMatchObject([{ rule: "20.1", value: 0.5, multiplies: true }]);
});

test("20.1: each column of the fire table begins and ends where it is headed", () => {
  const column = (total: number) => {
    const posts = ["10.11", "9.12", "11.12"];
    const brigades = posts
      .slice(0, Math.max(0, Math.ceil((total - 15) / 6)))
      .map((at) => ({ id: `B${at}`, at, plus: true, strength: 10 }));
    const left = total - 6 * brigades.length;
    const guns = posts
      .map((at, index) => ({ id: `G${at}`, at, gunPoints: Math.min(5, left - 5 * index) }))
      .filter(({ gunPoints }) => gunPoints > 0);
    return preview(
      range([...brigades, ...guns]),
      [...brigades, ...guns].map(({ id }) => id),
    ).column;
  };
  expect([1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 12, 14, 15, 17, 18, 20, 21, 30].map(column).join(" ")).toBe(
    "1 2 3-4 3-4 5-6 5-6 7-8 7-8 9-11 9-11 12-14 12-14 15-17 15-17 18-20 18-20 21+ 21+",
  );
});

const HILL = { levels: { "10.12": 2 } };

test.each([
  ["up a slope", {}, {}, HILL, [-1]],
  ["up an extreme slope", {}, {}, { levels: { "10.12": 3 } }, [-1]],
  ["down a slope", {}, {}, { levels: { "10.11": 2 } }, []],
  ["across a valley, from as high", { at: "10.10" }, {}, { levels: { "10.10": 2, "10.12": 2 } }, []],
  ["into a sunken road", {}, {}, SUNKEN, [-1]],
  ["low on ammunition", { lowAmmo: true }, {}, {}, [-1]],
  ["at night", {}, {}, { time: "21:00" }, [-2]],
  ["at a column", {}, { formation: "column" }, {}, [2]],
  ["at limbered guns", {}, { gunPoints: 3, formation: "limbered" }, {}, [2]],
  ["at the disorganized", {}, { state: "disorganized" }, {}, [2]],
  ["at the routed", {}, { state: "routed" }, {}, [2]],
  ["at the shaken", {}, { state: "shaken" }, {}, []],
  ["in the flank", {}, { facing: "NE" }, {}, [2]],
  ["at a routed column's flank, once only", {}, { facing: "E", state: "routed", formation: "column" }, {}, [2]],
  ["at mounted troops' flank", {}, { facing: "E", kind: "cavalry", formation: "mounted" }, {}, [2, 3]],
])("20.4: fire %s", (_, firer: any, target: any, plan, shifts) => {
  expect(values(preview(range([{ ...A, ...firer }], [{ ...T, ...target }], plan)))).toEqual(shifts);
});

test("20.4: one firer who avoids the slope or the sunken road's bank spoils the cover", () => {
  const plan = { ...SUNKEN, levels: { "10.12": 2, "9.12": 2 } };
  const game = range([A, { id: "B", at: "9.12" }], [T], plan);
  expect([values(preview(game)), values(preview(game, ["A", "B"]))]).toEqual([[-1, -1], []]);
});

test("20.4: shifts are summed before the column stops at the table's end", () => {
  const weak = (target) => preview(range([{ ...A, strength: 3, lowAmmo: true }], [target], { time: "21:00" })).column;
  expect([weak(T), weak({ ...T, kind: "cavalry", formation: "mounted" })]).toEqual(["<1", "1"]);
});

test("a preview gives the exact odds of its column", () => {
  const game = range();
  expect(preview(game)).toEqual({
    firers: [{ piece: "A", range: 1, points: 4 }],
    firePoints: 4,
    modifiers: [],
    column: "3-4",
    odds: [
      { result: "m-1", chances: 3 },
      { result: "0.5", chances: 12 },
      { result: "1", chances: 15 },
      { result: "1.5", chances: 5 },
      { result: "2", chances: 1 },
    ],
    expectedLosses: 30.5 / 36,
    ammunition: 0,
  });
});

test("9.0: a preview tells nothing of the target's strength or of what is beneath it", () => {
  const other = range(
    [A],
    [
      { ...T, strength: 2, rating: "E", wreckedAt: 1, casualties: 1 },
      { ...T, id: "U", formation: "column" },
    ],
  );
  expect(preview(other)).toEqual(preview(range()));
});
