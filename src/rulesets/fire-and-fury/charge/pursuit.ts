/** Taking the position, and breaking through (FF-79 to FF-82). */
import {
  bearing,
  inches,
  offsetOf,
  pointAt,
  snap,
  snapped,
  TOLERANCE,
  toward,
  turnBetween,
  within,
} from "../../../geometry/table";
import { isRefusal, ruledOn } from "../../../kit";
import { bodyOf, gapBetween, marched, nearestPointOf, nearestTo, shifted } from "../footprint";
import { draftOf, freshActivity, type Draft, type Plan } from "../movement/draft";
import { barOn, fullMoveOf, gaitOf, surveyLeg } from "../movement/going";
import { planSteps, takeSteps } from "../movement/plan";
import { announceContacts, journeyOf, settle } from "../movement/relocation";
import {
  encounters,
  enemiesWithin,
  furthest,
  isTrailing,
  KEEP_OFF,
  refuseGround,
  refuseOverlap,
} from "../movement/room";
import { longestAdvance, longestMarch, wheelsUpTo, wheelToFace } from "../movement/steering";
import type { Step } from "../pieces";
import { enemiesOf, inMarchColumn, spotOf, type Placed, type Position } from "../position";
import type { FuryRecorder } from "../recorder";
import { furthestReach } from "./approach";
import { GREATEST_WHEEL } from "./contact";

/** `overWorks` says that any advance takes it over the breastworks that it charged (FF-103). */
export function takePosition(recorder: FuryRecorder, unit: Placed, depth: number, overWorks: boolean): void {
  const { pose, activity = freshActivity(unit) } = unit;
  const ahead = (length: number): Placed =>
    inMarchColumn(unit) ? marched(unit, snapped(pointAt(pose, length))) : shifted(unit, pose.facing, length);
  const ground = surveyLeg(recorder, gaitOf(unit), pose, pointAt(pose, depth), { facings: [pose.facing, pose.facing] });
  const [first] = encounters(recorder, unit, bodyOf(unit).blocks.slice(0, 1), pose.facing, depth);
  const mayTrail = isTrailing(recorder, unit);
  const hasRoom = (there: Placed): boolean =>
    enemiesWithin(recorder, there, KEEP_OFF).every((enemy) => within(KEEP_OFF, gapBetween(there, enemy))) &&
    !refuseOverlap(recorder, there) &&
    !refuseGround(recorder, there, mayTrail);
  const limit = snap(Math.min(depth, first?.span[0] ?? depth, barOn(ground)?.short ?? depth));
  const made = furthest(limit, (length) => hasRoom(ahead(length)));
  if (made === 0) return;

  const there = ahead(made);
  const crossedWorks = overWorks || ground.obstacles.some(({ kind, at }) => kind === "breastworks" && at <= made);
  recorder.announce(
    "fire-and-fury.advanced",
    { ...journeyOf(there, [spotOf(pose), spotOf(there.pose)], crossedWorks), brokeThrough: false, activity },
    `${unit.name} takes the position.`,
    [ruledOn("house", "FF-79", `advances ${inches(made)}`)],
  );
  settle(recorder, there);
}

/** After some steps, straight on: into contact if it can, and otherwise as far as there is room. */
function runOn(at: Position, start: Draft, first: readonly Step[], heading?: number): Plan | undefined {
  const turned = takeSteps(at, start, first);
  if (isRefusal(turned)) return undefined;
  const { pose } = turned.unit;
  const length = Math.max(1, snap(furthestReach(turned)));
  const to = snapped(toward(pose, heading ?? pose.facing, length));
  const isColumn = inMarchColumn(start.unit);
  const charge = planSteps(at, start, [
    ...first,
    isColumn ? { kind: "march", to } : { kind: "advance", inches: length },
  ]);
  if (!isRefusal(charge)) return charge;
  const steps = [...first, ...(isColumn ? longestMarch(at, turned, [to]) : longestAdvance(at, turned, length, 0))];
  const halt = steps.length > 0 ? planSteps(at, start, steps) : undefined;
  return isRefusal(halt) ? undefined : halt;
}

function planBreakthrough(at: Position, unit: Placed): Plan | undefined {
  const { pose, activity } = unit;
  const kept = {
    result: activity?.result,
    paid: activity?.paid ?? [],
    crossedStream: activity?.crossedStream ?? false,
  };
  const start = draftOf(unit, freshActivity(unit, { ...kept, inchesLeft: fullMoveOf(unit) / 2 }), isTrailing(at, unit));
  const isAhead = (enemy: Placed): boolean =>
    bodyOf(enemy).blocks.some((block) => block.some((corner) => offsetOf(pose, corner).ahead > TOLERANCE));
  const quarry = nearestTo(unit, enemiesOf(at, unit).filter(isAhead));
  const mark = quarry ? nearestPointOf(quarry, pose) : pointAt(pose, 1);
  const slant = turnBetween(pose.facing, bearing(pose, mark));
  const capped = (degrees: number): number => Math.max(-GREATEST_WHEEL, Math.min(GREATEST_WHEEL, degrees));
  if (inMarchColumn(unit)) return runOn(at, start, [], pose.facing + capped(slant));
  for (const degrees of wheelsUpTo(at, start, capped(wheelToFace(unit, mark) ?? slant))) {
    const plan = runOn(at, start, [{ kind: "wheel", degrees }]);
    if (plan) return plan;
  }
  return runOn(at, start, []);
}

export function breakThrough(recorder: FuryRecorder, unit: Placed, overWorks: boolean): void {
  const plan = planBreakthrough(recorder, unit);
  if (!plan) return;
  const journey = journeyOf(plan.unit, plan.route, overWorks || plan.works.length > 0);
  recorder.announce(
    "fire-and-fury.advanced",
    { ...journey, brokeThrough: true, activity: plan.activity },
    `${unit.name} breaks through, and sweeps on ${inches(journey.inches)}.`,
    [
      ruledOn("published", "FF-80", "charges on for half a move"),
      ruledOn("house", "FF-82", "toward the nearest enemy"),
    ],
  );
  announceContacts(
    recorder,
    plan.unit,
    plan.contacts.map((contact) => ({ ...contact, breakthrough: true })),
  );
  settle(recorder, plan.unit);
}
