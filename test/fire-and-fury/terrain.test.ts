import { advance, area, battery, brigade, faceAbout, field, form, leader, line, march } from "./support/field";
import { across, belt, cited, guns, headway, highway, inchesLeft, rolled } from "./support/marching";

const column = { formation: "marchColumn" } as const;
const told = (modifiers) => modifiers.map(({ rule, basis, value }) => `${value} ${rule} ${basis}`);

/** The Confederate "x" at (50, 45), and the Union "a" 5 to the south of it. */
const facingOff = (terrain: object[], union = [brigade("a", [50, 40])]) =>
  field({ union, confederate: [brigade("x", [50, 45])], terrain });
const cover = (table) => told(table.ask("previewFire", { side: "union", atWill: true })[0].modifiers);

/** What the ground adds to the attacker's die and to the defender's. */
function inACharge(table) {
  const { attackerModifiers, defenderModifiers } = table.ask("previewCharge", { unit: "a", target: "x" });
  return [attackerModifiers, defenderModifiers].map((all) => told(all.filter(({ rule }) => rule !== "FF-75")));
}

describe("cover", () => {
  it.each([
    ["a road", [across("road", 45.4)], [], [[], []]],
    ["woods", [belt("woods", 45, 50)], ["-1 FF-46 recalled"], [[], ["1 FF-46 published"]]],
    ["marshy woods", [belt("marsh", 45, 50)], ["-1 FF-100 house"], [[], ["1 FF-100 house"]]],
    ["a town", [belt("town", 45, 50)], ["-1 FF-46 house"], [[], ["1 FF-46 house"]]],
    ["a hill", [belt("hill", 44, 50)], [], [[], ["1 FF-46 recalled"]]],
    ["a hill that both are on", [belt("hill", 30, 50)], [], [[], []]],
    ["a stream", [across("stream", 44)], [], [[], ["1 FF-46 house"]]],
    ["a canal", [across("canal", 44)], [], [[], []]],
    ["breastworks", [across("breastworks", 44.5)], ["-2 FF-46 recalled"], [[], ["2 FF-46 published"]]],
    ["a railroad", [across("railroad", 44.5)], ["-1 FF-101 stated"], [["-1 FF-101 stated"], []]],
  ])("FF-46, FF-98, FF-100, FF-101: %s, against fire and in a charge", (_, terrain, againstFire, inMelee) => {
    const table = facingOff(terrain);
    expect([cover(table), inACharge(table)]).toEqual([againstFire, inMelee]);
  });

  it("FF-47: half a unit's stands put it in woods", () => {
    const upTo = (east: number) => cover(facingOff([area("woods", [40, 45], [east, 50])])).length;
    expect([upTo(49.5), upTo(49.49)]).toEqual([1, 0]);
  });

  it("FF-47: half its front rank, with their centres within 1.5, put it behind a line", () => {
    const behind = (...points) => cover(facingOff([line("breastworks", ...points)])).length;
    expect([behind([0, 43.9375], [100, 43.9375]), behind([0, 43.93], [100, 43.93])]).toEqual([1, 0]);
    expect([behind([49.9, 43.9375], [100, 43.9375]), behind([49.9, 43.9375], [52, 43.9375])]).toEqual([1, 0]);
  });

  it("FF-47, FF-101: a line shelters whoever is beyond it from the enemy, and nobody else", () => {
    expect(cover(facingOff([across("railroad", 46.5)]))).toEqual([]);
    const [{ modifiers }] = facingOff([across("railroad", 40.5)]).ask("previewFire", {
      side: "confederate",
      atWill: true,
    });
    expect(told(modifiers)).toEqual(["-1 FF-101 stated"]);
  });

  it.each([
    [4, 3, ["-2 FF-46 recalled"]],
    [3, 4, []],
  ])(
    "FF-48: cover is judged from the heaviest fire, with %i stands in front and %i disordered behind",
    (front, rear, expected) => {
      // Fire from behind is doubled, and disorder halves it again.
      const union = [
        brigade("a", [50, 40], { now: { stands: front } }),
        brigade("b", [50, 50], { facing: 180, now: { stands: rear, disordered: true } }),
      ];
      expect(cover(facingOff([across("breastworks", 44.5)], union))).toEqual(expected);
    },
  );

  it("FF-48: in a charge only the best benefit counts, and the hill besides", () => {
    const terrain = [across("stream", 42), across("breastworks", 44.5), belt("woods", 45, 50), belt("hill", 44, 50)];
    expect(inACharge(facingOff(terrain))).toEqual([[], ["2 FF-46 published", "1 FF-46 recalled"]]);
  });
});

describe("going", () => {
  it.each([
    ["a town", [belt("town", 0, 100)], 6],
    ["woods", [belt("woods", 0, 100)], 6],
    ["a hill", [belt("hill", 22, 100)], 12],
    ["a stream, on a road", [across("stream", 22), highway], 12],
    ["a railroad and a wall", [across("railroad", 22), across("wall", 24)], 12],
    ["a canal", [across("canal", 22)], 10],
    ["a canal, by its bridge", [across("canal", 22), highway], 10],
    ["a river, by its bridge", [across("river", 25), highway], 3.5],
  ])("FF-46, FF-97, FF-98, FF-101: a line of infantry over %s", (_, terrain, inches) => {
    expect(headway(rolled({}, terrain))).toBe(inches);
  });

  it("FF-101: a railroad is no road", () => {
    expect(headway(rolled(column, [line("railroad", [50, 0], [50, 100])]))).toBe(12);
  });

  it.each([
    ["infantry", {}, 12, 6],
    ["dismounted cavalry", { arm: "cavalry", mounted: false }, 12, 6],
    ["mounted cavalry", { arm: "cavalry" }, 6, 6],
  ])("FF-99, FF-100: with open woods, %s in plain and in marshy woods", (_, spec: any, ...expected) => {
    const scene = { union: [brigade("a", [50, 20], spec)], scenario: { rules: ["openWoods"] } };
    const woods = belt("woods", 0, 100);
    const grounds = [[woods], [woods, belt("marsh", 0, 100)]];
    expect(grounds.map((terrain) => headway(field({ ...scene, terrain }).maneuver("a")))).toEqual(expected);
  });

  it("FF-100: open woods are still rough for guns and leaders", () => {
    const union = [battery("a", [50, 20], { limbered: true }), leader("d", [60, 20])];
    const table = field({ union, terrain: [belt("woods", 0, 100)], scenario: { rules: ["openWoods"] } });
    expect([headway(table), table.endPhase().moveTo("d", 60, 90).leader("d").position!.y]).toEqual([2, 26]);
  });

  it("FF-97, FF-98: cavalry, mounted or not, crosses a canal only in column by a bridge", () => {
    const terrain = [across("canal", 22), highway];
    expect(rolled({ arm: "cavalry" }, terrain).refusedSteps("a", advance(4))).toBe("IMPASSABLE FF-97");
    expect(rolled({ arm: "cavalry", mounted: false }, terrain).refusedSteps("a", advance(4))).toBe("IMPASSABLE FF-98");
    expect([headway(rolled({ ...column, arm: "cavalry" }, terrain)), headway(rolled(column, terrain))]).toEqual([
      36, 24,
    ]);
  });

  it("FF-102: guns and cavalry cannot cross breastworks", () => {
    const works = [across("breastworks", 22)];
    expect(guns({ limbered: true }, works).refusedSteps("a", march(50, 24))).toBe("IMPASSABLE FF-102");
    expect(rolled({ arm: "cavalry" }, works).refusedSteps("a", advance(4))).toBe("IMPASSABLE FF-102");
  });

  it("FF-103: the disorder is placed before the brigade next rolls, and only once", () => {
    const table = rolled({}, [across("breastworks", 22)])
      .steps("a", advance(4))
      .skipTo("union", "maneuver");
    expect(cited(table.events("disordered")[0].rulings)).toEqual(["FF-102 stated"]);
    expect(table.maneuver("a", 5).unit("a").activity!.result).toBe("rally");
    expect(table.skipTo("union", "maneuver").unit("a").disordered).toBe(false);
  });
});

describe.each([
  ["eastward", (kind, y) => line(kind, [0, y], [100, y])],
  ["westward", (kind, y) => line(kind, [100, y], [0, y])],
])("a line that the map draws %s", (_, drawn) => {
  const state = (table) => [inchesLeft(table), table.unit("a").crossedWorks];

  it("FF-103: a brigade that comes up to breastworks has not crossed them until it goes on", () => {
    const upToThem = () => rolled({}, [drawn("breastworks", 22)]).steps("a", advance(2));
    expect(state(upToThem())).toEqual([10, false]);
    expect(state(upToThem().steps("a", advance(1, 180)))).toEqual([8, false]);
    expect(state(upToThem().steps("a", faceAbout))).toEqual([4, false]);
    expect(state(upToThem().steps("a", advance(1)))).toEqual([7, true]);
  });

  it("FF-102: guns may come up to breastworks, but not turn themselves over", () => {
    const table = guns({ limbered: true }, [drawn("breastworks", 22)]).steps("a", march(50, 22));
    expect(table.refusedSteps("a", march(50, 23))).toBe("IMPASSABLE FF-102");
    expect(table.refusedSteps("a", form("unlimbered", 180))).toBe("IMPASSABLE FF-102");
    expect(table.steps("a", form("unlimbered", 30)).pose("a")).toEqual([50, 22, 30]);
  });

  it("FF-97, FF-103: facing about is no way round a line that lies under the ranks", () => {
    expect(rolled({ arm: "cavalry" }, [drawn("canal", 19.5)]).refusedSteps("a", faceAbout)).toBe("IMPASSABLE FF-97");
    expect(state(rolled(column, [drawn("breastworks", 18)]).steps("a", faceAbout))).toEqual([6, true]);
  });
});
