/** The reads that the adapter makes. */

import { StreamDeletedError, type Position } from "@kurrent/kurrentdb-client";
import { createStreamIdentifier } from "@kurrent/kurrentdb-client/dist/utils";
import { Empty } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb";
import { ReadReq } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb";
import type { StoredRecord } from "../../service/event-store";
import { isSystemRecord, isTombstone, labelOf, messageToRecord, positionOf } from "./events";
import type { Call } from "./link";

const { Options } = ReadReq;

function request(options: ReadReq.Options, count = Number.MAX_SAFE_INTEGER): ReadReq {
  const idsAsText = new Options.UUIDOption().setString(new Empty());
  return new ReadReq().setOptions(options.setCount(String(count)).setNoFilter(new Empty()).setUuidOption(idsAsText));
}

/** The server counts events and not bytes. Asking as if each were this short seldom leaves a page to be filled up. */
const SHORT_BODY = 250;

/** Stops at the record with which the bodies reach `pageLength`, or at the end of the stream. */
export function readStream(stream: string, from: number, pageLength: number): Call<StoredRecord[]> {
  return async (client, progress) => {
    const records: StoredRecord[] = [];
    try {
      for (let next = from, room = pageLength; room > 0;) {
        const start = new Options.StreamOptions()
          .setStreamIdentifier(createStreamIdentifier(stream))
          .setRevision(`${next}`);
        let due = Math.min(Math.ceil(room / SHORT_BODY), Number.MAX_SAFE_INTEGER);
        for await (const event of client.read(request(new Options().setStream(start), due))) {
          progress();
          const record = messageToRecord(event);
          records.push(record);
          next = record.revision + 1;
          room -= record.body.length;
          // A call that is about to end is left to, since a server drops a connection that cancels too many.
          if (--due > 0 && room <= 0) break;
        }
        if (due > 0) break;
      }
    } catch (error) {
      if (error instanceof StreamDeletedError) return [];
      throw error;
    }
    return records;
  };
}

/** The position of the last event of any stream. */
export const readHead: Call<Position | undefined> = async (client) => {
  const end = new Options.AllOptions().setEnd(new Empty());
  const backwards = new Options().setAll(end).setReadDirection(Options.ReadDirection.BACKWARDS);
  let head: Position | undefined;
  for await (const event of client.read(request(backwards, 1))) head = positionOf(event);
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
 * No body is decoded or kept, so it takes memory only for the names.
 */
export function update(directory: Directory): Call<void> {
  return async (client, progress) => {
    for await (const event of client.read(request(new Options().setAll(startingAt(directory.position))))) {
      progress();
      const label = labelOf(event);
      if (isTombstone(label)) directory.erased.add(label.stream);
      if (!isSystemRecord(label)) directory.names.add(label.stream);
      directory.position = positionOf(event);
    }
  };
}

function startingAt(position: Position | undefined): ReadReq.Options.AllOptions {
  if (!position) return new Options.AllOptions().setStart(new Empty());
  return new Options.AllOptions().setPosition(
    new Options.Position().setCommitPosition(`${position.commit}`).setPreparePosition(`${position.prepare}`),
  );
}
