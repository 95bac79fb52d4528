/** A scenario's files, joined up into what the rules read. */
import {
  normalFacing,
  pointOf,
  snapped,
  tableMapOf,
  type Point,
  type TableMap,
  type Zone,
} from "../../../geometry/table";
import { bySide, must, refuseOversized, SIDES, type Side } from "../../../kit";
import { drawnUp } from "../formation";
import type { Leader, Regiment } from "../pieces";
import type { Area, CommandEntry, ForcesFile, Placing, Reinforcement, ScenarioContent } from "./files";
import { sizeFlawsOf } from "./size";

export interface Command extends CommandEntry {
  readonly side: Side;
  readonly reinforcement?: Reinforcement;
}

export interface Battle {
  readonly title: string;
  readonly map: TableMap;
  readonly passes: number;
  readonly objective?: { readonly area: Zone; readonly points: number };
  readonly zones: Readonly<Record<Side, Zone | undefined>>;
  readonly forces: ForcesFile;
  readonly commands: readonly Command[];
  /** As they start. */
  readonly regiments: readonly Regiment[];
  readonly leaders: readonly Leader[];
}

function zoneOf(map: TableMap, { name, feature, polygon }: Area): Zone {
  const corners = polygon?.map(pointOf) ?? map.features.find((each) => each.name === feature)?.polygon;
  return { name, polygon: must(corners, `the corners of ${name}`) };
}

type Start = Pick<Leader, "side" | "command" | "status" | "entry">;

function startOf(map: TableMap, { side, id, reinforcement }: Command, placing: Placing | undefined): Start {
  if (placing) return { side, command: id, status: "onTable" };
  const { entry, card } = must(reinforcement, `a place for all of ${id}`);
  const landmark = map.landmarks.find(({ name }) => name === entry);
  return { side, command: id, status: card ? "reserve" : "ready", entry: snapped(must(landmark, entry)) };
}

const spotOf = ({ at }: Placing): Point => snapped(pointOf(at));

function mustered(entry: CommandEntry["regiments"][number], start: Start, placing: Placing | undefined): Regiment {
  const { id, name, stands, fatigueGrade, elite } = entry;
  const fresh = { startingStands: stands, stands, fatigue: 0, disordered: false, frontage: 1, lead: 1 };
  const unit = { id, name, ...start, fatigueGrade, elite, ...fresh };
  if (!placing) return unit;
  const { facing = 0, frontage = stands, lead = Math.ceil(frontage / 2) } = placing;
  return drawnUp(unit, { pose: { ...spotOf(placing), facing: normalFacing(facing) }, frontage, lead });
}

export function prepareBattle(content: ScenarioContent): Battle {
  refuseOversized(sizeFlawsOf(content));
  const { scenario, forces, map: mapFile } = content;
  const map = tableMapOf(mapFile);
  const commands = SIDES.flatMap((side) =>
    forces[side].map((entry): Command => {
      const reinforcement = scenario[side].reinforcements.find(({ command }) => command === entry.id);
      return { ...entry, side, reinforcement };
    }),
  );
  const placingOf = ({ side }: Command, id: string): Placing | undefined =>
    scenario[side].setUp.find((each) => each.id === id);
  const { title, passes, objective } = scenario;
  return {
    ...{ title, map, passes, forces, commands },
    objective: objective && { area: zoneOf(map, objective), points: objective.points },
    zones: bySide((side) => scenario[side].zone && { ...zoneOf(map, scenario[side].zone), side }),
    regiments: commands.flatMap((command) =>
      command.regiments.map((entry) => {
        const placing = placingOf(command, entry.id);
        return mustered(entry, startOf(map, command, placing), placing);
      }),
    ),
    leaders: commands.flatMap((command): Leader[] => {
      if (!command.leader) return [];
      const { id, name, modifier } = command.leader;
      const placing = placingOf(command, id);
      return [{ id, name, ...startOf(map, command, placing), modifier, ...(placing && { position: spotOf(placing) }) }];
    }),
  };
}

export const zonesOf = ({ zones, objective }: Battle): Zone[] => [
  ...SIDES.flatMap((side) => zones[side] ?? []),
  ...(objective ? [objective.area] : []),
];
