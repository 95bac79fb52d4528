import { isRefusal } from "../../src/kernel";
import { at, FAR, field, REAR, shipped, type Game } from "./support";

const skirmish = () =>
  field({ U: { at: [10, 10], lead: 3 }, UL: { at: [10, 11], modifier: 0 }, UR: REAR, C: { at: [10, 13] }, CR: FAR });

describe("corrections", () => {
  test("set a regiment's figures and place, and leave the order in hand", () => {
    const game = skirmish().correct("regiment", { unit: "U", stands: 2, fatigue: 4, to: at(20, 20), facing: 90 });
    expect(game.unit("U")).toMatchObject({
      fatigue: 4,
      formation: "2-X",
      lead: 2,
      footprint: { stands: [at(20, 21), at(20, 20)] },
    });
    expect(game.view).toMatchObject({ turned: ["2S"], order: { side: "union", moved: false } });
    expect(game.last[0].rulings).toMatchObject([{ rule: "referee", house: true }]);
  });

  test("destroy and bring back regiments and leaders", () => {
    const game = skirmish()
      .correct("regiment", { unit: "C", stands: 0 })
      .correct("leader", { leader: "UL", killed: true });
    expect([game.unit("C").pose, game.unit("UL").position, game.ask("score").map(({ points }) => points)]).toEqual([
      undefined,
      undefined,
      [3, 2],
    ]);
    game
      .correct("regiment", { unit: "C", stands: 3, to: at(10, 20) })
      .correct("leader", { leader: "UL", to: at(5, 5) });
    expect([game.unit("C").status, game.unit("UL").status, game.ask("score").map(({ points }) => points)]).toEqual([
      "onTable",
      "onTable",
      [0, 0],
    ]);
  });

  test("that change nothing make no event", () => {
    expect(skirmish().tryCorrecting("regiment", { unit: "U", stands: 3, to: at(10, 10) }).events).toEqual([]);
    expect(skirmish().tryCorrecting("leader", { leader: "UL", killed: false }).events).toEqual([]);
  });

  test("that destroy the regiment under orders leave its side a way to go on", () => {
    const game = skirmish().deal(1).act("push", { unit: "U" }).correct("regiment", { unit: "U", stands: 0 });
    expect(game.offers().map(({ example }) => example.kind)).toEqual(["endPhase", "setStandingOrders"]);
  });

  test.each([
    ["regiment", { unit: "U", stands: 4 }, "BAD_CORRECTION"],
    ["regiment", { unit: "U", to: at(10, 13) }, "OVERLAPS"],
    ["regiment", { unit: "U", to: at(1, 10) }, "LEAVES_TABLE"],
    ["regiment", { unit: "U", stands: 0, to: at(5, 5) }, "BAD_CORRECTION"],
    ["regiment", { unit: "UL", fatigue: 1 }, "NOT_A_REGIMENT"],
    ["leader", { leader: "U", killed: true }, "BAD_CORRECTION"],
    ["leader", { leader: "UL", to: at(10, 13) }, "OVERLAPS"],
    ["leader", { leader: "UL", to: at(41, 13) }, "LEAVES_TABLE"],
  ])("refuse %s %j as %s", (kind, input, code) => {
    expect(skirmish().tryCorrecting(kind, input).code).toBe(code);
  });

  test("wait for set-up to end, and for a unit to enter", () => {
    const tiring = (game: Game, unit: string) => game.tryCorrecting("regiment", { unit, fatigue: 1 }).code;
    expect(tiring(shipped("matthews-hill", { options: ["free-set-up"] }), "A/4 SC")).toBe("WRONG_PHASE");
    expect(tiring(shipped("matthews-hill"), "1 RI")).toBe("NOT_ON_TABLE");
  });
});

test("an attack concerns both regiments, and an activation the whole command", () => {
  const concerned = (game: Game) =>
    game.rules.refereeing.concerns(game.state, game.last[0], "spectator").map(({ id }) => id);
  expect(concerned(skirmish().act("fire", { unit: "U", target: "C" }))).toEqual(["U", "C"]);
  expect(concerned(shipped("matthews-hill", { script: ["10H"] }).act("activate", { command: "Bee" }))).toEqual([
    "4 AL",
    "2 MS",
    "Bee",
  ]);
});

test("the empty table can be looked at and asked about", () => {
  const { rules } = shipped("matthews-hill");
  expect(rules.view(rules.initial, "union")).toMatchObject({ clock: "Set-up", units: [], cardsLeft: 52 });
  expect(rules.ask(rules.initial, "union", "score", {})).toMatchObject([{ points: 0, broken: false }, { points: 0 }]);
  expect(isRefusal(rules.ask(rules.initial, "union", "targets", { unit: "1 RI" }))).toBe(true);
  expect(rules.legalActions(rules.initial, "union")).toEqual([]);
});

describe("a battle's record", () => {
  const game = skirmish().tire({ C: 2 }).deal("KS", "JS", 2, 1).act("fire", { unit: "U", target: "C" });
  game.tire({ C: 6 }).turn("KD").correct("regiment", { unit: "C", stands: 0 });
  const { analysis, initial, evolve } = game.rules;
  const analyst = analysis!.analyst();
  game.log.reduce((state, event) => (analyst.note(event, state), evolve(state, event)), initial);
  const { units, losses, fires, leaderLosses } = analyst.findings(game.state);

  test("has each loss where it fell, measured from the north edge", () => {
    const loss = { turn: 1, side: "confederate", unit: "C", drawnUp: "line", stragglers: 0, guns: 0, x: 10.5, y: 26.5 };
    expect(losses).toEqual([
      { ...loss, casualties: 1 },
      { ...loss, casualties: 2 },
    ]);
    expect(leaderLosses).toEqual([{ turn: 1, side: "union", leader: "UL", fate: "killed", x: 10.5, y: 28.5 }]);
    expect(units.map((each) => [each.unit, each.startingStrength, each.finalStrength, each.fate])).toEqual([
      ["U", 3, 3, "standing"],
      ["UR", 20, 20, "standing"],
      ["C", 3, 0, "destroyed"],
      ["CR", 20, 20, "standing"],
    ]);
  });

  test("counts a volley in Fatigue Points, with no luck in it", () => {
    expect(analysis!.scales).toMatchObject({ strength: "stands", fireLosses: "Fatigue Points" });
    expect(fires).toMatchObject([{ range: 2.5, rangeBand: "medium range", losses: 3, expectedLosses: 3, variance: 0 }]);
  });

  test("says what each die was for", () => {
    const throws = game.log.filter(({ rolls }) => rolls.length > 0).map((event) => analysis!.throwOf(event, initial));
    expect(throws.slice(2, 5)).toEqual([
      { purpose: "card" },
      { side: "union", purpose: "command quality", wanted: "high" },
      { side: "union", purpose: "leader loss", wanted: "high" },
    ]);
  });

  test("is reported by side", () => {
    expect(game.rules.report(game.state)).toEqual([
      "Union: 0 of 23 stands lost; leaders killed: UL.",
      "Confederate: 3 of 23 stands lost; destroyed or fled: C.",
    ]);
  });
});

test.each([
  ["one army breaks", 0, "outright victory"],
  ["both do", 6, "victory on points"],
])("when %s, the level is told from the winner's side", (_what, U, level) => {
  const game = field({ U: { at: [10, 3], stands: 2 }, C: { at: [10, 37] } })
    .tire({ U, C: 6 })
    .turn("QS");
  expect(game.rules.analysis!.analyst().findings(game.state).level).toBe(level);
});
