/** What the service needs of these rules to settle disputes. */
import { refuse, type RefereeingDefinition, type Refusal } from "../../../kit";
import type { actions } from "../actions/declared";
import type { Events } from "../events";
import type { Position } from "../position";
import type { FuryRecorder } from "../recorder";
import { carryOn } from "../sequence";
import { concerns } from "./concerns";
import { correctCondition, correctStrength } from "./condition";
import { correctable } from "./correctable";
import type { corrections } from "./declared";
import { correctPlace } from "./place";

function refuseTiming({ state: { phase, choice } }: Position): Refusal | undefined {
  if (phase === "setUp") return refuse("WRONG_PHASE", "There is nothing to correct until set-up is over.");
  // The interrupted combat refers to units as they now stand, and a correction could leave it wrong.
  return choice && refuse("CHOICE_AWAITED", "Play is waiting for a choice. Let it be made, or rewind.");
}

export const refereeing: RefereeingDefinition<Position, FuryRecorder, Events, typeof actions, typeof corrections> = {
  refuseTiming,
  plans: { strength: correctStrength, place: correctPlace, condition: correctCondition },
  correctable,
  afterCorrection: carryOn,
  concerns: ({ state }, event) => concerns(state, event),
  // The enemy's standing orders are the only secret, and an action shows them only by reaching his fire or a choice.
  revealed: (_before, side, _action, shown) =>
    shown.some(({ type, data }) =>
      type === "fire-and-fury.phaseBegan"
        ? data.turnPhase === "defensiveFire" && data.side === side
        : type === "fire-and-fury.choiceOffered" && data.awaitedChoice.side !== side,
    ),
  isInterrupted: ({ state }) => state.choice !== undefined,
};
