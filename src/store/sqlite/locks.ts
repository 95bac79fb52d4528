/** Waiting for another process's lock without holding up this one. */

import { setTimeout as sleep } from "node:timers/promises";
import { failedAs } from "./driver";

/** SQLite's own wait blocks the event loop, so it only covers the usual case: one commit by another process. */
export const BLOCKING_WAIT_MS = 10;

export async function whenUnlocked<Result>(patienceMs: number, work: () => Result): Promise<Result> {
  const deadline = performance.now() + patienceMs;
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!failedAs(error, "busy") || performance.now() >= deadline) throw error;
      await sleep(Math.random() * BLOCKING_WAIT_MS);
    }
  }
}
