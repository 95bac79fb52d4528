/** Between the port's records and checkpoints, and the client's events and positions. */

import type { EventData, JSONType, Position, RecordedEvent } from "@kurrent/kurrentdb-client";
import type { ReadResp } from "@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb";
import { StoreMisconfigured, type NewRecord, type StoredRecord } from "../../service/event-store";

type EventMessage = ReadResp.ReadEvent.RecordedEvent;

/**
 * Every event names the first of its batch, which for an action is the record of that action. A batch ends with the
 * append, or at a body whose `endsBatch` is true.
 */
export function toEvents(records: readonly NewRecord[]): EventData[] {
  let first: string | undefined;
  return records.map(({ id, type, body }) => {
    first ??= id;
    const metadata = { $correlationId: first, $causationId: first };
    const { data, exact, endsBatch } = parse(body);
    if (endsBatch) first = undefined;
    return exact
      ? { id, type, metadata, contentType: "application/json", data }
      : { id, type, metadata, contentType: "application/octet-stream", data: Buffer.from(body) };
  });
}

/** The client parses and prints whatever is marked as JSON. `exact` says that this gives the same bytes again. */
function parse(body: string): { data: JSONType; exact: boolean; endsBatch: boolean } {
  try {
    const data = JSON.parse(body) as { endsBatch?: unknown };
    return { data, exact: JSON.stringify(data) === body, endsBatch: data?.endsBatch === true };
  } catch {
    return { data: {}, exact: false, endsBatch: false };
  }
}

export const toRecord = (event: RecordedEvent): StoredRecord => ({
  id: event.id,
  type: event.type,
  body: event.isJson ? JSON.stringify(event.data) : Buffer.from(event.data).toString(),
  stream: event.streamId,
  revision: Number(event.revision),
});

type Label = Pick<StoredRecord, "stream" | "type">;

export const labelOf = (message: EventMessage): Label => ({
  type: message.getMetadataMap().get("type") ?? "",
  stream: Buffer.from(message.getStreamIdentifier()?.getStreamName_asU8() ?? []).toString(),
});

/** Unlike the client's own conversion, this leaves the body unparsed. */
export const messageToRecord = (message: EventMessage): StoredRecord => ({
  id: message.getId()?.getString() ?? "",
  ...labelOf(message),
  body: Buffer.from(message.getData_asU8()).toString(),
  revision: Number(message.getStreamRevision()),
});

export const positionOf = (message: EventMessage): Position => ({
  commit: BigInt(message.getCommitPosition()),
  prepare: BigInt(message.getPreparePosition()),
});

export const isSystemRecord = ({ stream, type }: Label): boolean => stream.startsWith("$") || type.startsWith("$");

export const isTombstone = ({ type }: Label): boolean => type === "$streamDeleted";

export const toCheckpoint = ({ commit, prepare }: Position): string => `${commit}/${prepare}`;

export function toPosition(checkpoint: string): Position {
  const [, commit, prepare] = /^(\d+)\/(\d+)$/.exec(checkpoint) ?? [];
  if (!commit || !prepare) throw new StoreMisconfigured(`The checkpoint ${checkpoint} is from another store.`);
  return { commit: BigInt(commit), prepare: BigInt(prepare) };
}

export const isAfter = (a: Position, b: Position): boolean =>
  a.commit === b.commit ? a.prepare > b.prepare : a.commit > b.commit;
