import { randomUUID } from "node:crypto";
import { sha256 } from "./hashing";
import { pagesOf, RecordsUnreadable, type EventStore } from "./event-store";
import { DamagedStream } from "./integrity/errors";
import { fieldsOf, unbrokenPagesOf } from "./integrity/records";
import { contentStream } from "./streams";

/** Short enough that a part fits in one append however its characters are escaped. */
const PART_LENGTH = 100_000;

/** A damaged stream cannot be rewritten, so the file is then stored again under the next of these names. */
export const contentStreams = (hash: string): string[] => ["", "-2", "-3"].map((copy) => contentStream(hash) + copy);

/** Throws `DamagedStream` unless the stream holds the whole of the file with that hash. */
export async function readContent(store: EventStore, stream: string, hash: string): Promise<string> {
  const ids = new Set<string>();
  let [text, parts] = ["", 0];
  for await (const page of unbrokenPagesOf(store, stream)) {
    for (const record of page) {
      if (ids.has(record.id)) throw new DamagedStream(stream, record.revision, "the record is doubled");
      ids.add(record.id);
      text += String(fieldsOf(record).text);
      parts++;
    }
  }
  if (sha256(text) === hash) return text;
  // Only the last part is short.
  if (text.length === parts * PART_LENGTH)
    throw new DamagedStream(stream, parts, "the record is missing, or one was changed");
  throw new DamagedStream(stream, parts === 1 ? 0 : undefined, "the scenario file was changed");
}

/** The scenario files that games have pinned. Each is stored once, in a stream named for its hash. */
export class ContentStore {
  private readonly stored = new Set<string>();

  constructor(private readonly store: EventStore) {}

  async put(hash: string, text: string): Promise<void> {
    if (this.stored.has(hash)) return;
    const bodies = Array.from({ length: Math.ceil(text.length / PART_LENGTH) }, (_, index) =>
      JSON.stringify({ text: text.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH) }),
    );
    for (const stream of contentStreams(hash)) {
      const held = await this.partsHeld(stream, bodies);
      if (held === undefined) continue;
      for (const [index, body] of bodies.entries()) {
        // A conflict does no harm: another writer has just stored this very part.
        if (index >= held) await this.store.append(stream, index, [{ id: randomUUID(), type: "content.part", body }]);
      }
      this.stored.add(hash);
      return;
    }
    throw new DamagedStream(contentStream(hash), undefined, "every copy of the scenario file is damaged");
  }

  async get(hash: string): Promise<string> {
    const faults: DamagedStream[] = [];
    for (const stream of contentStreams(hash)) {
      try {
        return await readContent(this.store, stream, hash);
      } catch (fault) {
        if (!(fault instanceof DamagedStream)) throw fault;
        faults.push(fault);
      }
    }
    throw faults[0] as DamagedStream;
  }

  /** How many of the parts a stream holds. Undefined if it holds anything else. */
  private async partsHeld(stream: string, bodies: readonly string[]): Promise<number | undefined> {
    let held = 0;
    try {
      for await (const page of pagesOf(this.store, stream)) {
        for (const { revision, body } of page) if (revision !== held || body !== bodies[held++]) return undefined;
      }
      return held;
    } catch (fault) {
      if (fault instanceof RecordsUnreadable) return undefined;
      throw fault;
    }
  }
}
