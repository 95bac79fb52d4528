import {
  anyhow,
  attack,
  barred,
  commanding,
  go,
  hexOf,
  move,
  nextTurn,
  notes,
  range,
  SKIRMISHERS,
  statuses,
  to,
  underFire,
  WAIT,
  written,
  type Plan,
} from "./support";

const AT_HQ = [
  { id: "U-I", at: "10.02" },
  { id: "I HQ", at: "10.02" },
];

describe("procrastination", () => {
  const LATER = "1862-07-01 13:30";
  const sent = (steps, options = ["procrastination"]) =>
    commanding({ options, union: AT_HQ }).act("union", "issueOrder", written("I", ...steps));
  const held = () => sent([attack("10.28", { startAt: LATER })]).endPhase();

  test("an order that starts more than an hour ahead is not checked until the hour", () => {
    const game = held();
    expect(statuses(game)).toEqual(["held"]);
    expect(statuses(nextTurn(game).roll(3, 3).endPhase())).toEqual(["inForce"]);
  });

  test("it is off by default", () => {
    expect(
      statuses(
        sent([attack("10.28", { startAt: LATER })], [])
          .roll(3, 3)
          .endPhase(),
      ),
    ).toEqual(["inForce"]);
  });

  test("awaiting orders until a time is a start time too", () => {
    expect(statuses(sent([{ ...WAIT, until: [{ when: "time", time: LATER }] }, attack("10.28")]).endPhase())).toEqual([
      "held",
    ]);
  });

  test("initiative wins it its check, and its delay is rolled for from the next turn", () => {
    const step = attack("10.28", { startAt: "1862-07-01 16:00" });
    const game = nextTurn(sent([step]))
      .roll(6, 6, 3, 4)
      .act("union", "rollInitiative", to("I", step));
    expect(statuses(game.endPhase())).toEqual(["delay1"]);
  });

  test("initiative for something else cancels it", () => {
    expect(statuses(nextTurn(held()).roll(6, 6).act("union", "rollInitiative", to("I", WAIT)))).toEqual([
      "cancelled",
      "accepted",
    ]);
  });
});

describe("lasting distortion", () => {
  const distorted = (options) =>
    nextTurn(
      commanding({ options, union: AT_HQ }).act("union", "issueOrder", written("I", WAIT)).roll(1, 1).endPhase(),
    );
  const send = (game) => game.ask("union", "previewOrder", written("I", WAIT)).code;

  test("the command can be sent no order until it rolls a 6, one roll a turn", () => {
    const game = distorted(["lasting-distortion"]);
    expect(game.refusal("union", "issueOrder", written("I", WAIT))).toBe("CONFUSED optional: lasting distortion");
    expect([send(nextTurn(game.roll(5).endPhase())), send(nextTurn(game.roll(6).endPhase()))]).toEqual([
      "CONFUSED",
      undefined,
    ]);
  });

  test("it is off by default", () => {
    expect(send(distorted([]))).toBeUndefined();
  });
});

describe("defensive orders", () => {
  const options = ["defensive-orders"];
  const HOLD = { task: "defend" as const, bounds: [{ keep: "east" as const, of: "10.04" }] };
  const attacked = (plan: Plan = {}) => underFire(commanding({ options, confederate: SKIRMISHERS, ...plan }));
  const retreated = (game) => game.log.some(({ summary }) => summary === "I makes an emergency retreat.");

  test("an order to defend needs bounds", () => {
    expect(commanding({ options }).refusal("union", "issueOrder", written("I", { task: "defend" }))).toBe(
      "BAD_ORDER optional: defensive orders",
    );
  });

  test("anti-initiative is ignored for one, unless it carries a goal that is not", () => {
    const game = commanding({
      options,
      confederate: SKIRMISHERS,
      union: [{ id: "U-Army", figures: { antiInitiative: -2 } }],
    });
    const attempts = [to("I", HOLD), to("I", attack("10.28")), { ...to("I", HOLD), goals: [to("1", attack("10.28"))] }];
    expect(attempts.map((attempt) => game.ask("union", "previewInitiative", attempt).needs)).toEqual([11, 12, 12]);
  });

  test("a command with no orders and not engaged gets +2 on acceptance and +1 on initiative", () => {
    const bonuses = (plan: Plan) => {
      const game = commanding({ options, ...plan });
      return [
        game.ask("union", "previewOrder", written("I", WAIT)).column,
        game.ask("union", "previewInitiative", to("I", WAIT)).needs,
      ];
    };
    expect(bonuses({ confederate: [{ id: "T", at: "10.12", gunPoints: 5 }] })).toEqual(["6..7", 10]);
    expect(bonuses({ confederate: SKIRMISHERS })).toEqual(["4..5", 11]);
    expect(bonuses({ orders: [to("I", HOLD)] })).toEqual(["2..3", 11]);
  });

  test("attacked without orders, it has two turns to get some, and then makes an emergency retreat", () => {
    const game = nextTurn(nextTurn(attacked()));
    expect([retreated(game), retreated(nextTurn(game))]).toEqual([false, true]);
  });

  test.each([
    ["an order to defend saves it", HOLD, false],
    ["an order to await orders does not", WAIT, true],
  ])("%s", (_, step, expected) => {
    const game = nextTurn(attacked()).roll(6, 6).act("union", "rollInitiative", to("I", step));
    expect(retreated(nextTurn(nextTurn(game)))).toBe(expected);
  });

  test("a defender checks as for stoppage, at +1 and with no night penalty", () => {
    const game = attacked({
      orders: [to("I", HOLD)],
      time: "21:00",
      confederate: [{ ...SKIRMISHERS[0], at: "10.09" }],
    });
    game.roll(1, 1).act("union", "checkStoppage");
    expect([game.rulings("stoppage"), statuses(game)]).toMatchObject([
      [{ result: "3", modifiers: [{ value: 1 }] }],
      ["inForce"],
    ]);
    expect(nextTurn(game).refusal("union", "checkStoppage")).toBe("NO_CHECK_DUE 10.3");
  });

  test("so does a command that is waiting for its attack to start", () => {
    const game = attacked({ orders: [to("I", attack("10.28", { startAt: "1862-07-02 12:00" }))] });
    expect(game.roll(3, 3).endPhase().rulings("stoppage")).toMatchObject([{ modifiers: [{ value: 1 }] }]);
  });

  test("failure is an emergency retreat of 12 points or more", () => {
    const game = attacked({ orders: [to("I", HOLD)], union: [{ id: "U-I", rating: 0 }] });
    anyhow(game.roll(1, 1), () => game.endPhase());
    expect([statuses(game), barred(game, "I HQ", "21.06")]).toEqual([["cancelled"], "MUST_FALL_BACK 10.4"]);
    expect(range(game.endPhase(), "I HQ", "10.06")).toBe(12);
  });

  test("without the option a defender never checks", () => {
    expect(attacked({ options: [], orders: [to("I", HOLD)] }).refusal("union", "checkStoppage")).toBe(
      "NO_CHECK_DUE 10.3",
    );
  });
});

describe("surprise moves", () => {
  /** A wood along row 27 hides the enemy, behind it, from the whole field. */
  const HIDDEN: Plan = { features: [{ kind: "forest", hexes: "27.01-30" }], confederate: [{ id: "T", at: "30.28" }] };
  const ordered = (plan: Plan = {}, step = move("10.29")) =>
    commanding({ options: ["surprise-moves"], orders: [{ ...to("I", step), surprise: true }], ...HIDDEN, ...plan });
  /** Into a Movement Phase for each die. */
  function rolling(game, ...dice) {
    dice.forEach((die, index) => (index > 0 ? nextTurn(game) : game).roll(die).endPhase());
    return game;
  }
  const banked = (game) => game.army("union").commands.find(({ id }) => id === "I").banked;

  test("need the option, and a route", () => {
    expect(commanding().refusal("union", "issueOrder", { ...written("I", move("10.12")), surprise: true })).toBe(
      "BAD_ORDER optional: surprise",
    );
    expect(ordered().refusal("union", "issueOrder", { ...written("I", WAIT), surprise: true })).toBe(
      "BAD_ORDER optional: surprise",
    );
  });

  test("can be ordered by initiative", () => {
    const game = commanding({ options: ["surprise-moves"], ...HIDDEN });
    game.roll(6, 6).act("union", "rollInitiative", { command: "I", steps: [move("10.29")], surprise: true });
    expect(banked(rolling(game, 6))).toBe(1);
  });

  test("the force stands idle, HQ and all, and is not noted for it", () => {
    const game = rolling(ordered(), 6);
    expect([barred(game, "A", "10.09"), barred(game, "I HQ", "10.07")]).toEqual([
      "BANKING optional: surprise",
      "BANKING optional: surprise",
    ]);
    expect(notes(nextTurn(game))).toEqual([]);
  });

  test("it banks on at most 6, 5, 4 and then 3", () => {
    const game = rolling(ordered(), 6, 5, 4, 3, 3);
    const rolls = game.log
      .flatMap(({ rulings }) => rulings)
      .filter(({ table }) => table === "surpriseMovePassesOnAtMost");
    expect(rolls.map(({ column, result }) => `${column}: ${result}`)).toEqual([
      "1: 6",
      "2: 5",
      "3: 4",
      "4+: 3",
      "4+: 3",
    ]);
    expect(banked(game)).toBe(5);
  });

  test.each(["19:30", "21:00"])("at %s the die is 1 less", (time) => {
    expect(banked(rolling(ordered({ time }), 6, 6))).toBe(2);
  });

  test("on a failure it marches its bank, and has 6 points more", () => {
    const game = rolling(ordered(), 6, 5, 5);
    expect(hexOf(game, "A")).toBe("10.20");
    expect(range(game, "I HQ", "10.20")).toBeLessThanOrEqual(2);
    expect(barred(game, "A", "10.27")).toBe("NOT_ENOUGH_MOVEMENT 16.1");
    expect(hexOf(go(game, "A", "10.26"), "A")).toBe("10.26");
  });

  test("it may march at will, and once only", () => {
    const game = rolling(ordered(), 1, 1).act("union", "springSurprise", { command: "I" });
    expect(hexOf(game, "A")).toBe("10.14");
    expect(game.refusal("union", "springSurprise", { command: "I" })).toBe("NOT_BANKING optional: surprise");
  });

  test("it follows its route past a waypoint", () => {
    const game = rolling(ordered({}, move("10.29", { waypoints: ["10.12"] })), 6, 5, 5);
    expect(hexOf(game, "A")).toBe("10.20");
  });

  test("it halts within sight of the enemy, and even cavalry has only 6 more", () => {
    const union = [{ id: "H", kind: "cavalry" as const, at: "10.08" }];
    const game = rolling(ordered({ time: "19:30", union, confederate: [{ id: "T", at: "10.19" }] }), 1);
    nextTurn(game).roll(1).endPhase().act("union", "changeFormation", { piece: "H", formation: "mounted" });
    game.act("union", "springSurprise", { command: "I" });
    expect([range(game, "H", "10.19"), 12 - game.piece("H")!.spent]).toEqual([3, 6]);
  });

  test("out of line it banks nothing, and cannot keep what it has", () => {
    expect(banked(ordered({ union: [{ id: "A", formation: "column" }] }).endPhase())).toBeUndefined();
    const game = rolling(ordered(), 6).act("union", "changeFormation", { piece: "A", formation: "column" });
    expect(hexOf(nextTurn(game).endPhase(), "A")).toBe("10.14");
  });

  test("fire from 5 hexes or more does it no harm", () => {
    const game = rolling(ordered({ confederate: [{ id: "T", at: "10.13", gunPoints: 5 }] }), 6).skipTo(
      "confederate",
      "offensiveFire",
    );
    anyhow(game.roll(6, 6), () => game.act("confederate", "fire", { firers: ["T"], target: "10.08" }));
    expect([game.losses("A"), game.piece("A")!.morale]).toEqual([{ casualties: 0, stragglers: 0 }, "normal"]);
    expect(banked(nextTurn(game).roll(5).endPhase())).toBe(2);
  });

  /** Two turns are banked, the enemy does something, and the Movement Phase that follows is a night turn's. */
  function disturbed(enemy, disturb) {
    const game = rolling(ordered({ time: "19:30", confederate: [enemy] }), 1, 1);
    disturb(game);
    return game.skipTo("union", "movement");
  }

  test("nearer fire springs the march, with half the bank and no more", () => {
    const fired = disturbed({ id: "T", at: "7.08", facing: "SE", gunPoints: 1 }, (table) =>
      anyhow(table.skipTo("confederate", "offensiveFire").roll(1, 1), () =>
        table.act("confederate", "fire", { firers: ["T"], target: "10.08" }),
      ),
    );
    expect([hexOf(fired, "A"), barred(fired, "A", "10.15")]).toEqual(["10.14", "NOT_ENOUGH_MOVEMENT 16.1"]);
  });

  test("so does an enemy who ends within 2 hexes", () => {
    const game = disturbed({ id: "T", at: "6.08" }, (table) =>
      table.skipTo("confederate", "movement").act("confederate", "move", { pieces: ["T"], to: "8.08" }),
    );
    expect([hexOf(game, "A"), range(game, "B", "12.08")]).toEqual(["10.08", 6]);
  });

  test("a force that opens fire gives itself away", () => {
    const game = ordered({ union: [{ id: "G", at: "8.08", gunPoints: 5 }], confederate: [{ id: "T", at: "8.14" }] });
    rolling(game, 6)
      .skipTo("union", "offensiveFire")
      .roll(1, 1)
      .act("union", "fire", { firers: ["G"], target: "8.14" });
    expect(
      nextTurn(game)
        .endPhase()
        .last.map(({ summary }) => summary),
    ).toContain("I is found out, and marches.");
  });
});
