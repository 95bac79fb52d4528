/** What ground a point or a unit is on (FF-3, FF-47). */
import { covers, crossingsOf, distance, distanceToLine, featuresOf, within } from "../../geometry/table";
import type { Feature, Point, TableMap, Terrain } from "../../geometry/table";
import { centreOfUnit, filesOf, footprintOf } from "./footprint";
import { remembered, type Placed, type Position } from "./position";

const kindsOn = remembered((_map: TableMap) => new Map<string, readonly Feature[]>());

export function features({ battle: { map } }: Position, ...kinds: readonly Terrain[]): readonly Feature[] {
  const [known, key] = [kindsOn(map), kinds.join()];
  const found = known.get(key) ?? featuresOf(map, ...kinds);
  known.set(key, found);
  return found;
}

export const isOn = (at: Position, point: Point, ...kinds: readonly Terrain[]): boolean =>
  features(at, ...kinds).some((feature) => covers(feature, point));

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
  return (
    rules.includes("roadsBeyondRiver") &&
    features(at, "river").some(({ line = [] }) => crossingsOf(line, point, middle).length % 2 === 1)
  );
}
