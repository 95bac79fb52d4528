/** Where hexes fall on the page. */
import type { Point } from "../../../../geometry";
import { lineThrough, written, type Spot } from "../../../../kit/drawing/paper";

/** From a hex's centre to a corner. */
export const RADIUS = 26;
export const HALF_WIDTH = (RADIUS * Math.sqrt(3)) / 2;

export const centreOf = ({ across, row }: Point): Spot => [across * HALF_WIDTH, row * 1.5 * RADIUS];

export const between = ([ax, ay]: Spot, [bx, by]: Spot, share = 0.5): Spot => [
  ax + (bx - ax) * share,
  ay + (by - ay) * share,
];

/** Clockwise from east, in degrees. */
export const toward = ([x, y]: Spot, angle: number, length: number): Spot => [
  x + length * Math.cos((angle * Math.PI) / 180),
  y + length * Math.sin((angle * Math.PI) / 180),
];

/** The ends of a hex's side, by its place in DIRECTIONS. */
export const sideOf = (hex: Point, direction: number): Spot[] =>
  [-30, 30].map((turn) => toward(centreOf(hex), 60 * direction + turn, RADIUS));

export const outlineOf = (hex: Point): string =>
  `${lineThrough([0, 1, 2, 3, 4, 5].map((corner) => toward(centreOf(hex), 60 * corner + 30, RADIUS)))}Z`;

/** Rounds each bend, but still crosses each hexside at its middle. */
export function curveThrough(spots: readonly Spot[]): string {
  const pieces = spots.map((spot, index) => {
    const next = spots[index + 1];
    return index === 0
      ? `M${written(spot)}${next ? `L${written(between(spot, next))}` : ""}`
      : next
        ? `Q${written(spot)} ${written(between(spot, next))}`
        : `L${written(spot)}`;
  });
  return pieces.join("");
}
