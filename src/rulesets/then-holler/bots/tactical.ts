/** Gives each card to the order that does most good by a simple reckoning of fatigue and ground. */
import type { Action, Bot, BotSeat } from "../../../kernel";
import type { HollerAction } from "../actions/declared";
import { attackWorth, fatigueWorth, leaderWorth, placeWorth, surveyOf, type Survey } from "./appraisal";
import { marchesFor, ridesFor } from "./candidates";
import type { Leader } from "../pieces";
import type { AttackAnswer } from "../questions/declared";
import type { Unit } from "../view/view";
import { ask, look } from "./seat";

interface Plan {
  readonly worth: number;
  readonly action: HollerAction;
}

const PASS: Plan = { worth: 0, action: { kind: "endPhase", input: {} } };

const best = (plans: readonly Plan[]): Plan => plans.reduce((a, b) => (b.worth > a.worth ? b : a), PASS);

/** What an attack gains, less what it costs a regiment that has already spent so much on this card. */
const gainOf = (survey: Survey, unit: Unit, spent: number, attack: AttackAnswer): number =>
  attackWorth(survey, attack) - fatigueWorth(unit, spent + attack.fatigueCost) + fatigueWorth(unit, spent);

function standingPlans(seat: BotSeat, survey: Survey, unit: Unit): Plan[] {
  const attacks = unit.pose ? ask(seat, "targets", { unit: unit.id }) : [];
  return attacks.map((attack) => ({
    worth: gainOf(survey, unit, 0, attack),
    action: { kind: attack.kind, input: { unit: unit.id, target: attack.target } },
  }));
}

function movingPlans(seat: BotSeat, survey: Survey, unit: Unit): Plan[] {
  const now = placeWorth(survey, unit);
  return marchesFor(survey, unit).flatMap((input): Plan[] => {
    const { move } = ask(seat, "previewMove", input);
    if (!move) return [];
    const { pose, frontage = 1, disordered, fatigueCost, targets } = move;
    const after = { ...unit, pose, frontage, disordered, fatigue: unit.fatigue + fatigueCost };
    const worth = placeWorth(survey, after) - now - fatigueWorth(unit, fatigueCost);
    return [
      { worth, action: { kind: "move", input } },
      ...targets.map((attack): Plan => ({
        worth: worth + gainOf(survey, unit, fatigueCost, attack),
        action: { kind: "move", input: { ...input, target: attack.target } },
      })),
    ];
  });
}

const ridingPlans = (seat: BotSeat, survey: Survey, leader: Leader): Plan[] =>
  ridesFor(survey, leader).flatMap((input): Plan[] => {
    const { move } = ask(seat, "previewMove", input);
    if (!move) return [];
    const worth = leaderWorth(survey, leader, move.position) - leaderWorth(survey, leader, leader.position);
    return [{ worth, action: { kind: "move", input } }];
  });

function choose(seat: BotSeat): Action {
  const view = look(seat);
  const { order } = view;
  // The scenario's own line is kept in a free set-up.
  if (!order) return PASS.action;
  if (order.activates) {
    const reserve = seat.legalActions().findLast(({ example }) => example.kind === "activate");
    if (reserve) return reserve.example;
  }
  const survey = surveyOf(seat, view);
  const mayGo = ({ id, side, status }: Unit | Leader): boolean =>
    side === seat.side && (status === "ready" || status === "onTable") && (order.unit ?? id) === id;
  const units = view.units.filter(mayGo);
  const attacks = units.flatMap((unit) => standingPlans(seat, survey, unit));
  if (order.moved) return best(attacks).action;
  return best([
    ...attacks,
    ...units.flatMap((unit) => movingPlans(seat, survey, unit)),
    ...view.leaders.filter(mayGo).flatMap((leader) => ridingPlans(seat, survey, leader)),
  ]).action;
}

export const tacticalBot: Bot = function* (seat) {
  yield choose(seat);
};
