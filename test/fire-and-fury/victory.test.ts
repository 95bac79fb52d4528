import { charged, duel, each, grounds, type Scene } from "./support/combat";
import { area, battery, brigade, field, leader } from "./support/field";
import type { Table } from "./support/table";

const score = (table: Table) => table.ask("score").map(({ points }) => points);

const lastStandShot = (reserves = true) =>
  duel({ now: { stands: 1 } }, {}, { confederate: [battery("g", [50, 43])], reserves })
    .endPhase()
    .roll(9)
    .fire("g", "a");

describe("points for losses", () => {
  it.each([
    [6, 0],
    [5, 1],
    [4, 1],
    [3, 2],
    [1, 2],
  ])("FF-87, FF-88: a 6/5/3 brigade with %i stands gives the enemy %i, once", (stands, points) => {
    expect([score(duel({}, { now: { stands } })), score(duel({ now: { stands } }))]).toEqual([
      [points, 0],
      [0, points],
    ]);
  });

  test("FF-87, FF-88: one that is destroyed, or quits the field, gives 4", () => {
    const shot = lastStandShot();
    const fled = duel({ now: { stands: 3, disordered: true } }).maneuver("a", 2);
    expect([shot.unit("a").fate, fled.unit("a").fate]).toEqual(["destroyed", "quitTheField"]);
    expect([score(shot), score(fled)]).toEqual(Array(2).fill([0, 4]));
  });

  test("FF-87: a battery gives 1 when wrecked or captured, and nothing when damaged", () => {
    const guns = (damaged: boolean) =>
      field({ union: [brigade("a", [50, 44])], confederate: [battery("x", [50, 48], { now: { damaged } })] });
    const shot = (damaged: boolean) => guns(damaged).skipTo("union", "offensiveFire").roll(8).fire("a", "x");
    expect(
      [shot(false), shot(true), charged(guns(false)).roll(6, 5).endPhase()].map((table) => score(table)[0]),
    ).toEqual([0, 1, 1]);
  });

  test("FF-87, FF-88: an army commander who is captured gives 1, and so does an exceptional brigade commander", () => {
    const large = { rating: [8, 4, 2] as [number, number, number] };
    const table = duel({ ...large, command: "chief", exceptional: true }, large, {
      union: [leader("chief", [50, 40], { level: "army" })],
    }).act("attach", { leader: "chief", unit: "a" });
    charged(table).roll(2, 10, 4).endPhase();
    expect([each(table, "leaderLost", "officer"), score(table)]).toEqual([
      ["chief", "a"],
      [0, 2],
    ]);
  });
});

describe("objectives", () => {
  const objectives = [
    { name: "hill 0", side: "union", points: 15 },
    { name: "bridge", within: 4, side: "confederate", points: 5 },
  ];
  const held = (scene: Scene) =>
    score(
      field({
        ...{ terrain: [area("hill", [20, 20], [80, 40])], landmarks: { bridge: [50, 70] }, ...scene },
        scenario: { victory: { decisive: 20, marginal: 5, objectives } },
      }),
    );
  const spent = { now: { stands: 3 } };
  const onHill = brigade("a", [30, 30]);

  it.each<[string, Scene, number[]]>([
    ["a position on the hill's edge", { union: [brigade("a", [30, 20])] }, [15, 0]],
    ["stands on the hill, but not its position", { union: [brigade("a", [30, 40.01])] }, [0, 0]],
    ["a worn brigade", { union: [brigade("a", [30, 30], { now: { stands: 4 } })] }, [15, 1]],
    ["a spent brigade", { union: [brigade("a", [30, 30], spent)] }, [0, 2]],
    ["guns and a leader", { union: [battery("g", [30, 30]), leader("d", [35, 30])] }, [0, 0]],
    ["an enemy brigade there too", { union: [onHill], confederate: [brigade("x", [70, 30])] }, [0, 0]],
    [
      "a spent enemy and guns there",
      { union: [onHill], confederate: [brigade("x", [70, 30], spent), battery("g", [60, 30])] },
      [17, 0],
    ],
    [
      "each on the other's objective",
      { union: [brigade("a", [50, 70])], confederate: [brigade("x", [70, 30])] },
      [0, 0],
    ],
    ["a position 4 from the point", { confederate: [brigade("x", [50, 74])] }, [0, 5]],
    ["a position just over 4 from it", { confederate: [brigade("x", [50, 74.01])] }, [0, 0]],
  ])("FF-125, FF-126: the score with %s", (_, scene, expected) => {
    expect(held(scene)).toEqual(expected);
  });
});

describe("the verdict", () => {
  /** A battle of one turn, in which each side holds a hill that is worth so much to it. */
  function verdict(union: number, confederate: number) {
    const objectives = [
      { name: "hill 0", side: "union", points: union },
      { name: "hill 1", side: "confederate", points: confederate },
    ].filter(({ points }) => points > 0);
    const table = field({
      ...{ union: [brigade("a", [50, 10])], confederate: [brigade("x", [50, 90])], reserves: false },
      terrain: [area("hill", [40, 0], [60, 20]), area("hill", [40, 80], [60, 100])],
      scenario: {
        last: "07:00",
        options: {},
        victory: { decisive: 20, marginal: 5, defender: "confederate", objectives },
      },
    });
    expect(table.endPhase().moment).toBe("1 confederate maneuver");
    expect(grounds(table.endPhase(), "battleDecided")).toEqual(["FF-127 house"]);
    const { winner = "no", victoryLevel } = table.events("battleDecided")[0].data;
    return `${winner} ${victoryLevel}`;
  }

  it.each([
    [21, 1, "union decisive victory"],
    [20, 1, "union marginal victory"],
    [6, 1, "union marginal victory"],
    [5, 1, "no draw"],
    [1, 5, "no draw"],
    [1, 6, "confederate marginal victory"],
    [1, 20, "confederate marginal victory"],
    [1, 21, "confederate decisive victory"],
    [0, 0, "confederate marginal victory"],
    [0, 4, "confederate marginal victory"],
  ])("FF-125, FF-127: %i to %i after the last turn is %s", (union, confederate, expected) => {
    expect(verdict(union, confederate)).toBe(expected);
  });

  test("FF-127: a small Union lead loses if it holds no objective that it scores for", () => {
    const objectives = [{ name: "town 0", side: "confederate", points: 15 }];
    const table = field({
      ...{ union: [brigade("a", [50, 10])], confederate: [brigade("x", [50, 90], { now: { stands: 3 } })] },
      terrain: [area("town", [40, 0], [60, 20])],
      scenario: { victory: { decisive: 20, marginal: 5, defender: "confederate", objectives } },
    }).skipTo("union", "over");
    expect([score(table), each(table, "battleDecided", "winner")]).toEqual([[2, 0], ["confederate"]]);
  });

  const last = { now: { stands: 1 } };

  test("FF-127: a side that has lost every brigade on the table plays on if one is still to come", () => {
    expect(lastStandShot(true).state.verdict).toBeUndefined();
    expect(lastStandShot(false).refusal("endPhase", {}, "union")).toBe("GAME_OVER FF-127");
  });

  test("FF-127: the loss of the last brigade ends the battle at once, with other combats unfought", () => {
    const scene = { union: [brigade("b", [80, 40])], confederate: [battery("g", [80, 48])], reserves: false };
    const table = charged(duel({}, last, scene), ["a", "x"], ["b", "g"])
      .roll(5, 5)
      .endPhase();
    expect(each(table, "chargeFought", "defenders")).toEqual([["x"]]);
    expect(table.events("battleDecided").map(({ data }) => data)).toMatchObject([
      { winner: "union", victoryLevel: "decisive victory" },
    ]);
  });

  test("FF-127: if both sides lose their last brigade together, it is a draw", () => {
    const table = charged(duel(last, last, { reserves: false }))
      .roll(5, 5)
      .endPhase();
    expect(each(table, "battleDecided", "victoryLevel")).toEqual(["draw"]);
  });
});
