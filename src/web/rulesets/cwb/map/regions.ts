/** The outlines of sets of hexes: exact for zones, and softened for hills and woods. */
import type { Field, Hex } from "./field";
import {
  beside,
  between,
  centreOf,
  cornerOf,
  curveRound,
  DIRECTIONS,
  keyOf,
  lineThrough,
  noiseAt,
  pairsRound,
  toward,
  written,
  apart,
  bearing,
  type Cell,
  type Point,
} from "./geometry";

/** Each closed boundary of a set, as its corners, with the set on the right. */
function loopsRound(cells: readonly Cell[]): Point[][] {
  const inside = new Set(cells.map(keyOf));
  const walked = new Set<string>();
  const loops: Point[][] = [];
  for (const start of cells) {
    for (let first = 0; first < 6; first++) {
      if (inside.has(keyOf(beside(start, first)))) continue;
      const loop: Point[] = [];
      let [cell, side] = [start, first];
      while (!walked.has(`${keyOf(cell)}/${side}`)) {
        walked.add(`${keyOf(cell)}/${side}`);
        loop.push(cornerOf(centreOf(cell), side));
        const next = beside(cell, side + 1);
        [cell, side] = inside.has(keyOf(next)) ? [next, (side + 5) % 6] : [cell, (side + 1) % 6];
      }
      if (loop.length > 0) loops.push(loop);
    }
  }
  return loops;
}

export const borderOf = (cells: readonly Cell[]): string =>
  loopsRound(cells)
    .map((loop) => `${lineThrough(loop)}Z`)
    .join("");

const midpoints = (loop: readonly Point[]): Point[] => pairsRound(loop).map(([a, b]) => between(a, b));

/** Small loops are left as they are, since rounding them further would shrink a knoll to a dot. */
const softened = (loop: readonly Point[]): Point[] => (loop.length > 10 ? midpoints(midpoints(loop)) : [...loop]);

export const contourOf = (cells: readonly Cell[]): string => loopsRound(cells).map(softened).map(curveRound).join("");

/** An edge of treetops. */
export function canopyOf(cells: readonly Cell[]): string {
  const scalloped = (loop: readonly Point[]): string => {
    const stems = pairsRound(midpoints(loop)).flatMap(([a, b]) =>
      [0.2, 0.7].map((share) => toward(between(a, b, share), 360 * noiseAt(a, share), 2.5)),
    );
    const crowns = pairsRound(stems).map(
      ([a, b]) => `Q${written(toward(between(a, b), bearing(a, b) - 90, 0.55 * apart(a, b)))} ${written(b)}`,
    );
    return stems[0] ? `M${written(stems[0])}${crowns.join("")}Z` : "";
  };
  return loopsRound(cells).map(scalloped).join("");
}

/** The map with one more ring of hexes, each like its neighbour, so that hills and woods run off the edge. */
export function withMargin(field: Field): Hex[] {
  const margin = new Map<string, Hex>();
  for (const hex of field.hexes) {
    for (const cell of DIRECTIONS.map((_, side) => beside(hex, side))) {
      if (!field.at(cell) && !margin.has(keyOf(cell))) margin.set(keyOf(cell), { ...hex, ...cell, ...centreOf(cell) });
    }
  }
  return [...field.hexes, ...margin.values()];
}
