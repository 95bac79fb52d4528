/** Where things fall on the page, and the inks that they are drawn in. */
import type { Point } from "../../../../geometry";
import { element, rounded, type Attributes, type Drawing, type Side } from "../../../../kernel";

export type Spot = readonly [x: number, y: number];

/** From a hex's centre to a corner. */
export const RADIUS = 26;
export const HALF_WIDTH = (RADIUS * Math.sqrt(3)) / 2;

export const PAPER = "#f7f1e1";
export const INK = "#33291c";
export const WATER = "#4f8fbd";
export const SERIF = "Georgia, 'Times New Roman', serif";
export const SANS = "'Arial Narrow', 'Liberation Sans Narrow', Arial, sans-serif";

export const COLOURS: Readonly<Record<Side, string>> = { union: "#24468c", confederate: "#9b2d24" };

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

const written = (spot: Spot): string => spot.map(rounded).join(" ");

export const lineThrough = (spots: readonly Spot[]): string => `M${spots.map(written).join("L")}`;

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

export const stroke = (d: string, colour: string, width: number, more: Attributes = {}): Drawing =>
  element("path", { d, fill: "none", stroke: colour, "stroke-width": width, ...more });

export const words = ([x, y]: Spot, text: string, more: Attributes = {}): Drawing =>
  element("text", { x, y, ...more }, [text]);

/** Lets lettering be read over whatever lies under it. */
export const HALO: Attributes = { stroke: PAPER, "stroke-width": 3, "paint-order": "stroke" };

export const placed = (spot: Spot, children: readonly Drawing[]): Drawing =>
  element("g", { transform: `translate(${written(spot)})` }, children);
