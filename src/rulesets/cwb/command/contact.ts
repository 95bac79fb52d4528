/** What each command remembers of the fighting, for stoppage, counter-attack and the record of obedience. */
import type { Side } from "../../../kit";
import type { CwbRecorder } from "../recorder";
import { actsAlone, commandName, commandOf, headOf, lineOfCommand, noteCommand } from "./chain";
import type { Command } from "./command";
import { allowsOffence, missionOf } from "./mission";
import { giveAway } from "./surprise-orders";

/** Notes that small arms fired on a command: for stoppage, for counter-attack, and for orders' conditions. */
export function comeUnderFire(recorder: CwbRecorder, side: Side, id: string): void {
  const { turn } = recorder.state;
  const line = lineOfCommand(recorder, side, commandOf(recorder, side, id));
  const head = line.findIndex((command) => actsAlone(recorder, side, command));
  for (const [index, command] of line.slice(0, head + 1).entries()) {
    const checkDue = command.checkDue || index === head;
    if (command.attackedOn === turn && command.checkDue === checkDue) continue;
    const summary = `${commandName(recorder, side, command)} is under small-arms fire.`;
    noteCommand(recorder, side, command.id, { attackedOn: turn, checkDue }, summary);
  }
}

/** Call when a command has come under its superior's order: the check that it owed goes with it. */
export function handOverCheck(recorder: CwbRecorder, side: Side, id: string): void {
  const command = commandOf(recorder, side, id);
  const head = headOf(recorder, side, command);
  if (!command.checkDue || head.checkDue) return;
  noteCommand(
    recorder,
    side,
    head.id,
    { checkDue: true },
    `Part of ${commandName(recorder, side, head)} was under fire.`,
  );
}

/** Call when a command's own move takes it into an enemy ZOC or close combat. */
export function noteClosing(recorder: CwbRecorder, side: Side, head: Command): void {
  const closedOn = recorder.state.turn;
  if (head.closedOn === closedOn || !allowsOffence(missionOf(recorder, side, head))) return;
  noteCommand(recorder, side, head.id, { closedOn }, `${commandName(recorder, side, head)} closes with the enemy.`);
}

/** Call when a command fires or charges. */
export function noteFighting(recorder: CwbRecorder, side: Side, id: string): void {
  const { turn, phase, phasing } = recorder.state;
  const head = headOf(recorder, side, commandOf(recorder, side, id));
  // In its own Movement Phase a command fights only by charging.
  if (phase === "movement" && phasing === side) noteClosing(recorder, side, head);
  giveAway(recorder, side, head);
  if (head.foughtOn === turn || head.order === undefined) return;
  noteCommand(recorder, side, head.id, { foughtOn: turn }, `${commandName(recorder, side, head)} is in action.`);
}
