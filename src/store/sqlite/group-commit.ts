/** Lets the writes that are waiting together share one transaction, and so one fsync. */

import { setImmediate as nextTurn } from "node:timers/promises";
import { inTransaction, type Database, type Statement } from "./driver";
import { whenUnlocked } from "./locks";

interface Write {
  /** Does the writing, and returns how to tell the writer that it is done. */
  readonly work: () => () => void;
  readonly reject: (error: unknown) => void;
}

export class GroupCommit {
  private waiting: Write[] = [];
  private draining: Promise<void> | undefined;
  private readonly savepoint: Statement<never>;
  private readonly release: Statement<never>;

  constructor(
    private readonly database: Database,
    private readonly lockPatienceMs: number,
  ) {
    this.savepoint = database.prepare("SAVEPOINT write");
    this.release = database.prepare("RELEASE write");
  }

  /** Resolves once what `work` wrote is on disk. If it throws, its own writes are undone and the others stand. */
  write<Outcome>(work: () => Outcome): Promise<Outcome> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ work: () => resolve.bind(undefined, work()), reject });
      this.draining ??= this.drain();
    });
  }

  /** Resolves when no write is waiting. */
  async idle(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      const group = this.waiting;
      this.waiting = [];
      try {
        const answers = await whenUnlocked(this.lockPatienceMs, () =>
          inTransaction(this.database, () => group.map((write) => this.attempt(write))),
        );
        for (const answer of answers) answer();
      } catch (error) {
        for (const { reject } of group) reject(error);
      }
    }
    this.draining = undefined;
  }

  /** Returns how to answer the writer, which must wait until the group is committed. */
  private attempt({ work, reject }: Write): () => void {
    this.savepoint.run();
    try {
      const answer = work();
      this.release.run();
      return answer;
    } catch (error) {
      // Some failures, a full disk for one, end the whole transaction.
      if (!this.database.isTransaction) throw error;
      this.database.exec("ROLLBACK TO write; RELEASE write");
      return () => reject(error);
    }
  }
}
