/** Subscriptions to a log that this process can read directly. An idle one sleeps until its stream is written. */

import { setImmediate as nextTurn } from "node:timers/promises";
import {
  PAGE_LENGTH,
  StoreMisconfigured,
  type EventStore,
  type StoredRecord,
  type Subscription,
} from "../service/event-store";
import { Deliveries, type FaultListener } from "./deliveries";

/** Records of several streams, and the position in the whole log up to which they were sought. */
export interface Page {
  readonly records: StoredRecord[];
  readonly position: number;
}

export interface LocalLog {
  readStream(stream: string, from: number, pageLength: number): StoredRecord[];
  /** Positions count from 1, in the order of writing. The page's position is `after` only at the end of the log. */
  readAll(prefix: string, after: number, pageLength: number): Page;
}

export class LocalFollowers {
  private readonly deliveries: Deliveries;
  private readonly byStream = new Sleepers();
  private readonly byPrefix = new Sleepers();
  /** The length of each stream whose followers have yet to be told. */
  private readonly written = new Map<string, number>();

  constructor(
    private readonly log: LocalLog,
    onFault?: FaultListener,
  ) {
    this.deliveries = new Deliveries(onFault);
  }

  /** How many followers have caught up and wait for more. */
  get waiting(): number {
    return this.byStream.size + this.byPrefix.size;
  }

  follow(...[stream, from, handle, known = (): number => 0]: Parameters<EventStore["follow"]>): Subscription {
    let next = from;
    const pull = (): StoredRecord[] | undefined => {
      next = Math.max(next, known());
      const records = this.log.readStream(stream, next, PAGE_LENGTH);
      const last = records.at(-1);
      if (last) next = last.revision + 1;
      return last && records;
    };
    return this.deliveries.start(
      (signal) => pulling(pull, () => this.byStream.sleep(stream, signal, known), signal),
      handle,
    );
  }

  followAll(...[prefix, after, handle]: Parameters<EventStore["followAll"]>): Subscription {
    let position = parseCheckpoint(after);
    const pull = (): Page | undefined => {
      const page = this.log.readAll(prefix, position, PAGE_LENGTH);
      if (page.position <= position) return undefined;
      position = page.position;
      return page;
    };
    return this.deliveries.start(
      (signal) => pulling(pull, () => this.byPrefix.sleep(prefix, signal), signal),
      (page) => handle(page.records, String(page.position)),
    );
  }

  /** Wakes a written stream's followers, on the next turn: by then a writer who follows it knows what he wrote. */
  notify(stream: string, length = Infinity): void {
    if (this.written.size === 0) setImmediate(() => this.wake());
    this.written.set(stream, Math.max(length, this.written.get(stream) ?? 0));
  }

  close(): void {
    this.deliveries.close();
  }

  private wake(): void {
    for (const [stream, length] of this.written) {
      this.byStream.wake(stream, length);
      for (const prefix of this.byPrefix.keys()) if (stream.startsWith(prefix)) this.byPrefix.wake(prefix);
    }
    this.written.clear();
  }
}

async function* pulling<Batch>(
  pull: () => Batch | undefined,
  sleep: () => Promise<void>,
  signal: AbortSignal,
): AsyncGenerator<Batch> {
  while (!signal.aborted) {
    // Nothing is awaited between finding no more and going to sleep, so no write can slip between the two.
    const batch = pull();
    if (batch === undefined) {
      await sleep();
    } else {
      yield batch;
      // A long catch-up must not keep requests waiting.
      await nextTurn();
    }
  }
}

function parseCheckpoint(checkpoint = "0"): number {
  if (!/^\d+$/.test(checkpoint)) throw new StoreMisconfigured(`The checkpoint ${checkpoint} is from another store.`);
  return Number(checkpoint);
}

class Sleepers {
  private readonly alarms = new Map<string, Map<() => void, () => number>>();
  size = 0;

  keys(): Iterable<string> {
    return this.alarms.keys();
  }

  /** Resolves when the key is woken or the signal aborts, and leaves nothing behind either way. */
  sleep(key: string, signal: AbortSignal, known = (): number => 0): Promise<void> {
    const alarms = this.alarms.get(key) ?? new Map<() => void, () => number>();
    this.alarms.set(key, alarms);
    return new Promise((resolve) => {
      const alarm = (): void => {
        signal.removeEventListener("abort", alarm);
        alarms.delete(alarm);
        if (alarms.size === 0) this.alarms.delete(key);
        this.size--;
        resolve();
      };
      signal.addEventListener("abort", alarm);
      alarms.set(alarm, known);
      this.size++;
    });
  }

  /** Leaves asleep those who know that many records already. */
  wake(key: string, length = Infinity): void {
    for (const [alarm, known] of this.alarms.get(key) ?? []) if (known() < length) alarm();
  }
}
