/** A whole move, checked from its first step to where it ends. */
import { offsetOf, within } from "../../../geometry/table";
import { isRefusal, type Refusal } from "../../../kit";
import { makeContact } from "../charge/contact";
import { depthOf, nearestPointOf, nearestTo } from "../footprint";
import type { Step } from "../pieces";
import { enemiesOf, type Position } from "../position";
import { displaces, OBLIQUE, slantOf, type Draft, type Plan } from "./draft";
import { fullMoveOf } from "./going";
import { refuseCloseness, refuseGround, refuseOverlap } from "./room";
import { STANDING_FAST, takeStep } from "./steps";

export function takeSteps(at: Position, start: Draft, steps: readonly Step[]): Draft | Refusal {
  return steps.reduce<Draft | Refusal>((draft, step) => (isRefusal(draft) ? draft : takeStep(at, draft, step)), start);
}

function finish(at: Position, start: Draft, steps: readonly Step[]): Plan | Refusal {
  const draft = takeSteps(at, start, steps);
  if (isRefusal(draft)) return draft;
  const { unit, activity, struck, mayTrail } = draft;
  const plan = { ...draft, steps: activity.steps.slice(start.activity.steps.length), contacts: [] };
  const ending = struck
    ? makeContact(at, plan, struck)
    : (refuseCloseness(at, unit, steps.some(displaces) ? undefined : start.unit) ?? plan);
  return refuseOverlap(at, unit) ?? (isRefusal(ending) ? ending : (refuseGround(at, unit, mayTrail) ?? ending));
}

const facesAbout = ({ kind }: Step): boolean => kind === "faceAbout";

function movedByTheFlank({ activity }: Draft): boolean {
  const moves = activity.steps.filter(displaces);
  const isSideways = (step: Step): boolean => slantOf(step) > OBLIQUE && slantOf(step) < 180 - OBLIQUE;
  return moves.length > 0 && moves.every((step) => step.kind === "advance" && isSideways(step));
}

function fellBackFacingTheEnemy(at: Position, { unit, activity }: Draft): boolean {
  // Facing about takes its position from one edge of its footprint to the other, though it has gone nowhere.
  const isReversed = activity.steps.filter(facesAbout).length % 2 === 1;
  const givenUp = offsetOf(unit.pose, activity.start).ahead + (isReversed ? depthOf(unit) : 0);
  if (within(givenUp, fullMoveOf(unit) / 2)) return false;
  const enemy = nearestTo(unit, enemiesOf(at, unit));
  return enemy !== undefined && offsetOf(unit.pose, nearestPointOf(enemy, unit.pose)).ahead > 0;
}

export function planSteps(at: Position, start: Draft, steps: readonly Step[]): Plan | Refusal {
  if (!steps.some(facesAbout)) return finish(at, start, steps);
  const forFree = (): Plan | Refusal => finish(at, { ...start, turnsFree: true }, steps);
  if (STANDING_FAST.includes(start.activity.result)) return forFree();
  // FF-37: whether facing about is free depends on the whole move, which must then end with this action. So a brigade
  // that can afford to pay does, and keeps what is left.
  const paying = finish(at, start, steps);
  if (!isRefusal(paying)) return paying;
  const free = forFree();
  if (isRefusal(free)) return free;
  return movedByTheFlank(free) || fellBackFacingTheEnemy(at, free)
    ? { ...free, activity: { ...free.activity, inchesLeft: 0 } }
    : paying;
}
