/** Records, names and clean-up for the tests of stores. */

import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { EventStore, NewRecord, StoredRecord } from "../../../src/service/event-store";

export const record = (body = "{}"): NewRecord => ({ id: randomUUID(), type: "Noted", body });

export const records = (count: number): NewRecord[] => Array.from({ length: count }, (_, n) => record(`{"n":${n}}`));

/** A record whose body is this many bytes long. */
export const recordOfSize = (bytes: number): NewRecord => record(`"${"x".repeat(bytes - 2)}"`);

export const stored = (stream: string, written: readonly NewRecord[], from = 0): StoredRecord[] =>
  written.map((each, index) => ({ ...each, stream, revision: from + index }));

/** A name, or a prefix, that no other test on the same server has. */
export const uniqueName = (): string => `test-${randomUUID()}`;

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export const afterThisTest = (cleanUp: () => unknown): void => void cleanUps.push(cleanUp);

export function closedAfterwards<Store extends EventStore>(store: Store): Store {
  afterThisTest(() => store.close());
  return store;
}

export function stoppedAfterwards<Service extends { stop(): unknown }>(service: Service): Service {
  afterThisTest(() => service.stop());
  return service;
}

export function temporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "adjutant-store-"));
  afterThisTest(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Waits for something that is bound to happen. The limit only makes a failure name its condition. */
export async function until(condition: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 30_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`It never came true: ${condition}`);
    await sleep(5);
  }
}

/** The records that a new follower of a stream has been given so far. */
export function followed(store: EventStore, stream: string, from = 0): StoredRecord[] {
  const seen: StoredRecord[] = [];
  stoppedAfterwards(store.follow(stream, from, (batch) => void seen.push(...batch)));
  return seen;
}

/** The records that a new follower of a prefix has been given so far. */
export function followedAll(store: EventStore, prefix: string, after?: string): StoredRecord[] {
  const seen: StoredRecord[] = [];
  stoppedAfterwards(store.followAll(prefix, after, (batch) => void seen.push(...batch)));
  return seen;
}

/** The error that a promise rejects with. */
export const failureOf = (promise: Promise<unknown>): Promise<Error> =>
  promise.then(
    () => Promise.reject(new Error("It was expected to fail.")),
    (error: Error) => error,
  );
