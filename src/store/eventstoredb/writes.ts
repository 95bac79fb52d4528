/**
 * The writes that the adapter makes. The server refuses a write because of an earlier one before that one has been
 * replicated, when it cannot be read and may yet be lost in an election. So a refusal counts only once a read bears it
 * out, and until then the write is repeated.
 */

import {
  MaxAppendSizeExceededError,
  NO_STREAM,
  StreamDeletedError,
  WrongExpectedVersionError,
  type EventData,
} from "@kurrent/kurrentdb-client";
import { AppendTooLarge, type NewRecord } from "../../service/event-store";
import type { AppendOutcome } from "../append-rules";
import type { Client } from "./client";
import { toEvents } from "./events";
import { NotYetReadable, type Call } from "./link";
import { readStream } from "./reads";

/**
 * BatchAppend sends its deadline as a time of day, which a server whose clock is ahead finds to have passed. The
 * server's own write timeout still applies.
 */
const BATCH_DEADLINE_MS = 365 * 24 * 60 * 60 * 1000;

/** Safe to repeat when its outcome is unknown: the server knows the same ids at the same exact revision. */
export function append(stream: string, expectedLength: number, records: readonly NewRecord[]): Call<AppendOutcome> {
  const events = toEvents(records);
  // The first revision reported is the one waited for, or a stream that kept growing would never be caught up with.
  let rival = Infinity;
  return async (client, progress) => {
    try {
      await send(client, stream, expectedLength, events);
      return "appended";
    } catch (error) {
      if (error instanceof MaxAppendSizeExceededError) {
        throw new AppendTooLarge(`The append is over the server's limit of ${error.maxAppendSize} bytes.`);
      }
      if (!(error instanceof WrongExpectedVersionError)) throw error;
      const last = typeof error.actualState === "bigint" ? Number(error.actualState) : -1;
      if (last < expectedLength) return "conflict";
      rival = Math.min(rival, last);
      if ((await readStream(stream, rival, 1)(client, progress)).length === 0) throw new NotYetReadable(stream);
      return "conflict";
    }
  };
}

async function send(client: Client, stream: string, expectedLength: number, events: EventData[]): Promise<void> {
  await client.appendToStream(stream, events, {
    streamState: expectedLength === 0 ? NO_STREAM : BigInt(expectedLength - 1),
    deadline: (await client.hasBatchAppend()) ? BATCH_DEADLINE_MS : undefined,
  });
}

/** Unlike the server's ordinary deletion, a tombstone never lets the stream be written again. */
export function erase(stream: string): Call<void> {
  return async (client, progress) => {
    try {
      await client.tombstoneStream(stream, { requiresLeader: true });
    } catch (error) {
      if (!(error instanceof StreamDeletedError)) throw error;
      if ((await readStream(stream, 0, 1)(client, progress)).length > 0) throw new NotYetReadable(stream);
    }
  };
}
