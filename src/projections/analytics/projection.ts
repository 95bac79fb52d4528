/** Follows the store from the ledger's checkpoint, and enters each game as it ends. */
import { setTimeout as pause } from "node:timers/promises";
import pLimit from "p-limit";
import { StoreMisconfigured, StoreUnavailable } from "../../service/event-store";
import type { EventStore, StoredRecord, Subscription } from "../../service/event-store";
import type { Games } from "../../service/games";
import { GAME_STREAMS, gameIdOf, gameStream } from "../../service/streams";
import { reasonOf } from "../../store/reason";
import { digest, VERDICTS } from "./digest";
import type { Bookmark, Entry, Ledger, Progress, Unreadable } from "./ledger";
import { pacer } from "../../service/pacing";

/** While no game ends there is only the checkpoint to save, which is not worth a write for every move. */
const SAVE_EVERY_MS = 1000;
const QUIET_MS = 50;

export interface Sources {
  readonly store: EventStore;
  readonly games: Games;
  /** Told of a game that cannot be read, and of a failure that no caller is waiting to hear of. */
  readonly report: (fault: unknown, gameId?: string) => void;
}

async function isSameStore(store: EventStore, { witness }: Bookmark): Promise<boolean> {
  return !witness || (await store.read(witness.stream, witness.revision))[0]?.id === witness.id;
}

export class Projection {
  readonly generation: string;
  private readonly lengths: Map<string, number>;
  private readonly unsaved = new Map<string, number>();
  private readonly inTurn = pLimit(1);
  private readonly following: Subscription;
  private bookmark: Bookmark;
  private savedAt = performance.now();
  private batches = 0;
  private stopped = false;

  /** A ledger that was made from another store, or from this one before it was restored from a backup, is cleared. */
  static async start(sources: Sources, ledger: Ledger, onSuperseded: () => void): Promise<Projection> {
    const progress = await ledger.progress();
    try {
      if (await isSameStore(sources.store, progress.bookmark)) {
        return new Projection(sources, ledger, progress, onSuperseded);
      }
    } catch (error) {
      // The checkpoint is from another kind of store.
      if (!(error instanceof StoreMisconfigured)) throw error;
    }
    await ledger.clear();
    return new Projection(sources, ledger, await ledger.progress(), onSuperseded);
  }

  private constructor(
    private readonly sources: Sources,
    private readonly ledger: Ledger,
    progress: Progress,
    private readonly onSuperseded: () => void,
  ) {
    this.generation = progress.generation;
    this.bookmark = progress.bookmark;
    this.lengths = new Map(progress.lengths);
    this.following = sources.store.followAll(GAME_STREAMS, this.bookmark.checkpoint, async (records, checkpoint) => {
      await this.inTurn(() => this.take(records, checkpoint));
      this.batches++;
    });
  }

  /** Resolves once all that the store held when it was called has been read. */
  async catchUp(): Promise<void> {
    const gameIds = (await this.sources.store.streams(GAME_STREAMS)).map(gameIdOf);
    const newest = gameIds.at(-1);
    // The subscription moves the checkpoint on, so it does the bulk of the work. But it never says when it is done.
    for (let seen = -1; newest !== undefined && !this.lengths.has(newest) && !this.stopped;) {
      if (seen === this.batches && this.inTurn.activeCount === 0) break;
      seen = this.batches;
      await pause(QUIET_MS);
    }
    const giveWay = pacer();
    for (const gameId of gameIds) {
      await this.topUp(gameId);
      await giveWay();
    }
  }

  /** Reads the rest of one game's log, without waiting for the subscription to bring it. */
  async topUp(gameId: string): Promise<void> {
    if (this.stopped) return;
    const records = await this.sources.store.read(gameStream(gameId), this.lengthOf(gameId));
    if (records.length > 0) await this.inTurn(() => this.take(records));
  }

  lengthOf(gameId: string): number {
    return this.lengths.get(gameId) ?? 0;
  }

  async stop(): Promise<void> {
    if (this.stopped) return;
    this.stopped = true;
    await this.following.stop();
    await this.inTurn(() => this.save(this.bookmark, new Map(), []));
  }

  /** Nothing is changed until everything has succeeded, so a batch that fails can be taken again. */
  private async take(records: readonly StoredRecord[], checkpoint = this.bookmark.checkpoint): Promise<void> {
    const fresh = records.filter(({ stream, revision }) => revision >= this.lengthOf(gameIdOf(stream)));
    const results = new Map<string, Entry | Unreadable>();
    for (const { stream, revision, type } of fresh) {
      const gameId = gameIdOf(stream);
      if (!VERDICTS.has(type) || results.has(gameId) || this.stopped) continue;
      if (revision >= this.ledger.enteredLength(gameId)) results.set(gameId, await this.read(gameId));
    }
    if (this.stopped) return;

    const last = fresh.at(-1);
    const witness = last ? { stream: last.stream, revision: last.revision, id: last.id } : this.bookmark.witness;
    const bookmark = { checkpoint, witness };
    const lengths = new Map(fresh.map(({ stream, revision }) => [gameIdOf(stream), revision + 1]));
    if (results.size > 0 || performance.now() - this.savedAt >= SAVE_EVERY_MS) {
      if (!(await this.save(bookmark, lengths, [...results.values()]))) return this.onSuperseded();
    } else {
      for (const [gameId, length] of lengths) this.unsaved.set(gameId, length);
    }
    for (const [gameId, length] of lengths) this.lengths.set(gameId, length);
    this.bookmark = bookmark;
  }

  private async read(gameId: string): Promise<Entry | Unreadable> {
    const { store, games, report } = this.sources;
    try {
      const entry = await digest(gameId, await store.read(gameStream(gameId)), games);
      // A fork can be topped up before its parent has been met, and must be withheld all the same.
      for (const forebear of entry.game.withheldFor) {
        if (this.lengths.has(forebear)) continue;
        if ((await store.read(gameStream(forebear))).length > 0) this.unsaved.set(forebear, 0);
      }
      return entry;
    } catch (fault) {
      if (fault instanceof StoreUnavailable) throw fault;
      // Any other fault would only recur, and one game must not hold up the figures of all the others.
      report(fault, gameId);
      return { gameId, reason: reasonOf(fault) };
    }
  }

  private async save(
    bookmark: Bookmark,
    lengths: ReadonlyMap<string, number>,
    results: readonly (Entry | Unreadable)[],
  ): Promise<boolean> {
    const progress = { generation: this.generation, bookmark, lengths: new Map([...this.unsaved, ...lengths]) };
    const saved = await this.ledger.save(progress, results);
    this.unsaved.clear();
    this.savedAt = performance.now();
    return saved;
  }
}
