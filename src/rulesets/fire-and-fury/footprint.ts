/** The ground that a unit covers (FF-5, FF-6, FF-10 to FF-12). */
import {
  eachStand,
  bearing,
  between,
  boundsOf,
  distance,
  gap,
  legsOf,
  mayMeet,
  nearestIn,
  nearestOf,
} from "../../geometry/table";
import { normalFacing, pointAt, rectangle, snap, snapped, TOLERANCE, toward, within } from "../../geometry/table";
import type { Bounds, Footprint, Point, Polygon, Pose } from "../../geometry/table";
import { memo, must } from "../../kit";
import type { Formation, Unit } from "./pieces";
import { inMarchColumn, isBattery, onTable, spotOf, type Placed, type Position } from "./position";

export const STAND_WIDTH = 1;

export const standDepth = (unit: Unit): number => (isBattery(unit) ? 1.5 : unit.mounted ? 1.25 : 0.875);

/** FF-10. */
export const LEAST_STANDS: Partial<Record<Formation, number>> = { supportedLine: 2, fieldColumn: 3 };

/** The stands in its front rank. */
export function filesOf({ formation, stands }: Unit): number {
  if (formation === "line") return stands;
  if (formation === "supportedLine") return Math.ceil(stands / 2);
  return formation === "fieldColumn" ? 2 : 1;
}

export const widthOf = (unit: Unit): number => filesOf(unit) * STAND_WIDTH;
export const depthOf = (unit: Unit): number => Math.ceil(unit.stands / filesOf(unit)) * standDepth(unit);

export const posed = (point: Point, facing: number): Pose => ({
  x: snap(point.x),
  y: snap(point.y),
  facing: normalFacing(facing),
});

/** The point so far along a path, or along the line of its last leg. */
function along(path: readonly Point[], length: number): Point {
  let left = length;
  const legs = legsOf(path);
  for (const [index, [from, to]] of legs.entries()) {
    const leg = distance(from, to);
    if (leg > 0 && (left <= leg || index === legs.length - 1)) return between(from, to, left / leg);
    left -= leg;
  }
  return must(path.at(-1), "end of a track");
}

const trackOf = (unit: Placed): readonly Point[] =>
  unit.track ?? [spotOf(unit.pose), snapped(pointAt(unit.pose, -depthOf(unit)))];

/** The middle of the front edge of a column's stand, which faces along the stretch of track that it covers. */
function frontOnTrack(track: readonly Point[], start: number, depth: number): Pose {
  const [front, back] = [along(track, start), along(track, start + depth)];
  // Where the track doubles back under a stand, its two ends say nothing of which way it faces.
  const behind = within(distance(front, back), 0) ? along(track, start + depth / 2) : back;
  return { ...front, facing: bearing(behind, front) };
}

/** A march column laid along a path that starts at its head. What lies beyond its tail is dropped. */
function laidAlong(unit: Placed, path: readonly Point[]): Placed {
  const length = depthOf(unit);
  const track = path.slice(0, 1).map(snapped);
  let covered = 0;
  for (const [from, to] of legsOf(path)) {
    if (covered >= length) break;
    if (distance(from, to) === 0) continue;
    covered += distance(from, to);
    track.push(snapped(to));
  }
  const head = frontOnTrack(track, 0, standDepth(unit));
  return { ...unit, track, pose: posed(head, head.facing) };
}

/** In another formation or place. A new march column extends straight back. */
export const drawnUp = (unit: Unit, pose: Pose, formation = unit.formation, mounted = unit.mounted): Placed => ({
  ...unit,
  whereabouts: "onTable",
  pose,
  formation,
  mounted,
  track: undefined,
});

/** Carried bodily along a heading, without turning. */
export const shifted = (unit: Placed, heading: number, inches: number): Placed => ({
  ...unit,
  pose: posed(toward(unit.pose, heading, inches), unit.pose.facing),
  track: unit.track?.map((point) => snapped(toward(point, heading, inches))),
});

/** A march column or battery after one straight leg. */
export const marched = (unit: Placed, to: Point): Placed =>
  inMarchColumn(unit) ? laidAlong(unit, [to, ...trackOf(unit)]) : { ...unit, pose: posed(to, bearing(unit.pose, to)) };

/** FF-38: on the same ground. */
export function facedAbout(unit: Placed): Placed {
  if (!unit.track) return { ...unit, pose: posed(pointAt(unit.pose, -depthOf(unit)), unit.pose.facing + 180) };
  const { track } = unit;
  let covered = 0;
  const bends = legsOf(track).flatMap(([from, to]) => {
    const start = covered;
    covered += distance(from, to);
    return within(depthOf(unit), start) ? [] : [from];
  });
  return laidAlong(unit, [along(track, depthOf(unit)), ...bends.toReversed()]);
}

/** The middle of each stand's front edge: rank by rank, and from the unit's left. A short last rank is centred. */
export const standFronts = memo((unit: Placed): readonly Pose[] => {
  const [files, depth] = [filesOf(unit), standDepth(unit)];
  return eachStand(unit.stands, (index) => {
    if (unit.track) return frontOnTrack(unit.track, index * depth, depth);
    const rank = Math.floor(index / files);
    const abreast = Math.min(files, unit.stands - rank * files);
    const right = ((index % files) - (abreast - 1) / 2) * STAND_WIDTH;
    return { ...pointAt(unit.pose, -rank * depth, right), facing: unit.pose.facing };
  });
});

export const standOutline = (unit: Unit, front: Pose): Polygon =>
  rectangle(front, -STAND_WIDTH / 2, STAND_WIDTH / 2, -standDepth(unit), 0);

export const footprintOf = memo((unit: Placed): Footprint => {
  const depth = standDepth(unit);
  const stands = standFronts(unit).map((front) => posed(pointAt(front, -depth / 2), front.facing));
  return { standWidth: STAND_WIDTH, standDepth: depth, stands };
});

export interface Body {
  /** Convex pieces that together are the footprint. The first holds the front edge. */
  readonly blocks: readonly Polygon[];
  readonly bounds: Bounds;
  /** The middle of those bounds, and how far from it the footprint can reach. */
  readonly middle: Point;
  readonly radius: number;
}

function blocksOf(unit: Placed): Polygon[] {
  if ((unit.track?.length ?? 0) > 2) return standFronts(unit).map((front) => standOutline(unit, front));
  const files = filesOf(unit);
  const depth = standDepth(unit);
  const fullRanks = Math.floor(unit.stands / files);
  const odd = unit.stands % files;
  const block = (stands: number, from: number, to: number): Polygon =>
    rectangle(unit.pose, (-stands * STAND_WIDTH) / 2, (stands * STAND_WIDTH) / 2, -to * depth, -from * depth);
  return [block(files, 0, fullRanks), ...(odd > 0 ? [block(odd, fullRanks, fullRanks + 1)] : [])];
}

export const bodyOf = memo((unit: Placed): Body => {
  const blocks = blocksOf(unit);
  const bounds = boundsOf(cornersOf(blocks));
  const middle = { x: (bounds.west + bounds.east) / 2, y: (bounds.south + bounds.north) / 2 };
  return { blocks, bounds, middle, radius: distance(middle, { x: bounds.west, y: bounds.south }) };
});

/** The units on the table with their bodies, in the order of battle. */
const bodiesOf = memo((units: readonly Placed[]) => units.map((unit) => ({ unit, body: bodyOf(unit) })));

export function unitsWhere(at: Position, holds: (body: Body) => boolean): Placed[] {
  const found: Placed[] = [];
  for (const { unit, body } of bodiesOf(onTable(at))) if (holds(body)) found.push(unit);
  return found;
}

/** All that could be within reach of some bounds, and perhaps a few more. */
export function unitsAbout(at: Position, { west, east, south, north }: Bounds, reach = 0): Placed[] {
  const margin = reach + TOLERANCE;
  const found: Placed[] = [];
  for (const { unit, body } of bodiesOf(onTable(at))) {
    const { bounds } = body;
    if (bounds.west - margin > east || bounds.east + margin < west) continue;
    if (bounds.south - margin <= north && bounds.north + margin >= south) found.push(unit);
  }
  return found;
}

export const cornersOf = (outlines: readonly Polygon[]): Point[] => ([] as Point[]).concat(...outlines);

export const centreOfUnit = (unit: Placed): Point =>
  unit.track ? along(unit.track, depthOf(unit) / 2) : pointAt(unit.pose, -depthOf(unit) / 2);

export const frontEdgeOf = (unit: Placed): Polygon => must(bodyOf(unit).blocks[0], "front block").slice(0, 2);

export const gapFrom = (outline: Polygon, unit: Placed): number =>
  Math.min(...bodyOf(unit).blocks.map((block) => gap(block, outline)));

/** FF-3. */
export const gapBetween = (a: Placed, b: Placed): number =>
  Math.min(...bodyOf(a).blocks.map((block) => gapFrom(block, b)));

function blocksWithin(a: Polygon, b: Polygon, reach: number): boolean {
  if (distance(a[0] as Point, b[0] as Point) <= reach) return true;
  return mayMeet(boundsOf(a), boundsOf(b), reach) && within(gap(b, a), reach);
}

export function areWithin(a: Placed, b: Placed, reach: number): boolean {
  const one = bodyOf(a);
  const other = bodyOf(b);
  if (!mayMeet(one.bounds, other.bounds, reach)) return false;
  return one.blocks.some((block) => other.blocks.some((theirs) => blocksWithin(block, theirs, reach)));
}

export const nearestPointOf = (unit: Placed, point: Point): Point =>
  bodyOf(unit)
    .blocks.map((block) => nearestIn(block, point))
    .reduce((best, next) => (distance(next, point) < distance(best, point) ? next : best));

export const distanceFrom = (point: Point, unit: Placed): number => distance(point, nearestPointOf(unit, point));

export const isNear = (point: Point, unit: Placed, reach: number): boolean =>
  mayMeet(bodyOf(unit).bounds, boundsOf([point]), reach) && within(distanceFrom(point, unit), reach);

/** FF-4. Only those that could be the nearest are measured exactly. */
export function nearestTo(unit: Placed, others: readonly Placed[]): Placed | undefined {
  const { middle, radius } = bodyOf(unit);
  const apart = (other: Placed): number => distance(middle, bodyOf(other).middle);
  const atMost = Math.min(...others.map((other) => distance(unit.pose, other.pose)));
  return nearestOf(
    others.filter((other) => within(apart(other) - radius - bodyOf(other).radius, atMost)),
    (other) => snap(gapBetween(unit, other)),
  );
}
