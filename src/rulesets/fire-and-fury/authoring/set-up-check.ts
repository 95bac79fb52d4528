/** Whether everyone may stand where the set-up puts them. It asks the rules that judge a move. */
import { covers } from "../../../geometry/table";
import { SIDES, type Notes } from "../../../kit";
import { bodyOf } from "../footprint";
import { refuseFormation } from "../movement/drill";
import { refuseHalt, refusePost } from "../movement/room";
import { findLeader, findUnit, isPlaced, startOf, type Placed, type Position } from "../position";
import type { ScenarioFile } from "../scenario/scenario-file";

/** `at` holds only the units of earlier lines, so that two in each other's way are reported once. */
function checkUnit(notes: Notes, at: Position, unit: Placed): void {
  const start = startOf(at, unit.id);
  const zone = start.kind === "placed" ? start.zone : undefined;
  const misformed = refuseFormation(unit, unit.formation, unit.mounted);
  const refusal = misformed ?? refuseHalt(at, unit, false);
  if (refusal) {
    const advice = misformed ? "Give it another formation." : "Move it, turn it, or give it a narrower formation.";
    notes.add(`${unit.id} cannot start there. ${refusal.message}`, advice);
  } else if (zone && !bodyOf(unit).blocks.every((block) => block.every((corner) => covers(zone, corner)))) {
    notes.add(`${unit.id} is not wholly inside the zone ${zone.name}.`, "Move it, or enlarge the zone.");
  }
}

export function checkSetUp(notes: Notes, scenario: ScenarioFile, at: Position): void {
  const units: Placed[] = [];
  for (const side of SIDES) {
    scenario[side].setUp.forEach(({ id }, index) => {
      const here = notes.at(side, "setUp", index);
      const [unit, leader] = [findUnit(at, id), findLeader(at, id)];
      const refusal = leader?.position && refusePost(at, leader, leader.position);
      if (refusal) here.add(`${id} cannot start there. ${refusal.message}`, "Move him.");
      if (!unit || !isPlaced(unit)) return;
      checkUnit(here, { ...at, state: { ...at.state, units: [...units] } }, unit);
      units.push(unit);
    });
  }
}
