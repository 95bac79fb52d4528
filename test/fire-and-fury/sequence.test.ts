import { isRefusal, VIEWERS } from "../../src/kernel";
import { fireAndFury } from "../../src/rulesets/fire-and-fury";
import { area, brigade, field } from "./support/field";

test("FF-15: phases with nothing to do pass by themselves", () => {
  const table = field({ union: [brigade("a", [50, 10])], confederate: [brigade("x", [50, 90])] });
  expect([table.endPhase().moment, table.endPhase().moment]).toEqual(["1 confederate maneuver", "2 union maneuver"]);
});

test("FF-124: in a free set-up the Confederates go first, each unit wholly inside its zone", () => {
  const table = field({ confederate: [brigade("x", [50, 80], { zone: [40, 60, 70, 90] })], options: ["free-set-up"] });
  expect(table.refusal("place", { unit: "x", to: { x: 57.1, y: 75 } })).toBe("OUTSIDE_ZONE FF-124");
  expect(table.act("place", { unit: "x", to: { x: 57, y: 75 } }).pose("x")).toEqual([57, 75, 180]);
  expect([table.endPhase().moment, table.endPhase().moment]).toEqual(["0 union setUp", "1 union maneuver"]);
});

test("FF-87, FF-125: the score is the enemy's losses and the objectives held", () => {
  const objectives = [{ name: "hill 0", side: "union", points: 15 }];
  const table = field({
    union: [brigade("a", [50, 10])],
    confederate: [brigade("x", [50, 90], { now: { stands: 3 } })],
    terrain: [area("hill", [40, 0], [60, 20])],
    scenario: { victory: { decisive: 20, marginal: 5, objectives } },
  }).skipTo("union", "over");
  expect(table.rules.outcome(table.state)).toEqual({
    winner: "union",
    summary: "A marginal Union victory: Union 17, Confederates 0 in points.",
  });
});

test("FF-127: a side with no brigade left loses at once", () => {
  const spent = brigade("a", [50, 10], { now: { stands: 3, disordered: true } });
  const table = field({ union: [spent], confederate: [brigade("x", [50, 90])], reserves: false }).maneuver("a", 1);
  expect(table.events("battleDecided")[0].data).toMatchObject({
    winner: "confederate",
    victoryLevel: "decisive victory",
  });
});

test("the empty table can be viewed and asked about", () => {
  const { rules } = field({ union: [brigade("a", [50, 10])] });
  for (const viewer of VIEWERS) expect(fireAndFury.view.parse(rules.view(rules.initial, viewer)).units).toEqual([]);
  for (const name of ["map", "zones", "orderOfBattle", "score"])
    expect(isRefusal(rules.ask(rules.initial, "spectator", name, {}))).toBe(false);
  expect(rules.ask(rules.initial, "spectator", "targets", { unit: "a" })).toMatchObject({ code: "UNKNOWN_PIECE" });
});

test("a unit that has not changed keeps its identity from view to view", () => {
  const table = field({ union: [brigade("a", [20, 10]), brigade("b", [50, 10])] });
  const units = () => (table.rules.view(table.state, "union") as any).units;
  const before = units();
  table.maneuver("a");
  expect(units().map((unit, index) => unit === before[index])).toEqual([false, true, true, true]);
});
