/** Jacks (TH-54 to TH-60). */
import { distance, inches, within } from "../../../geometry/table";
import { ruledOn, when } from "../../../kit";
import { nearestPointOf } from "../formation";
import { isPresent, type FieldedLeader } from "../pieces";
import { enemiesOf, fielded } from "../state";
import type { HollerRecorder } from "../recorder";
import { shed } from "./fatigue";

function riskLife(recorder: HollerRecorder, leader: FieldedLeader, range: number): void {
  const { side, id, name, position } = leader;
  const enemy = enemiesOf(recorder.state, leader).find((each) =>
    within(distance(position, nearestPointOf(each, position)), range),
  );
  if (!enemy) return;
  const die = recorder.die(6);
  const killed = die === 1;
  recorder.announce(
    "then-holler.leaderRisked",
    { side, leader: id, killed },
    `${name} is under the muskets of ${enemy.name}, and ${killed ? "is killed" : "comes through unhurt"}.`,
    [
      ruledOn("stated", "TH-58", killed ? "killed" : "unhurt", { dice: [die] }),
      ruledOn("house", "TH-59", `${enemy.name} has a stand within ${inches(range)}`),
    ],
  );
}

function command(recorder: HollerRecorder, leader: FieldedLeader): void {
  const { side, id, name, position, modifier } = leader;
  const die = recorder.die(3);
  const commandQuality = Math.max(0, die + modifier);
  const commandRange = 2 * commandQuality;
  recorder.announce(
    "then-holler.commandRolled",
    { side, leader: id, commandQuality, commandRange },
    `${name} rides the line with a Command Quality of ${commandQuality}, and is heard for ${inches(commandRange)}.`,
    [
      ruledOn("stated", "TH-55", `Command Quality ${commandQuality}, Command Range ${inches(commandRange)}`, {
        dice: [die],
        modifiers: when(true, "TH-55", "his modifier", modifier, "stated"),
      }),
      ...(die + modifier < 0 ? [ruledOn("house", "TH-60", "never below 0")] : []),
    ],
  );
  for (const unit of fielded(recorder.state)) {
    if (unit.command !== leader.command || !within(distance(position, unit.pose), commandRange)) continue;
    const ruling = ruledOn("stated", "TH-56", `sheds the Command Quality of ${commandQuality}`);
    shed(recorder, unit, commandQuality, `is steadied by ${name}`, ruling);
  }
  riskLife(recorder, leader, commandRange);
}

export function leadersAct(recorder: HollerRecorder): void {
  for (const leader of recorder.state.leaders.filter(isPresent)) command(recorder, leader);
}
