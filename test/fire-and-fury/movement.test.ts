import { advance, area, battery, brigade, faceAbout, field, form, line, march, wheel } from "./support/field";

const alone = (spec = {}, terrain: object[] = []) =>
  field({ union: [brigade("a", [50, 20], spec)], confederate: [brigade("x", [50, 80])], terrain }).maneuver("a");

test("FF-31: infantry moves 12 and no more", () => {
  const table = alone();
  expect(table.refusedSteps("a", advance(12.01))).toBe("NOT_ENOUGH_MOVEMENT FF-33");
  expect(table.steps("a", advance(12)).pose("a")).toEqual([50, 32, 0]);
});

test("FF-33: rough ground and a ford come off one budget, and a unit stops short of what it cannot pay for", () => {
  const marsh = area("marsh", [0, 22], [100, 24]);
  expect(
    alone({}, [marsh, line("stream", [0, 25], [100, 25])])
      .moveTo("a", 50, 60)
      .pose("a"),
  ).toEqual([50, 27, 0]);
  expect(
    alone({}, [marsh, line("stream", [0, 28], [100, 28])])
      .moveTo("a", 50, 60)
      .pose("a"),
  ).toEqual([50, 27.99, 0]);
});

test("FF-33: passing through a friend costs 3, and a move that cannot clear him halts behind him", () => {
  const behind = (y: number) => field({ union: [brigade("a", [50, 20]), brigade("b", [50, y])] }).maneuver("a");
  expect(behind(24).moveTo("a", 50, 60).pose("a")).toEqual([50, 29, 0]);
  expect(behind(28.875).moveTo("a", 50, 60).pose("a")).toEqual([50, 28, 0]);
});

test("FF-35, FF-36: a wheel costs the arc of the outer corner, and rules out an oblique", () => {
  const table = alone().steps("a", wheel(90));
  expect(table.pose("a")).toEqual([53, 23, 90]);
  expect(table.unit("a").activity!.inchesLeft).toBeCloseTo(12 - 3 * Math.PI, 3);
  expect(table.refusedSteps("a", advance(1, 30))).toBe("OUT_OF_SEQUENCE FF-35");
});

test("a brigade told to wheel toward a point ends on it", () => {
  expect(alone().moveTo("a", 55, 23, true).pose("a")).toEqual([55, 23, 90]);
});

test("FF-37: facing about is free for a brigade that falls back over half its move and ends facing the enemy", () => {
  expect(alone().steps("a", faceAbout, advance(12), faceAbout).pose("a")).toEqual([50, 8, 0]);
  expect(alone().refusedSteps("a", faceAbout, advance(5), faceAbout)).toBe("NOT_ENOUGH_MOVEMENT FF-38");
  expect(alone().moveTo("a", 50, 0).pose("a")).toEqual([50, 8, 0]);
});

test("FF-39: a change of formation costs half a move, and there is one in a phase", () => {
  const table = alone().steps("a", form("supportedLine"));
  expect(table.unit("a").activity!.inchesLeft).toBe(6);
  expect(table.refusedSteps("a", form("line"))).toBe("CANNOT_FORM FF-39");
});

test("FF-40: cavalry that dismounts spends its other half at the infantry rate", () => {
  const table = alone({ arm: "cavalry" }).steps("a", { kind: "dismount" });
  expect(table.moveTo("a", 50, 60).pose("a")).toEqual([50, 26, 0]);
});

test("FF-12, FF-32: a march column takes the road at double rate, and lies along its track", () => {
  const table = alone({ formation: "marchColumn" }, [line("road", [50, 0], [50, 42], [90, 42])]).moveTo("a", 70, 42);
  expect(table.pose("a")).toEqual([52, 42, 90]);
  const { stands } = table.unit("a").footprint!;
  expect([stands[0], stands[5]]).toEqual([
    { x: 51.5625, y: 42, facing: 90 },
    { x: 50, y: 39.1875, facing: 0 },
  ]);
});

test("FF-41: a move that is no charge ends more than 1 from the enemy", () => {
  const table = field({ union: [brigade("a", [50, 20])], confederate: [brigade("x", [50, 30])] }).maneuver("a");
  expect(table.refusedSteps("a", advance(9))).toBe("TOO_CLOSE FF-41");
  expect(table.moveTo("a", 50, 40).pose("a")).toEqual([50, 28.99, 0]);
});

test("FF-42: a battery has two actions", () => {
  const table = field({ union: [battery("g", [50, 20])] }).steps("g", form("limbered"), march(50, 28));
  expect(table.refusedSteps("g", form("unlimbered"))).toBe("OUT_OF_SEQUENCE FF-42");
});

test("FF-45: a retreat that is blocked within 2 costs a stand", () => {
  const table = field({ union: [brigade("a", [50, 2], { now: { stands: 3 } })], confederate: [brigade("x", [50, 8])] });
  table.maneuver("a", 2);
  expect(table.types).toEqual(["maneuvered", "retreated", "standsLost"]);
  expect(table.pose("a")).toEqual([50, 0.88, 0]);
});

test("FF-97, FF-98: guns cross a canal only by its bridge", () => {
  const terrain = [line("canal", [0, 23], [100, 23]), line("road", [52, 0], [52, 100])];
  const table = field({ union: [battery("g", [50, 20], { limbered: true })], terrain });
  expect(table.refusedSteps("g", march(50, 26))).toBe("IMPASSABLE FF-97");
  expect(table.moveTo("g", 50, 26).pose("g")).toEqual([50, 26, 270]);
});

test("FF-102: troops that cross breastworks pay 2, and start their next turn disordered", () => {
  const table = alone({}, [line("breastworks", [0, 23], [100, 23])]).moveTo("a", 50, 60);
  expect(table.pose("a")).toEqual([50, 30, 0]);
  expect(table.skipTo("confederate", "maneuver").unit("a").disordered).toBe(false);
  expect(table.skipTo("union", "maneuver").unit("a").disordered).toBe(true);
});

test("FF-118: each reinforcement pays for the length of those that entered before it", () => {
  const arrives = { turn: 1, entry: "A" };
  const table = field({
    union: [brigade("a", [0, 0], { arrives }), brigade("b", [0, 0], { arrives })],
    ...{ landmarks: { A: [50, 0] }, terrain: [line("road", [50, 0], [50, 100])] },
  });
  expect(table.moveTo("a", 50, 90).pose("a")).toEqual([50, 24, 0]);
  expect(table.moveTo("b", 50, 90).pose("b")).toEqual([50, 18.75, 0]);
});

test("FF-41: a unit may not leave the table, even to come back", () => {
  const table = field({ union: [battery("g", [2, 20], { limbered: true })] });
  expect(table.refusedSteps("g", march(-1, 21), march(2, 22))).toBe("LEAVES_TABLE FF-41");
  expect(table.moveTo("g", -5, 20).pose("g")).toEqual([0, 20, 270]);
});

test("FF-29, FF-38: a brigade that holds its ground may face about, and do nothing else", () => {
  const table = field({ union: [brigade("a", [50, 20])] }).maneuver("a", 1);
  expect(table.refusedSteps("a", advance(0.001))).toBe("NOT_ENOUGH_MOVEMENT FF-29");
  expect(table.steps("a", faceAbout).pose("a")).toEqual([50, 19.13, 180]);
});
