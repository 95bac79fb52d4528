/** The checks that apply to a stream of any kind. */
import { pagesOf, RecordsUnreadable, type EventStore, type StoredRecord } from "../event-store";
import { DamagedStream } from "./errors";

export function checkRevision({ stream, revision }: StoredRecord, expected: number): void {
  if (revision !== expected) throw new DamagedStream(stream, expected, "the record is missing");
}

export function fieldsOf({ stream, revision, body }: StoredRecord): Readonly<Record<string, unknown>> {
  try {
    return Object(JSON.parse(body)) as Record<string, unknown>;
  } catch {
    throw new DamagedStream(stream, revision, "the record is cut short or garbled");
  }
}

/** Like `pagesOf`, but it throws at a gap in the revisions, or where the store's file is damaged. */
export async function* unbrokenPagesOf(store: EventStore, stream: string, from = 0): AsyncGenerator<StoredRecord[]> {
  let next = from;
  try {
    for await (const page of pagesOf(store, stream, from)) {
      for (const record of page) checkRevision(record, next++);
      yield page;
    }
  } catch (fault) {
    if (!(fault instanceof RecordsUnreadable)) throw fault;
    throw new DamagedStream(stream, next, "the store's file is damaged there or soon after");
  }
}
