import { GameError } from "../engine/errors";
import { memoryFor, type CacheLimits } from "./cache-limits";
import type { Subscription } from "./event-store";
import type { LoadedGame } from "./loaded-game";

export interface Watch {
  readonly loaded: LoadedGame;
  stop(): Promise<void>;
}

interface Entry {
  readonly loaded: LoadedGame;
  readonly following: Subscription;
  readonly listeners: Set<() => void>;
  bytes: number;
}

const noRoom = (): GameError =>
  new GameError(
    "TOO_MANY_SUBSCRIPTIONS",
    "The games that this node follows have filled the memory set aside for them.",
  );

/** The games that have subscribers. Each follows the store once, however many watch it. */
export class WatchedGames {
  private readonly entries = new Map<string, Entry>();
  private bytes = 0;

  constructor(
    private readonly limits: CacheLimits,
    /** Told when what another node wrote cannot be read. */
    private readonly onFault: (loaded: LoadedGame, fault: unknown) => void,
    /** Told of a game that has been withdrawn to make room. */
    private readonly onDropped: (loaded: LoadedGame) => void,
  ) {}

  get census(): { watched: number; watchedBytes: number; listeners: number } {
    const listeners = [...this.entries.values()].reduce((total, each) => total + each.listeners.size, 0);
    return { watched: this.entries.size, watchedBytes: this.bytes, listeners };
  }

  get(id: string): LoadedGame | undefined {
    return this.entries.get(id)?.loaded;
  }

  watch(loaded: LoadedGame, listener: () => void): Watch {
    const entry = this.entries.get(loaded.id) ?? this.add(loaded);
    entry.listeners.add(listener);
    const stop = async (): Promise<void> => {
      if (entry.listeners.delete(listener) && entry.listeners.size === 0) await this.remove(entry);
    };
    return { loaded: entry.loaded, stop };
  }

  /** Tells a game's watchers that it has changed. If it has outgrown the memory, the largest game makes room. */
  announce(id: string): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    const bytes = memoryFor(entry.loaded.bodyLength);
    this.bytes += bytes - entry.bytes;
    entry.bytes = bytes;
    for (const listener of entry.listeners) listener();
    while (this.bytes > this.limits.bytes) {
      const { loaded } = [...this.entries.values()].reduce((one, other) => (other.bytes > one.bytes ? other : one));
      this.end(loaded.id, noRoom());
      this.onDropped(loaded);
    }
  }

  /** Ends a game's subscriptions with an error. */
  end(id: string, reason: GameError): void {
    const entry = this.entries.get(id);
    if (!entry) return;
    entry.loaded.withdraw(reason);
    void this.remove(entry);
    for (const listener of entry.listeners) listener();
  }

  async close(): Promise<void> {
    await Promise.all([...this.entries.values()].map(({ following }) => following.stop()));
  }

  private add(loaded: LoadedGame): Entry {
    const { size } = this.entries;
    if (size >= this.limits.watchedGames) {
      throw new GameError("TOO_MANY_SUBSCRIPTIONS", `This node already follows ${size} games.`);
    }
    const bytes = memoryFor(loaded.bodyLength);
    if (this.bytes + bytes > this.limits.bytes) throw noRoom();
    const following = loaded.follow((fault) => this.onFault(loaded, fault));
    const entry = { loaded, following, listeners: new Set<() => void>(), bytes };
    this.entries.set(loaded.id, entry);
    this.bytes += bytes;
    return entry;
  }

  private async remove(entry: Entry): Promise<void> {
    if (this.entries.get(entry.loaded.id) !== entry) return;
    this.entries.delete(entry.loaded.id);
    this.bytes -= entry.bytes;
    await entry.following.stop();
  }
}
