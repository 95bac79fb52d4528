/** The service gives a spot by its coordinates. A player knows the table by the names that are written on it. */
import pointInPolygon from "point-in-polygon-hao";
import type { TableMap, TablePoint } from "../../../generated/graphql";
import type { Wording } from "../../../kit/rule-set-ui";
import { apart, bearing, cornersOf, middleOf } from "../board/geometry";

const COORDINATES = /\((-?\d+(?:\.\d+)?), (-?\d+(?:\.\d+)?)\)/g;
const WINDS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
/** A spot within so many inches of a place is at it. */
const CLOSE_BY = 1.5;

const isIn = ({ x, y }: TablePoint, polygon: readonly TablePoint[]): boolean =>
  pointInPolygon([x, y], [[...polygon, ...polygon.slice(0, 1)].map((corner) => [corner.x, corner.y])]) !== false;

/** Roads and rivers run too far for their names to say where. */
function spotInWords(map: TableMap, spot: TablePoint): string {
  const around = map.features.findLast(({ polygon }) => polygon && isIn(spot, polygon));
  if (around) return around.name;
  const edges = map.features.flatMap(({ name, polygon }) => (polygon ?? []).map((corner) => ({ ...corner, name })));
  const [nearest = { ...middleOf(cornersOf(map)), name: "the middle of the table" }] = [
    ...map.landmarks,
    ...edges,
  ].sort((a, b) => apart(a, spot) - apart(b, spot));
  const gap = apart(nearest, spot);
  if (gap < CLOSE_BY) return nearest.name;
  const wind = WINDS[Math.round(bearing(nearest, spot) / 45) % WINDS.length];
  return `a spot ${Math.round(gap)}" ${wind} of ${nearest.name}`;
}

export const byPlaceNames =
  (map: TableMap | null | undefined): Wording =>
  (summary) =>
    map ? summary.replace(COORDINATES, (_, x, y) => spotInWords(map, { x: Number(x), y: Number(y) })) : summary;
