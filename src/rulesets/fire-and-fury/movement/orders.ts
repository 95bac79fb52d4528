/** A player's orders to one unit in his Maneuver phase (FF-18, FF-27, FF-30). */
import { isRefusal, refuse, ruledOn, unlessRefused, type Refusal, type Side } from "../../../kit";
import type { InputOf } from "../actions/declared";
import { planCharge } from "../charge/approach";
import { allowanceOf, rollManeuver } from "../command/maneuver";
import type { Step, Unit } from "../pieces";
import {
  inWords,
  isBattery,
  isBrigade,
  isPlaced,
  notOnTable,
  unitNamed,
  unitWith,
  type Placed,
  type Position,
} from "../position";
import type { FuryDeed, FuryRecorder } from "../recorder";
import { activeBeside } from "../teams/ownership";
import { curtail } from "./curtailing";
import { draftOf, freshActivity, type Draft, type Plan } from "./draft";
import { entering } from "./entry";
import { planSteps } from "./plan";
import { carryOut } from "./relocation";
import { isTrailing } from "./room";
import { steer } from "./steering";
import { refuseMalformed } from "./steps";

export const hasYetToRoll = (unit: Unit): unit is Placed => isPlaced(unit) && isBrigade(unit) && !unit.activity;

/** Where a unit's next step would start from. A brigade that has yet to roll is supposed to get its full move. */
export function readyToMove(at: Position, unit: Unit): Draft | Refusal {
  const { name, activity } = unit;
  if (unit.whereabouts === "offTable")
    return refuse("CANNOT_MOVE", `${name} is off the table, and never moves.`, "FF-106");
  if (!isPlaced(unit)) return entering(at, unit);
  const finished = (why: string, rule: string): Refusal => refuse("ALREADY_MOVED", `${name} ${why}.`, rule);
  if (activity && activeBeside(at, unit) !== unit.id)
    return finished("finished its move when another unit began", "FF-18");
  if (at.state.contacts.some(({ attacker }) => attacker === unit.id))
    return finished("has charged, and stops there", "FF-67");
  if (activity?.result && ["retire", "disengage", "broken"].includes(activity.result))
    return finished(`rolled "${inWords(activity.result)}", and can do no more`, "FF-29");
  const supposed = isBattery(unit) ? {} : { inchesLeft: allowanceOf(at, unit, 1) };
  return draftOf(unit, activity ?? freshActivity(unit, supposed), isTrailing(at, unit));
}

/** What a unit is told to do. It is worked out again once the brigade has rolled. */
export type Order = (at: Position, start: Draft) => Plan | Refusal;

const bySteps =
  (steps: readonly Step[]): Order =>
  (at, start) =>
    planSteps(at, start, steps);

export function refuseMalformedMove({ to, steps, wheel, orLess }: InputOf<"move">): Refusal | undefined {
  if (orLess !== undefined && !steps) return refuse("MALFORMED_ACTION", "`orLess` goes with `steps`.", "FF-34");
  if ((to === undefined) === (steps === undefined) || (steps && wheel !== undefined))
    return refuse("MALFORMED_ACTION", "Give either `to`, with `wheel` if you wish, or `steps`.", "FF-34");
  return steps?.map(refuseMalformed).find(Boolean);
}

export function moveOrder({ to, steps = [], wheel, orLess }: InputOf<"move">): Order {
  if (to) return (at, start) => steer(at, start, to, wheel);
  return orLess ? (at, start) => curtail(at, start, steps) : bySteps(steps);
}

export const formationOrder = ({ formation, facing }: InputOf<"changeFormation">): Order =>
  bySteps([{ kind: "form", formation, facing }]);

export const chargeOrder =
  (id: string): Order =>
  (at, start) => {
    const target = unitNamed(at, id);
    if (isRefusal(target)) return target;
    if (target.side === start.unit.side) return refuse("NOT_AN_ENEMY", `${target.name} is no enemy.`, "FF-67");
    if (!isPlaced(target)) return notOnTable(target, target.whereabouts === "offTable" ? "FF-106" : "FF-67");
    return planCharge(at, start, target);
  };

function planOrder(at: Position, side: Side, id: string, order: Order): Plan | Refusal {
  const unit = unitNamed(at, id, side);
  const start = isRefusal(unit) ? unit : readyToMove(at, unit);
  return isRefusal(start) ? start : order(at, start);
}

/** A move that was cut short may have no steps left. */
function carryOutAny(recorder: FuryRecorder, plan: Plan): void {
  if (plan.steps.length > 0) carryOut(recorder, plan);
}

/** The reason tells what the player meant to do, so the enemy is not told. */
function dropOrder(recorder: FuryRecorder, id: string, reason: string): void {
  const { name, side, whereabouts } = unitWith(recorder, id);
  if (whereabouts === "lost") return;
  recorder.record("fire-and-fury.orderDropped", side, { unit: id }, `The order to ${name} is dropped. ${reason}`, [
    ruledOn("house", "FF-30", "the roll stands, and the order does not"),
  ]);
}

/** The plan of any order to a unit. A brigade that has not rolled on the Maneuver table does so first. */
export const ordering = (at: Position, side: Side, id: string, order: Order): FuryDeed | Refusal =>
  unlessRefused(planOrder(at, side, id, order), (recorder, hoped) => {
    const unit = unitWith(recorder, id);
    if (!hasYetToRoll(unit)) return carryOutAny(recorder, hoped);
    rollManeuver(recorder, unit);
    // The die has been thrown, so an order that its result does not allow is dropped, and not refused.
    const possible = planOrder(recorder, side, id, order);
    if (isRefusal(possible)) dropOrder(recorder, id, possible.message);
    else if (possible.steps.length > 0) carryOut(recorder, possible);
    else if (hoped.steps.length > 0) dropOrder(recorder, id, "Its roll allows no part of it.");
  });

export function planRoll(at: Position, side: Side | undefined, id: string): Placed | Refusal {
  const unit = unitNamed(at, id, side);
  if (isRefusal(unit)) return unit;
  if (isBattery(unit)) return refuse("NO_ROLL", `${unit.name} is a battery, and moves without a roll.`, "FF-27");
  return isPlaced(unit)
    ? unit
    : refuse("NO_ROLL", `${unit.name} has yet to enter, and does so without a roll.`, "FF-118");
}
