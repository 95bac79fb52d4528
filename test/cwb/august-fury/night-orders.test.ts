import { Game, when } from "./support";

const HATCH = ["1/1/3v", "2/1/3v", "3/1/3v", "4/1/3v"];
const hold = (command: string) => ({ command, steps: [{ task: "defend" as const, objective: "gainesville" }] });

/** Scenario 5 at 8:00pm, with Ricketts and the cavalry on the map and Jackson out of everyone's way. */
function evening({ attacked = true, options = [] as string[] } = {}) {
  const game = new Game(5, options).arrange("confederate", ({ pieces }) => ({
    pieces: pieces.filter(({ id }) => id === "Lwb-4" || id === "T/LD/Lw"),
  }));
  if (attacked) {
    game.put("confederate", "B25.11", ["T/LD/Lw"], { facing: "W" }).leap("28 17:00", "confederate", "offensiveFire");
    game.throwing(1).act("confederate", "fire", { firers: ["T/LD/Lw"], target: "B25.10" });
    game.put("confederate", "B5.18", ["T/LD/Lw"]);
  } else game.leap("28 17:00", "confederate", "offensiveFire");
  return game.skipTo("union", "command", { time: when("28 20:00") });
}

const until = (game: Game, time: string) => game.skipTo("union", "command", { time: when(time) });

describe("night-orders", () => {
  test("once attacked, Hatch stands until midnight and then everyone is marched off by D", () => {
    const game = until(evening(), "28 23:00");
    expect(game.orderOf("union", "1/3v")!.task).toBe("defend");
    until(game, "29 00:00");
    for (const command of ["1/3v", "2/3v", "Cav/2v", "Cav/3v"]) {
      expect(game.orderOf("union", command)).toMatchObject({ task: "exit", objective: "entry D" });
    }
    const { exited } = until(game, "29 07:00").army("union");
    expect(exited.map(({ id }) => id)).toEqual(expect.arrayContaining([...HATCH, "1/2/3v", "Cav/2v", "Cav/3v"]));
    expect(new Set(exited.map(({ hex }) => hex))).toEqual(new Set(["B52.08"]));
  });

  test("if he is not attacked, Ricketts may march at 4:00am and the cavalry holds Hay Market", () => {
    const game = until(evening({ attacked: false }), "29 00:00");
    expect(game.orderOf("union", "2/3v")).toMatchObject({ objective: "B31.27", startAt: when("29 04:00") });
    expect(game.orderOf("union", "Cav/2v")).toMatchObject({ task: "defend", objective: "hay-market" });
  });

  test("Hatch and Ricketts may roll for initiative at 9, 10 and 11pm only, and others at any time", () => {
    const game = evening();
    const may = (command: string) => game.ask("union", "previewInitiative", hold(command)).code === undefined;
    const chances = ["28 20:00", "28 21:00", "28 22:00", "28 23:00", "29 00:00"].map((time, index) => {
      if (index > 0) until(game, time);
      return ["1/3v", "2/3v", "1v"].map(may).join();
    });
    expect(chances).toEqual(["false,false,true", ...Array(3).fill("true,true,true"), "false,false,true"]);
  });

  test("the option free-initiative lets them roll from the first turn", () => {
    const game = new Game(5, ["free-initiative"]).unionCommand("28 17:00");
    expect(game.roll(3, 4).attempt("union", "rollInitiative", hold("1/3v"))).toBeUndefined();
    expect(new Game(5).unionCommand("28 17:00").refusal("union", "rollInitiative", hold("1/3v"))).toBe(
      "NO_INITIATIVE August Fury: night orders",
    );
  });

  test("Ricketts' success frees the cavalry too, and he may then roll at any time", () => {
    const game = until(evening(), "28 21:00").roll(6, 6).act("union", "rollInitiative", hold("2/3v"));
    until(game, "29 01:00");
    expect(["2/3v", "Cav/2v", "Cav/3v", "1/3v"].map((id) => game.orderOf("union", id)!.task)).toEqual([
      ...["defend", "defend", "defend"],
      "exit",
    ]);
    expect(game.roll(3, 4).attempt("union", "rollInitiative", hold("2/3v"))).toBeUndefined();
  });

  test("an emergency retreat does not end the orders", () => {
    const game = evening().throwing(1).act("union", "emergencyRetreat", { command: "1/3v" });
    expect(until(game, "29 00:00").orderOf("union", "1/3v")!.task).toBe("exit");
  });

  test("nor does a loose cannon", () => {
    const game = until(evening(), "28 23:00").roll(1, 1).act("union", "rollInitiative", hold("1/3v"));
    game.act("confederate", "orderLooseCannon", { task: "await" });
    expect(until(game, "29 00:00").orderOf("union", "1/3v")!.task).toBe("exit");
  });

  test("those who left come back as the schedule says, with their leader, and those who stayed do not come twice", () => {
    const game = until(evening(), "28 21:00").roll(6, 6).act("union", "rollInitiative", hold("2/3v"));
    until(game, "29 05:00").movement("29 15:00", "union");
    expect(game.waiting("union").sort()).toEqual([...HATCH, "3vb-1", "Hatch"].sort());
    expect(game.orderOf("union", "1/3v")).toMatchObject({ task: "move", objective: "Bald Hill" });
    game.endPhase().movement("29 17:30", "union");
    expect(game.waiting("union")).toEqual([]);
    expect(game.orderOf("union", "2/3v")!.source).toBe("initiative");
  });
});

describe("stragglers-rejoin", () => {
  test("troops that re-enter have their stragglers back, but not their casualties", () => {
    const game = until(evening(), "29 05:00").mark("union", ["4/1/3v", "Ind/1v"], { casualties: 2, stragglers: 3 });
    game.movement("29 15:00", "union");
    expect(game.losses("4/1/3v")).toEqual({ casualties: 2, stragglers: 0 });
    expect(game.losses("Ind/1v")).toEqual({ casualties: 2, stragglers: 3 });
  });
});
