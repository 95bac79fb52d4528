import { LRUCache } from "lru-cache";
import type { ContentStore } from "./content";
import { unseal } from "../engine/events/envelope";
import { GameError } from "../engine/errors";
import type { EventStore, Subscription } from "./event-store";
import { gameEvents } from "../engine/events/declared";
import { History } from "../engine/history/history";
import { Keys } from "./keys";
import type { Catalogue } from "../scenarios/catalogue";
import { isGameId } from "../engine/game-id";
import { openMeta } from "../engine/meta";
import { gameStream } from "./streams";
import { LoadedGame } from "./loaded-game";

export interface CacheLimits {
  readonly games: number;
  /** Over all the games kept. A long battle weighs as much as hundreds of short ones. */
  readonly events: number;
  /** A game that someone is watching cannot be let go, so these are counted apart. */
  readonly watchedGames: number;
}

const DEFAULT_LIMITS: CacheLimits = { games: 1000, events: 400_000, watchedGames: 5000 };

export interface Watch {
  readonly loaded: LoadedGame;
  stop(): Promise<void>;
}

interface Watched {
  readonly loaded: LoadedGame;
  readonly following: Subscription;
  readonly listeners: Set<() => void>;
}

/** The games in memory: those that someone is watching, and as many of the latest used as the limits allow. */
export class GameCache {
  private readonly limits: CacheLimits;
  private readonly recent: LRUCache<string, { readonly loaded: LoadedGame }>;
  private readonly watched = new Map<string, Watched>();
  private readonly loading = new Map<string, Promise<LoadedGame | undefined>>();
  private readonly observers: ((loaded: LoadedGame) => void)[] = [];

  constructor(
    private readonly store: EventStore,
    private readonly catalogue: Catalogue,
    private readonly content: ContentStore,
    limits: Partial<CacheLimits> = {},
  ) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.recent = new LRUCache({ max: this.limits.games, maxSize: this.limits.events });
  }

  get census(): { cached: number; watched: number; listeners: number } {
    const listeners = [...this.watched.values()].reduce((total, each) => total + each.listeners.size, 0);
    return { cached: this.recent.size, watched: this.watched.size, listeners };
  }

  /** The game with everything that any node had stored when this was called. */
  async open(id: string): Promise<LoadedGame | undefined> {
    if (!isGameId(id)) return undefined;
    const loaded = this.watched.get(id)?.loaded ?? this.recent.get(id)?.loaded ?? (await this.load(id));
    if (!loaded) return undefined;
    await loaded.catchUp();
    this.keep(loaded);
    return loaded;
  }

  /** Calls back whenever any game is loaded or grows. */
  observe(observer: (loaded: LoadedGame) => void): void {
    this.observers.push(observer);
  }

  /** Calls back whenever one game grows, whichever node wrote to it. Its watchers share one subscription. */
  watch(loaded: LoadedGame, listener: () => void): Watch {
    if (!this.watched.has(loaded.id) && this.watched.size >= this.limits.watchedGames) {
      throw new GameError("TOO_MANY_SUBSCRIPTIONS", `This node already follows ${this.watched.size} games.`);
    }
    const watched = this.watched.get(loaded.id) ?? { loaded, following: loaded.follow(), listeners: new Set() };
    this.watched.set(loaded.id, watched);
    watched.listeners.add(listener);
    const stop = async (): Promise<void> => {
      if (!watched.listeners.delete(listener) || watched.listeners.size > 0) return;
      this.watched.delete(loaded.id);
      await watched.following.stop();
    };
    return { loaded: watched.loaded, stop };
  }

  async close(): Promise<void> {
    await Promise.all([...this.watched.values()].map(({ following }) => following.stop()));
  }

  private keep(loaded: LoadedGame): void {
    // The cache weighs an entry again only if it is a new object.
    this.recent.set(loaded.id, { loaded }, { size: loaded.history.length });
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
    const records = await this.store.read(gameStream(id));
    if (!records[0]) return undefined;
    const created = unseal(records[0], gameEvents);
    const prepared = await this.catalogue.prepare(openMeta(created).terms.scenario, this.content);
    const history = new History(prepared, created);
    history.extend(records);
    const keys = await Keys.load(this.store, id);
    // An import is under way, or was interrupted.
    if (records.length < (keys.imported?.count ?? 0)) return undefined;
    const loaded = new LoadedGame(this.store, id, history, keys, (changed) => this.announce(changed));
    this.keep(loaded);
    this.announce(loaded);
    return loaded;
  }

  private announce(loaded: LoadedGame): void {
    // Bots and other nodes make a game grow without its being opened.
    if (this.recent.peek(loaded.id)?.loaded === loaded) this.keep(loaded);
    for (const listener of this.watched.get(loaded.id)?.listeners ?? []) listener();
    for (const observer of this.observers) observer(loaded);
  }
}
