/** Writing orders into a side's log, and moving them along. */
import { distanceToNearest, type Hex } from "../../../geometry";
import { houseRuled, ruled, sideName, type Ruling, type Side } from "../../../kernel";
import { firstRuling } from "../booklet/booklet-rule";
import { listed } from "../names";
import { isUnit } from "../pieces";
import { armyOf, hexOf, turnOf, type Position } from "../position";
import { spoken } from "../scenario/clock";
import { knownEnemy } from "../sight/enemy";
import type { Umpire } from "../umpire";
import {
  anchorOf,
  changeCommand,
  commandName,
  commandOf,
  headOf,
  leaderOf,
  orderInForce,
  ownOrder,
  piecesUnder,
  superiorOf,
} from "./chain";
import type { Command } from "./command";
import { hasArrived, missionOf, waypointsPassed, type Mission } from "./mission";
import { promotionOf } from "./obedience";
import { isDelayed, type Condition, type Order, type OrderStatus, type OrderText, type Step } from "./order";
import { kindOf } from "./order-kind";
import { nearSuperior } from "./radius";

const STATUS_WORDS: Readonly<Record<OrderStatus, string>> = {
  carried: "is on its way",
  held: "is put off until an hour before it starts",
  delay1: "is delayed (D1)",
  delay2: "is delayed (D2)",
  accepted: "is accepted",
  inForce: "is in force",
  distorted: "is distorted, and lost",
  fulfilled: "is fulfilled",
  cancelled: "is cancelled",
  stopped: "is stopped",
};

export function describeStep(at: Position, step: Step): string {
  const place = (name: string): string => at.battle.map.place(name)?.name ?? name;
  const where = step.objective === undefined ? undefined : place(step.objective);
  const task = {
    move: `move to ${where}`,
    attack: `attack toward ${where}`,
    exit: `leave the map at ${where}`,
    defend: `defend ${where ?? "in place"}`,
    join: `join ${step.command}`,
    await: where ? `await orders at ${where}` : "await orders",
  }[step.task];
  const by = step.roads ? ` by ${listed(step.roads.map(place))}` : "";
  return task + by + (step.startAt ? ` at ${spoken(step.startAt)}` : "");
}

export function progress(
  umpire: Umpire,
  side: Side,
  order: Order,
  change: Partial<Pick<Order, "status" | "step" | "waypoint">>,
  rulings: readonly Ruling[] = [],
): Order {
  const next = { ...order, ...change };
  const step = next.steps[next.step - 1];
  const news =
    change.step !== undefined && step
      ? `goes on to step ${next.step}: ${describeStep(umpire, step)}`
      : change.status
        ? STATUS_WORDS[next.status]
        : `passes waypoint ${next.waypoint}`;
  const data = { orderId: order.id, orderStatus: next.status, step: next.step, waypoint: next.waypoint };
  const summary = `Order ${order.id} to ${commandName(umpire, side, { id: order.command })} ${news}.`;
  umpire.confide(side, "cwb.orderProgressed", data, summary, rulings);
  return next;
}

export const ordersTo = (at: Position, side: Side, command: string): Order[] =>
  armyOf(at, side).orders.filter((order) => order.command === command);

export type Provenance = Pick<Order, "source" | "status" | "goal"> &
  Partial<Pick<Order, "sender" | "method" | "arrives" | "kind">>;

/** An order given the status `inForce` takes effect at once. */
export function writeOrder(
  umpire: Umpire,
  side: Side,
  { command, steps, text, goals, transfer, surprise }: OrderText,
  provenance: Provenance,
  rulings: readonly Ruling[] = [],
): Order {
  const { turn } = umpire.state;
  const order: Order = {
    id: `${sideName(side).charAt(0)}${armyOf(umpire, side).orders.length + 1}`,
    ...{ command, steps, text, goals, transfer, surprise },
    kind: kindOf(umpire, side, { command, steps, goals }),
    written: turn,
    arrives: turn,
    since: turn,
    step: 1,
    waypoint: 0,
    ...provenance,
  };
  if (order.status === "inForce") supersede(umpire, side, order);
  const gist = steps.map((step) => describeStep(umpire, step)).join("; then ");
  const summary = `Order ${order.id} to ${commandName(umpire, side, { id: command })}: ${gist}.`;
  umpire.confide(side, "cwb.orderWritten", { order }, summary, rulings);
  if (order.status === "inForce") carryOut(umpire, side, order);
  return order;
}

function supersede(umpire: Umpire, side: Side, order: Order): void {
  const old = orderInForce(umpire, side, commandOf(umpire, side, order.command));
  if (old) progress(umpire, side, old, { status: "cancelled" });
}

/** What an order does at the moment that it comes into force. */
function carryOut(umpire: Umpire, side: Side, order: Order): void {
  const command = commandOf(umpire, side, order.command);
  const post = command.level === "unit" ? anchorOf(umpire, side, command)?.hex : undefined;
  if (
    post !== command.post ||
    (command.banked ?? command.sprung) !== undefined ||
    command.unorderedSince !== undefined
  ) {
    const fresh = { post, banked: undefined, sprung: undefined, unorderedSince: undefined };
    changeCommand(umpire, side, command.id, fresh, `${commandName(umpire, side, command)} takes up its new order.`);
  }
  for (const goal of order.goals ?? []) {
    const division = commandOf(umpire, side, goal.command);
    // 10.5b: only a division that is in radius, with no other goal, can be given one this way.
    if (division.superior !== command.id || division.order || !nearSuperior(umpire, side, division)) continue;
    writeOrder(umpire, side, goal, { source: "corps", status: "inForce", goal: true, sender: command.leader });
  }
  const { transfer } = order;
  if (transfer && commandOf(umpire, side, transfer.division).superior === command.id) {
    const [division, to] = [commandOf(umpire, side, transfer.division), commandOf(umpire, side, transfer.to)];
    const refusal = firstRuling(umpire, (rule) => rule.refuseAttachment?.(umpire, side, division, to));
    const summary = refusal?.message ?? `${division.id} passes to ${commandName(umpire, side, to)}.`;
    const ruling = ruled("10.5c", refusal ? "not transferred" : "transferred");
    changeCommand(umpire, side, division.id, refusal ? {} : { superior: to.id }, summary, [ruling]);
  }
}

function bringIntoForce(umpire: Umpire, side: Side, order: Order, rulings: readonly Ruling[]): void {
  supersede(umpire, side, order);
  carryOut(umpire, side, progress(umpire, side, order, { status: "inForce" }, rulings));
}

/** 10.1f: a newer order that is accepted or delayed does away with any that is still delayed. */
export function cancelPending(umpire: Umpire, side: Side, command: string, except?: Order, accepted = false): void {
  for (const order of ordersTo(umpire, side, command)) {
    if (order.id === except?.id || !(isDelayed(order) || (accepted && order.status === "accepted"))) continue;
    progress(umpire, side, order, { status: "cancelled" });
  }
}

/** Call once an order's status is `accepted`. 10.0a: a corps' order waits for its leader to touch base. Leaders without an HQ act at once. */
export function accept(umpire: Umpire, side: Side, order: Order): void {
  cancelPending(umpire, side, order.command, order, true);
  const command = commandOf(umpire, side, order.command);
  const hq = command.level === "corps" ? anchorOf(umpire, side, command) : undefined;
  const leader = leaderOf(umpire, side, command);
  if (!hq || !leader) bringIntoForce(umpire, side, order, []);
}

/** Call when a leader starts a Movement Phase in these hexes, or enters them. */
export function touchBase(umpire: Umpire, side: Side, command: Command, hexes: readonly string[]): void {
  const hq = command.level === "division" ? undefined : anchorOf(umpire, side, command);
  if (!hq || !hexes.includes(hq.hex)) return;
  const key = promotionOf(command.leader ?? "");
  if (armyOf(umpire, side).notes[key] === "riding") {
    umpire.confide(side, "cwb.specialRuleApplied", { key, value: "done" }, `${command.leader} takes up his post.`);
  }
  const order = ordersTo(umpire, side, command.id).find(({ status }) => status === "accepted");
  if (order) bringIntoForce(umpire, side, order, [ruled("10.0a", `${command.leader} is at his HQ`)]);
}

/** Ends whatever a command has accepted, and any goal that it has fulfilled. */
export function endOrders(
  umpire: Umpire,
  side: Side,
  id: string,
  status: "cancelled" | "stopped",
  rulings: readonly Ruling[] = [],
): void {
  for (const order of ordersTo(umpire, side, id)) {
    const live = order.status === "inForce" || (order.status === "accepted" && status === "cancelled");
    if (live) progress(umpire, side, order, { status }, rulings);
  }
  if (commandOf(umpire, side, id).order === undefined) return;
  changeCommand(umpire, side, id, { order: undefined, post: undefined }, `${id} gives up its goal.`, rulings);
}

export const isCompulsory = (at: Position, side: Side, order: Order | undefined): boolean =>
  order !== undefined && (order.source === "panic" || at.battle.rules.some((rule) => rule.compels?.(at, side, order)));

function holds(at: Position, side: Side, head: Command, order: Order, condition: Condition): boolean {
  if (condition.when === "time") return turnOf(at).time >= (condition.time ?? "");
  if (condition.when === "attacked") {
    const other = condition.of === undefined ? undefined : headOf(at, side, commandOf(at, side, condition.of));
    return other ? other.attackedOn !== undefined : (head.attackedOn ?? -1) >= order.since;
  }
  const { units } = knownEnemy(at, side);
  const near = (hex: Hex): boolean => distanceToNearest(hex, units) <= (condition.hexes ?? 0);
  return piecesUnder(at, side, head).some((one) => isUnit(one) && near(hexOf(at, one)));
}

function isDone(at: Position, side: Side, head: Command, mission: Mission): boolean {
  const { task } = mission.step;
  if (task === "exit") return armyOf(at, side).exited.length > 0 && !piecesUnder(at, side, head).some(isUnit);
  const anchor = anchorOf(at, side, head);
  return (task === "move" || task === "join") && !!anchor && mission.started && hasArrived(mission, hexOf(at, anchor));
}

/** Moves a command's order on as far as events warrant. `path` is the way that its HQ has just gone. */
export function reviewOrder(umpire: Umpire, side: Side, id: string, path: readonly Hex[] = []): void {
  // Steps may point at each other, so each is tried once at most.
  for (const tried = new Set<number>(); ;) {
    const head = commandOf(umpire, side, id);
    const mission = missionOf(umpire, side, head);
    if (!mission || tried.has(mission.order.step)) return;
    const { order, step } = mission;
    const passed = mission.started ? waypointsPassed(mission, path) : 0;
    path = [];
    if (passed > 0) {
      progress(umpire, side, order, { waypoint: order.waypoint + passed });
      continue;
    }
    tried.add(order.step);
    const met = step.until?.find((condition) => holds(umpire, side, head, order, condition));
    if (!met && !isDone(umpire, side, head, mission)) return;
    const next = (met ? met.goTo : step.next) ?? order.step + 1;
    const why = [houseRuled("10.1c", met ? `condition met: ${met.when}` : "step done")];
    if (next >= 1 && next <= order.steps.length) progress(umpire, side, order, { step: next, waypoint: 0 }, why);
    else fulfil(umpire, side, head, order, why);
  }
}

function fulfil(umpire: Umpire, side: Side, head: Command, order: Order, why: readonly Ruling[]): void {
  progress(umpire, side, order, { status: "fulfilled" }, why);
  const post = head.level === "unit" ? anchorOf(umpire, side, head)?.hex : undefined;
  if (post) changeCommand(umpire, side, head.id, { post }, `${head.id} takes post at ${post}.`);
}

/** 10.5a: an arriving or detached command keeps its old order until it is in radius. So does one sent to rejoin. */
function rejoin(umpire: Umpire, side: Side, command: Command): void {
  const order = ownOrder(umpire, side, command);
  const superior = superiorOf(umpire, side, command);
  if (!order || !superior || superior.level === "army" || order.source === "looseCannon") return;
  const step = order.steps[order.step - 1];
  const homing = !order.goal || (step?.task === "join" && step.command === superior.id);
  const present = anchorOf(umpire, side, superior) && anchorOf(umpire, side, command);
  if (!homing || !present || isCompulsory(umpire, side, order) || !nearSuperior(umpire, side, command)) return;
  if (order.status === "inForce") progress(umpire, side, order, { status: "fulfilled" });
  const summary = `${command.id} is in radius, and comes under the order of ${commandName(umpire, side, superior)}.`;
  changeCommand(umpire, side, command.id, { order: undefined, post: undefined }, summary, [
    ruled("10.5a", "in radius"),
  ]);
}

export function reviewOrders(umpire: Umpire, side: Side): void {
  for (const { id, order } of armyOf(umpire, side).commands) {
    if (order === undefined) continue;
    reviewOrder(umpire, side, id);
    rejoin(umpire, side, commandOf(umpire, side, id));
  }
}
