/** The store in EventStoreDB, now called KurrentDB, which nodes on several machines may share. */

import {
  StoreMisconfigured,
  StoreUnavailable,
  type EventStore,
  type NewRecord,
  type StoredRecord,
  type Subscription,
} from "../../service/event-store";
import { checkAppendSize, type AppendOutcome } from "../append-rules";
import { Deliveries, type FaultListener } from "../deliveries";
import type { Address } from "./address";
import { Connection, type Timing } from "./connection";
import { toPosition } from "./events";
import type { Call } from "./link";
import { LogFeed } from "./log-feed";
import { readHead, readStream, update, type Directory } from "./reads";
import { StreamFollowers } from "./stream-followers";
import { append, erase } from "./writes";

export interface EventStoreDbSettings extends Timing {
  readonly onFault?: FaultListener;
}

/** A call may take longer than the server's own write timeout of 2 s, and patience outlasts an election. */
const DEFAULTS: Timing = { callMs: 3_000, patienceMs: 10_000, quietMs: 5_000 };

/** It never holds an event. It is named like the other streams, for a database that grants rights by prefix. */
const PROBE_STREAM = "content-probe";

export class EventStoreDbStore implements EventStore {
  private readonly deliveries: Deliveries;
  private readonly followers: StreamFollowers;
  private readonly directory: Directory = { names: new Set(), erased: new Set() };
  /** Whether the latest append is known to have been committed. */
  private committing = false;

  static async open(address: Address, overrides: Partial<EventStoreDbSettings> = {}): Promise<EventStoreDbStore> {
    const { onFault, ...timing } = { ...DEFAULTS, ...overrides };
    const connection = new Connection(address, timing);
    try {
      await connection.call(readHead);
    } catch (error) {
      connection.close();
      // A store that has never answered is more likely a wrong URL than an outage.
      throw error instanceof StoreUnavailable ? new StoreMisconfigured(error.message) : error;
    }
    return new EventStoreDbStore(connection, onFault);
  }

  private constructor(
    private readonly connection: Connection,
    onFault: FaultListener | undefined,
  ) {
    this.deliveries = new Deliveries(onFault);
    this.followers = new StreamFollowers(connection, this.deliveries);
  }

  /** How many followers of single streams wait for more. */
  get waiting(): number {
    return this.followers.size;
  }

  async append(stream: string, expectedLength: number, records: readonly NewRecord[]): Promise<AppendOutcome> {
    checkAppendSize(records);
    return this.write(append(stream, expectedLength, records));
  }

  read(stream: string, from = 0, pageLength = Infinity): Promise<StoredRecord[]> {
    return this.connection.call(readStream(stream, from, pageLength));
  }

  follow(...request: Parameters<EventStore["follow"]>): Subscription {
    return this.followers.follow(...request);
  }

  followAll(...[prefix, after, handle]: Parameters<EventStore["followAll"]>): Subscription {
    const feed = new LogFeed(this.connection, prefix, after === undefined ? undefined : toPosition(after));
    return this.deliveries.start(
      (signal) => feed.batches(signal),
      ({ records, checkpoint }) => handle(records, checkpoint),
    );
  }

  async streams(prefix: string): Promise<string[]> {
    await this.connection.call(update(this.directory));
    const { names, erased } = this.directory;
    return [...names].filter((name) => name.startsWith(prefix) && !erased.has(name));
  }

  /** Removes a stream for good. Followers of the whole log may still be given its records, until a scavenge. */
  erase(stream: string): Promise<void> {
    return this.connection.call(erase(stream));
  }

  /**
   * Tries a read and a write. An append that is bound to conflict tests the right to write and the server's writer,
   * and stores nothing. While commits are in doubt it is an append of no events, which must be replicated to succeed.
   */
  async reachable(): Promise<boolean> {
    // A little patience, or a connection that broke while idle would pass for an outage.
    const patienceMs = this.connection.timing.callMs / 4;
    try {
      await this.connection.call(readHead, patienceMs);
      if (this.committing) await this.connection.call(append(PROBE_STREAM, 1, []), patienceMs);
      else await this.write(append(PROBE_STREAM, 0, []), patienceMs);
      return true;
    } catch {
      this.committing = false;
      return false;
    }
  }

  async close(): Promise<void> {
    this.deliveries.close();
    this.connection.close();
  }

  private async write(call: Call<AppendOutcome>, patienceMs?: number): Promise<AppendOutcome> {
    let outcome: AppendOutcome | undefined;
    this.committing = false;
    try {
      return (outcome = await this.connection.call(call, patienceMs));
    } finally {
      this.committing = outcome === "appended";
    }
  }
}
