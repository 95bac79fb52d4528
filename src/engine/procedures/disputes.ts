import { isRefusal, mayKnow, refuse, sideName, type Audience, type Side, type Viewer } from "../../kernel";
import type { StoredEvent } from "../events/envelope";
import type { InputOf } from "../actions/declared";
import { gameEvent, type GameEventData, type GameEventType } from "../events/declared";
import { placeCited, type Decided, type SideSituation, type Situation } from "./situation";

/** Disputes need no turn and outlast the game, so nothing else would stop one side from filling the log with them. */
const MOST_UNANSWERED = 50;

export interface Dispute {
  /** That of the event that raised it. */
  readonly id: string;
  readonly audience: Audience;
  readonly side: Side;
  readonly eventId: string;
  readonly note: string;
  readonly raisedAt: string;
  readonly answer?: string;
}

/** Those that a viewer knows of, oldest first. */
export function disputesIn({ history: { log }, length }: Situation, viewer: Viewer): Dispute[] {
  const known = (type: GameEventType): StoredEvent[] =>
    log
      .placesOf(type)
      .filter((place) => place < length)
      .map((place) => log.eventAt(place))
      .filter(({ audience }) => mayKnow(viewer, audience));
  const answers = known("game.disputeAnswered").map(({ data }) => data as GameEventData<"game.disputeAnswered">);
  return known("game.disputeRaised").map(({ id, audience, time, data }) => {
    const { side, disputedEvent, note } = data as GameEventData<"game.disputeRaised">;
    const answer = answers.find(({ dispute }) => dispute === id)?.note;
    return { id, audience, side, eventId: disputedEvent, note, raisedAt: time, answer };
  });
}

export function raiseDispute(situation: SideSituation, { event, note }: InputOf<"raiseDispute">): Decided {
  const { side, history, state } = situation;
  const fogLifted = state.meta.closing !== undefined;
  const place = placeCited(situation, fogLifted ? "referee" : side, event);
  if (isRefusal(place)) return place;
  const unanswered = disputesIn(situation, side).filter((each) => each.side === side && each.answer === undefined);
  if (unanswered.length >= MOST_UNANSWERED) {
    return refuse("TOO_MANY_DISPUTES", `This side already has ${MOST_UNANSWERED} disputes unanswered.`);
  }
  // To dispute a secret in the open would give it away.
  const audience = fogLifted ? "public" : history.log.eventAt(place).audience;
  const summary = `The ${sideName(side)} side raises a dispute.`;
  return { events: [gameEvent("game.disputeRaised", audience, { side, disputedEvent: event, note }, summary)] };
}

export function answerDispute(situation: Situation, { dispute, note }: InputOf<"answerDispute">): Decided {
  const raised = disputesIn(situation, "referee").find(({ id }) => id === dispute);
  if (!raised) return refuse("UNKNOWN_DISPUTE", `There is no dispute with the id ${JSON.stringify(dispute)}.`);
  if (raised.answer !== undefined) return refuse("ALREADY_ANSWERED", "That dispute has been answered.");
  const summary = `The referee answers the ${sideName(raised.side)} side's dispute.`;
  return { events: [gameEvent("game.disputeAnswered", raised.audience, { dispute, note }, summary)] };
}
