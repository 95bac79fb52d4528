/** The straight line between two hex centres, in whole numbers, so that grazing a corner or an edge is exact. */
import { beside, DIRECTIONS, type Direction, type Point } from "./hex-grid";

/** One hex that the line passes through, or the two whose shared side it runs along. */
export type Crossing = readonly [Point] | readonly [Point, Point];

// With rows three units apart, every corner of every hex falls on whole numbers.
const CORNERS = [
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
  [1, -1],
] as const;

/** The true dot product, scaled: a row is √3 times as tall as a half hex is wide. */
const along = (a: Point, b: Point): number => a.across * b.across + 3 * a.row * b.row;

const offset = (from: Point, to: Point): Point => ({ across: to.across - from.across, row: to.row - from.row });

function trace(line: Point): Crossing[] {
  const touched = new Map<number, Point[]>();
  for (let row = Math.min(0, line.row) - 1; row <= Math.max(0, line.row) + 1; row++) {
    for (let across = Math.min(0, line.across) - 2; across <= Math.max(0, line.across) + 2; across++) {
      const point = { across, row };
      const progress = along(point, line);
      if ((across + row) % 2 !== 0 || progress <= 0 || progress >= along(line, line)) continue;
      const sides = CORNERS.map(([x, y]) => Math.sign((across + x) * 3 * line.row - (3 * row + y) * line.across));
      const through = sides.includes(1) && sides.includes(-1);
      const onEdge = sides.filter((side) => side === 0).length === 2;
      if (through || onEdge) touched.set(progress, [...(touched.get(progress) ?? []), point]);
    }
  }
  return [...touched].sort(([a], [b]) => a - b).map(([, points]) => points as unknown as Crossing);
}

const traced = new Map<number, Crossing[]>();

/** What lies between two hexes, from the first to the second, without either. */
export function between(from: Point, to: Point): Crossing[] {
  const line = offset(from, to);
  const key = line.row * 4096 + line.across;
  let crossings = traced.get(key);
  if (!crossings) traced.set(key, (crossings = trace(line)));
  const placed = ({ across, row }: Point): Point => ({ across: across + from.across, row: row + from.row });
  return crossings.map((points) =>
    points.length === 2 ? [placed(points[0]), placed(points[1])] : [placed(points[0])],
  );
}

const UNIT_STEPS = DIRECTIONS.map((direction) => beside({ across: 0, row: 0 }, direction));

/** The hexside through which the line leaves `from`; two when it leaves exactly by their corner. */
export function sidesToward(from: Point, to: Point): Direction[] {
  const line = offset(from, to);
  const scores = UNIT_STEPS.map((step) => along(step, line));
  const best = Math.max(...scores);
  return DIRECTIONS.filter((_, index) => scores[index] === best);
}

export const bearing = (from: Point, to: Point): Direction => sidesToward(from, to)[0] as Direction;
