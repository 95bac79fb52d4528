import { Game, when } from "./support";

const BLIND = "August Fury: Pope's blindness";
const RIGHT_WING = ["L/H/Rw", "Tex/H/Rw", "E/Rw"];

/** Three of Longstreet's brigades, each facing a Union brigade, in the Confederates' offensive fire. */
function faceToFace(time = "29 13:00") {
  const game = new Game(6).clear().put("union", "B19.24", ["Pope", "A of V HQ"]).put("union", "B26.13", ["Cav/1v"]);
  RIGHT_WING.forEach((id, index) => {
    game.put("confederate", `B${26 + 2 * index}.20`, [id]);
    game.put("union", `B${26 + 2 * index}.21`, [["1/1/1v", "2/1/1v", "Ind/1v"][index]], { facing: "W" });
  });
  return game.leap(time, "confederate", "offensiveFire").throwing(1);
}

function fire(game: Game, indexes: number[]) {
  for (const index of indexes) {
    game.act("confederate", "fire", { firers: [RIGHT_WING[index]], target: `B${26 + 2 * index}.21` });
  }
  return game;
}

describe("popes-blindness", () => {
  /** With no leader on the map, Hatch's brigades have no radius to keep. */
  function placed(...hexes: string[]) {
    const game = new Game(6).clear();
    hexes.forEach((hex, index) => game.put("union", hex, [`${index + 1}/1/3v`]));
    return game.leap("29 06:00", "union", "movement");
  }
  const move = (to: string, piece = "1/1/3v") => ({ pieces: [piece], to });

  test("a third infantry brigade may go south of row 33, but not a fourth", () => {
    expect(placed("B33.28", "B36.30", "B36.31").attempt("union", "move", move("B34.28"))).toBeUndefined();
    const full = placed("B33.28", "B36.30", "B36.31", "B36.32");
    expect(full.refusal("union", "move", move("B34.28"))).toBe(`OUT_OF_BOUNDS ${BLIND}`);
  });

  test("brigades over the limit may move only north, and are marched north if they do not", () => {
    const game = placed("B40.28", "B44.30", "B45.30", "B46.30");
    expect(game.refusal("union", "move", move("B41.29"))).toBe(`OUT_OF_BOUNDS ${BLIND}`);
    game.act("union", "move", move("B39.29")).endPhase();
    expect(game.battle.map.hex(game.piece("1/1/3v")!.hex).row).toBeLessThan(39);
    expect(game.piece("4/1/3v")!.hex).toBe("B46.30");
  });

  test("units may go west of Lewis Lane only on or north of the turnpike", () => {
    expect(placed("B26.13").refusal("union", "move", move("B26.12"))).toBe(`OUT_OF_BOUNDS ${BLIND}`);
    expect(placed("B24.13").attempt("union", "move", move("B24.12"))).toBeUndefined();
    expect(placed("B23.13").attempt("union", "move", move("B23.12"))).toBeUndefined();
  });

  test("nor may they cut that corner on the way", () => {
    const corner = { pieces: ["1/1/3v"], path: ["B26.12", "B26.13", "B26.14"] };
    expect(placed("B26.13").refusal("union", "move", corner)).toBe(`OUT_OF_BOUNDS ${BLIND}`);
  });

  test("5p Corps is exempt from both limits", () => {
    const game = placed("B36.30", "B36.31", "B36.32").put("union", "B33.13", ["1/1/5p"]);
    expect(game.attempt("union", "move", move("B34.11", "1/1/5p"))).toBeUndefined();
  });

  const attacking = (objective: string) => ({
    command: "1v",
    steps: [{ task: "attack" as const, objective }],
    method: "aideOral" as const,
  });
  const popeSays = (game: Game, objective: string) =>
    game.put("union", "B20.23", ["1v HQ"]).skipTo("union", "command").ask("union", "previewOrder", attacking(objective))
      .code;

  test("Pope orders attacks on Jackson's command alone", () => {
    expect(popeSays(faceToFace(), "unfinished-railroad")).toBeUndefined();
    expect(popeSays(faceToFace().put("confederate", "B30.30", ["2/J/Lw"]), "B30.30")).toBeUndefined();
    expect(popeSays(faceToFace(), "B28.20")).toBe("BAD_ORDER");
  });

  test("three Right Wing brigades in one Confederate Fire Phase lift the limits, and two do not", () => {
    expect(popeSays(fire(faceToFace(), [0, 1]), "B28.20")).toBe("BAD_ORDER");
    const undeceived = fire(faceToFace(), [0, 1, 2]);
    expect(popeSays(undeceived, "B28.20")).toBeUndefined();
    undeceived.put("union", "B26.13", ["1/1/3v"]).endPhase();
    expect(undeceived.attempt("union", "move", move("B26.12"))).toBeUndefined();
  });

  test("the log counts them by name", () => {
    const tally = fire(faceToFace(), [0]).log.find(({ summary }) => summary.startsWith("Right Wing brigades engaged"));
    expect(tally!.summary).toMatch(/this turn: [A-Z][a-z]+ \(\S+\/Rw\)\.$/);
  });

  test("a brigade that is fired on counts, but brigades of different turns do not add up", () => {
    const game = faceToFace().leap("29 13:00", "confederate", "defensiveFire");
    game.act("union", "fire", { firers: ["Ind/1v"], target: "B30.20" }).endPhase();
    expect(popeSays(fire(game, [0, 1]), "B28.20")).toBeUndefined();
    const slow = fire(faceToFace(), [0, 1]).leap("29 13:30", "confederate", "offensiveFire");
    expect(popeSays(fire(slow, [2]), "B28.20")).toBe("BAD_ORDER");
  });
});

describe("longstreets-arrival", () => {
  test.each([
    [2, "09:00"],
    [3, "10:00"],
    [4, "11:00"],
    [5, "11:30"],
    [6, "12:00"],
    [7, "12:30"],
    [8, "13:00"],
    [9, "14:00"],
    [10, "15:00"],
    [11, "16:00"],
    [12, "17:00"],
  ])("on a roll of %i he can come at %s", (roll, time) => {
    const { expected } = new Game(6, [], [Math.floor(roll / 2), Math.ceil(roll / 2)]).view("confederate").armies[0];
    expect(expected.find(({ id }: any) => id === "longstreet").time).toBe(when(`29 ${time}`));
  });

  /** He rolled 12:30, and has waited this many turns. */
  function waited(turns: number) {
    const game = new Game(6).movement("29 12:30", "confederate");
    game.state = { ...game.state, turn: game.state.turn + turns };
    return game;
  }
  const may = (game: Game, hex: string, formation: "line" | "column", piece = "L/H/Rw") =>
    game.attempt("confederate", "enter", { pieces: [piece], hex, formation }) === undefined;

  test("on the turn rolled he comes only in column by the turnpike", () => {
    expect([may(waited(0), "B29.01", "column"), may(waited(0), "B29.01", "line")]).toEqual([true, false]);
    expect(may(waited(0), "B31.01", "column")).toBe(false);
  });

  test.each([
    [1, "B24.00", "B23.01"],
    [2, "B39.01", "B40.00"],
    [3, "B14.00", "B13.01"],
    [4, "B52.00", "B52.08"],
  ])("after %i turns he may come in line as far off as %s, but not at %s", (turns, near, far) => {
    expect([may(waited(turns), near, "line"), may(waited(turns), far, "line")]).toEqual([true, false]);
  });

  test("he may bring on some or none, and Stuart comes with him and not with Fitz Lee", () => {
    const game = waited(0)
      .act("confederate", "enter", { pieces: ["L/H/Rw"] })
      .endPhase();
    expect(game.waiting("confederate")).toEqual(expect.arrayContaining(["Tex/H/Rw", "Lee", "Stuart", "R/Cav"]));
    expect(new Game(6).movement("29 11:00", "confederate").waiting("confederate")).toEqual(["L/Cav"]);
  });

  test("Anderson may come by the turnpike from 4:00am on the 30th, or be held back", () => {
    const game = new Game(6).movement("30 04:00", "confederate").skipTo("confederate", "movement");
    expect([may(game, "B31.01", "column", "A/A/Rw"), may(game, "B29.01", "column", "A/A/Rw")]).toEqual([false, true]);
  });

  test("Hill's corps has the same choices, counted from its own time", () => {
    const game = new Game(6, ["hills-corps"]).movement("30 11:30", "confederate").skipTo("confederate", "movement");
    expect([may(game, "B23.01", "line", "Rd/H/H"), may(game, "B24.00", "line", "Rd/H/H")]).toEqual([false, true]);
  });

  test.each([[[]], [["double-blind"]]])("with %j nobody else can tell the roll while he holds back", (options) => {
    const [early, late] = [1, 6].map((die) =>
      new Game(6, options, [die, die])
        .leap("29 09:00", "confederate", "command")
        .skipTo("union", "command", { time: when("29 10:00") }),
    );
    expect(early.waiting("confederate")).toContain("Longstreet");
    for (const viewer of ["union", "spectator"] as const) expect(early.knownTo(viewer)).toEqual(late.knownTo(viewer));
  });
});

describe("longstreets-blow", () => {
  /** Lee makes a demand this many turns after the brigades fire. */
  function popesStatus(brigades: number[], later: number) {
    const game = fire(faceToFace(), brigades);
    for (let turn = 0; turn < later; turn++) game.skipTo("confederate", "command");
    game.act("confederate", "demandPanic").skipTo("confederate", "command");
    expect(game.army("confederate").armyStatus!.demandsLeft).toBe(2);
    return game.army("union").armyStatus!.status;
  }

  test("a demand on the turn after three of his brigades attack lowers Pope's status by one", () => {
    expect(popesStatus([0, 1, 2], 1)).toBe(2);
  });

  test("a demand sooner or later does not, nor one after two brigades attack", () => {
    expect([popesStatus([0, 1, 2], 0), popesStatus([0, 1, 2], 2), popesStatus([0, 1], 1)]).toEqual([3, 3, 3]);
  });
});
