/** One side's order of battle, with where and how each of its pieces starts. */
import { nearestOf, normalFacing, pointOf, type TableMap, type Zone } from "../../../geometry/table";
import { must, type Side } from "../../../kit";
import type { Army, Entry, Piece, Start } from "./battle";
import { turnAt } from "./clock";
import type { ArmyFile } from "./forces-file";
import type { Opening } from "./scenario-file";

function entryAt(map: TableMap, name: string): Entry {
  const { x, y } = must(
    map.landmarks.find((landmark) => landmark.name === name),
    `landmark "${name}"`,
  );
  const edges = [
    { away: y, facing: 0 },
    { away: map.depth - y, facing: 180 },
    { away: x, facing: 90 },
    { away: map.width - x, facing: 270 },
  ];
  return { name, x, y, facing: nearestOf(edges, ({ away }) => away)?.facing ?? 0 };
}

function zoneOf(side: Side, { id, x, y }: Opening["zones"][number]): Zone {
  const [west, east, south, north] = [Math.min(...x), Math.max(...x), Math.min(...y), Math.max(...y)];
  const polygon = [
    { x: west, y: south },
    { x: east, y: south },
    { x: east, y: north },
    { x: west, y: north },
  ];
  return { name: id, side, polygon };
}

/** A leader and all those over him. A chain that loops, which `check` reports, ends where it would repeat. */
function chainFrom({ leaders }: ArmyFile, first: string | undefined): string[] {
  const chain: string[] = [];
  for (let id = first; id !== undefined && !chain.includes(id);) {
    chain.push(id);
    id = leaders.find((leader) => leader.id === id)?.superior;
  }
  return chain;
}

function startsOf(
  opening: Opening,
  zones: readonly Zone[],
  map: TableMap,
  turns: readonly string[],
): Map<string, Start> {
  const starts = new Map<string, Start>();
  for (const { id, at, facing = opening.facing, zone } of opening.setUp) {
    const pose = { ...pointOf(at), facing: normalFacing(facing) };
    starts.set(id, { kind: "placed", pose, zone: zones.find(({ name }) => name === zone) });
  }
  for (const { name, time, entry, units } of opening.arrivals) {
    const start: Start = { kind: "arrives", name, turn: turnAt(turns, time), entry: entryAt(map, entry) };
    for (const id of units) starts.set(id, start);
  }
  for (const { name, units } of opening.offTable) {
    const { x, y, facing } = entryAt(map, name);
    for (const id of units) starts.set(id, { kind: "offTable", group: name, pose: { x, y, facing } });
  }
  return starts;
}

export function muster(side: Side, army: ArmyFile, opening: Opening, map: TableMap, turns: readonly string[]): Army {
  const zones = opening.zones.map((zone) => zoneOf(side, zone));
  const starts = startsOf(opening, zones, map, turns);
  const placings = new Map(opening.setUp.map((placing) => [placing.id, placing]));
  const takesPart = ({ id }: { id: string }): boolean => starts.has(id);
  const arrives = ({ id }: { id: string }): boolean => starts.get(id)?.kind === "arrives";
  const member = (
    { id, name = id }: { id: string; name?: string },
    over: string | undefined,
  ): Pick<Piece, "id" | "side" | "name" | "chain" | "start"> => ({
    ...{ id, side, name },
    chain: chainFrom(army, over).filter((leader) => starts.has(leader)),
    start: must(starts.get(id), `start of ${id}`),
  });
  return {
    name: army.name,
    zones,
    leaders: army.leaders.filter(takesPart).map((row) => {
      const { rank, level, exceptional } = row;
      return { kind: "leader", ...member(row, row.superior), rank, level, exceptional };
    }),
    brigades: army.brigades.filter(takesPart).map((row) => {
      const { commander, nickname, arm, stands, wornAt, spentAt, exceptional } = row;
      const placing = placings.get(row.id);
      return {
        kind: "brigade",
        ...member(row, row.command),
        ...{ commander, nickname, arm, stands, wornAt, spentAt, exceptional },
        formation: arrives(row) ? "marchColumn" : (placing?.formation ?? "line"),
        mounted: arm === "cavalry" && (placing?.mounted ?? true),
      };
    }),
    batteries: army.batteries.filter(takesPart).map((row) => {
      const limbered = arrives(row) || (placings.get(row.id)?.limbered ?? false);
      return { kind: "battery", ...member(row, row.command), guns: row.guns, horse: row.horse, limbered };
    }),
  };
}
