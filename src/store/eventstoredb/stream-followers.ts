/**
 * Followers of single streams. The server allows a connection 100 calls at once and leaves any more waiting for ever,
 * so they cannot have a subscription each. They catch up by reading, and share one subscription for what is new.
 */

import { PAGE_LENGTH, type EventStore, type StoredRecord, type Subscription } from "../../service/event-store";
import type { Deliveries } from "../deliveries";
import type { Connection } from "./connection";
import { Inbox } from "./inbox";
import { LogFeed, type LogBatch } from "./log-feed";
import { readHead, readStream } from "./reads";

export class StreamFollowers {
  private readonly inboxes = new Map<string, Set<Inbox>>();
  private shared: Subscription | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly deliveries: Deliveries,
  ) {}

  get size(): number {
    return [...this.inboxes.values()].reduce((total, { size }) => total + size, 0);
  }

  follow(...[stream, from, handle]: Parameters<EventStore["follow"]>): Subscription {
    const inbox = new Inbox(from, (revision) => this.connection.call(readStream(stream, revision, PAGE_LENGTH)));
    this.inboxes.set(stream, (this.inboxes.get(stream) ?? new Set<Inbox>()).add(inbox));
    this.shared ??= this.share();
    const delivery = this.deliveries.start((signal) => inbox.batches(signal), handle);
    return {
      stop: async () => {
        await Promise.all([delivery.stop(), this.remove(stream, inbox)]);
      },
    };
  }

  private async remove(stream: string, inbox: Inbox): Promise<void> {
    const inboxes = this.inboxes.get(stream);
    inboxes?.delete(inbox);
    if (inboxes?.size === 0) this.inboxes.delete(stream);
    if (this.inboxes.size > 0) return;
    const shared = this.shared;
    this.shared = undefined;
    await shared?.stop();
  }

  private share(): Subscription {
    const { connection, inboxes } = this;
    let feed: LogFeed | undefined;
    async function* fromNowOn(signal: AbortSignal): AsyncGenerator<LogBatch> {
      if (!feed) {
        feed = new LogFeed(connection, "", await connection.call(readHead));
        // Those who have read already may have done so before the point where the feed begins.
        for (const ofStream of inboxes.values()) for (const inbox of ofStream) inbox.fallBehind();
      }
      yield* feed.batches(signal);
    }
    return this.deliveries.start(fromNowOn, ({ records }) => records.forEach((record) => this.post(record)));
  }

  private post(record: StoredRecord): void {
    for (const inbox of this.inboxes.get(record.stream) ?? []) inbox.post(record);
  }
}
