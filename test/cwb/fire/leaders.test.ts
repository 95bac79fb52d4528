import { field } from "../support/field";
import { A, range, shoot, T } from "./support";

const U = { id: "U", at: "10.16" };
const leaderOf = (game, id) => game.army("confederate").commands.find((command) => command.id === id).leader;
/** One casualty, the leader's dice, no stragglers, and a steady stack. */
const hit = (others, a = 1, b = 1) => shoot(range([A], [T, ...others]), 3, 4, a, b, 1, 3, 3);

test.each([
  [1, 1, "killed"],
  [1, 2, "unhurt"],
  [5, 5, "unhurt"],
  [5, 6, "wounded"],
  [6, 6, "wounded"],
])("20.5: on %i and %i a leader is %s", (a, b, fate) => {
  const game = hit([{ id: "C-1", at: "10.12" }, U], a, b);
  expect([game.events("leaderChecked")[0].fate, !!game.piece("C-1")]).toEqual([fate, fate === "unhurt"]);
});

test("25.4: a division leader's replacement, rated 0 by house ruling, joins another unit if there is one", () => {
  const game = hit([{ id: "C-1", at: "10.12" }, U]);
  expect([leaderOf(game, "1"), game.piece("Repl 1")!.hex]).toEqual(["Repl 1", "10.16"]);
  expect(game.last.flatMap(({ rulings }) => rulings).filter(({ house }) => house)).toMatchObject([{ rule: "25.4" }]);
  const alone = hit([{ id: "C-1", at: "10.12" }]);
  expect(alone.piece("Repl 1")!.hex).toBe("10.12");
  expect(alone.rulings("morale")[0].column).toBe("6");
});

test("25.4: a corps goes to its senior division leader, who rides to the HQ", () => {
  const game = hit([
    { id: "C-I", at: "10.12" },
    { id: "I HQ", at: "10.18" },
    U,
    { id: "C-1", at: "10.16", rating: 4 },
    { id: "V", at: "12.16", command: "2" },
    { id: "C-2", at: "12.16", figures: { rank: 2 } },
  ]);
  expect(["I", "1", "2"].map((id) => leaderOf(game, id))).toEqual(["C-2", "C-1", "Repl 2"]);
  expect(game.skipTo("confederate", "defensiveFire").piece("C-2")!.hex).toBe("10.18");
});

test("25.4: the army goes by the booklet's succession, even to a division leader", () => {
  const corps = [{ id: "C-Army", at: "10.12" }, U, { id: "C-I", at: "10.18", figures: { rank: 3 } }];
  const second = (id) => hit([...corps, { id, at: "10.16", figures: { succession: 1 } }]);
  expect([leaderOf(second("C-II"), "Army"), leaderOf(second("C-1"), "Army")]).toEqual(["C-II", "C-1"]);
  const unnamed = hit([...corps, { id: "C-1", at: "10.16" }]);
  expect(["Army", "I", "1"].map((id) => leaderOf(unnamed, id))).toEqual(["C-I", "C-1", "Repl 1"]);
});

test("25.4: a leader whose stack is destroyed goes to the nearest of his command, or leaves the field", () => {
  const doomed = [
    { ...T, strength: 1 },
    { id: "C-1", at: "10.12" },
    { id: "V", at: "10.14", command: "2" },
  ];
  expect(shoot(range([A], [...doomed, U, { id: "W", at: "10.20" }]), 3, 4, 3, 3).piece("C-1")!.hex).toBe("10.16");
  expect(shoot(range([A], doomed), 3, 4, 3, 3).piece("C-1")).toBeUndefined();
});

test("25.4: so does one with another part of a destroyed extended line", () => {
  const game = range([A], [{ ...T, strength: 4, extend: ["10.13"] }, { id: "C-1", at: "10.13" }, U]);
  expect(shoot(game, 6, 6, 6).piece("C-1")!.hex).toBe("10.16");
});

test("25.4: a lone leader can be fired on, and is only displaced by enemy entry", () => {
  const confederate = [{ id: "C-1", at: "10.12" }, U];
  expect(shoot(range([A], confederate), 3, 4, 1, 1).army("confederate").fallen).toEqual(["C-1"]);
  const game = field({ union: [A], confederate }).act("union", "move", { pieces: ["A"], to: "10.12" });
  expect(game.piece("C-1")!.hex).toBe("10.16");
});
