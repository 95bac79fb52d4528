import { advance, battery, brigade, field, form, leader, line, march } from "./support/field";
import { across, belt, cited, highway, inchesLeft, rolled } from "./support/marching";
import { byReason } from "./support/table";

/** A worn brigade, which has no modifier of its own. Its rear is at y = 39.125. */
const worn = (command = "d") => brigade("a", [50, 40], { command, now: { stands: 4 } });
const modifiersIn = (table) => table.ask("previewManeuver", { unit: "a" }).modifiers;
const bonusIn = (table) => modifiersIn(table).reduce((total, { value }) => total + value, 0);
const attach = (table, id = "d", unit = "a") => table.act("attach", { leader: id, unit });

describe("command radius", () => {
  const led = (y: number, terrain: object[] = [], confederate: any[] = []) =>
    bonusIn(field({ union: [worn(), leader("d", [50, y])], terrain, confederate }));

  it("FF-19, FF-21: it is 18, to the nearest point of the brigade", () => {
    expect([led(21.125), led(21.12), led(58), led(58.01)]).toEqual([1, 0, 1, 0]);
  });

  it("FF-20: what slows a move does not shorten it", () => {
    const terrain = [across("stream", 25), across("canal", 27), across("breastworks", 29), belt("marsh", 30, 32)];
    expect(led(21.125, [...terrain, belt("hill", 33, 36)])).toBe(1);
  });

  it("FF-20: an enemy brigade cuts it, and a battery does not", () => {
    const enemies = [[brigade("x", [50, 33])], [battery("x", [50, 33])], [brigade("x", [53, 33])]];
    expect(enemies.map((confederate) => led(25, [], confederate))).toEqual([0, 1, 1]);
  });

  it("FF-20: it does not pass between two enemy brigades that touch", () => {
    expect(led(25, [], [brigade("x", [47, 33]), brigade("y", [53, 33])])).toBe(0);
  });

  it("FF-21: woods and town are added together, and 2 is allowed", () => {
    const through = (north: number) => led(25, [belt("woods", 27, 28), belt("town", 30, north)]);
    expect([through(31), through(31.01)]).toEqual([1, 0]);
  });

  it("FF-21: it does not cross a river, even by a bridge", () => {
    expect([led(25, [across("river", 32)]), led(25, [across("river", 32), highway])]).toEqual([0, 0]);
  });

  it("FF-22: a leader helps only his own division or corps", () => {
    const others = [leader("e", [50, 35], { command: "k" }), leader("k", [51, 35], { level: "corps" })];
    const own = [leader("d", [50, 5], { command: "c" }), leader("c", [49, 35], { level: "corps" })];
    expect(byReason(modifiersIn(field({ union: [worn(), ...others, ...own] })))).toEqual({ "c in command radius": 1 });
  });

  it("FF-23: of the higher leaders only the best counts, and one above a corps by a house ruling", () => {
    const table = field({
      union: [
        ...[worn(), leader("d", [50, 35], { command: "c" }), leader("c", [49, 35], { level: "corps", command: "g" })],
        leader("g", [48, 35], { level: "grandDivision", exceptional: true }),
      ],
    });
    expect([bonusIn(table), cited(modifiersIn(table))]).toEqual([3, ["FF-28 published", "FF-23 house"]]);
  });
});

describe("attached leaders", () => {
  const behind = (y: number, terrain: object[] = []) =>
    field({ union: [worn(), brigade("b", [60, 40], { command: "d" }), leader("d", [50, y])], terrain });

  it("FF-24, FF-25: one who rides two thirds of his move leaves the brigade a third of its own", () => {
    const table = attach(behind(27.125)).maneuver("a");
    expect(table.refusedSteps("a", form("fieldColumn"))).toBe("NOT_ENOUGH_MOVEMENT FF-39");
    expect(table.moveTo("a", 50, 90).pose("a")).toEqual([50, 44, 0]);
    expect(inchesLeft(table.skipTo("union", "maneuver").maneuver("a"))).toBe(12);
  });

  it("FF-25: that limit is a share of the full move, and is not halved again for a tardy brigade", () => {
    expect(inchesLeft(attach(behind(34.625)).maneuver("a", 3))).toBe(6);
  });

  it("FF-25: he must reach the footprint, paying for the ground", () => {
    expect(attach(behind(21.125)).leader("d")).toMatchObject({ position: { x: 50, y: 40 }, moveUsed: 1 });
    expect(behind(21.12).refusal("attach", { leader: "d", unit: "a" })).toBe("NOT_ENOUGH_MOVEMENT FF-33");
    expect(behind(24, [across("stream", 30)]).refusal("attach", { leader: "d", unit: "a" })).toBe(
      "NOT_ENOUGH_MOVEMENT FF-33",
    );
  });

  it("FF-25: he joins only a brigade of his own", () => {
    const table = field({
      union: [brigade("a", [50, 40]), battery("g", [55, 40], { command: "d" }), leader("d", [50, 38])],
    });
    for (const unit of ["a", "g"]) expect(table.refusal("attach", { leader: "d", unit })).toBe("NOT_HIS_COMMAND FF-25");
  });

  it("FF-25: he helps that brigade alone, until he detaches, which is free", () => {
    const table = attach(behind(39.5));
    const helpsTheOther = () =>
      "d in command radius" in byReason(table.ask("previewManeuver", { unit: "b" }).modifiers);
    expect(helpsTheOther()).toBe(false);
    table.skipTo("union", "maneuver").act("detach", { leader: "d" });
    expect(helpsTheOther()).toBe(true);
    expect(table.endPhase().moveTo("d", 50, 90).leader("d").position).toEqual({ x: 50, y: 58 });
  });

  it("FF-24: only an attached leader risks falling", () => {
    const underFire = () => field({ union: [worn(), leader("d", [50, 40])], confederate: [brigade("x", [50, 46])] });
    const detached = underFire().skipTo("union", "defensiveFire").roll(10).fire("x", "a");
    const attached = attach(underFire()).skipTo("union", "defensiveFire").roll(10, 1).fire("x", "a");
    expect([detached, attached].map((table) => table.leader("d").status)).toEqual(["detached", "outOfAction"]);
  });
});

describe("detached leaders", () => {
  const alone = (scene = {}) => field({ union: [leader("d", [50, 20])], ...scene }).endPhase();

  it.each([
    ["open ground", [], 38],
    ["a road", [highway], 56],
    ["woods", [belt("woods", 0, 100)], 26],
    ["a stream", [across("stream", 25)], 35],
    ["a canal", [across("canal", 25)], 36],
    ["breastworks", [across("breastworks", 25)], 36],
    ["a bridge", [across("river", 25), highway], 56],
  ])("FF-25, FF-31, FF-97, FF-103: without a roll, a leader rides over %s", (_, terrain, y) => {
    expect(alone({ terrain }).moveTo("d", 50, 90).leader("d").position).toEqual({ x: 50, y });
  });

  it("FF-31, FF-36: he passes friends and turns for nothing", () => {
    const table = alone({ union: [leader("d", [50, 20]), brigade("a", [50, 25])] });
    expect(table.steps("d", march(50, 30), march(42, 30)).leader("d").position).toEqual({ x: 42, y: 30 });
  });

  it("FF-26: he cannot cross an enemy, nor slip between two that touch", () => {
    for (const confederate of [[battery("x", [50, 30])], [brigade("x", [47, 30]), brigade("y", [53, 30])]])
      expect(alone({ confederate }).refusedSteps("d", march(50, 35))).toBe("ENEMY_IN_THE_WAY FF-26");
  });

  it("FF-26: he cannot be charged or fired at", () => {
    const table = field({ union: [brigade("a", [50, 20])], confederate: [leader("e", [50, 24])] });
    expect(table.refusal("charge", { unit: "a", target: "e" })).toBe("UNKNOWN_PIECE FF-14");
    expect(table.ask("targets", { unit: "a" })).toEqual([]);
  });

  it.each([
    [3.99, { x: 50, y: 25 }],
    [4, { x: 70, y: 40 }],
  ])("FF-26: when an enemy 5 away advances %d, he is at %j", (inches, position) => {
    const confederate = [
      brigade("far", [20, 60]),
      brigade("near", [70, 40]),
      battery("g", [56, 30]),
      leader("e", [50, 25]),
    ];
    const table = field({ union: [brigade("a", [50, 20])], confederate })
      .maneuver("a")
      .steps("a", advance(inches));
    expect(table.leader("e")).toMatchObject({ status: "detached", position });
  });

  it("FF-26: a leader whose brigade is lost goes to the nearest, and is detached", () => {
    const doomed = brigade("a", [50, 40], { command: "d", now: { stands: 1, disordered: true } });
    const table = field({ union: [doomed, brigade("far", [10, 40]), brigade("b", [70, 40]), leader("d", [50, 40])] });
    attach(table).maneuver("a", 1);
    expect(table.leader("d")).toMatchObject({ status: "detached", position: { x: 70, y: 40 } });
    expect(cited(table.events("leaderMoved")[0].rulings)).toEqual(["FF-26 house"]);
  });

  it("FF-46: he crosses a river only by a bridge", () => {
    const terrain = [across("river", 25), line("road", [60, 0], [60, 100])];
    expect(alone({ terrain }).refusedSteps("d", march(50, 30))).toBe("IMPASSABLE FF-46");
  });
});

describe("the maneuver roll", () => {
  it.each([
    [false, false, 1],
    [false, true, 2],
    [true, false, 2],
    [true, true, 3],
  ])("FF-28: a leader, attached %s and exceptional %s, gives %i", (isAttached, exceptional, bonus) => {
    const table = field({ union: [worn(), leader("d", [50, 38], { exceptional })] });
    expect(bonusIn(isAttached ? attach(table) : table)).toBe(bonus);
  });

  it.each<[object, object]>([
    [{ formation: "supportedLine" }, { fresh: 2 }],
    [{ formation: "fieldColumn", now: { stands: 5 } }, { "in column": 1 }],
    [
      { formation: "marchColumn", exceptional: true, now: { stands: 3 } },
      { "exceptional brigade commander": 1, "in column": 1, spent: -2 },
    ],
  ])("FF-28: a brigade %j has %j", (spec, expected) => {
    const [{ modifiers = [], ...ruling }] = rolled(spec).last[0].rulings!;
    expect(byReason(modifiers)).toEqual(expected);
    expect([...new Set(cited([ruling, ...modifiers]))]).toEqual(["FF-29 published", "FF-28 published"]);
  });

  it.each([
    [false, 4, "holdGround", 0, false, false],
    [false, 5, "tardy", 6, false, false],
    [false, 7, "wellHandled", 12, true, false],
    [true, 3, "wavering", 0, false, true],
    [true, 6, "shaken", 0, false, false],
    [true, 9, "rally", 6, false, false],
    [true, 10, "rallyWithElan", 12, true, false],
  ])("FF-29: disordered %s, a roll of %i is %s", (disordered, die, result, inches, mayForm, staysDisordered) => {
    const table = rolled({ now: { stands: 4, disordered } }, [], die);
    expect(table.unit("a")).toMatchObject({ disordered: staysDisordered, activity: { result, inchesLeft: inches } });
    const refusal = table.attempt("changeFormation", { unit: "a", formation: "fieldColumn" });
    expect(refusal?.rule).toBe(mayForm ? undefined : "FF-29");
  });

  it("FF-27: a brigade rolls once in a turn, and a battery never", () => {
    const table = field({ union: [brigade("a", [50, 20]), battery("g", [60, 20])] }).maneuver("a");
    expect(["a", "g"].map((unit) => table.refusal("maneuver", { unit }))).toEqual([
      "ALREADY_ROLLED FF-27",
      "NO_ROLL FF-27",
    ]);
  });

  it("FF-30: having seen its roll, a brigade need not move", () => {
    expect(rolled().endPhase().pose("a")).toEqual([50, 20, 0]);
  });
});
