/** What every adapter must decide alike about an append. */

import { AppendTooLarge, bodyBytes, MAX_APPEND_BYTES, StreamErased, type NewRecord } from "../service/event-store";

export type AppendOutcome = "appended" | "conflict";

/** Every store keeps the limit of the strictest, so that any game can be moved to any store. */
export function checkAppendSize(records: readonly NewRecord[]): void {
  const bytes = bodyBytes(records);
  if (bytes > MAX_APPEND_BYTES) {
    throw new AppendTooLarge(`An append of ${bytes} bytes is over the limit of ${MAX_APPEND_BYTES}.`);
  }
}

export const erased = (stream: string): StreamErased =>
  new StreamErased(`The stream ${stream} has been erased, and can never be written again.`);

/** Whether the ids found where an append would go show that it has succeeded before. Like EventStoreDB, ignores bodies. */
export const isRepeat = (records: readonly NewRecord[], storedIds: readonly string[]): boolean =>
  records.length > 0 && records.every(({ id }, index) => id === storedIds[index]);
