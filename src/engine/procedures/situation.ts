/** What the service's procedures are given, and what they give back. */
import { mayKnow, refuse, type Refusal, type NewEvent, type Side, type Viewer } from "../../kernel";
import type { GameEventData } from "../events/declared";
import type { GameState, History } from "../history/history";

/** A game between two actions: now, or at an earlier time that someone is asking about. */
export interface Situation {
  readonly history: History;
  /** How long the log was. Nothing after it may be consulted. */
  readonly length: number;
  readonly state: GameState;
  /** In ISO 8601. */
  readonly time: string;
}

export interface SideSituation extends Situation {
  readonly side: Side;
}

export type Result = Omit<GameEventData<"game.ended">, "diceSecret">;

/** What an action comes to: its events and, if it ends the game, the result. */
export interface Consequences {
  readonly events: readonly NewEvent[];
  readonly result?: Result;
}

export type Decided = Consequences | Refusal;

export const situationOf = (history: History): Situation => ({
  history,
  length: history.length,
  state: history.present,
  time: new Date().toISOString(),
});

export const turnOf = ({ history, state }: Situation): number => history.prepared.rules.moment(state.position).turn;

/** The place of an event that someone has named. One hidden from him gets the same answer as one that never was. */
export function placeCited({ history, length }: Situation, viewer: Viewer, eventId: string): number | Refusal {
  const place = history.log.placeOf(eventId);
  if (place !== undefined && place < length && mayKnow(viewer, history.log.eventAt(place).audience)) return place;
  return refuse("UNKNOWN_EVENT", `This viewer has been shown no event with the id ${JSON.stringify(eventId)}.`);
}
