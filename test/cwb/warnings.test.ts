import type { Side, SideSeat } from "../../src/kernel";
import { antietam, emptyField, noting, underFire } from "./antietam/support";
import { Game as AugustFury } from "./august-fury/support";
import { field } from "./support/field";
import type { Table } from "./support/table";

const warningsOf = (table: Table, kind: string, input = {}, side: Side = "union") =>
  table.rules.warnings!(table.state, side, { kind, input }, side);
const codes = (...asked: Parameters<typeof warningsOf>) =>
  warningsOf(...asked).map(({ code, rule }) => `${code} ${rule}`);

/** Gives these commands to the Union's second seat, and says what each seat is told as it ends the phase. */
function toldInATeam(table: Table, ...commands: string[]): Record<string, string> {
  const team = [
    { id: "union" as const, commands: [], grants: 0 },
    { id: "union2" as const, commands, grants: 0 },
  ];
  const state = table.rules.teams!.withTeams(table.state, { union: team }, false);
  const told = (seat: SideSeat) =>
    table.rules.warnings!(state, "union", { kind: "endPhase", input: {} }, seat)
      .map(({ message }) => message)
      .join(" ");
  return { commander: told("union"), subordinate: told("union2") };
}

const FAR = [{ id: "enemy", at: "25.25" }];
const NEAR = [{ id: "enemy", at: "10.06" }];
const IDLE = { union: { orders: [] } };
const STAFF = [
  { id: "U-Army", at: "10.02", rating: 4 },
  { id: "Army HQ", at: "10.02" },
  { id: "U-I", at: "10.04" },
  { id: "I HQ", at: "10.04" },
  { id: "a", at: "10.05" },
  { id: "U-1", at: "10.05" },
];

describe("before an action that costs something", () => {
  test("8.1: only the first roll for initiative ends the turn's orders", () => {
    const table = field({ union: STAFF, confederate: FAR, opening: IDLE }).skipTo("union", "command");
    const [warning] = warningsOf(table, "rollInitiative", { command: "1" });
    expect(warning).toMatchObject({ code: "ORDERS_ENDED", rule: "8.1" });
    expect(warning.message).toContain(`${table.army("union").staff.commandPoints} command points`);
    table.roll(3, 3).act("union", "rollInitiative", { command: "1" });
    expect(
      table.attempt("union", "issueOrder", { command: "I", method: "aideOral", steps: [{ task: "await" }] })?.code,
    ).toBe("ORDERS_CLOSED");
    expect(codes(table, "rollInitiative", { command: "I" })).toEqual([]);
  });

  test("10.4: an emergency retreat costs stragglers, and is then finished for the player", () => {
    const table = field({ union: STAFF, confederate: FAR });
    expect(codes(table, "emergencyRetreat", { command: "I" })).toEqual(["STRAGGLER_CHECK 10.4", "FALLS_BACK 10.4"]);
    table.roll(1).act("union", "emergencyRetreat", { command: "I" });
    expect(codes(table, "endPhase")).toEqual(["MOVED_FOR_YOU 10.4"]);
  });

  test.each([
    ["forceMarch", { formation: "column" }, {}, FAR, ["STRAGGLER_CHECK 18"]],
    ["forceMarch", { formation: "line" }, {}, FAR, []],
    ["changeFormation", { gunPoints: 3 }, { formation: "limbered" }, NEAR, ["GUN_LOSS_CHECK 15.0d"]],
    ["changeFormation", { gunPoints: 3 }, { formation: "limbered" }, FAR, []],
    ["changeFormation", { formation: "column" }, { formation: "line" }, NEAR, ["DRAWS_FIRE 15"]],
    ["changeFormation", { formation: "column" }, { formation: "line" }, FAR, []],
  ] as const)("%s by %j %j, facing %j: %j", (kind, counter, input, confederate, expected) => {
    const table = field({ union: [{ id: "a", at: "10.05", ...counter }], confederate: [...confederate] });
    expect(codes(table, kind, { piece: "a", ...input })).toEqual(expected);
  });

  test("25.4: a leader who joins a charge may fall", () => {
    const table = field({ union: STAFF, confederate: NEAR });
    expect(codes(table, "closeCombat", { pieces: ["a", "U-1"], hex: "10.06" })).toEqual(["LEADER_AT_RISK 25.4"]);
    expect(codes(table, "closeCombat", { pieces: ["a"], hex: "10.06" })).toEqual([]);
  });
});

describe("before a phase ends", () => {
  test("10.1g: a first idle turn is a lapse, and the second is moved for the player, as he was told", () => {
    const table = field({ union: STAFF, confederate: FAR });
    expect(codes(table, "endPhase")).toEqual(["LAPSE 10.1g"]);
    expect(table.skipTo("union", "movement").piece("a")!.hex).toBe("10.05");
    expect(codes(table, "endPhase")).toEqual(["MOVED_FOR_YOU 10.1g"]);
    expect(table.endPhase().piece("a")!.hex).not.toBe("10.05");
  });

  test.each([
    ["normal", ["MOVED_FOR_YOU 10.5a"]],
    ["routed", []],
  ])("10.5a: a %s stray is said to be marched back only if it will be", (morale, expected) => {
    const table = field({ union: [...STAFF, { id: "b", at: "20.05" }], confederate: FAR, opening: IDLE });
    table.alter("union", "b", { outOfRadius: true, morale });
    expect(codes(table, "endPhase")).toEqual(expected);
    expect(table.endPhase().piece("b")!.hex !== "20.05").toBe(expected.length > 0);
  });

  test("12.5: an overstacked hex, until it is cleared", () => {
    const union = ["a", "b", "c", "d"].map((id) => ({ id, at: id === "d" ? "10.04" : "10.05" }));
    const table = field({ union, confederate: FAR, opening: IDLE });
    expect(codes(table, "endPhase")).toEqual([]);
    expect(codes(table.act("union", "move", { pieces: ["d"], to: "10.05" }), "endPhase")).toEqual(["OVERSTACKED 12.5"]);
    expect(codes(table.act("union", "move", { pieces: ["a"], to: "10.04" }), "endPhase")).toEqual([]);
  });

  test("20.3: fire that has not been used", () => {
    const table = field({ union: [{ id: "a", at: "10.05" }], confederate: NEAR, phase: "offensiveFire" });
    expect(codes(table, "endPhase")).toEqual(["FIRE_UNUSED 20.3"]);
    expect(codes(table.alter("union", "a", { fired: true }), "endPhase")).toEqual([]);
  });
});

describe("before a phase ends, by a battle's own rules", () => {
  test("10.1i: an opening order that is free and unwritten, until it is written", () => {
    const game = new AugustFury(3, ["early-5p"]);
    expect(warningsOf(game, "endPhase")).toMatchObject([
      { code: "ORDER_UNWRITTEN", message: expect.stringContaining("5p") },
    ]);
    expect(toldInATeam(game, "1v")).toEqual({ commander: expect.stringMatching(/^No opening order/), subordinate: "" });
    game.act("union", "writeOpeningOrder", { command: "5p", steps: [{ task: "move", objective: "B30.30" }] });
    expect(codes(game, "endPhase")).toEqual([]);
    expect(codes(new AugustFury(3), "endPhase")).toEqual([]);
  });

  test("Pope's blindness: of four brigades south of row 33, the northernmost is named and then marched", () => {
    const south = (...hexes: string[]) => {
      const game = new AugustFury(6).clear();
      hexes.forEach((hex, index) => game.put("union", hex, [`${index + 1}/1/3v`]));
      return game.leap("29 06:00", "union", "movement");
    };
    const POPE = /Pope allows only 3 brigades so far south, so \w+ \(1\/1\/3v\) will be marched north/;
    expect(toldInATeam(south("B44.30", "B45.30", "B46.30"), "3v").subordinate).not.toContain("Pope");
    const game = south("B40.28", "B44.30", "B45.30", "B46.30");
    expect(toldInATeam(game, "3v")).toEqual({
      commander: expect.not.stringContaining("Pope"),
      subordinate: expect.stringMatching(POPE),
    });
    expect(toldInATeam(game, "1v").subordinate).not.toContain("Pope");
    expect(game.endPhase().piece("1/1/3v")!.hex).not.toBe("B40.28");
  });

  test("Antietam 2.2a: a stopped corps' retirement is finished for the seat that has its HQ", () => {
    const game = emptyField().put("union", "10.23", ["2 HQ"]).put("confederate", "14.23", ["E-E-2"]);
    const RETIRING = "MOVED_FOR_YOU Antietam 2.2a";
    expect(codes(game.leap("17 06:00", "union", "movement"), "endPhase")).not.toContain(RETIRING);
    noting(game, { "standing of 2": "retiring" });
    expect(codes(game, "endPhase")).toContain(RETIRING);
    expect(toldInATeam(game, "2").subordinate).toMatch(/the retirement of .*Corps/);
    expect(toldInATeam(game, "9").subordinate).not.toContain("retirement");
    expect(game.endPhase().piece("2 HQ")!.hex).not.toBe("10.23");
  });

  test("10.3: a subordinate is told of his own stoppage check, and not of another's", () => {
    const game = underFire(antietam("whole-battle").leap("17 06:00", "union", "command"), "1");
    expect(toldInATeam(game, "1").subordinate).toMatch(/^A stoppage check/);
    expect(toldInATeam(game, "9")).toEqual({ commander: expect.stringMatching(/^A stoppage check/), subordinate: "" });
  });
});

describe("what a plan shows", () => {
  test("15: guns that are safe where they stand are warned of the fire where a command's move unlimbers them", () => {
    const union = [...STAFF, { id: "g", at: "10.04", gunPoints: 3, formation: "limbered" as const }];
    const table = field({ union, confederate: [{ id: "enemy", at: "10.08" }], opening: IDLE });
    const planned = (to: string, warnings = true) => {
      const adjust = [{ piece: "g", to, formation: "unlimbered" as const }];
      return table.ask("union", "planMove", { command: "I", to: "10.05", formation: "line", adjust, warnings });
    };
    expect(codes(table, "changeFormation", { piece: "g", formation: "unlimbered" })).toEqual([]);
    const { actions, warnings } = planned("10.06");
    expect(warnings).toMatchObject([
      { code: "DRAWS_FIRE", rule: "15", message: expect.stringContaining("may be able to fire") },
    ]);
    expect(actions[warnings[0].action]).toEqual({ cwb: { changeFormation: { piece: "g", formation: "unlimbered" } } });
    expect([planned("10.05").warnings, planned("10.06", false).warnings]).toEqual([[], undefined]);
  });

  test("13: a line that steps back would face away, and is told which facings keep the enemy to its front", () => {
    const table = field({
      union: [{ id: "a", at: "10.05" }],
      confederate: [{ id: "enemy", at: "10.08" }],
      opening: IDLE,
    });
    const back = table.ask("union", "reach", { pieces: ["a"], facings: true }).find(({ hex }) => hex === "10.04");
    expect([back.facing, back.frontFacings[0], back.frontFacings.toSorted()]).toEqual(["W", "E", ["E", "NE", "SE"]]);
    expect(table.act("union", "move", { pieces: ["a"], to: "10.04" }).piece("a")!.facing).toBe("W");
  });

  test("20.3: limbered guns are shown the ten hexes to their front", () => {
    const table = field({ union: [{ id: "g", at: "10.15", gunPoints: 3, formation: "limbered" }], confederate: FAR });
    const covers = (args = {}) =>
      ["10.04", "10.05", "10.15", "10.25", "10.26"].filter((hex) =>
        table.ask("union", "fieldOfFire", { piece: "g", ...args }).includes(hex),
      );
    expect([covers(), covers({ facing: "W" }), covers({ hex: "10.16" })]).toEqual([
      ["10.25"],
      ["10.05"],
      ["10.25", "10.26"],
    ]);
  });
});

test("16.2: a move across a bridge that cannot be used blames the bridge, and one that is only too far does not", () => {
  const sides = Array.from({ length: 19 }, (_, index) => index + 1).flatMap((row) =>
    row % 2 === 0
      ? [`${row}.05/${row}.06`, `${row}.05/${row - 1}.06`, `${row}.05/${row + 1}.06`]
      : [`${row}.05/${row}.06`],
  );
  const table = field({
    union: [
      { id: "a", at: "10.05", formation: "column" },
      { id: "line", at: "10.04" },
    ],
    confederate: FAR,
    features: [
      { kind: "water", class: "river", sides: sides.join(" ") },
      { id: "span", name: "Long Bridge", kind: "bridge", sides: "10.05/10.06" },
    ],
    booklet: { rules: ["bridge-work"] },
  });
  const why = (piece: string, to: string) => table.attempt("union", "move", { pieces: [piece], to })?.message;
  expect(why("line", "10.06")).toMatch(/^Troops in line cannot cross Long Bridge/);
  const work = () =>
    table.rules.legalActions(table.state, "union").find(({ example }) => example.kind === "workOnBridge");
  expect(work()?.label).toMatch(/destroy/);
  table.roll(6).act("union", "workOnBridge", { piece: "a", bridge: "span" });
  expect(why("a", "10.07")).toMatch(/^Long Bridge is down/);
  expect(why("a", "19.04")).toMatch(/not enough movement points/);
});
