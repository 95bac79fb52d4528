/** The plan of each action. Offers and decisions both come from here. */
import { askingToFire, isRefusal, listed, must, refuse, unlessRefused } from "../../../kit";
import type { Plans, Refusal, Side } from "../../../kit";
import { answerChoice, fight, planFight } from "../charge/combat";
import { attach, detach, planAttachment, planDetachment, planLeaderMove, ride } from "../command/leaders";
import { rollManeuver } from "../command/maneuver";
import { planShots, volleysOf } from "../fire/declaration";
import { noteHeldFire } from "../fire/holding";
import { rollFire } from "../fire/volleys";
import { chargeOrder, formationOrder, moveOrder, ordering, planRoll, refuseMalformedMove } from "../movement/orders";
import { findLeader, leaderNamed, type Position } from "../position";
import type { FuryDeed, FuryRecorder } from "../recorder";
import { endPhase, moveOn } from "../sequence";
import { place, planPlacing } from "../set-up";
import type { State } from "../state";
import { ordersOfSeat } from "../teams/ownership";
import { endSeatsPhase, planSeatsFire } from "../teams/plans";
import type { actions, InputOf } from "./declared";

function planMove(at: Position, side: Side, input: InputOf<"move">): FuryDeed | Refusal {
  if (!findLeader(at, input.unit)) return ordering(at, side, input.unit, moveOrder(input));
  const leader = leaderNamed(at, input.unit, side);
  return isRefusal(leader) ? leader : unlessRefused(planLeaderMove(at, leader, input), ride);
}

const asksToFire = (state: State, side: Side): boolean =>
  (state.teams?.[side] ?? [{ id: side }]).some(({ id }) => ordersOfSeat(state, side, id).defensiveFire === "ask");

export const plans: Plans<Position, FuryRecorder, typeof actions> = {
  endPhase: ({ state }, side, _input, seat) =>
    state.teams?.[side] ? (recorder) => endSeatsPhase(recorder, side, seat) : endPhase,
  place: (at, side, input) => unlessRefused(planPlacing(at, side, input), place),
  attach: (at, side, input) => unlessRefused(planAttachment(at, side, input), attach),
  detach: (at, side, { leader }) => unlessRefused(planDetachment(at, side, leader), detach),
  maneuver: (at, side, { unit }) => {
    const brigade = planRoll(at, side, unit);
    if (isRefusal(brigade)) return brigade;
    if (brigade.activity) return refuse("ALREADY_ROLLED", `${brigade.name} has had its roll in this turn.`, "FF-27");
    return (recorder) => rollManeuver(recorder, brigade);
  },
  move: (at, side, input) => refuseMalformedMove(input) ?? planMove(at, side, input),
  changeFormation: (at, side, input) => ordering(at, side, input.unit, formationOrder(input)),
  charge: (at, side, { unit, target }) => ordering(at, side, unit, chargeOrder(target)),
  fire: (at, side, input, seat) =>
    at.state.teams?.[side]
      ? planSeatsFire(at, side, input, seat)
      : unlessRefused(planShots(at, side, input), (recorder, aims) => {
          const volleys = volleysOf(at, side, aims, input.only ?? input.atWill);
          if (input.only || !input.atWill) noteHeldFire(recorder, side, volleys);
          rollFire(recorder, side, volleys);
          moveOn(recorder);
        }),
  fight: (at, _side, { unit }) =>
    unlessRefused(planFight(at, unit), (recorder, melee) => fight(recorder, melee, false)),
  answer: ({ state }, _side, { option }) => {
    const choice = must(state.choice, "choice");
    return choice.options.includes(option)
      ? (recorder) => answerChoice(recorder, choice, option)
      : refuse("BAD_ANSWER", `The options are ${listed(choice.options)}.`, choice.rule);
  },
  setStandingOrders: (at, side, wishes, seat) => (recorder) => {
    const given = Object.fromEntries(Object.entries(wishes).filter(([, wish]) => wish !== undefined));
    const ordersInForce = { ...ordersOfSeat(at.state, side, seat), ...given };
    recorder.record(
      "fire-and-fury.standingOrdersSet",
      side,
      { side, ordersInForce, ...(seat !== side && { actingSeat: seat }) },
      "The standing orders are changed.",
    );
    const asks = asksToFire(recorder.state, side);
    if (at.state.pace === "MAIL" && asks !== asksToFire(at.state, side))
      recorder.announce("fire-and-fury.defensiveFireAsked", { side, asks }, askingToFire(side, asks));
  },
};
