/** Scenario 5: the orders that take 3v Corps out of Longstreet's way, and the few chances to defy them. */
import { houseRuled, refuse, ruled } from "../../../../kit";
import { commandOf, orderInForce } from "../../command/chain";
import { stepOf } from "../../command/mission";
import type { Order } from "../../command/order";
import { endOrders, ordersTo, progress, writeOrder } from "../../command/order-log";
import { hasPanicked } from "../../command/panic-exits";
import { playing, turnOf, type Position } from "../../position";
import type { CwbRecorder } from "../../recorder";
import type { BookletRule } from "../booklet-rule";
import { isCommandPhaseOf } from "../phases";

const RULE = "August Fury: night orders";
const SIDE = "union";
const HATCH = "1/3v";
const RICKETTS = "2/3v";
const CAVALRY = ["Cav/2v", "Cav/3v"];
const COMMANDS = [HATCH, RICKETTS, ...CAVALRY];

const CHANCES = ["1862-08-28 21:00", "1862-08-28 22:00", "1862-08-28 23:00"];
const MIDNIGHT = "1862-08-29 00:00";
const DAWN = "1862-08-29 05:00";

/** One that a player writes during set-up is a goal, and those for re-entry are written after dawn. */
const isNightOrder = (at: Position, { command, source, goal, written }: Order): boolean =>
  COMMANDS.includes(command) && source === "scenario" && !goal && (at.battle.turns[written - 1]?.time ?? "") < DAWN;

/** House ruling: from dawn, when McDowell is found, it binds only those who are still on their way off the map. */
const binds = (at: Position, order: Order): boolean =>
  isNightOrder(at, order) && (turnOf(at).time < DAWN || stepOf(order).task === "exit");

function isBound(at: Position, command: string): boolean {
  const order = orderInForce(at, SIDE, commandOf(at, SIDE, command));
  return order !== undefined && binds(at, order);
}

/** A loose cannon is a failed roll, so his turn of folly must not free him. */
function resumeAfterLooseCannon(recorder: CwbRecorder, command: string): void {
  const [before, last] = ordersTo(recorder, SIDE, command).slice(-2);
  if (!before || last?.source !== "looseCannon" || !binds(recorder, before) || turnOf(recorder).time >= DAWN) return;
  const why = [houseRuled(RULE, "a loose cannon goes back to his orders")];
  const order = writeOrder(recorder, SIDE, before, { source: "scenario", status: "inForce", goal: false }, why);
  if (before.step > 1) progress(recorder, SIDE, order, { step: before.step });
}

/** An order's own condition sees only attacks made since it was written, and Hatch may be struck before Ricketts comes. */
function followHatch(recorder: CwbRecorder, command: string): void {
  const order = orderInForce(recorder, SIDE, commandOf(recorder, SIDE, command));
  if (!order || !binds(recorder, order) || commandOf(recorder, SIDE, HATCH).attackedOn === undefined) return;
  const step = order.steps.findIndex(({ task }) => task === "exit") + 1;
  if (order.step < step) progress(recorder, SIDE, order, { step, waypoint: 0 }, [ruled(RULE, `${HATCH} was attacked`)]);
}

export const nightOrders: BookletRule = {
  compels: (at, side, order) => side === SIDE && binds(at, order),

  refuseInitiative(at, side, { id, leader = id }) {
    if (side !== SIDE || !isBound(at, id) || playing(at, "free-initiative")) return undefined;
    if (CHANCES.includes(turnOf(at).time)) return undefined;
    return refuse("NO_INITIATIVE", `${leader} may roll only at 9:00, 10:00 and 11:00pm on the 28th.`, RULE);
  },

  refuseOrder(at, side, { command }, source) {
    const ownRoll = source === "initiative" && !CAVALRY.includes(command);
    if (side !== SIDE || source === "scenario" || ownRoll || !isBound(at, command) || hasPanicked(at, side)) {
      return undefined;
    }
    return refuse("BAD_ORDER", `${command} must first carry out its orders for the night.`, RULE);
  },

  /** The cavalry is included in Ricketts' roll. With no leader of its own, it takes the order that he gave himself. */
  afterInitiative(recorder, side, { id, leader }, passed) {
    if (side !== SIDE || id !== RICKETTS || !passed || isBound(recorder, id)) return;
    const steps = orderInForce(recorder, side, commandOf(recorder, side, id))?.steps;
    for (const command of CAVALRY.filter((brigade) => isBound(recorder, brigade))) {
      endOrders(recorder, side, command, "cancelled", [ruled(RULE, "included in the roll of 2/3v")]);
      const provenance = { source: "initiative", status: "inForce", goal: true, sender: leader } as const;
      if (steps) writeOrder(recorder, side, { command, steps }, provenance, [houseRuled(RULE, "shares his new order")]);
    }
  },

  onPhase(recorder) {
    if (!isCommandPhaseOf(recorder, SIDE)) return;
    for (const command of COMMANDS) resumeAfterLooseCannon(recorder, command);
    if (turnOf(recorder).time === MIDNIGHT)
      for (const command of [RICKETTS, ...CAVALRY]) followHatch(recorder, command);
  },
};
