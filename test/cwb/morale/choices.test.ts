import { A, choiceOf, range, shoot, story, T } from "../fire/support";
import { field } from "../support/field";
import { Table } from "../support/table";

const weak = { ...A, strength: 5 };
const column = { ...T, formation: "column" as const, rating: "A" as const };
const ordered = (confederate, orders) => range([weak], confederate).act("confederate", "setStandingOrders", orders);
/** A half that rounds down, no stragglers, and a steady stack. */
const atColumn = (game) => shoot(game, 1, 1, 1, 1, 2, 1);
const answer = (game, option, more = {}) => game.act("confederate", "answer", { option, ...more });

test("11.3, 15.0c: a column forms line after the checks, free, and draws no fire", () => {
  const game = atColumn(range([weak], [column]));
  expect(story(game).slice(-2)).toEqual(["moraleChecked public", "formationChanged confederate"]);
  expect(game.piece("T")).toMatchObject({ formation: "line", spent: 0 });
});

test("11.3: mounted troops dismount, and limbered guns stay limbered", () => {
  const after = (target) => {
    const game = range([weak], [{ ...T, ...target }]);
    game.spareDie = 1;
    return shoot(game).piece("T")!.formation;
  };
  expect([after({ kind: "cavalry", formation: "mounted" }), after({ gunPoints: 3, formation: "limbered" })]).toEqual([
    "line",
    "limbered",
  ]);
});

test("11.3: standing orders may forbid it or ask, and an answer outranks orders changed meanwhile", () => {
  expect(atColumn(ordered([column], { formLine: "never" })).piece("T")!.formation).toBe("column");
  const asked = () => atColumn(ordered([column], { formLine: "ask" }));
  expect(story(asked()).slice(-3)).toEqual([
    "choiceAwaited public",
    "choiceOffered confederate",
    "resolutionPaused referee",
  ]);
  expect(answer(asked(), "no").piece("T")!.formation).toBe("column");
  expect(
    answer(asked().act("confederate", "setStandingOrders", { formLine: "never" }), "yes").piece("T")!.formation,
  ).toBe("line");
});

test("9.0: nobody is asked on behalf of a column beneath the top counter", () => {
  const game = shoot(ordered([{ ...T, id: "U" }, column], { formLine: "ask" }), 3, 3, 3, 3);
  expect([choiceOf(game), game.piece("T")!.formation]).toEqual([undefined, "line"]);
});

test("24.2: holding ground may be forbidden, or asked", () => {
  const stack = [T, { id: "X", at: "10.12", gunPoints: 3 }];
  expect(shoot(ordered(stack, { holdGround: "never" }), 3, 3, 6, 1, 1).piece("T")!.hex).not.toBe("10.12");
  const asked = () => shoot(ordered(stack, { holdGround: "ask" }), 3, 3, 6, 1);
  expect(story(answer(asked(), "yes"))).toEqual(["choiceMade public", "groundHeld public"]);
  expect(answer(asked().roll(1), "no").piece("X")!.formation).toBe("limbered");
});

test("13: after a retreat a stack faces the enemy or as it is told, and may not restack", () => {
  const game = answer(shoot(ordered([T, { ...T, id: "U" }], { retreat: "ask", regroup: "ask" }), 3, 3, 5, 4), "10.13");
  expect(choiceOf(game)).toMatchObject({ kind: "regroup", options: ["W", "E", "SE", "SW", "NW", "NE"] });
  expect(game.refusal("confederate", "answer", { option: "W", stack: ["U"] })).toBe("BAD_ANSWER 12.1");
  expect(answer(game, "nw").piece("U")!.facing).toBe("NW");
});

test("while a choice waits, only its owner's answer to it is accepted", () => {
  const game = shoot(ordered([T], { retreat: "ask" }), 3, 3, 5, 4);
  expect(
    [
      game.refusal("union", "endPhase"),
      game.refusal("union", "answer", { option: "10.13" }),
      game.refusal("confederate", "endPhase"),
      game.refusal("confederate", "answer", { option: "10.11" }),
      game.refusal("confederate", "answer", { option: "10.13", choice: "CQ9" }),
      game.refusal("confederate", "orderLooseCannon", { task: "await" }),
    ].map((line) => line.split(" ")[0]),
  ).toEqual(["NOT_YOUR_TURN", "NOT_YOUR_TURN", "CHOICE_AWAITED", "BAD_ANSWER", "BAD_ANSWER", "BAD_ANSWER"]);
  expect(answer(game, "10.13", { choice: "CQ1" }).rules.awaiting(game.state)).toEqual(["union"]);
});

test("a close combat rebuilt from its stored events at every choice ends as one that was not", () => {
  const confederate = [T, { id: "F", at: "10.13" }];
  const live = field({ union: [A], confederate });
  const start = live.state;
  live.spareDie = 1;
  live.act("confederate", "setStandingOrders", { retreat: "ask", makeWay: "ask", regroup: "ask" });
  live.roll(...Array(10).fill(1), 6, 1).act("union", "closeCombat", { pieces: ["A"], hex: "10.12" });
  const kinds = new Set<string>();
  for (let choice = choiceOf(live); choice; choice = choiceOf(live)) {
    kinds.add(choice.kind);
    const stored = JSON.parse(JSON.stringify(live.log));
    const resumed = new Table(
      live.rules,
      stored.reduce((state, event) => live.rules.evolve(state, event), start),
    );
    resumed.spareDie = 1;
    expect(answer(resumed, choice.options[0]).last).toEqual(answer(live, choice.options[0]).last);
    expect(resumed.view("referee")).toEqual(live.view("referee"));
  }
  expect([...kinds].sort()).toEqual(["makeWay", "regroup", "retreat"]);
});

test("10.2g: a loose cannon waits for the enemy's order, which no plain answer can give", () => {
  const game = field({
    phase: "command",
    union: [A, { id: "U-1", at: "10.11" }],
    confederate: [{ ...T, at: "10.25" }],
  });
  game.roll(1, 1).act("union", "rollInitiative", { command: "1", steps: [{ task: "await" }] });
  expect(choiceOf(game)).toMatchObject({ kind: "looseCannon", pieces: ["U-1"] });
  expect(game.refusal("confederate", "answer", { option: "await" })).toBe("BAD_ANSWER 10.2g");
  expect(game.refusal("confederate", "orderLooseCannon", { task: "move" })).toBe("BAD_ORDER 10.2g");
  game.act("confederate", "orderLooseCannon", { task: "move", objective: "5.05" });
  expect(game.rules.awaiting(game.state)).toEqual(["union"]);
});
