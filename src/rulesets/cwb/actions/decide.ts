/** Hands each action to the rule that governs it. */
import { isRefusal, refuse, type Refusal, type Side } from "../../../kit";
import { charge } from "../close-combat/charge";
import { holdConference, issueOrder } from "../command/army-orders";
import { attach, dropGoal } from "../command/attachments";
import { beginEmergencyRetreat, refuseEmergencyRetreat } from "../command/emergency-retreat";
import { rollInitiative } from "../command/initiative";
import { withOrdersSpelled } from "../command/order-spelling";
import { demandPanic } from "../command/panic";
import { checkStoppages, stoppageIsDue } from "../command/stoppage";
import { planVolley } from "../fire/fire";
import { workOnBridge } from "../movement/bridges";
import { detachGuns, mergeGuns } from "../movement/detachments";
import { enter } from "../movement/entry";
import { exitMap } from "../movement/exits";
import { closeUpByOrder, extend } from "../movement/extending";
import { face, refuseFacing } from "../movement/facing";
import { forceMarch } from "../movement/forced-march";
import { changeFormation } from "../movement/formation";
import { move } from "../movement/move";
import { planRestack, restack } from "../movement/stacking";
import { springSurprise } from "../movement/surprise-march";
import { armyOf, hexNamed } from "../position";
import { answerChoice, orderLooseCannon, resolve } from "../resolution";
import { endPhase } from "../sequence";
import { chooseVariants, drawUp, place, writeOpeningOrder } from "../set-up/changes";
import { markRecovery } from "../supply/recovery";
import type { Umpire } from "../umpire";
import type { CwbAction, InputOf, Kind } from "./declared";
import { refuseTiming } from "./timing";

type Handler<K extends Kind> = (umpire: Umpire, side: Side, input: InputOf<K>) => Refusal | undefined | void;

const HANDLERS: { readonly [K in Kind]: Handler<K> } = {
  endPhase,
  place: (umpire, side, { piece, hex }) => place(umpire, side, piece, hex),
  writeOpeningOrder,
  chooseVariants: (umpire, side, { variants }) => chooseVariants(umpire, side, variants),
  issueOrder: (umpire, side, { method, ...text }) => issueOrder(umpire, side, text, method),
  holdConference: (umpire, side, { orders }) => holdConference(umpire, side, orders),
  checkStoppage: (umpire, side) =>
    stoppageIsDue(umpire, side)
      ? checkStoppages(umpire, side)
      : refuse("NO_CHECK_DUE", "No command has a stoppage check to make.", "10.3"),
  rollInitiative,
  attach: (umpire, side, { command, to }) => attach(umpire, side, command, to),
  dropGoal: (umpire, side, { command }) => dropGoal(umpire, side, command),
  emergencyRetreat: (umpire, side, { command }) =>
    refuseEmergencyRetreat(umpire, side, command) ?? beginEmergencyRetreat(umpire, side, command, "emergencyRetreat"),
  demandPanic,
  markRecovery: (umpire, side, { brigade, hex }) => markRecovery(umpire, side, brigade, hex),
  move,
  face: (umpire, side, input) => {
    const hex = hexNamed(umpire, input.hex);
    return isRefusal(hex) ? hex : (refuseFacing(umpire, side, hex) ?? face(umpire, side, hex.name, input.facing));
  },
  restack: (umpire, side, { pieces }) => {
    const stack = planRestack(umpire, side, pieces);
    return isRefusal(stack) ? stack : restack(umpire, side, stack);
  },
  changeFormation: (umpire, side, { piece, formation }) =>
    (umpire.state.phase === "setUp" ? drawUp : changeFormation)(umpire, side, piece, formation),
  extend: (umpire, side, { piece, hex }) => extend(umpire, side, piece, hex),
  closeUp: (umpire, side, { piece }) => closeUpByOrder(umpire, side, piece),
  forceMarch: (umpire, side, { piece }) => forceMarch(umpire, side, piece),
  detachGuns: (umpire, side, { piece, gunPoints }) => detachGuns(umpire, side, piece, gunPoints),
  mergeGuns: (umpire, side, { piece, into }) => mergeGuns(umpire, side, piece, into),
  closeCombat: (umpire, side, { pieces, hex }) => charge(umpire, side, pieces, hex),
  enter,
  exit: (umpire, side, { pieces }) => exitMap(umpire, side, pieces),
  workOnBridge: (umpire, side, { piece, bridge }) => workOnBridge(umpire, side, piece, bridge),
  springSurprise: (umpire, side, { command }) => springSurprise(umpire, side, command),
  fire: (umpire, side, request) => {
    const volley = planVolley(umpire, side, request);
    return isRefusal(volley) ? volley : umpire.next(volley.shot.fire);
  },
  answer: answerChoice,
  orderLooseCannon,
  setStandingOrders: (umpire, side, wishes) => {
    const given = Object.fromEntries(Object.entries(wishes).filter(([, wish]) => wish !== undefined));
    const standingOrders = { ...armyOf(umpire, side).standingOrders, ...given };
    umpire.confide(side, "cwb.standingOrdersSet", { standingOrders }, "The standing orders are changed.");
  },
};

export function decide(umpire: Umpire, side: Side, { kind, input }: CwbAction): Refusal | undefined {
  const handle = HANDLERS[kind] as Handler<Kind>;
  const refusal = refuseTiming(umpire.state, side, kind) ?? handle(umpire, side, withOrdersSpelled(umpire, input));
  if (refusal) return refusal;
  // Standing orders may be set in the middle of someone else's resolution, and must leave it as it is.
  if (kind !== "setStandingOrders") resolve(umpire);
  return undefined;
}
