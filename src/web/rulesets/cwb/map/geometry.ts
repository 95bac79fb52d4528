/** Where hexes fall on the board, and the curves that the map is drawn with. */
import type { Box, Point } from "../../../kit/camera";
import type { Direction } from "../types";

export type { Box, Point };

export interface Cell {
  readonly across: number;
  readonly row: number;
}

/** From one hexside to the opposite one. */
export const WIDTH = 64;
/** From a hex's centre to a corner. */
export const RADIUS = WIDTH / Math.sqrt(3);
export const ROW = 1.5 * RADIUS;

/** Clockwise from east. */
export const DIRECTIONS: readonly Direction[] = ["E", "SE", "SW", "W", "NW", "NE"];
const ACROSS = [2, 1, -1, -2, -1, 1];
const DOWN = [0, 1, 1, 0, -1, -1];

export const angleOf = (direction: Direction): number => 60 * DIRECTIONS.indexOf(direction);

/** `side` is a place in DIRECTIONS, and wraps round. */
export const beside = ({ across, row }: Cell, side: number): Cell => ({
  across: across + (ACROSS[(side + 6) % 6] ?? 0),
  row: row + (DOWN[(side + 6) % 6] ?? 0),
});

export const keyOf = ({ across, row }: Cell): string => `${across},${row}`;

export const centreOf = ({ across, row }: Cell): Point => ({ x: (across * WIDTH) / 2, y: row * ROW });

export const apart = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

export const meanOf = (points: readonly Point[]): Point =>
  points.reduce((mean, point, index) => between(mean, point, 1 / (index + 1)), { x: 0, y: 0 });

/** Angles are in degrees, clockwise from east. */
export const toward = ({ x, y }: Point, angle: number, length: number): Point => ({
  x: x + length * Math.cos((angle * Math.PI) / 180),
  y: y + length * Math.sin((angle * Math.PI) / 180),
});

export const bearing = (from: Point, to: Point): number => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

/** The corner at which a side begins, going clockwise. */
export const cornerOf = (centre: Point, side: number, radius = RADIUS): Point => toward(centre, 60 * side - 30, radius);

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const written = ({ x, y }: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export const lineThrough = (points: readonly Point[]): string =>
  points.length > 0 ? `M${points.map(written).join("L")}` : "";

export const outlineOf = (centre: Point, radius = RADIUS): string =>
  `${lineThrough(DIRECTIONS.map((_, side) => cornerOf(centre, side, radius)))}Z`;

/** Keeps both ends, and rounds every bend between them. */
export function curveThrough(points: readonly Point[]): string {
  const parts = points.map((point, index) => {
    const next = points[index + 1];
    if (index === 0) return `M${written(point)}`;
    return next ? `Q${written(point)} ${written(between(point, next))}` : `L${written(point)}`;
  });
  return parts.join("");
}

/** Each point of a loop with the one after it. */
export const pairsRound = (loop: readonly Point[]): [Point, Point][] =>
  loop.map((point, index) => [point, loop[(index + 1) % loop.length] ?? point]);

export function curveRound(loop: readonly Point[]): string {
  const [first, last] = [loop[0], loop.at(-1)];
  if (!first || !last) return "";
  const bends = pairsRound(loop).map(([point, next]) => `Q${written(point)} ${written(between(point, next))}`);
  return `M${written(between(last, first))}${bends.join("")}Z`;
}

/** From 0 to 1, and always the same for one spot, so that the map never shimmers. */
export function noiseAt({ x, y }: Point, salt = 0): number {
  const value = Math.sin(x * 12.9898 + y * 78.233 + salt * 37.719) * 43758.5453;
  return value - Math.floor(value);
}
