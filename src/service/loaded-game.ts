import { isRefusal, type Refusal } from "../kernel";
import { endsBatch, seal, type Draft } from "../engine/events/envelope";
import type { EventStore, NewRecord, StoredRecord, Subscription } from "./event-store";
import type { SeatId } from "../engine/events/declared";
import type { History } from "../engine/history/history";
import type { Keys } from "./keys";
import { gameStream } from "./streams";

/** One loaded game, kept in step with the store. Any number of copies may exist, on this node or others. */
export class LoadedGame {
  private readonly stream: string;
  private lastCommit: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: EventStore,
    readonly id: string,
    readonly history: History,
    readonly keys: Keys,
    private readonly onChange: (loaded: LoadedGame) => void,
  ) {
    this.stream = gameStream(id);
  }

  seatHolding(token: string): SeatId | undefined {
    return this.keys.seatHolding(token, this.history.present.meta.seats);
  }

  async catchUp(): Promise<void> {
    const from = this.history.length;
    await this.absorbAfterKeys(from, await this.store.read(this.stream, from));
  }

  /** Keeps up with what other nodes write, until stopped. */
  follow(): Subscription {
    let from = this.history.length;
    let unfinished: StoredRecord[] = [];
    const log = this.store.follow(this.stream, from, async (records) => {
      const received = [...unfinished, ...records];
      // Most are this node's own appends, which need not be parsed again to find where they end.
      const areKnown = from + received.length <= this.history.length;
      const whole = areKnown ? received.length : received.findLastIndex(endsBatch) + 1;
      if (from + whole > this.history.length) await this.absorbAfterKeys(from, received.slice(0, whole));
      from += whole;
      unfinished = received.slice(whole);
    });
    const keys = this.keys.follow(() => this.onChange(this));
    return { stop: async () => void (await Promise.all([log.stop(), keys.stop()])) };
  }

  /**
   * Appends what `decide` makes of the present history, which may be nothing. If a rival gets in first, it decides
   * again. Commits on one node take turns, so they do not waste their work on each other.
   */
  commit(decide: () => readonly Draft[] | Refusal): Promise<Refusal | undefined> {
    const commit = this.lastCommit.then(() => this.decideAndAppend(decide));
    this.lastCommit = commit.catch(() => undefined);
    return commit;
  }

  private async decideAndAppend(decide: () => readonly Draft[] | Refusal): Promise<Refusal | undefined> {
    for (;;) {
      const { length, head, prepared } = this.history;
      const drafts = decide();
      if (isRefusal(drafts)) return drafts;
      if (drafts.length === 0) return undefined;
      const records = seal(drafts, prepared.eventTypes, head);
      if ((await this.store.append(this.stream, length, records)) === "appended") {
        this.absorb(length, records);
        return undefined;
      }
      await this.catchUp();
      if (this.history.length === length) throw new Error(`The store has lost events of ${this.stream}`);
    }
  }

  /** The keys are never older than the log, so a replaced token is shown nothing that was done after its replacement. */
  private async absorbAfterKeys(from: number, records: readonly NewRecord[]): Promise<void> {
    await this.keys.catchUp();
    this.absorb(from, records);
  }

  /** A read, an append and a subscription can each bring the same records; the first to arrive counts. */
  private absorb(from: number, records: readonly NewRecord[]): void {
    const fresh = records.slice(this.history.length - from);
    if (fresh.length === 0) return;
    this.history.extend(fresh);
    this.onChange(this);
  }
}
