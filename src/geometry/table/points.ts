/** Points, facings and the tolerance that every comparison of lengths uses. */

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place and the way that something there faces. */
export interface Pose extends Point {
  /** In degrees clockwise from north, from 0 up to 360. */
  readonly facing: number;
}

/** Where a point lies for someone in a pose. */
export interface Offset {
  readonly ahead: number;
  readonly right: number;
}

/** Lengths that differ by no more than this are equal. */
export const TOLERANCE = 0.001;

export const within = (length: number, limit: number): boolean => length <= limit + TOLERANCE;

/**
 * To a ten-thousandth, and never -0. Whatever an event records is snapped before any rule reads it, so the live game
 * and its replay from JSON hold the same numbers; and the error is too small to cross the tolerance.
 */
export const snap = (value: number): number => Math.round(value * 1e4) / 1e4 + 0;

export const snapped = ({ x, y }: Point): Point => ({ x: snap(x), y: snap(y) });

export const normalFacing = (degrees: number): number => snap(((degrees % 360) + 360) % 360) % 360;

/** A length as a player would read it off a tape. */
export const inches = (length: number): string => `${Math.round(length * 100) / 100 + 0}"`;

export const spotName = ({ x, y }: Point): string => `(${Math.round(x * 100) / 100}, ${Math.round(y * 100) / 100})`;

// Math.sqrt is exact to the last bit on every engine, and Math.hypot is not.
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** Each straight leg of a path. */
export const legsOf = (path: readonly Point[]): [from: Point, to: Point][] =>
  path.slice(1).map((to, index) => [path[index] ?? to, to]);

export const lengthOf = (path: readonly Point[]): number =>
  legsOf(path).reduce((total, [from, to]) => total + distance(from, to), 0);

const RADIANS = Math.PI / 180;

const CARDINAL: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];

/** One inch along a facing. It is exact for the four cardinal ones, where lines are most often drawn up to touch. */
export function direction(facing: number): Point {
  const cardinal = facing % 90 === 0 ? CARDINAL[(((facing % 360) + 360) % 360) / 90] : undefined;
  return cardinal ?? { x: Math.sin(facing * RADIANS), y: Math.cos(facing * RADIANS) };
}

/** North, if the points are the same. */
export const bearing = (from: Point, to: Point): number =>
  normalFacing(Math.atan2(to.x - from.x, to.y - from.y) / RADIANS);

/** The shorter turn from one facing to another: clockwise is positive, and an about-face is 180. */
export function turnBetween(from: number, to: number): number {
  const turn = normalFacing(to - from);
  return turn > 180 ? snap(turn - 360) : turn;
}

export function pointAt(pose: Pose, ahead: number, right = 0): Point {
  const { x, y } = direction(pose.facing);
  return { x: pose.x + ahead * x + right * y, y: pose.y + ahead * y - right * x };
}

export function offsetOf(pose: Pose, point: Point): Offset {
  const { x, y } = direction(pose.facing);
  const east = point.x - pose.x;
  const north = point.y - pose.y;
  return { ahead: east * x + north * y, right: east * y - north * x };
}

export const toward = (from: Point, facing: number, length: number): Point =>
  pointAt({ x: from.x, y: from.y, facing }, length);

/** The first of those that are nearest, where lengths within the tolerance tie. */
export function nearestOf<T>(items: readonly T[], lengthTo: (item: T) => number): T | undefined {
  let [nearest, least]: [T | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const length = lengthTo(item);
    if (length < least - TOLERANCE) [nearest, least] = [item, length];
  }
  return nearest;
}
