/** The straight line between two hex centres, in whole numbers, so that grazing a corner or an edge is exact. */
import { beside, DIRECTIONS, type Direction, type Point } from "./hex-grid";

/** The true dot product, scaled: a row is √3 times as tall as a half hex is wide. */
const along = (a: Point, b: Point): number => a.across * b.across + 3 * a.row * b.row;

const offset = (from: Point, to: Point): Point => ({ across: to.across - from.across, row: to.row - from.row });

const UNIT_STEPS = DIRECTIONS.map((direction) => beside({ across: 0, row: 0 }, direction));

/**
 * Each hex that the line passes through, or the two whose shared side it runs along, without either end. Rows are
 * taken as three units apart, which puts every corner on whole numbers and makes grazing one exact. It goes a hex at
 * a time, since most lines of sight soon meet something.
 */
export function* between(from: Point, to: Point): Generator<Point[]> {
  const across = to.across - from.across;
  const down = to.row - from.row;
  // How far to one side of the line a hex's outermost corner is, when its centre is on the line.
  const halfWidth = Math.max(3 * Math.abs(down) + Math.abs(across), 2 * Math.abs(across));
  const followsSides = across === 0 || Math.abs(across) === 3 * Math.abs(down);
  const widest = followsSides ? halfWidth : halfWidth - 1;
  for (let here = from; here.across !== to.across || here.row !== to.row;) {
    let next: Point[] = [];
    let shortest = Infinity;
    for (const step of UNIT_STEPS) {
      const progress = step.across * across + 3 * step.row * down;
      if (progress <= 0 || progress > shortest) continue;
      const point = { across: here.across + step.across, row: here.row + step.row };
      const aside = 3 * ((point.across - from.across) * down - (point.row - from.row) * across);
      if (Math.abs(aside) > widest) continue;
      next = progress === shortest ? [...next, point].sort(inMapOrder) : [point];
      shortest = progress;
    }
    here = next[0] ?? to;
    if (here.across !== to.across || here.row !== to.row) yield next;
  }
}

const inMapOrder = (a: Point, b: Point): number => a.row - b.row || a.across - b.across;

/** The hexside through which the line leaves `from`; two when it leaves exactly by their corner. */
export function sidesToward(from: Point, to: Point): Direction[] {
  const line = offset(from, to);
  const scores = UNIT_STEPS.map((step) => along(step, line));
  const best = Math.max(...scores);
  return DIRECTIONS.filter((_, index) => scores[index] === best);
}

export const bearing = (from: Point, to: Point): Direction => sidesToward(from, to)[0] as Direction;
