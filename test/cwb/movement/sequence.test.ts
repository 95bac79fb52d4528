import { field, type Counter } from "../support/field";
import { barred, go, own, throwing } from "./support";

const armies = { union: [{ id: "M", at: "10.05" }], confederate: [{ id: "T", at: "10.25" }] };

describe("1.1: the edge of the map", () => {
  test("eliminates a unit that is pushed over it", () => {
    const game = field({
      phase: "defensiveFire",
      union: [{ id: "M", at: "11.01" }],
      confederate: [{ id: "T", at: "11.03" }],
    });
    game.roll(2, 2, 6, 3).act("confederate", "fire", { firers: ["T"], target: "11.01" });
    expect([own(game, "M"), game.losses("M").casualties]).toEqual([undefined, 10]);
  });

  test("is not crossed without an order", () => {
    const game = field({ union: [{ id: "M", at: "10.01" }] });
    expect(game.refusal("union", "exit", { pieces: ["M"] })).toBe("NO_EXIT 1.1");
  });

  test("is not crossed back", () => {
    const orders = [{ command: "1", steps: [{ task: "exit", objective: "15.01" }] }];
    const union = [
      { id: "M", at: "15.01" },
      { id: "N", at: "10.05", command: "2" },
    ];
    const game = field({ ...armies, union, opening: { union: { orders } } }).act("union", "exit", { pieces: ["M"] });
    game.skipTo("union", "movement");
    expect(game.attempt("union", "enter", { pieces: ["M"] })).toBeDefined();
    expect(game.view("union").armies[0]).toMatchObject({ exited: ["M"], pieces: [{ id: "N" }] });
  });
});

test("4.0: day turns last half an hour, night turns an hour, and twilight caps sight", () => {
  const turns = field({ time: "19:00" }).ask("spectator", "turns");
  expect(turns.slice(0, 5).map(({ time, night, visibility }) => [time.slice(11), night, visibility])).toEqual([
    ["19:00", false, undefined],
    ["19:30", false, 8],
    ["20:00", false, 3],
    ["21:00", true, 1],
    ["22:00", true, 1],
  ]);
  const dawn = turns.map(({ time }) => time).filter((time) => time >= "1862-07-02 03:00");
  expect(dawn.slice(0, 4).map((time) => time.slice(11))).toEqual(["03:00", "04:00", "05:00", "05:30"]);
});

describe("8.1: the sequence of play", () => {
  test("each side plays every phase, the other firing first, and then the clock advances", () => {
    const game = field({ ...armies, phase: "command", phasing: "confederate" });
    const steps = Array.from({ length: 9 }, () => {
      const { time, phasing, phase } = game.view("spectator");
      const [awaited] = game.rules.awaiting(game.state);
      game.endPhase();
      return `${time.slice(11)} ${phasing} ${phase}: ${awaited}`;
    });
    expect(steps).toEqual([
      "12:00 confederate command: confederate",
      "12:00 confederate movement: confederate",
      "12:00 confederate defensiveFire: union",
      "12:00 confederate offensiveFire: confederate",
      "12:00 union command: union",
      "12:00 union movement: union",
      "12:00 union defensiveFire: confederate",
      "12:00 union offensiveFire: union",
      "12:30 confederate command: confederate",
    ]);
  });

  test("an action has its side and its phase", () => {
    const game = field(armies);
    expect(game.refusal("confederate", "move", { pieces: ["T"], to: "10.24" })).toBe("NOT_YOUR_TURN 8.1");
    expect(game.refusal("union", "fire", { firers: ["M"], target: "10.25" })).toBe("WRONG_PHASE 8.1");
    expect(barred(game.endPhase().endPhase(), "M", "10.06")).toBe("WRONG_PHASE 8.1");
  });

  test("a unit fires in the enemy's turn and again in its own", () => {
    const game = field({
      union: armies.union,
      confederate: [{ id: "T", at: "10.07" }],
      phasing: "confederate",
    }).endPhase();
    const fire = () => game.roll(1, 1).act("union", "fire", { firers: ["M"], target: "10.07" });
    fire().skipTo("union", "offensiveFire");
    expect(fire().events("fired")).toHaveLength(1);
  });

  test("Command: no order is issued once a leader has tried his initiative", () => {
    const staff: Counter[] = ["U-Army", "Army HQ", "U-I", "I HQ"].map((id) => ({ id, at: "10.04", rating: 4 }));
    const game = field({ ...armies, union: [...staff, ...armies.union], phase: "setUp" }).skipTo("union", "command");
    const order = { command: "I", method: "aideOral" as const, steps: [{ task: "await" as const }] };
    expect(game.ask("union", "previewOrder", order).code).toBeUndefined();
    game.roll(1, 2).act("union", "rollInitiative", { command: "I", steps: order.steps });
    expect(game.attempt("union", "issueOrder", order)?.rule).toMatch(/^8\./);
  });

  test("Movement: recovery markers go down before anything moves", () => {
    const game = field({ ...armies, union: [...armies.union, { id: "N", at: "12.05", stragglers: 2 }] });
    expect(game.ask("union", "offers", { piece: "N", kind: "markRecovery" })).toHaveLength(1);
    expect(go(game, "M", "10.06").ask("union", "offers", { piece: "N", kind: "markRecovery" })).toEqual([]);
  });

  test("Movement: ammunition is resupplied at its end", () => {
    const union: Counter[] = [
      { id: "M", at: "10.05", lowAmmo: true },
      { id: "W", at: "10.01", kind: "wagon" },
    ];
    const game = go(field({ ...armies, union }), "W", "10.02", "10.03");
    expect(own(game, "M").lowAmmo).toBe(true);
    expect(own(game.endPhase(), "M").lowAmmo).toBe(false);
  });

  test("Rally: the phasing side recovers its stragglers, and then rallies", () => {
    const union: Counter[] = [
      { id: "M", at: "10.05", state: "shaken" },
      { id: "N", at: "12.05", stragglers: 2 },
    ];
    const game = field({ union, confederate: [{ id: "T", at: "10.25", state: "shaken" }] });
    throwing(6, game.act("union", "markRecovery", { brigade: "N" }))
      .endPhase()
      .endPhase()
      .endPhase();
    const steps = game.last.filter(({ type }) => ["cwb.stragglersRecovered", "cwb.moraleChanged"].includes(type));
    expect(steps.map(({ type, audience }) => `${audience} ${type}`)).toEqual([
      "union cwb.stragglersRecovered",
      "union cwb.moraleChanged",
    ]);
  });

  test("[Q] a leader who arrives this turn misses its Command Phase", () => {
    const arrivals = [
      { id: "a", time: "1862-07-01 12:00", entry: "entry A", pieces: ["U-2", "N"], basis: "estimated" },
    ];
    const union = [...armies.union, { id: "N", command: "2" }];
    const game = field({ ...armies, union, phase: "setUp", opening: { union: { arrivals } } }).skipTo(
      "union",
      "command",
    );
    const initiative = () => game.ask("union", "previewInitiative", { command: "2", steps: [{ task: "await" }] });
    expect(initiative().needs).toBeUndefined();
    game.skipTo("union", "command");
    expect(initiative().needs).toBeDefined();
  });

  test("the battle ends after the last turn", () => {
    const game = field(armies);
    game.state = { ...game.state, turn: game.ask("spectator", "turns").length };
    game.skipTo("confederate", "offensiveFire").endPhase();
    expect(game.refusal("union", "endPhase")).toBe("GAME_OVER");
  });
});
