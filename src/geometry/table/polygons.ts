/** Convex outlines, such as stands and formations. Corners go anticlockwise, and the first is not repeated. */
import { between, distance, pointAt, TOLERANCE, within, type Point, type Pose } from "./points";
import { areaLeftOf, leftOf, nearestOnSegment, sideOf } from "./segments";

export type Polygon = readonly Point[];

export interface Bounds {
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
}

/** Counting on round the outline. The busiest measures loop with this, since a list of edges costs more than they do. */
export const cornerOf = (polygon: Polygon, index: number): Point => polygon[index % polygon.length] as Point;

export const edgesOf = (polygon: Polygon): [from: Point, to: Point][] =>
  polygon.map((from, index) => [from, polygon[(index + 1) % polygon.length] ?? from]);

/** Its sides are given as offsets from the pose. Its first edge is its front, from right to left. */
export const rectangle = (pose: Pose, left: number, right: number, back: number, front: number): Polygon => [
  pointAt(pose, front, right),
  pointAt(pose, front, left),
  pointAt(pose, back, left),
  pointAt(pose, back, right),
];

export const rectangleAbout = (centre: Pose, width: number, depth: number): Polygon =>
  rectangle(centre, -width / 2, width / 2, -depth / 2, depth / 2);

export function boundsOf(points: readonly Point[]): Bounds {
  let west = Infinity;
  let east = -Infinity;
  let south = Infinity;
  let north = -Infinity;
  for (let index = 0; index < points.length; index++) {
    const { x, y } = points[index] as Point;
    if (x < west) west = x;
    if (x > east) east = x;
    if (y < south) south = y;
    if (y > north) north = y;
  }
  return { west, east, south, north };
}

/** False only if nothing in the one can be within `reach` of anything in the other. A cheap test to make first. */
export const mayMeet = (a: Bounds, b: Bounds, reach = 0): boolean =>
  within(a.west - b.east, reach) &&
  within(b.west - a.east, reach) &&
  within(a.south - b.north, reach) &&
  within(b.south - a.north, reach);

export const centreOf = (polygon: Polygon): Point => ({
  x: polygon.reduce((total, { x }) => total + x, 0) / polygon.length,
  y: polygon.reduce((total, { y }) => total + y, 0) / polygon.length,
});

/** The point itself, if it is inside. It serves a polygon that clipping has left as a line or a point too. */
export function nearestIn(polygon: Polygon, point: Point): Point {
  let isInside = true;
  let nearest = point;
  let least = Infinity;
  for (let index = 0; index < polygon.length; index++) {
    const a = cornerOf(polygon, index);
    const b = cornerOf(polygon, index + 1);
    isInside &&= sideOf(a, b, point) > 0;
    const next = nearestOnSegment(a, b, point);
    const length = distance(next, point);
    if (length >= least) continue;
    nearest = next;
    least = length;
  }
  return isInside ? point : nearest;
}

export const distanceTo = (polygon: Polygon, point: Point): number => distance(point, nearestIn(polygon, point));

/** Inside by more than the tolerance. */
export const encloses = (polygon: Polygon, point: Point): boolean =>
  edgesOf(polygon).every(([a, b]) => leftOf(a, b, point) > TOLERANCE);

/** How far the deepest corner of a polygon lies left of the endless line from a to b. */
export function depthLeftOf(a: Point, b: Point, polygon: Polygon): number {
  let depth = -Infinity;
  for (let index = 0; index < polygon.length; index++)
    depth = Math.max(depth, areaLeftOf(a, b, polygon[index] as Point));
  return depth / distance(a, b);
}

/** Whether `other` reaches more than so far inside every edge. */
function reachesInto(polygon: Polygon, other: Polygon, depth: number): boolean {
  for (let index = 0; index < polygon.length; index++)
    if (!(depthLeftOf(cornerOf(polygon, index), cornerOf(polygon, index + 1), other) > depth)) return false;
  return true;
}

/** Touching is not overlapping. */
export const overlap = (a: Polygon, b: Polygon): boolean =>
  reachesInto(a, b, TOLERANCE) && reachesInto(b, a, TOLERANCE);

/** The shortest way from one to the other; 0 if they overlap. Either may be a segment, given by its two ends. */
export function gap(a: Polygon, b: Polygon): number {
  if (reachesInto(a, b, 0) && reachesInto(b, a, 0)) return 0;
  let least = Infinity;
  for (const corner of a) least = Math.min(least, distanceTo(b, corner));
  for (const corner of b) least = Math.min(least, distanceTo(a, corner));
  return least;
}

/** Whether a line goes through the inside. Grazing a corner or running along an edge does not. */
export function passesThrough(polygon: Polygon, from: Point, to: Point): boolean {
  let enters = 0;
  let leaves = 1;
  for (let index = 0; index < polygon.length; index++) {
    const a = cornerOf(polygon, index);
    const b = cornerOf(polygon, index + 1);
    const start = leftOf(a, b, from) - TOLERANCE;
    const end = leftOf(a, b, to) - TOLERANCE;
    if (start <= 0 && end <= 0) return false;
    if (start <= 0) enters = Math.max(enters, start / (start - end));
    else if (end <= 0) leaves = Math.min(leaves, start / (start - end));
  }
  return enters < leaves;
}

/** What lies on or left of the endless line from a to b: perhaps only an edge, a corner or nothing. */
const clip = (polygon: Polygon, a: Point, b: Point): Polygon =>
  edgesOf(polygon).flatMap(([from, to]) => {
    const [start, end] = [leftOf(a, b, from), leftOf(a, b, to)];
    const kept = start >= -TOLERANCE ? [from] : [];
    const isCut = Math.min(start, end) < -TOLERANCE && Math.max(start, end) > 0;
    return isCut ? [...kept, between(from, to, start / (start - end))] : kept;
  });

/** What lies ahead of a front `width` wide, centred on the pose, between rays at 45 degrees from its two ends. */
export function clipToCone(polygon: Polygon, front: Pose, width: number): Polygon {
  const half = width / 2;
  const ahead = clip(polygon, pointAt(front, 0, -1), pointAt(front, 0, 1));
  const insideRight = clip(ahead, pointAt(front, 0, half), pointAt(front, 1, half + 1));
  return clip(insideRight, pointAt(front, 1, -half - 1), pointAt(front, 0, -half));
}

export function hullOf(points: readonly Point[]): Polygon {
  const sorted = [...points].sort((a, b) => a.x - b.x || a.y - b.y);
  const half = (run: readonly Point[]): Point[] => {
    const chain: Point[] = [];
    for (const point of run) {
      while (chain.length > 1 && sideOf(chain.at(-2) ?? point, chain.at(-1) ?? point, point) <= 0) chain.pop();
      // Corners that all but coincide would make an edge with no trustworthy direction.
      if (chain.length === 0 || distance(chain.at(-1) ?? point, point) > 1e-9) chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return [...half(sorted), ...half(sorted.toReversed())];
}
