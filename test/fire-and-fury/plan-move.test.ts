import { distance } from "../../src/geometry/table";
import type { ArgsOf } from "../../src/rulesets/fire-and-fury/questions/declared";
import { advance, battery, brigade, faceAbout, field, form, leader, line, march, wheel } from "./support/field";
import type { Table } from "./support/table";

const far = [brigade("far", [90, 98])];
const under = { command: "ames" };

/** Three brigades 6 wide and a battery, facing north. */
const division = (scene: Parameters<typeof field>[0] = {}) =>
  field({
    union: [
      leader("ames", [50, 16]),
      brigade("left", [42, 20], under),
      brigade("centre", [50, 22], under),
      brigade("right", [58, 20], under),
      battery("guns", [63, 24], { ...under, limbered: true }),
      brigade("other", [10, 10]),
    ],
    confederate: far,
    ...scene,
  });

/** Does the plan's actions in order, with these dice for the rolls, and gives the plan. */
function follow(table: Table, args: ArgsOf<"planMove">, die: () => number = () => 10) {
  const plan = table.ask("planMove", args);
  for (const action of plan.actions as any[]) {
    table.spareDie = die();
    table.act("move", action.fireAndFury.move);
  }
  return plan;
}

const nextTurn = (table: Table) => table.skipTo("union", "maneuver", { turn: table.state.turn + 1, die: 10 });

describe("planMove", () => {
  it("adjusts single pieces, and leaves the others their places", () => {
    const table = division();
    const adjust = [
      { unit: "left", to: { x: 42, y: 26 } },
      { unit: "centre", stays: true },
      { unit: "guns", formation: "limbered" as const },
    ];
    const wanted = { command: "ames", to: { x: 52, y: 30 }, facing: 0 };
    expect(() => table.ask("planMove", { ...wanted, adjust: [{ unit: "other" }] })).toThrow("UNKNOWN_PIECE");
    follow(table, { ...wanted, adjust });
    expect(["left", "centre", "right"].map((id) => table.pose(id))).toEqual([
      [42, 26, 0],
      [50, 22, 0],
      [57.45, 30, 0],
    ]);
    expect([table.unit("centre").activity, table.unit("guns").formation]).toEqual([undefined, "limbered"]);
  });

  it("forms a division's front on the point, in the order in which it stood, and unlimbers its guns", () => {
    const table = division();
    const { ends } = follow(table, { command: "ames", to: { x: 52, y: 30 }, facing: 0 });
    // Three brigades of 6 and a battery of 1.5, with 0.4 to each, take 21.1: from 41.45 to 62.55.
    expect(["left", "centre", "right", "guns"].map((id) => table.pose(id))).toEqual([
      [44.65, 30, 0],
      [51.05, 30, 0],
      [57.45, 30, 0],
      [61.6, 30, 0],
    ]);
    expect([table.unit("guns").formation, table.pose("other")]).toEqual(["unlimbered", [10, 10, 0]]);
    for (const { unit, pose, formation, footprint } of ends)
      expect(table.unit(unit)).toMatchObject({ pose, formation, footprint });
    expect(ends.filter(({ rollsFirst }) => !rollsFirst).map(({ unit }) => unit)).toEqual(["guns"]);
  });

  it("puts those that do not fit the frontage in a second line", () => {
    const table = division();
    const args = { command: "ames", to: { x: 52, y: 29 }, facing: 0, frontage: 15 };
    follow(table, args);
    follow(nextTurn(table), args);
    const depths = ["left", "centre", "right", "guns"].map((id) => table.pose(id)[1]);
    expect(depths.toSorted()).toEqual([25, 29, 29, 29]);
  });

  it("brings a line round to a new facing over several turns, and then has nothing more to propose", () => {
    const table = division();
    const args = { command: "ames", to: { x: 70, y: 45 }, facing: 90, formation: "supportedLine" } as const;
    for (let turn = 0; turn < 7; turn++) {
      follow(table, args);
      nextTurn(table);
    }
    for (const id of ["left", "centre", "right"]) {
      const { pose, formation } = table.unit(id);
      expect([formation, Math.abs(pose!.x - 70) < 0.5, Math.abs(pose!.facing - 90) <= 3]).toEqual([
        "supportedLine",
        true,
        true,
      ]);
    }
    expect(table.ask("planMove", args).actions).toEqual([]);
  });

  const road = [line("road", [20, 0], [20, 100])];
  const onRoad = (formation: "line" | "marchColumn", enemy = far) =>
    field({ union: [brigade("a", [20, 20], { formation })], confederate: enemy, terrain: road });

  it("FF-31, FF-39: in column it goes by road, at twice the rate of the half move that forming leaves", () => {
    const table = onRoad("line");
    follow(table, { command: "a", to: { x: 20, y: 90 }, formation: "marchColumn" });
    expect([table.unit("a").formation, table.pose("a")]).toEqual(["marchColumn", [20, 32, 0]]);
  });

  it("left to choose, takes the road for a long march but not for a short one", () => {
    const formed = (y: number) => onRoad("line").ask("planMove", { command: "a", to: { x: 20, y } }).ends[0].formation;
    expect([formed(90), formed(40)]).toEqual(["marchColumn", "line"]);
  });

  it("left to choose, deploys before a column comes within reach of a charge", () => {
    const table = onRoad("marchColumn", [brigade("foe", [20, 70])]);
    while (table.unit("a").formation === "marchColumn") {
      follow(table, { command: "a", to: { x: 20, y: 68 } });
      expect(70 - table.pose("a")[1]).toBeGreaterThan(12);
      nextTurn(table);
    }
    expect([table.unit("a").formation, table.state.turn]).toEqual(["supportedLine", 3]);
  });

  it("FF-46: forms column to cross a bridge, and deploys beyond it", () => {
    const terrain = [...road, line("river", [0, 30], [100, 30])];
    const table = field({ union: [brigade("a", [23, 24])], confederate: far, terrain });
    for (let turn = 0; turn < 4; turn++) {
      follow(table, { command: "a", to: { x: 23, y: 44 }, facing: 0, formation: "line" });
      nextTurn(table);
    }
    expect([table.unit("a").formation, distance(table.unit("a").pose!, { x: 23, y: 44 }) < 0.5]).toEqual([
      "line",
      true,
    ]);
  });

  it("FF-41: halts short of the enemy, and never charges", () => {
    const table = division({ confederate: [brigade("foe", [50, 28])] });
    follow(table, { command: "ames", to: { x: 50, y: 32 }, facing: 0 });
    const gaps = ["left", "centre", "right"].map((id) => table.ask("measure", { fromUnit: id, toUnit: "foe" }).inches);
    expect([table.state.contacts, Math.min(...gaps) > 1, Math.min(...gaps) < 2]).toEqual([[], true, true]);
  });

  it("FF-118: brings on the reinforcements that are due", () => {
    const arrives = (turn: number) => ({ ...under, arrives: { turn, entry: "gate" } });
    const table = field({
      union: [leader("ames", [50, 16]), ...[1, 1, 2].map((turn, index) => brigade(`b${index}`, [0, 0], arrives(turn)))],
      ...{ confederate: far, terrain: road, landmarks: { gate: [20, 0] } },
    });
    follow(table, { command: "ames", to: { x: 20, y: 90 }, formation: "marchColumn" });
    // The second waits for the 5.25 inches of the first.
    expect([table.pose("b0"), table.pose("b1"), table.unit("b2").whereabouts]).toEqual([
      [20, 24, 0],
      [20, 18.75, 0],
      "expected",
    ]);
  });

  it.each(["marchColumn", "line", undefined] as const)(
    "has every action accepted whatever the rolls, in %s",
    (formation) => {
      const worn = { ...under, now: { stands: 4 } };
      const union = [0, 1, 2, 3, 4].map((index) => brigade(`b${index}`, [20, 40 - index], worn));
      let [thrown, actions] = [0, 0];
      for (let game = 0; game < 6; game++) {
        const table = field({
          union: [leader("ames", [80, 5]), ...union],
          confederate: [brigade("foe", [24, 58])],
          terrain: road,
        });
        for (let turn = 0; turn < 3; turn++) {
          const args = { command: "ames", to: { x: 20, y: 52 }, facing: 0, formation };
          actions += follow(table, args, () => 1 + ((thrown++ * 7 + game) % 10)).actions.length;
          nextTurn(table);
        }
      }
      expect(actions).toBeGreaterThan(40);
    },
  );

  it("FF-19: in the leaders' step, brings a leader into radius of his brigades", () => {
    const table = division().set("ames", { position: { x: 50, y: 1 } });
    const helped = () =>
      table.ask("previewManeuver", { unit: "left" }).modifiers.some(({ reason }) => /radius/.test(reason));
    expect(helped()).toBe(false);
    const { ends } = follow(table.endPhase(), { command: "ames", to: { x: 50, y: 50 } });
    expect([ends.map(({ unit }) => unit), helped()]).toEqual([["ames"], true]);
  });

  it("is the same for every viewer, whatever the secret standing orders, and changes nothing", () => {
    const [one, twin] = [division(), division().act("setStandingOrders", { defensiveFire: "hold" }, "confederate")];
    const before = one.state;
    const args = { command: "ames", to: { x: 30, y: 60 } };
    const plan = one.rules.ask(one.state, "union", "planMove", args);
    expect(twin.rules.ask(twin.state, "union", "planMove", args)).toEqual(plan);
    expect([one.ask("planMove", args), one.state]).toEqual([plan, before]);
  });

  it.each<[string, Partial<ArgsOf<"planMove">>, string]>([
    ["an unknown command", { command: "nobody" }, "UNKNOWN_PIECE FF-14"],
    ["a point off the table", { to: { x: 101, y: 5 } }, "LEAVES_TABLE FF-41"],
    ["a battery's formation", { formation: "limbered" }, "BAD_FORMATION FF-10"],
    ["the side that is not moving", { command: "far" }, "NOT_YOUR_TURN FF-15"],
    ["troops that are not due", { command: "union reserve" }, "CANNOT_MOVE FF-18"],
  ])("refuses %s", (_, args, expected) => {
    expect(division().refusedQuestion("planMove", { command: "ames", to: { x: 50, y: 50 }, ...args })).toBe(expected);
  });
});

describe("a move with orLess", () => {
  const alone = (more = [] as ReturnType<typeof brigade>[]) =>
    field({ union: [brigade("a", [50, 20], { now: { stands: 5 } }), ...more], confederate: far });
  const tried = (table: Table, die: number, ...steps: any[]) =>
    table.roll(die).act("move", { unit: "a", steps, orLess: true });

  it("FF-29: goes half a move when tardy, leaving out a change of formation, and stands when it holds its ground", () => {
    const tardy = tried(alone(), 5, form("supportedLine"), advance(6.5));
    expect([tardy.pose("a"), tardy.unit("a").formation]).toEqual([[50, 26, 0], "line"]);
    const held = tried(alone(), 3, advance(12));
    expect([held.pose("a"), held.types]).toEqual([
      [50, 20, 0],
      ["maneuvered", "orderDropped"],
    ]);
  });

  it("FF-36: wheels as far as it can pay for, and drops the steps that follow", () => {
    // Six inches of arc on a front of five are 1.2 radians.
    expect(tried(alone(), 5, wheel(90), advance(3)).pose("a")[2]).toBeCloseTo(68.75, 1);
  });

  it("FF-41: stops behind a friend who stands where it was to end", () => {
    expect(tried(alone([brigade("b", [50, 28.5])]), 10, advance(8)).pose("a")[1]).toBeCloseTo(27.62, 1);
  });

  it("FF-37: is not left with its back turned when it cannot fall back far enough", () => {
    expect(tried(alone(), 5, faceAbout, advance(12), faceAbout).pose("a")[2]).toBe(0);
  });

  it("lets a battery that can do nothing stand, and still refuses what is malformed or out of turn", () => {
    const table = alone([battery("guns", [20, 20])]);
    expect(table.act("move", { unit: "guns", steps: [march(20, 25)], orLess: true }).types).toEqual([]);
    expect(table.refusal("move", { unit: "a", to: { x: 50, y: 25 }, orLess: true })).toBe("MALFORMED_ACTION FF-34");
    expect(table.refusal("move", { unit: "far", steps: [advance(1)], orLess: true })).toBe("NOT_YOURS FF-15");
  });
});

it("victoryTerms and fireChart give the scenario's own figures", () => {
  const objectives = [{ name: "Mill", within: 4, side: "union", points: 7 }];
  const victory = { decisive: 15, marginal: 4, defender: "confederate", objectives };
  const table = field({ landmarks: { Mill: [50, 50] }, scenario: { victory } });
  expect(table.ask("victoryTerms")).toMatchObject({
    ...{ lastTurn: 12, decisive: 15, marginal: 4, defender: "confederate" },
    objectives: [{ name: "Mill", side: "union", points: 7 }],
  });
  const { bands, rows } = table.ask("fireChart");
  expect([bands, rows[0]]).toEqual([[4, 8, 16, 24, 32], { name: "Infantry", firers: ["infantry"], points: [1, 1] }]);
});
