/** The ways to a result other than playing on to the end, agreeing to a draw, or claiming on time. */
import { enemyOf, refuse, sideName, type Side } from "../../kernel";
import type { InputOf } from "../actions/declared";
import { gameEvent } from "../events/declared";
import type { Decided, SideSituation, Situation } from "./situation";

export const verdictFor = (winner: Side | undefined, how: string): string =>
  winner ? `${sideName(winner)} victory ${how}.` : `Drawn ${how}.`;

export function resign({ side }: SideSituation): Decided {
  const winner = enemyOf(side);
  return {
    events: [gameEvent("game.resigned", "public", { side }, `The ${sideName(side)} side resigns.`)],
    result: { ending: "resignation", winner, verdict: verdictFor(winner, "by resignation") },
  };
}

export const adjudicate = (_situation: Situation, { winner, note }: InputOf<"adjudicate">): Decided => ({
  events: [gameEvent("game.adjudicated", "public", { note }, "The referee adjudicates the game.")],
  result: { ending: "adjudication", winner, verdict: verdictFor(winner, "by adjudication") },
});

export function amendVerdict({ game }: Situation, { winner, note }: InputOf<"amendVerdict">): Decided {
  if (!game.meta.closing) {
    return refuse("NOT_FINISHED", "There is no verdict to amend yet. To end the game, adjudicate it.");
  }
  const verdict = verdictFor(winner, "by the referee's amended verdict");
  return { events: [gameEvent("game.verdictAmended", "public", { winner, verdict, note }, verdict)] };
}
