import { setTimeout as pause } from "node:timers/promises";

/** Waits for background work, for as long as the test may run. */
export async function until(holds: () => boolean | Promise<boolean>): Promise<void> {
  for (let tries = 0; !(await holds()); tries++) {
    if (tries === 10_000) throw new Error(`Never came true: ${holds.toString()}`);
    await pause(5);
  }
}
