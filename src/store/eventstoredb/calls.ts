/** The calls that the adapter makes. Reads require the leader, since another node answers from an older copy. */

import {
  BACKWARDS,
  END,
  MaxAppendSizeExceededError,
  NO_STREAM,
  START,
  StreamDeletedError,
  StreamNotFoundError,
  WrongExpectedVersionError,
  type Position,
} from "@kurrent/kurrentdb-client";
import { AppendTooLarge, type NewRecord, type StoredRecord } from "../../service/event-store";
import type { AppendOutcome } from "../append-rules";
import { isSystemEvent, isTombstone, toEvent, toRecord } from "./events";
import type { Call } from "./link";

/** Safe to repeat when its outcome is unknown: the server knows the same ids at the same exact revision. */
export function append(stream: string, expectedLength: number, records: readonly NewRecord[]): Call<AppendOutcome> {
  const streamState = expectedLength === 0 ? NO_STREAM : BigInt(expectedLength - 1);
  return async (client) => {
    try {
      const { success } = await client.appendToStream(stream, records.map(toEvent), { streamState });
      // A URL with throwOnAppendFailure=false turns the error into a flag.
      return success ? "appended" : "conflict";
    } catch (error) {
      if (error instanceof WrongExpectedVersionError) return "conflict";
      if (error instanceof MaxAppendSizeExceededError) {
        throw new AppendTooLarge(`The append is over the server's limit of ${error.maxAppendSize} bytes.`);
      }
      throw error;
    }
  };
}

export function readStream(stream: string, from: number): Call<StoredRecord[]> {
  return async (client, progress) => {
    const records: StoredRecord[] = [];
    try {
      for await (const { event } of client.readStream(stream, { fromRevision: BigInt(from), requiresLeader: true })) {
        progress();
        if (event) records.push(toRecord(event));
      }
    } catch (error) {
      if (error instanceof StreamNotFoundError || error instanceof StreamDeletedError) return [];
      throw error;
    }
    return records;
  };
}

/** Unlike the server's ordinary deletion, a tombstone never lets the stream be written again. */
export function erase(stream: string): Call<void> {
  return async (client) => {
    try {
      await client.tombstoneStream(stream, { requiresLeader: true });
    } catch (error) {
      if (!(error instanceof StreamDeletedError)) throw error;
    }
  };
}

/** The position of the last event of any stream. */
export const readHead: Call<Position | undefined> = async (client) => {
  let head: Position | undefined;
  const last = client.readAll({ direction: BACKWARDS, fromPosition: END, maxCount: 1, requiresLeader: true });
  for await (const { event } of last) head = event?.position;
  return head;
};

/** The names of the streams, oldest first, as far as a position in the log. */
export interface Directory {
  readonly names: Set<string>;
  /** The log keeps the events of an erased stream until the next scavenge, so its name is among the others. */
  readonly erased: Set<string>;
  position?: Position;
}

/**
 * The server lists streams only through a projection that may be off or behind, so this reads the log, each part once.
 * It asks for no filter, since a long search for a match could not be told from a call that has hung.
 */
export function update(directory: Directory): Call<void> {
  return async (client, progress) => {
    for await (const { event } of client.readAll({ fromPosition: directory.position ?? START, requiresLeader: true })) {
      progress();
      if (!event) continue;
      if (isTombstone(event)) directory.erased.add(event.streamId);
      if (!isSystemEvent(event)) directory.names.add(event.streamId);
      directory.position = event.position;
    }
  };
}
