/** What the service needs of these rules to settle disputes. */
import { refuse, type RefereeingDefinition, type Subject } from "../../../kit";
import type { actions } from "../actions/declared";
import type { events, HollerEvent } from "../events/declared";
import type { HollerRecorder } from "../recorder";
import { piecesOf, type Position } from "../state";
import { correctable } from "./correctable";
import { type corrections, planLeader, planRegiment } from "./corrections";

function concerns({ state }: Position, { data }: HollerEvent): Subject[] {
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

/** The order in hand goes on. If a correction breaks an army, the battle ends when the card is done with (TH-77). */
export const refereeing: RefereeingDefinition<
  Position,
  HollerRecorder,
  typeof events,
  typeof actions,
  typeof corrections
> = {
  refuseTiming: ({ state }) =>
    state.pass === 0 ? refuse("WRONG_PHASE", "There is nothing to correct until set-up is over.") : undefined,
  plans: { regiment: planRegiment, leader: planLeader },
  correctable,
  concerns,
  // Nothing is hidden but the cards to come. Each is drawn with a die, which the service looks for itself.
  revealed: () => false,
  isInterrupted: ({ state }) => state.order?.unit !== undefined,
};
