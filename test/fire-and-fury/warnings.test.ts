import { battery, brigade, field } from "./support/field";
import type { Table } from "./support/table";

const ending = ({ rules, state, awaited }: Table) =>
  rules.warnings!(state, awaited, { kind: "endPhase", input: {} }, awaited).map(
    ({ code, message }) => `${code} ${message.split(/ will| could/)[0]}`,
  );

test("FF-27: ending the Maneuver phase names the disordered brigades that have yet to roll", () => {
  const now = { disordered: true };
  const table = field({
    union: [brigade("a", [20, 40], { now }), brigade("b", [40, 40], { now }), brigade("c", [60, 40])],
    confederate: [brigade("x", [50, 70], { now })],
  });
  expect(ending(table)).toEqual(["ROLLS_OWED a and b"]);
  // A 1, with 2 for being fresh, leaves it wavering and still disordered.
  expect(ending(table.maneuver("a", 1).maneuver("b"))).toEqual([]);
});

test("FF-116: and the reinforcements that could come on", () => {
  const due = (id: string, turn: number) => brigade(id, [0, 0], { arrives: { turn, entry: "A" } });
  const table = field({ union: [due("now", 1), due("later", 2)], landmarks: { A: [50, 0] } });
  expect(ending(table)).toEqual(["REINFORCEMENTS_WAITING now"]);
});

test("FF-17: holding fire names those that have a target", () => {
  const table = field({
    union: [brigade("far", [10, 10]), battery("g", [50, 40])],
    confederate: [brigade("x", [50, 60])],
  });
  expect(ending(table.skipTo("union", "offensiveFire"))).toEqual(["FIRE_HELD g"]);
});
