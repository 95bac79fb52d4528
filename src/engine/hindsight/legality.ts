/** Asking whether an action would be accepted, without taking it. */
import { isRefusal, type Dice, type Refusal } from "../../kernel";
import { decodeAction, type ActionInput } from "../actions/input";
import type { Situation } from "../procedures/situation";
import { step, type Actor } from "../step";

class DieWanted extends Error {}

/** No refusal can turn on a die, so an action that gets as far as wanting one has been accepted. */
const NO_DICE: Dice = () => {
  throw new DieWanted();
};

/** What an accepted action would have met or caused is dropped unread. */
export function refusalOf({ prepared, game, now }: Situation, actor: Actor, sent: ActionInput): Refusal | undefined {
  const action = decodeAction(prepared.ruleSet, sent);
  if (isRefusal(action)) return action;
  const context = { ...now, dice: NO_DICE, diceSecret: "", command: { commandId: "" }, newId: () => "" };
  try {
    const stepped = step(prepared, game, actor, action, context);
    return isRefusal(stepped) ? stepped : undefined;
  } catch (stop) {
    if (stop instanceof DieWanted) return undefined;
    throw stop;
  }
}
