/** What the test server's handlers share: the log, the node's place in its cluster, and the switches for faults. */

import { Metadata, status, type StatusObject } from "@grpc/grpc-js";
import type { Log } from "./log";

export type AppendFault = "hang" | "timeOut" | "writeThenHang" | "writeThenTimeOut";
export type ReadFault = "hang" | "failHalfway";
export type SubscriptionFault = "end" | "fail" | "stall";

export interface Faults {
  /** Each append takes the first of these, if there is one. */
  appends: AppendFault[];
  /** Each read takes the first of these, if there is one. */
  reads: ReadFault[];
  /** Refuses reads and subscriptions, as for a wrong password. */
  denyAccess: boolean;
  /** Answers every read, subscription and append with `UNAVAILABLE`, as a server does while it starts. */
  notReady: boolean;
  /** How far the server's clock is ahead of the client's. */
  clockAheadMs: number;
  /** Sends subscribers every batch twice over. */
  deliverTwice: boolean;
}

export interface Node {
  readonly log: Log;
  readonly faults: Faults;
  /** By user. Without them, anyone may do anything. */
  readonly passwords?: Readonly<Record<string, string>>;
  /** For each open subscription, how to break it. */
  readonly subscriptions: Set<(fault: SubscriptionFault) => void>;
  /** The appends received, by method. */
  readonly received: { append: number; batchAppend: number };
  /** Set on a follower, whose copy of the log has stopped at `logLength` events. In an election it has no leader. */
  following?: { readonly leaderPort?: number; readonly logLength: number };
}

export const streamDeleted = (stream: string): StatusObject =>
  failure(status.FAILED_PRECONDITION, { exception: "stream-deleted", "stream-name": stream });

/** The server names its errors in trailing metadata. */
export function failure(code: status, trailers: Record<string, string> = {}): StatusObject {
  const metadata = new Metadata();
  for (const [key, value] of Object.entries(trailers)) metadata.set(key, value);
  return { code, details: trailers.exception ?? status[code], metadata };
}
