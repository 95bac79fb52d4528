/** Copies streams from one store to another. It keeps no state: what the target holds says where to resume. */

import {
  bodyBytes,
  MAX_APPEND_BYTES,
  RECORDS_PER_APPEND,
  type EventStore,
  type NewRecord,
} from "../service/event-store";

export interface StreamToCopy {
  readonly name: string;
  /** Whether readers may see the stream end at this record. */
  readonly endsBatch: (record: NewRecord) => boolean;
  /** Set for a stream that two stores may each have written for themselves, alike in all but the records' ids. */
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
    if ((await target.read(stream.name)).length > 0) await compare(source, target, stream);
  }

  let copied = 0;
  for (const stream of streams) {
    const { shared, missing } = await compare(source, target, stream);
    let length = shared;
    for (const records of intoAppends(missing, stream.endsBatch)) {
      if ((await target.append(stream.name, length, records)) === "conflict") {
        throw new CopyFailed(`Something else is writing ${stream.name} in the target. Stop it, and copy again.`);
      }
      length += records.length;
    }
    copied += missing.length;
  }

  let checked = 0;
  for (const stream of streams) {
    const { shared, missing } = await compare(source, target, stream);
    if (missing.length > 0) {
      throw new CopyFailed(`${stream.name} grew during the copy. Stop the source's servers, and copy again.`);
    }
    checked += shared;
  }
  return { streams: streams.length, copied, checked };
}

/** A target that has all of the source's records and more has not diverged: play has gone on there. */
async function compare(
  source: EventStore,
  target: EventStore,
  { name, anyIds }: StreamToCopy,
): Promise<{ shared: number; missing: NewRecord[] }> {
  const [originals, copies] = await Promise.all([source.read(name), target.read(name)]);
  const revision = originals.findIndex(({ id, type, body }, index) => {
    const copy = copies[index];
    return copy && !(copy.body === body && copy.type === type && (anyIds || copy.id === id));
  });
  if (revision >= 0) throw new CopyFailed(`The target's ${name} differs from the source's at record ${revision}.`);
  return { shared: Math.min(originals.length, copies.length), missing: originals.slice(copies.length) };
}

/** Packs whole batches into appends. Only a batch that fits in no append is split. */
function* intoAppends(records: readonly NewRecord[], endsBatch: StreamToCopy["endsBatch"]): Generator<NewRecord[]> {
  let append: NewRecord[] = [];
  let bytes = 0;
  for (const batch of intoBatches(records, endsBatch)) {
    for (const part of bodyBytes(batch) > MAX_APPEND_BYTES ? batch.map((record) => [record]) : [batch]) {
      const partBytes = bodyBytes(part);
      const fits = bytes + partBytes <= MAX_APPEND_BYTES && append.length + part.length <= RECORDS_PER_APPEND;
      if (!fits && append.length > 0) {
        yield append;
        append = [];
        bytes = 0;
      }
      append.push(...part);
      bytes += partBytes;
    }
  }
  if (append.length > 0) yield append;
}

function* intoBatches(records: readonly NewRecord[], endsBatch: StreamToCopy["endsBatch"]): Generator<NewRecord[]> {
  let start = 0;
  for (const [index, record] of records.entries()) {
    if (!endsBatch(record) && index < records.length - 1) continue;
    yield records.slice(start, index + 1);
    start = index + 1;
  }
}
