import { isRefusal, type Refusal } from "../kernel";
import type { GameError } from "../engine/errors";
import { seal, type Draft } from "../engine/events/envelope";
import { bodyLength, type EventStore, type NewRecord, type StoredRecord, type Subscription } from "./event-store";
import type { SeatId } from "../engine/events/declared";
import type { History } from "../engine/history/history";
import type { Replayed } from "./game-loader";
import { Chain } from "./integrity/chain";
import { gameTooLarge } from "./integrity/errors";
import { unbrokenPagesOf } from "./integrity/records";
import type { Keys } from "./keys";
import { pacer } from "./pacing";
import { gameStream } from "./streams";

/** One loaded game, kept in step with the store. Any number of copies may exist, on this node or others. */
export class LoadedGame {
  /** Of its stored records, by which the cache weighs it. */
  bodyLength: number;
  private readonly maxLength: number;
  private readonly stream: string;
  private readonly replayed: History;
  private withdrawnFor?: GameError;
  private lastCommit: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: EventStore,
    readonly id: string,
    { history, bodyLength, maxLength }: Replayed & { readonly maxLength: number },
    readonly keys: Keys,
    private readonly onChange: (loaded: LoadedGame) => void,
  ) {
    this.stream = gameStream(id);
    this.replayed = history;
    this.bodyLength = bodyLength;
    this.maxLength = maxLength;
  }

  /** It throws once the game is withdrawn, which stops whatever still holds it: a request, a bot or a subscription. */
  get history(): History {
    if (this.withdrawnFor) throw this.withdrawnFor;
    return this.replayed;
  }

  get isWithdrawn(): boolean {
    return this.withdrawnFor !== undefined;
  }

  /** For a game that has been deleted, or that this node can no longer keep. */
  withdraw(reason: GameError): void {
    this.withdrawnFor ??= reason;
  }

  seatHolding(token: string): SeatId | undefined {
    return this.keys.seatHolding(token, this.history.present.meta.seats);
  }

  async catchUp(): Promise<void> {
    const { length, head } = this.replayed;
    const chain = new Chain(length, head);
    for await (const page of unbrokenPagesOf(this.store, this.stream, length))
      await this.absorbBatches(chain.add(page));
    chain.end();
    if (chain.length === length) await this.keys.catchUp();
  }

  /** Keeps up with what other nodes write, until stopped. `onFault` should stop it, or throw to have it try again. */
  follow(onFault: (fault: unknown) => void): Subscription {
    const { length, head } = this.history;
    const chain = new Chain(length, head);
    const waiting: StoredRecord[][] = [];
    const log = this.store.follow(this.stream, length, async (records) => {
      try {
        // After a failure the same records are delivered again, and the chain has had them.
        waiting.push(...chain.add(records.filter(({ revision }) => revision >= chain.length)));
        // Most are this node's own appends.
        if (chain.length > this.replayed.length) await this.absorbBatches(waiting);
        waiting.length = 0;
      } catch (fault) {
        onFault(fault);
      }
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
  private async absorbBatches(batches: readonly (readonly StoredRecord[])[]): Promise<void> {
    await this.keys.catchUp();
    const giveWay = pacer();
    const before = this.replayed.length;
    for (const batch of batches) {
      this.extend(batch[0]?.revision ?? 0, batch);
      if (this.bodyLength > this.maxLength) throw gameTooLarge(this.id, this.maxLength);
      await giveWay();
    }
    if (this.replayed.length > before) this.onChange(this);
  }

  private absorb(from: number, records: readonly NewRecord[]): void {
    if (this.extend(from, records)) this.onChange(this);
  }

  /** A read, an append and a subscription can each bring the same records; the first to arrive counts. */
  private extend(from: number, records: readonly NewRecord[]): boolean {
    const fresh = records.slice(this.replayed.length - from);
    if (fresh.length === 0) return false;
    this.replayed.extend(fresh);
    this.bodyLength += bodyLength(fresh);
    return true;
  }
}
