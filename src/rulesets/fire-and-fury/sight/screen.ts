import { bearing, passesThrough, TOLERANCE, toward, type Point } from "../../../geometry/table";
import { bodyOf } from "../footprint";
import type { Placed } from "../position";

/** Just enough to take a line that runs along an edge inside it. */
const ASIDE = 3 * TOLERANCE;

/**
 * The first of some units that stands across a line (FF-20, FF-26, FF-49). A line may graze a stand, but there is no
 * way between two that touch. `counts` is asked only about those that the line meets.
 */
export function screenAmong(
  units: readonly Placed[],
  from: Point,
  to: Point,
  counts: (unit: Placed) => boolean = () => true,
): Placed | undefined {
  const across = (start: Point, end: Point): Placed | undefined =>
    units.find((unit) => bodyOf(unit).blocks.some((block) => passesThrough(block, start, end)) && counts(unit));
  const met = across(from, to);
  if (met || units.reduce((blocks, unit) => blocks + bodyOf(unit).blocks.length, 0) < 2) return met;
  const right = bearing(from, to) + 90;
  const beside = (inches: number): Placed | undefined => across(toward(from, right, inches), toward(to, right, inches));
  return beside(ASIDE) && beside(-ASIDE);
}
