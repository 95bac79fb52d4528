/** Asking whether an action would be accepted, without taking it. */
import { isRefusal, type Dice, type Refusal, type Side } from "../../kernel";
import { decodeAction, type ActionInput } from "../actions/input";
import { checkSeat, checkStatus, decideAction } from "../step";
import type { Situation } from "../procedures/situation";

class DieWanted extends Error {}

/** No refusal can turn on a die, so an action that gets as far as wanting one has been accepted. */
const NO_DICE: Dice = () => {
  throw new DieWanted();
};

/**
 * It goes through the very checks that acting does, whose refusals depend only on what the side knows. What an
 * accepted action would have met or caused is dropped unread.
 */
export function refusalOf(situation: Situation, side: Side, sent: ActionInput): Refusal | undefined {
  const action = decodeAction(situation.history.prepared.ruleSet, sent);
  if (isRefusal(action)) return action;
  try {
    const decided =
      checkSeat(side, action) ??
      checkStatus(situation.state.meta, action) ??
      decideAction(situation, side, action, NO_DICE);
    return isRefusal(decided) ? decided : undefined;
  } catch (stop) {
    if (stop instanceof DieWanted) return undefined;
    throw stop;
  }
}
