/** Where things are kept in the store, and how they are written there. */
import { setTimeout as pause } from "node:timers/promises";
import { StoreUnavailable, type EventStore, type NewRecord } from "./event-store";

export const GAME_STREAMS = "game-";

export const gameStream = (gameId: string): string => GAME_STREAMS + gameId;
export const gameIdOf = (stream: string): string => stream.slice(GAME_STREAMS.length);
export const keysStream = (gameId: string): string => `keys-${gameId}`;
export const contentStream = (hash: string): string => `content-${hash}`;

const RETRY_PAUSES_MS = [20, 200, 1000];

/** An append that went unanswered may have been written. Sent again with the same ids, it is stored only once. */
export async function append(
  store: EventStore,
  stream: string,
  expectedLength: number,
  records: readonly NewRecord[],
): Promise<"appended" | "conflict"> {
  for (const milliseconds of RETRY_PAUSES_MS) {
    try {
      return await store.append(stream, expectedLength, records);
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      await pause(milliseconds);
    }
  }
  return store.append(stream, expectedLength, records);
}
