/** Whether everyone in a side's order of battle has a place on the table, or a way onto it. */
import { checkOnTable, counted, listed, sideName, type Notes, type Side } from "../../../kit";
import { pointOf, tableMapOf, within, type MapFile } from "../../../geometry/table";
import { edgeNearest } from "../movement/room";
import type { CommandEntry, Placing, ScenarioContent } from "../scenario/files";

/** From an entry point to its edge. */
const DOORSTEP = 1;

const idsIn = ({ leader, regiments }: CommandEntry): string[] =>
  [...(leader ? [leader] : []), ...regiments].map(({ id }) => id);

function checkFormation(notes: Notes, placing: Placing, stands: number | undefined): void {
  const { id, facing, frontage = stands, lead = 1 } = placing;
  if (stands === undefined || frontage === undefined) {
    for (const field of ["facing", "frontage", "lead"] as const) {
      if (placing[field] !== undefined) notes.at(field).add(`${id} is a leader, and has no ${field}.`, "Take it out.");
    }
    return;
  }
  if (facing === undefined) notes.add(`${id} has no facing.`, "Give one, in degrees clockwise from north.");
  if (frontage > stands) {
    notes.at("frontage").add(`${id} has only ${counted(stands, "stand")}.`, `Give from 1 to ${stands}.`);
  } else if (lead > frontage) {
    notes.at("lead").add(`${id} has a front rank of ${frontage}.`, `Give from 1 to ${frontage}.`);
  }
}

function checkEntry(notes: Notes, map: MapFile, entry: string): void {
  const names = map.landmarks.map(({ name }) => name);
  notes.knows(entry, names, "landmark", "Add it to the map's landmarks.");
  const at = map.landmarks.find(({ name }) => name === entry)?.at;
  if (at && !within(edgeNearest(tableMapOf(map), pointOf(at)).inside(pointOf(at)), DOORSTEP)) {
    notes.add(`${entry} is not at an edge of the table.`, `Name a landmark within ${DOORSTEP}" of one.`);
  }
}

export function checkArmy(notes: Notes, { scenario, forces, map }: ScenarioContent, side: Side): void {
  const { setUp, reinforcements } = scenario[side];
  const commands = forces[side];
  const [placed, coming] = [setUp.map(({ id }) => id), reinforcements.map(({ command }) => command)];
  const [pieceIds, commandIds] = [commands.flatMap(idsIn), commands.map(({ id }) => id)];
  const advice = "Use its id in the forces file.";
  notes.at("setUp").unique(placed);
  notes.at("reinforcements").unique(coming);
  setUp.forEach((placing, index) => {
    const here = notes.at("setUp", index);
    checkOnTable(here.at("at"), map, placing.at);
    if (!here.at("id").knows(placing.id, pieceIds, `${sideName(side)} regiment or leader`, advice)) return;
    checkFormation(
      here,
      placing,
      commands.flatMap((each) => each.regiments).find(({ id }) => id === placing.id)?.stands,
    );
  });
  reinforcements.forEach(({ command, entry }, index) => {
    const here = notes.at("reinforcements", index);
    here.at("command").knows(command, commandIds, `${sideName(side)} command`, advice);
    checkEntry(here.at("entry"), map, entry);
    if (commands.some((each) => each.id === command && idsIn(each).every((id) => placed.includes(id)))) {
      here.add(`All of ${command} starts on the table.`, "Take it out of the reinforcements, or of the set-up.");
    }
  });
  // A misspelt id has been reported, and whoever it was meant for need not be.
  if (placed.some((id) => !pieceIds.includes(id)) || coming.some((id) => !commandIds.includes(id))) return;
  for (const command of commands.filter(({ id }) => !coming.includes(id))) {
    const missing = idsIn(command).filter((id) => !placed.includes(id));
    if (missing.length === 0) continue;
    notes.add(
      `${listed(missing)} would never reach the table.`,
      `Give each a place in setUp, or list ${command.id} under reinforcements.`,
    );
  }
}
