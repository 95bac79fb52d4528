/** Going back to before an action: on the referee's word, or where there is no referee by agreement. */
import { enemyOf, isRefusal, refuse, type Refusal, sideName, type Viewer } from "../../kernel";
import type { StoredEvent } from "../events/envelope";
import type { InputOf } from "../actions/declared";
import { gameEvent, type GameEventData } from "../events/declared";
import type { Batch } from "../history/log";
import { seatOf } from "../meta";
import { placeCited, turnOf, type Decided, type SideSituation, type Situation } from "./situation";
import { standingPlay, undo } from "./undos";

export type RewindProposal = GameEventData<"game.rewindProposed">;

function actionCited(situation: Situation, viewer: Viewer, eventId: string): Batch | Refusal {
  const { log } = situation.history;
  const place = placeCited(situation, viewer, eventId);
  if (isRefusal(place)) return place;
  if (!log.batchAt(place).isPlay) {
    return refuse("NOT_PLAY", "That event came of no move in the game and no correction, so it cannot be undone.");
  }
  if (!log.stands(place, situation.length)) return refuse("ALREADY_UNDONE", "That event has been undone.");
  return log.batchAt(place);
}

function goBack(situation: Situation, beforeEvent: string, rewound: GameEventData<"game.rewound">): Decided {
  const target = actionCited(situation, "referee", beforeEvent);
  if (isRefusal(target)) return target;
  const { history } = situation;
  const { time, phase } = history.prepared.rules.moment(history.stateAfter(target.start).position);
  const who = rewound.authority === "referee" ? "The referee rewinds" : "Both sides agree to rewind";
  const since = standingPlay(situation).filter(({ start }) => start >= target.start);
  return {
    events: [
      gameEvent("game.rewound", "public", rewound, `${who} the game to ${time} (${phase}).`),
      ...undo(situation, since, "rewind"),
    ],
  };
}

export const rewind = (situation: Situation, { beforeEvent, note }: InputOf<"rewind">): Decided =>
  goBack(situation, beforeEvent, { authority: "referee", note });

export function rewindProposalIn(situation: Situation): RewindProposal | undefined {
  const { rewindProposal } = situation.state.meta;
  return rewindProposal && turnOf(situation) <= rewindProposal.openThroughTurn ? rewindProposal : undefined;
}

const firstPublic = ({ history }: Situation, batch: Batch): StoredEvent | undefined =>
  history.log.eventsOf(batch).find(({ audience }) => audience === "public");

/** The id of an event of the latest action that both sides saw. */
export function lastSeenByBoth(situation: Situation): string | undefined {
  const batch = standingPlay(situation).findLast((each) => firstPublic(situation, each));
  return batch && firstPublic(situation, batch)?.id;
}

const checkNoReferee = ({ state }: Situation): Refusal | undefined =>
  seatOf(state.meta.seats, "referee")?.claim &&
  refuse("REFEREE_DECIDES", "This game has a referee. Raise a dispute, and he may rewind it.");

export function proposeRewind(situation: SideSituation, { beforeEvent, note }: InputOf<"proposeRewind">): Decided {
  const { side } = situation;
  const target = checkNoReferee(situation) ?? actionCited(situation, side, beforeEvent);
  if (isRefusal(target)) return target;
  if (rewindProposalIn(situation)) {
    return refuse("REWIND_ALREADY_PROPOSED", "A proposal to rewind is already waiting for an answer.");
  }
  const seen = firstPublic(situation, target);
  if (!seen) return refuse("SECRET_ACTION", "The other side cannot agree to undo an action that it never saw.");
  const proposal = { side, beforeEvent: seen.id, openThroughTurn: turnOf(situation) + 1, note };
  const summary = `The ${sideName(side)} side proposes a rewind.`;
  return { events: [gameEvent("game.rewindProposed", "public", proposal, summary)] };
}

function proposalToAnswer(situation: SideSituation): RewindProposal | Refusal {
  const proposal = rewindProposalIn(situation);
  if (proposal?.side === enemyOf(situation.side)) return proposal;
  return refuse("NO_REWIND_PROPOSED", "The other side has no proposal to rewind standing.");
}

export function acceptRewind(situation: SideSituation): Decided {
  const proposal = checkNoReferee(situation) ?? proposalToAnswer(situation);
  if (isRefusal(proposal)) return proposal;
  return goBack(situation, proposal.beforeEvent, { authority: "agreement", note: proposal.note });
}

export function declineRewind(situation: SideSituation): Decided {
  const { side } = situation;
  const proposal = proposalToAnswer(situation);
  if (isRefusal(proposal)) return proposal;
  const summary = `The ${sideName(side)} side declines the rewind.`;
  return { events: [gameEvent("game.rewindDeclined", "public", { side }, summary)] };
}
