/** Rules 10.1 and 10.6: the army commander's orders, from their cost to their acceptance. */
import { isRefusal, net, Refusal, ruled, sum, when, type Modifier, type Ruling, type Side } from "../../../kernel";
import { firstRuling } from "../booklet/booklet-rule";
import { ACCEPTANCE, bandOf, cell, clampTo, COMMAND_POINTS, ORDER_COST } from "../charts";
import { counted } from "../names";
import { LASTING_DISTORTION, PROCRASTINATION } from "../options";
import { armyOf, hexOf, playing, turnOf, type Position } from "../position";
import { dayOf, halfHourAfter } from "../scenario/clock";
import type { Umpire } from "../umpire";
import { anchorOf, armyCommand, changeCommand, commandOf, leaderOf, orderInForce, ratingOf } from "./chain";
import type { Command, Staff } from "./command";
import { isIdleAndUnengaged } from "./defensive-orders";
import { isDelayed, type Method, type Order, type OrderText } from "./order";
import { refuseOrderText } from "./order-check";
import { kindOf } from "./order-kind";
import { accept, cancelPending, ordersTo, progress, writeOrder } from "./order-log";

const AIDE_POINTS_A_TURN = 10;
const ARMY_HQ_RATING = 2;

export interface Dispatch {
  readonly kind: Order["kind"];
  readonly cost: number;
  readonly turns: number;
}

export function changeStaff(umpire: Umpire, side: Side, change: Partial<Staff>, summary: string): void {
  umpire.confide(side, "cwb.staffChanged", { staff: { ...armyOf(umpire, side).staff, ...change } }, summary);
}

const stoodAWholeTurn = (at: Position, movedOn: number): boolean => movedOn < at.state.turn - 1;

/** 10.6a: from accepting an order to move until it has stood a whole turn, it sends nothing. */
function hqIsStationary(at: Position, side: Side): boolean {
  const army = armyCommand(at, side);
  const hq = anchorOf(at, side, army);
  return !!hq && !orderInForce(at, side, army) && stoodAWholeTurn(at, hq.movedOn);
}

export function grantCommandPoints(umpire: Umpire, side: Side): void {
  const army = armyCommand(umpire, side);
  const commander = leaderOf(umpire, side, army);
  const { staff } = armyOf(umpire, side);
  const commandPoints = commander ? cell(COMMAND_POINTS, ratingOf(umpire, side, army)) : 0;
  const rested =
    !!commander &&
    commander.hex === anchorOf(umpire, side, army)?.hex &&
    stoodAWholeTurn(umpire, commander.movedOn) &&
    hqIsStationary(umpire, side);
  const inPersonSpent = staff.inPersonSpent && !rested;
  if (commandPoints === staff.commandPoints && inPersonSpent === staff.inPersonSpent && !staff.ordersClosed) return;
  const summary = commander ? `${commander.id} has ${commandPoints} command points.` : "A new Command Phase opens.";
  changeStaff(umpire, side, { commandPoints, inPersonSpent, ordersClosed: false }, summary);
}

function refuseSender(at: Position, side: Side): Refusal | undefined {
  if (!leaderOf(at, side, armyCommand(at, side))) {
    return new Refusal(
      "NO_ARMY_COMMANDER",
      "The army commander is not on the field. Only initiative can give orders.",
      "10.1",
    );
  }
  if (!armyOf(at, side).staff.ordersClosed) return undefined;
  return new Refusal("ORDERS_CLOSED", "Orders are issued before stoppage checks and initiative.", "8.1");
}

function refuseAides(at: Position, side: Side): Refusal | undefined {
  const army = armyCommand(at, side);
  if (leaderOf(at, side, army)?.hex !== anchorOf(at, side, army)?.hex) {
    return new Refusal("AWAY_FROM_HQ", `${army.leader} must be at the army HQ to send aides or confer.`, "10.6b");
  }
  if (hqIsStationary(at, side)) return undefined;
  return new Refusal("HQ_MOVING", "The army HQ sends no orders until it has stood a whole turn.", "10.6a");
}

function refuseInPerson(at: Position, side: Side, to: Command): Refusal | undefined {
  const army = armyCommand(at, side);
  const hex = leaderOf(at, side, army)?.hex;
  const refuse = (why: string): Refusal => new Refusal("NOT_IN_PERSON", `${army.leader} ${why}.`, "10.6b");
  if (hex === anchorOf(at, side, army)?.hex) return refuse("gives orders in person only away from his HQ");
  if (armyOf(at, side).staff.inPersonSpent) return refuse("must spend a whole turn at his HQ before he gives another");
  const receiver = to.level === "unit" ? anchorOf(at, side, to) : leaderOf(at, side, to);
  return receiver?.hex === hex ? undefined : refuse(`is not in the same hex as the leader of ${to.id}`);
}

/** 10.1e: turns for an aide to ride from the sender to the receiver's HQ. */
export function rideTo(at: Position, side: Side, to: Command): number | Refusal {
  const anchor = anchorOf(at, side, to);
  const post = anchor
    ? { hex: hexOf(at, anchor), turns: 0 }
    : firstRuling(at, (rule) => rule.offMapPost?.(at, side, to));
  const sender = leaderOf(at, side, armyCommand(at, side));
  const points = post && sender ? at.battle.ground.toward([post.hex]).at(hexOf(at, sender)) : Infinity;
  if (!post || points === Infinity) return new Refusal("OUT_OF_REACH", `No aide can reach ${to.id}.`, "10.1e");
  return Math.ceil(points / AIDE_POINTS_A_TURN) + post.turns;
}

function refuseReceiver(at: Position, side: Side, text: OrderText, method: Method): Refusal | undefined {
  const refusal = refuseOrderText(at, side, text, "army");
  if (refusal) return refusal;
  const to = commandOf(at, side, text.command);
  if (to.confused) {
    const message = `${to.id} is still confused by a distorted order, and can be sent no other.`;
    return new Refusal("CONFUSED", message, "optional: lasting distortion");
  }
  const [first, ...more] = text.steps;
  const toAHex =
    first?.task === "move" && more.length === 0 && at.battle.map.place(first.objective ?? "")?.hexes.length;
  if (to.level !== "army" || (method === "aideOral" && toAHex === 1)) return undefined;
  return new Refusal("BAD_ORDER", "The army HQ takes only an aide-oral order to move to one hex.", "10.6a");
}

const costOf = (method: Method, kind: Order["kind"]): number =>
  ORDER_COST[method === "aideWritten" ? "written" : "oral"] + ORDER_COST[kind];

function refuseCost(at: Position, side: Side, cost: number): Refusal | undefined {
  const { commandPoints } = armyOf(at, side).staff;
  if (cost <= commandPoints) return undefined;
  return new Refusal("NO_COMMAND_POINTS", `That costs ${cost} command points, and ${commandPoints} are left.`, "10.1b");
}

export function planDispatch(at: Position, side: Side, text: OrderText, method: Method): Dispatch | Refusal {
  const refusal = refuseSender(at, side) ?? refuseReceiver(at, side, text, method);
  if (refusal) return refusal;
  const to = commandOf(at, side, text.command);
  const barred = method === "inPerson" ? refuseInPerson(at, side, to) : refuseAides(at, side);
  const turns = barred ?? (method === "inPerson" ? 0 : rideTo(at, side, to));
  if (isRefusal(turns)) return turns;
  const kind = kindOf(at, side, text);
  const cost = costOf(method, kind);
  return refuseCost(at, side, cost) ?? { kind, cost, turns };
}

function send(umpire: Umpire, side: Side, text: OrderText, method: Method, { kind, cost, turns }: Dispatch): void {
  const goal = ["division", "unit"].includes(commandOf(umpire, side, text.command).level);
  const sent = { sender: armyCommand(umpire, side).leader, method, kind, arrives: umpire.state.turn + turns };
  writeOrder(umpire, side, text, { source: "army", status: "carried", goal, ...sent }, [
    ruled("10.1a", kind, { house: !text.steps.some(({ task }) => task === "attack") }),
    ruled("10.1b", `costs ${cost}`),
    ruled("10.1e", `arrives in ${counted(turns, "turn")}`),
  ]);
}

function spend(umpire: Umpire, side: Side, cost: number, change: Partial<Staff>): void {
  const commandPoints = armyOf(umpire, side).staff.commandPoints - cost;
  changeStaff(umpire, side, { commandPoints, ...change }, `${counted(commandPoints, "command point")} left.`);
}

export function issueOrder(umpire: Umpire, side: Side, text: OrderText, method: Method): Refusal | undefined {
  const dispatch = planDispatch(umpire, side, text, method);
  if (isRefusal(dispatch)) return dispatch;
  send(umpire, side, text, method, dispatch);
  spend(umpire, side, dispatch.cost, method === "inPerson" ? { inPersonSpent: true } : {});
  return undefined;
}

/** 10.6c. The one order that is paid for is the dearest. */
export function planConference(at: Position, side: Side, texts: readonly OrderText[]): number | Refusal {
  const refusal = refuseSender(at, side) ?? refuseAides(at, side);
  if (refusal) return refusal;
  const refuse = (message: string): Refusal => new Refusal("NO_CONFERENCE", message, "10.6c");
  if (armyOf(at, side).staff.conferenceDay === dayOf(turnOf(at).time)) return refuse("There has been one today.");
  if (new Set(texts.map(({ command }) => command)).size < texts.length) return refuse("Each corps gets one order.");
  for (const text of texts) {
    const bad = refuseReceiver(at, side, text, "inPerson");
    if (bad) return bad;
    const to = commandOf(at, side, text.command);
    if (to.level !== "corps" || leaderOf(at, side, to)?.hex !== anchorOf(at, side, armyCommand(at, side))?.hex) {
      return refuse(`${to.id} has no corps leader at the army HQ.`);
    }
  }
  const cost = Math.max(...texts.map((text) => costOf("inPerson", kindOf(at, side, text))));
  return refuseCost(at, side, cost) ?? cost;
}

export function holdConference(umpire: Umpire, side: Side, texts: readonly OrderText[]): Refusal | undefined {
  const cost = planConference(umpire, side, texts);
  if (isRefusal(cost)) return cost;
  for (const text of texts) send(umpire, side, text, "inPerson", { kind: kindOf(umpire, side, text), cost, turns: 0 });
  spend(umpire, side, cost, { conferenceDay: dayOf(turnOf(umpire).time) });
  return undefined;
}

export interface AcceptanceOdds {
  readonly column: number;
  readonly modifiers: Modifier[];
}

/** 10.1f. */
export function acceptanceOdds(
  at: Position,
  side: Side,
  { command, kind, method = "aideWritten", sender = "" }: Pick<Order, "command" | "kind" | "method" | "sender">,
): AcceptanceOdds {
  const to = commandOf(at, side, command);
  const values = [
    ...when(true, "10.1f", "the sender's rating", at.battle.rosters[side].leader(sender).rating),
    ...when(true, "10.1f", "the receiver's rating", to.level === "army" ? ARMY_HQ_RATING : ratingOf(at, side, to)),
    ...when(true, "10.1f", method === "inPerson" ? "given in person" : "an oral order", ACCEPTANCE.value[method]),
    ...when(true, "10.1f", "a complex order", ACCEPTANCE.value[kind]),
    ...when(isIdleAndUnengaged(at, side, to), "optional: defensive orders", "no orders, and not engaged", 2),
  ];
  const busy = ordersTo(at, side, command).some(
    (order) => isDelayed(order) || ["accepted", "inForce"].includes(order.status),
  );
  const shift = when(busy, "10.1f", "one column left: the receiver already has an order", -1);
  const column = clampTo(ACCEPTANCE.columns, bandOf(ACCEPTANCE.from, net(values)) + net(shift));
  return { column, modifiers: [...values, ...shift] };
}

export const acceptanceResult = (column: number, roll: number): string =>
  cell<string>(cell<readonly string[]>(ACCEPTANCE.byDice, roll - 2), column);

function rollForAcceptance(umpire: Umpire, side: Side, order: Order): void {
  const { column, modifiers } = acceptanceOdds(umpire, side, order);
  const dice = umpire.roll(side, 2);
  const result = acceptanceResult(column, sum(dice));
  const why = [ruled("10.1f", result, { table: "acceptance", column: ACCEPTANCE.columns[column], modifiers, dice })];
  if (result === "Dt") {
    progress(umpire, side, order, { status: "distorted" }, why);
    if (!playing(umpire, LASTING_DISTORTION)) return;
    changeCommand(umpire, side, order.command, { confused: true }, `${order.command} is thrown into confusion.`);
    return;
  }
  const status = result === "A" ? "accepted" : result === "D1" ? "delay1" : "delay2";
  const rolled = progress(umpire, side, order, { status }, why);
  if (status === "accepted") accept(umpire, side, rolled);
  else cancelPending(umpire, side, order.command, order);
}

function rollForDelay(umpire: Umpire, side: Side, order: Order): void {
  const needs = ACCEPTANCE.delayEndsOnAtMost[order.status === "delay1" ? "delay1" : "delay2"];
  const dice = umpire.roll(side, 1);
  const over = sum(dice) <= needs;
  const why: Ruling[] = [ruled("10.1f", over ? "the delay ends" : `the delay ends only on ${needs} or less`, { dice })];
  const rolled = progress(umpire, side, order, { status: over ? "accepted" : order.status }, why);
  if (over) accept(umpire, side, rolled);
}

function rollForConfusion(umpire: Umpire, side: Side, { id }: Command): void {
  const dice = umpire.roll(side, 1);
  const confused = sum(dice) < 6;
  const why = [ruled("optional: lasting distortion", confused ? "still confused" : "recovers", { dice })];
  const summary = `${id} ${confused ? "is still confused" : "can be sent orders again"}.`;
  changeCommand(umpire, side, id, { confused: confused || undefined }, summary, why);
}

function isPutOff(at: Position, order: Order): boolean {
  const start = order.steps[0]?.startAt;
  return playing(at, PROCRASTINATION) && start !== undefined && halfHourAfter(halfHourAfter(turnOf(at).time)) < start;
}

/** The last two steps of the Command Phase: delay reduction, then the orders that have just come. */
export function receiveOrders(umpire: Umpire, side: Side): void {
  for (const command of armyOf(umpire, side).commands) if (command.confused) rollForConfusion(umpire, side, command);
  const current = (id: string): Order => armyOf(umpire, side).orders.find((order) => order.id === id) as Order;
  const { orders } = armyOf(umpire, side);
  for (const { id } of orders) if (isDelayed(current(id))) rollForDelay(umpire, side, current(id));
  for (const order of orders) {
    if (!["carried", "held"].includes(order.status) || order.arrives > umpire.state.turn) continue;
    if (order.source === "panic") accept(umpire, side, progress(umpire, side, order, { status: "accepted" }));
    else if (!isPutOff(umpire, order)) rollForAcceptance(umpire, side, order);
    else if (order.status === "carried") progress(umpire, side, order, { status: "held" });
  }
}
