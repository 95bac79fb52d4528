/** What the tactical bot does in small positions. Every action goes through `act`, which fails on a refusal. */
import { distance } from "../../src/geometry/table";
import { TypedSeat } from "../../src/kit";
import { tacticalBot, tacticalPlans } from "../../src/rulesets/fire-and-fury/bots/tactical";
import { area, battery, brigade, field, leader, line } from "./support/field";
import type { Table } from "./support/table";

type Scene = Parameters<typeof field>[0];

/** Plays the present phase. The die gives a full move to a brigade in good order, and makes fire harmless. */
function playPhase(table: Table, bot = tacticalBot, die = 7): { kind: string; input: any }[] {
  const [side, played] = [table.awaited, [] as any[]];
  const seat = new TypedSeat({
    ...{ side, random: () => 0, view: () => table.rules.view(table.state, side) },
    legalActions: () => table.rules.legalActions(table.state, side),
    ask: (name, args) => table.rules.ask(table.state, side, name, args),
  });
  table.spareDie = die;
  for (const action of bot(seat as any)) {
    table.act(action.kind, action.input);
    played.push(action);
  }
  return played;
}

/** The Union's movement for some turns, in which nobody fires and the Confederates do nothing. */
function playTurns(table: Table, turns: number, bot = tacticalBot): Table {
  for (let turn = 0; turn < turns; turn++) {
    const next = table.state.turn + 1;
    while (table.awaited === "union" && /maneuver|leaderMovement/.test(table.state.phase)) playPhase(table, bot);
    while (table.state.turn < next && table.state.phase !== "over")
      if (table.state.choice) table.act("answer", { option: table.state.choice.options[0] });
      else table.endPhase();
  }
  return table;
}

const hill = (name: string, [x, y]: number[]) => ({ ...area("hill", [x - 8, y - 5], [x + 8, y + 5]), name });
const terms = (side: string, objectives: Record<string, number>, more = {}) => ({
  victory: {
    ...{ decisive: 20, marginal: 5, defender: side === "union" ? "confederate" : "union" },
    objectives: Object.entries(objectives).map(([name, points]) => ({ name, side, points })),
  },
  ...more,
});

const attacking = ({ terrain = [], ...scene }: Scene) =>
  field({ terrain: [hill("Hill", [50, 70]), ...terrain], scenario: terms("union", { Hill: 10 }), ...scene });
const defending = ({ terrain = [], ...scene }: Scene) =>
  field({ terrain: [hill("Hill", [50, 30]), ...terrain], scenario: terms("confederate", { Hill: 10 }), ...scene });

const division = (id: string, [x, y]: number[], spec = {}) => [
  leader(id, [x, y - 3]),
  ...[-3.5, 0, 3.5].map((aside, index) =>
    brigade(`${id}${index}`, [x + aside, y], { command: id, formation: "supportedLine", ...spec }),
  ),
];
const big = { rating: [12, 9, 6] as [number, number, number] };
const yOf = (table: Table, id: string) => table.pose(id)[1];
const charges = (played: { kind: string; input: any }[]) =>
  played.filter(({ kind }) => kind === "charge").map(({ input }) => input);

describe("in attack", () => {
  it("advances a ragged division as one connected line, and keeps its leader in radius behind it", () => {
    const union = [
      leader("a", [50, 17]),
      ...[
        [38, 20],
        [50, 24],
        [61, 21],
      ].map((at: any, index) => brigade(`a${index}`, at, { command: "a" })),
    ];
    const table = playTurns(attacking({ union, confederate: [brigade("foe", [50, 65], big)] }), 3);
    const poses = [0, 1, 2].map((index) => table.pose(`a${index}`));
    expect(poses.map(([, , facing]) => facing)).toEqual([0, 0, 0]);
    expect(Math.min(...poses.map(([, y]) => y))).toBeGreaterThan(45);
    for (const index of [1, 2]) {
      expect(Math.abs(poses[index][1] - poses[0][1])).toBeLessThan(2);
      // They are 6 wide.
      expect(poses[index][0] - poses[index - 1][0]).toBeLessThan(7.5);
    }
    const { position } = table.leader("a");
    expect([position!.y < poses[1][1], distance(position!, table.unit("a0").pose!) < 18]).toEqual([true, true]);
  });

  it("goes for the objective that scores, and holds it at the end", () => {
    const table = attacking({ union: division("a", [20, 30]), confederate: [brigade("foe", [5, 95])] });
    expect(playTurns(table, 7).ask("score")[0].objectives).toEqual(["Hill"]);
  });

  it("takes the road in column for a long march, and has deployed before it is in reach of a charge", () => {
    const table = field({
      union: [brigade("a", [50, 12], big)],
      confederate: [brigade("foe", [50, 90])],
      terrain: [hill("Hill", [50, 94]), line("road", [50, 0], [50, 100])],
      scenario: terms("union", { Hill: 10 }),
    });
    const stages = [1, 2, 3, 4, 5].map(() => [playTurns(table, 1).unit("a").formation, 90 - yOf(table, "a")] as const);
    expect(stages[0][0]).toBe("marchColumn");
    expect(stages.filter(([formation, away]) => formation === "marchColumn" && away <= 12)).toEqual([]);
    expect(stages[4][1]).toBeLessThan(14);
  });

  const corps = () => [...division("a", [44, 38]), ...division("b", [56, 38]), ...division("c", [50, 33])];
  const line3 = () => [42, 50, 58].map((x) => brigade(`foe${x}`, [x, 65.2]));

  it("keeps one of three divisions in reserve, and commits it when the others falter", () => {
    const table = playTurns(attacking({ union: corps(), confederate: line3() }), 1);
    expect([yOf(table, "a1") > 45, yOf(table, "b1") > 45, yOf(table, "c1") <= 40]).toEqual([true, true, true]);
    for (const id of ["a0", "a1", "b0"]) table.set(id, { stands: 3 });
    expect(yOf(playTurns(table, 1), "c1")).toBeGreaterThan(42);
  });

  it("breaks off an attack that has lost the odds, facing the enemy", () => {
    const union = division("a", [50, 58], { now: { stands: 4 } });
    const confederate = [38, 50, 62].map((x) => brigade(`foe${x}`, [x, 65.2], { ...big, formation: "supportedLine" }));
    const table = playTurns(attacking({ union, confederate }), 1);
    for (const id of ["a0", "a1", "a2"]) expect([yOf(table, id) < 50, table.pose(id)[2]]).toEqual([true, 0]);
  });

  it("charges a shaken enemy, but not a steady one behind a wall", () => {
    const union = [brigade("a", [50, 61], { ...big, formation: "supportedLine" })];
    const shaken = attacking({
      union,
      confederate: [brigade("foe", [50, 65.2], { now: { stands: 5, disordered: true } })],
    });
    expect(charges(playPhase(shaken))).toEqual([{ unit: "a", target: "foe" }]);
    const terrain = [line("wall", [30, 65], [70, 65])];
    expect(charges(playPhase(attacking({ union, terrain, confederate: [brigade("foe", [50, 65.2], big)] })))).toEqual(
      [],
    );
  });

  it("FF-111: halts its skirmishers and snipers in range of the enemy, and out of reach of a charge", () => {
    const light = (arm: "skirmishers" | "snipers", x: number) =>
      brigade(arm, [x, 36], { arm, command: "a", rating: [1, 0, 0] });
    const union = [...division("a", [50, 38]), light("skirmishers", 43), light("snipers", 57)];
    const table = playTurns(attacking({ union, confederate: [brigade("foe", [50, 65.2], big)] }), 2);
    for (const id of ["skirmishers", "snipers"]) {
      const { inches } = table.ask("measure", { fromUnit: id, toUnit: "foe" });
      expect([inches > 12, inches <= 16]).toEqual([true, true]);
    }
  });

  it("brings its guns into action beyond musket range", () => {
    const union = [...division("a", [48, 36]), battery("guns", [57, 35], { command: "a", limbered: true })];
    const table = playTurns(attacking({ union, confederate: [brigade("foe", [50, 65.2], big)] }), 3);
    expect([table.unit("guns").formation, yOf(table, "guns") < 57]).toEqual(["unlimbered", true]);
    expect(table.ask("targets", { unit: "guns" }).map(({ target }) => target)).toEqual(["foe"]);
  });
});

describe("in defence", () => {
  const wall = line("wall", [40, 37], [60, 37]);
  const keeper = brigade("keeper", [50, 27]);

  it("does not charge out from behind a wall, even at a spent and disordered enemy", () => {
    const foe = brigade("foe", [50, 40], { now: { stands: 3, disordered: true } });
    const table = defending({ union: [brigade("a", [50, 36.8], big), keeper], confederate: [foe], terrain: [wall] });
    expect([charges(playPhase(table)), table.pose("a")]).toEqual([[], [50, 36.8, 0]]);
  });

  it("lines a wall in front of its objective, and leaves a brigade in the objective", () => {
    const union = [leader("a", [50, 24]), ...[45, 55].map((x) => brigade(`a${x}`, [x, 29], { command: "a" }))];
    const table = playTurns(defending({ union, confederate: [brigade("foe", [50, 56], big)], terrain: [wall] }), 2);
    const depths = [45, 55].map((x) => yOf(table, `a${x}`)).sort();
    expect([depths[0] <= 35, depths[1] > 36 && depths[1] < 37]).toEqual([true, true]);
  });

  it("relieves a spent brigade with the one behind it", () => {
    const union = [brigade("spent", [50, 36.8], { now: { stands: 3 } }), brigade("fresh", [50, 33]), keeper];
    const table = defending({ union, confederate: [brigade("foe", [50, 47], big)], terrain: [wall] });
    playPhase(table, tacticalBot, 9);
    expect([yOf(table, "spent") < 30, table.pose("spent")[2], yOf(table, "fresh") > 36]).toEqual([true, 0, true]);
  });

  it("brings a brigade up to guns that stand alone, and limbers guns that nobody can help", () => {
    const foe = (y: number) => [brigade("foe", [50, y], big)];
    const guns = battery("guns", [50, 34.8]);
    const helped = playTurns(defending({ union: [guns, brigade("a", [40, 20])], confederate: foe(55) }), 2);
    expect(helped.ask("measure", { fromUnit: "a", toUnit: "guns" }).inches).toBeLessThan(2);
    const alone = playTurns(defending({ union: [guns, brigade("a", [5, 5])], confederate: foe(42) }), 1);
    expect([alone.unit("guns").formation, yOf(alone, "guns") < 30]).toEqual(["limbered", true]);
  });

  it("does not follow a beaten enemy far out of its position", () => {
    const chargesAt = (y: number) => {
      const foe = brigade("foe", [50, y], { now: { stands: 5 } });
      return charges(playPhase(defending({ union: [brigade("a", [50, 31]), keeper], confederate: [foe] })));
    };
    expect(chargesAt(34)).toEqual([{ unit: "a", target: "foe" }]);
    expect(chargesAt(42)).toEqual([]);
  });

  it("does not stand in the open in front of its own hill", () => {
    const union = [keeper, brigade("a", [50, 39])];
    const table = playTurns(defending({ union, confederate: [brigade("foe", [50, 46.5], big)] }), 1);
    expect(yOf(table, "a")).toBeLessThanOrEqual(35);
  });

  it("sends no lone brigade to retake an objective from a stronger enemy", () => {
    const confederate = [44, 50, 56].map((x) => brigade(`foe${x}`, [x, 28], { formation: "supportedLine" }));
    expect(yOf(playTurns(defending({ union: [brigade("a", [50, 4])], confederate }), 2), "a")).toBeLessThan(6);
  });

  it("takes a spent brigade to its army's rear, though it faces that way", () => {
    const union = [keeper, brigade("spent", [30, 36], { now: { stands: 3 }, facing: 180 })];
    const table = defending({ union, confederate: [brigade("foe", [40, 50], big)] });
    playPhase(table, tacticalBot, 10);
    expect(yOf(table, "spent")).toBeLessThan(33);
  });

  it("turns to meet an enemy on its flank", () => {
    const table = defending({
      union: [brigade("a", [50, 30])],
      confederate: [brigade("foe", [63, 28], { ...big, facing: 270 })],
    });
    playPhase(table);
    expect(Math.abs(table.pose("a")[2] - 90)).toBeLessThanOrEqual(45);
  });

  it("sends its reserve to the objective that is threatened", () => {
    const table = field({
      union: [brigade("west", [25, 30]), brigade("east", [75, 30]), ...division("r", [50, 15])],
      confederate: [68, 75, 82].map((x) => brigade(`foe${x}`, [x, 60])),
      terrain: [hill("West", [25, 30]), hill("East", [75, 30])],
      scenario: terms("confederate", { West: 10, East: 10 }),
    });
    playTurns(table, 4);
    expect([table.pose("r1")[0] > 57, table.pose("west")[0] < 35]).toEqual([true, true]);
  });

  it("takes a weak brigade out of reach of a charge, and leaves a fresh one in the line", () => {
    const depthWith = (now: object) => {
      const union = [keeper, brigade("a", [50, 34.8], { rating: [9, 7, 4], formation: "supportedLine", now })];
      const table = defending({ union, confederate: [brigade("foe", [50, 44], { formation: "supportedLine" })] });
      table.set("keeper", { pose: { x: 43, y: 26, facing: 0 } });
      playPhase(table);
      return yOf(table, "a");
    };
    expect(depthWith({})).toBeGreaterThan(34);
    expect(depthWith({ stands: 5, lowOnAmmunition: true })).toBeLessThanOrEqual(32);
  });

  it("does not charge on from enemy to enemy across the plain", () => {
    const foe = brigade("foe", [50, 53], { now: { stands: 5 } });
    const union = [keeper, brigade("a", [50, 50], { command: "b" }), brigade("b0", [58, 30], { command: "b" })];
    const table = defending({ union: [...union, leader("b", [50, 40])], confederate: [foe] });
    expect(charges(playPhase(table))).toEqual([]);
  });

  it("mans its works, though it will mask a battery in rear", () => {
    const union = [
      brigade("keeper", [55, 26]),
      brigade("a", [53, 32], { formation: "supportedLine" }),
      battery("guns", [50, 32]),
    ];
    const terrain = [line("breastworks", [47, 35], [53, 35])];
    const table = defending({ union, terrain, confederate: [brigade("foe", [50, 50], big)] });
    playPhase(table);
    const [x, y] = table.pose("a");
    expect([Math.abs(x - 50) < 2, y > 34 && y < 35]).toEqual([true, true]);
  });

  it("FF-36: obliques and then sidesteps to a place that is too far aside for either alone", () => {
    const table = defending({ union: [brigade("a", [50, 20])], confederate: [brigade("foe", [50, 60])] });
    const [{ pose }] = table.ask("planMove", { command: "a", to: { x: 57, y: 26 }, facing: 0 }).ends;
    expect([distance(pose, { x: 57, y: 26 }) < 0.1, pose.facing]).toEqual([true, 0]);
  });

  it("turns a battery on a brigade that has come round its flank", () => {
    const union = [brigade("a", [50, 30]), battery("guns", [56, 33])];
    const confederate = [brigade("foe", [62, 32], { facing: 270 }), brigade("far", [56, 46])];
    const table = defending({ union, confederate });
    playPhase(table);
    expect(table.ask("targets", { unit: "guns" }).map(({ target }) => target)).toContain("foe");
  });

  it("sends an idle battery to the objective that is threatened", () => {
    const table = field({
      union: [brigade("west", [25, 30]), brigade("east", [75, 30]), battery("guns", [25, 22], { limbered: true })],
      confederate: [68, 75, 82].map((x) => brigade(`foe${x}`, [x, 58])),
      terrain: [hill("West", [25, 30]), hill("East", [75, 30])],
      scenario: terms("confederate", { West: 10, East: 10 }),
    });
    expect(playTurns(table, 3).pose("guns")[0]).toBeGreaterThan(45);
  });

  it("takes its troops out of a bombardment that they cannot answer", () => {
    const union = [keeper, brigade("a", [50, 34.8], { command: "b" }), leader("b", [50, 20])];
    const confederate = [brigade("foe", [50, 72]), ...[47, 50, 53].map((x) => battery(`guns${x}`, [x, 57]))];
    expect(yOf(playTurns(defending({ union, confederate }), 1), "a")).toBeLessThan(33);
  });

  it("FF-126: disputes an objective that the enemy holds, before the last turn ends", () => {
    const scenario = terms("confederate", { Hill: 10 }, { last: "07:30" });
    const table = defending({
      union: [brigade("a", [44, 10])],
      confederate: [brigade("foe", [54, 33], big)],
      scenario,
    });
    expect(table.ask("score")[1].objectives).toEqual(["Hill"]);
    expect(playTurns(table, 2).ask("score")[1].objectives).toEqual([]);
  });

  it("comes to rest when the enemy does", () => {
    const union = [
      ...division("a", [44, 22]),
      ...division("b", [60, 18]),
      battery("guns", [50, 15], { limbered: true }),
    ];
    const table = playTurns(
      defending({ union, confederate: [44, 51, 58].map((x) => brigade(`foe${x}`, [x, 52])), terrain: [wall] }),
      6,
    );
    expect(playPhase(table).map(({ kind }) => kind)).toEqual(["endPhase"]);
  });
});

describe("in a fire step", () => {
  it("turns its guns on a battery, unless a brigade is about to charge them", () => {
    const shotsAt = (y: number) => {
      const confederate = [brigade("foe", [45, y]), battery("theirs", [56, 45])];
      const table = field({ union: [battery("guns", [50, 30])], confederate }).skipTo("union", "offensiveFire");
      return playPhase(table, tacticalBot, 1)[0].input;
    };
    expect(shotsAt(44)).toEqual({ shots: [{ unit: "guns", target: "theirs" }], atWill: true });
    expect(shotsAt(36)).toEqual({ shots: [], atWill: true });
  });
});

describe("tacticalPlans", () => {
  it("begin with the tactical bot, and each moves the army differently", () => {
    const union = () => [...division("a", [44, 38]), ...division("b", [56, 38]), ...division("c", [50, 33])];
    const ends = tacticalPlans.map((bot) => {
      const table = playTurns(
        attacking({ union: union(), confederate: [brigade("foe", [50, 65.2], big)] }),
        1,
        bot as any,
      );
      return JSON.stringify(table.state.units.map(({ pose }) => pose));
    });
    expect([tacticalPlans[0], new Set(ends).size]).toEqual([tacticalBot, 5]);
  });

  it.each(tacticalPlans.map((bot, index) => [index, bot] as const))(
    "plan %i fights a meeting battle of all arms to its end",
    (index, bot) => {
      const army = (id: string, y: number, way: number) => [
        ...division(id, [45, y]).map((piece) => ({
          ...piece,
          at: [piece.at[0], piece.kind === "leader" ? y - 3 * way : y] as [number, number],
        })),
        brigade(`${id} horse`, [62, y], { arm: "cavalry", mounted: true }),
        brigade(`${id} skirmishers`, [33, y], { arm: "skirmishers", rating: [2, 0, 0] }),
        battery(`${id} guns`, [53, y], { command: id, limbered: true }),
      ];
      const terrain = [area("woods", [30, 45], [42, 55]), line("stream", [0, 52], [100, 48])];
      const table = field({ union: army("u", 25, 1), confederate: army("c", 75, -1), terrain, reserves: false });
      for (let phase = 0; table.state.phase !== "over"; phase++)
        playPhase(table, table.awaited === "union" ? (bot as any) : tacticalBot, 1 + ((phase * 7 + index) % 10));
      expect(table.log.filter(({ type }) => type === "fire-and-fury.standsLost").length).toBeGreaterThan(0);
    },
  );
});
