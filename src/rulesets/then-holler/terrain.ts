/** The terrain chart (TH-33), and where each kind of ground counts (TH-4, TH-34, TH-35). */
import {
  featuresOf,
  isIn,
  legsOf,
  spansInAny,
  without,
  type Point,
  type Span,
  type TableMap,
  type Terrain,
} from "../../geometry/table";

export interface Ground {
  readonly kind: Terrain;
  readonly name: string;
  readonly moveCost: number;
  /** To the Combat Grade, when the target is in it. */
  readonly cover: number;
  /** To the Combat Grade, when the attacker is in it. */
  readonly footing: number;
  /** Where this overlaps it, it does not count for movement. */
  readonly unless?: Terrain;
}

const CHART: readonly Ground[] = [
  { kind: "woods", name: "light woods", moveCost: 1, cover: -1, footing: 0, unless: "road" },
  { kind: "wheat", name: "wheat", moveCost: 1, cover: -1, footing: 0, unless: "road" },
  { kind: "house", name: "a house", moveCost: 1, cover: -2, footing: 0, unless: "road" },
  { kind: "abatis", name: "abatis", moveCost: 2, cover: -2, footing: 0, unless: "road" },
  { kind: "ford", name: "a ford", moveCost: 1, cover: 1, footing: -1 },
  { kind: "stream", name: "a stream", moveCost: 3, cover: 2, footing: -2, unless: "ford" },
];

/** Every kind that these rules give an effect to. */
export const TERRAIN_KINDS: readonly Terrain[] = ["hill", "road", ...CHART.map(({ kind }) => kind)];

export const levelAt = (map: TableMap, point: Point): number => (isIn(map, "hill", point) ? 1 : 0);

export const groundAt = (map: TableMap, point: Point): Ground[] =>
  CHART.filter(({ kind }) => isIn(map, kind, point) && !(kind === "stream" && isIn(map, "ford", point)));

export const spansOf = (map: TableMap, kind: Terrain, from: Point, to: Point): Span[] =>
  spansInAny(featuresOf(map, kind), from, to);

export const groundCrossed = (map: TableMap, route: readonly Point[]): Ground[] =>
  CHART.filter(({ kind, unless }) =>
    legsOf(route).some(([from, to]) => {
      const spans = spansOf(map, kind, from, to);
      return spans.length > 0 && (!unless || without(spans, spansOf(map, unless, from, to)).length > 0);
    }),
  );

/** A leg that starts on a hill climbs only if it leaves the high ground and meets more. */
export const climbs = (map: TableMap, route: readonly Point[]): boolean =>
  legsOf(route).some(([from, to]) => spansOf(map, "hill", from, to).length > levelAt(map, from));
