/** 10.1g: lapses, and the moves that are made for a player who will not make them. */
import {
  anyhow,
  attack,
  barred,
  commanding,
  go,
  goalFor,
  hexOf,
  marching,
  move,
  nextTurn,
  notes,
  orders,
  range,
  SKIRMISHERS,
  statuses,
  terms,
  to,
  WAIT,
  written,
  type Plan,
} from "./support";

const IDLE = "pressed its attack with fewer than half of its fit brigades, under order U1";
const DEFEND = { task: "defend" as const };
const under = (step, plan: Plan = {}) => marching({ orders: [to("I", step)], ...plan });
const again = (game) => nextTurn(game).endPhase();
const FOUR = [
  { id: "C", at: "9.08" },
  { id: "D", at: "13.08", command: "2" },
];

describe("a lapse", () => {
  test("is only recorded the first time, for its owner and the referee", () => {
    const game = under(attack("10.28")).endPhase();
    expect([notes(game), hexOf(game, "A"), terms(game).lapses]).toEqual([[IDLE], "10.08", 1]);
    expect(game.log.find(({ type }) => type === "cwb.obedienceNoted")!.rulings).toMatchObject([{ house: true }]);
    expect(JSON.stringify(game.view("referee"))).toContain("under order U1");
    expect(JSON.stringify(game.view("confederate"))).not.toContain("under order U1");
    expect(game.ask("confederate", "obligations", { side: "union" }).code).toBe("NOT_YOUR_SECRET");
  });

  test("is avoided by half of the fit brigades, and not by fewer", () => {
    const game = go(under(attack("10.28"), { union: FOUR }), "A", "10.09");
    expect(terms(game)).toMatchObject({
      fit: expect.arrayContaining(["A", "B", "C", "D"]),
      pressing: ["A"],
      lapsing: true,
    });
    expect(notes(go(game, "B", "12.09").endPhase())).toEqual([]);
  });

  test("wrecked, disorganized and routed brigades are not fit", () => {
    const union = [
      { ...FOUR[0], wreckedAt: 5, casualties: 5 },
      { ...FOUR[1], state: "disorganized" as const },
      { id: "B", at: "12.08", state: "routed" as const },
    ];
    expect(terms(under(attack("10.28"), { union })).fit).toEqual(["A"]);
  });

  test("nor are those that the order holds in reserve, up to half", () => {
    const fit = (...reserve) => terms(under(attack("10.28", { reserve }), { union: FOUR })).fit.sort();
    expect([fit("C"), fit("2"), fit("1", "2")]).toEqual([
      ["A", "B", "D"],
      ["A", "C"],
      ["B", "D"],
    ]);
    const foreign = written("I", attack("10.28", { reserve: ["3"] }));
    expect(commanding().attempt("union", "issueOrder", foreign)?.message).toMatch(
      /"3" is not a brigade or division of I/,
    );
  });

  test("is not avoided by going over old ground", () => {
    const game = again(go(go(under(attack("10.28")), "A", "10.10"), "B", "12.10"));
    again(go(go(game, "A", "10.08"), "B", "12.08"));
    expect(terms(go(go(game, "A", "10.10"), "B", "12.10"))).toMatchObject({ lapses: 1, lapsing: true });
  });

  test("is avoided within small-arms range, and not by gunfire", () => {
    expect(notes(again(under(attack("10.28"), { confederate: SKIRMISHERS })))).toEqual([]);
    const plan = { union: [{ id: "G", at: "9.08", gunPoints: 5 }], confederate: [{ id: "T", at: "9.13" }] };
    const game = under(attack("10.28"), plan).skipTo("union", "offensiveFire");
    anyhow(game, () => game.act("union", "fire", { firers: ["G"], target: "9.13" }), 1);
    expect(notes(nextTurn(game))).toEqual([IDLE]);
  });

  test("on a march is a turn that gains no ground, unless the enemy bars the way", () => {
    expect(notes(under(move("20.06")).endPhase())).toEqual(["gained no ground, under order U1"]);
    expect(notes(go(under(move("20.06")), "I HQ", "11.06").endPhase())).toEqual([]);
    const game = commanding({ orders: [to("I", move("10.16"))], without: ["B", "U-2"] });
    expect(notes(game.alter("confederate", "T", { hex: "10.11" }).endPhase().endPhase())).toEqual([]);
  });

  test("is leaving a brigade out of radius, even with no order", () => {
    expect(notes(go(marching({ union: [{ id: "C", at: "10.12" }] }), "C", "10.14").endPhase())).toEqual([
      "left C (C) out of radius",
    ]);
  });

  test("does not arise from standing still under a step that stands", () => {
    expect(notes(again(again(under({ ...DEFEND, objective: "10.06" }))))).toEqual([]);
  });
});

describe("from the second in a row", () => {
  const paused = (plan?: Plan) => again(under(attack("10.28"), plan));

  test("fit brigades may not lose ground, until enough of the others have pressed on", () => {
    const game = paused();
    expect(barred(game, "A", "10.07")).toBe("MUST_ADVANCE 10.1g");
    expect(hexOf(go(go(game, "B", "12.09"), "A", "10.07"), "A")).toBe("10.07");
  });

  test("the attack is made for the player, into range and facing the enemy, with its leaders", () => {
    const game = paused({ confederate: [{ id: "T", at: "7.12" }], orders: [to("I", attack("7.12"))] }).endPhase();
    expect([range(game, "A", "7.12"), game.piece("A")!.facing, hexOf(game, "U-1")]).toEqual([
      2,
      expect.stringMatching(/^(NE|E)$/),
      hexOf(game, "A"),
    ]);
    expect(notes(game)).toEqual([IDLE, IDLE]);
  });

  test("a reserve is left where it is", () => {
    const game = again(under(attack("10.28", { reserve: ["B"] }))).endPhase();
    expect([range(game, "A", "10.28"), hexOf(game, "B")]).toEqual([14, "12.08"]);
  });

  test("moving sideways or in circles does not shorten it, nor lengthen it", () => {
    const after = (path: string[]) =>
      range(
        paused()
          .act("union", "move", { pieces: ["A"], path })
          .endPhase(),
        "A",
        "10.28",
      );
    // 20 hexes off, with 6 points. 9.08 is a hex farther, so it is passed through and not stopped in.
    expect(after(["10.09", "10.08", "10.09", "10.08", "10.09", "10.08"])).toBe(14);
    expect(after(["9.09", "8.09", "7.10", "6.10", "5.11"])).toBe(14);
  });

  test("a march is made too, until it is done", () => {
    const game = under(move("24.06"));
    for (let turn = 0; turn < 5; turn++) again(game);
    expect([statuses(game), hexOf(game, "I HQ")]).toEqual([["fulfilled"], "24.06"]);
  });

  test("a turn of honest effort earns another pause", () => {
    const game = again(go(go(paused(), "A", "10.09"), "B", "12.09")).endPhase();
    expect([hexOf(game, "A"), terms(game).lapses]).toEqual(["10.09", 1]);
  });
});

describe("points spent on nothing", () => {
  const fidget = (game, id: string) => {
    for (let change = 0; change < 6; change++)
      game.act("union", "changeFormation", { piece: id, formation: change % 2 ? "line" : "column" });
    return game.endPhase();
  };
  const loose = (task: "move" | "attack", objective: string, plan: Plan = {}) =>
    commanding(plan)
      .roll(1, 1)
      .act("union", "rollInitiative", to("1", WAIT))
      .act("confederate", "orderLooseCannon", { task, objective })
      .endPhase();

  test("six changes of formation do not keep a brigade out of radius", () => {
    const game = fidget(marching({ union: [{ id: "C", at: "10.20" }] }), "C");
    expect([hexOf(game, "C"), game.piece("C")!.facing]).toEqual(["10.14", "E"]);
  });

  test("nor spare a loose cannon's brigade its march", () => {
    expect(hexOf(fidget(loose("move", "10.18"), "A"), "A")).toBe(hexOf(loose("move", "10.18").endPhase(), "A"));
    expect(range(fidget(loose("move", "10.18"), "A"), "A", "10.18")).toBe(5);
  });

  test("nor does riding his HQ to the objective ahead of it", () => {
    expect(range(go(loose("move", "10.18"), "U-1", "10.18").endPhase(), "A", "10.18")).toBe(5);
  });

  test("10.2g: a loose cannon's attack is pressed home, though his player halts it out of reach", () => {
    const told = () => loose("attack", "10.13", { confederate: [{ id: "T", at: "10.13" }] });
    for (const game of [told().endPhase(), fidget(told(), "A"), go(told(), "A", "10.11").endPhase()])
      expect(game.piece("A")).toMatchObject({ hex: "10.12", formation: "line", facing: "E" });
  });
});

describe("a step that can no longer be carried out", () => {
  const JOIN = { task: "join" as const, command: "2" };
  const destroyed = (...steps) => {
    const game = commanding({
      orders: [goalFor("1", ...steps)],
      union: [
        { id: "B", at: "18.08" },
        { id: "U-2", at: "18.08" },
      ],
    });
    return game.arrange("union", ({ pieces }) => ({ pieces: pieces.filter(({ id }) => id !== "B") })).endPhase();
  };
  const news = (game) => game.log.findLast(({ type }) => type === "cwb.orderProgressed").summary;

  test("an order to join a destroyed division ends, and its owner is told why", () => {
    const game = destroyed(JOIN);
    expect([statuses(game), news(game)]).toEqual([
      ["cancelled"],
      "Order U1 to U-1's division (1) is cancelled, since U-2's division (2), which it was to join, is gone.",
    ]);
    expect(hexOf(go(game, "U-1", "10.07"), "U-1")).toBe("10.07");
  });

  test("or goes on to its next step", () => {
    const game = destroyed(JOIN, move("10.12"));
    expect([orders(game)[0].step, news(game)]).toEqual([2, expect.stringMatching(/goes on to step 2.*is gone/)]);
  });

  test("so does one that waits for a destroyed division's attack", () => {
    expect(statuses(destroyed(attack("10.28", { startWith: "2" })))).toEqual(["cancelled"]);
  });

  test("but one to join a command that has yet to arrive waits for it", () => {
    const game = marching({ orders: [to("I", { task: "join", command: "II" })] });
    expect([statuses(again(again(game))), notes(game)]).toEqual([["inForce"], []]);
  });
});

describe("the option honour-system", () => {
  const onHonour = (plan: Plan = {}) => marching({ options: ["honour-system"], ...plan });

  test("still fixes an HQ that has no order", () => {
    expect(barred(onHonour(), "I HQ", "10.07")).toBe("NO_ORDER_TO_MOVE 10.1h");
  });

  const bounds = [{ keep: "west" as const, of: "10.09" }];
  test.each<[string, Plan, string, string, RegExp]>([
    ["a raid", { confederate: [{ id: "T", at: "10.11" }] }, "A,U-1", "10.10", /let A \(A\) close with the enemy/],
    [
      "leaving the bounds",
      { orders: [to("I", { ...DEFEND, bounds })] },
      "A,U-1",
      "10.10",
      /took A \(A\) out of bounds/,
    ],
    ["leaving the corridor", { orders: [to("I", move("10.12"))] }, "I HQ", "16.06", /took I HQ off its route/],
    ["leaving corps radius", {}, "U-1", "10.16", /did not keep U-1 in radius/],
  ])("allows %s, and records it", (_, plan, pieces, hex, note) => {
    expect(barred(marching(plan), pieces, hex)).toMatch(/^[A-Z_]+ 10\./);
    expect(notes(go(onHonour(plan), pieces, hex).endPhase())).toContainEqual(expect.stringMatching(note));
  });

  test("allows a charge with no order, and records it", () => {
    const game = onHonour({ confederate: [{ id: "T", at: "10.09" }] });
    anyhow(game, () => game.act("union", "closeCombat", { pieces: ["A"], hex: "10.09" }));
    expect(notes(game)).toEqual(["charged 10.09, off its own ground, with no order to"]);
  });

  test("makes no advance and no return to radius, and records both", () => {
    const game = again(again(onHonour({ orders: [to("I", attack("10.28"))], union: [{ id: "C", at: "20.08" }] })));
    expect([hexOf(game, "A"), hexOf(game, "C"), terms(game).lapses]).toEqual(["10.08", "20.08", 2]);
    expect(notes(game).slice(0, 2)).toEqual(["did not keep C (C) in radius, or bring it back, under order U1", IDLE]);
  });

  test("brings on no reinforcements, and records that", () => {
    const arrivals = [{ id: "late", time: "1862-07-01 12:00", entry: "15.01", basis: "estimated", pieces: ["C"] }];
    const game = onHonour({ union: [{ id: "C" }], opening: { union: { arrivals } } }).endPhase();
    expect([hexOf(game, "C"), notes(game)]).toEqual([undefined, ["kept C (C) waiting off the map"]]);
  });
});
