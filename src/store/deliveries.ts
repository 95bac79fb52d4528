/** Hands batches to subscribers: one at a time, and again after a failure, until they stop. */

import { setTimeout as sleep } from "node:timers/promises";
import type { Subscription } from "../service/event-store";

/** Told of a failure that the store will retry by itself, and that no caller would otherwise see. */
export type FaultListener = (fault: unknown) => void;

/** Yields batches until the signal aborts. If it ends or fails it is called again, and must go on where it left off. */
export type Feed<Batch> = (signal: AbortSignal) => AsyncIterable<Batch>;

const FIRST_PAUSE_MS = 20;
const LONGEST_PAUSE_MS = 2_000;

/** Grows with each failure, and is uneven so that subscribers who failed together do not return together. */
export function pauseAfter(failures: number, signal?: AbortSignal): Promise<void> {
  const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
  return sleep(longest * (0.5 + Math.random() / 2), undefined, { signal }).catch(() => undefined);
}

export class Deliveries {
  private readonly running = new Set<AbortController>();
  private closed = false;

  constructor(private readonly onFault: FaultListener = () => undefined) {}

  start<Batch>(feed: Feed<Batch>, handle: (batch: Batch) => void | Promise<void>): Subscription {
    const controller = new AbortController();
    if (!this.closed) {
      this.running.add(controller);
      void this.run(feed, handle, controller.signal);
    }
    return {
      // This does not wait for a running handler, which may be the very one that is calling it.
      stop: async () => {
        this.running.delete(controller);
        controller.abort();
      },
    };
  }

  close(): void {
    this.closed = true;
    for (const controller of this.running) controller.abort();
    this.running.clear();
  }

  private async run<Batch>(
    feed: Feed<Batch>,
    handle: (batch: Batch) => void | Promise<void>,
    signal: AbortSignal,
  ): Promise<void> {
    for (let failures = 0; !signal.aborted; await pauseAfter(failures++, signal)) {
      try {
        for await (const batch of feed(signal)) {
          await this.insist(() => handle(batch), signal);
          if (signal.aborted) return;
          failures = 0;
        }
      } catch (fault) {
        if (!signal.aborted) this.onFault(fault);
      }
    }
  }

  private async insist(deliver: () => void | Promise<void>, signal: AbortSignal): Promise<void> {
    for (let failures = 0; !signal.aborted; await pauseAfter(failures++, signal)) {
      try {
        return await deliver();
      } catch (fault) {
        this.onFault(fault);
      }
    }
  }
}
