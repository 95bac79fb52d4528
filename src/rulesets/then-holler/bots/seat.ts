/** A bot's seat, with this rule set's types. */
import { isRefusal, type BotSeat } from "../../../kit";
import type { AnswerOf, ArgsOf, Question } from "../questions/declared";
import type { View } from "../view/view";

export const look = (seat: BotSeat): View => seat.view() as View;

export function ask<Q extends Question>(seat: BotSeat, name: Q, args: ArgsOf<Q>): AnswerOf<Q> {
  const answer = seat.ask(name, args);
  if (isRefusal(answer)) throw new Error(`${name} was refused: ${answer.message}`);
  return answer as AnswerOf<Q>;
}
