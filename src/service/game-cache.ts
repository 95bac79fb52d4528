import { LRUCache } from "lru-cache";
import type { GameError } from "../engine/errors";
import { isGameId } from "../engine/game-id";
import type { History } from "../engine/history/history";
import type { Catalogue } from "../scenarios/catalogue";
import { DEFAULT_LIMITS, longestGameIn, memoryFor, type CacheLimits } from "./cache-limits";
import type { ContentStore } from "./content";
import { Deletions, GameDeleted, hasEnded, isInPlay } from "./deletions";
import type { EventStore, Subscription } from "./event-store";
import { GameLoader } from "./game-loader";
import { blameGame, UnloadableGame } from "./integrity/errors";
import { Keys } from "./keys";
import { LoadedGame, type Conditions } from "./loaded-game";
import { WatchedGames, type Watch } from "./watched-games";

export type { CacheLimits, Watch };

interface SetAside {
  readonly error: UnloadableGame;
  /** Found when it is first needed, since it means reading the log through. */
  hasEnded?: Promise<boolean | undefined>;
}

type Census = Record<"cached" | "cachedBytes" | "setAside", number> & WatchedGames["census"];

/**
 * The games in memory: those that someone is watching, and as many of the latest used as the limits allow. A game
 * that cannot be loaded is set aside until the process ends, and each request for it gets the same error.
 */
export class GameCache {
  private readonly loader: GameLoader;
  private readonly deletions: Deletions;
  private readonly recent: LRUCache<string, { readonly loaded: LoadedGame }>;
  private readonly watched: WatchedGames;
  private readonly loading = new Map<string, Promise<LoadedGame | undefined>>();
  private readonly setAside = new Map<string, SetAside>();
  private readonly observers: ((loaded: LoadedGame) => void)[] = [];
  private onSetAside?: (error: UnloadableGame) => void;
  private followingDeletions?: Subscription;

  constructor(
    private readonly store: EventStore,
    catalogue: Catalogue,
    content: ContentStore,
    private readonly conditions: Conditions,
    overrides: Partial<CacheLimits> = {},
  ) {
    const limits = { ...DEFAULT_LIMITS, ...overrides };
    this.loader = new GameLoader(store, catalogue, content, longestGameIn(limits.bytes));
    this.deletions = new Deletions(store);
    this.recent = new LRUCache({ max: limits.games, maxSize: limits.bytes });
    this.watched = new WatchedGames(
      limits,
      ({ id }, fault) => this.putAside(id, fault),
      ({ id }) => this.recent.delete(id),
    );
  }

  get census(): Census {
    const { size: cached, calculatedSize: cachedBytes } = this.recent;
    return { cached, cachedBytes, setAside: this.setAside.size, ...this.watched.census };
  }

  /** For a node that serves: it drops each game that is deleted, and tells of each that it sets aside, until closed. */
  start(onSetAside: (error: UnloadableGame) => void): void {
    this.onSetAside = onSetAside;
    this.followingDeletions = this.deletions.follow((deletions) => {
      for (const { gameId } of deletions) this.forget(gameId);
    });
  }

  /** The game with everything that any node had stored when this was called. It may throw `UnloadableGame`. */
  open(id: string): Promise<LoadedGame | undefined> {
    return this.guarded(id, async () => {
      const loaded = this.inMemory(id) ?? (await this.load(id));
      await loaded?.catchUp();
      if (loaded) this.keep(loaded);
      return loaded;
    });
  }

  /** The game if it is in memory, however far behind the store. Only `commit` may rely on it. */
  peek(id: string): LoadedGame | undefined {
    const loaded = this.deletions.has(id) ? undefined : this.inMemory(id);
    if (loaded && !this.recent.has(id)) this.keep(loaded);
    return loaded;
  }

  /** Replays a game without keeping it, so that old games do not push those in play out of the cache. */
  replay(id: string): Promise<History | undefined> {
    return this.guarded(id, async () => (await this.loader.load(id))?.history);
  }

  /** Whether a game's secrets must still be kept. Those of one that was deleted or set aside before its end must. */
  async isInPlay(id: string): Promise<boolean> {
    try {
      const loaded = await this.open(id);
      return loaded ? loaded.history.present.meta.status !== "FINISHED" : await isInPlay(this.store, id);
    } catch (fault) {
      if (fault instanceof UnloadableGame) return !(await this.hasEnded(id));
      throw fault;
    }
  }

  /** Calls back whenever any game is loaded or grows. */
  observe(observer: (loaded: LoadedGame) => void): void {
    this.observers.push(observer);
  }

  /** Calls back whenever one game grows, whichever node wrote to it, and when it is withdrawn. */
  watch(loaded: LoadedGame, listener: () => void): Watch {
    return this.watched.watch(loaded, listener);
  }

  async close(): Promise<void> {
    await Promise.all([this.watched.close(), this.followingDeletions?.stop()]);
  }

  private inMemory(id: string): LoadedGame | undefined {
    return this.watched.get(id) ?? this.recent.get(id)?.loaded;
  }

  private async refresh(loaded: LoadedGame): Promise<void> {
    // An erased stream reads like one with nothing new.
    await this.guarded(loaded.id, () => Promise.all([loaded.catchUp(), this.deletions.catchUp()]));
    if (this.deletions.has(loaded.id)) throw new GameDeleted();
  }

  /** Sets the game aside if reading it fails, unless the store was at fault or the game has been deleted. */
  private async guarded<T>(id: string, read: () => Promise<T | undefined>): Promise<T | undefined> {
    if (!isGameId(id) || this.deletions.has(id)) return undefined;
    let error = this.setAside.get(id)?.error;
    if (!error) {
      try {
        return await read();
      } catch (fault) {
        const blamed = blameGame(id, fault);
        // A game that is being erased looks damaged.
        await this.deletions.catchUp();
        if (this.deletions.has(id)) return undefined;
        error = this.putAside(id, blamed);
      }
    }
    throw error.damage && (await this.hasEnded(id)) ? error.withDetail() : error;
  }

  private putAside(id: string, fault: unknown): UnloadableGame {
    const earlier = this.setAside.get(id)?.error;
    if (earlier) return earlier;
    const error = blameGame(id, fault);
    this.setAside.set(id, { error });
    this.withdraw(id, error);
    this.onSetAside?.(error);
    return error;
  }

  private async hasEnded(id: string): Promise<boolean> {
    const entry = this.setAside.get(id);
    if (!entry) return false;
    entry.hasEnded ??= hasEnded(this.store, id).catch((fault: unknown) => {
      entry.hasEnded = undefined;
      throw fault;
    });
    return (await entry.hasEnded) === true;
  }

  private forget(id: string): void {
    this.setAside.delete(id);
    this.withdraw(id, new GameDeleted());
  }

  private withdraw(id: string, reason: GameError): void {
    this.recent.peek(id)?.loaded.withdraw(reason);
    this.recent.delete(id);
    this.watched.end(id, reason);
  }

  private keep(loaded: LoadedGame): void {
    if (loaded.isWithdrawn) return;
    // The cache weighs an entry again only if it is a new object.
    this.recent.set(loaded.id, { loaded }, { size: memoryFor(loaded.bodyLength) });
  }

  private async load(id: string): Promise<LoadedGame | undefined> {
    const underWay = this.loading.get(id);
    // It may have begun before the game was stored, so its finding nothing proves nothing.
    if (underWay) return (await underWay) ?? this.read(id);
    const loading = this.read(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async read(id: string): Promise<LoadedGame | undefined> {
    const replayed = await this.loader.load(id);
    if (!replayed) return undefined;
    const keys = await Keys.load(this.store, id);
    // A deletion that was interrupted leaves the game's records behind.
    await this.deletions.catchUp();
    if (this.deletions.has(id)) return undefined;
    const { maxLength } = this.loader;
    const loaded = new LoadedGame(
      this.store,
      id,
      { ...replayed, maxLength },
      keys,
      { announce: (changed) => this.announce(changed), refresh: (behind) => this.refresh(behind) },
      this.conditions,
    );
    this.keep(loaded);
    this.announce(loaded);
    return loaded;
  }

  private announce(loaded: LoadedGame): void {
    if (loaded.isWithdrawn) return;
    // Bots and other nodes make a game grow without its being opened.
    if (this.recent.peek(loaded.id)?.loaded === loaded) this.keep(loaded);
    for (const observer of this.observers) observer(loaded);
    this.watched.announce(loaded.id);
  }
}
