import { distance } from "../../../src/geometry";
import { tetherOf } from "../../../src/rulesets/cwb/command/radius";
import type { ShippedGame } from "../support/shipped-game";
import { antietam, attack, emptyField, noting, points, standing, underFire } from "./support";

const dawn = (options: string[] = []) => antietam("whole-battle", options).leap("17 05:30", "union", "command");

/** McClellan's order is on its way, and will be accepted as this Command Phase ends if every die is a 1. */
function sending(game: ShippedGame, command: string) {
  game.arrange("union", ({ staff }) => ({ staff: { ...staff, commandPoints: 8 } }));
  game.act("union", "issueOrder", { command, steps: attack("sharpsburg"), method: "aideWritten" });
  return game.arrange("union", ({ orders }) => ({
    orders: [
      ...orders.filter(({ status }) => status === "inForce"),
      { ...orders.at(-1)!, status: "delay1" as const, since: 0 },
    ],
  }));
}

const accepting = (game: ShippedGame, command: string) => sending(game, command).roll(1).endPhase();

describe("union-commitment and mcclellan-points", () => {
  test("the 12th Corps pays its 3 when its delayed order is accepted, and a second corps costs 1 a turn", () => {
    const game = dawn().roll(1).endPhase();
    expect([standing(game, "12"), points(game)]).toEqual(["committed", 9]);
    expect(points(game.leap("17 06:00", "union", "command").endPhase())).toBe(10);
  });

  test.each([
    ["2", 5, 2],
    ["5", 6, 2],
    ["12", 3, 1],
    ["Cav", 1, 0],
  ])("%s costs 1 for the order, and %i to commit or %i to commit again", (corps, first, later) => {
    expect(points(accepting(dawn(), corps))).toBe(6 + 1 + first);
    expect(points(accepting(noting(dawn(), { [`${corps} has been stopped`]: "yes" }) as any, corps))).toBe(7 + later);
  });

  test("a new order to a committed corps costs only the order", () => {
    expect(points(accepting(dawn(), "1"))).toBe(7);
  });

  test("the 6th Corps' march onto the field does not commit it", () => {
    const game = antietam("whole-battle").throwing(6).movement("17 09:00", "union");
    expect([game.orderOf("union", "6")?.objective, standing(game, "6")]).toEqual(["4.20", undefined]);
  });

  test("a stopped corps is uncommitted, and its HQ goes 8 hexes from the enemy, once", () => {
    const game = emptyField().put("union", "10.17", ["1-1-1", "Doubleday", "1 HQ", "Hooker"]);
    game.put("confederate", "14.17", ["E-E-2"]).leap("17 06:00", "union", "command");
    expect(underFire(game, "1").refusal("union", "rollInitiative", { command: "1" })).toBe(
      "NO_INITIATIVE Antietam 2.2b",
    );
    game.roll(1, 1).act("union", "checkStoppage").throwing(6).endPhase();
    expect(standing(game, "1")).toBe("retiring");
    game.endPhase();
    const { map } = game.battle;
    expect(distance(map.hex(game.piece("1 HQ")!.hex), map.hex("14.17"))).toBeGreaterThanOrEqual(8);
    expect([standing(game, "1"), game.army("union").notes["1 has been stopped"]]).toEqual(["uncommitted", "yes"]);
    game.put("union", "10.17", ["1 HQ"]).movement("17 06:30", "union").endPhase();
    expect(game.piece("1 HQ")!.hex).toBe("10.17");
  });

  test("a retiring HQ may be moved by its owner, but only away", () => {
    const game = emptyField().put("union", "10.23", ["2 HQ"]).put("confederate", "14.23", ["E-E-2"]);
    noting(game.leap("17 06:00", "union", "movement"), { "standing of 2": "retiring" });
    expect(game.refusal("union", "move", { pieces: ["2 HQ"], to: "11.23" })).toBe("MUST_FALL_BACK Antietam 2.2a");
    expect(game.attempt("union", "move", { pieces: ["2 HQ"], to: "8.23" })).toBeUndefined();
  });
});

describe("uncommitted-corps", () => {
  test("radius is 4 to the HQ and 2 to a division leader, until the corps is committed", () => {
    const game = dawn();
    const radii = () => ["Sedgwick", "1-2-2", "2b-1"].map((id) => tetherOf(game, "union", game.piece(id)!)!.radius);
    expect(radii()).toEqual([4, 2, 8]);
    noting(game, { "standing of 2": "committed" });
    expect(radii()).toEqual([8, 4, 8]);
  });

  test("it has no initiative and no goals", () => {
    const game = dawn().arrange("union", ({ staff }) => ({ staff: { ...staff, commandPoints: 8 } }));
    const goal = { command: "2-2", steps: attack("west-woods"), method: "aideOral" as const };
    expect(game.refusal("union", "issueOrder", goal)).toBe("BAD_ORDER Antietam 2.2b");
    expect(game.refusal("union", "rollInitiative", { command: "2-2" })).toBe("NO_INITIATIVE Antietam 2.2b");
    expect(game.ask("union", "previewInitiative", { command: "1-1" }).needs).toBe(11);
  });

  test.each([
    ["uncommitted", "OUT_OF_BOUNDS"],
    ["partly committed", undefined],
  ])("crossing the creek ahead of the HQ when %s: %s", (state, code) => {
    const game = emptyField().put("union", "35.24", ["2-2-9", "Sturgis", "9 HQ"], { formation: undefined });
    game.alter("union", "2-2-9", { formation: "column" }).leap("17 06:00", "union", "movement");
    noting(game, { "standing of 9": state });
    expect(game.attempt("union", "move", { pieces: ["2-2-9"], to: "36.23" })?.code).toBe(code);
  });
});

describe("burnsides-delay", () => {
  test("an order commits the 9th Corps partly, and it pays when a die is within the turns since", () => {
    const game = accepting(dawn(), "9");
    expect([standing(game, "9"), points(game), game.piece("Burnside")]).toEqual(["partly committed", 7, undefined]);
    expect(game.orderOf("union", "9")?.status).toBe("inForce");
    expect(game.refusal("union", "move", { pieces: ["9 HQ"], to: "34.27" })).toBe("NO_ORDER_TO_MOVE Antietam 2.4");
    game.leap("17 05:30", "confederate", "offensiveFire").roll(2).endPhase();
    expect(standing(game, "9")).toBe("partly committed");
    game.leap("17 06:00", "confederate", "offensiveFire").roll(2).endPhase();
    expect([standing(game, "9"), points(game), game.piece("Burnside")?.hex]).toEqual(["committed", 11, "34.28"]);
    expect(game.knownTo("confederate").told.filter(({ summary }) => /commit/.test(summary))).toEqual([]);
  });

  test.each([
    ["mid-battle", "partly committed", 0],
    ["mid-battle", "committed", 1],
    ["burnsides-bridge", "committed", 0],
  ])("in %s, when %s, it makes %i stoppage checks", (name, state, checks) => {
    const game = antietam(name).leap("17 11:00", "union", "command").throwing(6);
    noting(underFire(game, "9") as any, { "standing of 9": state }).endPhase();
    expect(game.events("stoppageChecked")).toHaveLength(checks);
  });

  test("at Burnside's Bridge the Union gets no new orders, even when committed", () => {
    const game = noting(antietam("burnsides-bridge").leap("17 11:00", "union", "command"), {
      "standing of 9": "committed",
    });
    expect(game.refusal("union", "rollInitiative", { command: "2-9" })).toBe("NO_INITIATIVE Antietam 5.3");
  });
});

describe("opening-plan", () => {
  const order = (command: string) => ({ command, steps: attack("sharpsburg") });

  test("two orders replace McClellan's, one accepted and one delayed, within the opening 6 points", () => {
    const game = antietam("whole-battle", ["own-opening"]);
    game.act("union", "writeOpeningOrder", order("5")).act("union", "writeOpeningOrder", order("2"));
    expect(game.refusal("union", "writeOpeningOrder", order("1"))).toBe("FIXED_BY_SCENARIO Antietam 2.3d");
    expect(game.army("union").orders.map(({ command, status }) => `${command} ${status}`)).toEqual([
      "1 cancelled",
      "12 cancelled",
      "5 inForce",
      "2 delay1",
    ]);
    game.endPhase().endPhase().roll(1).endPhase();
    expect(["1", "5", "2"].map((corps) => standing(game, corps))).toEqual(["uncommitted", "committed", "committed"]);
    expect(points(game)).toBe(6);
  });

  test("the series' free opening orders are no way round commitment", () => {
    const game = antietam("whole-battle", ["opening-orders"]);
    expect(game.refusal("union", "writeOpeningOrder", order("5"))).toBe("FIXED_BY_SCENARIO Antietam 2.3d");
  });
});
