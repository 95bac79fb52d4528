import { checkLeaders } from "../../../src/rulesets/cwb/command/leaders";
import { evolve } from "../../../src/rulesets/cwb/events/evolve";
import { CwbRecorder } from "../../../src/rulesets/cwb/recorder";
import type { ShippedGame } from "../support/shipped-game";
import { antietam, attack, emptyField } from "./support";

/** Each of these leaders has a check to make in turn, and every die is a 1. */
function shootAt(game: ShippedGame, side: "union" | "confederate", ...leaders: string[]) {
  const { battle } = game;
  const recorder = new CwbRecorder(battle, game.state, evolve, () => 1);
  for (const leader of leaders)
    checkLeaders(
      recorder,
      side,
      recorder.state.armies[side].pieces.filter(({ id }) => id === leader),
    );
  game.state = recorder.state;
  return (command: string) => game.army(side).commands.find(({ id }) => id === command)!.leader;
}

test("McClellan cannot be hit", () => {
  expect(shootAt(antietam("whole-battle"), "union", "McClellan")("A Pot")).toBe("McClellan");
});

test("Cox takes the 9th Corps when Burnside falls, and the divisions keep their leaders", () => {
  const game = antietam("whole-battle");
  expect(["9", "1-9"].map(shootAt(game, "union", "Burnside"))).toEqual(["Cox", "Wilcox"]);
  expect(game.piece("Cox")!.hex).toBe("34.28");
});

test("Lee is followed by Longstreet, Jackson and D. H. Hill", () => {
  const game = antietam("whole-battle");
  const heirs = ["Lee", "Longstreet", "Jackson"].map((leader) => shootAt(game, "confederate", leader)("A NVa"));
  expect(heirs).toEqual(["Longstreet", "Jackson", "DH Hill"]);
});

test("nothing passes between Union corps, or from the cavalry to one", () => {
  const game = antietam("whole-battle").leap("17 05:30", "union", "command");
  expect(game.refusal("union", "attach", { command: "1b-1", to: "12" })).toBe("NO_ATTACHMENT Antietam 2.6");
  expect(game.refusal("union", "attach", { command: "Cav", to: "2" })).toBe("NO_ATTACHMENT Antietam 2.6");
  expect(game.attempt("union", "attach", { command: "1b-1", to: "1-1" })).toBeUndefined();
});

describe("lees-divisions", () => {
  const together = () =>
    emptyField().put("confederate", "18.16", ["H-H-1", "Hood", "Jackson"]).leap("17 06:00", "confederate", "command");
  const steps = attack("cornfield");

  test("a corps has no HQ and takes no order", () => {
    expect(
      antietam("whole-battle")
        .army("confederate")
        .pieces.filter(({ kind }) => kind === "hq"),
    ).toHaveLength(1);
    expect(together().refusal("confederate", "rollInitiative", { command: "2", steps })).toBe("BAD_ORDER Antietam 3.2");
  });

  test("Jackson may give one of Longstreet's divisions the goal that its own leader has just failed to get", () => {
    const game = together().roll(1, 2).act("confederate", "rollInitiative", { command: "H-1", steps });
    expect(game.refusal("confederate", "rollInitiative", { command: "H-1", steps })).toBe("NO_INITIATIVE 10.2c");
    game.roll(6, 6).act("confederate", "rollInitiative", { command: "2", for: "H-1", steps });
    expect(game.orderOf("confederate", "H-1")).toMatchObject({ goal: true, sender: "Jackson" });
  });

  test("a division on a goal recovers stragglers", () => {
    const game = together().roll(6, 6).act("confederate", "rollInitiative", { command: "H-1", steps }).endPhase();
    game.mark("confederate", ["H-H-1"], { stragglers: 1 }).act("confederate", "markRecovery", { brigade: "H-H-1" });
    expect(game.piece("H-H-1")!.recovering).toBe(true);
  });

  test("either wagon serves any brigade, though its own corps has one in need", () => {
    const game = emptyField().put("confederate", "18.16", ["H-H-1"], { lowAmmo: true });
    game.put("confederate", "18.15", ["2 Supply"]).put("confederate", "30.18", ["E-E-2"], { lowAmmo: true });
    expect(game.leap("17 06:00", "confederate", "movement").endPhase().piece("H-H-1")!.lowAmmo).toBe(false);
  });

  test("cavalry needs neither orders nor radius", () => {
    const game = antietam("whole-battle").throwing(6).movement("17 06:00", "confederate");
    expect(game.piece("R-Cav")!.outOfRadius).toBe(false);
    expect(game.act("confederate", "move", { pieces: ["R-Cav"], to: "44.16" }).piece("R-Cav")!.hex).toBe("44.16");
  });
});

test.each([
  [["sedgwick-in-column"], "FIXED_BY_SCENARIO"],
  [[], undefined],
])("with options %j, Sedgwick's deploying before he is fired on: %s", (options, code) => {
  const game = antietam("cornfield", options).clear().put("union", "14.23", ["1-2-2"], { formation: "column" });
  const deploy = () => game.attempt("union", "changeFormation", { piece: "1-2-2", formation: "line" })?.code;
  game.leap("17 08:30", "union", "movement");
  expect(deploy()).toBe(code);
  game.alter("union", "1-2-2", { formation: "column" }).arrange("union", ({ commands }) => ({
    commands: commands.map((command) => (command.id === "2-2" ? { ...command, attackedOn: 7 } : command)),
  }));
  expect(deploy()).toBeUndefined();
});
