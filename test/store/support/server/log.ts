/** The test server's events, under EventStoreDB's rules for an append. Nodes of one test cluster share a log. */

import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";

export interface Proposed {
  readonly id: string;
  readonly type: string;
  readonly contentType: string;
  readonly data: Uint8Array;
  readonly metadata?: Uint8Array;
}

export interface Logged extends Proposed {
  readonly stream: string;
  readonly revision: number;
  readonly position: number;
}

export type Verdict =
  | { readonly kind: "success" | "conflict"; readonly revision: number }
  | { readonly kind: "deleted"; readonly stream: string }
  | { readonly kind: "tooLarge" | "timeOut" };

/** The default up to version 25.0. */
export const MAX_APPEND_SIZE = 1024 * 1024;

export const TOMBSTONE = "$streamDeleted";

/** How long a write takes to be replicated and indexed. It causes conflicts meanwhile, though it cannot be read. */
const COMMIT_MS = 3;

/** Real positions are byte offsets, so nothing may count on their being consecutive. */
const POSITION_STEP = 173;

export const jsonEvent = (type: string, data: unknown): Proposed => ({
  id: randomUUID(),
  type,
  contentType: "application/json",
  data: Buffer.from(JSON.stringify(data)),
});

interface Write {
  readonly events: readonly Logged[];
  readonly settle: (committed: boolean) => void;
}

export class Log extends EventEmitter<{ written: [] }> {
  /** What can be read. */
  readonly all: Logged[] = [];
  /** The writes that cannot be read yet. */
  readonly pending: Write[] = [];
  /** How many writes have been committed, counting those of no events. */
  commits = 0;
  /** For a stream that someone has truncated, the first revision that a read of it gives. */
  readonly truncatedBefore = new Map<string, number>();
  private readonly byStream = new Map<string, Logged[]>();
  private written = 0;
  private stalled = false;

  constructor() {
    super();
    this.setMaxListeners(0);
    // A real log is never empty: the server writes its own streams first.
    void this.append("$user-admin", "any", [jsonEvent("$UserCreated", {})]);
    this.commit();
  }

  /** What can be read of a stream. */
  stream(name: string): readonly Logged[] {
    return this.byStream.get(name) ?? [];
  }

  /** The stream's events stay in `$all`, as they do on a real server until a scavenge. */
  tombstone(stream: string): Promise<Verdict> {
    const event = { id: randomUUID(), type: TOMBSTONE, contentType: "application/octet-stream", data: Buffer.of() };
    return this.append(stream, "any", [event]);
  }

  /** `expected` is the revision of the stream's last event, or -1 for no stream. Only success waits for the commit. */
  async append(stream: string, expected: number | "any", proposed: readonly Proposed[]): Promise<Verdict> {
    if (proposed.reduce((total, event) => total + sizeOf(event), 0) > MAX_APPEND_SIZE) return { kind: "tooLarge" };
    const readable = this.stream(stream);
    const held = readable.concat(this.pending.flatMap(({ events }) => events.filter((each) => each.stream === stream)));
    if (held.at(-1)?.type === TOMBSTONE) return { kind: "deleted", stream };

    if (expected !== "any" && expected !== held.length - 1) {
      const repeated = proposed.length > 0 && proposed.every(({ id }, index) => held[expected + 1 + index]?.id === id);
      if (!repeated) return { kind: "conflict", revision: held.length - 1 };
      const revision = expected + proposed.length;
      // The real server drops the repeat of a write that is not yet committed.
      return revision < readable.length ? { kind: "success", revision } : { kind: "timeOut" };
    }
    const events = proposed.map((event, index) => ({
      ...event,
      stream,
      revision: held.length + index,
      position: ++this.written * POSITION_STEP,
    }));
    const committed = await new Promise<boolean>((settle) => {
      if (this.pending.push({ events, settle }) === 1) setTimeout(() => this.stalled || this.commit(), COMMIT_MS);
    });
    return committed ? { kind: "success", revision: held.length + events.length - 1 } : { kind: "timeOut" };
  }

  /** Commits nothing from now on, like a leader that cannot reach its followers. */
  stall(): void {
    this.stalled = true;
  }

  /** Ends a stall. The writes that waited are lost if another member has become the leader. */
  resume(waiting: "committed" | "lost"): void {
    this.stalled = false;
    if (waiting === "committed") this.commit();
    else for (const { settle } of this.pending.splice(0)) settle(false);
  }

  private commit(): void {
    for (const { events, settle } of this.pending.splice(0)) {
      for (const event of events) {
        if (!this.byStream.has(event.stream)) this.byStream.set(event.stream, []);
        this.byStream.get(event.stream)!.push(event);
        this.all.push(event);
      }
      this.commits++;
      settle(true);
    }
    this.emit("written");
  }
}

const sizeOf = ({ data, metadata, type }: Proposed): number => data.length + (metadata?.length ?? 0) + type.length * 2;
