/** The store in an SQLite file, which several processes on one machine may share. */

import { setTimeout as pause } from "node:timers/promises";
import {
  PAGE_LENGTH,
  RecordsUnreadable,
  StoreUnavailable,
  StreamErased,
  type EventStore,
  type NewRecord,
  type StoredRecord,
  type StreamLength,
  type Subscription,
  type Summary,
} from "../../service/event-store";
import { checkAppendSize, type AppendOutcome } from "../append-rules";
import type { FaultListener } from "../deliveries";
import { LocalFollowers } from "../local-followers";
import { reasonOf } from "../reason";
import { DiskSpace } from "./disk-space";
import { failedAs, type Database } from "./driver";
import { GroupCommit } from "./group-commit";
import { whenUnlocked } from "./locks";
import { RecentRecords } from "./recent-records";
import { Records } from "./records";
import { openDatabase } from "./schema";
import { Streams } from "./streams";

export interface SqliteSettings {
  /** How often to look for other processes' appends. The cost is the same however many follow. */
  readonly pollMs: number;
  /** How long to wait for another process to release the write lock. */
  readonly lockPatienceMs: number;
  readonly onFault?: FaultListener;
}

const ERASING_PAUSE_MS = 5;

const DEFAULTS: SqliteSettings = { pollMs: 25, lockPatienceMs: 5_000 };

export class SqliteStore implements EventStore {
  readonly checksCompanion = true;
  private readonly records: Records;
  private readonly recent = new RecentRecords();
  private readonly streamList: Streams;
  private readonly commits: GroupCommit;
  private readonly diskSpace: DiskSpace;
  private readonly followers: LocalFollowers;
  private poller: NodeJS.Timeout | undefined;
  private closing: Promise<void> | undefined;

  static async open(directory: string, overrides: Partial<SqliteSettings> = {}): Promise<SqliteStore> {
    const settings = { ...DEFAULTS, ...overrides };
    const database = await openDatabase(directory, settings.lockPatienceMs);
    return whenUnlocked(settings.lockPatienceMs, () => new SqliteStore(directory, database, settings));
  }

  private constructor(
    directory: string,
    private readonly database: Database,
    private readonly settings: SqliteSettings,
  ) {
    this.records = new Records(database);
    this.commits = new GroupCommit(database, settings.lockPatienceMs);
    this.streamList = new Streams(database);
    this.diskSpace = new DiskSpace(directory, database, this.commits);
    this.followers = new LocalFollowers(
      {
        readStream: (...request) => this.records.readStream(...request),
        readAll: (...request) => this.recent.readAll(...request) ?? this.records.readAll(...request),
      },
      settings.onFault,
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
    checkAppendSize(records);
    const end = await this.write(() => this.records.append(stream, expectedLength, records, companion));
    const outcome = typeof end === "number" ? "appended" : end;
    if (typeof end === "number") {
      const stored = records.map(({ id, type, body }, index) => ({
        id,
        type,
        body,
        stream,
        revision: expectedLength + index,
      }));
      this.recent.add(stored, end);
    }
    this.followers.notify(stream, outcome === "appended" ? expectedLength + records.length : undefined);
    return outcome;
  }

  read(stream: string, from = 0, pageLength = Infinity): Promise<StoredRecord[]> {
    return this.query(() => this.records.readStream(stream, from, pageLength));
  }

  /** A little at a time, so that other processes are not kept waiting for the write lock. */
  async erase(stream: string): Promise<void> {
    while (await this.write(() => this.records.eraseSome(stream))) await pause(ERASING_PAUSE_MS);
  }

  follow(...request: Parameters<EventStore["follow"]>): Subscription {
    this.watchOtherProcesses();
    return this.followers.follow(...request);
  }

  followAll(...request: Parameters<EventStore["followAll"]>): Subscription {
    this.watchOtherProcesses();
    return this.followers.followAll(...request);
  }

  streams(prefix: string): Promise<string[]> {
    return this.query(() => this.streamList.names(prefix));
  }

  summarize(prefix: string): Promise<Summary> {
    return this.query(() => {
      const head = this.records.head();
      const ends = this.streamList.lastRecords(prefix, head);
      const lengths = new Map(ends.map(({ stream, revision }) => [stream, revision + 1]));
      return { milestones: this.milestones(prefix, head), lengths, last: ends.at(-1), checkpoint: String(head) };
    });
  }

  reachable(): Promise<boolean> {
    return this.query(() => this.records.head())
      .then(() => this.diskSpace.hasRoom())
      .catch(() => false);
  }

  close(): Promise<void> {
    clearInterval(this.poller);
    this.followers.close();
    return (this.closing ??= this.commits.idle().then(() => this.closeDatabase()));
  }

  /** The binding puts off SQLite's own last checkpoint, which would leave a stopped store's file without its end. */
  private closeDatabase(): void {
    try {
      this.database.exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (fault) {
      this.settings.onFault?.(fault);
    }
    this.database.close();
  }

  /** SQLite tells no process of another's commits. A process that follows nothing never starts to poll. */
  private watchOtherProcesses(): void {
    if (this.poller || this.closing) return;
    let version = this.records.othersVersion();
    let seen = this.records.head();
    this.poller = setInterval(() => {
      try {
        // In this order, a commit that the version does not yet show is beyond the head as well.
        const head = this.records.head();
        const latest = this.records.othersVersion();
        // This process's own appends have been announced already.
        if (latest !== version) for (const stream of this.records.writtenAfter(seen)) this.followers.notify(stream);
        [version, seen] = [latest, head];
      } catch (fault) {
        this.settings.onFault?.(fault);
      }
    }, this.settings.pollMs);
  }

  private async *milestones(prefix: string, head: number): AsyncGenerator<StoredRecord[]> {
    for (let after = 0; after < head;) {
      const { records, position } = await this.query(() =>
        this.records.readMilestones(prefix, after, head, PAGE_LENGTH),
      );
      yield records;
      after = position;
    }
  }

  private write<Result>(work: () => Result): Promise<Result> {
    return this.guarded(() =>
      this.commits.write(work).catch((fault: unknown) => {
        this.diskSpace.noteFailure(fault);
        throw fault;
      }),
    );
  }

  private query<Result>(work: () => Result): Promise<Result> {
    return this.guarded(() => whenUnlocked(this.settings.lockPatienceMs, work));
  }

  private async guarded<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.closing) throw new StoreUnavailable("The store is closed.");
    try {
      return await work();
    } catch (cause) {
      if (cause instanceof StreamErased) throw cause;
      if (failedAs(cause, "corrupt")) throw new RecordsUnreadable(`SQLite failed: ${reasonOf(cause)}`, { cause });
      throw new StoreUnavailable(`SQLite failed: ${reasonOf(cause)}`, { cause });
    }
  }
}
