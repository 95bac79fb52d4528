/** What ending a phase would leave undone, or have done for the player. A seat is told only of its own troops. */
import { allowed, listed, warn, type Side, type SideSeat, type Warning } from "../../../kit";
import { commandName, ownOrder } from "../command/chain";
import { checksDue } from "../command/stoppage";
import { fireOrderOf } from "../fire/fire-orders";
import { targetsFor } from "../fire/targets";
import { isUnit } from "../pieces";
import { armyOf, isByMail, type Position } from "../position";
import { writeOpeningOrder } from "../set-up/changes";
import { piecesOfSeat, seatOfCommand } from "../teams/ownership";
import { aboutPieces, owedMoves } from "./owed-moves";

/** The army commander answers for every command's orders. */
const answersFor = (at: Position, side: Side, seat: SideSeat, command: string): boolean =>
  seat === side || seat === seatOfCommand(at, side, command);

export function stoppageChecks(at: Position, side: Side, seat: SideSeat = side): Warning[] {
  const all = armyOf(at, side).staff.ordersClosed ? [] : checksDue(at, side);
  const due = all.filter(({ id }) => answersFor(at, side, seat, id));
  const names = listed(due.map((command) => commandName(at, side, command)));
  const message = `A stoppage check will be rolled for ${names}. A command that fails loses its order and falls back.`;
  return due.length > 0 ? [warn("STOPPAGE_CHECK", message, "10.3")] : [];
}

function unwrittenOrders(at: Position, side: Side, seat: SideSeat): Warning[] {
  const idle = armyOf(at, side).commands.filter(
    (command) =>
      at.battle.scenario[side].freeOrders[command.id] !== undefined &&
      !ownOrder(at, side, command) &&
      allowed(writeOpeningOrder(at, side, { command: command.id, steps: [{ task: "await" }] })) &&
      answersFor(at, side, seat, command.id),
  );
  const names = listed(idle.map((command) => commandName(at, side, command)));
  const message = `No opening order has been written for ${names}. Only during set-up is one free.`;
  return idle.length > 0 ? [warn("ORDER_UNWRITTEN", message)] : [];
}

function unusedFire(at: Position, side: Side, seat: SideSeat): Warning[] {
  const units = piecesOfSeat(at, side, seat).filter(isUnit);
  const able = new Set(targetsFor(at, side, units).flatMap(({ firers }) => firers));
  const isLeftToOrders = at.state.phase === "defensiveFire" && isByMail(at);
  const ready = units.filter(({ id }) => able.has(id));
  const ordered = ready.filter((one) => isLeftToOrders && fireOrderOf(at, side, one).defensiveFire === "atWill");
  const silent = ready.filter((one) => !ordered.includes(one));
  return [
    ...aboutPieces(at, side, silent, "FIRE_UNUSED", "could still fire, and will not", "20.3"),
    ...aboutPieces(at, side, ordered, "FIRES_BY_STANDING_ORDERS", "will fire as your standing orders allow"),
  ];
}

export function endingThePhase(at: Position, side: Side, seat: SideSeat): Warning[] {
  const { phase } = at.state;
  if (phase === "setUp") return unwrittenOrders(at, side, seat);
  if (phase === "command") return stoppageChecks(at, side, seat);
  return phase === "movement" ? owedMoves(at, side, seat) : unusedFire(at, side, seat);
}
