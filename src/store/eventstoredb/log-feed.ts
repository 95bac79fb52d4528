/** A filtered catch-up subscription to `$all` that goes on where it left off, however the last one ended. */

import { once } from "node:events";
import {
  START,
  streamNameFilter,
  type AllStreamResolvedEvent,
  type AllStreamSubscription,
  type Position,
} from "@kurrent/kurrentdb-client";
import { PAGE_LENGTH, type StoredRecord } from "../../service/event-store";
import type { Client } from "./client";
import type { Connection } from "./connection";
import { isAfter, isSystemRecord, toCheckpoint, toRecord } from "./events";
import type { Link } from "./link";

export interface LogBatch {
  readonly records: StoredRecord[];
  readonly checkpoint: string;
}

type Item = AllStreamResolvedEvent & { readonly checkpoint?: Position };

const BATCH_SIZE = 128;

/** The client counts its buffers in events, and one event may be a megabyte long. */
const EVENTS_BUFFERED = 8;

export class LogFeed {
  constructor(
    private readonly connection: Connection,
    private readonly prefix: string,
    private position: Position | undefined,
  ) {}

  /** Ends if the server ends the subscription, and throws if it fails. It may then be called again. */
  async *batches(signal: AbortSignal): AsyncGenerator<LogBatch> {
    for (;;) {
      const link = await this.connection.currentLink();
      if (signal.aborted) return;
      try {
        if ((yield* this.listen(link, signal)) === "ended") return;
      } catch (error) {
        throw this.connection.explain(error);
      }
    }
  }

  private async *listen(link: Link, signal: AbortSignal): AsyncGenerator<LogBatch, "ended" | "dropped"> {
    const { callMs, quietMs } = this.connection.timing;
    const client = await link.attempt(async (connected) => connected, callMs);
    if (signal.aborted) return "ended";
    link.retired.throwIfAborted();
    const subscription = this.subscribe(link, client);
    const confirmed = Promise.race([once(subscription, "confirmation"), once(subscription, "close")]);
    const items: AsyncIterator<Item> = subscription[Symbol.asyncIterator]();
    // Nothing tells a stalled subscription from an idle one, so both are dropped and made again.
    let quiet: NodeJS.Timeout | undefined;
    let dropped = false;
    const drop = (): void => {
      dropped = true;
      subscription.destroy();
    };
    signal.addEventListener("abort", drop);
    link.retired.addEventListener("abort", drop);
    try {
      await Promise.all([confirmed, link.attempt(() => confirmed, callMs)]);
      for (;;) {
        quiet = setTimeout(drop, quietMs);
        const first = await items.next();
        clearTimeout(quiet);
        if (first.done) return "ended";
        const batch = this.advance(withThoseArrived(first.value, subscription));
        if (batch) yield batch;
      }
    } catch (error) {
      link.retired.throwIfAborted();
      if (dropped) return "dropped";
      throw error;
    } finally {
      clearTimeout(quiet);
      signal.removeEventListener("abort", drop);
      link.retired.removeEventListener("abort", drop);
      subscription.destroy();
      // This fails only if the call was never made.
      subscription.unsubscribe().catch(() => undefined);
    }
  }

  private subscribe(link: Link, client: Client): AllStreamSubscription {
    // The client reports a checkpoint ahead of events that still wait to be read, so it is queued behind them.
    const checkpointReached = (_: unknown, checkpoint: Position): void => {
      subscription.push({ checkpoint } satisfies Item);
    };
    const filter =
      this.prefix === ""
        ? streamNameFilter({ regex: "^[^$]", checkpointReached })
        : streamNameFilter({ prefixes: [this.prefix], checkpointReached });
    const subscription = client.subscribeToAll(
      { fromPosition: this.position ?? START, filter, requiresLeader: true },
      { highWaterMark: EVENTS_BUFFERED },
    );
    // The client emits errors without ending the stream, and may do so after we have stopped reading.
    return subscription.on("error", (error) => {
      if (!subscription.destroyed) link.failed(error);
      subscription.destroy(error);
    });
  }

  /** Takes items until their bodies fill a page. */
  private advance(items: Iterable<Item>): LogBatch | undefined {
    const before = this.position;
    const records: StoredRecord[] = [];
    let length = 0;
    for (const { event, checkpoint } of items) {
      const position = event?.position ?? checkpoint;
      if (!position || (this.position && !isAfter(position, this.position))) continue;
      this.position = position;
      const record = event && toRecord(event);
      if (!record || isSystemRecord(record)) continue;
      records.push(record);
      length += record.body.length;
      if (length >= PAGE_LENGTH) break;
    }
    return this.position && this.position !== before ? { records, checkpoint: toCheckpoint(this.position) } : undefined;
  }
}

function* withThoseArrived(first: Item, subscription: AllStreamSubscription): Generator<Item> {
  yield first;
  for (let count = 1; count < BATCH_SIZE && subscription.readableLength > 0; count++) {
    const item: Item | null = subscription.read();
    if (item) yield item;
  }
}
