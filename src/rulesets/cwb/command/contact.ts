/** What each command remembers of the fighting, for stoppage, counter-attack and the record of obedience. */
import type { Side } from "../../../kit";
import type { Umpire } from "../umpire";
import { actsAlone, commandName, commandOf, headOf, lineOfCommand, noteCommand } from "./chain";
import type { Command } from "./command";
import { allowsOffence, missionOf } from "./mission";
import { giveAway } from "./surprise-orders";

/** Notes that small arms fired on a command: for stoppage, for counter-attack, and for orders' conditions. */
export function comeUnderFire(umpire: Umpire, side: Side, id: string): void {
  const { turn } = umpire.state;
  const line = lineOfCommand(umpire, side, commandOf(umpire, side, id));
  const head = line.findIndex((command) => actsAlone(umpire, side, command));
  for (const [index, command] of line.slice(0, head + 1).entries()) {
    const checkDue = command.checkDue || index === head;
    if (command.attackedOn === turn && command.checkDue === checkDue) continue;
    const summary = `${commandName(umpire, side, command)} is under small-arms fire.`;
    noteCommand(umpire, side, command.id, { attackedOn: turn, checkDue }, summary);
  }
}

/** Call when a command has come under its superior's order: the check that it owed goes with it. */
export function handOverCheck(umpire: Umpire, side: Side, id: string): void {
  const command = commandOf(umpire, side, id);
  const head = headOf(umpire, side, command);
  if (!command.checkDue || head.checkDue) return;
  noteCommand(umpire, side, head.id, { checkDue: true }, `Part of ${commandName(umpire, side, head)} was under fire.`);
}

/** Call when a command's own move takes it into an enemy ZOC or close combat. */
export function noteClosing(umpire: Umpire, side: Side, head: Command): void {
  const closedOn = umpire.state.turn;
  if (head.closedOn === closedOn || !allowsOffence(missionOf(umpire, side, head))) return;
  noteCommand(umpire, side, head.id, { closedOn }, `${commandName(umpire, side, head)} closes with the enemy.`);
}

/** Call when a command fires or charges. */
export function noteFighting(umpire: Umpire, side: Side, id: string): void {
  const { turn, phase, phasing } = umpire.state;
  const head = headOf(umpire, side, commandOf(umpire, side, id));
  // In its own Movement Phase a command fights only by charging.
  if (phase === "movement" && phasing === side) noteClosing(umpire, side, head);
  giveAway(umpire, side, head);
  if (head.foughtOn === turn || head.order === undefined) return;
  noteCommand(umpire, side, head.id, { foughtOn: turn }, `${commandName(umpire, side, head)} is in action.`);
}
