/** Holds a scenario's own positions to the rules of setting up. */
import { SIDES, type Notes, type Refusal } from "../../../kit";
import { isFielded, isPresent } from "../pieces";
import { prepareBattle } from "../scenario/battle";
import type { ScenarioContent } from "../scenario/files";
import { refuseDeployment, refusePost } from "../set-up";
import { EMPTY_TABLE } from "../state";

export function checkOpening(notes: Notes, content: ScenarioContent): void {
  const battle = prepareBattle(content);
  const { regiments, leaders, zones } = battle;
  const faultOf = (id: string): Refusal | undefined => {
    const leader = leaders.filter(isPresent).find((each) => each.id === id);
    if (leader)
      return refusePost({ battle, state: { ...EMPTY_TABLE, regiments } }, leader, leader.position, zones[leader.side]);
    // Each is tried against those before it, so that two which collide make one fault.
    const index = regiments.findIndex((each) => each.id === id);
    const [unit, state] = [regiments[index], { ...EMPTY_TABLE, regiments: regiments.slice(0, index) }];
    return unit && isFielded(unit) ? refuseDeployment({ battle, state }, unit, zones[unit.side]) : undefined;
  };
  for (const side of SIDES) {
    content.scenario[side].setUp.forEach(({ id }, index) => {
      const fault = faultOf(id);
      if (fault) notes.at(side, "setUp", index).add(fault.message, "Move it, or change its formation.");
    });
  }
}
