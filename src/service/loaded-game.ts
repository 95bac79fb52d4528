import type { GameError } from "../engine/errors";
import type { Now } from "../engine/procedures/situation";
import { Append } from "./append";
import type { Availability } from "./availability";
import { StoreUnavailable, type EventStore, type StoredRecord, type Subscription } from "./event-store";
import type { SeatId } from "../engine/events/declared";
import type { History } from "../engine/history/history";
import type { Replayed } from "./game-loader";
import { Chain } from "./integrity/chain";
import { gameTooLarge } from "./integrity/errors";
import { unbrokenPagesOf } from "./integrity/records";
import type { Keys } from "./keys";
import { pacer } from "./pacing";
import { quotaWithin, type Quota } from "./quota";
import { gameStream } from "./streams";

/** What all the games on a node are played under. */
export interface Conditions {
  readonly availability: Availability;
  readonly quota: Quota;
}

/** One loaded game, kept in step with the store. Any number of copies may exist, on this node or others. */
export class LoadedGame {
  private readonly maxLength: number;
  /** As of loading. */
  private readonly keysLength: number;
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
    private readonly conditions: Conditions,
  ) {
    this.stream = gameStream(id);
    this.replayed = history;
    this.maxLength = maxLength;
    this.keysLength = bodyLength - history.sizes.total;
  }

  /** It throws once the game is withdrawn, which stops whatever still holds it: a request, a bot or a subscription. */
  get history(): History {
    if (this.withdrawnFor) throw this.withdrawnFor;
    return this.replayed;
  }

  /** Of its stored records, by which the cache weighs it. */
  get bodyLength(): number {
    return this.replayed.sizes.total + this.keysLength;
  }

  get isWithdrawn(): boolean {
    return this.withdrawnFor !== undefined;
  }

  /** For a game that has been deleted, or that this node can no longer keep. */
  withdraw(reason: GameError): void {
    this.withdrawnFor ??= reason;
  }

  get diceSecret(): string {
    return this.keys.diceSecret;
  }

  get quota(): Quota {
    return quotaWithin(this.conditions.quota, this.maxLength);
  }

  now(): Now {
    return this.conditions.availability.now(this.id);
  }

  /** Whether a token has been replaced, or its seat issued again. */
  isRevoked(token: string): boolean {
    return this.keys.isRevoked(token, this.history.present.meta.seats);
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
   * Stores what `decide` adds to an append, which may be nothing. If a rival gets in first, it decides again. Commits
   * on one node take turns, so they do not waste their work on each other.
   */
  commit<T>(decide: (append: Append) => T | Promise<T>): Promise<T> {
    const commit = this.lastCommit.then(() => this.decideAndAppend(decide));
    this.lastCommit = commit.catch((fault: unknown) => {
      if (fault instanceof StoreUnavailable) this.conditions.availability.interrupt();
    });
    return commit;
  }

  private async decideAndAppend<T>(decide: (append: Append) => T | Promise<T>): Promise<T> {
    for (;;) {
      const append = new Append(this.history);
      const result = await decide(append);
      if (append.records.length === 0) return result;
      if ((await this.store.append(this.stream, append.start, append.records)) === "appended") {
        append.keep();
        this.onChange(this);
        return result;
      }
      await this.catchUp();
      if (this.history.length === append.start) throw new Error(`The store has lost events of ${this.stream}`);
    }
  }

  /** The keys are never older than the log, so a replaced token is shown nothing that was done after its replacement. */
  private async absorbBatches(batches: readonly (readonly StoredRecord[])[]): Promise<void> {
    await this.keys.catchUp();
    const giveWay = pacer();
    const before = this.replayed.length;
    for (const batch of batches) {
      // A read, an append and a subscription can each bring the same batch; the first to arrive counts.
      if (batch[0]?.revision === this.replayed.length) this.replayed.extend(batch);
      if (this.bodyLength > this.maxLength) throw gameTooLarge(this.id, this.maxLength);
      await giveWay();
    }
    if (this.replayed.length > before) this.onChange(this);
  }
}
