import { area, battery, brigade, field, line } from "./support/field";
import { byReason } from "./support/table";

/** Two fresh brigades in line, so that the difference is that of the dice. */
const inContact = (scene: Parameters<typeof field>[0] = {}) =>
  field({ union: [brigade("a", [50, 40])], confederate: [brigade("x", [50, 48])], ...scene })
    .charge("a", "x")
    .skipTo("union", "charge");

test("FF-67: a charge stops at first contact", () => {
  expect(inContact().pose("a")).toEqual([50, 48, 0]);
});

test("FF-77, FF-79: hard pressed defenders retreat 2, and the attacker takes the position", () => {
  const table = inContact().roll(6, 5).endPhase();
  expect([table.pose("x"), table.pose("a")]).toEqual([
    [50, 50, 180],
    [50, 48.88, 0],
  ]);
  expect(table.unit("x").disordered).toBe(true);
});

test("FF-77: a desperate struggle costs each side a stand, and is rolled again", () => {
  const table = inContact().roll(5, 5, 4, 5).endPhase();
  expect(table.events("chargeFought").map(({ data }) => data.chargeResult)).toEqual([
    "desperateStruggle",
    "assaultChecked",
  ]);
  expect([table.unit("a").stands, table.unit("x").stands, table.pose("a")[1]]).toEqual([5, 5, 46]);
});

test("FF-77: when the defender is driven back, the attacker chooses whether to break through", () => {
  const table = inContact().roll(9, 5).endPhase();
  expect(table.view().choice).toMatchObject({ side: "union", options: ["takePosition", "breakThrough"] });
  expect(table.pose("x")).toEqual([50, 56.01, 180]);
  expect(table.act("answer", { option: "breakThrough" }).pose("a")).toEqual([50, 54, 0]);
  expect(table.moment).toBe("1 confederate maneuver");
});

test("FF-81: a breakthrough fights again at once, and only once", () => {
  const table = inContact({ confederate: [brigade("x", [50, 48]), brigade("y", [50, 52])] });
  table.roll(9, 2).act("fight", { unit: "a" });
  const { attackerModifiers } = table.ask("previewCharge", { unit: "a", target: "y" });
  expect(byReason(attackerModifiers)).toEqual({ fresh: 2, "breakthrough charge": 1 });
  table.roll(9, 2).act("fight", { unit: "y" });
  expect(table.events("advanced").map(({ data }) => data.brokeThrough)).toEqual([false]);
});

test("FF-72, FF-73: an outflanked defender is at -3, and loses his support", () => {
  const modifiers = (facing: number) =>
    field({
      union: [brigade("a", [50, 40])],
      confederate: [brigade("x", [50, 48], { facing, formation: "supportedLine" })],
    }).ask("previewCharge", { unit: "a", target: "x" }).defenderModifiers;
  expect(byReason(modifiers(180))).toEqual({ fresh: 2, supported: 1 });
  expect(byReason(modifiers(0))).toEqual({ fresh: 2, outflanked: -3 });
});

test("FF-68, FF-69: a march column chases off a limbered battery without dice", () => {
  const table = inContact({
    union: [brigade("a", [50, 40], { formation: "marchColumn" })],
    confederate: [battery("x", [50, 48], { limbered: true })],
  }).endPhase();
  expect([table.pose("x"), table.unit("a").disordered]).toEqual([[50, 56, 180], true]);
});

test("FF-95, FF-96: the wall is -2 on the attacker's die, and the sunken road always supports", () => {
  const terrain = [area("sunkenRoad", [40, 48], [60, 50]), line("wall", [40, 48], [60, 48])];
  const { attackerModifiers, defenderModifiers } = inContact({ terrain }).ask("previewCharge", {
    unit: "a",
    target: "x",
  });
  expect([byReason(attackerModifiers), byReason(defenderModifiers)]).toEqual([
    { fresh: 2, "charging the wall": -2 },
    { fresh: 2, "supported in the sunken road": 1 },
  ]);
});

test("FF-103: a charge on breastworks pays 2, and has not crossed until it advances", () => {
  const table = inContact({ terrain: [line("breastworks", [40, 47.8], [60, 47.8])] });
  expect(table.unit("a")).toMatchObject({ crossedWorks: false, activity: { inchesLeft: 2 } });
  expect(table.roll(8, 5).endPhase().unit("a").crossedWorks).toBe(true);
});

test("FF-112, FF-115: a gesture is declared before the dice, and is added to the total", () => {
  const table = inContact({ scenario: { rules: ["courageousGestures"] } });
  table.act("setStandingOrders", { gestures: "ask" }).endPhase();
  expect(table.view().choice).toMatchObject({ kind: "gesture", options: ["none", "a"] });
  table.roll(20, 5, 5).act("answer", { option: "a" });
  expect(table.events("chargeFought")[0].data).toMatchObject({ attackerTotal: 10, defenderTotal: 7 });
});
