/** Whether a regiment fits where it is put (TH-28, TH-76). */
import { isOnTable, nearestOf, type Point, type TableMap } from "../../../geometry/table";
import { must, refuse, type Refusal } from "../../../kit";
import { blocksOf, frontRankOf, overlaps } from "../formation";
import type { FieldedRegiment } from "../pieces";
import { fielded, type State } from "../state";

export interface Edge {
  /** The facing that leads from it onto the table. */
  readonly inward: number;
  /** How far inside it a point is. */
  inside(point: Point): number;
}

const edgesOf = ({ width, depth }: TableMap): Edge[] => [
  { inward: 0, inside: ({ y }) => y },
  { inward: 180, inside: ({ y }) => depth - y },
  { inward: 90, inside: ({ x }) => x },
  { inward: 270, inside: ({ x }) => width - x },
];

export const edgeNearest = (map: TableMap, point: Point): Edge =>
  must(
    nearestOf(edgesOf(map), (edge) => edge.inside(point)),
    "an edge",
  );

/** The rear ranks of a regiment that has just entered may overhang the edge that it came by. */
export function refuseOverhang(map: TableMap, unit: FieldedRegiment, entry?: Point): Refusal | undefined {
  const corners = blocksOf(unit).flat();
  if (corners.every((corner) => isOnTable(map, corner))) return undefined;
  if (!entry) return refuse("LEAVES_TABLE", `Part of ${unit.name} would be off the table.`, "TH-28");
  const edge = edgeNearest(map, entry);
  const runsAcross = edge.inward % 180 === 0;
  // Brought level with the entry point, a corner beyond its edge is off the table only if it is beyond another too.
  const drawnIn = (corner: Point): Point =>
    edge.inside(corner) >= 0 ? corner : runsAcross ? { x: corner.x, y: entry.y } : { x: entry.x, y: corner.y };
  return [...frontRankOf(unit), ...corners.map(drawnIn)].every((corner) => isOnTable(map, corner))
    ? undefined
    : refuse("LEAVES_TABLE", `Only the rear ranks of ${unit.name} may overhang, and only that edge.`, "TH-76");
}

export function refuseOverlap(state: State, unit: FieldedRegiment, rule: string): Refusal | undefined {
  const other = fielded(state).find((each) => each.id !== unit.id && overlaps(unit, each));
  return other && refuse("OVERLAPS", `${unit.name} would overlap ${other.name}.`, rule);
}
