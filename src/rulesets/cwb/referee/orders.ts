import { badCorrection, CORRECTED, refuse, type Refusal } from "../../../kit";
import { isDelayed, type Order, type OrderStatus } from "../command/order";
import { accept, bringIntoForce, cancelPending, progress } from "../command/order-log";
import { armyOf } from "../position";
import type { Umpire } from "../umpire";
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

export function correctOrder(umpire: Umpire, input: CorrectionOf<"orderStatus">): Refusal | undefined {
  const { side, order: id, status } = input;
  const order = armyOf(umpire, side).orders.find((each) => each.id === id);
  if (!order) return refuse("UNKNOWN_ORDER", `The ${side} side has no order called "${id}".`);
  if (order.status === status) return undefined;
  const refusal = refuseStatus(order, status);
  if (refusal) return refusal;
  const handsDownGoals = !!order.goals?.length && (status === "inForce" || status === "accepted");
  if (handsDownGoals && armyOf(umpire, side).orders.length >= MOST_ORDERS) {
    return refuse("TOO_MANY_ORDERS", `The ${side} log holds ${MOST_ORDERS} orders, and can take no more goals.`);
  }
  if (status === "inForce") {
    cancelPending(umpire, side, order.command, order, true);
    bringIntoForce(umpire, side, order, [CORRECTED]);
    return undefined;
  }
  const corrected = progress(umpire, side, order, { status }, [CORRECTED]);
  if (status === "accepted") accept(umpire, side, corrected);
  if (isDelayed(corrected)) cancelPending(umpire, side, order.command, corrected);
  return undefined;
}
