/** Keeps a working link to the cluster's leader, and repeats calls that fail. Every call must be safe to repeat. */

import { setTimeout as sleep } from "node:timers/promises";
import { AccessDeniedError, NotLeaderError, StreamDeletedError } from "@kurrent/kurrentdb-client";
import { AppendTooLarge, StoreMisconfigured, StoreUnavailable } from "../../service/event-store";
import { erased } from "../append-rules";
import { pauseAfter } from "../deliveries";
import { reasonOf } from "../reason";
import type { Address } from "./address";
import { clusterAt, memberAt, type Cluster } from "./client";
import { Link, type Call } from "./link";

export interface Timing {
  /** A call that is silent for this long has hung. */
  readonly callMs: number;
  /** A failed call is repeated until this long after it was first made. */
  readonly patienceMs: number;
  /** A subscription that is silent for this long is renewed, in case it has stalled. */
  readonly quietMs: number;
}

/** However many callers an outage fails, they make new clients no faster than this. */
const RELINK_PAUSE_MS = 50;

export class Connection {
  private readonly cluster: Cluster;
  private link: Link;
  private relinking: Promise<Link> | undefined;
  private closed = false;

  constructor(
    private readonly address: Address,
    readonly timing: Timing,
  ) {
    this.cluster = clusterAt(address.url);
    this.link = new Link(this.cluster);
  }

  async call<Result>(call: Call<Result>, patienceMs = this.timing.patienceMs): Promise<Result> {
    const deadline = performance.now() + patienceMs;
    for (let failures = 0; ; await pauseAfter(failures++)) {
      const link = await this.currentLink();
      try {
        return await link.attempt(call, this.timing.callMs);
      } catch (error) {
        const fault = this.explain(error);
        if (!(fault instanceof StoreUnavailable) || performance.now() >= deadline) throw fault;
      }
    }
  }

  async currentLink(): Promise<Link> {
    this.checkOpen();
    if (!this.link.retired.aborted) return this.link;
    return (this.relinking ??= this.relink().finally(() => (this.relinking = undefined)));
  }

  /** A link's failure, in the port's terms. */
  explain(error: unknown): Error {
    const store = `The store at ${this.address.hosts}`;
    if (error instanceof AppendTooLarge || error instanceof StoreMisconfigured) return error;
    if (error instanceof AccessDeniedError) {
      return new StoreMisconfigured(
        `${store} denies access. Check the user, the password, and the rights to read $all and to use the streams.`,
      );
    }
    if (error instanceof StreamDeletedError) return erased(error.streamName);
    // BatchAppend's errors have no message, and one for a host with several addresses has only a code.
    const { type, code } = Object(error) as { type?: string; code?: string };
    const reason = reasonOf(error) || type?.replaceAll("-", " ") || code;
    return new StoreUnavailable(`${store} cannot be reached: ${reason}`, { cause: error });
  }

  close(): void {
    this.closed = true;
    this.link.retire(new Error("it is closed"));
  }

  private async relink(): Promise<Link> {
    await sleep(RELINK_PAUSE_MS);
    this.checkOpen();
    const reason: unknown = this.link.retired.reason;
    const leader = reason instanceof NotLeaderError ? memberAt(reason.leader) : undefined;
    return (this.link = new Link(this.cluster, leader));
  }

  private checkOpen(): void {
    if (this.closed) throw new StoreUnavailable("The store is closed.");
  }
}
