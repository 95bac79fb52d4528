import { duel, each, grounds, type Scene } from "./support/combat";
import { area, battery, brigade, field, form, leader, march } from "./support/field";

/** The points that each of the Union's volleys would have, by target. */
const volleys = (table: ReturnType<typeof field>, side: "union" | "confederate" = "union") =>
  Object.fromEntries(table.ask("previewFire", { side, atWill: true }).map(({ target, points }) => [target, points]));

const refused = (table: ReturnType<typeof field>, unit: string, target: string, stands?: number[]) =>
  table.refusedQuestion("previewFire", { side: "union", shots: [{ unit, target, stands }] });

describe("who fires", () => {
  it.each([
    ["line", 6],
    ["supportedLine", 3],
    ["fieldColumn", 2],
    ["marchColumn", 1],
  ] as const)("FF-51: six stands in %s fire with %i", (formation, points) => {
    const table = duel({ formation });
    expect(volleys(table)).toEqual({ x: points });
    expect(refused(table, "a", "x", [points + 1])).toBe("UNKNOWN_STAND FF-51");
  });

  it.each([
    ["mounted cavalry", brigade("a", [50, 44], { arm: "cavalry", mounted: true })],
    ["a limbered battery", battery("a", [50, 44], { limbered: true })],
    ["a silenced battery", battery("a", [50, 44], { now: { silencedFor: 1 } })],
  ])("FF-51: %s does not fire", (_, unit) => {
    const table = field({ union: [unit], confederate: [brigade("x", [50, 48])] });
    expect([refused(table, "a", "x"), volleys(table)]).toEqual(["CANNOT_FIRE FF-51", {}]);
  });

  test("FF-51: a brigade fires after it has charged", () => {
    const table = duel().charge("a", "x").skipTo("union", "offensiveFire").roll(1).fire("a", "x");
    expect(each(table, "fired", "contributions")).toMatchObject([[{ unit: "a", points: 6, range: 0 }]]);
  });

  test("FF-42, FF-51: guns that moved and unlimbered miss their own fire step, but not the next", () => {
    const table = field({ union: [battery("g", [50, 30], { limbered: true })], confederate: [brigade("x", [50, 48])] });
    table.steps("g", march(50, 33), form("unlimbered", 0));
    expect(refused(table, "g", "x")).toBe("CANNOT_FIRE FF-42");
    expect(each(table.skipTo("confederate", "defensiveFire").roll(1).fire("g", "x"), "fired", "firePoints")).toEqual([
      4,
    ]);
  });
});

describe("arc and range", () => {
  const gunAnd = (at: [number, number], scene: Scene = {}) =>
    field({ union: [battery("g", [50, 40])], confederate: [battery("x", at)], ...scene });

  test("FF-52: the arc takes in exactly 45 degrees on either side", () => {
    // The target's far inner corner is 5.5 ahead, and 5.5 or 5.51 to the side.
    expect([volleys(gunAnd([56, 44])), volleys(gunAnd([44, 44]))]).toEqual([{ x: 4 }, { x: 4 }]);
    for (const x of [56.01, 43.99]) expect(refused(gunAnd([x, 44]), "g", "x")).toBe("OUT_OF_ARC FF-52");
  });

  test("FF-52: the range is to the nearest point inside the arc, though another is nearer", () => {
    // The corner (53, 42) is 3.6 away and outside the arc. The nearest point inside it is (53, 43), at 4.24.
    const [{ fire }] = gunAnd([53.5, 42]).ask("targets", { unit: "g" });
    expect([fire.points, fire.range]).toEqual([4, expect.closeTo(3 * Math.SQRT2, 2)]);
  });

  test("FF-52: the line to that point must be clear, stand by stand", () => {
    const screened = duel({}, {}, { union: [brigade("b", [48.5, 44], { rating: [3, 2, 1] })] });
    expect(screened.ask("targets", { unit: "a" })[0].fire.stands).toEqual([4, 5, 6]);
    expect(refused(screened, "a", "x", [3, 4])).toBe("NO_LINE_OF_SIGHT FF-49");
  });

  test("FF-52: a refusal gives the reason of the stand that came nearest to firing", () => {
    // Only stands 4 to 6 have it in their arc, and it is over 8 from them.
    const table = field({ union: [brigade("a", [50, 40])], confederate: [battery("x", [58.5, 46.5])] });
    expect(refused(table, "a", "x")).toBe("OUT_OF_RANGE FF-55");
  });

  it.each([
    [4, 6, 12, 6, 10, 10],
    [4.01, 6, 6, 3, 4, 3],
    [8, 6, 6, 3, 4, 3],
    [8.01, 0, 0, 0, 4, 3],
    [16, 0, 0, 0, 4, 3],
    [16.01, 0, 0, 0, 3, 2],
    [24, 0, 0, 0, 3, 2],
    [24.01, 0, 0, 0, 2, 1],
    [32, 0, 0, 0, 2, 1],
    [32.01, 0, 0, 0, 0, 0],
  ])("FF-55: at %d, six stands of infantry give %i, of cavalry %i or %i, and guns %i or %i", (range, ...expected) => {
    const horse = { arm: "cavalry", mounted: false } as const;
    const row = (y: number, side: string) => [
      brigade(`${side} horse`, [50, y], horse),
      battery(`${side} guns`, [90, y]),
      brigade(`${side} foot`, [10, y]),
    ];
    const table = field({ union: row(30, "u"), confederate: row(30 + range, "c") });
    const points = (unit: string) => table.ask("targets", { unit })[0]?.fire.points ?? 0;
    expect(["u foot", "u horse", "c horse", "u guns", "c guns"].map(points)).toEqual(expected);
  });
});

describe("declaring fire", () => {
  const twoTargets = () =>
    field({
      union: [brigade("a", [50, 40]), battery("g", [40, 36])],
      confederate: [brigade("x", [47, 46]), brigade("y", [53, 46]), leader("l", [50, 44])],
    }).skipTo("union", "offensiveFire");

  test("FF-53: a brigade may split its fire, and all the fire at a target is one roll", () => {
    const shots = [
      { unit: "a", target: "x", stands: [1, 2] },
      { unit: "a", target: "y" },
      { unit: "g", target: "x" },
    ];
    const table = twoTargets().roll(5, 6).act("fire", { shots });
    // Two stands and 4 for the guns, which is lively on a 5; and four stands, which is desultory on a 6.
    expect(table.events("fired").map(({ data }) => data)).toMatchObject([
      { target: "x", firePoints: 6, fireResult: "lively" },
      { target: "y", firePoints: 4, fireResult: "desultory", contributions: [{ stands: [3, 4, 5, 6] }] },
    ]);
  });

  test("FF-54: one bad shot refuses the whole declaration, and a target is an enemy unit", () => {
    const table = twoTargets();
    const after = (target: string) =>
      table.refusal("fire", {
        shots: [
          { unit: "g", target: "x" },
          { unit: "a", target },
        ],
      });
    expect(["g", "l", "confederate reserve"].map(after)).toEqual([
      "NOT_AN_ENEMY FF-54",
      "UNKNOWN_PIECE FF-14",
      "NOT_ON_TABLE FF-54",
    ]);
    expect(table.refusal("fire", {})).toBe("MALFORMED_ACTION FF-54");
  });

  test("FF-54: the fall of one target opens no line to another in the same step", () => {
    const table = field({
      union: [battery("g", [50, 40]), battery("h", [51, 40])],
      confederate: [battery("x", [50, 43]), brigade("y", [50, 50], { rating: [3, 2, 1], formation: "marchColumn" })],
    }).skipTo("union", "offensiveFire");
    expect(refused(table, "g", "y")).toBe("NO_LINE_OF_SIGHT FF-49");
    expect(each(table.roll(7).act("fire", { atWill: true }), "unitLost", "unit")).toEqual(["x"]);
  });

  test("FF-54: a stand that touches an enemy fires at no other, and the rest are free", () => {
    const table = field({
      union: [brigade("a", [50, 40])],
      confederate: [brigade("x", [46.25, 48], { rating: [4, 3, 2] }), brigade("y", [54, 53])],
    }).charge("a", "x");
    // x reaches to 48.25, so that stands 1 and 2 touch it.
    expect(refused(table, "a", "y", [2])).toBe("IN_CONTACT FF-54");
    const [{ contributions }] = table.ask("previewFire", { side: "union", shots: [{ unit: "a", target: "y" }] });
    expect(contributions[0].stands).toEqual([3, 4, 5, 6]);
  });

  test("FF-54: others may fire at a unit that is in contact, if they have a clear line", () => {
    const table = duel({}, {}, { union: [battery("clear", [56, 40]), battery("masked", [50, 30])] }).charge("a", "x");
    expect(volleys(table)).toEqual({ x: 6 + 4 });
    expect(refused(table, "masked", "x")).toBe("NO_LINE_OF_SIGHT FF-49");
  });

  test("FF-53: at will, a stand takes the target at which it has most points, and then the nearest", () => {
    const table = (facing: number) =>
      field({
        union: [battery("g", [50, 40])],
        confederate: [battery("near", [47, 50]), battery("far", [53, 54], { facing })],
      });
    expect([volleys(table(180)), volleys(table(0))]).toEqual([{ near: 4 }, { far: 8 }]);
  });
});

describe("halving and doubling", () => {
  it.each([
    [{ disordered: true }, 3],
    [{ lowOnAmmunition: true }, 3],
    [{ disordered: true, lowOnAmmunition: true }, 1.5],
  ])("FF-56: six stands that are %j fire with %d", (now, points) => {
    expect(volleys(duel({ now }))).toEqual({ x: points });
  });

  test("FF-57: a damaged battery's points are halved", () => {
    const table = field({
      union: [battery("g", [50, 44], { now: { damaged: true } })],
      confederate: [brigade("x", [50, 48])],
    });
    expect(table.ask("targets", { unit: "g" })[0].fire).toMatchObject({
      points: 5,
      notes: ["halved for damage (FF-57)"],
    });
  });

  it.each([180, 90, 0])("FF-57: a march column that faces %i is enfiladed, and only once", (facing) => {
    const column = brigade("x", [50, 55], { formation: "marchColumn", facing });
    expect(volleys(field({ union: [battery("g", [50, 40])], confederate: [column] }))).toEqual({ x: 8 });
  });

  it.each([
    [50.5, 6 + 3],
    [50.51, 6 + 4],
  ])(
    "FF-58: only stands behind the line of its front enfilade, so with that at %d there are %i points",
    (x, points) => {
      // The target faces east. The stands fire from 47.5 to 52.5, and one on the line itself is not behind it.
      const table = field({ union: [brigade("a", [50, 40])], confederate: [brigade("x", [x, 47], { facing: 90 })] });
      expect(volleys(table)).toEqual({ x: points });
    },
  );

  test("FF-58: guns can be enfiladed, unless they are limbered", () => {
    const points = (limbered: boolean) =>
      volleys(
        field({ union: [battery("g", [50, 40])], confederate: [battery("x", [50, 52], { facing: 0, limbered })] }),
      );
    expect([points(false), points(true)]).toEqual([{ x: 8 }, { x: 4 }]);
  });

  test("FF-58: multipliers combine, and fractions are kept until the total is known", () => {
    const now = { disordered: true, lowOnAmmunition: true };
    const rating = [3, 2, 1] as [number, number, number];
    const table = field({
      union: [brigade("a", [48.5, 40], { rating, now }), brigade("b", [51.5, 40], { rating, now })],
      confederate: [brigade("x", [50, 46], { facing: 0 })],
    });
    expect(table.ask("previewFire", { side: "union", atWill: true })).toMatchObject([
      { points: 3, row: "3", contributions: [{ points: 1.5 }, { points: 1.5 }] },
    ]);
  });
});

describe("guns off the table", () => {
  const heights = ({ union = [], ...scene }: Scene) =>
    field({
      ...{ landmarks: { heights: [50, 0] }, ...scene },
      union: [...["g", "h", "i"].map((id) => battery(id, [0, 0], { offTable: "heights" })), ...union],
    });
  const pointsOfG = (scene: Scene) => heights(scene).ask("targets", { unit: "g" })[0]?.fire.points ?? 0;

  it.each([
    [2, 10],
    [2.01, 4],
    [30, 2],
    [30.01, 0],
  ])("FF-104: at a target %d from the edge, a battery has %i points", (y, points) => {
    expect(pointsOfG({ confederate: [brigade("x", [50, y])] })).toBe(points);
  });

  test("FF-105: they fire in any direction", () => {
    expect(pointsOfG({ confederate: [battery("x", [62, 1], { facing: 270 })] })).toBe(4);
  });

  test("FF-105: a hill blocks them only within 2 of a target that is not on a hill", () => {
    const past = (...terrain: object[]) => pointsOfG({ confederate: [brigade("x", [50, 20])], terrain });
    const hillTo = (north: number) => area("hill", [40, 10], [60, north]);
    expect([past(hillTo(17.99)), past(hillTo(18)), past(hillTo(18), area("hill", [40, 19], [60, 25]))]).toEqual([
      3, 0, 3,
    ]);
  });

  test("FF-105: units on the table add to the two, and a third battery takes another target", () => {
    const table = heights({
      union: [brigade("a", [60, 6])],
      confederate: [brigade("x", [60, 8]), brigade("y", [40, 20])],
    });
    expect(volleys(table)).toEqual({ x: 6 + 4 + 4, y: 3 });
  });

  test("FF-106: they never move, and cannot be charged", () => {
    const table = heights({ confederate: [brigade("x", [50, 4])] });
    expect(table.refusal("move", { unit: "g", to: { x: 50, y: 2 } })).toBe("CANNOT_MOVE FF-106");
    expect(table.refusal("changeFormation", { unit: "g", formation: "limbered" })).toBe("CANNOT_MOVE FF-106");
    table.skipTo("confederate", "maneuver");
    expect(table.refusal("charge", { unit: "x", target: "g" })).toBe("NOT_ON_TABLE FF-106");
  });

  test("FF-106: only guns may answer them, at 2 more than the range to their point, and at -1", () => {
    const table = heights({ confederate: [brigade("x", [44, 4]), battery("k", [50, 14.01])] }).endPhase();
    expect(table.refusal("fire", { shots: [{ unit: "x", target: "g" }] })).toBe("CANNOT_FIRE FF-106");
    // Two points, which are lively on a modified 8.
    const [{ data, rulings }] = table.roll(9).fire("k", "g").events("fired");
    expect(data).toMatchObject({ firePoints: 2, fireResult: "lively", contributions: [{ range: 16.01 }] });
    expect(rulings[0].modifiers).toMatchObject([{ value: -1, rule: "FF-106", basis: "house" }]);
    expect(table.refusedQuestion("targets", { unit: "g" })).toBe("CANNOT_FIRE FF-51");
  });
});

describe("a scenario's own chart", () => {
  const fireChart = {
    ...{ basis: "stated", bands: [4, 6, 8, 16] },
    rows: [
      { name: "Infantry", firers: ["infantry"], points: [1, 1, 1] },
      { name: "Smoothbores", firers: ["smoothbore"], points: [8, 4, 3], repaired: [6] },
    ],
  };
  const at = (range: number) =>
    field({
      ...{ union: [battery("g", [50, 40], { guns: "smoothbore" })], confederate: [brigade("x", [50, 40 + range])] },
      scenario: { fireChart },
    });

  it.each([
    [4, 8, []],
    [4.01, 4, ["FF-110 house"]],
    [6, 4, ["FF-110 house"]],
    [6.01, 3, []],
  ])("FF-107, FF-110: at %d it gives %i, and a repaired figure is marked as ours", (range, points, marks) => {
    const table = at(range).skipTo("union", "offensiveFire").roll(1).fire("g", "x");
    expect(each(table, "fired", "firePoints")).toEqual([points]);
    expect(grounds(table, "fired")).toEqual(["FF-61 published", "FF-107 stated", ...marks]);
  });

  test("FF-108: beyond the last figure of its row, a firer is out of range", () => {
    expect(refused(at(8.01), "g", "x")).toBe("OUT_OF_RANGE FF-107");
  });
});
