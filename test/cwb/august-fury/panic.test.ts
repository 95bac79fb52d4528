import { enemyOf, type Side } from "../../../src/kernel";
import { Game, when } from "./support";

const withStatus = (game: Game, side: Side, status: number) =>
  game.arrange(side, ({ armyStatus }) => ({ armyStatus: { ...armyStatus!, status } }));

const statuses = (game: Game) => (["union", "confederate"] as const).map((side) => game.army(side).armyStatus!.status);

/** The last phase of a game turn in scenario 5, with both commanders on the field. */
const endOfTurn = (time = "29 14:30", options: string[] = []) =>
  new Game(5, options)
    .put("union", "B19.24", ["Pope", "A of V HQ"])
    .put("confederate", "B22.02", ["Lee", "ANVa HQ"])
    .leap(time, "union", "offensiveFire");

function demandOn(game: Game, side: Side, ...dice: number[]) {
  game.arrange(enemyOf(side), ({ armyStatus }) => ({ armyStatus: { ...armyStatus!, demanding: true } }));
  return game.roll(...dice).endPhase();
}

function wreck(game: Game, side: Side, divisions: string[]) {
  const { brigades } = game.battle.rosters[side].file;
  const ids = brigades.filter(({ command }) => divisions.includes(command)).map(({ id }) => id);
  return game.mark(side, ids, { stragglers: 15 });
}

describe("army status", () => {
  const afterLosses = (union: number, confederate: number, time = "29 14:00") => {
    const game = endOfTurn(time);
    game.state = { ...game.state, casualties: { union, confederate } };
    return game;
  };

  test("both armies start at 3", () => {
    expect(statuses(new Game(2))).toEqual([3, 3]);
  });

  test.each([
    [2, 2, 1, [2, 2]],
    [2, 2, 2, [3, 3]],
    [2, 2, 6, [4, 4]],
    [4, 2, 2, [3, 3]],
    [5, 2, 2, [2, 3]],
    [5, 2, 5, [3, 4]],
  ])("after an hour's losses of %i to %i, rolls of %i give %j", (union, confederate, die, expected) => {
    expect(statuses(afterLosses(union, confederate).roll(die, die).endPhase())).toEqual(expected);
  });

  test("a newly wrecked division takes one from the roll, once", () => {
    const game = wreck(afterLosses(2, 2), "union", ["1/1v"]).roll(2, 2).endPhase();
    expect(statuses(game)).toEqual([2, 3]);
    game.state = { ...game.state, casualties: { union: 3, confederate: 3 } };
    expect(statuses(game.leap("29 15:00", "union", "offensiveFire").roll(2, 2).endPhase())).toEqual([2, 3]);
  });

  test("no die is thrown on the half hour, or after an hour without casualties", () => {
    expect(statuses(afterLosses(9, 0, "29 14:30").endPhase())).toEqual([3, 3]);
    expect(statuses(withStatus(afterLosses(0, 0), "union", 1).endPhase())).toEqual([1, 3]);
  });

  test("a quiet night turn moves it one step toward 3", () => {
    const game = withStatus(withStatus(endOfTurn("29 21:00"), "union", 1), "confederate", 4);
    expect(statuses(game.endPhase())).toEqual([2, 3]);
  });

  test("the option no-panic does away with status and demands", () => {
    const game = endOfTurn("29 14:00", ["no-panic"]);
    expect(game.army("union").armyStatus).toBeUndefined();
    expect(game.refusal("union", "demandPanic")).toBe("NO_PANIC_DEMAND panic");
  });
});

describe("panic demands", () => {
  test("none can be made before the enemy's commander is on the map", () => {
    expect(new Game(5).unionCommand("28 17:00").refusal("union", "demandPanic")).toBe("NO_PANIC_DEMAND panic");
  });

  test("each is spent as the turn ends, and above status 2 nothing is rolled", () => {
    const game = new Game(3).leap("30 05:30", "union", "offensiveFire").act("union", "demandPanic").endPhase();
    expect(game.events("panicDemanded")).toEqual([{ side: "union" }]);
    expect(game.events("panicRolled")).toEqual([]);
    expect(game.skipTo("union", "command").refusal("union", "demandPanic")).toBe("NO_PANIC_DEMAND panic");
  });

  test.each([[[]], [["double-blind"]]])("with %j the enemy learns neither the status nor the outcome", (options) => {
    const steady = demandOn(endOfTurn("29 14:30", options), "union");
    const panicked = demandOn(withStatus(endOfTurn("29 14:30", options), "union", 1), "union", 6, 6);
    expect(panicked.view("union").armies[0].panicked).toBe(true);
    for (const viewer of ["confederate", "spectator"] as const) {
      expect(panicked.knownTo(viewer)).toEqual(steady.knownTo(viewer));
    }
  });
});

describe("the panic tables", () => {
  const divisionsOf = (game: Game, side: Side) =>
    game.army(side).commands.flatMap(({ id, level }) => (level === "division" ? [id] : []));
  const needs = (game: Game, side: Side, status: number) =>
    Number(demandOn(withStatus(game, side, status), side, 1, 1).rulings("panic")[0].result);
  const wrecking = (side: Side, count: number) => {
    const game = endOfTurn();
    return wreck(game, side, divisionsOf(game, side).slice(0, count));
  };

  test.each([
    ["union", [0, 3], 12, 10],
    ["union", [4, 6], 11, 9],
    ["union", [7, 8], 10, 8],
    ["union", [9, 10], 9, 7],
    ["union", [11, 12], 8, 6],
    ["union", [13, 15], 7, 5],
    ["union", [16, 18], 6, 4],
    ["confederate", [0, 2], 13, 12],
    ["confederate", [3, 4], 12, 11],
    ["confederate", [5, 6], 11, 9],
    ["confederate", [7, 8], 10, 8],
    ["confederate", [9, 11], 9, 7],
  ] as const)("the %s with %j wrecked divisions panics on %i at status 2 and %i at 1", (side, counts, two, one) => {
    for (const count of counts) {
      expect([needs(wrecking(side, count), side, 2), needs(wrecking(side, count), side, 1)]).toEqual([two, one]);
    }
  });

  test("each optional corps in play with no wrecked division shifts one column left, two at most", () => {
    const HISTORICAL = ["1/1v", "2/1v", "3/1v", "1/3v", "2/3v", "PaR/3v", "1/3p", "2/3p", "1/5p"];
    const union = (hqs: string[], more: string[] = []) =>
      needs(wreck(endOfTurn(), "union", [...HISTORICAL, ...more]).put("union", "B30.30", hqs), "union", 2);
    expect([union([]), union(["2v HQ"]), union(["2v HQ", "2p HQ", "6p HQ"])]).toEqual([9, 10, 11]);
    expect(union(["2v HQ"], ["1/2v"])).toBe(9);
    expect(needs(wrecking("confederate", 5).put("confederate", "B10.10", ["H HQ"]), "confederate", 2)).toBe(12);
  });

  test.each([
    ["union", ["Reno"], 0],
    ["union", ["Reno", "McDowell"], 1],
    ["union", ["Reno", "McDowell", "Heintzelman", "Pope"], 3],
    ["confederate", ["Jackson"], 1],
    ["confederate", ["Jackson", "Longstreet", "Lee"], 4],
  ] as const)("the %s with %j lost adds %i to the dice", (side, fallen, added) => {
    const printed = side === "union" ? 10 : 12;
    const panics = (total: number) => {
      const game = withStatus(endOfTurn(), side, 1).arrange(side, () => ({ fallen }));
      return !demandOn(game, side, Math.floor(total / 2), Math.ceil(total / 2)).events("panicRolled")[0].passed;
    };
    expect([panics(printed - added - 1), panics(printed - added)]).toEqual([false, true]);
  });
});

describe("the retreat after a panic", () => {
  const panicked = (game: Game, side: Side) => demandOn(withStatus(game, side, 1), side, 6, 6);
  const flights = (game: Game, side: Side) => game.army(side).orders.filter(({ source }) => source === "panic");
  const leaving = (command: string, objective: string) => ({
    command,
    steps: [{ task: "exit" as const, objective }],
    method: "aideOral" as const,
  });

  test("Pope's orders to leave by F are free, accepted on receipt, and marched for the player", () => {
    const game = panicked(new Game(3).leap("30 07:30", "union", "offensiveFire"), "union").skipTo("union", "command");
    expect(game.army("union").staff.commandPoints).toBe(12);
    expect(flights(game, "union").map(({ command }) => command)).toEqual(
      expect.arrayContaining(["1v", "3v", "3p", "9p"]),
    );
    expect(new Set(flights(game, "union").map(({ steps }) => steps[0].objective))).toEqual(new Set(["entry F"]));
    game.throwing(1);
    while (game.state.phase !== "over") game.endPhase();
    expect(game.army("union").pieces.filter(({ brigade }) => brigade)).toEqual([]);
    expect(game.view("spectator").time < when("30 20:00")).toBe(true);
  });

  test("no other order can be given, except to use the second exit", () => {
    const game = panicked(endOfTurn(), "union").skipTo("union", "command");
    const hold = { ...leaving("1v", "entry F"), steps: [{ task: "defend" as const }] };
    expect(game.refusal("union", "issueOrder", hold)).toBe("PANICKED panic");
    expect(game.refusal("union", "issueOrder", leaving("1v", "entry D"))).toBe("PANICKED panic");
    expect(game.attempt("union", "issueOrder", leaving("1v", "entry E"))).toBeUndefined();
  });

  test("an empty list of goals is no goal", () => {
    const game = panicked(endOfTurn(), "union").skipTo("union", "command");
    expect(game.attempt("union", "issueOrder", { ...leaving("1v", "entry E"), goals: [] })).toBeUndefined();
  });

  test("a corps that takes the second exit is sent a panic order to go by it", () => {
    const game = panicked(endOfTurn(), "union").skipTo("union", "command", { time: when("29 16:00") });
    game.put("union", "B23.25", ["1/2/1v", "Sigel", "1v HQ"]);
    game.roll(6, 6).act("union", "rollInitiative", { command: "1v", steps: leaving("1v", "entry E").steps });
    game.skipTo("union", "command");
    const sent = flights(game, "union").filter(({ command }) => command === "1v");
    expect(sent.map(({ steps }) => steps[0].objective)).toEqual(["entry F", "entry E"]);
  });

  test("Lee's go to A or B, and only Jackson may leave by the north, for 5 points", () => {
    const game = panicked(endOfTurn(), "confederate");
    expect(flights(game, "confederate").filter(({ steps }) => !/^entry [AB]$/.test(steps[0].objective!))).toEqual([]);
    expect(game.refusal("confederate", "issueOrder", leaving("Cav", "A1.12"))).toBe("PANICKED panic");
    game.roll(6, 6).act("confederate", "rollInitiative", { command: "Lw", steps: leaving("Lw", "A1.12").steps });
    game.put("confederate", "A1.12", ["2/J/Lw", "Jackson", "Lw HQ"]).throwing(4).endPhase();
    game.act("confederate", "exit", { pieces: ["2/J/Lw"] });
    expect(game.ask("referee", "score").union).toBe(5);
  });

  test("on one map, Lee's go by the turnpike", () => {
    const game = panicked(new Game(4).throwing(6).leap("30 12:30", "union", "offensiveFire"), "confederate");
    expect(new Set(flights(game, "confederate").map(({ steps }) => steps[0].objective))).toEqual(new Set(["B29.01"]));
  });
});
