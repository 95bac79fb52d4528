/** What an action would do, from the same plans that carry it out. */
import { snap } from "../../../geometry/table";
import { enemyOf, isRefusal, must, net, type Refusal, type Viewer } from "../../../kit";
import type { FuryAction } from "../actions/declared";
import { refuseTiming } from "../actions/timing";
import { isChase, meleeOf } from "../charge/melee";
import { chargeModifiers, type Modifiers } from "../charge/modifiers";
import { chargeEffectFor, fireResultFor, fireRowLabel, maneuverFor } from "../charts";
import { planLeaderMove } from "../command/leaders";
import { maneuverModifiers } from "../command/maneuver";
import { evolve } from "../events/evolve";
import { planShots, volleysOf } from "../fire/declaration";
import { fireModifiers } from "../fire/modifiers";
import { serveSilence } from "../fire/volleys";
import { footprintOf } from "../footprint";
import type { Plan } from "../movement/draft";
import { fullMoveOf } from "../movement/going";
import {
  chargeOrder,
  hasYetToRoll,
  moveOrder,
  planRoll,
  readyToMove,
  refuseMalformedMove,
  type Order,
} from "../movement/orders";
import { carryOut } from "../movement/relocation";
import { findLeader, idsOf, leaderNamed, unitNamed, type Position } from "../position";
import { FuryRecorder } from "../recorder";
import type { AnswerOf, ArgsOf, MovePreview } from "./declared";

const D10 = Array.from({ length: 10 }, (_, index) => index + 1);

/** Each of the results is as likely as any other. */
const oddsOf = (results: readonly string[]): AnswerOf<"previewManeuver">["odds"] =>
  [...new Set(results)].map((result) => ({
    result,
    chance: snap(results.filter((other) => other === result).length / results.length),
  }));

export function previewManeuver(
  at: Position,
  _viewer: Viewer,
  { unit }: ArgsOf<"previewManeuver">,
): AnswerOf<"previewManeuver"> | Refusal {
  const brigade = planRoll(at, undefined, unit);
  if (isRefusal(brigade)) return brigade;
  const modifiers = maneuverModifiers(at, brigade);
  return { modifiers, odds: oddsOf(D10.map((die) => maneuverFor(die + net(modifiers), brigade.disordered).result)) };
}

export function previewOrder(
  at: Position,
  id: string,
  action: FuryAction,
  order: Order,
): [Plan, MovePreview] | Refusal {
  const unit = unitNamed(at, id);
  if (isRefusal(unit)) return unit;
  const start = refuseTiming(at, unit.side, action) ?? readyToMove(at, unit);
  if (isRefusal(start)) return start;
  const plan = order(at, start);
  if (isRefusal(plan)) return plan;
  const { pose, formation } = plan.unit;
  const { inchesLeft } = plan.activity;
  // Mounting or dismounting changes the rate at which what is left is reckoned.
  const cost = snap(start.activity.inchesLeft - (inchesLeft * fullMoveOf(start.unit)) / fullMoveOf(plan.unit));
  return [
    plan,
    {
      ...{ steps: [...plan.steps], route: [...plan.route], pose, formation, footprint: footprintOf(plan.unit) },
      ...{
        cost,
        inchesLeft,
        enemiesCharged: plan.contacts.map(({ defender }) => defender),
        rollsFirst: hasYetToRoll(unit),
      },
    },
  ];
}

function previewRide(at: Position, input: ArgsOf<"previewMove">): MovePreview | Refusal {
  const leader = leaderNamed(at, input.unit);
  if (isRefusal(leader)) return leader;
  const ride = refuseTiming(at, leader.side, { kind: "move", input }) ?? planLeaderMove(at, leader, input);
  if (isRefusal(ride)) return ride;
  const { route, position, cost, inchesLeft } = ride;
  return {
    ...{
      steps: route.slice(1).map((to) => ({ kind: "march", to })),
      route: [...route],
      pose: { ...position, facing: 0 },
    },
    ...{ cost, inchesLeft, enemiesCharged: [], rollsFirst: false },
  };
}

export function previewMove(at: Position, _viewer: Viewer, input: ArgsOf<"previewMove">): MovePreview | Refusal {
  const malformed = refuseMalformedMove(input);
  if (malformed) return malformed;
  if (findLeader(at, input.unit)) return previewRide(at, input);
  const planned = previewOrder(at, input.unit, { kind: "move", input }, moveOrder(input));
  return isRefusal(planned) ? planned : planned[1];
}

export function previewFire(
  at: Position,
  _viewer: Viewer,
  { side, ...input }: ArgsOf<"previewFire">,
): AnswerOf<"previewFire"> | Refusal {
  const aims = planShots(at, side, input);
  if (isRefusal(aims)) return aims;
  return volleysOf(at, side, aims, input.only ?? input.atWill).map((volley) => {
    const { target, contributions, points } = volley;
    const [row, modifiers] = [fireRowLabel(points), fireModifiers(at, volley)];
    const odds = row === undefined ? [] : oddsOf(D10.map((die) => fireResultFor(points, die + net(modifiers))));
    return { target: target.id, contributions: [...contributions], points, row, modifiers, odds };
  });
}

/** Each set of modifiers is as likely as any other. */
export function chargeOdds(cases: readonly Modifiers[]): AnswerOf<"previewCharge">["odds"] {
  const differences = cases.flatMap(({ attacker, defender }) =>
    D10.flatMap((own) => D10.map((other) => own + net(attacker) - other - net(defender))),
  );
  return oddsOf(differences.sort((a, b) => a - b).map((difference) => chargeEffectFor(difference).result));
}

function previewMelee(at: Position, id: string): AnswerOf<"previewCharge"> {
  const melee = must(meleeOf(at, id), "combat");
  const sides = { attackers: idsOf(melee.attackers), defenders: idsOf(melee.defenders) };
  if (melee.defenders.length === 0 || isChase(melee))
    return { ...sides, attackerModifiers: [], defenderModifiers: [], odds: [] };
  const begun = at.state.choice?.combat;
  const { attacker, defender } = chargeModifiers(at, melee, begun?.attackers.includes(id) ? begun : undefined);
  const odds = chargeOdds([{ attacker, defender }]);
  return { ...sides, attackerModifiers: attacker, defenderModifiers: defender, odds };
}

export const noDice = (): never => {
  throw new Error("A preview throws no dice");
};

export function afterMove({ battle, state }: Position, [plan, move]: [Plan, MovePreview]): FuryRecorder {
  const supposed = new FuryRecorder(battle, state, evolve, noDice);
  // FF-29: every result that lets a disordered brigade move also ends its disorder.
  if (move.rollsFirst) supposed.announce("fire-and-fury.rallied", { unit: plan.unit.id }, "It rallies.");
  if (plan.steps.length > 0) carryOut(supposed, plan);
  return supposed;
}

/** FF-64: guns with one step of silence left will have served it by the time that they are charged. */
function afterDefensiveFire(supposed: FuryRecorder): Position {
  const { phase, phasing } = supposed.state;
  if (phase !== "offensiveFire" && phase !== "charge") serveSilence(supposed, enemyOf(phasing));
  return supposed;
}

export function previewCharge(
  at: Position,
  _viewer: Viewer,
  input: ArgsOf<"previewCharge">,
): AnswerOf<"previewCharge"> | Refusal {
  const { battle, state } = at;
  const made = state.contacts.find(({ attacker, defender }) => attacker === input.unit && defender === input.target);
  if (made) {
    // A breakthrough is previewed as it would be fought once the other combats were over.
    const contacts = state.contacts.filter(({ breakthrough }) => breakthrough || !made.breakthrough);
    return previewMelee(
      afterDefensiveFire(new FuryRecorder(battle, { ...state, contacts }, evolve, noDice)),
      input.unit,
    );
  }
  const planned = previewOrder(at, input.unit, { kind: "charge", input }, chargeOrder(input.target));
  if (isRefusal(planned)) return planned;
  return { move: planned[1], ...previewMelee(afterDefensiveFire(afterMove(at, planned)), input.unit) };
}
