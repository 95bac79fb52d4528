import { advance, area, brigade, field, leader } from "./support/field";
import { byReason } from "./support/table";

const corps = (terrain: object[] = []) =>
  field({
    union: [
      brigade("a", [50, 40], { command: "division" }),
      leader("division", [50, 30.125], { command: "corps", exceptional: true }),
      leader("corps", [50, 21.125], { command: "army", level: "corps" }),
      leader("army", [48, 35], { level: "army" }),
    ],
    terrain,
  });

test("FF-23, FF-28: a brigade counts its division leader and one higher leader", () => {
  expect(byReason(corps().ask("previewManeuver", { unit: "a" }).modifiers)).toEqual({
    "division, exceptional, in command radius": 2,
    "corps in command radius": 1,
    fresh: 2,
  });
});

test("FF-21: the line of command fails through more than 2 of woods", () => {
  const { modifiers } = corps([area("woods", [49, 31], [51, 33.1])]).ask("previewManeuver", { unit: "a" });
  expect(byReason(modifiers)).toEqual({ "army in command radius": 1, fresh: 2 });
});

test("FF-25: a leader who rides half his move to attach leaves the brigade half of its own", () => {
  const table = corps().act("attach", { leader: "division", unit: "a" }).maneuver("a").moveTo("a", 50, 90);
  expect(table.pose("a")).toEqual([50, 46, 0]);
  expect(table.leader("division").position).toEqual({ x: 50, y: 46 });
});

test("FF-16: leaders attach before the units move, and ride after them", () => {
  const table = corps().maneuver("a");
  expect(table.refusal("attach", { leader: "division", unit: "a" })).toBe("OUT_OF_SEQUENCE FF-16");
  expect(table.refusal("move", { unit: "army", to: { x: 48, y: 90 } })).toBe("WRONG_PHASE FF-16");
  expect(table.endPhase().moveTo("army", 48, 90).leader("army").position).toEqual({ x: 48, y: 53 });
});

test("FF-18: a unit is finished once another has rolled", () => {
  const table = field({ union: [brigade("a", [20, 20]), brigade("b", [40, 20])] });
  expect(table.maneuver("a").maneuver("b").refusedSteps("a", advance(1))).toBe("ALREADY_MOVED FF-18");
});

test("FF-27: a move rolls for itself, and goes as far as the result allows", () => {
  const moved = (die: number) =>
    field({ union: [brigade("a", [20, 20])] })
      .roll(die)
      .moveTo("a", 20, 90)
      .pose("a")[1];
  expect([2, 3, 5].map(moved)).toEqual([20, 26, 32]);
});

test("FF-27: a disordered brigade rolls even if it is given no order", () => {
  const table = field({ union: [brigade("a", [20, 20], { now: { disordered: true } })] });
  expect(table.roll(3).endPhase().types).toEqual(["maneuvered", "rallied", "phaseBegan"]);
  expect(table.moment).toBe("1 confederate maneuver");
});

test("FF-83, FF-86: a leader killed by fire misses one Maneuver phase, and is replaced in the next", () => {
  const table = field({
    union: [brigade("a", [50, 40], { command: "d" }), leader("d", [50, 40], { exceptional: true })],
    confederate: [brigade("x", [50, 46])],
  });
  table.act("attach", { leader: "d", unit: "a" }).endPhase().roll(10, 1).fire("x", "a");
  expect(table.skipTo("union", "maneuver", { turn: 2 }).leader("d").status).toBe("outOfAction");
  table.skipTo("union", "maneuver", { turn: 3, die: 6 });
  expect(table.leader("d")).toMatchObject({ status: "detached", exceptional: false, position: { x: 50, y: 40 } });
});
