import type { Side, Viewer } from "../../../src/kernel";
import { Game } from "./support";

const totals = (game: Game, viewer: Viewer = "referee") => {
  const { union, confederate } = game.ask(viewer, "score");
  return [union, confederate];
};

const empty = (options: string[] = []) => new Game(5, options).clear().leap("29 06:00", "union", "movement");

function withLosses(game: Game, union: number, confederate: number) {
  game.state = { ...game.state, casualties: { union, confederate } };
  return game;
}

/** Its brigades have all been on the field. */
function corps(side: Side, id: string, game = empty()) {
  const roster = game.battle.rosters[side];
  const brigades = roster.expand(id).filter((piece) => roster.brigades.has(piece));
  return { game: game.arrange(side, () => ({ appeared: brigades })), brigades };
}

describe("points for losses", () => {
  test.each([
    [[60, 200], 0, 15],
    [[30, 59], 0, 10],
    [[11, 29], 0, 5],
    [[-10, 10], 0, 0],
    [[-11, -21], 5, 0],
    [[-22, -35], 10, 0],
    [[-36, -49], 15, 0],
    [[-50, -200], 20, 0],
  ])("a differential of %j gives the Union %i and the Confederates %i", (ends, union, confederate) => {
    for (const end of ends) expect(totals(withLosses(empty(), 200 + end, 200))).toEqual([union, confederate]);
  });
});

describe("points for wrecked corps", () => {
  test.each([
    ["union", "1v", 3],
    ["union", "3v", 8],
    ["union", "3p", 5],
    ["union", "5p", 5],
    ["union", "9p", 4],
    ["union", "2v", 3],
    ["union", "2p", 5],
    ["union", "6p", 4],
    ["confederate", "Rw", 12],
    ["confederate", "Lw", 10],
    ["confederate", "H", 7],
  ] as const)("the %s %s is worth %i once half its brigades are wrecked", (side, id, points) => {
    const scored = (fewer: number) => {
      const { game, brigades } = corps(side, id);
      const wrecked = brigades.slice(0, Math.ceil(brigades.length / 2) - fewer);
      return totals(game.mark(side, wrecked, { casualties: 15 }))[side === "union" ? 1 : 0];
    };
    expect([scored(0), scored(1)]).toEqual([points, 0]);
  });

  test("stragglers do not count, and Buford alone is not 2v Corps", () => {
    const { game, brigades } = corps("union", "3p");
    expect(totals(game.mark("union", brigades, { stragglers: 15 }))).toEqual([0, 0]);
    const buford = empty().put("union", "B30.30", ["Cav/2v"]).mark("union", ["Cav/2v"], { casualties: 8 });
    expect(totals(buford)).toEqual([0, 0]);
  });

  test("the running score shows a wrecked corps to its owner alone", () => {
    const { game, brigades } = corps("union", "3p");
    game.mark("union", brigades, { casualties: 15 });
    expect((["union", "confederate", "spectator"] as const).map((viewer) => totals(game, viewer)[1])).toEqual([
      5, 0, 0,
    ]);
  });
});

describe("points for terrain", () => {
  const through = (game: Game, ...path: string[]) => game.act("union", "move", { pieces: ["1/1/1v"], path });
  const nearGainesville = (options: string[] = []) =>
    empty(options).put("union", "A35.18", ["1/1/1v"], { formation: "column" });

  test("Gainesville gives 5 to the side that was last in all its hexes", () => {
    const game = through(nearGainesville(), "A35.17", "A35.16");
    expect(totals(game)).toEqual([0, 0]);
    through(game, "A36.16", "A37.17");
    expect([totals(game), totals(game, "confederate")]).toEqual([
      [5, 0],
      [5, 0],
    ]);
    expect(totals(game.put("confederate", "A35.17", ["2/J/Lw"]))).toEqual([0, 0]);
  });

  test("a hex goes to troops who pass through it in the very phase that the enemy left it", () => {
    const game = nearGainesville().put("confederate", "A35.16", ["2/J/Lw"]).movement("29 06:00", "union");
    game.put("confederate", "B5.18", ["2/J/Lw"]);
    expect(totals(through(game, "A35.17", "A35.16", "A36.16", "A37.17"))).toEqual([5, 0]);
  });

  test("double-blind: a side is not shown ground that was taken out of its sight", () => {
    const game = through(nearGainesville(["double-blind"]), "A35.17", "A35.16", "A36.16");
    expect((["union", "confederate", "spectator"] as const).map((viewer) => totals(game, viewer)[0])).toEqual([
      5, 0, 0,
    ]);
  });

  test("the railroad gives 5 for every hex from Pageland Lane to Bull Run", () => {
    const game = empty();
    const hexes = game.battle.map.place("unfinished-railroad")!.hexes.map(({ name }) => name);
    const holding = (first: string) => {
      const occupied = Object.fromEntries(hexes.slice(hexes.indexOf(first)).map((hex) => [hex, 1]));
      return totals(game.arrange("confederate", () => ({ occupied })));
    };
    expect([holding("B23.02"), holding("B22.02")]).toEqual([
      [0, 5],
      [0, 0],
    ]);
  });
});

describe("gap-roads", () => {
  const holding = () => empty().put("union", "A21.01", ["Cav/2v"]).put("union", "A41.01", ["Cav/3v"]);

  test("the Union gets 15 for both entries, if there are Confederates east of them", () => {
    expect(totals(holding().put("confederate", "B10.10", ["2/J/Lw"]))).toEqual([15, 0]);
    expect(totals(holding())).toEqual([0, 0]);
    const one = empty().put("union", "A21.01", ["Cav/2v"]).put("confederate", "B10.10", ["2/J/Lw"]);
    expect(totals(one)).toEqual([0, 0]);
  });

  test("reinforcements that enter by one take it back", () => {
    const game = holding().put("confederate", "B10.10", ["2/J/Lw"]).endPhase().put("union", "B30.30", ["Cav/2v"]);
    game.movement("29 08:30", "confederate");
    expect(totals(game)).toEqual([15, 0]);
    game.act("confederate", "enter", { pieces: ["L/H/Rw"], to: "A22.02" });
    expect([totals(game), totals(game, "union")]).toEqual([
      [0, 0],
      [0, 0],
    ]);
  });
});

describe("stone-bridge", () => {
  test.each(["B16.32", "B16.33"])("%s gives the Confederates 15 with Union troops west of Bull Run, else 5", (hex) => {
    const score = (union: string) =>
      totals(empty().put("confederate", hex, ["2/J/Lw"]).put("union", union, ["Ind/1v"]));
    expect([score("B23.25"), score("B15.34")]).toEqual([
      [0, 15],
      [0, 5],
    ]);
  });

  test("it gives the Union nothing", () => {
    expect(totals(empty().put("union", "B16.32", ["Ind/1v"]).put("confederate", "B10.10", ["2/J/Lw"]))).toEqual([0, 0]);
  });

  test("double-blind: the running score does not betray Union troops that are out of sight", () => {
    const game = empty(["double-blind"]).put("confederate", "B16.32", ["2/J/Lw"]).put("union", "A10.10", ["Ind/1v"]);
    expect([totals(game, "confederate")[1], totals(game)[1]]).toEqual([5, 15]);
  });
});

describe("the verdict", () => {
  // Confederate points less Union points, made up from the variants and the difference in losses.
  test.each([
    [26, ["banks-to-gainesville", "franklin", "sumner"], 11, "confederate", "massive victory"],
    [25, ["banks-to-gainesville", "franklin"], 30, "confederate", "major victory"],
    [16, ["banks-to-gainesville", "sumner"], 0, "confederate", "major victory"],
    [15, [], 60, "confederate", "minor victory"],
    [6, ["sumner"], 0, "confederate", "minor victory"],
    [5, ["franklin"], 0, undefined, "draw"],
    [-5, [], -11, undefined, "draw"],
    [-6, ["hills-forced-march", "kanawha-brigade"], 0, "union", "minor victory"],
    [-12, ["hills-forced-march"], -11, "union", "minor victory"],
    [-13, ["banks-on-the-29th"], -50, "union", "major victory"],
    [-21, ["hills-forced-march", "kanawha-brigade"], -36, "union", "major victory"],
    [-22, ["hills-forced-march"], -36, "union", "massive victory"],
  ])("at %i", (margin, variants, differential, leader, level) => {
    const score = withLosses(empty(variants), 100 + differential, 100).ask("referee", "score");
    expect([score.confederate - score.union, score.winner, score.level]).toEqual([margin, leader, level]);
  });

  test("the last turn ends in a verdict with a breakdown, secret variants included", () => {
    const game = new Game(5, ["secret-variants"]).act("union", "chooseVariants", { variants: ["sumner"] });
    withLosses(game, 30, 0).leap("30 20:30", "union", "offensiveFire").endPhase();
    expect(game.rules.outcome(game.state)).toEqual({
      winner: "confederate",
      summary: "Confederate major victory: 16 to 0 in points.",
    });
    expect(game.view("spectator").breakdown).toEqual([
      "Confederate 10: the enemy has lost 30 points more.",
      `Confederate 6: the enemy took the variant "Sumner's corps".`,
    ]);
  });

  test("Brawner Farm goes to whoever wrecks more brigades by casualties", () => {
    const winner = (losses: object) => {
      const game = new Game(1).mark("confederate", ["2/J/Lw"], losses).leap("28 20:00", "union", "offensiveFire");
      return game.rules.outcome(game.endPhase().state)!.winner;
    };
    expect([winner({ casualties: 5 }), winner({ casualties: 4, stragglers: 3 })]).toEqual(["union", null]);
  });
});
