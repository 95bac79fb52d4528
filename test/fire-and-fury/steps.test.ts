import { advance, battery, brigade, faceAbout, field, form, march, wheel } from "./support/field";
import { across, belt, cited, guns, headway, highway, inchesLeft, rolled } from "./support/marching";

const column = { formation: "marchColumn" } as const;

describe("rates", () => {
  it.each([
    ["infantry in column", (terrain) => rolled(column, terrain), [12, 24, 6, 9]],
    ["cavalry in column", (terrain) => rolled({ ...column, arm: "cavalry" }, terrain), [18, 36, 6, 15]],
    ["foot artillery", (terrain) => guns({ limbered: true }, terrain), [8, 24, 2, 4]],
    ["horse artillery", (terrain) => guns({ limbered: true, horse: true }, terrain), [12, 36, 2, 6]],
    ["a field column", (terrain) => rolled({ formation: "fieldColumn" }, terrain), [12, 12, 6, 9]],
    ["dismounted cavalry", (terrain) => rolled({ arm: "cavalry", mounted: false }, terrain), [12, 12, 6, 9]],
  ])("FF-31, FF-32: %s in the open, on a road, in rough ground and over a ford", (_, scene, expected) => {
    const grounds = [[], [highway], [belt("marsh", 0, 100)], [across("stream", 21)]];
    expect(grounds.map((terrain) => headway(scene(terrain)))).toEqual(expected);
  });

  it("FF-31: guns pass through friends for nothing, and cavalry for 3", () => {
    const behind = (unit) => field({ union: [unit, brigade("b", [50, 23])] });
    expect(headway(behind(battery("a", [50, 20], { limbered: true })))).toBe(8);
    expect(headway(behind(brigade("a", [50, 20], { arm: "cavalry" })).maneuver("a"))).toBe(15);
  });

  it("FF-3, FF-33: a road is half its width to each side, and overrides the ground", () => {
    const beside = (x: number) =>
      field({ union: [brigade("a", [x, 20], column)], terrain: [highway, belt("town", 0, 100)] }).maneuver("a");
    expect(inchesLeft(beside(50.5).steps("a", march(50.5, 24)))).toBe(10);
    expect(inchesLeft(beside(50.51).steps("a", march(50.51, 24)))).toBe(4);
  });

  it("FF-33: half a move is halved before a ford is paid for", () => {
    expect(headway(rolled({}, [across("stream", 21)], 3))).toBe(3);
  });

  it("FF-33: each friend is paid for, and one that is only brushed is not", () => {
    const among = (...friends) => field({ union: [brigade("a", [50, 20]), ...friends] }).maneuver("a");
    expect(headway(among(brigade("b", [50, 22]), battery("g", [50, 24])))).toBe(6);
    expect([56, 55.99].map((x) => headway(among(brigade("b", [x, 22]))))).toEqual([12, 9]);
  });
});

describe("steps", () => {
  it("FF-34, FF-36: an oblique of up to 45 degrees keeps the facing and the rate, and any more costs double", () => {
    expect(rolled().steps("a", advance(12, -45)).pose("a")).toEqual([41.51, 28.49, 0]);
    expect([46, 90, 180].map((degrees) => inchesLeft(rolled().steps("a", advance(4, degrees))))).toEqual([4, 4, 4]);
  });

  it("FF-34: a brigade wheels on a front corner, and cannot turn on the spot", () => {
    expect(rolled().steps("a", wheel(-90)).pose("a")).toEqual([47, 23, 270]);
    expect(rolled().refusedSteps("a", { kind: "turn", facing: 90 })).toBe("WRONG_STEP FF-34");
    expect(rolled().refusedSteps("a", march(55, 25))).toBe("WRONG_STEP FF-34");
  });

  it("FF-35: a brigade that has obliqued cannot wheel", () => {
    expect(rolled().steps("a", advance(1, 10)).refusedSteps("a", wheel(5))).toBe("OUT_OF_SEQUENCE FF-35");
  });

  it("FF-36: all of a wheel is at the rate of the ground where it starts", () => {
    const wheeling = (terrain) => inchesLeft(rolled({}, [terrain]).steps("a", wheel(30)));
    expect(wheeling(belt("marsh", 10, 20.1))).toBeCloseTo(12 - 2 * Math.PI, 3);
    expect(wheeling(belt("marsh", 20.1, 30))).toBeCloseTo(12 - Math.PI, 3);
    expect(rolled().refusedSteps("a", wheel(115))).toBe("NOT_ENOUGH_MOVEMENT FF-36");
  });

  it("FF-36: march columns and batteries turn for nothing", () => {
    expect(rolled(column).steps("a", march(53, 24), march(60, 24)).pose("a")).toEqual([60, 24, 90]);
    expect(guns({ limbered: true }).steps("a", march(47, 24), march(47, 21)).pose("a")).toEqual([47, 21, 180]);
  });
});

describe("facing about", () => {
  it("FF-38: it keeps the footprint, and costs half the full move", () => {
    const table = rolled({ formation: "fieldColumn" }).steps("a", faceAbout);
    expect([table.pose("a"), inchesLeft(table)]).toEqual([[50, 17.38, 180], 6]);
    expect(cited(table.last[0].rulings)).toEqual(["FF-38 house", "FF-33 house"]);
    expect(inchesLeft(rolled({}, [], 3).steps("a", faceAbout))).toBe(0);
  });

  it.each([
    ["holdGround", false, 1, "FF-37 published"],
    ["wavering", true, 1, "FF-38 house"],
    ["shaken", true, 3, "FF-38 house"],
  ])("FF-37, FF-38: it is free on %s", (result, disordered, die, rule) => {
    const table = rolled({ now: { disordered } }, [], die).steps("a", faceAbout);
    expect(table.unit("a")).toMatchObject({ pose: { facing: 180 }, activity: { result } });
    expect(cited(table.last[0].rulings)[0]).toBe(rule);
  });

  it("FF-37: it is free for a brigade that moves by the flank, and only by the flank", () => {
    expect(rolled().steps("a", advance(6, 90), faceAbout).pose("a")).toEqual([56, 19.13, 180]);
    expect(rolled().refusedSteps("a", advance(5, 90), advance(1), faceAbout)).toBe("NOT_ENOUGH_MOVEMENT FF-38");
  });

  it("FF-37: a brigade that could pay does not lose the rest of its move by facing about for free", () => {
    expect(inchesLeft(rolled().steps("a", advance(1, 90), faceAbout))).toBe(4);
  });

  it("FF-37: falling back must be by more than half a move", () => {
    expect(rolled().refusedSteps("a", faceAbout, advance(6), faceAbout)).toBe("NOT_ENOUGH_MOVEMENT FF-38");
    expect(rolled().steps("a", faceAbout, advance(6.01), faceAbout).pose("a")).toEqual([50, 13.99, 0]);
  });

  it("FF-37: a brigade with its back to the enemy falls back by going ahead, and may then face him", () => {
    expect(rolled({ facing: 180 }).steps("a", advance(6.01), faceAbout).pose("a")).toEqual([50, 14.87, 0]);
  });

  it("FF-37: turning round to advance on the enemy is not falling back", () => {
    expect(rolled({ facing: 180 }).refusedSteps("a", faceAbout, advance(12))).toBe("NOT_ENOUGH_MOVEMENT FF-33");
    const long = rolled({ ...column, facing: 180, rating: [8, 6, 4] });
    expect(inchesLeft(long.steps("a", faceAbout))).toBe(6);
  });

  it("FF-37: falling back is not free for a brigade that ends with its back to the enemy", () => {
    expect(rolled().refusedSteps("a", faceAbout, advance(7))).toBe("NOT_ENOUGH_MOVEMENT FF-33");
  });

  it("FF-37: a brigade that has faced about cannot charge", () => {
    const table = field({ union: [brigade("a", [50, 20])], confederate: [brigade("x", [50, 16], { facing: 0 })] });
    table.maneuver("a").steps("a", faceAbout);
    expect(table.refusal("charge", { unit: "a", target: "x" })).toBe("CANNOT_CHARGE FF-37");
  });
});

describe("room", () => {
  it("FF-41: a brigade may touch the edge of the table, but not pass it", () => {
    const table = field({ union: [brigade("a", [5, 20])] }).maneuver("a");
    expect(table.refusedSteps("a", advance(2.01, -90))).toBe("LEAVES_TABLE FF-41");
    expect(table.steps("a", advance(2, -90)).pose("a")).toEqual([3, 20, 0]);
  });

  it("FF-41: nothing sweeps through an enemy, sideways, in a wheel or at the trot", () => {
    const near = (unit, at) => field({ union: [unit], confederate: [battery("x", at)] });
    const foot = brigade("a", [50, 20], { formation: "supportedLine", rating: [5, 4, 2] });
    expect(near(foot, [53.5, 17.5]).maneuver("a").refusedSteps("a", advance(6, 90))).toBe("ENEMY_IN_THE_WAY FF-41");
    expect(
      near(brigade("a", [50, 20]), [50, 23])
        .maneuver("a")
        .refusedSteps("a", wheel(100)),
    ).toBe("ENEMY_IN_THE_WAY FF-41");
    expect(near(battery("a", [50, 20], { limbered: true }), [50, 22]).refusedSteps("a", march(50, 28))).toBe(
      "ENEMY_IN_THE_WAY FF-41",
    );
  });

  it("FF-41: a unit that starts within 1 of the enemy may stay or move off, but not edge along", () => {
    const close = () =>
      field({ union: [brigade("a", [50, 20])], confederate: [brigade("x", [50, 20.5])] }).maneuver("a");
    expect(close().steps("a", form("supportedLine")).pose("a")).toEqual([50, 20, 0]);
    expect(close().refusedSteps("a", advance(1, 90))).toBe("TOO_CLOSE FF-41");
    expect(close().refusedSteps("a", advance(0.5, 180))).toBe("TOO_CLOSE FF-41");
    expect(close().steps("a", advance(0.51, 180)).pose("a")).toEqual([50, 19.49, 0]);
  });

  it("FF-41: no part of a line may end in a river", () => {
    const table = rolled({ facing: 90 }, [across("river", 26)]);
    expect(table.refusedSteps("a", advance(1.51, -90))).toBe("IN_RIVER FF-41");
    expect(table.steps("a", advance(1.5, -90)).pose("a")).toEqual([50, 21.5, 90]);
  });

  it("FF-41: a march column or a battery may halt on a bridge, but a column cannot deploy there", () => {
    const bridge = [across("river", 25), highway];
    expect(guns({ limbered: true }, bridge).steps("a", march(50, 25), form("unlimbered")).pose("a")).toEqual([
      50, 25, 0,
    ]);
    expect(rolled(column, bridge).steps("a", march(50, 25)).refusedSteps("a", form("line"))).toBe("IN_RIVER FF-41");
  });
});
