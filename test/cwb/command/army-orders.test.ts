import {
  alongRow,
  attack,
  barred,
  commanding,
  drawnUp,
  go,
  hexOf,
  inPerson,
  marching,
  move,
  nextTurn,
  oral,
  orders,
  statuses,
  to,
  WAIT,
  written,
  goalFor,
  range,
} from "./support";

const preview = (game, order) => game.ask("union", "previewOrder", order);
const points = (game) => game.army("union").staff.commandPoints;
/** The corps HQ is with the army's, so that an aide arrives at once. */
const AT_HQ = [
  { id: "U-I", at: "10.02" },
  { id: "I HQ", at: "10.02" },
];

describe("10.1a: simple and complex orders", () => {
  test.each([
    ["an attack is complex, wherever it goes", attack("10.07"), "complex"],
    ["a move over our own ground is simple", move("10.12"), "simple"],
    ["a move to ground that the enemy holds is complex", move("10.27"), "complex"],
    ["a move to ground nearer him than us is complex", move("10.19"), "complex"],
    ["a move through his ground and back is complex", move("10.12", { waypoints: ["10.22"] }), "complex"],
    ["awaiting orders is simple", WAIT, "simple"],
  ])("%s", (_, step, kind) => {
    expect(preview(commanding(), written("I", step)).kind).toBe(kind);
  });

  test("an order is complex if a goal that it carries is", () => {
    expect(preview(commanding(), { ...written("I", WAIT), goals: [to("1", attack("10.28"))] }).kind).toBe("complex");
  });

  test("the kind comes from what the sender knows, and is a house ruling short of an attack", () => {
    const game = commanding({ options: ["double-blind"], confederate: [{ id: "T", at: "30.30" }] });
    game.act("union", "issueOrder", written("I", move("29.29")));
    expect(game.last[0].rulings[0]).toMatchObject({ rule: "10.1a", result: "simple", house: true });
    game.act("union", "issueOrder", written("I", attack("29.29")));
    expect(game.last[0].rulings[0]).toMatchObject({ rule: "10.1a", result: "complex", house: false });
  });
});

describe("10.1b: command points", () => {
  test.each([
    [0, 8],
    [1, 12],
    [2, 12],
    [3, 16],
    [4, 16],
  ])("a commander rated %i has %i", (rating, expected) => {
    expect(points(commanding({ union: [{ id: "U-Army", rating }] }))).toBe(expected);
  });

  test("an order costs its method and its type", () => {
    const game = commanding();
    const costs = [oral, written].flatMap((by) =>
      [WAIT, attack("10.28")].map((step) => preview(game, by("I", step)).cost),
    );
    expect(costs).toEqual([4, 6, 6, 8]);
  });

  test("an order that costs more than is left is refused", () => {
    const game = commanding()
      .act("union", "issueOrder", written("I", WAIT))
      .act("union", "issueOrder", written("1", WAIT));
    expect(game.refusal("union", "issueOrder", written("2", WAIT))).toBe("NO_COMMAND_POINTS 10.1b");
    expect(points(game.act("union", "issueOrder", oral("2", WAIT)))).toBe(0);
  });

  test("points are not saved", () => {
    expect(points(nextTurn(commanding().act("union", "issueOrder", oral("I", WAIT))))).toBe(16);
  });

  test("with no army commander on the field there are no orders", () => {
    expect(commanding({ without: ["U-Army"] }).refusal("union", "issueOrder", oral("I", WAIT))).toBe(
      "NO_ARMY_COMMANDER 10.1",
    );
  });

  test("8.1: no order is issued after an initiative roll", () => {
    const game = commanding().roll(3, 3).act("union", "rollInitiative", to("1", WAIT));
    expect(game.refusal("union", "issueOrder", oral("I", WAIT))).toBe("ORDERS_CLOSED 8.1");
  });
});

test.each([
  ["an attack with no limit", { task: "attack" }],
  ["an objective that is not on the map", move("Richmond")],
  ["a route with no objective", { task: "defend", waypoints: ["10.10"] }],
  ["a road that is none", move("10.12", { roads: ["10.10"] })],
  ["an exit that is not on the edge", { task: "exit", objective: "10.12" }],
  ["a signal from no command", attack("10.28", { startWith: "X" })],
  ["a signal from itself", attack("10.28", { startWith: "I" })],
  ["a time that never comes", attack("10.28", { startAt: "1862-13-01 25:00" })],
  ["a time condition with no time", move("10.12", { until: [{ when: "time" }] })],
  ["a branch to no step", move("10.12", { next: 2 })],
  ["joining itself", { task: "join", command: "I" }],
])("10.1c: an order is refused for %s", (_, step: any) => {
  expect(commanding().refusal("union", "issueOrder", written("I", step))).toBe("BAD_ORDER 10.1c");
});

describe("10.1e: delivery", () => {
  test.each([
    ["10.12", 2, "1862-07-01 12:30"],
    ["10.13", 3, "1862-07-01 13:00"],
  ])("an aide from 10.02 to an HQ at %s arrives on turn %i", (at, arrives, time) => {
    expect(preview(commanding({ union: [{ id: "I HQ", at }] }), written("I", WAIT))).toMatchObject({ arrives, time });
  });

  test("he pays a leader's costs, so a road halves the ride", () => {
    const features = [{ kind: "road", class: "primary", path: alongRow(10, 2, 22) }];
    expect(preview(commanding({ features, union: [{ id: "I HQ", at: "10.22" }] }), written("I", WAIT)).arrives).toBe(2);
  });

  test("the order is rolled for on the turn that it arrives, though the HQ has moved", () => {
    const game = commanding({ orders: [to("I", move("10.16"))] }).act("union", "issueOrder", written("I", WAIT));
    go(game.endPhase(), "I HQ", "10.15");
    expect(statuses(game)).toEqual(["inForce", "carried"]);
    expect(nextTurn(game).roll(3, 4).endPhase().rulings("acceptance")).toHaveLength(1);
  });

  test("in person it arrives at once", () => {
    const game = commanding({ union: [{ id: "U-Army", at: "10.06" }] });
    expect(preview(game, inPerson("I", WAIT))).toMatchObject({ arrives: 1, cost: 4 });
  });

  test("an aide rides to the leader of a corps that has no HQ, and to nobody who is off the map", () => {
    const game = commanding({ without: ["I HQ"] });
    expect(preview(game, written("I", WAIT)).arrives).toBe(2);
    expect(game.refusal("union", "issueOrder", written("II", WAIT))).toBe("OUT_OF_REACH 10.1e");
  });
});

describe("10.1f: acceptance", () => {
  test("the value is both ratings, the method and the type", () => {
    const game = commanding();
    const columns = [written("I", WAIT), written("I", attack("10.28")), oral("1", attack("10.28"))];
    expect(columns.map((order) => preview(game, order).column)).toEqual(["4..5", "2..3", "0..1"]);
    expect(preview(commanding({ union: [{ id: "U-Army", at: "10.06" }] }), inPerson("I", WAIT)).column).toBe("6..7");
  });

  test("the preview gives the column's odds", () => {
    const { odds } = preview(commanding(), written("I", WAIT));
    expect(Object.fromEntries(odds.map(({ result, chances }) => [result, chances]))).toEqual({
      Dt: 1,
      D2: 8,
      D1: 19,
      A: 8,
    });
  });

  test("a receiver with an order shifts a whole column, and so does a division following its corps'", () => {
    const game = commanding({ orders: [to("I", move("10.12"))] });
    expect([preview(game, written("I", WAIT)).column, preview(game, written("1", WAIT)).column]).toEqual([
      "2..3",
      "2..3",
    ]);
  });

  const arrived = (...dice) =>
    commanding({ union: AT_HQ })
      .act("union", "issueOrder", written("I", WAIT))
      .roll(...dice)
      .endPhase();

  test.each([
    [1, 1, "Dt", "distorted"],
    [1, 2, "D2", "delay2"],
    [2, 2, "D1", "delay1"],
    [2, 3, "A", "inForce"],
  ])("in the 4..5 column, %i and %i is %s", (first, second, result, status) => {
    const game = arrived(first, second);
    expect(game.rulings("acceptance")).toMatchObject([
      { rule: "10.1f", house: false, column: "4..5", dice: [first, second], result },
    ]);
    expect(statuses(game)).toEqual([status]);
  });

  test.each([
    ["D1", [2, 2], 2, "inForce"],
    ["D1", [2, 2], 3, "delay1"],
    ["D2", [1, 2], 1, "inForce"],
    ["D2", [1, 2], 2, "delay2"],
  ])("from the next turn, %s (%j) on a %i is %s", (_, dice, die, status) => {
    expect(
      statuses(
        nextTurn(arrived(...dice))
          .roll(die)
          .endPhase(),
      ),
    ).toEqual([status]);
  });

  test.each([
    ["accepted cancels", [3, 3], ["cancelled", "inForce"]],
    ["delayed cancels", [3, 4], ["cancelled", "delay1"]],
    ["distorted leaves", [1, 2], ["delay1", "distorted"]],
  ])("a new order that is %s a delayed one", (_, dice, expected) => {
    const game = nextTurn(arrived(2, 2)).act("union", "issueOrder", written("I", move("10.09")));
    expect(statuses(game.roll(6, ...dice).endPhase())).toEqual(expected);
  });

  test("an accepted order stands until the new one is accepted", () => {
    const game = commanding({ union: AT_HQ, orders: [to("I", move("10.12"))] }).act(
      "union",
      "issueOrder",
      written("I", WAIT),
    );
    expect(statuses(game.roll(3, 4).endPhase())).toEqual(["inForce", "delay1"]);
    expect(statuses(nextTurn(game).roll(1).endPhase())).toEqual(["cancelled", "inForce"]);
  });
});

describe("10.0a: touching base", () => {
  function accepted(at) {
    const game = commanding({ union: [{ id: "U-I", at }] }).act("union", "issueOrder", written("I", move("10.12")));
    return nextTurn(game).roll(2, 3).endPhase();
  }

  test("a corps' order takes effect when its leader passes through its HQ's hex", () => {
    const game = accepted("10.04");
    expect([statuses(game), barred(game, "I HQ", "10.07")]).toEqual([["accepted"], "NO_ORDER_TO_MOVE 10.1h"]);
    game.act("union", "move", { pieces: ["U-I"], path: ["10.05", "10.06", "10.07"] });
    expect(hexOf(go(game, "I HQ", "10.07"), "I HQ")).toBe("10.07");
  });

  test("he may not ride away, nor burn up his points on the way", () => {
    const game = accepted("10.03");
    expect(barred(game, "U-I", "10.02")).toBe("MUST_RIDE_TO_HQ 10.0a");
    const path = ["10.02", "10.01", "10.02", "10.03", "10.04"];
    expect(game.refusal("union", "move", { pieces: ["U-I"], path })).toBe("MUST_RIDE_TO_HQ 10.0a");
    expect(hexOf(go(game, "U-I", "10.05"), "U-I")).toBe("10.05");
  });

  test("the ride is made for him, as far as 13 points go", () => {
    const game = accepted("10.21").endPhase();
    expect([range(game, "U-I", "10.06"), statuses(game)]).toEqual([2, ["accepted"]]);
    expect(statuses(nextTurn(game).endPhase().endPhase())).toEqual(["inForce"]);
  });

  test("a leader without an HQ acts on acceptance", () => {
    const game = nextTurn(commanding().act("union", "issueOrder", written("1", move("10.12"))));
    expect(orders(game.roll(2, 3).endPhase())).toMatchObject([{ command: "1", status: "inForce", goal: true }]);
  });
});

describe("10.1i: orders written before play", () => {
  test("a scenario's are free and in force", () => {
    const game = commanding({ orders: [to("I", attack("10.28"))] });
    expect([points(game), statuses(game)]).toEqual([16, ["inForce"]]);
  });

  test("a player writes none unless the game allows it", () => {
    expect(drawnUp().refusal("union", "writeOpeningOrder", to("I", WAIT))).toBe("FIXED_BY_SCENARIO 10.1i");
  });

  test("with opening orders he writes any number, free, and the last to a command stands", () => {
    const game = drawnUp({ options: ["opening-orders"], union: [{ id: "U-I", at: "10.01" }] });
    for (const order of [to("I", WAIT), to("I", attack("10.28")), to("2", attack("12.28"))])
      game.act("union", "writeOpeningOrder", order);
    expect([points(nextTurn(game)), statuses(game)]).toEqual([16, ["cancelled", "inForce", "inForce"]]);
    expect(orders(game)[2].goal).toBe(true);
  });

  test("they are checked like any other, the army HQ's included", () => {
    const game = drawnUp({ options: ["opening-orders"] });
    expect(game.refusal("union", "writeOpeningOrder", to("I", move("Richmond")))).toBe("BAD_ORDER 10.1c");
    expect(game.refusal("union", "writeOpeningOrder", to("Army", attack("10.28")))).toBe("BAD_ORDER 10.6a");
  });
});

describe("10.6a: the army HQ", () => {
  test("it does not move without an order", () => {
    expect(barred(marching(), "Army HQ", "10.03")).toBe("NO_ORDER_TO_MOVE 10.1h");
  });

  test.each([
    ["a written order", written("Army", move("10.04"))],
    ["an attack", oral("Army", attack("10.04"))],
    ["two moves", oral("Army", move("10.04"), move("10.05"))],
    ["a move to somewhere near a hex", oral("Army", move("10.04", { radius: 5 }))],
  ])("it does not take %s", (_, order) => {
    expect(commanding().refusal("union", "issueOrder", order)).toBe("BAD_ORDER 10.6a");
  });

  test("it accepts at rating 2, and sends nothing until it has stood a whole turn at its destination", () => {
    const game = commanding()
      .act("union", "issueOrder", oral("Army", move("10.04")))
      .roll(2, 3)
      .endPhase();
    expect(game.rulings("acceptance")).toMatchObject([
      { column: "4..5", modifiers: [{ value: 3 }, { value: 2 }, { value: -1 }], result: "A" },
    ]);
    const send = () => nextTurn(game).attempt("union", "issueOrder", oral("I", WAIT))?.code;
    expect(send()).toBe("HQ_MOVING");
    go(game.endPhase(), "U-Army,Army HQ", "10.04");
    expect([send(), send()]).toEqual(["HQ_MOVING", undefined]);
  });

  test("10.0c: when overrun it joins a friendly unit and counts as moving", () => {
    const game = commanding({ union: [{ id: "U-I", at: "11.06" }], confederate: [{ id: "T", at: "8.02" }] });
    game.skipTo("confederate", "movement").act("confederate", "move", { pieces: ["T"], to: "10.02" });
    expect([hexOf(game, "Army HQ"), hexOf(game, "U-Army")]).toEqual(["10.08", "10.08"]);
    expect(nextTurn(game).refusal("union", "issueOrder", oral("I", WAIT))).toBe("HQ_MOVING 10.6a");
  });
});

describe("10.6b: where the commander is", () => {
  const away = () =>
    commanding({
      union: [
        { id: "U-Army", at: "10.06" },
        { id: "U-1", at: "10.06" },
        { id: "A", at: "10.06" },
      ],
    });

  test("aides go only from the army HQ", () => {
    expect(away().refusal("union", "issueOrder", oral("I", WAIT))).toBe("AWAY_FROM_HQ 10.6b");
  });

  test("in person he must be away from it, and with the receiver", () => {
    expect(commanding({ union: AT_HQ }).refusal("union", "issueOrder", inPerson("I", WAIT))).toBe(
      "NOT_IN_PERSON 10.6b",
    );
    expect(away().refusal("union", "issueOrder", inPerson("2", WAIT))).toBe("NOT_IN_PERSON 10.6b");
  });

  function spent() {
    const game = away().act("union", "issueOrder", inPerson("I", WAIT));
    expect(game.refusal("union", "issueOrder", inPerson("1", WAIT))).toBe("NOT_IN_PERSON 10.6b");
    return nextTurn(go(game.roll(1, 1).endPhase(), "U-Army", "10.02"));
  }
  const again = (game) =>
    nextTurn(go(game.endPhase(), "U-Army", "10.06")).attempt("union", "issueOrder", inPerson("I", WAIT))?.code;

  test("he gives one, and regains it only by a whole turn at the HQ", () => {
    expect([again(spent()), again(nextTurn(spent()))]).toEqual(["NOT_IN_PERSON", undefined]);
  });
});

describe("10.6c: a conference", () => {
  const council = (time?: string) =>
    commanding({
      time,
      union: [
        { id: "U-I", at: "10.02" },
        { id: "U-II", at: "10.02" },
        { id: "II HQ", at: "14.06" },
      ],
    });
  const plan = { orders: [to("I", attack("10.28")), to("II", WAIT)] };

  test("gives each corps leader there an order in person, for the cost of the dearest", () => {
    const game = council().act("union", "holdConference", plan);
    expect(points(game)).toBe(10);
    game.roll(2, 3, 2, 3).endPhase();
    expect(game.rulings("acceptance").map(({ column }) => column)).toEqual(["4..5", "6..7"]);
    expect(statuses(game)).toEqual(["accepted", "accepted"]);
  });

  test("is held once a day", () => {
    const game = council("23:00").act("union", "holdConference", plan);
    expect(game.refusal("union", "holdConference", plan)).toBe("NO_CONFERENCE 10.6c");
    expect(nextTurn(game.roll(1, 1, 1, 1).endPhase()).attempt("union", "holdConference", plan)).toBeUndefined();
  });

  test("is for corps leaders at the army HQ, one order each", () => {
    expect(commanding().refusal("union", "holdConference", { orders: [to("I", WAIT)] })).toBe("NO_CONFERENCE 10.6c");
    const game = commanding({ union: [{ id: "U-1", at: "10.02" }, ...AT_HQ], orders: [goalFor("1", WAIT)] });
    expect(game.refusal("union", "holdConference", { orders: [to("1", WAIT)] })).toBe("NO_CONFERENCE 10.6c");
    expect(game.refusal("union", "holdConference", { orders: [to("I", WAIT), to("I", WAIT)] })).toBe(
      "NO_CONFERENCE 10.6c",
    );
  });
});
