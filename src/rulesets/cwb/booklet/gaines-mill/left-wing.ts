/** Rule 3.2: the counters and commands that change as the Left Wing is formed and abolished. */
import { houseRuled, must, ruled } from "../../../../kit";
import { changeCommand, commandName, commandOf, leaderOf, subordinatesOf } from "../../command/chain";
import { isPending, type Order } from "../../command/order";
import { endOrders, ordersTo, progress, writeOrder } from "../../command/order-log";
import { newPiece, type Piece } from "../../pieces";
import { findPiece, type Position } from "../../position";
import { hqOf, replacementFor } from "../../scenario/roster";
import type { Umpire } from "../../umpire";

export const LEFT_WING = "Left Wing";
export const WING_RULE = "Gaines Mill 3.2";
const SIDE = "confederate";

export const isFormed = (at: Position): boolean => findPiece(at, SIDE, hqOf(LEFT_WING)) !== undefined;

export function putInWing(umpire: Umpire, ids: readonly string[], superior: string): void {
  for (const id of new Set(ids)) {
    const summary = `${id} now answers to ${commandName(umpire, SIDE, { id: superior })}.`;
    changeCommand(umpire, SIDE, id, { superior }, summary, [ruled(WING_RULE, "assigned")]);
  }
}

/** House ruling: the steps of the order that forms the wing are the wing's first order. */
export function formLeftWing(umpire: Umpire, order: Order, divisions: readonly string[]): void {
  const own = commandOf(umpire, SIDE, order.command);
  const general = must(leaderOf(umpire, SIDE, own), `the leader of ${own.id}`);
  const deputy = replacementFor(own.id);
  // A replacement who is given the wing needs a name of his own.
  const leader = general.id === deputy ? replacementFor(LEFT_WING) : general.id;
  const { hex, facing, layer } = general;
  const placed: Piece[] = [
    { ...general, id: leader, command: LEFT_WING },
    { ...general, id: deputy },
    newPiece({ id: hqOf(LEFT_WING), kind: "hq", command: LEFT_WING, hex, facing, layer }),
  ];
  changeCommand(umpire, SIDE, LEFT_WING, { leader, leaderLost: false }, `${general.id} takes the ${LEFT_WING}.`, [
    ruled(WING_RULE, "formed"),
  ]);
  changeCommand(umpire, SIDE, own.id, { leader: deputy, leaderLost: true }, `A brigadier takes over ${own.id}.`);
  umpire.confide(SIDE, "cwb.piecesPlaced", { placed }, `The ${LEFT_WING} sets up its HQ at ${hex}.`);
  putInWing(umpire, [own.id, ...divisions], LEFT_WING);
  endOrders(umpire, SIDE, own.id, "cancelled");
  const provenance = { source: "army", status: "inForce", goal: false, sender: order.sender } as const;
  writeOrder(umpire, SIDE, { command: LEFT_WING, steps: order.steps, text: order.text }, provenance, [
    houseRuled(WING_RULE, `the wing takes up order ${order.id}`),
  ]);
}

/** House ruling: he takes the place of the replacement who stood in for him, wherever that man is. */
function returnToDivision(umpire: Umpire, general: Piece): void {
  const printed = umpire.battle.rosters[SIDE].file.commands.find(({ leader }) => leader === general.id);
  const deputy = printed && leaderOf(umpire, SIDE, commandOf(umpire, SIDE, printed.id));
  const removal = { pieces: [(deputy ?? general).id], removal: "retired" as const };
  umpire.confide(SIDE, "cwb.piecesRemoved", removal, `${(deputy ?? general).id} stands down.`);
  if (!deputy) return;
  const change = { leader: general.id, leaderLost: false };
  changeCommand(umpire, SIDE, deputy.command, change, `${general.id} has ${deputy.command} again.`, [
    houseRuled(WING_RULE, "returns at once"),
  ]);
  const placed = [{ ...deputy, id: general.id }];
  umpire.confide(SIDE, "cwb.piecesPlaced", { placed }, `${general.id} rejoins his division at ${deputy.hex}.`);
}

export function abolishLeftWing(umpire: Umpire): void {
  const wing = commandOf(umpire, SIDE, LEFT_WING);
  const general = leaderOf(umpire, SIDE, wing);
  endOrders(umpire, SIDE, LEFT_WING, "cancelled");
  for (const order of ordersTo(umpire, SIDE, LEFT_WING).filter(isPending)) {
    progress(umpire, SIDE, order, { status: "cancelled" });
  }
  const members = subordinatesOf(umpire, SIDE, wing).map(({ id }) => id);
  putInWing(umpire, members, umpire.battle.rosters[SIDE].army);
  const disbanded = { leader: undefined, promoted: undefined, duty: undefined, overrun: undefined };
  changeCommand(umpire, SIDE, LEFT_WING, disbanded, `The ${LEFT_WING} is abolished.`, [ruled(WING_RULE, "abolished")]);
  const hq = { pieces: [hqOf(LEFT_WING)], removal: "retired" as const };
  umpire.confide(SIDE, "cwb.piecesRemoved", hq, `${hqOf(LEFT_WING)} is struck.`);
  if (general) returnToDivision(umpire, general);
}
