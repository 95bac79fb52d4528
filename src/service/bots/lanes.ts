import { setImmediate as giveWay } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { LoadedGame } from "../loaded-game";
import { RoundRobin } from "./round-robin";
import type { HoldUpListener, NewThinker, Thinker } from "./thinker";

const ISOLATION_MS = 10 * 60_000;

const botName = ({ history }: LoadedGame, kind: string): string => `${history.prepared.ruleSet.id}/${kind}`;

/** One thinker, and the games that are waiting to use it. */
export class Lane {
  private readonly waiting = new RoundRobin<() => void>();
  private isBusy = false;

  constructor(readonly thinker: Thinker) {}

  /** Runs one task at a time, taking the visitors in turn. Requests are served between any two. */
  async run<T>(visitor: string, task: () => Promise<T>): Promise<T> {
    if (this.isBusy) await new Promise<void>((resolve) => this.waiting.add(visitor, resolve));
    this.isBusy = true;
    try {
      await giveWay();
      return await task();
    } finally {
      const next = this.waiting.take();
      if (next) next();
      else this.isBusy = false;
    }
  }
}

/** People's games never wait for a thinker behind a bot-only game, nor behind a bot that has lately held one up. */
export class Lanes {
  readonly people: Lane;
  readonly botOnly: Lane;
  readonly isolated: Lane;
  private readonly isolatedBots = new LRUCache<string, true>({ max: 1000, ttl: ISOLATION_MS });

  constructor(newThinker: NewThinker) {
    const isolate: HoldUpListener = (loaded, kind) => void this.isolatedBots.set(botName(loaded, kind), true);
    this.people = new Lane(newThinker(isolate));
    this.botOnly = new Lane(newThinker(isolate));
    this.isolated = new Lane(newThinker(isolate));
  }

  isIsolated(loaded: LoadedGame, kind: string): boolean {
    return this.isolatedBots.has(botName(loaded, kind));
  }

  async stop(): Promise<void> {
    await Promise.all([this.people, this.botOnly, this.isolated].map(({ thinker }) => thinker.stop()));
  }
}
