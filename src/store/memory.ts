/** A store that lasts as long as its process, for simulations and tests. */

import {
  StoreUnavailable,
  type EventStore,
  type NewRecord,
  type StoredRecord,
  type StreamLength,
  type Subscription,
} from "../service/event-store";
import { checkAppendSize, erased, isRepeat, type AppendOutcome } from "./append-rules";
import type { FaultListener } from "./deliveries";
import { LocalFollowers } from "./local-followers";

/** The records from an index on, until their bodies come to `pageLength`. */
function pageOf(records: readonly StoredRecord[], from: number, pageLength: number): StoredRecord[] {
  let end = from;
  for (let length = 0; end < records.length && length < pageLength; end++) length += records[end]?.body.length ?? 0;
  return records.slice(from, end);
}

export class MemoryStore implements EventStore {
  readonly checksCompanion = true;
  private readonly all: StoredRecord[] = [];
  private readonly byStream = new Map<string, StoredRecord[]>();
  private readonly erased = new Set<string>();
  private readonly followers: LocalFollowers;
  private closed = false;

  constructor(onFault?: FaultListener) {
    this.followers = new LocalFollowers(
      {
        readStream: (stream, from, pageLength) => pageOf(this.recordsOf(stream), from, pageLength),
        readAll: (prefix, after, pageLength) => {
          const page = pageOf(this.all, after, pageLength);
          return { records: page.filter(({ stream }) => stream.startsWith(prefix)), position: after + page.length };
        },
      },
      onFault,
    );
  }

  /** How many followers have caught up and wait for more. */
  get waiting(): number {
    return this.followers.waiting;
  }

  async append(
    stream: string,
    expectedLength: number,
    records: readonly NewRecord[],
    companion?: StreamLength,
  ): Promise<AppendOutcome> {
    this.checkOpen();
    checkAppendSize(records);
    if (this.erased.has(stream)) throw erased(stream);
    const held = this.recordsOf(stream);
    if (held.length !== expectedLength) {
      const storedIds = held.slice(expectedLength, expectedLength + records.length).map(({ id }) => id);
      return isRepeat(records, storedIds) ? "appended" : "conflict";
    }
    if (companion && this.recordsOf(companion.stream).length !== companion.length) {
      if (this.erased.has(companion.stream)) throw erased(companion.stream);
      return "conflict";
    }
    for (const { id, type, body } of records) {
      const record = { id, type, body, stream, revision: held.length };
      held.push(record);
      this.all.push(record);
    }
    if (held.length > 0) this.byStream.set(stream, held);
    this.followers.notify(stream, held.length);
    return "appended";
  }

  async read(stream: string, from = 0, pageLength = Infinity): Promise<StoredRecord[]> {
    this.checkOpen();
    return pageOf(this.recordsOf(stream), from, pageLength);
  }

  /** Like EventStoreDB, it leaves the old records in the log of all streams. */
  async erase(stream: string): Promise<void> {
    this.checkOpen();
    this.erased.add(stream);
    this.byStream.delete(stream);
  }

  follow(...request: Parameters<EventStore["follow"]>): Subscription {
    return this.followers.follow(...request);
  }

  followAll(...request: Parameters<EventStore["followAll"]>): Subscription {
    return this.followers.followAll(...request);
  }

  async streams(prefix: string): Promise<string[]> {
    this.checkOpen();
    return [...this.byStream.keys()].filter((stream) => stream.startsWith(prefix));
  }

  async reachable(): Promise<boolean> {
    return !this.closed;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.followers.close();
  }

  private recordsOf(stream: string): StoredRecord[] {
    return this.byStream.get(stream) ?? [];
  }

  private checkOpen(): void {
    if (this.closed) throw new StoreUnavailable("The store is closed.");
  }
}
