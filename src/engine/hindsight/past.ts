import { isRefusal, type Viewer } from "../../kernel";
import { GameError } from "../errors";
import type { History } from "../history/history";
import { eventCited, type Cited } from "../procedures/situation";

/** A game's history, as far as it had got at some moment. Nothing after `length` events may be consulted. */
export interface Past {
  readonly history: History;
  readonly length: number;
}

export function findEvent({ history, length }: Past, viewer: Viewer, eventId: string): Cited {
  const cited = eventCited(history.present, viewer, eventId, length);
  if (isRefusal(cited)) throw GameError.from(cited);
  return cited;
}
