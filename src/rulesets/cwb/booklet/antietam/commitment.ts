/** 2.2 and 2.3: only McClellan's orders commit a formation, and each one costs the Union points. */
import { distanceToNearest, type Hex } from "../../../../geometry";
import { counted, refuse, ruled, warn } from "../../../../kit";
import { anchorOf, commandName, commandOf, ownOrder } from "../../command/chain";
import { isCarriedOrHeld, isDelayed, isPending } from "../../command/order";
import { rearwardOf } from "../../command/hq-movement";
import { endOrders, ordersTo, progress } from "../../command/order-log";
import type { Leg } from "../../movement/leg";
import { cost, doneForHim, marchToBest } from "../../movement/march-for-player";
import { armyOf, hexOf, type Position } from "../../position";
import type { CwbRecorder } from "../../recorder";
import { knownEnemy } from "../../sight/enemy";
import type { BookletRule } from "../booklet-rule";
import { recall, remember, type Note } from "../notes";
import { isEastOfCreek } from "./east-bank";
import { commitPartly, NINTH } from "./burnside";
import {
  charge,
  commit,
  formationOf,
  FORMATIONS,
  isUncommitted,
  mcClellanPoints,
  priceOfCommitting,
  setStanding,
  SIDE,
  standingOf,
  uncommit,
} from "./standing";

const RULE = "Antietam 2.2a";
const CLEAR_OF_THE_ENEMY = 8;

export function commitOnAcceptance(recorder: CwbRecorder, formation: string): void {
  if (!isUncommitted(standingOf(recorder, formation))) return;
  if (formation === NINTH) commitPartly(recorder);
  else commit(recorder, formation, ruled(RULE, "it has accepted an order from McClellan"));
}

/** McClellan's orders to the corps itself are left to run their course, since accepting one commits it afresh. */
function endOrdersWithin(recorder: CwbRecorder, formation: string): void {
  const why = [ruled("Antietam 2.2b", "the corps is uncommitted")];
  for (const command of armyOf(recorder, SIDE).commands.filter(({ id }) => formationOf(recorder, id) === formation)) {
    const isPart = command.id !== formation;
    for (const order of ordersTo(recorder, SIDE, command.id)) {
      const onItsWay = isDelayed(order) || isCarriedOrHeld(order);
      if (order.status === "accepted" || (isPart && onItsWay))
        progress(recorder, SIDE, order, { status: "cancelled" }, why);
    }
    if (isPart && ownOrder(recorder, SIDE, command)?.goal) endOrders(recorder, SIDE, command.id, "cancelled", why);
  }
}

const hexesTooNear = (at: Position, hex: Hex): number =>
  Math.max(0, CLEAR_OF_THE_ENEMY - distanceToNearest(hex, knownEnemy(at, SIDE).units));

/** The HQ keeps to its own bank, since it may not be east of the creek with troops still west of it. */
function retire(recorder: CwbRecorder, formation: string): void {
  const hqNow = (): ReturnType<typeof anchorOf> => anchorOf(recorder, SIDE, commandOf(recorder, SIDE, formation));
  const hq = hqNow();
  if (!hq) return;
  const startsWest = !isEastOfCreek(recorder, hexOf(recorder, hq));
  const score = (leg: Leg): number[] => [
    Number(startsWest && isEastOfCreek(recorder, leg.hex)),
    hexesTooNear(recorder, leg.hex),
    cost(leg),
  ];
  marchToBest(recorder, SIDE, hq.id, score, doneForHim(RULE));
  if (hexesTooNear(recorder, hexOf(recorder, hqNow() ?? hq)) > 0) return;
  setStanding(recorder, formation, "uncommitted", ruled(RULE, `its HQ is ${CLEAR_OF_THE_ENEMY} hexes from the enemy`));
}

export const unionCommitment: BookletRule = {
  onAcceptance(recorder, side, { command, source }) {
    // A scenario's order that starts in delay is one that McClellan sent before play.
    const fromMcClellan = source === "army" || source === "scenario";
    if (side === SIDE && fromMcClellan && FORMATIONS.includes(command)) commitOnAcceptance(recorder, command);
  },

  afterStoppageChecks(recorder, side, stopped) {
    for (const { id } of side === SIDE ? stopped : []) {
      if (!FORMATIONS.includes(id) || standingOf(recorder, id) !== "committed") continue;
      uncommit(recorder, id);
      endOrdersWithin(recorder, id);
    }
  },

  hqLimit(at, side, hq, { id, duty }) {
    if (side !== SIDE || duty || !FORMATIONS.includes(id) || standingOf(at, id) !== "retiring") return undefined;
    const rearward = rearwardOf(at, side, hexOf(at, hq));
    const refusal = refuse("MUST_FALL_BACK", `${hq.id} must get ${CLEAR_OF_THE_ENEMY} hexes from the enemy.`, RULE);
    return ({ hex }) => (rearward(hex) ? undefined : refusal);
  },

  warnOfMovementEnd: (at, side, isOwn) =>
    FORMATIONS.filter((formation) => side === SIDE && standingOf(at, formation) === "retiring").flatMap((id) => {
      const hq = anchorOf(at, SIDE, commandOf(at, SIDE, id));
      const message = `Whatever is left of the retirement of ${commandName(at, SIDE, { id })} will be made for you.`;
      return hq && isOwn(hq) ? [warn("MOVED_FOR_YOU", message, RULE)] : [];
    }),

  onMovementEnd(recorder, side) {
    if (side !== SIDE) return;
    for (const formation of FORMATIONS) if (standingOf(recorder, formation) === "retiring") retire(recorder, formation);
  },
};

const RECKONED: Note = { side: SIDE, key: "McClellan Points reckoned on turn" };

export const mcClellansPoints: BookletRule = {
  /** No more orders go out after the checks, so the turn's orders are counted here too. */
  afterStoppageChecks(recorder, side) {
    const { turn } = recorder.state;
    if (side !== SIDE || recall(recorder, RECKONED) === String(turn)) return;
    const sent = armyOf(recorder, SIDE).orders.filter(({ source, written }) => source === "army" && written === turn);
    const committed = FORMATIONS.filter((formation) => standingOf(recorder, formation) === "committed").length;
    remember(recorder, RECKONED, String(turn), `McClellan has ${counted(committed, "formation")} committed.`);
    charge(recorder, sent.length, `sending ${counted(sent.length, "order")}`);
    charge(recorder, committed - 1, "keeping more than one formation committed");
  },

  priceOfOrder(at, side, command) {
    if (side !== SIDE) return undefined;
    if (!FORMATIONS.includes(command) || !isUncommitted(standingOf(at, command))) return { once: 1, eachTurn: 0 };
    // One that has been sent for will be committed too, by the time that this is.
    const isAnother = FORMATIONS.some(
      (other) =>
        other !== command && (!isUncommitted(standingOf(at, other)) || ordersTo(at, SIDE, other).some(isPending)),
    );
    return { once: 1 + priceOfCommitting(at, command), eachTurn: Number(isAnother) };
  },

  victoryPoints(at, { knows }) {
    const points = knows(SIDE) ? mcClellanPoints(at) : 0;
    return points > 0 ? [{ side: "confederate", points, reason: "the Union's McClellan Points" }] : [];
  },
};
