/** One connection to the leader: it is used until a call fails or hangs, and then thrown away whole. */

import { setMaxListeners } from "node:events";
import { AccessDeniedError, StreamDeletedError } from "@kurrent/kurrentdb-client";
import pLimit from "p-limit";
import { AppendTooLarge } from "../../service/event-store";
import type { Client, Cluster, Member } from "./client";
import { connectTo } from "./discovery";

/** A call to the server. One that streams calls `progress` as it goes, to show that it has not hung. */
export type Call<Result> = (client: Client, progress: () => void) => Promise<Result>;

/** The call is to be repeated, though nothing is wrong with the link. */
export class NotYetReadable extends Error {
  constructor(stream: string) {
    super(`a write to ${stream} cannot be read yet`);
  }
}

/**
 * With 16 appends unsent the client queues the next, and if the connection then breaks it rejects a promise that
 * nobody holds, which ends the process. This also keeps well under the server's 100 calls a connection.
 */
const CALLS_AT_ONCE = 15;

/** With these the server has answered, and a new connection would change nothing. */
const ANSWERS = [AccessDeniedError, AppendTooLarge, NotYetReadable, StreamDeletedError];

export class Link {
  private readonly client: Promise<Client>;
  private readonly inTurn = pLimit(CALLS_AT_ONCE);
  private readonly retirement = new AbortController();

  /** Without a member, it looks for the leader. */
  constructor(cluster: Cluster, member?: Member) {
    setMaxListeners(0, this.retired);
    this.client = connectTo(cluster, member, this.retired);
    this.client.catch((error: unknown) => this.retire(error));
  }

  get retired(): AbortSignal {
    return this.retirement.signal;
  }

  /** The client's own deadlines do not fire for every kind of call, so this keeps the time itself. */
  attempt<Result>(call: Call<Result>, silenceMs: number): Promise<Result> {
    return this.inTurn(async () => {
      this.retired.throwIfAborted();
      let giveUp: (reason: unknown) => void;
      const givenUp = new Promise<never>((_, reject) => (giveUp = reject));
      const onRetired = (): void => giveUp(this.retired.reason);
      const timer = setTimeout(() => this.retire(new Error(`no answer in ${silenceMs} ms`)), silenceMs);
      const progress = (): void => {
        this.retired.throwIfAborted();
        timer.refresh();
      };
      this.retired.addEventListener("abort", onRetired);
      try {
        return await Promise.race([this.onceConnected(call, progress), givenUp]);
      } catch (error) {
        this.failed(error);
        throw error;
      } finally {
        clearTimeout(timer);
        this.retired.removeEventListener("abort", onRetired);
      }
    });
  }

  failed(error: unknown): void {
    if (!ANSWERS.some((answer) => error instanceof answer)) this.retire(error);
  }

  /** Fails every call and subscription on this link with the reason given. */
  retire(reason: unknown): void {
    if (this.retired.aborted) return;
    this.retirement.abort(reason);
    this.client.then(
      (client) => client.close(),
      () => undefined,
    );
  }

  /**
   * An append first waits to learn the server's features, and the client ends the process if the channel has closed
   * by then. So the waiting is done here, where `progress` can throw for a retired link.
   */
  private async onceConnected<Result>(call: Call<Result>, progress: () => void): Promise<Result> {
    const client = await this.client;
    progress();
    await client.hasBatchAppend();
    progress();
    return call(client, progress);
  }
}
