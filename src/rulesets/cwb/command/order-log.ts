/** Writing orders into a side's log, putting them in force and ending them. */
import { ruled, sideName, type Ruling, type Side } from "../../../kit";
import { nameById } from "../names";
import { firstRuling } from "../booklet/booklet-rule";
import { armyOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { trackStep } from "./advance";
import {
  anchorOf,
  changeCommand,
  commandName,
  commandOf,
  headOf,
  isLooseCannon,
  leaderOf,
  noteCommand,
  orderInForce,
  ownOrder,
} from "./chain";
import type { Command } from "./command";
import { detachBrigade } from "./detached-brigades";
import type { Mission } from "./mission";
import { isDelayed, type Order, type OrderText } from "./order";
import { kindOf } from "./order-kind";
import { describeStep, describeSteps, STATUS_WORDS } from "./order-words";
import { hasPanicked, refuseInPanic } from "./panic-exits";
import { nearSuperior } from "./radius";

export function progress(
  recorder: CwbRecorder,
  side: Side,
  order: Order,
  change: Partial<Pick<Order, "status" | "step" | "waypoint">>,
  rulings: readonly Ruling[] = [],
  because?: string,
): Order {
  const next = { ...order, ...change };
  const step = next.steps[next.step - 1];
  const news =
    change.step !== undefined && step
      ? `goes on to step ${next.step}: ${describeStep(recorder, side, step)}`
      : change.status
        ? change.status === order.status
          ? "is still delayed"
          : STATUS_WORDS[next.status]
        : `passes waypoint ${next.waypoint}`;
  const data = { orderId: order.id, orderStatus: next.status, step: next.step, waypoint: next.waypoint };
  const summary = `Order ${order.id} to ${commandName(recorder, side, { id: order.command })} ${news}${because ? `, since ${because}` : ""}.`;
  recorder.confide(side, "cwb.orderProgressed", data, summary, rulings);
  return next;
}

export const ordersTo = (at: Position, side: Side, command: string): Order[] =>
  armyOf(at, side).orders.filter((order) => order.command === command);

export type Provenance = Pick<Order, "source" | "status" | "goal"> &
  Partial<Pick<Order, "sender" | "method" | "arrives" | "kind">>;

/** An order given the status `inForce` takes effect at once. */
export function writeOrder(
  recorder: CwbRecorder,
  side: Side,
  { command, steps, text, goals, transfer, wing, surprise }: OrderText,
  provenance: Provenance,
  rulings: readonly Ruling[] = [],
): Order {
  const { turn } = recorder.state;
  const order: Order = {
    id: `${sideName(side).charAt(0)}${armyOf(recorder, side).orders.length + 1}`,
    ...{ command, steps, text, goals, transfer, wing, surprise },
    kind: kindOf(recorder, side, { command, steps, goals }),
    written: turn,
    arrives: turn,
    since: turn,
    step: 1,
    waypoint: 0,
    ...provenance,
  };
  if (order.status === "inForce") supersede(recorder, side, order);
  const gist = describeSteps(recorder, side, steps);
  const summary = `Order ${order.id} to ${commandName(recorder, side, { id: command })}: ${gist}.`;
  recorder.confide(side, "cwb.orderWritten", { order }, summary, rulings);
  if (order.status === "inForce") carryOut(recorder, side, order);
  return order;
}

/** What gives way to an order that is about to come into force. */
function supersede(recorder: CwbRecorder, side: Side, order: Order): void {
  const command = commandOf(recorder, side, order.command);
  // A goal is no way out of a retreat that the command already owes with its superior.
  const head = headOf(recorder, side, command);
  if (head.duty && head.id !== command.id) {
    noteCommand(
      recorder,
      side,
      command.id,
      { duty: head.duty },
      `${commandName(recorder, side, command)} must still fall back with ${commandName(recorder, side, head)}.`,
    );
  }
  const old = orderInForce(recorder, side, command);
  if (old) progress(recorder, side, old, { status: "cancelled" }, [], `order ${order.id} takes its place`);
}

/** 10.5b: only a division that is in radius, with no other goal, can be given one by its corps' order. */
function handDownGoals(recorder: CwbRecorder, side: Side, corps: Command, { goals = [], id }: Order): void {
  for (const goal of goals) {
    const division = commandOf(recorder, side, goal.command);
    const free = division.superior === corps.id && !ownOrder(recorder, side, division)?.goal;
    if (free && nearSuperior(recorder, side, division)) {
      const provenance = { source: "corps", status: "inForce", goal: true, sender: corps.leader } as const;
      writeOrder(recorder, side, goal, provenance, [ruled("10.5b", `a goal under order ${id}`)]);
    } else {
      const why = free ? "is out of radius" : "is on other duty";
      const summary = `${commandName(recorder, side, division)} ${why}, and does not get the goal in order ${id}.`;
      changeCommand(recorder, side, division.id, {}, summary, [ruled("10.5b", "no goal")]);
    }
  }
}

function makeTransfer(recorder: CwbRecorder, side: Side, { transfer, command }: Order): void {
  if (!transfer || commandOf(recorder, side, transfer.division).superior !== command) return;
  const [division, to] = [commandOf(recorder, side, transfer.division), commandOf(recorder, side, transfer.to)];
  const refusal = firstRuling(recorder, (rule) => rule.refuseAttachment?.(recorder, side, division, to));
  const summary =
    refusal?.message ?? `${commandName(recorder, side, division)} passes to ${commandName(recorder, side, to)}.`;
  const ruling = ruled("10.5c", refusal ? "not transferred" : "transferred");
  changeCommand(recorder, side, division.id, refusal ? {} : { superior: to.id }, summary, [ruling]);
}

/** What an order does at the moment that it comes into force. */
function carryOut(recorder: CwbRecorder, side: Side, order: Order): void {
  const command = commandOf(recorder, side, order.command);
  const fresh: Partial<Command> = {
    post: command.level === "unit" ? anchorOf(recorder, side, command)?.hex : undefined,
    // An order to await orders does not stop the clock that defensive orders start.
    unorderedSince: order.steps[0]?.task === "await" ? command.unorderedSince : undefined,
    ...{ closedOn: undefined, banked: undefined, bankedOn: undefined, sprung: undefined, foundOut: undefined },
  };
  if (Object.entries(fresh).some(([key, value]) => command[key as keyof Command] !== value)) {
    noteCommand(recorder, side, command.id, fresh, `${commandName(recorder, side, command)} takes up its new order.`);
  }
  handDownGoals(recorder, side, command, order);
  makeTransfer(recorder, side, order);
  detachBrigade(recorder, side, command);
  if (recorder.state.phase === "movement") trackStep(recorder, side, command.id);
  if (order.wing) for (const rule of recorder.battle.rules) rule.changeWing?.(recorder, side, order, order.wing);
}

export function bringIntoForce(recorder: CwbRecorder, side: Side, order: Order, rulings: readonly Ruling[]): void {
  supersede(recorder, side, order);
  carryOut(recorder, side, progress(recorder, side, order, { status: "inForce" }, rulings));
}

/** 10.1f: a newer order that is accepted or delayed does away with any that is still delayed. */
export function cancelPending(
  recorder: CwbRecorder,
  side: Side,
  command: string,
  except?: Order,
  accepted = false,
): void {
  for (const order of ordersTo(recorder, side, command)) {
    if (order.id === except?.id || !(isDelayed(order) || (accepted && order.status === "accepted"))) continue;
    progress(recorder, side, order, { status: "cancelled" }, [], except && `order ${except.id} takes its place`);
  }
}

/** The order that a command has accepted, and has yet to act on. */
export const acceptedOrder = (at: Position, side: Side, { id }: Command): Order | undefined =>
  ordersTo(at, side, id).find(({ status }) => status === "accepted");

/**
 * Call once an order's status is `accepted`. 10.0a: a corps' order waits for its leader to touch base, but leaders
 * without an HQ act at once. A loose cannon's turn comes before either.
 */
export function accept(recorder: CwbRecorder, side: Side, order: Order): void {
  cancelPending(recorder, side, order.command, order, true);
  for (const rule of recorder.battle.rules) rule.onAcceptance?.(recorder, side, order);
  const command = commandOf(recorder, side, order.command);
  const mustRide = command.level === "corps" && anchorOf(recorder, side, command) && leaderOf(recorder, side, command);
  if (!mustRide && !isLooseCannon(recorder, side, command)) bringIntoForce(recorder, side, order, []);
}

/** Call when a leader starts a Movement Phase in these hexes, or enters them. */
export function touchBase(recorder: CwbRecorder, side: Side, command: Command, hexes: readonly string[]): void {
  const hq = command.level === "division" ? undefined : anchorOf(recorder, side, command);
  if (!hq || !hexes.includes(hq.hex)) return;
  if (command.promoted) {
    changeCommand(
      recorder,
      side,
      command.id,
      { promoted: undefined },
      `${nameById(recorder, side, command.leader ?? command.id)} takes up his post.`,
    );
  }
  const order = acceptedOrder(recorder, side, command);
  if (!order || isLooseCannon(recorder, side, command)) return;
  bringIntoForce(recorder, side, order, [ruled("10.0a", `${command.leader} is at his HQ`)]);
}

/** Ends whatever a command has accepted, and any goal that it has fulfilled. */
export function endOrders(
  recorder: CwbRecorder,
  side: Side,
  id: string,
  status: "cancelled" | "stopped",
  rulings: readonly Ruling[] = [],
): void {
  for (const order of ordersTo(recorder, side, id)) {
    const live = order.status === "inForce" || (order.status === "accepted" && status === "cancelled");
    if (live) progress(recorder, side, order, { status }, rulings);
  }
  if (commandOf(recorder, side, id).order === undefined) return;
  noteCommand(
    recorder,
    side,
    id,
    { order: undefined, post: undefined },
    `${commandName(recorder, side, { id })} has no order of its own.`,
  );
}

/** An order that no stoppage or emergency retreat ends. A panicked army's way out is one, whoever wrote it. */
export const isCompulsory = (at: Position, side: Side, order: Order | undefined): boolean =>
  order !== undefined &&
  (order.source === "panic" ||
    (hasPanicked(at, side) && !refuseInPanic(at, side, order)) ||
    at.battle.rules.some((rule) => rule.compels?.(at, side, order)));

/** The service makes this march if the player does not: a loose cannon's, or a way off the map that is compelled. */
export const isMarchedFor = (at: Position, side: Side, { order, step }: Mission): boolean =>
  order.source === "looseCannon" || (step.task === "exit" && isCompulsory(at, side, order));

/** The player has no say in whether this order is carried out. */
export const isImposed = (at: Position, side: Side, order: Order | undefined): boolean =>
  order?.source === "looseCannon" || isCompulsory(at, side, order);
