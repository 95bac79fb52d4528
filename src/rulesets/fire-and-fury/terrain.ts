/** What ground a point or a unit is on (FF-3, FF-47). */
import { boundsOf, covers, crossingsOf, distance, distanceToLine, featuresOf, legsOf } from "../../geometry/table";
import { spansInAny, TOLERANCE, within, type Bounds, type Feature, type Point } from "../../geometry/table";
import type { Span, TableMap, Terrain } from "../../geometry/table";
import { memo } from "../../kit";
import { centreOfUnit, filesOf, footprintOf } from "./footprint";
import { type Placed, type Position } from "./position";

export const features = ({ battle: { map } }: Position, ...kinds: readonly Terrain[]): readonly Feature[] =>
  featuresOf(map, ...kinds);

interface Piece {
  readonly whole: Feature;
  /** An area, or one straight leg of a line. A long road's own bounds would take in half the table. */
  readonly part: Feature;
  /** With a line's width, and a little to spare. */
  readonly bounds: Bounds;
}

function boundsAround({ line, polygon = [], width = 0 }: Feature): Bounds {
  const { west, east, south, north } = boundsOf(line ?? polygon);
  const margin = width / 2 + 2 * TOLERANCE;
  return { west: west - margin, east: east + margin, south: south - margin, north: north + margin };
}

const piecesOn = memo((map: TableMap) => {
  const byKind = new Map<Terrain, Piece[]>();
  for (const whole of map.features) {
    const parts = whole.line ? legsOf(whole.line).map((line) => ({ ...whole, line })) : [whole];
    const pieces = parts.map((part) => ({ whole, part, bounds: boundsAround(part) }));
    byKind.set(whole.kind, [...(byKind.get(whole.kind) ?? []), ...pieces]);
  }
  return byKind;
});

/** The areas, and the legs of lines, that may meet some bounds. */
export function piecesAbout(at: Position, kind: Terrain, about: Bounds, which: "part" | "whole" = "part"): Feature[] {
  const found: Feature[] = [];
  for (const piece of piecesOn(at.battle.map).get(kind) ?? []) {
    const { west, east, south, north } = piece.bounds;
    if (west > about.east || east < about.west || south > about.north || north < about.south) continue;
    if (found.at(-1) !== piece[which]) found.push(piece[which]);
  }
  return found;
}

/** The whole features that may meet some bounds. */
export const featuresAbout = (at: Position, kind: Terrain, about: Bounds): Feature[] =>
  piecesAbout(at, kind, about, "whole");

/** The stretches of a leg that lie in any of some kinds of ground. */
export function spansOn(at: Position, kinds: readonly Terrain[], from: Point, to: Point): Span[] {
  const about = boundsOf([from, to]);
  const parts = ([] as Feature[]).concat(...kinds.map((kind) => piecesAbout(at, kind, about)));
  return parts.length > 0 ? spansInAny(parts, from, to) : [];
}

export function isOn(at: Position, point: Point, ...kinds: readonly Terrain[]): boolean {
  const about = boundsOf([point]);
  return kinds.some((kind) => piecesAbout(at, kind, about).some((part) => covers(part, point)));
}

export const levelAt = (at: Position, point: Point): number => (isOn(at, point, "hill") ? 1 : 0);

const half = <T>(all: readonly T[], holds: (one: T) => boolean): boolean => 2 * all.filter(holds).length >= all.length;

export const standsIn = (at: Position, unit: Placed, ...kinds: readonly Terrain[]): boolean =>
  half(footprintOf(unit).stands, (stand) => isOn(at, stand, ...kinds));

/** FF-96. */
export const inSunkenRoad = (at: Position, unit: Placed): boolean =>
  unit.arm !== "artillery" && standsIn(at, unit, "sunkenRoad");

const CLOSE_BEHIND = 1.5;

/** The walls, railroads and breastworks that shelter a unit from an enemy's position. */
export function linesBefore(at: Position, unit: Placed, enemy: Point): Feature[] {
  const [frontRank, centre] = [footprintOf(unit).stands.slice(0, filesOf(unit)), centreOfUnit(unit)];
  // An enemy who stands on the line itself is holding it, and is not beyond it.
  const isShort = (inches: number): boolean => !within(distance(centre, enemy), inches);
  return features(at, "wall", "railroad", "breastworks").filter(
    ({ line = [] }) =>
      crossingsOf(line, centre, enemy).some(isShort) &&
      half(frontRank, (stand) => within(distanceToLine(line, stand), CLOSE_BEHIND)),
  );
}

/** FF-121: across a river from the middle of the table, where the scenario allows only roads there. */
export function isBeyondRiver(at: Position, point: Point): boolean {
  const { rules, map } = at.battle;
  const middle = { x: map.width / 2, y: map.depth / 2 };
  if (!rules.includes("roadsBeyondRiver")) return false;
  const rivers = featuresAbout(at, "river", boundsOf([point, middle]));
  return rivers.some(({ line = [] }) => crossingsOf(line, point, middle).length % 2 === 1);
}
