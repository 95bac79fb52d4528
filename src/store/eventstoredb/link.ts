/** One life of the official client: it is used until a call fails or hangs, and then thrown away whole. */

import { setMaxListeners } from "node:events";
import { AccessDeniedError, KurrentDBClient, StreamDeletedError } from "@kurrent/kurrentdb-client";
import pLimit from "p-limit";
import { AppendTooLarge, StoreMisconfigured } from "../../service/event-store";

/** A call to the server. One that streams calls `progress` as it goes, to show that it has not hung. */
export type Call<Result> = (client: KurrentDBClient, progress: () => void) => Promise<Result>;

/**
 * With 16 appends unsent the client queues the next, and if the connection then breaks it rejects a promise that
 * nobody holds, which ends the process. This also keeps well under the server's 100 calls a connection.
 */
const CALLS_AT_ONCE = 15;

/** With these the server has answered, and asking again would change nothing. */
const REFUSALS = [AccessDeniedError, AppendTooLarge, StreamDeletedError];

export class Link {
  readonly client: KurrentDBClient;
  private readonly channel: Promise<{ close(): void } | undefined>;
  private readonly inTurn = pLimit(CALLS_AT_ONCE);
  private readonly retirement = new AbortController();

  constructor(url: string) {
    this.client = createClient(url);
    // `dispose` leaves the channel open, and gRPC would hand its connection, stalled or not, to the next client.
    this.channel = this.client["getChannel"]().catch(() => undefined);
    setMaxListeners(0, this.retired);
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

  /** The client does not recover from every failure (it keeps a failed discovery for good), so it is not asked to. */
  failed(error: unknown): void {
    if (!REFUSALS.some((refusal) => error instanceof refusal)) this.retire(error);
  }

  /** Fails every call and subscription on this link with the reason given. */
  retire(reason: unknown): void {
    if (this.retired.aborted) return;
    this.retirement.abort(reason);
    // Calls that have just set out reach the channel first.
    setImmediate(() => {
      void this.client.dispose();
      void this.channel.then((channel) => channel?.close());
    });
  }

  /**
   * An append first waits to learn the server's features, and the client ends the process if the channel has closed
   * by then. So the waiting is done here, where `progress` can throw for a retired link.
   */
  private async onceConnected<Result>(call: Call<Result>, progress: () => void): Promise<Result> {
    await this.client["capabilities"];
    progress();
    return call(this.client, progress);
  }
}

function createClient(url: string): KurrentDBClient {
  try {
    return KurrentDBClient.connectionString(url);
  } catch {
    // The client's message quotes the URL, password and all.
    throw new StoreMisconfigured(
      "The store URL has a bad port or option, or names a certificate file that is missing.",
    );
  }
}
