import { at, field, type Game } from "./support";

const duel = () => field({ U: { at: [10, 10] }, C: { at: [10, 14] } });
const warned = ({ rules, state }: Game, kind: string, input = {}) =>
  rules.warnings!(state, "union", { kind, input }, "union").map(({ code }) => code);

test("TH-62: an order is warned of only if it takes its regiment over 5 FP", () => {
  const firing = (fatigue: number) => warned(duel().tire({ U: fatigue }), "fire", { unit: "U", target: "C" });
  expect([4, 5, 6].map(firing)).toEqual([[], ["OVER_TIRED"], []]);
  // A Frontage of 3 pays 2 to move, and 1 more to fire.
  const move = { unit: "U", to: at(10, 11) };
  const tired = duel().tire({ U: 3 });
  expect([warned(tired, "move", move), warned(tired, "move", { ...move, target: "C" })]).toEqual([[], ["OVER_TIRED"]]);
});

test("TH-24, TH-32: completing an order warns of a shot or a Push that is left unused", () => {
  expect(warned(duel(), "endPhase")).toEqual([]);
  expect(warned(duel().act("move", { unit: "U", to: at(10, 11) }), "endPhase")).toEqual(["FIRE_HELD"]);
  expect(warned(duel().deal(2).act("push", { unit: "U" }), "endPhase")).toEqual(["PUSH_UNUSED", "FIRE_HELD"]);
});
