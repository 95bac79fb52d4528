/** Hands each action to the rule that governs it. */
import { isRefusal, must, refuse, type Refusal, type Side } from "../../../kit";
import { answerChoice, fight, planFight } from "../charge/combat";
import { attach, detach, planAttachment, planDetachment, planLeaderMove, ride } from "../command/leaders";
import { rollManeuver } from "../command/maneuver";
import { declareFire } from "../fire/declaration";
import { rollFire } from "../fire/volleys";
import { chargeOrder, formationOrder, giveOrder, moveOrder, planRoll, refuseMalformedMove } from "../movement/orders";
import { findLeader, leaderNamed } from "../position";
import { carryOn, endPhase, moveOn } from "../sequence";
import { place, planPlacing } from "../set-up";
import type { Umpire } from "../umpire";
import type { FuryAction, InputOf, Kind } from "./declared";
import { refuseTiming } from "./timing";

type Outcome = Refusal | undefined | void;
type Handler<K extends Kind> = (umpire: Umpire, side: Side, input: InputOf<K>) => Outcome;

const unless = <T>(plan: T | Refusal, carryOut: (plan: T) => Outcome): Outcome =>
  isRefusal(plan) ? plan : carryOut(plan);

const moveLeader: Handler<"move"> = (umpire, side, input) =>
  unless(leaderNamed(umpire, input.unit, side), (leader) =>
    unless(planLeaderMove(umpire, leader, input), (planned) => ride(umpire, planned)),
  );

const HANDLERS: { readonly [K in Kind]: Handler<K> } = {
  endPhase,
  place: (umpire, side, input) => unless(planPlacing(umpire, side, input), (placing) => place(umpire, placing)),
  attach: (umpire, side, input) => unless(planAttachment(umpire, side, input), (planned) => attach(umpire, planned)),
  detach: (umpire, side, input) =>
    unless(planDetachment(umpire, side, input.leader), (leader) => detach(umpire, leader)),
  maneuver: (umpire, side, { unit }) =>
    unless(planRoll(umpire, side, unit), (brigade) =>
      brigade.activity
        ? refuse("ALREADY_ROLLED", `${brigade.name} has had its roll in this turn.`, "FF-27")
        : rollManeuver(umpire, brigade),
    ),
  move: (umpire, side, input) =>
    refuseMalformedMove(input) ??
    (findLeader(umpire, input.unit)
      ? moveLeader(umpire, side, input)
      : giveOrder(umpire, side, input.unit, moveOrder(input))),
  changeFormation: (umpire, side, input) => giveOrder(umpire, side, input.unit, formationOrder(input)),
  charge: (umpire, side, { unit, target }) => giveOrder(umpire, side, unit, chargeOrder(target)),
  fire: (umpire, side, input) =>
    unless(declareFire(umpire, side, input), (volleys) => {
      rollFire(umpire, side, volleys);
      moveOn(umpire);
    }),
  fight: (umpire, _side, { unit }) => unless(planFight(umpire, unit), (melee) => fight(umpire, melee, false)),
  answer: (umpire, _side, { option }) => answerChoice(umpire, must(umpire.state.choice, "choice"), option),
  setStandingOrders: (umpire, side, wishes) => {
    const given = Object.fromEntries(Object.entries(wishes).filter(([, wish]) => wish !== undefined));
    const ordersInForce = { ...umpire.state.standingOrders[side], ...given };
    umpire.record("fire-and-fury.standingOrdersSet", side, { side, ordersInForce }, "The standing orders are changed.");
  },
};

export function decide(umpire: Umpire, side: Side, action: FuryAction): Refusal | undefined {
  const handle = HANDLERS[action.kind] as Handler<Kind>;
  const refusal = refuseTiming(umpire, side, action) ?? handle(umpire, side, action.input);
  if (refusal) return refusal;
  if (action.kind !== "setStandingOrders") carryOn(umpire);
  return undefined;
}
