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

/** The cache, as a game in it needs it. */
interface Owner {
  announce(loaded: LoadedGame): void;
  /** Catches it up. It throws if the game has been deleted, or can no longer be read. */
  refresh(loaded: LoadedGame): Promise<void>;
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
    private readonly owner: Owner,
    private readonly conditions: Conditions,
  ) {
    this.stream = gameStream(id);
    this.replayed = history;
    this.maxLength = maxLength;
    this.keysLength = bodyLength - history.sizes.total;
  }

  /** It throws once the game is withdrawn, which stops whatever still holds it: a request, a bot or a subscription. */
  get history(): History {
    this.checkKept();
    return this.replayed;
  }

  checkKept(): void {
    if (this.withdrawnFor) throw this.withdrawnFor;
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
    let chain = new Chain();
    let waiting: StoredRecord[][] = [];
    const take = async (records: StoredRecord[]): Promise<void> => {
      const { length, head } = this.replayed;
      // What this copy has appended or read meanwhile need not be checked again.
      if (chain.length <= length) [chain, waiting] = [new Chain(length, head), []];
      // After a failure the same records are delivered again, and the chain has had them.
      waiting.push(...chain.add(records.filter(({ revision }) => revision >= chain.length)));
      if (waiting.length > 0) await this.absorbBatches(waiting);
      waiting = [];
    };
    const known = (): number => this.replayed.length;
    const log = this.store.follow(this.stream, this.history.length, (records) => take(records).catch(onFault), known);
    const keys = this.keys.follow(() => this.owner.announce(this));
    return { stop: async () => void (await Promise.all([log.stop(), keys.stop()])) };
  }

  /**
   * Stores what `decide` adds to an append, which may be nothing. This copy may be behind the store, so a decision
   * counts only once the append, or else a read, has shown that it was not; if it was, it decides again. Commits on
   * one node take turns, so they do not waste their work on each other.
   */
  commit<T>(decide: (append: Append) => T | Promise<T>): Promise<T> {
    const commit = this.lastCommit.then(() => this.decideAndAppend(decide));
    this.lastCommit = commit.catch((fault: unknown) => {
      if (fault instanceof StoreUnavailable) this.conditions.availability.interrupt();
    });
    return commit;
  }

  private async decideAndAppend<T>(decide: (append: Append) => T | Promise<T>): Promise<T> {
    if (!this.store.checksCompanion) await this.keys.catchUp();
    for (let hasRead = false; ; hasRead = true) {
      const [append, keys] = [new Append(this.history), this.keys.extent];
      const wasBehind = async (): Promise<boolean> => {
        await this.owner.refresh(this);
        return this.history.length > append.start || this.keys.extent.length > keys.length;
      };
      let result: T;
      try {
        result = await decide(append);
      } catch (fault) {
        if (hasRead || !(await wasBehind())) throw fault;
        continue;
      }
      if (append.records.length === 0) {
        if (hasRead || !(await wasBehind())) return result;
      } else if ((await this.store.append(this.stream, append.start, append.records, keys)) === "appended") {
        append.keep();
        this.owner.announce(this);
        return result;
      } else if (!(await wasBehind())) throw new Error(`The store has lost events of ${this.stream}`);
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
    if (this.replayed.length > before) this.owner.announce(this);
  }
}
