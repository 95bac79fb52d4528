/** Whether a scenario's files hold together. */
import { checkMap, checkPolygon, Notes, SIDES, type Flaw } from "../../../kit";
import type { MapFile } from "../../../geometry/table";
import type { Area, ForcesFile, ScenarioContent } from "../scenario/files";
import { sizeFlawsOf } from "../scenario/size";
import { TERRAIN_KINDS } from "../terrain";
import { checkArmy } from "./army-check";
import { checkOpening } from "./opening-check";

/** Players may type an id in any capitals, so two that differ only in those are the same. */
function checkId(notes: Notes, id: string, taken: Set<string>): void {
  if (taken.has(id.toLowerCase())) notes.at("id").add(`The id "${id}" is used twice.`, "Rename or remove one of them.");
  taken.add(id.toLowerCase());
}

function checkForces(notes: Notes, forces: ForcesFile): void {
  const [commands, pieces] = [new Set<string>(), new Set<string>()];
  for (const side of SIDES) {
    forces[side].forEach(({ id, leader, regiments }, index) => {
      const here = notes.at(side, index);
      checkId(here, id, commands);
      if (leader) checkId(here.at("leader"), leader.id, pieces);
      regiments.forEach((regiment, row) => checkId(here.at("regiments", row), regiment.id, pieces));
    });
  }
}

function checkArea(notes: Notes, map: MapFile, { name, feature, polygon }: Area): void {
  if ((feature === undefined) === (polygon === undefined)) {
    const fault = polygon ? "has both a feature and a polygon" : "is nowhere on the table";
    return notes.add(`"${name}" ${fault}.`, "Give either the name of a feature or a polygon.");
  }
  if (polygon) checkPolygon(notes.at("polygon"), map, polygon);
  const areas = map.features.flatMap((each) => (each.polygon ? [each.name] : []));
  notes.at("feature").knows(feature, areas, "area on the map called", "Name a feature that has a polygon.");
}

export function check(content: ScenarioContent): Flaw[] {
  const { scenario, forces, map } = content;
  const flaws = sizeFlawsOf(content);
  if (flaws.length > 0) return flaws;
  const notes = new Notes(flaws, "scenario");
  checkMap(new Notes(flaws, "map"), map, TERRAIN_KINDS);
  checkForces(new Notes(flaws, "forces"), forces);
  if (scenario.objective) checkArea(notes.at("objective"), map, scenario.objective);
  for (const side of SIDES) {
    const { zone } = scenario[side];
    if (zone) checkArea(notes.at(side, "zone"), map, zone);
    checkArmy(notes.at(side), content, side);
  }
  // The table can be laid out only once all the names and shapes are sound.
  if (flaws.length === 0) checkOpening(notes, content);
  return flaws;
}
