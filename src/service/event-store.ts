/** The port to the event store. It keeps streams of records and knows nothing of games. */
import { MAX_APPEND_BYTES, type NewRecord } from "../engine/events/records";

export { MAX_APPEND_BYTES, type NewRecord };

export interface StoredRecord extends NewRecord {
  readonly stream: string;
  /** Its place in the stream, from 0. */
  readonly revision: number;
}

/** EventStoreDB counts each record's type against its limit too, so whoever packs an append stops at this many. */
export const RECORDS_PER_APPEND = 1000;

export const bodyBytes = (records: readonly NewRecord[]): number =>
  records.reduce((total, { body }) => total + Buffer.byteLength(body), 0);

/** The store could not be reached in time. After an append, the records may or may not have been written. */
export class StoreUnavailable extends Error {}

/** The store cannot be used as configured. The message is one line, fit to show to an operator. */
export class StoreMisconfigured extends Error {}

export class AppendTooLarge extends Error {}

/** The types of record that tell who plays a game and how it stands. A store may index them, for `outline`. */
export const MILESTONES = ["game.created", "game.seatClaimed", "game.started", "game.ended", "game.verdictAmended"];

/** Some streams in brief, at one instant. */
export interface Outline {
  /** In the order of writing. */
  readonly milestones: readonly StoredRecord[];
  /** How many records each stream holds. */
  readonly lengths: ReadonlyMap<string, number>;
  /** For `followAll` to go on from. */
  readonly checkpoint: string;
}

export interface Subscription {
  /** No batch is delivered once this resolves. It does not wait for a running handler, so a handler may call it. */
  stop(): Promise<void>;
}

export interface EventStore {
  /**
   * Writes all the records or none, if the stream holds exactly `expectedLength` records. When it resolves as
   * `appended` they are on disk. Repeating an append that already succeeded is `appended` again and writes nothing.
   * An adapter does that itself while the outcome is unknown, so a caller has no need to.
   */
  append(stream: string, expectedLength: number, records: readonly NewRecord[]): Promise<"appended" | "conflict">;

  /** From revision `from` to the end, never stale and never ending inside an append. Empty for an unknown stream. */
  read(stream: string, from?: number): Promise<StoredRecord[]>;

  /**
   * Delivers a stream's records from revision `from`, then live, whichever process wrote them: in order, once each,
   * across lost connections. A batch may end inside an append. The next waits for the handler; if the handler
   * throws, the batch is delivered again.
   */
  follow(stream: string, from: number, handle: (records: StoredRecord[]) => void | Promise<void>): Subscription;

  /**
   * As `follow`, for all streams whose names begin with `prefix`, after an earlier checkpoint or from the start.
   * The checkpoint given with a batch (which may be empty) is safe to save once that batch is handled. One from another
   * kind of store throws `StoreMisconfigured`. EventStoreDB serves a process only some 80 of these at once.
   */
  followAll(
    prefix: string,
    after: string | undefined,
    handle: (records: StoredRecord[], checkpoint: string) => void | Promise<void>,
  ): Subscription;

  /** The names of the streams that begin with `prefix`, oldest first. */
  streams(prefix: string): Promise<string[]>;

  /** Of the streams that begin with `prefix`. Only a store that can give it without reading them through has this. */
  outline?(prefix: string): Promise<Outline>;

  /** Whether the store answers now. */
  reachable(): Promise<boolean>;

  close(): Promise<void>;
}
