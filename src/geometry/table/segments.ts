/** Straight lines between two points. */
import { orient2d } from "robust-predicates";
import { between, distance, legsOf, TOLERANCE, within, type Point } from "./points";

/** Twice the area of a triangle: positive if the point is left of the line from a to b. The sign is always exact. */
export const areaLeftOf = (a: Point, b: Point, point: Point): number =>
  // The library's y axis points down.
  -orient2d(a.x, a.y, b.x, b.y, point.x, point.y);

/** 1 if the point is left of the line from a to b, -1 if right, 0 if on it. */
export const sideOf = (a: Point, b: Point, point: Point): number => Math.sign(areaLeftOf(a, b, point)) + 0;

/** How far left of the endless line through a and b a point is. */
export const leftOf = (a: Point, b: Point, point: Point): number => areaLeftOf(a, b, point) / distance(a, b);

export function nearestOnSegment(a: Point, b: Point, point: Point): Point {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
  return share >= 1 ? b : share > 0 ? between(a, b, share) : a;
}

export const distanceToSegment = (a: Point, b: Point, point: Point): number =>
  distance(point, nearestOnSegment(a, b, point));

export function distanceToLine(line: readonly Point[], point: Point): number {
  let least = Infinity;
  for (let index = 1; index < line.length; index++)
    least = Math.min(least, distanceToSegment(line[index - 1] as Point, line[index] as Point, point));
  return least;
}

const straddles = (a: Point, b: Point, c: Point, d: Point): boolean => sideOf(a, b, c) * sideOf(a, b, d) < 0;

export function segmentGap(a: Point, b: Point, c: Point, d: Point): number {
  if (straddles(a, b, c, d) && straddles(c, d, a, b)) return 0;
  return Math.min(
    distanceToSegment(a, b, c),
    distanceToSegment(a, b, d),
    distanceToSegment(c, d, a),
    distanceToSegment(c, d, b),
  );
}

/** Meeting at an end, or running along each other, counts. */
export const segmentsTouch = (a: Point, b: Point, c: Point, d: Point): boolean => within(segmentGap(a, b, c, d), 0);

export const touchesLine = (line: readonly Point[], from: Point, to: Point): boolean =>
  legsOf(line).some(([a, b]) => segmentsTouch(a, b, from, to));

/**
 * How many inches from `from` a leg passes over a line, each time that it does. A point on the line counts as being on
 * its left. So a path that halts on the line and then goes on crosses it once, and one that runs along it not at all.
 */
export function crossingsOf(line: readonly Point[], from: Point, to: Point): number[] {
  const found: number[] = [];
  for (let index = 1; index < line.length; index++) {
    const a = line[index - 1] as Point;
    const b = line[index] as Point;
    const start = leftOf(a, b, from);
    const end = leftOf(a, b, to);
    if (start >= -TOLERANCE === end >= -TOLERANCE) continue;
    const share = Math.min(1, Math.max(0, start / (start - end)));
    if (distanceToSegment(a, b, between(from, to, share)) <= 2 * TOLERANCE) found.push(share * distance(from, to));
  }
  // Passing over a bend meets both of its legs.
  return found.sort((a, b) => a - b).filter((at, index) => !within(at - (found[index - 1] ?? -Infinity), TOLERANCE));
}
