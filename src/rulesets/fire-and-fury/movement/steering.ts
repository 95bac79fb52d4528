/** Turns "go there" into steps. Whatever it proposes is then checked like any player's move. */
import {
  bearing,
  distance,
  nearestOf,
  snap,
  snapped,
  toward,
  turnBetween,
  within,
  type Point,
} from "../../../geometry/table";
import { isRefusal, refuse, type Refusal } from "../../../kit";
import { bodyOf, marched, shifted, widthOf } from "../footprint";
import type { Step } from "../pieces";
import { isBattery, isLimbered, type Placed, type Position } from "../position";
import { OBLIQUE, type Draft, type Plan } from "./draft";
import { gaitOf, HAIR } from "./going";
import { planSteps, takeSteps } from "./plan";
import { quickestWay } from "./roads";
import { canHalt, encounters, furthest } from "./room";
import { takeStep } from "./steps";
import { advanceReach, marchReach, pivotOf, turnsFreely, wheelRate } from "./travel";

const DEGREES = 180 / Math.PI;

/** The wheel that brings a point straight ahead of the position. None can, if the point is under the front. */
export function wheelToFace(unit: Placed, point: Point): number | undefined {
  const way = Math.sign(turnBetween(unit.pose.facing, bearing(unit.pose, point)));
  if (way === 0) return 0;
  const [pivot, half] = [pivotOf(unit, way), widthOf(unit) / 2];
  if (distance(pivot, point) <= half) return undefined;
  const facing = bearing(pivot, point) + way * Math.asin(half / distance(pivot, point)) * DEGREES;
  const turn = turnBetween(unit.pose.facing, facing);
  return Math.sign(turn) === -way ? (Math.abs(turn) > 1 ? way * 180 : 0) : turn;
}

const LESSER_WHEEL = 15;

/** A wheel, or as much of it as can be paid for; then smaller ones, in case that is blocked. */
export function wheelsUpTo(at: Position, { unit, activity }: Draft, degrees: number): number[] {
  const most = Math.min(Math.abs(degrees), activity.inchesLeft / wheelRate(at, unit));
  const count = Math.ceil(most / LESSER_WHEEL);
  return Array.from({ length: count }, (_, index) => snap(Math.sign(degrees) * (most - index * LESSER_WHEEL))).filter(
    Boolean,
  );
}

const hemmedIn = ({ name }: Placed): Refusal =>
  refuse("NO_ROOM", `${name} can get no nearer to there without a charge.`, "FF-41");

/** Why not even the start of a way can be gone. */
function whyNot(at: Position, start: Draft, steps: readonly Step[]): Refusal {
  const plan = planSteps(at, start, steps);
  return isRefusal(plan) ? plan : hemmedIn(start.unit);
}

/** As much of an advance as can be paid for and ends clear of everyone, if any does. */
export function longestAdvance(at: Position, draft: Draft, inches: number, degrees: number): Step[] {
  const { unit } = draft;
  const heading = unit.pose.facing + degrees;
  const limit = snap(advanceReach(at, draft, inches, degrees));
  const met = encounters(at, unit, bodyOf(unit).blocks, heading, limit);
  const hasRoom = (length: number): boolean =>
    met.every(({ span }) => within(length, span[0]) || within(span[1], length)) &&
    canHalt(at, shifted(unit, heading, length), false);
  const length = furthest(limit, hasRoom);
  return length > 0 ? [{ kind: "advance", inches: length, degrees }] : [];
}

const slantTo = ({ pose }: Placed, to: Point): number => turnBetween(pose.facing, bearing(pose, to));

function keepingItsFacing(at: Position, start: Draft, to: Point): Plan | Refusal {
  const [inches, degrees] = [snap(distance(start.unit.pose, to)), slantTo(start.unit, to)];
  const steps = longestAdvance(at, start, inches, degrees);
  if (steps.length > 0) return planSteps(at, start, steps);
  const attempt = Math.max(2 * HAIR, advanceReach(at, start, inches, degrees));
  return whyNot(at, start, [{ kind: "advance", inches: attempt, degrees }]);
}

/** FF-37: about face, back at the full rate, and about face again. */
function fallingBack(at: Position, start: Draft, to: Point): Plan | Refusal {
  const about: Step = { kind: "faceAbout" };
  const turned = takeStep(at, { ...start, turnsFree: true }, about);
  if (isRefusal(turned)) return turned;
  const degrees = turnBetween(180, slantTo(start.unit, to));
  const steps = longestAdvance(at, turned, distance(start.unit.pose, to), degrees);
  return steps.length > 0 ? planSteps(at, start, [about, ...steps, about]) : hemmedIn(start.unit);
}

/** Turns toward the point by some steps, and then goes straight on if that is toward it. */
function turningFirst(at: Position, start: Draft, to: Point, turn: readonly Step[]): Plan | Refusal {
  const turned = takeSteps(at, start, turn);
  if (isRefusal(turned)) return turned;
  const slant = slantTo(turned.unit, to);
  const [inches, mayOblique] = [distance(turned.unit.pose, to), turn[0]?.kind === "faceAbout"];
  const abreast = Math.max(0, inches * Math.cos(slant / DEGREES));
  const steps = [...turn, ...longestAdvance(at, turned, mayOblique ? inches : abreast, mayOblique ? slant : 0)];
  return steps.length > 0 ? planSteps(at, start, steps) : keepingItsFacing(at, start, to);
}

function byWheel(at: Position, start: Draft, to: Point): Plan | Refusal {
  const degrees = wheelToFace(start.unit, to) ?? slantTo(start.unit, to);
  let refusal: Refusal | undefined;
  for (const lesser of wheelsUpTo(at, start, degrees)) {
    const plan = turningFirst(at, start, to, [{ kind: "wheel", degrees: lesser }]);
    if (!isRefusal(plan)) return plan;
    refusal ??= plan;
  }
  return refusal ?? (degrees === 0 ? keepingItsFacing(at, start, to) : whyNot(at, start, [{ kind: "wheel", degrees }]));
}

function steerBrigade(at: Position, start: Draft, to: Point, wheel?: boolean): Plan | Refusal {
  const slant = Math.abs(slantTo(start.unit, to));
  const isBehind = slant >= 180 - OBLIQUE;
  const plans: (Plan | Refusal)[] = [];
  const remaining = (plan: Plan | Refusal): number => (isRefusal(plan) ? Infinity : distance(plan.unit.pose, to));
  const attempt = (applies: boolean, steer: () => Plan | Refusal): void => {
    if (applies && !plans.some((plan) => within(remaining(plan), 0))) plans.push(steer());
  };
  attempt(wheel !== true, () => keepingItsFacing(at, start, to));
  attempt(wheel !== true && isBehind, () => fallingBack(at, start, to));
  attempt(wheel === true && isBehind, () => turningFirst(at, start, to, [{ kind: "faceAbout" }]));
  attempt(wheel === true || (wheel === undefined && slant > 0 && !isBehind), () => byWheel(at, start, to));
  return nearestOf(plans, remaining) ?? plans[0] ?? hemmedIn(start.unit);
}

/** As far along some legs as a column or battery can go and find room to halt. */
export function longestMarch(at: Position, start: Draft, way: readonly Point[]): Step[] {
  const stages: { draft: Draft; to: Point; reach: number }[] = [];
  let draft: Draft | Refusal = start;
  for (const to of way) {
    if (isRefusal(draft) || draft.struck) break;
    stages.push({ draft, to, reach: marchReach(at, draft, to) });
    draft = takeStep(at, draft, { kind: "march", to });
  }
  for (const [index, { draft: stage, to, reach }] of [...stages.entries()].reverse()) {
    const { pose } = stage.unit;
    const spot = (inches: number): Point =>
      within(distance(pose, to), inches) ? to : snapped(toward(pose, bearing(pose, to), inches));
    // Snapping the end of a leg that is cut short must not take it over the budget.
    const limit = within(distance(pose, to), reach) ? reach : Math.floor(reach * 100 + 1e-6) / 100;
    const inches = furthest(limit, (length) => canHalt(at, marched(stage.unit, spot(length)), start.mayTrail));
    if (inches > 0) return [...way.slice(0, index), spot(inches)].map((end) => ({ kind: "march", to: end }));
  }
  return [];
}

function steerColumn(at: Position, start: Draft, to: Point): Plan | Refusal {
  const limber: Step[] =
    isBattery(start.unit) && !isLimbered(start.unit) ? [{ kind: "form", formation: "limbered" }] : [];
  const ready = takeSteps(at, start, limber);
  if (isRefusal(ready)) return ready;
  const { pose } = ready.unit;
  const way = quickestWay(at, gaitOf(ready.unit), pose, to);
  const steps = longestMarch(at, ready, way);
  if (steps.length > 0) return planSteps(at, start, [...limber, ...steps]);
  const [first = to] = way;
  const attempt = toward(pose, bearing(pose, first), Math.max(2 * HAIR, marchReach(at, ready, first)));
  return whyNot(at, start, [...limber, { kind: "march", to: attempt }]);
}

/** It never charges: it halts short of the enemy. */
export function steer(at: Position, start: Draft, point: Point, wheel?: boolean): Plan | Refusal {
  const to = snapped(point);
  if (distance(start.unit.pose, to) < HAIR) return refuse("NO_CHANGE", `${start.unit.name} is there already.`, "FF-34");
  return turnsFreely(start.unit) ? steerColumn(at, start, to) : steerBrigade(at, start, to, wheel);
}
