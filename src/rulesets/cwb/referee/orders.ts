import { badCorrection, CORRECTED, refuse, type Refusal } from "../../../kit";
import { isDelayed, type Order, type OrderStatus } from "../command/order";
import { accept, bringIntoForce, cancelPending, progress } from "../command/order-log";
import { armyOf, type Position } from "../position";
import type { CwbDeed } from "../recorder";
import type { CorrectionOf } from "./declared";

/** An order with one of these has an acceptance roll to come, which needs a sender and a method. */
const STILL_TO_ROLL: readonly OrderStatus[] = ["carried", "held", "delay1", "delay2"];

/** An order writes its goals into the log afresh each time that it is put in force. */
const MOST_ORDERS = 2000;

function refuseStatus(order: Order, status: OrderStatus): Refusal | undefined {
  if (STILL_TO_ROLL.includes(status) && order.source !== "army") {
    return badCorrection(`Order ${order.id} was not sent by the army commander, so it cannot be ${status}.`);
  }
  if (status === "fulfilled" && order.status !== "inForce") {
    return badCorrection(`Order ${order.id} is not in force, so it cannot be fulfilled.`);
  }
  return undefined;
}

export function correctOrder(at: Position, input: CorrectionOf<"orderStatus">): CwbDeed | Refusal {
  const { side, order: id, status } = input;
  const order = armyOf(at, side).orders.find((each) => each.id === id);
  if (!order) return refuse("UNKNOWN_ORDER", `The ${side} side has no order called "${id}".`);
  if (order.status === status) return () => undefined;
  const refusal = refuseStatus(order, status);
  if (refusal) return refusal;
  const handsDownGoals = !!order.goals?.length && (status === "inForce" || status === "accepted");
  if (handsDownGoals && armyOf(at, side).orders.length >= MOST_ORDERS) {
    return refuse("TOO_MANY_ORDERS", `The ${side} log holds ${MOST_ORDERS} orders, and can take no more goals.`);
  }
  return (recorder) => {
    if (status === "inForce") {
      cancelPending(recorder, side, order.command, order, true);
      bringIntoForce(recorder, side, order, [CORRECTED]);
      return;
    }
    const corrected = progress(recorder, side, order, { status }, [CORRECTED]);
    if (status === "accepted") accept(recorder, side, corrected);
    if (isDelayed(corrected)) cancelPending(recorder, side, order.command, corrected);
  };
}
