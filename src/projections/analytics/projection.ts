/** Follows the store from the database's checkpoint, and enters each game as it ends. */
import { isCancelled } from "../../engine/meta";
import { lacksPlugIn } from "../../scenarios/catalogue";
import { Deletions } from "../../service/deletions";
import { recordFrom, RecordsUnreadable, StoreMisconfigured } from "../../service/event-store";
import type { EventStore, StoredRecord } from "../../service/event-store";
import type { Games } from "../../service/games";
import { blameGame } from "../../service/integrity/errors";
import { GAME_STREAMS, gameIdOf, gameStream } from "../../service/streams";
import { Follower, type Progress } from "../follower";
import type { AnalyticsDatabase, Ended } from "./database";
import { digest, VERDICTS } from "./digest";

/** While no game ends there is only the checkpoint to save, which is not worth a write for every move. */
const SAVE_EVERY_MS = 1000;

export interface Sources {
  readonly store: EventStore;
  readonly games: Games;
  /** Told of a game that cannot be read, and of a failure that no caller is waiting to hear of. */
  readonly report: (fault: unknown, gameId?: string) => void;
}

async function isSameStore(store: EventStore, { checkpoint, last }: Progress): Promise<boolean> {
  try {
    // This throws if the checkpoint is from another kind of store.
    await store.followAll(GAME_STREAMS, checkpoint, () => undefined).stop();
    if (!last || (await recordFrom(store, last.stream, last.revision))?.id === last.id) return true;
    return (await Deletions.read(store)).has(gameIdOf(last.stream));
  } catch (error) {
    if (error instanceof StoreMisconfigured || error instanceof RecordsUnreadable) return false;
    throw error;
  }
}

/** Whether a game that was left out for want of its plug-in can now be read. */
async function isPlugInBack({ games }: Sources, database: AnalyticsDatabase): Promise<boolean> {
  for (const { gameId, reason } of database.unreadable()) {
    if (lacksPlugIn(reason) && (await games.cache.replay(gameId).then(Boolean, () => false))) return true;
  }
  return false;
}

export class Projection {
  readonly generation: string;
  readonly follower: Follower;
  private readonly unsavedGames = new Map<string, Ended>();
  private readonly unsavedLengths = new Map<string, number>();
  private unsavedPosition?: Omit<Progress, "lengths">;
  private savedAt = performance.now();
  private stopped = false;

  /**
   * A database that was made from another store, or from this one before it was restored from a backup, is cleared.
   * So is one that lacks the games of a plug-in that is now loaded.
   * `onSuperseded` is called when it finds that the database has been begun again since.
   */
  static async start(sources: Sources, database: AnalyticsDatabase, onSuperseded: () => void): Promise<Projection> {
    const isSame = await isSameStore(sources.store, await database.progress());
    if (!isSame || (await isPlugInBack(sources, database))) await database.clear();
    return new Projection(sources, database, await database.progress(), onSuperseded);
  }

  private constructor(
    private readonly sources: Sources,
    private readonly database: AnalyticsDatabase,
    { generation, ...progress }: Progress & { readonly generation: string },
    onSuperseded: () => void,
  ) {
    const failed = (fault: unknown): never => {
      if (!database.isAt(generation)) onSuperseded();
      throw fault;
    };
    this.generation = generation;
    this.follower = new Follower(
      sources.store,
      {
        apply: (milestones) => this.apply(milestones).catch(failed),
        save: (reached) => this.save(reached).catch(failed),
        remove: (deletions) => database.remove(deletions).catch(failed),
      },
      progress,
    );
  }

  /** Saves how far it has read, unless the database has since been begun again. */
  async stop(): Promise<void> {
    if (this.stopped) return;
    this.stopped = true;
    await this.follower.stop();
    if (this.database.isAt(this.generation)) await this.flush();
  }

  private async apply(milestones: readonly StoredRecord[]): Promise<void> {
    const verdicts = milestones.filter(({ type }) => VERDICTS.has(type));
    for (const [gameId, revision] of new Map(verdicts.map(({ stream, revision }) => [gameIdOf(stream), revision]))) {
      if (this.stopped || revision < this.database.enteredLength(gameId)) continue;
      this.unsavedGames.set(gameId, { gameId, revision, ...(await this.read(gameId)) });
    }
  }

  private async read(gameId: string): Promise<Pick<Ended, "entry" | "unreadable">> {
    const { store, games, report } = this.sources;
    try {
      const history = await games.cache.replay(gameId);
      if (!history || isCancelled(history.present.meta)) return {};
      const entry = await digest(gameId, history);
      // A fork can be topped up before its parent has been met, and must be withheld all the same.
      for (const id of entry.game.withheldFor) {
        const isNew = this.follower.lengthOf(id) === 0 && (await recordFrom(store, gameStream(id)));
        if (isNew) this.unsavedLengths.set(id, 0);
      }
      return { entry };
    } catch (fault) {
      // The fault would only recur, and one game must not hold up the figures of all the others.
      const error = blameGame(gameId, fault);
      report(error, gameId);
      return { unreadable: { gameId, code: error.code, reason: error.detail } };
    }
  }

  private async save({ lengths, ...position }: Progress): Promise<void> {
    // Stopping cuts `apply` short, so the records that it was given have not all been read.
    if (this.stopped) return;
    this.unsavedPosition = position;
    for (const [gameId, length] of lengths) this.unsavedLengths.set(gameId, length);
    if (this.unsavedGames.size > 0 || performance.now() - this.savedAt >= SAVE_EVERY_MS) await this.flush();
  }

  private async flush(): Promise<void> {
    if (!this.unsavedPosition) return;
    const progress = { ...this.unsavedPosition, lengths: this.unsavedLengths };
    await this.database.save(this.generation, progress, [...this.unsavedGames.values()]);
    this.unsavedPosition = undefined;
    this.unsavedGames.clear();
    this.unsavedLengths.clear();
    this.savedAt = performance.now();
  }
}
