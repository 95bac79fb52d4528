/** Who may be ordered on a card, and the reserves that it brings up (TH-22 to TH-25, TH-32, TH-84 to TH-87). */
import { isRefusal, listed, must, refuse, type Refusal, ruledOn, sideName, type Side } from "../../kit";
import { attacksBy } from "./combat/grade";
import type { Card } from "./deck";
import type { Piece } from "./pieces";
import type { Command } from "./scenario/battle";
import { fielded, offTable, pieceNamed, piecesOf, sameId, type Order, type Position, type State } from "./state";
import type { HollerRecorder } from "./recorder";

/** The side's commands that are still in reserve, and that this card can activate. */
export const reservesFor = ({ battle, state }: Position, side: Side, { rank }: Card): Command[] =>
  battle.commands.filter(
    ({ id, side: owner, reinforcement }) =>
      owner === side &&
      String(reinforcement?.card) === rank &&
      piecesOf(state).some(({ command, status }) => command === id && status === "reserve"),
  );

/** Those of which the present card has still to activate one. */
export function reservesOnCall(at: Position): Command[] {
  const { order, card } = at.state;
  return order?.activates && card ? reservesFor(at, order.side, card) : [];
}

export function reserveNamed(at: Position, id: string): Command | Refusal {
  const onCall = reservesOnCall(at);
  const others = onCall.length > 0 ? `can activate ${listed(onCall.map((each) => each.id))}` : "activates no reserve";
  return (
    onCall.find((each) => sameId(each.id, id)) ??
    refuse("NOT_A_RESERVE", `${JSON.stringify(id)} cannot be activated: this card ${others}.`, "TH-84")
  );
}

export function activate(recorder: HollerRecorder, { side, id, name }: Command): void {
  recorder.announce("then-holler.reserveActivated", { side, command: id }, `${name} is called up from reserve.`, [
    ruledOn("stated", "TH-84", "one reserve is activated"),
    ruledOn("house", "TH-85", "the card is an ordinary order too"),
  ]);
}

/** The reserve that goes with an order to this piece, or with none: its own, or else the standing orders' choice. */
export function impliedReserve(at: Position, side: Side, piece?: Piece): Command | Refusal | undefined {
  const onCall = reservesOnCall(at);
  if (piece?.status === "reserve") return onCall.find(({ id }) => id === piece.command);
  const { reserves, askForReserve } = at.state.standingOrders[side];
  if (askForReserve && onCall.length > 1) {
    const message = `First say which reserve to activate: ${onCall.map(({ id }) => id).join(" or ")}.`;
    return refuse("CHOICE_AWAITED", message, "TH-84");
  }
  return reserves.flatMap((wanted) => onCall.filter(({ id }) => id === wanted))[0] ?? onCall[0];
}

export function ownPiece(state: State, side: Side, id: string): Piece | Refusal {
  const piece = pieceNamed(state, id);
  if (isRefusal(piece) || piece.side === side) return piece;
  return refuse("NOT_YOURS", `${piece.name} is not ${sideName(side)}.`, "TH-20");
}

/** The piece, if the side's present order can go to it. */
export function orderable(at: Position, side: Side, id: string): Piece | Refusal {
  const piece = ownPiece(at.state, side, id);
  if (isRefusal(piece)) return piece;
  const { unit, push } = must(at.state.order, "an order");
  if (unit !== undefined && unit !== piece.id) {
    return refuse("ORDER_COMMITTED", `This card's order has gone to ${unit}.`, push ? "TH-32" : "TH-20");
  }
  if (piece.status === "lost") return offTable(piece);
  const reserve = impliedReserve(at, side, piece);
  if (piece.status === "reserve" && !reserve) {
    return refuse("IN_RESERVE", `${piece.name} is in a reserve that has not been activated.`, "TH-84");
  }
  return isRefusal(reserve) ? reserve : piece;
}

export function hasMoreToDo(at: Position, { side, unit, moved, activates }: Order): boolean {
  if (moved) return fielded(at.state).some((each) => each.id === unit && attacksBy(at, each).length > 0);
  return activates || piecesOf(at.state).some(({ id }) => !isRefusal(orderable(at, side, id)));
}
