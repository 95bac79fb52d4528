/** What one seat's action comes to. It reads a situation and writes nothing, so it can be asked about the past too. */
import { isRefusal, isSide, refuse, type Refusal, type Decision, type Dice, type Rules } from "../kernel";
import type { OwnedAction } from "./actions/input";
import { refereeActions, type GameActionKind } from "./actions/declared";
import { gameEvent, type SeatId } from "./events/declared";
import type { GameMeta } from "./meta";
import { decideForReferee, decideForSide } from "./procedures";
import type { Consequences, Decided, Situation } from "./procedures/situation";

/** Only notes and an amended verdict can follow the closing event. */
const AFTER_THE_END: readonly string[] = ["raiseDispute", "answerDispute", "amendVerdict"] satisfies GameActionKind[];

export function checkSeat(seat: SeatId, { owner, kind }: OwnedAction): Refusal | undefined {
  const isReferees = owner === "correction" || (owner === "game" && Object.hasOwn(refereeActions, kind));
  if (isSide(seat)) return isReferees ? refuse("NOT_THE_REFEREE", "Only the referee may do that.") : undefined;
  return isReferees ? undefined : refuse("NOT_A_SIDE", "The referee commands neither side.");
}

export function checkStatus({ status }: GameMeta, { owner, kind }: OwnedAction): Refusal | undefined {
  if (status === "WAITING") return refuse("NOT_STARTED", "Play begins once every side is seated.");
  if (status === "PLAYING" || (owner === "game" && AFTER_THE_END.includes(kind))) return undefined;
  return refuse("GAME_OVER", "The game is over.");
}

function consequencesOf(rules: Rules, { events, state }: Decision<unknown>): Consequences {
  const outcome = rules.outcome(state);
  return {
    events,
    result: outcome && { ending: "victoryConditions", winner: outcome.winner ?? undefined, verdict: outcome.summary },
  };
}

/** The action has passed `checkSeat` and `checkStatus`. */
export function decideAction(situation: Situation, seat: SeatId, action: OwnedAction, dice: Dice): Decided {
  const { rules } = situation.history.prepared;
  const { position } = situation.state;
  const bare = { kind: action.kind, input: action.input };
  if (isSide(seat)) {
    if (action.owner === "game") return decideForSide({ ...situation, side: seat }, bare);
    const decision = rules.decide(position, seat, bare, dice);
    return isRefusal(decision) ? decision : consequencesOf(rules, decision);
  }
  if (action.owner !== "correction") return decideForReferee(situation, bare);
  const decision = rules.refereeing.correct(position, bare, dice);
  if (isRefusal(decision)) return decision;
  // Such a refusal is the referee's alone to see, so it may depend on secrets.
  if (decision.events.length === 0) return refuse("NOTHING_TO_CORRECT", "The position is already so.");
  const corrected = gameEvent("game.corrected", "public", { note: action.note }, "The referee corrects the position.");
  return consequencesOf(rules, { ...decision, events: [corrected, ...decision.events] });
}
