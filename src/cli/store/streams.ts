/** Which of a store's streams are Adjutant's. */
import { endsBatch } from "../../engine/events/envelope";
import type { EventStore, NewRecord } from "../../service/event-store";
import { contentStream, GAME_STREAMS, keysStream } from "../../service/streams";
import type { StreamToCopy } from "../../store/copy";

interface StreamKind extends Omit<StreamToCopy, "name"> {
  readonly prefix: string;
  /** On a shared server another program may use the same prefix, so a stream is known by its first record. */
  readonly isOurs: (first: NewRecord) => boolean;
}

/** In the order of copying, so that no game arrives ahead of what it needs. */
const KINDS: readonly StreamKind[] = [
  { prefix: contentStream(""), isOurs: ({ type }) => type === "content.part", endsBatch: () => true, anyIds: true },
  { prefix: keysStream(""), isOurs: ({ type }) => type.startsWith("keys."), endsBatch: () => false },
  { prefix: GAME_STREAMS, isOurs: isSealed, endsBatch },
];

export async function ourStreams(store: EventStore): Promise<StreamToCopy[]> {
  const streams: StreamToCopy[] = [];
  for (const { prefix, isOurs, ...kind } of KINDS) {
    for (const name of await store.streams(prefix)) {
      const [first] = await store.read(name);
      if (first && isOurs(first)) streams.push({ name, ...kind });
    }
  }
  return streams;
}

function isSealed(record: NewRecord): boolean {
  try {
    return typeof endsBatch(record) === "boolean";
  } catch {
    return false;
  }
}
