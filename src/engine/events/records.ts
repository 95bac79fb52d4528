/** An event as a store or an archive holds it. */

export interface NewRecord {
  /** A UUID. Sending the same ids at the same place again is how an append is retried. */
  readonly id: string;
  readonly type: string;
  /** JSON text. It comes back byte for byte, for the hash chain covers it. */
  readonly body: string;
}

/** The bodies of one append may total this many bytes, which keeps it under EventStoreDB's 1 MiB. */
export const MAX_APPEND_BYTES = 900_000;
