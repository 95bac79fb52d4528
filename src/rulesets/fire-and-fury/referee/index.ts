/** What the service needs of these rules to settle disputes. */
import { refuse, type Refusal, type Refereeing } from "../../../kit";
import type { FuryEvent } from "../events";
import type { Battle } from "../scenario";
import { carryOn } from "../sequence";
import type { State } from "../state";
import { Umpire } from "../umpire";
import { concerns } from "./concerns";
import { correctCondition, correctStrength } from "./condition";
import type { Correction } from "./declared";
import { correctPlace } from "./place";

export { corrections } from "./declared";

function refuseTiming({ phase, choice }: State): Refusal | undefined {
  if (phase === "setUp") return refuse("WRONG_PHASE", "There is nothing to correct until set-up is over.");
  // The combat that has stopped names units as they are now.
  return choice && refuse("CHOICE_AWAITED", "Play is waiting for a choice. Let it be made, or rewind.");
}

function apply(umpire: Umpire, { kind, input }: Correction): Refusal | undefined {
  switch (kind) {
    case "strength":
      return correctStrength(umpire, input);
    case "place":
      return correctPlace(umpire, input);
    case "condition":
      return correctCondition(umpire, input);
  }
}

export const refereeingOf = (battle: Battle): Refereeing<State> => ({
  correct(state, correction, dice) {
    const umpire = new Umpire(battle, state, dice);
    const refusal = refuseTiming(state) ?? apply(umpire, correction as Correction);
    if (refusal) return refusal;
    if (umpire.events.length > 0) carryOn(umpire);
    return umpire.decision();
  },
  concerns: (state, event) => concerns(state, event as FuryEvent),
  // The enemy's standing orders are the only secret, and an action shows them only by reaching his fire or a choice.
  revealed: (_state, side, _action, shown) =>
    (shown as readonly FuryEvent[]).some(({ type, data }) =>
      type === "fire-and-fury.phaseBegan"
        ? data.turnPhase === "defensiveFire" && data.side === side
        : type === "fire-and-fury.choiceOffered" && data.awaitedChoice.side !== side,
    ),
  isInterrupted: ({ choice }) => choice !== undefined,
});
