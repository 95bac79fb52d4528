/** The test server's events, under EventStoreDB's rules for an append. Nodes of one test cluster share a log. */

import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";

export interface Proposed {
  readonly id: string;
  readonly type: string;
  readonly contentType: string;
  readonly data: Uint8Array;
}

export interface Logged extends Proposed {
  readonly stream: string;
  readonly revision: number;
  readonly position: number;
}

export type Verdict =
  | { readonly kind: "success"; readonly revision: number; readonly position: number }
  | { readonly kind: "conflict"; readonly revision: number }
  | { readonly kind: "deleted"; readonly stream: string }
  | { readonly kind: "tooLarge" };

export const MAX_APPEND_SIZE = 1024 * 1024;

export const TOMBSTONE = "$streamDeleted";

/** Real positions are byte offsets, so nothing may count on their being consecutive. */
const POSITION_STEP = 173;

export class Log extends EventEmitter<{ written: [] }> {
  readonly all: Logged[] = [];
  private readonly byStream = new Map<string, Logged[]>();

  constructor() {
    super();
    this.setMaxListeners(0);
    // A real log is never empty: the server writes its own streams first.
    this.append("$user-admin", "any", [
      { id: randomUUID(), type: "$UserCreated", contentType: "application/json", data: Buffer.from("{}") },
    ]);
  }

  stream(name: string): readonly Logged[] {
    return this.byStream.get(name) ?? [];
  }

  isDeleted(name: string): boolean {
    return this.stream(name).at(-1)?.type === TOMBSTONE;
  }

  /** The stream's events stay in `$all`, as they do on a real server until a scavenge. */
  tombstone(stream: string): Verdict {
    const event = { id: randomUUID(), type: TOMBSTONE, contentType: "application/octet-stream", data: Buffer.of() };
    return this.append(stream, "any", [event]);
  }

  /** `expected` is the revision of the stream's last event, or -1 for no stream. */
  append(stream: string, expected: number | "any", events: readonly Proposed[]): Verdict {
    const size = events.reduce((total, { data, type }) => total + data.length + type.length * 2, 0);
    if (size > MAX_APPEND_SIZE) return { kind: "tooLarge" };
    if (this.isDeleted(stream)) return { kind: "deleted", stream };

    const held = this.byStream.get(stream) ?? [];
    if (expected !== "any" && expected !== held.length - 1) {
      const repeated = events.length > 0 && events.every(({ id }, index) => held[expected + 1 + index]?.id === id);
      return repeated ? success(held[expected + events.length]) : { kind: "conflict", revision: held.length - 1 };
    }
    for (const event of events) {
      const logged = { ...event, stream, revision: held.length, position: (this.all.length + 1) * POSITION_STEP };
      held.push(logged);
      this.all.push(logged);
    }
    this.byStream.set(stream, held);
    this.emit("written");
    return success(held.at(-1));
  }
}

const success = (last?: Logged): Verdict => ({
  kind: "success",
  revision: last?.revision ?? -1,
  position: last?.position ?? 0,
});
