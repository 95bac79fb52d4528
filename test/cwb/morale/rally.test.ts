import { A, choiceOf, range, retreats, T } from "../fire/support";

const rallied = (union, confederate, dice: number[] = [], plan = {}) =>
  range(union, confederate, plan)
    .roll(...dice)
    .endPhase();
const far = { ...T, at: "10.25" };
const routed = { ...A, state: "routed" as const };

test("24.5: each state improves by one, and only the phasing side's", () => {
  const states = ["bloodLust", "shaken", "disorganized"] as const;
  const game = rallied(
    states.map((state, row) => ({ id: state, at: `${row + 2}.05`, state })),
    [{ ...far, state: "shaken" }],
  );
  expect([...states, "T"].map((id) => game.piece(id)!.morale)).toEqual(["normal", "normal", "shaken", "shaken"]);
});

test("24.5: blood lust next to the enemy checks, before the routed roll", () => {
  const after = (units) =>
    rallied(
      [
        { id: "R", at: "20.02", state: "routed" },
        { ...A, state: "bloodLust" },
      ],
      [T],
      [4, units, 6],
    ).piece("A")!.morale;
  expect([after(3), after(4)]).toEqual(["bloodLust", "normal"]);
});

test("24.5: the routed rally on 2 or less, after the best leader's rating, and go no further that turn", () => {
  const leaders = [
    { id: "U-I", at: "10.11", rating: 0 },
    { id: "U-1", at: "10.11", rating: 3 },
  ];
  const after = (die, stack: any[] = []) => rallied([routed, ...stack], [far], [die]).piece("A")!.morale;
  expect([after(2), after(3), after(5, leaders), after(6, leaders)]).toEqual([
    "disorganized",
    "routed",
    "disorganized",
    "routed",
  ]);
});

test("24.1b: a stack still routed runs until it is 6 hexes from every enemy", () => {
  const hexesRun = (at, die = 6) => retreats(rallied([routed], [{ ...T, at }], [die])).length;
  expect([hexesRun("10.12"), hexesRun("10.16"), hexesRun("10.17"), hexesRun("10.12", 1)]).toEqual([5, 1, 0, 0]);
});

const pen = (sides) => ({ features: [{ kind: "water", class: "river", sides }] });
const ALL_BUT_WEST = "10.11/9.11 10.11/9.12 10.11/11.11 10.11/11.12";

test("24.1b: with nowhere to run, all its strength is lost as casualties", () => {
  const game = rallied([{ ...routed, stragglers: 2 }], [T], [6], pen(`${ALL_BUT_WEST} 10.11/10.10`));
  expect([game.piece("A"), game.losses("A")]).toEqual([undefined, { casualties: 8, stragglers: 2 }]);
});

test("24.3: friends in the way of that run are asked too, and the turn then goes on", () => {
  const game = range([routed, { id: "F", at: "10.10" }], [T], pen(ALL_BUT_WEST));
  game.act("union", "setStandingOrders", { makeWay: "ask" }).roll(6).endPhase();
  expect(choiceOf(game, "union")).toMatchObject({ kind: "makeWay", options: ["stepAside", "join"] });
  game.act("union", "answer", { option: "join" });
  expect([game.piece("F")!.morale, game.state.phasing, game.state.phase]).toEqual(["routed", "confederate", "command"]);
});
