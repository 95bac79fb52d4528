/** Turns "charge that unit" into steps. */
import {
  bearing,
  distance,
  inches,
  mayMeet,
  offsetOf,
  slideThrough,
  snap,
  toward,
  turnBetween,
  within,
} from "../../../geometry/table";
import { isRefusal, must, refuse, type Refusal } from "../../../kit";
import { areWithin, bodyOf, centreOfUnit, cornersOf, gapBetween, nearestPointOf } from "../footprint";
import { OBLIQUE, type Draft, type Plan } from "../movement/draft";
import { gaitOf } from "../movement/going";
import { planSteps } from "../movement/plan";
import { quickestWay } from "../movement/roads";
import { encounters } from "../movement/room";
import { wheelToFace } from "../movement/steering";
import { wheeled, wheelRate } from "../movement/travel";
import type { Step } from "../pieces";
import { inMarchColumn, isLimbered, type Placed, type Position } from "../position";
import { piecesAbout } from "../terrain";
import { GREATEST_WHEEL, refuseApproach } from "./contact";

const capped = (degrees: number, most: number): number => Math.max(-most, Math.min(most, snap(degrees)));

/** A cheap test that a straight run could be paid for over open ground, and would meet no other enemy first. */
function runsInto(at: Position, unit: Placed, degrees: number, length: number, target: Placed): boolean {
  const [{ blocks }, heading] = [bodyOf(unit), unit.pose.facing + degrees];
  const starts = bodyOf(target).blocks.map(
    (block) => slideThrough(must(blocks[0], "front"), heading, block)?.[0] ?? Infinity,
  );
  const reached = Math.max(0, Math.min(...starts));
  return (
    within(reached, length) &&
    encounters(at, unit, blocks, heading, reached).every(
      ({ other, span }) => other.side === unit.side || within(reached, span[0]),
    )
  );
}

/** The likely ways in, the simplest first. Each runs on to beyond the target, and is stopped by contact. */
function* approaches(at: Position, { unit, activity: { inchesLeft } }: Draft, target: Placed): Generator<Step[]> {
  const { pose } = unit;
  const marks = [centreOfUnit(target), nearestPointOf(target, pose)];
  const length = snap(distance(pose, bodyOf(target).middle) + bodyOf(target).radius + 2 * bodyOf(unit).radius);
  if (inMarchColumn(unit)) {
    for (const mark of marks) yield [{ kind: "march", to: toward(pose, bearing(pose, mark), length) }];
    yield quickestWay(at, gaitOf(unit), pose, centreOfUnit(target)).map((to) => ({ kind: "march", to }));
    return;
  }
  const run = (degrees: number): Step => ({ kind: "advance", inches: length, degrees });
  const slants = marks.map((mark) => turnBetween(pose.facing, bearing(pose, mark)));
  for (const degrees of new Set(
    [0, ...slants, ...slants.map((slant) => slant / 2)].map((slant) => capped(slant, OBLIQUE)),
  ))
    if (runsInto(at, unit, degrees, inchesLeft, target)) yield [run(degrees)];
  for (const degrees of new Set(marks.map((mark) => capped(wheelToFace(unit, mark) ?? 0, GREATEST_WHEEL)))) {
    const left = inchesLeft - Math.abs(degrees) * wheelRate(at, unit);
    if (degrees !== 0 && runsInto(at, wheeled(unit, degrees), 0, left, target))
      yield [{ kind: "wheel", degrees }, run(0)];
  }
}

export const furthestReach = ({ unit, activity }: Draft): number =>
  activity.inchesLeft * (inMarchColumn(unit) ? gaitOf(unit).rates.road : 1);

/** A cheap test that rules out most of the enemy. */
export function mightReach(at: Position, start: Draft, target: Placed): boolean {
  const { unit } = start;
  const [{ bounds, blocks }, reach] = [bodyOf(target), furthestReach(start)];
  if (!mayMeet(bodyOf(unit).bounds, bounds, reach)) return false;
  if (!inMarchColumn(unit)) return cornersOf(blocks).some((corner) => within(0, offsetOf(unit.pose, corner).ahead));
  const { west, east, south, north } = bodyOf(unit).bounds;
  const about = { west: west - reach, east: east + reach, south: south - reach, north: north + reach };
  const mayBridge =
    start.activity.crossedBridge ||
    (["river", "canal"] as const).some((kind) => piecesAbout(at, kind, about).length > 0);
  return (mayBridge || isLimbered(target)) && areWithin(unit, target, reach);
}

export function planCharge(at: Position, start: Draft, target: Placed): Plan | Refusal {
  const { unit, activity } = start;
  const unfit = refuseApproach(start);
  if (unfit) return unfit;
  if (activity.inchesLeft === 0 || !areWithin(unit, target, furthestReach(start))) {
    const apart = `${target.name} is ${inches(gapBetween(unit, target))} away`;
    return refuse(
      "NOT_ENOUGH_MOVEMENT",
      `${apart}, and ${unit.name} has ${inches(activity.inchesLeft)} of its move left.`,
      "FF-67",
    );
  }
  let refusal: Refusal | undefined;
  for (const steps of approaches(at, start, target)) {
    const plan = planSteps(at, start, steps);
    if (!isRefusal(plan) && plan.contacts.some(({ defender }) => defender === target.id)) return plan;
    // An approach that misses runs out of move, which says less than any other reason.
    if (
      isRefusal(plan) &&
      (!refusal || (refusal.code === "NOT_ENOUGH_MOVEMENT" && plan.code !== "NOT_ENOUGH_MOVEMENT"))
    )
      refusal = plan;
  }
  return refusal && refusal.code !== "NOT_ENOUGH_MOVEMENT"
    ? refusal
    : refuse("CANNOT_REACH", `${unit.name} cannot bring its front up to ${target.name} in this move.`, "FF-67");
}
