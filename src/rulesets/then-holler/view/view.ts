/** The table, as anyone at it can see it. Only standing orders are private. */
import type { z } from "zod";
import { flag, list, mayKnow, oneOf, shape, side, sideName, SIDES, text, texts, whole } from "../../../kit";
import type { Moment, Viewer } from "../../../kit";
import { touching } from "../combat/contact";
import { card, cardName, DECK } from "../deck";
import { shorthand } from "../formation";
import { isFielded, isOverTired, leader, regiment, WAVERING, type Regiment } from "../pieces";
import { order, smokeMarker, standingOrders, type Position, type State } from "../state";

const unit = shape("ThenHollerUnit", "A regiment, and what follows from how it stands.", {
  ...regiment.shape,
  formation: text("In the players' shorthand, such as 6-X or 3-1. Absent while off the table.").optional(),
  wavering: flag("Whether it has exactly 5 FP."),
  inDanger: flag("Whether it has over 5 FP, and so suffers on a Queen or a King."),
  inMeleeWith: texts("The enemy regiments that it is in contact with."),
});
export type Unit = z.infer<typeof unit>;

export const view = shape("ThenHollerView", "A game of Then Holler.", {
  clock: text("The pass and the card, for display."),
  stage: oneOf("ThenHollerStage", "How far a game has got.", ["setUp", "play", "over"]).describe("How far it has got."),
  options: texts("The options in play."),
  pass: whole("The pass through the deck, from 1; 0 during set-up."),
  passes: whole("How many the scenario has."),
  card: card.describe("The card last turned.").optional(),
  turned: texts("The codes of this pass's cards so far, in order."),
  cardsLeft: whole("The cards still to come in this pass."),
  settingUp: side.describe("The side that is setting up, if one is.").optional(),
  order: order.describe("The order that play is waiting for.").optional(),
  units: list(unit, "Every regiment of both sides."),
  leaders: list(leader, "Every leader."),
  smoke: list(smokeMarker, "The smoke on the table."),
  standingOrders: list(
    shape("ThenHollerSideOrders", "One side's standing orders.", {
      side: side.describe("Whose they are."),
      ...standingOrders.shape,
    }),
    "The viewer's own; both sides' for the referee, and none for a spectator.",
  ),
  breakdown: texts("Once the rules have decided the battle, how each side's points were made up."),
});
export type View = z.infer<typeof view>;

function unitOf(state: State, each: Regiment): Unit {
  return {
    ...each,
    ...(each.pose && { formation: shorthand(each) }),
    wavering: each.status !== "lost" && each.fatigue === WAVERING,
    inDanger: each.status !== "lost" && isOverTired(each),
    inMeleeWith: isFielded(each) ? touching(state, each).map(({ id }) => id) : [],
  };
}

const seen = new WeakMap<State["regiments"], Unit[]>();

/** Most events change no regiment, and a list that keeps its identity makes for a cheap patch. */
function unitsOf(state: State): Unit[] {
  const units = seen.get(state.regiments) ?? state.regiments.map((each) => unitOf(state, each));
  seen.set(state.regiments, units);
  return units;
}

const stageOf = ({ result, pass }: State): View["stage"] => (result ? "over" : pass === 0 ? "setUp" : "play");

export function momentOf({ battle, state }: Position): Moment {
  const { pass, turned, card: last, result } = state;
  return {
    turn: pass,
    lastTurn: battle.passes,
    time: pass === 0 ? "Before the first card" : `Pass ${pass}, card ${turned.length}`,
    phase: last && !result ? cardName(last) : stageOf(state),
  };
}

function clockOf({ battle, state }: Position): string {
  const { pass, turned, card: last, settingUp, order: given, result } = state;
  if (pass === 0) return settingUp ? `${sideName(settingUp)} set-up` : "Set-up";
  const time = `Pass ${pass} of ${battle.passes}`;
  if (!last) return `${time}: the deck is shuffled`;
  const doing = result ? ", the battle is over" : given ? `, ${sideName(given.side)} order` : "";
  return `${time}, card ${turned.length}: ${cardName(last)}${doing}`;
}

export function viewOf(at: Position, viewer: Viewer): View {
  const { battle, state } = at;
  return {
    clock: clockOf(at),
    stage: stageOf(state),
    options: [...state.options],
    pass: state.pass,
    passes: battle.passes,
    ...(state.card && { card: state.card }),
    turned: [...state.turned],
    cardsLeft: DECK.length - state.turned.length,
    ...(state.settingUp && { settingUp: state.settingUp }),
    ...(state.order && { order: state.order }),
    units: unitsOf(state),
    leaders: [...state.leaders],
    smoke: [...state.smoke],
    standingOrders: SIDES.filter((own) => mayKnow(viewer, own)).map((own) => ({
      side: own,
      ...state.standingOrders[own],
    })),
    breakdown: [...(state.result?.breakdown ?? [])],
  };
}
