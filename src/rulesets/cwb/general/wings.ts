/** The counters and commands that change as a wing is formed and abolished. */
import { houseRuled, must, ruled } from "../../../kit";
import { changeCommand, commandName, commandOf, leaderOf, subordinatesOf } from "../command/chain";
import { isPending, type Order } from "../command/order";
import { endOrders, ordersTo, progress, writeOrder } from "../command/order-log";
import { nameById } from "../names";
import { newPiece, type Piece } from "../pieces";
import { findPiece, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { hqOf, replacementFor } from "../scenario/roster";
import type { Rule } from "./declared";
import { caseOf } from "./in-force";

export type Wings = Rule<"wings">;

/** One that is formed at the start may still be off the map. */
export const isFormed = (at: Position, { side }: Wings, wing: string): boolean =>
  findPiece(at, side, hqOf(wing)) !== undefined || commandOf(at, side, wing).leader !== undefined;

export function putInWing(recorder: CwbRecorder, rule: Wings, ids: readonly string[], superior: string): void {
  for (const id of new Set(ids)) {
    const summary = `${commandName(recorder, rule.side, { id })} now answers to ${commandName(recorder, rule.side, { id: superior })}.`;
    changeCommand(recorder, rule.side, id, { superior }, summary, [ruled(caseOf(rule), "assigned")]);
  }
}

/** House ruling: the steps of the order that forms the wing are the wing's first order. */
export function formWing(recorder: CwbRecorder, rule: Wings, wing: string, order: Order): void {
  const { side } = rule;
  const own = commandOf(recorder, side, order.command);
  const general = must(leaderOf(recorder, side, own), `the leader of ${own.id}`);
  const deputy = replacementFor(own.id);
  // A replacement who is given the wing needs a name of his own.
  const leader = general.id === deputy ? replacementFor(wing) : general.id;
  const { hex, facing, layer } = general;
  const placed: Piece[] = [
    { ...general, id: leader, command: wing },
    { ...general, id: deputy },
    newPiece({ id: hqOf(wing), kind: "hq", command: wing, hex, facing, layer }),
  ];
  changeCommand(recorder, side, wing, { leader, leaderLost: false }, `${general.id} takes the ${wing}.`, [
    ruled(caseOf(rule), "formed"),
  ]);
  changeCommand(
    recorder,
    side,
    own.id,
    { leader: deputy, leaderLost: true },
    `A brigadier takes over ${commandName(recorder, side, own)}.`,
  );
  recorder.confide(side, "cwb.piecesPlaced", { placed }, `The ${wing} sets up its HQ at ${hex}.`);
  putInWing(recorder, rule, [own.id, ...(order.wing?.divisions ?? [])], wing);
  progress(recorder, side, order, { status: "fulfilled" }, [], `the ${wing} is formed`);
  endOrders(recorder, side, own.id, "cancelled");
  const provenance = { source: "army", status: "inForce", goal: false, sender: order.sender } as const;
  writeOrder(recorder, side, { command: wing, steps: order.steps, text: order.text }, provenance, [
    houseRuled(caseOf(rule), `the wing takes up order ${order.id}`),
  ]);
}

/** House ruling: he takes the place of the replacement who stood in for him, wherever that man is. */
function returnToDivision(recorder: CwbRecorder, rule: Wings, general: Piece): void {
  const { side } = rule;
  const printed = recorder.battle.rosters[side].file.commands.find(({ leader }) => leader === general.id);
  const deputy = printed && leaderOf(recorder, side, commandOf(recorder, side, printed.id));
  const removal = { pieces: [(deputy ?? general).id], removal: "retired" as const };
  recorder.confide(
    side,
    "cwb.piecesRemoved",
    removal,
    `${nameById(recorder, side, (deputy ?? general).id)} stands down.`,
  );
  if (!deputy) return;
  const change = { leader: general.id, leaderLost: false };
  changeCommand(
    recorder,
    side,
    deputy.command,
    change,
    `${general.id} has ${commandName(recorder, side, { id: deputy.command })} again.`,
    [houseRuled(caseOf(rule), "returns at once")],
  );
  const placed = [{ ...deputy, id: general.id }];
  recorder.confide(side, "cwb.piecesPlaced", { placed }, `${general.id} rejoins his division at ${deputy.hex}.`);
}

export function abolishWing(recorder: CwbRecorder, rule: Wings, abolishing: Order): void {
  const [{ side }, id] = [rule, abolishing.command];
  const wing = commandOf(recorder, side, id);
  const general = leaderOf(recorder, side, wing);
  progress(recorder, side, abolishing, { status: "fulfilled" });
  endOrders(recorder, side, id, "cancelled");
  for (const order of ordersTo(recorder, side, id).filter(isPending))
    progress(recorder, side, order, { status: "cancelled" });
  const members = subordinatesOf(recorder, side, wing).map((member) => member.id);
  putInWing(recorder, rule, members, recorder.battle.rosters[side].army);
  const disbanded = { leader: undefined, promoted: undefined, duty: undefined, overrun: undefined };
  changeCommand(recorder, side, id, disbanded, `The ${id} is abolished.`, [ruled(caseOf(rule), "abolished")]);
  const hq = { pieces: [hqOf(id)], removal: "retired" as const };
  recorder.confide(side, "cwb.piecesRemoved", hq, `${hqOf(id)} is struck.`);
  if (general) returnToDivision(recorder, rule, general);
}
