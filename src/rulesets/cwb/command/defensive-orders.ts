/** The optional rule that makes defence need an order too. */
import { distanceToNearest } from "../../../geometry";
import { ruled, type Side } from "../../../kit";
import { DEFENSIVE_ORDERS } from "../options";
import { isUnit } from "../pieces";
import { hexOf, playing, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import type { CwbRecorder } from "../recorder";
import { changeCommand, commandName, headOf, headsOf, noteCommand, orderInForce, piecesUnder } from "./chain";
import type { Command } from "./command";
import { beginEmergencyRetreat, refuseEmergencyRetreat } from "./emergency-retreat";
import { stepOf } from "./mission";
import { DEFENSIVE_RULE } from "./optional-rules";
import { acceptedOrder } from "./order-log";

const TURNS_OF_GRACE = 2;
const ENGAGED_WITHIN = 3;

/** An order to await orders is none, and nor is one that is still in delay. */
function hasOrders(at: Position, side: Side, head: Command): boolean {
  const order = acceptedOrder(at, side, head) ?? orderInForce(at, side, head);
  return order !== undefined && stepOf(order).task !== "await";
}

/** Guns at 4 hexes or more do not engage a command, so nothing farther than 3 does. */
export function isIdleAndUnengaged(at: Position, side: Side, command: Command): boolean {
  const head = headOf(at, side, command);
  if (!playing(at, DEFENSIVE_ORDERS) || head.level === "army" || hasOrders(at, side, head)) return false;
  const { units } = knownEnemy(at, side);
  return !piecesUnder(at, side, head).some(
    (one) => isUnit(one) && distanceToNearest(hexOf(at, one), units) <= ENGAGED_WITHIN,
  );
}

/** A command that is attacked without orders has two turns to get some. */
export function holdOrRetreat(recorder: CwbRecorder, side: Side): void {
  const { turn } = recorder.state;
  const why = [ruled(DEFENSIVE_RULE, "attacked without orders")];
  for (const head of headsOf(recorder, side)) {
    if (refuseEmergencyRetreat(recorder, side, head.id)) continue;
    const name = commandName(recorder, side, head);
    if (hasOrders(recorder, side, head)) {
      if (head.unorderedSince === undefined) continue;
      noteCommand(recorder, side, head.id, { unorderedSince: undefined }, `${name} has its orders in time.`);
    } else if (head.unorderedSince === undefined) {
      if (head.checkDue)
        changeCommand(recorder, side, head.id, { unorderedSince: turn }, `${name} has two turns to get orders.`, why);
    } else if (turn >= head.unorderedSince + TURNS_OF_GRACE) {
      changeCommand(recorder, side, head.id, { unorderedSince: undefined }, `${name} has had no orders in time.`, why);
      beginEmergencyRetreat(recorder, side, head.id, "emergencyRetreat");
    }
  }
}
