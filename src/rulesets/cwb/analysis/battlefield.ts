/** The hex map as plain shapes, measured in hexes from centre to centre. */
import { DIRECTIONS, type Hex } from "../../../geometry";
import { must, type Battlefield, type GroundFeature, type GroundPoint, type Place } from "../../../kit";
import type { BattleMap, Feature } from "../scenario/battle-map";

/** In half hexes east and thirds of a row south, which keeps every centre and corner whole. */
type Lattice = readonly [across: number, down: number];
type Edge = readonly [from: Lattice, to: Lattice];

/** Clockwise from the north end of the east side, so that the side toward DIRECTIONS[n] begins at corner n. */
const CORNERS: readonly Lattice[] = [
  [1, -1],
  [1, 1],
  [0, 2],
  [-1, 1],
  [-1, -1],
  [0, -2],
];

const AREAS: Partial<Record<Feature["kind"], GroundFeature["kind"]>> = {
  forest: "woods",
  orchard: "woods",
  swamp: "marsh",
  "wooded-swamp": "marsh",
  town: "town",
};

const toPoint = ([across, down]: Lattice): GroundPoint => ({
  x: across / 2,
  y: Math.round((100 * down * Math.sqrt(3)) / 6) / 100,
});

const centreOf = ({ across, row }: Hex): GroundPoint => toPoint([across, 3 * row]);

export function placeOf(map: BattleMap, name: string | undefined): Place {
  const hex = name === undefined ? undefined : map.grid.find(name);
  return hex ? { place: hex.name, ...centreOf(hex) } : {};
}

function edgeOf(hex: Hex, side: number): Edge {
  const corner = (index: number): Lattice => {
    const [across, down] = must(CORNERS[index % CORNERS.length], "corner of a hex");
    return [hex.across + across, 3 * hex.row + down];
  };
  return [corner(side), corner(side + 1)];
}

/** Only three hexes meet at a corner, so just one edge of an area's border leaves each corner on it. */
function ringsAround(hexes: readonly Hex[]): GroundPoint[][] {
  const inside = new Set<Hex | undefined>(hexes);
  const border = hexes.flatMap((hex) =>
    DIRECTIONS.flatMap((_, side) => (inside.has(hex.neighbours[side]) ? [] : [edgeOf(hex, side)])),
  );
  const leaving = new Map(border.map((edge) => [String(edge[0]), edge]));
  const rings: GroundPoint[][] = [];
  for (const first of leaving.values()) {
    const ring: GroundPoint[] = [];
    for (let edge: Edge | undefined = first; edge; edge = leaving.get(String(edge[1]))) {
      leaving.delete(String(edge[0]));
      ring.push(toPoint(edge[0]));
    }
    rings.push(ring);
  }
  return rings;
}

/** A road that leaves the area in play and comes back is drawn in pieces. */
function stretchesOf(hexes: readonly Hex[]): GroundPoint[][] {
  const stretches: GroundPoint[][] = [];
  hexes.forEach((hex, index) => {
    if (!hexes[index - 1]?.neighbours.includes(hex)) stretches.push([]);
    stretches.at(-1)?.push(centreOf(hex));
  });
  return stretches.filter(({ length }) => length > 1);
}

function lineOf({ name, kind, class: grade, hexes, sides }: Feature): GroundFeature[] {
  if (kind === "railroad") return [{ kind, name, paths: stretchesOf(hexes) }];
  if (kind === "road") return [{ kind: grade === "trail" ? "trail" : "road", name, paths: stretchesOf(hexes) }];
  if (kind !== "water") return [];
  const paths = sides.map(([hex, other]) => edgeOf(hex, hex.neighbours.indexOf(other)).map(toPoint));
  return [{ kind: grade === "river" || grade === "creek" ? "river" : "stream", name, paths }];
}

function areaOf({ name, kind, hexes }: Feature): GroundFeature[] {
  const area = AREAS[kind];
  return area ? [{ kind: area, name, paths: ringsAround(hexes) }] : [];
}

export function battlefieldOf(map: BattleMap): Battlefield {
  const { hexes } = map.grid;
  const levels = [...new Set(hexes.map((hex) => map.level(hex)))].sort((one, other) => one - other);
  const contours = levels.map((level, index): GroundFeature => {
    const paths = ringsAround(hexes.filter((hex) => map.level(hex) >= level));
    return { kind: index === 0 ? "field" : "rise", paths };
  });
  const features = [...contours, ...map.features.flatMap(areaOf), ...map.features.flatMap(lineOf)];
  return {
    name: map.file.name,
    spacing: 1,
    features: features.filter(({ paths }) => paths.length > 0),
    landmarks: map.file.places.flatMap(({ name, hex }) => {
      const found = map.grid.find(hex);
      return found ? [{ name, ...centreOf(found) }] : [];
    }),
  };
}
