import { setTimeout as pause } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Now } from "../engine/procedures/situation";
import type { StoredRecord } from "./event-store";
import { gameIdOf } from "./streams";

/** A clock that steps, or differs from another node's, by more than this is wrong. */
const CLOCK_TOLERANCE_MS = 2000;
const PROBE_EVERY_MS = 2000;
/** A process that has not run for this long was frozen or asleep. */
const LONGEST_STALL_MS = 10_000;
const GAMES_KEPT = 100_000;

/** Every event of every game comes past, so only the start of each is read. */
const PUBLIC_TIME = /^\{"id":"[^"]*","type":"[^"]*","version":\d+,"audience":"public","time":"([^"]*)"/;

const clockOffset = (): number => Date.now() - performance.now();

/**
 * For how long this node has been able to take a player's move. A claim on time waits until that is a whole move's
 * time. It is measured on the monotonic clock, so it holds whatever is done to the time of day.
 */
export class Availability {
  private since = performance.now();
  private offset = clockOffset();
  /** When the probe last ran, if it is running. */
  private probedAt?: number;
  /** For each game, when an event of it last came with an old time on it. */
  private readonly lateArrivals = new LRUCache<string, number>({ max: GAMES_KEPT });

  now(gameId: string): Required<Now> {
    this.checkClocks();
    const since = Math.max(this.since, this.lateArrivals.get(gameId) ?? -Infinity);
    return { time: new Date().toISOString(), availableMs: performance.now() - since };
  }

  /** Something has kept a player from moving, or could have. */
  interrupt(): void {
    this.since = performance.now();
  }

  /** A public event that is old when it reaches the store was imported, held up, or timed by a slow clock. */
  noteArrivals(records: readonly StoredRecord[]): void {
    const oldest = Date.now() - CLOCK_TOLERANCE_MS;
    for (const { stream, body } of records) {
      const time = PUBLIC_TIME.exec(body)?.[1];
      if (time && Date.parse(time) < oldest) this.lateArrivals.set(gameIdOf(stream), performance.now());
    }
  }

  /** Counts from now, and looks out for outages until the signal aborts. */
  async probe(isStoreUp: () => Promise<boolean>, signal: AbortSignal): Promise<void> {
    this.interrupt();
    while (!signal.aborted) {
      this.checkClocks();
      this.probedAt = performance.now();
      if (!(await isStoreUp())) this.interrupt();
      await pause(PROBE_EVERY_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private checkClocks(): void {
    const offset = clockOffset();
    const hasStalled = this.probedAt !== undefined && performance.now() - this.probedAt > LONGEST_STALL_MS;
    if (hasStalled || Math.abs(offset - this.offset) > CLOCK_TOLERANCE_MS) this.interrupt();
    this.offset = offset;
  }
}
