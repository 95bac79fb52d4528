/** Rule 10.1f: what becomes of an army order once it arrives. */
import { halfHourAfter, must, net, ruled, sum, when, type Modifier, type Side } from "../../../kit";
import { ACCEPTANCE, bandOf, cell, clampTo } from "../charts";
import { LASTING_DISTORTION, PROCRASTINATION } from "../options";
import { armyOf, indexAt, playing, turnOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { changeCommand, commandName, commandOf, headOf, leaderRating, orderInForce, ratingOf } from "./chain";
import type { Command } from "./command";
import { isIdleAndUnengaged } from "./defensive-orders";
import { DEFENSIVE_RULE, DISTORTION_RULE, PROCRASTINATION_RULE } from "./optional-rules";
import { isCarriedOrHeld, isDelayed, type Order } from "./order";
import { accept, cancelPending, ordersTo, progress } from "./order-log";

const ARMY_HQ_RATING = 2;

export interface AcceptanceOdds {
  readonly column: number;
  readonly modifiers: Modifier[];
}

/** A division that is following its corps' order has one too. */
const hasAnOrder = (at: Position, side: Side, command: Command): boolean =>
  orderInForce(at, side, headOf(at, side, command)) !== undefined ||
  ordersTo(at, side, command.id).some((order) => isDelayed(order) || order.status === "accepted");

export function acceptanceOdds(
  at: Position,
  side: Side,
  { command, kind, method = "aideWritten", sender = "" }: Pick<Order, "command" | "kind" | "method" | "sender">,
): AcceptanceOdds {
  const to = commandOf(at, side, command);
  const values = [
    ...when(true, "10.1f", "the sender's rating", leaderRating(at, side, sender)),
    ...when(true, "10.1f", "the receiver's rating", to.level === "army" ? ARMY_HQ_RATING : ratingOf(at, side, to)),
    ...when(true, "10.1f", method === "inPerson" ? "given in person" : "an oral order", ACCEPTANCE.value[method]),
    ...when(true, "10.1f", "a complex order", ACCEPTANCE.value[kind]),
    ...when(isIdleAndUnengaged(at, side, to), DEFENSIVE_RULE, "no orders, and not engaged", 2),
  ];
  const shift = when(hasAnOrder(at, side, to), "10.1f", "one column left: the receiver already has an order", -1);
  const column = clampTo(ACCEPTANCE.columns, bandOf(ACCEPTANCE.from, net(values)) + net(shift));
  return { column, modifiers: [...values, ...shift] };
}

export const acceptanceResult = (column: number, roll: number): string =>
  cell<string>(cell<readonly string[]>(ACCEPTANCE.byDice, roll - 2), column);

export function rollForAcceptance(recorder: CwbRecorder, side: Side, order: Order): void {
  const { column, modifiers } = acceptanceOdds(recorder, side, order);
  const dice = recorder.roll(side, 2);
  const result = acceptanceResult(column, sum(dice));
  const why = [ruled("10.1f", result, { table: "acceptance", column: ACCEPTANCE.columns[column], modifiers, dice })];
  if (result === "Dt") {
    progress(recorder, side, order, { status: "distorted" }, why);
    if (!playing(recorder, LASTING_DISTORTION)) return;
    const summary = `${commandName(recorder, side, { id: order.command })} can be sent no order until it rolls a 6.`;
    changeCommand(recorder, side, order.command, { confused: true }, summary, [ruled(DISTORTION_RULE, "confused")]);
    return;
  }
  const status = result === "A" ? "accepted" : result === "D1" ? "delay1" : "delay2";
  const rolled = progress(recorder, side, order, { status }, why);
  if (status === "accepted") accept(recorder, side, rolled);
  else cancelPending(recorder, side, order.command, order);
}

function rollForDelay(recorder: CwbRecorder, side: Side, order: Order): void {
  const needs = ACCEPTANCE.delayEndsOnAtMost[order.status === "delay1" ? "delay1" : "delay2"];
  const dice = recorder.roll(side, 1);
  const over = sum(dice) <= needs;
  const why = [ruled("10.1f", over ? "the delay ends" : `the delay ends only on ${needs} or less`, { dice })];
  const rolled = progress(recorder, side, order, { status: over ? "accepted" : order.status }, why);
  if (over) accept(recorder, side, rolled);
}

function rollForConfusion(recorder: CwbRecorder, side: Side, { id }: Command): void {
  const dice = recorder.roll(side, 1);
  const confused = sum(dice) < 6;
  const why = [ruled(DISTORTION_RULE, confused ? "still confused" : "recovers", { dice })];
  const summary = `${commandName(recorder, side, { id })} ${confused ? "is still confused" : "can be sent orders again"}.`;
  changeCommand(recorder, side, id, { confused: confused || undefined }, summary, why);
}

/** Awaiting orders until a time, and then acting, is a start time by another name. */
function startOf({ steps }: Order): string | undefined {
  const [first] = steps;
  const waits = first?.task === "await" && first.objective === undefined && steps.length > 1;
  const times = waits ? (first.until ?? []).map(({ when, time }) => (when === "time" ? time : undefined)) : [];
  return first?.startAt ?? (times.includes(undefined) ? undefined : times.sort()[0]);
}

const isPutOff = (at: Position, order: Order): boolean =>
  playing(at, PROCRASTINATION) && halfHourAfter(halfHourAfter(turnOf(at).time)) < (startOf(order) ?? "");

/** The last two steps of the Command Phase: delay reduction, then the orders that have just come. */
export function receiveOrders(recorder: CwbRecorder, side: Side): void {
  const { turn } = recorder.state;
  const { commands, orders } = armyOf(recorder, side);
  for (const command of commands) if (command.confused) rollForConfusion(recorder, side, command);
  // Each roll may cancel an order that is still to be looked at.
  const current = (id: string): Order => must(indexAt(recorder, side).orders.get(id), `order ${id}`);
  for (const { id, since } of orders)
    if (isDelayed(current(id)) && since < turn) rollForDelay(recorder, side, current(id));
  for (const order of orders) {
    if (!isCarriedOrHeld(order) || order.arrives > turn) continue;
    if (order.source === "panic") accept(recorder, side, progress(recorder, side, order, { status: "accepted" }));
    else if (!isPutOff(recorder, order)) rollForAcceptance(recorder, side, order);
    else if (order.status === "carried") {
      progress(recorder, side, order, { status: "held" }, [ruled(PROCRASTINATION_RULE, "more than an hour ahead")]);
    }
  }
}
