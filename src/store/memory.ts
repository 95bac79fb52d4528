/** A store that lasts as long as its process, for simulations and tests. */

import {
  StoreUnavailable,
  type EventStore,
  type NewRecord,
  type StoredRecord,
  type Subscription,
} from "../service/event-store";
import { checkAppendSize, isRepeat, type AppendOutcome } from "./append-rules";
import type { FaultListener } from "./deliveries";
import { LocalFollowers } from "./local-followers";

export class MemoryStore implements EventStore {
  private readonly all: StoredRecord[] = [];
  private readonly byStream = new Map<string, StoredRecord[]>();
  private readonly followers: LocalFollowers;
  private closed = false;

  constructor(onFault?: FaultListener) {
    this.followers = new LocalFollowers(
      {
        readStream: (stream, from, limit) => this.recordsOf(stream).slice(from, from + limit),
        readAll: (prefix, after, limit) => ({
          records: this.all.slice(after, after + limit).filter(({ stream }) => stream.startsWith(prefix)),
          position: Math.min(after + limit, this.all.length),
        }),
      },
      onFault,
    );
  }

  /** How many followers have caught up and wait for more. */
  get waiting(): number {
    return this.followers.waiting;
  }

  async append(stream: string, expectedLength: number, records: readonly NewRecord[]): Promise<AppendOutcome> {
    this.checkOpen();
    checkAppendSize(records);
    const held = this.recordsOf(stream);
    if (held.length !== expectedLength) {
      const idsInPlace = held.slice(expectedLength, expectedLength + records.length).map(({ id }) => id);
      return isRepeat(records, idsInPlace) ? "appended" : "conflict";
    }
    for (const { id, type, body } of records) {
      const record = { id, type, body, stream, revision: held.length };
      held.push(record);
      this.all.push(record);
    }
    if (held.length > 0) this.byStream.set(stream, held);
    this.followers.notify(stream);
    return "appended";
  }

  async read(stream: string, from = 0): Promise<StoredRecord[]> {
    this.checkOpen();
    return this.recordsOf(stream).slice(from);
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
