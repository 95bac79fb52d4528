/** What a player is told before an action that costs him men or choices. Each goes by what his side knows. */
import { distance } from "../../../geometry";
import { counted, listed, warn, type Side, type Warning, type Warnings } from "../../../kit";
import type { actions } from "../actions/declared";
import { commandName, commandOf, ownOrder, piecesUnder } from "../command/chain";
import { isCompulsory } from "../command/order-log";
import { UNLIMBERING_DRAWS_FIRE_WITHIN } from "../movement/formation";
import { nameById, nameOf } from "../names";
import { isExtension, isGuns, isLeader, isTroops } from "../pieces";
import { armyOf, hexOf, pieceOf, survivors, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import { endingThePhase, stoppageChecks } from "./phase-end";

function endingOrders(at: Position, side: Side): Warning[] {
  const { commandPoints, ordersClosed } = armyOf(at, side).staff;
  if (ordersClosed || commandPoints === 0) return [];
  const message = `No army order can be sent after this in this turn, so ${counted(commandPoints, "command point")} will go unspent.`;
  return [warn("ORDERS_ENDED", message, "8.1")];
}

function retreating(at: Position, side: Side, id: string): Warning[] {
  const command = commandOf(at, side, id);
  const name = commandName(at, side, command);
  const brigades = piecesUnder(at, side, command).filter((one) => isTroops(one) && !isExtension(one));
  const checks = `${counted(brigades.length, "brigade")} will check for stragglers at once, and may lose men.`;
  const orders = isCompulsory(at, side, ownOrder(at, side, command)) ? "" : " gives up its orders, and";
  return [
    ...(brigades.length > 0 ? [warn("STRAGGLER_CHECK", checks, "10.4")] : []),
    warn("FALLS_BACK", `${name}${orders} must fall back in this turn's Movement Phase.`, "10.4"),
  ];
}

function changingFormation(at: Position, side: Side, id: string, formation: string): Warning[] {
  const [one, enemy] = [pieceOf(at, side, id), knownEnemy(at, side)];
  const [hex, name] = [hexOf(at, one), nameOf(at, side, one)];
  if (formation === "limbered") {
    return enemy.zoc(hex) ? [warn("GUN_LOSS_CHECK", `Limbering in an enemy ZOC may cost ${name} guns.`, "15.0d")] : [];
  }
  // Whether he can fire depends on units beneath the top of his stacks, which this side cannot see.
  const isWatched = isGuns(one)
    ? enemy.units.some((other) => distance(other, hex) <= UNLIMBERING_DRAWS_FIRE_WITHIN)
    : enemy.zoc(hex);
  return isWatched
    ? [warn("DRAWS_FIRE", `The enemy is near, and may be able to fire on ${name} as it changes.`, "15")]
    : [];
}

function leavingRecovery(at: Position, side: Side, ids: readonly string[]): Warning[] {
  const marked = survivors(at, side, ids).filter(({ recovering }) => recovering);
  const message = `${nameOf(at, side, ...marked)} will recover no stragglers this turn.`;
  return marked.length > 0 ? [warn("RECOVERY_LOST", message, "21.2")] : [];
}

function leadingACharge(at: Position, side: Side, ids: readonly string[]): Warning[] {
  const leaders = survivors(at, side, ids).filter(isLeader);
  const message = `Each time that the charge takes casualties, ${nameOf(at, side, ...leaders)} will roll, and fall on a 2, 11 or 12: one chance in nine.`;
  return leaders.length > 0 ? [warn("LEADER_AT_RISK", message, "25.4")] : [];
}

export const warnings: Warnings<Position, typeof actions> = {
  endPhase: (at, side, _input, seat) => endingThePhase(at, side, seat),
  checkStoppage: endingOrders,
  rollInitiative: (at, side) => [...endingOrders(at, side), ...stoppageChecks(at, side)],
  emergencyRetreat: (at, side, { command }) => retreating(at, side, command),
  attach(at, side, { command, to }) {
    const [name, superior] = [command, to].map((id) => commandName(at, side, { id }));
    const message = `It costs no command points, but ${name} will be bound by the orders and radius of ${superior}.`;
    return [warn("SUPERIOR_CHANGED", message, "10.5c")];
  },
  dropGoal(at, side, { command: id }) {
    const message = `${commandName(at, side, { id })} comes under its superior again. Only a new order can give the goal back.`;
    return [warn("GOAL_LOST", message, "10.5b")];
  },
  demandPanic(at, side) {
    const left = counted(armyOf(at, side).armyStatus?.demandsLeft ?? 0, "panic demand");
    return [warn("DEMAND_SPENT", `You have ${left} left, and this spends one, whatever comes of it.`, "panic")];
  },
  forceMarch(at, side, { piece }) {
    const table = pieceOf(at, side, piece).forcedMarches > 0 ? ", on the heavier table," : ",";
    const message = `${nameById(at, side, piece)} will check for stragglers at once${table} and may lose men.`;
    return [warn("STRAGGLER_CHECK", message, "18")];
  },
  changeFormation: (at, side, { piece, formation }) =>
    at.state.phase === "movement" ? changingFormation(at, side, piece, formation) : [],
  move: (at, side, { pieces }) => leavingRecovery(at, side, pieces),
  closeCombat: (at, side, { pieces }) => leadingACharge(at, side, pieces),
  exit(at, side, { pieces }) {
    const names = listed(pieces.map((id) => nameById(at, side, id)));
    return [warn("LEAVES_THE_FIELD", `${names} will take no further part in the battle.`, "1.1")];
  },
};
