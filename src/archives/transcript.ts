/** What one viewer has been shown of a game, as JSON Lines. It holds no hash that could betray a hidden event. */
import type { ShownEvent } from "../engine/history/history";
import type { Perspective } from "../engine/views/perspective";

const TRANSCRIPT_VERSION = 1;
const EVENTS_AT_ONCE = 500;

export type TranscribedEvent = Omit<ShownEvent, "bookkeeping" | "actor">;

/** Field by field, so that nothing else in the stored event can be written by accident. */
export function transcribe(event: ShownEvent): TranscribedEvent {
  const { cursor, id, type, version, audience, time, data, summary, rulings, rolls, undone } = event;
  return { cursor, id, type, version, audience, time, data, summary, rulings, rolls, undone };
}

export function* transcriptLines(perspective: Perspective): Generator<string> {
  const { gameId, viewer, cursor: count, head } = perspective;
  yield JSON.stringify({ type: "transcript.header", version: TRANSCRIPT_VERSION, gameId, viewer });
  for (let after = 0; after < count; after += EVENTS_AT_ONCE) {
    for (const event of perspective.events(after, EVENTS_AT_ONCE)) yield JSON.stringify(transcribe(event));
  }
  yield JSON.stringify({ type: "transcript.trailer", count, receipts: perspective.receipts(), head });
}
