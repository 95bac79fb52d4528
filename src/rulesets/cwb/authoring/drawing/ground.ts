/** The map itself: heights, cover, water and roads. */
import { DIRECTIONS, type Hex } from "../../../../geometry";
import { element, type Drawing } from "../../../../kit";
import { holds } from "../../../../kit/drawing/frame";
import { between, INK, lineThrough, PAPER, SANS, stroke, WATER, words } from "../../../../kit/drawing/paper";
import type { BattleMap, Feature, Hexside, RoadClass } from "../../scenario/battle-map";
import { eased, windingAlong } from "./outlines";
import { centreOf, curveThrough, frameOf, RADIUS, sideOf } from "./paper";
import { drawRelief } from "./relief";

type Pen = (d: string) => Drawing[];

export const PENS: Readonly<
  Record<RoadClass | NonNullable<Hexside["water" | "crossing"]> | "railroad" | "bank" | "trench" | "slope", Pen>
> = {
  river: (d) => [stroke(d, WATER, 9), stroke(d, "#8fc0e0", 5.5)],
  creek: (d) => [stroke(d, WATER, 6), stroke(d, "#a4cde6", 3.4)],
  stream: (d) => [stroke(d, "#dcecf2", 4), stroke(d, WATER, 2)],
  primary: (d) => [stroke(d, "#6b4424", 6), stroke(d, "#eab85a", 3.6)],
  secondary: (d) => [stroke(d, "#85603a", 3.8), stroke(d, "#f3e4bf", 2)],
  trail: (d) => [stroke(d, "#96683a", 1.8, { "stroke-dasharray": "5 5" })],
  railroad: (d) => [stroke(d, INK, 1.6), stroke(d, INK, 7, { "stroke-dasharray": "1.2 7", "stroke-linecap": "butt" })],
  bank: (d) => [stroke(d, "#7b3f1d", 3.5, { "stroke-dasharray": "1.5 2", "stroke-linecap": "butt" })],
  trench: (d) => [stroke(d, INK, 5), stroke(d, "#c79a63", 2)],
  slope: (d) => [stroke(d, "#7a5f38", 6, { "stroke-dasharray": "0.8 2.6", "stroke-linecap": "butt" })],
  bridge: (d) => [
    stroke(d, INK, 11, { "stroke-linecap": "butt" }),
    stroke(d, PAPER, 6, { "stroke-linecap": "square" }),
  ],
  ford: (d) => [stroke(d, PAPER, 7), stroke(d, INK, 3.5, { "stroke-dasharray": "0.1 5.5" })],
};

export const wayOf = (feature: Feature): RoadClass | "railroad" =>
  feature.kind === "railroad"
    ? "railroad"
    : feature.class === "primary" || feature.class === "trail"
      ? feature.class
      : "secondary";

/** A road that leaves the area in play and comes back is drawn in pieces. */
function courseOf(map: BattleMap, { path = "" }: Feature): string {
  const runs: Hex[][] = [[]];
  for (const hex of path.split(" ").map((name) => map.grid.find(name))) {
    if (hex) runs.at(-1)?.push(hex);
    else runs.push([]);
  }
  return runs.map((run) => curveThrough(eased(run.map(centreOf), 0.4))).join("");
}

interface Edge {
  readonly hex: Hex;
  /** In DIRECTIONS. */
  readonly index: number;
  readonly other: Hex | undefined;
  readonly side: Hexside;
  readonly slope: boolean;
}

/** Each hexside as seen from each of its hexes. */
export const edgesOf = (map: BattleMap, hexes = map.grid.hexes): Edge[] =>
  hexes.flatMap((hex) =>
    DIRECTIONS.map((direction, index) => ({
      hex,
      index,
      other: hex.neighbours[index],
      side: map.side(hex, direction),
      slope: map.slope(hex, direction) !== undefined,
    })),
  );

export const shelterPenOf = ({ protectedBy }: Hexside): "bank" | "trench" | undefined =>
  protectedBy && (protectedBy === "trench" ? "trench" : "bank");

const WAYS = ["trail", "secondary", "primary", "railroad"] as const;

/** Only as much of the map is drawn as the frame needs. */
export function* drawGround(map: BattleMap, frame = frameOf(map), showsHexes = true): Generator<Drawing> {
  const hexes = map.grid.hexes.filter((hex) => holds(frame, centreOf(hex), 3 * RADIUS));
  yield* drawRelief(map, hexes, frame);
  const edges = edgesOf(map, hexes);
  const once = edges.filter(({ index, other }) => index < 3 || !other);
  const along = (some: readonly Edge[]): string =>
    some.map(({ hex, index }) => lineThrough(sideOf(hex, index))).join("");
  const rises = once.filter(({ hex, other }) => other && map.level(hex) !== map.level(other));
  const shelters = (pen: "bank" | "trench"): string =>
    edges
      .filter(({ side }) => shelterPenOf(side) === pen)
      .map(({ hex, index }) => lineThrough(sideOf(hex, index).map((end) => between(end, centreOf(hex), 0.14))))
      .join("");
  const crossings = once.flatMap(({ hex, other, side }) => {
    if (!other || !side.crossing) return [];
    return PENS[side.crossing](
      lineThrough([0.32, 0.68].map((share) => between(centreOf(hex), centreOf(other), share))),
    );
  });
  const winding = (some: readonly Edge[]): string => windingAlong(some.map(({ hex, index }) => sideOf(hex, index)));
  const ways = map.features.filter(({ path }) => path);
  const courses = (kind: (typeof WAYS)[number]): string =>
    ways.flatMap((way) => (wayOf(way) === kind ? [courseOf(map, way)] : [])).join("");
  if (showsHexes) yield stroke(along(once), "#4b4128", 0.5, { "stroke-opacity": 0.3 });
  yield* PENS.slope(winding(rises.filter(({ slope }) => slope)));
  for (const kind of ["stream", "creek", "river"] as const)
    yield* PENS[kind](winding(once.filter(({ side }) => side.water === kind)));
  for (const kind of WAYS) yield* PENS[kind](courses(kind));
  yield* [...PENS.bank(shelters("bank")), ...PENS.trench(shelters("trench")), ...crossings];
  yield stroke(along(once.filter(({ other }) => !other)), INK, 1.6);
  if (!showsHexes) return;
  const numbers = hexes.map((hex) => words([centreOf(hex)[0], centreOf(hex)[1] - 14], hex.name));
  yield element("g", { "font-family": SANS, "font-size": 6.5, fill: "#4d422e", "fill-opacity": 0.7 }, numbers);
}
