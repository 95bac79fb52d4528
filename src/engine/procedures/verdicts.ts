/** The ways to a result other than playing on to the end, or agreeing to a draw. */
import { enemyOf, refuse, sideName, SIDES, type Side } from "../../kernel";
import type { InputOf } from "../actions/declared";
import { gameEvent } from "../events/declared";
import type { Decided, SideSituation, Situation } from "./situation";

export interface Deadline {
  readonly side: Side;
  /** In ISO 8601. */
  readonly at: string;
}

const verdictFor = (winner: Side | undefined, how: string): string =>
  winner ? `${sideName(winner)} victory ${how}.` : `Drawn ${how}.`;

export function resign({ side }: SideSituation): Decided {
  const winner = enemyOf(side);
  return {
    events: [gameEvent("game.resigned", "public", { side }, `The ${sideName(side)} side resigns.`)],
    result: { ending: "resignation", winner, verdict: verdictFor(winner, "by resignation") },
  };
}

/** One for each awaited side, in a game with a time limit. */
export function deadlinesIn({ history, length, state }: Situation): Deadline[] {
  const { secondsPerMove } = state.meta.terms;
  if (secondsPerMove === undefined) return [];
  const begun = history.timeline.movesBegun(length);
  return SIDES.flatMap((side) => {
    const since = begun[side];
    return since === undefined ? [] : [{ side, at: new Date(Date.parse(since) + secondsPerMove * 1000).toISOString() }];
  });
}

export function claimOnTime(situation: SideSituation): Decided {
  const { side, state, time } = situation;
  if (state.meta.terms.secondsPerMove === undefined) {
    return refuse("NO_TIME_LIMIT", "This game was created with no time limit.");
  }
  const deadlines = deadlinesIn(situation);
  const isPast = ({ at }: Deadline): boolean => Date.parse(at) < Date.parse(time);
  const theirs = deadlines.find((deadline) => deadline.side !== side);
  if (!theirs) return refuse("NOT_OVERDUE", "Play is not waiting for the other side.");
  if (!isPast(theirs)) return refuse("NOT_OVERDUE", `The other side has until ${theirs.at}.`);
  if (deadlines.some((deadline) => deadline.side === side && isPast(deadline))) {
    return refuse("OWN_MOVE_OVERDUE", "This side is past its own deadline too. Finish the move, then claim.");
  }
  const summary = `The ${sideName(side)} side claims the game on time.`;
  return {
    events: [gameEvent("game.timeClaimed", "public", { side, deadline: theirs.at }, summary)],
    result: { ending: "timeLimit", winner: side, verdict: verdictFor(side, "on time") },
  };
}

export const adjudicate = (_situation: Situation, { winner, note }: InputOf<"adjudicate">): Decided => ({
  events: [gameEvent("game.adjudicated", "public", { note }, "The referee adjudicates the game.")],
  result: { ending: "adjudication", winner, verdict: verdictFor(winner, "by adjudication") },
});

export function amendVerdict({ state }: Situation, { winner, note }: InputOf<"amendVerdict">): Decided {
  if (!state.meta.closing) {
    return refuse("NOT_FINISHED", "There is no verdict to amend yet. To end the game, adjudicate it.");
  }
  const verdict = verdictFor(winner, "by the referee's amended verdict");
  return { events: [gameEvent("game.verdictAmended", "public", { winner, verdict, note }, verdict)] };
}
