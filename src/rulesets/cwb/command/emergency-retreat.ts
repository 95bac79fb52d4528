/** Rule 10.4. The march itself is an ordinary move, or is made for the player as his Movement Phase ends. */
import { isRefusal, refuse, type Refusal, ruled, type Side } from "../../../kit";
import { checkStragglers } from "../fire/stragglers";
import { isExtension, isTroops } from "../pieces";
import type { Position } from "../position";
import type { CwbRecorder } from "../recorder";
import {
  actsAlone,
  anchorOf,
  changeCommand,
  commandName,
  commandNamed,
  commandOf,
  isLooseCannon,
  noteCommand,
  ownOrder,
  piecesUnder,
} from "./chain";
import { cancelPending, endOrders, isCompulsory, writeOrder } from "./order-log";

export function refuseEmergencyRetreat(at: Position, side: Side, id: string): Refusal | undefined {
  const command = commandNamed(at, side, id);
  if (isRefusal(command)) return command;
  const deny = (why: string): Refusal => refuse("NO_EMERGENCY_RETREAT", `${id} ${why}.`, "10.4");
  const anchor = anchorOf(at, side, command);
  if (
    !anchor ||
    command.level === "army" ||
    !actsAlone(at, side, command) ||
    at.battle.rosters[side].isIndependent(id)
  ) {
    return deny("is not a corps on the map, or a command acting alone");
  }
  if (command.duty && command.duty !== "withdraw") return deny("is already retreating");
  if (isLooseCannon(at, side, command)) return deny("is led by a loose cannon this turn");
  return at.state.phase === "movement" && anchor.spent > 0 ? deny("has already moved its HQ this turn") : undefined;
}

export function beginEmergencyRetreat(
  recorder: CwbRecorder,
  side: Side,
  id: string,
  duty: "emergencyRetreat" | "deepRetreat",
): void {
  const command = commandOf(recorder, side, id);
  const brigades = piecesUnder(recorder, side, command).filter((one) => isTroops(one) && !isExtension(one));
  const why = [ruled("10.4", "emergency retreat")];
  if (!isCompulsory(recorder, side, ownOrder(recorder, side, command))) {
    endOrders(recorder, side, id, "cancelled", why);
    cancelPending(recorder, side, id);
    // Losing its goal must not put it back under a corps order that it is running from.
    if (!actsAlone(recorder, side, commandOf(recorder, side, id))) {
      writeOrder(
        recorder,
        side,
        { command: id, steps: [{ task: "await" }] },
        { source: "initiative", status: "inForce", goal: false },
      );
    }
  }
  const summary = `${commandName(recorder, side, command)} makes an emergency retreat.`;
  changeCommand(recorder, side, id, { duty, unorderedSince: undefined }, summary, why);
  for (const brigade of brigades) checkStragglers(recorder, side, [brigade], { table: "light", rule: "10.4" });
}

/** 10.0c: as a Movement Phase begins. A loose cannon's retreat waits a turn. */
export function retreatIfOverrun(recorder: CwbRecorder, side: Side, id: string): void {
  const command = commandOf(recorder, side, id);
  if (!command.overrun || isLooseCannon(recorder, side, command)) return;
  noteCommand(
    recorder,
    side,
    id,
    { overrun: undefined },
    `The HQ of ${commandName(recorder, side, command)} was overrun.`,
  );
  if (!refuseEmergencyRetreat(recorder, side, id)) beginEmergencyRetreat(recorder, side, id, "emergencyRetreat");
}
