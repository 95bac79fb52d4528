/** What the service needs of these rules to settle disputes. */
import type { Refereeing, Subject } from "../../../kit";
import type { HollerEvent } from "../events/declared";
import type { Battle } from "../scenario/battle";
import { piecesOf, type State } from "../state";
import { Umpire } from "../umpire";
import { correct, type Correction } from "./corrections";

export { corrections } from "./corrections";

function concerns(state: State, { data }: HollerEvent): Subject[] {
  const ids = [
    ...("unit" in data ? [data.unit] : []),
    ...("leader" in data ? [data.leader] : []),
    ...("target" in data ? [data.target] : []),
    ...("enemiesCharged" in data ? data.enemiesCharged : []),
  ];
  const pieces =
    "regiments" in data
      ? [...data.regiments, ...data.commanders]
      : piecesOf(state).filter(({ id, command }) => ("command" in data ? command === data.command : ids.includes(id)));
  return pieces.map(({ side, id }) => ({ kind: "unit", side, id }));
}

export const refereeingOf = (battle: Battle): Refereeing<State> => ({
  correct(state, correction, dice) {
    const umpire = new Umpire(battle, state, dice);
    return correct(umpire, correction as Correction) ?? umpire.decision();
  },
  concerns: (state, event) => concerns(state, event as HollerEvent),
  // The table is open. Only a card tells anything new, and that is a die, which the service looks for itself.
  revealed: () => false,
  isInterrupted: ({ order }) => order?.unit !== undefined,
});
