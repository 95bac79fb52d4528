/** Copies streams from one store to another. It keeps no state: what the target holds says where to resume. */

import {
  bodyBytes,
  MAX_APPEND_BYTES,
  pagesOf,
  recordFrom,
  RECORDS_PER_APPEND,
  type EventStore,
  type NewRecord,
  type StoredRecord,
} from "../service/event-store";

export interface StreamToCopy {
  readonly name: string;
  /** Whether readers may see the stream end at this record. */
  readonly endsBatch: (record: NewRecord) => boolean;
  /** Set for a stream that two stores may each have written separately, so that only the records' ids differ. */
  readonly anyIds?: boolean;
}

export interface CopyReport {
  readonly streams: number;
  /** Records written by this run. */
  readonly copied: number;
  /** Records of the source that were then found in the target, byte for byte. */
  readonly checked: number;
}

/** The message is one line, fit to show to an operator. */
export class CopyFailed extends Error {}

export async function copyStreams(
  source: EventStore,
  target: EventStore,
  streams: readonly StreamToCopy[],
): Promise<CopyReport> {
  // A target that has diverged anywhere is refused before anything is written to it.
  for (const stream of streams) {
    if (await recordFrom(target, stream.name)) await compare(source, target, stream);
  }

  let copied = 0;
  for (const stream of streams) {
    const shared = await compare(source, target, stream);
    let length = shared;
    for await (const records of intoAppends(recordsOf(source, stream.name, shared), stream.endsBatch)) {
      if ((await target.append(stream.name, length, records)) === "conflict") {
        throw new CopyFailed(`Something else is writing ${stream.name} in the target. Stop it, and copy again.`);
      }
      length += records.length;
    }
    copied += length - shared;
  }

  let checked = 0;
  for (const stream of streams) {
    const shared = await compare(source, target, stream);
    if (await recordFrom(source, stream.name, shared)) {
      throw new CopyFailed(`${stream.name} grew during the copy. Stop the source's servers, and copy again.`);
    }
    checked += shared;
  }
  return { streams: streams.length, copied, checked };
}

async function* recordsOf(store: EventStore, stream: string, from = 0): AsyncGenerator<StoredRecord, undefined> {
  for await (const page of pagesOf(store, stream, from)) yield* page;
}

/** How many records the two share. A target that has all of the source's and more has not diverged: play went on there. */
async function compare(source: EventStore, target: EventStore, { name, anyIds }: StreamToCopy): Promise<number> {
  const originals = recordsOf(source, name);
  let shared = 0;
  for await (const copy of recordsOf(target, name)) {
    const { value: original } = await originals.next();
    if (!original) break;
    const isSame = copy.revision === shared && copy.body === original.body && copy.type === original.type;
    if (!isSame || !(anyIds || copy.id === original.id)) {
      throw new CopyFailed(`The target's ${name} differs from the source's at record ${shared}.`);
    }
    shared++;
  }
  return shared;
}

/** Packs whole batches into appends. */
async function* intoAppends(
  records: AsyncIterable<NewRecord>,
  endsBatch: StreamToCopy["endsBatch"],
): AsyncGenerator<NewRecord[]> {
  let append: NewRecord[] = [];
  let bytes = 0;
  for await (const batch of intoBatches(records, endsBatch)) {
    const batchBytes = bodyBytes(batch);
    const fits = bytes + batchBytes <= MAX_APPEND_BYTES && append.length + batch.length <= RECORDS_PER_APPEND;
    if (!fits && append.length > 0) {
      yield append;
      append = [];
      bytes = 0;
    }
    append.push(...batch);
    bytes += batchBytes;
  }
  if (append.length > 0) yield append;
}

/** Only a batch that fits in no append is split. */
async function* intoBatches(
  records: AsyncIterable<NewRecord>,
  endsBatch: StreamToCopy["endsBatch"],
): AsyncGenerator<NewRecord[]> {
  let batch: NewRecord[] = [];
  let bytes = 0;
  for await (const record of records) {
    const recordBytes = bodyBytes([record]);
    const last = batch.at(-1);
    if (last && (endsBatch(last) || bytes + recordBytes > MAX_APPEND_BYTES)) {
      yield batch;
      batch = [];
      bytes = 0;
    }
    batch.push(record);
    bytes += recordBytes;
  }
  if (batch.length > 0) yield batch;
}
