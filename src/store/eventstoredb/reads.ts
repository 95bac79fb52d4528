/** The reads that the adapter makes. */

import { StreamDeletedError, type Position } from "@kurrent/kurrentdb-client";
import { createStreamIdentifier } from "@kurrent/kurrentdb-client/dist/utils";
import { Empty } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb";
import { ReadReq } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb";
import type { StoredRecord } from "../../service/event-store";
import { isSystemRecord, isTombstone, messageToRecord, positionOf } from "./events";
import type { Call } from "./link";

const { Options } = ReadReq;

function request(options: ReadReq.Options, count = Number.MAX_SAFE_INTEGER): ReadReq {
  const idsAsText = new Options.UUIDOption().setString(new Empty());
  return new ReadReq().setOptions(options.setCount(String(count)).setNoFilter(new Empty()).setUuidOption(idsAsText));
}

export function readStream(stream: string, from: number, count?: number): Call<StoredRecord[]> {
  const start = new Options.StreamOptions().setStreamIdentifier(createStreamIdentifier(stream)).setRevision(`${from}`);
  return async (client, progress) => {
    const records: StoredRecord[] = [];
    try {
      await client.read(request(new Options().setStream(start), count), (event) => {
        progress();
        records.push(messageToRecord(event));
      });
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
  await client.read(request(backwards, 1), (event) => (head = positionOf(event)));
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
  return (client, progress) =>
    client.read(request(new Options().setAll(startingAt(directory.position))), (event) => {
      progress();
      const record = messageToRecord(event);
      if (isTombstone(record)) directory.erased.add(record.stream);
      if (!isSystemRecord(record)) directory.names.add(record.stream);
      directory.position = positionOf(event);
    });
}

function startingAt(position: Position | undefined): ReadReq.Options.AllOptions {
  if (!position) return new Options.AllOptions().setStart(new Empty());
  return new Options.AllOptions().setPosition(
    new Options.Position().setCommitPosition(`${position.commit}`).setPreparePosition(`${position.prepare}`),
  );
}
