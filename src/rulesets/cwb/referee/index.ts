/** What the service needs of these rules to settle disputes. */
import { refuse, type Refusal, type Dice, type Refereeing } from "../../../kit";
import type { CwbAction } from "../actions/declared";
import type { CwbEvent } from "../events";
import { resolve } from "../resolution";
import type { Battle } from "../scenario/battle";
import type { State } from "../state";
import type { Umpire } from "../umpire";
import { concerns } from "./concerns";
import type { Correction } from "./declared";
import { correctOrder } from "./orders";
import { correctMorale, correctPlace } from "./pieces";
import { revealed, sighted } from "./revealing";
import { correctStrength } from "./strength";

export { corrections } from "./declared";

function refuseTiming({ phase, waitingFor }: State): Refusal | undefined {
  if (phase === "setUp") return refuse("WRONG_PHASE", "There is nothing to correct until set-up is over.");
  // What is left to resolve names pieces and hexes as they are now.
  return waitingFor && refuse("CHOICE_AWAITED", "Play is waiting for a choice. Let it be made, or rewind.");
}

function apply(umpire: Umpire, { kind, input }: Correction): Refusal | undefined {
  switch (kind) {
    case "strength":
      return correctStrength(umpire, input);
    case "place":
      return correctPlace(umpire, input);
    case "morale":
      return correctMorale(umpire, input);
    case "orderStatus":
      return correctOrder(umpire, input);
  }
}

export const refereeingOf = (battle: Battle, umpireFor: (state: State, dice: Dice) => Umpire): Refereeing<State> => ({
  correct(state, correction, dice) {
    const umpire = umpireFor(state, dice);
    const refusal = refuseTiming(state) ?? apply(umpire, correction as Correction);
    if (refusal) return refusal;
    // The rules that hold at all times now apply, and each side sees what it can of the change.
    if (umpire.events.length > 0) resolve(umpire);
    return umpire.decision();
  },
  concerns: (state, event, viewer) => concerns({ battle, state }, event as CwbEvent, viewer),
  revealed: (state, side, action, shown) =>
    revealed({ battle, state }, side, action as CwbAction, shown as readonly CwbEvent[]),
  isInterrupted: ({ waitingFor }) => waitingFor !== undefined,
  sighted,
});
