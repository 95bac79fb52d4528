import { randomUUID } from "node:crypto";
import type { EventStore } from "./event-store";
import { sha256 } from "../engine/hashing";
import { contentStream } from "./streams";

/** Short enough that a part fits in one append however its characters are escaped. */
const PART_LENGTH = 100_000;

interface Part {
  readonly text: string;
}

/** The scenario files that games have pinned. Each is stored once, in a stream named for its hash. */
export class ContentStore {
  private readonly stored = new Set<string>();

  constructor(private readonly store: EventStore) {}

  async put(hash: string, text: string): Promise<void> {
    if (this.stored.has(hash)) return;
    const stream = contentStream(hash);
    for (let index = (await this.store.read(stream)).length; index * PART_LENGTH < text.length; index++) {
      const part: Part = { text: text.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH) };
      // A conflict does no harm: another writer has just stored this very part.
      await this.store.append(stream, index, [{ id: randomUUID(), type: "content.part", body: JSON.stringify(part) }]);
    }
    this.stored.add(hash);
  }

  async get(hash: string): Promise<string> {
    const records = await this.store.read(contentStream(hash));
    const text = records.map(({ body }) => (JSON.parse(body) as Part).text).join("");
    if (sha256(text) !== hash) throw new Error(`The pinned content ${hash} is missing or damaged`);
    return text;
  }
}
