/** 2.2 and 2.3: only McClellan's orders commit a formation, and each one costs the Union points. */
import { distanceToNearest, type Hex } from "../../../../geometry";
import { counted, refuse, ruled } from "../../../../kit";
import { anchorOf, commandOf, ownOrder } from "../../command/chain";
import { rearwardOf } from "../../command/obedience";
import { isCarriedOrHeld, isDelayed } from "../../command/order";
import { endOrders, ordersTo, progress } from "../../command/order-log";
import { cost, doneForHim, marchToBest } from "../../movement/march-for-player";
import type { Leg } from "../../movement/march";
import { armyOf, hexOf, type Position } from "../../position";
import { knownEnemy } from "../../sight/enemy";
import type { Umpire } from "../../umpire";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { isEastOfCreek } from "./banks";
import { commitPartly, NINTH } from "./burnside";
import {
  charge,
  commit,
  formationOf,
  FORMATIONS,
  isUncommitted,
  mcClellanPoints,
  setStanding,
  SIDE,
  standingOf,
  uncommit,
} from "./standing";

const RULE = "Antietam 2.2a";
const CLEAR_OF_THE_ENEMY = 8;

export function commitOnAcceptance(umpire: Umpire, formation: string): void {
  if (!isUncommitted(standingOf(umpire, formation))) return;
  if (formation === NINTH) commitPartly(umpire);
  else commit(umpire, formation, ruled(RULE, "it has accepted an order from McClellan"));
}

/** McClellan's orders to the corps itself are left to run their course, since accepting one commits it afresh. */
function endOrdersWithin(umpire: Umpire, formation: string): void {
  const why = [ruled("Antietam 2.2b", "the corps is uncommitted")];
  for (const command of armyOf(umpire, SIDE).commands.filter(({ id }) => formationOf(umpire, id) === formation)) {
    const isPart = command.id !== formation;
    for (const order of ordersTo(umpire, SIDE, command.id)) {
      const onItsWay = isDelayed(order) || isCarriedOrHeld(order);
      if (order.status === "accepted" || (isPart && onItsWay))
        progress(umpire, SIDE, order, { status: "cancelled" }, why);
    }
    if (isPart && ownOrder(umpire, SIDE, command)?.goal) endOrders(umpire, SIDE, command.id, "cancelled", why);
  }
}

const hexesTooNear = (at: Position, hex: Hex): number =>
  Math.max(0, CLEAR_OF_THE_ENEMY - distanceToNearest(hex, knownEnemy(at, SIDE).units));

/** The HQ keeps to its own bank, since it may not be east of the creek with troops still west of it. */
function retire(umpire: Umpire, formation: string): void {
  const hqNow = (): ReturnType<typeof anchorOf> => anchorOf(umpire, SIDE, commandOf(umpire, SIDE, formation));
  const hq = hqNow();
  if (!hq) return;
  const startsWest = !isEastOfCreek(umpire, hexOf(umpire, hq));
  const score = (leg: Leg): number[] => [
    Number(startsWest && isEastOfCreek(umpire, leg.hex)),
    hexesTooNear(umpire, leg.hex),
    cost(leg),
  ];
  marchToBest(umpire, SIDE, hq.id, score, doneForHim(RULE));
  if (hexesTooNear(umpire, hexOf(umpire, hqNow() ?? hq)) > 0) return;
  setStanding(umpire, formation, "uncommitted", ruled(RULE, `its HQ is ${CLEAR_OF_THE_ENEMY} hexes from the enemy`));
}

export const unionCommitment: BookletRule = {
  onAcceptance(umpire, side, { command, source }) {
    // A scenario's order that starts in delay is one that McClellan sent before play.
    const fromMcClellan = source === "army" || source === "scenario";
    if (side === SIDE && fromMcClellan && FORMATIONS.includes(command)) commitOnAcceptance(umpire, command);
  },

  afterStoppageChecks(umpire, side, stopped) {
    for (const { id } of side === SIDE ? stopped : []) {
      if (!FORMATIONS.includes(id) || standingOf(umpire, id) !== "committed") continue;
      uncommit(umpire, id);
      endOrdersWithin(umpire, id);
    }
  },

  hqLimit(at, side, hq, { id, duty }) {
    if (side !== SIDE || duty || !FORMATIONS.includes(id) || standingOf(at, id) !== "retiring") return undefined;
    const rearward = rearwardOf(at, side, hexOf(at, hq));
    const refusal = refuse("MUST_FALL_BACK", `${hq.id} must get ${CLEAR_OF_THE_ENEMY} hexes from the enemy.`, RULE);
    return ({ hex }) => (rearward(hex) ? undefined : refusal);
  },

  onMovementEnd(umpire, side) {
    if (side !== SIDE) return;
    for (const formation of FORMATIONS) if (standingOf(umpire, formation) === "retiring") retire(umpire, formation);
  },
};

const RECKONED: Note = { side: SIDE, key: "McClellan Points reckoned on turn" };

export const mcClellansPoints: BookletRule = {
  /** No more orders go out after the checks, so the turn's orders are counted here too. */
  afterStoppageChecks(umpire, side) {
    const { turn } = umpire.state;
    if (side !== SIDE || recall(umpire, RECKONED) === String(turn)) return;
    const sent = armyOf(umpire, SIDE).orders.filter(({ source, written }) => source === "army" && written === turn);
    const committed = FORMATIONS.filter((formation) => standingOf(umpire, formation) === "committed").length;
    remember(umpire, RECKONED, String(turn), `McClellan has ${counted(committed, "formation")} committed.`);
    charge(umpire, sent.length, `sending ${counted(sent.length, "order")}`);
    charge(umpire, committed - 1, "keeping more than one formation committed");
  },

  victoryPoints(at, { knows }) {
    const points = knows(SIDE) ? mcClellanPoints(at) : 0;
    return points > 0 ? [{ side: "confederate", points, reason: "the Union's McClellan Points" }] : [];
  },
};
