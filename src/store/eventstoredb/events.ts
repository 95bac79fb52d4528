/** Between the port's records and checkpoints, and the client's events and positions. */

import type { BinaryEventData, Position, RecordedEvent } from "@kurrent/kurrentdb-client";
import { StoreMisconfigured, type NewRecord, type StoredRecord } from "../../service/event-store";

/** Bodies go as binary, because the client parses and rewrites whatever is marked as JSON. */
export const toEvent = ({ id, type, body }: NewRecord): BinaryEventData => ({
  id,
  type,
  contentType: "application/octet-stream",
  data: Buffer.from(body),
  metadata: undefined,
});

/** Only another program's events, on a shared server, are marked as JSON. */
export const toRecord = (event: RecordedEvent): StoredRecord => ({
  id: event.id,
  type: event.type,
  body: event.isJson ? JSON.stringify(event.data) : Buffer.from(event.data).toString(),
  stream: event.streamId,
  revision: Number(event.revision),
});

export const isSystemEvent = ({ streamId, type }: RecordedEvent): boolean =>
  streamId.startsWith("$") || type.startsWith("$");

export const isTombstone = ({ type }: RecordedEvent): boolean => type === "$streamDeleted";

export const toCheckpoint = ({ commit, prepare }: Position): string => `${commit}/${prepare}`;

export function toPosition(checkpoint: string): Position {
  const [, commit, prepare] = /^(\d+)\/(\d+)$/.exec(checkpoint) ?? [];
  if (!commit || !prepare) throw new StoreMisconfigured(`The checkpoint ${checkpoint} is from another store.`);
  return { commit: BigInt(commit), prepare: BigInt(prepare) };
}

export const isAfter = (a: Position, b: Position): boolean =>
  a.commit === b.commit ? a.prepare > b.prepare : a.commit > b.commit;
