import { LRUCache } from "lru-cache";
import type { ContentStore } from "./content";
import { unseal } from "./envelope";
import { GameError } from "./errors";
import type { EventStore, Subscription } from "./event-store";
import { gameEvents } from "./game-events";
import { History } from "./history";
import { Keys } from "./keys";
import type { Library } from "./library";
import { isGameId } from "./passes";
import { openProceedings } from "./proceedings";
import { gameStream } from "./streams";
import { Table } from "./table";

export interface CacheLimits {
  readonly games: number;
  /** Over all the games kept. A long battle weighs as much as hundreds of short ones. */
  readonly events: number;
  /** A game that someone is watching cannot be let go, so these are counted apart. */
  readonly watchedGames: number;
}

const DEFAULT_LIMITS: CacheLimits = { games: 1000, events: 400_000, watchedGames: 5000 };

export interface Watch {
  readonly table: Table;
  stop(): Promise<void>;
}

interface Watched {
  readonly table: Table;
  readonly following: Subscription;
  readonly listeners: Set<() => void>;
}

/** The games in memory: those that someone is watching, and as many of the latest used as the limits allow. */
export class Tables {
  private readonly limits: CacheLimits;
  private readonly recent: LRUCache<string, { readonly table: Table }>;
  private readonly watched = new Map<string, Watched>();
  private readonly loading = new Map<string, Promise<Table | undefined>>();
  private readonly observers: ((table: Table) => void)[] = [];

  constructor(
    private readonly store: EventStore,
    private readonly library: Library,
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
  async open(id: string): Promise<Table | undefined> {
    if (!isGameId(id)) return undefined;
    const table = this.watched.get(id)?.table ?? this.recent.get(id)?.table ?? (await this.load(id));
    if (!table) return undefined;
    await table.catchUp();
    this.keep(table);
    return table;
  }

  /** Calls back whenever any game is loaded or grows. */
  observe(observer: (table: Table) => void): void {
    this.observers.push(observer);
  }

  /** Calls back whenever one game grows, whichever node wrote to it. Its watchers share one subscription. */
  watch(table: Table, listener: () => void): Watch {
    if (!this.watched.has(table.id) && this.watched.size >= this.limits.watchedGames) {
      throw new GameError("TOO_MANY_SUBSCRIPTIONS", `This node already follows ${this.watched.size} games.`);
    }
    const watched = this.watched.get(table.id) ?? { table, following: table.follow(), listeners: new Set() };
    this.watched.set(table.id, watched);
    watched.listeners.add(listener);
    const stop = async (): Promise<void> => {
      if (!watched.listeners.delete(listener) || watched.listeners.size > 0) return;
      this.watched.delete(table.id);
      await watched.following.stop();
    };
    return { table: watched.table, stop };
  }

  async close(): Promise<void> {
    await Promise.all([...this.watched.values()].map(({ following }) => following.stop()));
  }

  private keep(table: Table): void {
    // The cache weighs an entry again only if it is a new object.
    this.recent.set(table.id, { table }, { size: table.history.length });
  }

  private async load(id: string): Promise<Table | undefined> {
    const underWay = this.loading.get(id);
    // It may have begun before the game was stored, so its finding nothing proves nothing.
    if (underWay) return (await underWay) ?? this.read(id);
    const loading = this.read(id).finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  private async read(id: string): Promise<Table | undefined> {
    const records = await this.store.read(gameStream(id));
    if (!records[0]) return undefined;
    const created = unseal(records[0], gameEvents);
    const edition = await this.library.edition(openProceedings(created).terms.scenario, this.content);
    const history = new History(edition, created);
    history.extend(records);
    const keys = await Keys.load(this.store, id);
    // An import is under way, or was interrupted.
    if (records.length < (keys.imported?.count ?? 0)) return undefined;
    const table = new Table(this.store, id, history, keys, (changed) => this.announce(changed));
    this.keep(table);
    this.announce(table);
    return table;
  }

  private announce(table: Table): void {
    // Bots and other nodes make a game grow without its being opened.
    if (this.recent.peek(table.id)?.table === table) this.keep(table);
    for (const listener of this.watched.get(table.id)?.listeners ?? []) listener();
    for (const observer of this.observers) observer(table);
  }
}
