/** Turns "charge that unit" into steps. */
import { bearing, distance, inches, offsetOf, snap, toward, turnBetween, within } from "../../../geometry/table";
import { isRefusal, Refusal } from "../../../kernel";
import { areWithin, bodyOf, centreOfUnit, gapBetween, nearestPointOf } from "../footprint";
import { OBLIQUE, type Draft } from "../movement/draft";
import { gaitOf } from "../movement/going";
import { planSteps, type Plan } from "../movement/plan";
import { quickestWay } from "../movement/roads";
import { wheelToFace } from "../movement/steering";
import type { Step } from "../pieces";
import { inMarchColumn, type Placed, type Position } from "../position";
import { GREATEST_WHEEL, refuseApproach } from "./contact";

const capped = (degrees: number, most: number): number => Math.max(-most, Math.min(most, snap(degrees)));

/** The likely ways in, the simplest first. Each runs on to beyond the target, and is stopped by contact. */
function approaches(at: Position, unit: Placed, target: Placed): Step[][] {
  const { pose } = unit;
  const marks = [centreOfUnit(target), nearestPointOf(target, pose)];
  const length = snap(distance(pose, bodyOf(target).middle) + bodyOf(target).radius + bodyOf(unit).radius);
  if (inMarchColumn(unit)) {
    const ways = [
      ...marks.map((mark) => [toward(pose, bearing(pose, mark), length)]),
      quickestWay(at, gaitOf(unit), pose, centreOfUnit(target)),
    ];
    return ways.map((way) => way.map((to) => ({ kind: "march", to })));
  }
  const run = (degrees: number): Step => ({ kind: "advance", inches: length, degrees });
  const slants = marks.map((mark) => turnBetween(pose.facing, bearing(pose, mark)));
  const obliques = new Set([0, ...slants, ...slants.map((slant) => slant / 2)].map((slant) => capped(slant, OBLIQUE)));
  const wheels = new Set(marks.map((mark) => capped(wheelToFace(unit, mark) ?? 0, GREATEST_WHEEL)).filter(Boolean));
  return [
    ...[...obliques].map((degrees) => [run(degrees)]),
    ...[...wheels].map((degrees): Step[] => [{ kind: "wheel", degrees }, run(0)]),
  ];
}

export const furthestReach = ({ unit, activity }: Draft): number =>
  activity.inchesLeft * (inMarchColumn(unit) ? gaitOf(unit).rates.road : 1);

/** A cheap test that rules out most of the enemy. */
export const mightReach = (start: Draft, target: Placed): boolean =>
  areWithin(start.unit, target, furthestReach(start)) &&
  (inMarchColumn(start.unit) ||
    bodyOf(target).blocks.some((block) => block.some((corner) => within(0, offsetOf(start.unit.pose, corner).ahead))));

export function planCharge(at: Position, start: Draft, target: Placed): Plan | Refusal {
  const { unit, activity } = start;
  const unfit = refuseApproach(start);
  if (unfit) return unfit;
  if (activity.inchesLeft === 0 || !areWithin(unit, target, furthestReach(start))) {
    const apart = `${target.name} is ${inches(gapBetween(unit, target))} away`;
    return new Refusal(
      "TOO_FAR",
      `${apart}, and ${unit.name} has ${inches(activity.inchesLeft)} of its move left.`,
      "FF-67",
    );
  }
  let refusal: Refusal | undefined;
  for (const steps of mightReach(start, target) ? approaches(at, unit, target) : []) {
    const plan = planSteps(at, start, steps);
    if (!isRefusal(plan) && plan.contacts.some(({ defender }) => defender === target.id)) return plan;
    // An approach that misses runs out of move, which says less than any other reason.
    if (isRefusal(plan) && (!refusal || (refusal.code === "TOO_FAR" && plan.code !== "TOO_FAR"))) refusal = plan;
  }
  return refusal && refusal.code !== "TOO_FAR"
    ? refusal
    : new Refusal("CANNOT_REACH", `${unit.name} cannot bring its front up to ${target.name} in this move.`, "FF-67");
}
