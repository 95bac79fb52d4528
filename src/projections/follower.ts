/** How every read model catches up with the store, and then keeps up. */
import { setTimeout as pause } from "node:timers/promises";
import pLimit from "p-limit";
import { Deletions, type Deletion } from "../service/deletions";
import { MILESTONES, pagesOf, RecordsUnreadable } from "../service/event-store";
import type { EventStore, RecordKey, StoredRecord, Subscription } from "../service/event-store";
import { pacer } from "../service/pacing";
import { GAME_STREAMS, gameIdOf, gameStream } from "../service/streams";

const QUIET_MS = 50;
const IS_MILESTONE = new Set(MILESTONES);

/** How far the store has been read. */
export interface Progress {
  readonly checkpoint?: string;
  /** The last record read. If the store no longer has it, it is another store or has been restored from a backup. */
  readonly last?: RecordKey;
  /** How much of each game's log has been read. */
  readonly lengths: ReadonlyMap<string, number>;
}

/** Its methods are called one at a time. If one throws, it is called again later with the same. */
export interface ReadModel {
  /** Takes the milestones that it has not had. Each game's come in order, and none of a game that is deleted. */
  apply(milestones: readonly StoredRecord[]): void | Promise<void>;
  /** Called after each `apply`. `lengths` holds only those that have changed. */
  save?(progress: Progress): Promise<void>;
  /** It may be told of a deletion more than once. */
  remove(deletions: readonly Deletion[]): void | Promise<void>;
  /** Shown every record as the subscription brings it, whether or not it is news. */
  arrived?(records: readonly StoredRecord[]): void;
  /** Whether catching up need not wait for the rest of this game's log. */
  isSettled?(gameId: string): boolean;
}

export class Follower {
  private readonly deletions: Deletions;
  private readonly lengths: Map<string, number>;
  private readonly inTurn = pLimit(1);
  private readonly subscriptions: Subscription[] = [];
  private position: Omit<Progress, "lengths">;
  private backlog?: Promise<void>;
  private batches = 0;
  private stopped = false;

  /** It reads nothing until `catchUp`. */
  constructor(
    private readonly store: EventStore,
    private readonly model: ReadModel,
    { lengths, ...position }: Progress = { lengths: new Map() },
  ) {
    this.deletions = new Deletions(store);
    this.lengths = new Map(lengths);
    this.position = position;
  }

  /** Resolves once all that the store held at the first call has been read. From then on it keeps up by itself. */
  catchUp(): Promise<void> {
    return (this.backlog ??= this.readBacklog().catch((fault: unknown) => {
      this.backlog = undefined;
      throw fault;
    }));
  }

  /** Reads the rest of one game's log, without waiting for the subscription to bring it. */
  async topUp(gameId: string): Promise<void> {
    try {
      for await (const page of pagesOf(this.store, gameStream(gameId), this.lengthOf(gameId))) {
        if (this.stopped) return;
        await this.take(page);
      }
    } catch (fault) {
      // The subscription brings whichever of its records can be read.
      if (!(fault instanceof RecordsUnreadable)) throw fault;
    }
  }

  /** It counts hidden events too, so it is never served. */
  lengthOf(gameId: string): number {
    return this.lengths.get(gameId) ?? 0;
  }

  /** For a model that has learned of a game's records some other way. False if they are no news, or it is deleted. */
  skipTo(gameId: string, length: number): boolean {
    if (length <= this.lengthOf(gameId) || this.deletions.has(gameId)) return false;
    this.lengths.set(gameId, length);
    return true;
  }

  /** Resolves once the model will not be called again. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.subscriptions.map((subscription) => subscription.stop()));
    await this.inTurn(() => undefined);
  }

  private async readBacklog(): Promise<void> {
    await this.deletions.catchUp();
    await this.remove(this.deletions.all);
    const isCaughtUp = this.position.checkpoint === undefined && (await this.readSummary());
    this.subscribe();
    if (!isCaughtUp) await this.readThrough();
  }

  /** A few records of each game, where its log may hold thousands. False if the store cannot give them. */
  private async readSummary(): Promise<boolean> {
    const summary = await this.store.summarize?.(GAME_STREAMS).catch((fault: unknown) => {
      if (!(fault instanceof RecordsUnreadable)) throw fault;
    });
    if (!summary) return false;
    const giveWay = pacer();
    for await (const page of summary.milestones) {
      for (const record of page) {
        if (this.stopped) return true;
        await this.take([record]);
        await giveWay();
      }
    }
    const { checkpoint, last } = summary;
    const lengths = new Map([...summary.lengths].map(([stream, length]) => [gameIdOf(stream), length]));
    await this.inTurn(() => this.advance({ checkpoint, last, lengths }));
    return true;
  }

  private subscribe(): void {
    if (this.stopped || this.subscriptions.length > 0) return;
    const logs = this.store.followAll(GAME_STREAMS, this.position.checkpoint, async (records, checkpoint) => {
      this.model.arrived?.(records);
      await this.take(records, checkpoint);
      this.batches++;
    });
    this.subscriptions.push(
      logs,
      this.deletions.follow((deletions) => this.remove(deletions)),
    );
  }

  /** The subscription does the bulk of the work, but never says when it is done. So each game is topped up after it. */
  private async readThrough(): Promise<void> {
    const gameIds = (await this.store.streams(GAME_STREAMS)).map(gameIdOf);
    const newest = gameIds.at(-1);
    for (let seen = -1; newest !== undefined && !this.lengths.has(newest) && !this.stopped;) {
      if (seen === this.batches && this.inTurn.activeCount === 0) break;
      seen = this.batches;
      await pause(QUIET_MS);
    }
    const giveWay = pacer();
    for (const gameId of gameIds) {
      if (!this.stopped && !this.model.isSettled?.(gameId)) await this.topUp(gameId);
      await giveWay();
    }
  }

  private remove(deletions: readonly Deletion[]): Promise<void> {
    return this.inTurn(() => (this.stopped || deletions.length === 0 ? undefined : this.model.remove(deletions)));
  }

  private take(records: readonly StoredRecord[], checkpoint?: string): Promise<void> {
    return this.inTurn(async () => {
      if (this.stopped) return;
      const fresh = records.filter(({ stream, revision }) => {
        const gameId = gameIdOf(stream);
        return revision >= this.lengthOf(gameId) && !this.deletions.has(gameId);
      });
      await this.model.apply(fresh.filter(({ type }) => IS_MILESTONE.has(type)));
      const last = fresh.at(-1);
      await this.advance({
        checkpoint: checkpoint ?? this.position.checkpoint,
        last: last ? { stream: last.stream, revision: last.revision, id: last.id } : this.position.last,
        lengths: new Map(fresh.map(({ stream, revision }) => [gameIdOf(stream), revision + 1])),
      });
    });
  }

  /** Nothing here changes until the model has saved, so records that fail can be taken again. */
  private async advance({ lengths, ...position }: Progress): Promise<void> {
    if (this.stopped) return;
    await this.model.save?.({ lengths, ...position });
    for (const [gameId, length] of lengths) this.skipTo(gameId, length);
    this.position = position;
  }
}
