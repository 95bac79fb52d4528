/** The way in to the analytics: it keeps the ledger up with the store, and selects games from it. */
import { setTimeout as pause } from "node:timers/promises";
import type { LoadedGame } from "../../service/loaded-game";
import { checkNames, testFor, type AnalyticsFilter } from "./filter";
import { Ledger, type Unreadable } from "./ledger";
import { Projection, type Sources } from "./projection";
import { Selection } from "./selection";

interface Run {
  readonly ledger: Ledger;
  readonly projection: Projection;
  backlog?: Promise<void>;
}

/** Nothing is opened or read until `follow` or the first selection. */
export class Analytics {
  private ledger?: Promise<Ledger>;
  private run?: Promise<Run>;
  /** Finished games that this node has handled, and that the projection may not have met yet. */
  private readonly noted = new Map<string, number>();
  private stopped = false;

  /** With no directory the ledger is kept in memory, and lasts only as long as the process. */
  constructor(
    private readonly sources: Sources,
    private readonly directory?: string,
  ) {}

  /** Keeps up with the store in the background, so that no query need wait for it. */
  follow(): void {
    if (!this.stopped) this.current().catch(this.sources.report);
  }

  /** So that a caller who has just ended a game on this node finds it counted. */
  note({ id, history }: LoadedGame): void {
    if (this.run && history.present.meta.closing) this.noted.set(id, history.length);
  }

  /** Whether it caught up with the store within that time. If not, it goes on trying. */
  async catchUpWithin(milliseconds: number): Promise<boolean> {
    const done = new AbortController();
    try {
      return await Promise.race([this.catchUp().then(() => true), pause(milliseconds, false, { signal: done.signal })]);
    } finally {
      done.abort();
    }
  }

  async catchUp(): Promise<void> {
    const run = await this.current();
    const { projection, ledger } = run;
    run.backlog ??= projection.catchUp().catch((fault: unknown) => {
      run.backlog = undefined;
      throw fault;
    });
    await run.backlog;
    for (const [gameId, length] of [...this.noted]) {
      if (projection.lengthOf(gameId) < length) await projection.topUp(gameId);
      if (this.noted.get(gameId) === length) this.noted.delete(gameId);
    }
    if (!this.stopped && projection.generation !== ledger.generation) await this.catchUp();
  }

  /** From the games that have been entered so far. */
  async select(filter: AnalyticsFilter = {}): Promise<Selection> {
    const test = testFor(filter);
    const all = await Selection.all((await this.current()).ledger);
    await checkNames(filter, all.games, this.sources.games);
    return all.where(test);
  }

  /** Forgets everything, and reads every finished game again. */
  async rebuild(): Promise<void> {
    await (await this.openLedger()).clear();
    await this.catchUp();
  }

  /** The finished games that are left out because they could not be read. */
  async unreadable(): Promise<Unreadable[]> {
    return (await this.openLedger()).unreadable();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    // Whoever started them has been told if they failed.
    const run = await this.run?.catch(() => undefined);
    await run?.projection.stop().catch(this.sources.report);
    (await this.ledger?.catch(() => undefined))?.close();
  }

  private openLedger(): Promise<Ledger> {
    return (this.ledger ??= Ledger.open(this.directory).catch((fault: unknown) => {
      this.ledger = undefined;
      throw fault;
    }));
  }

  /** The run under way, or a new one if that failed to start or the ledger has since been begun again. */
  private current(): Promise<Run> {
    const before = this.run?.catch(() => undefined);
    return (this.run = Promise.resolve(before).then(async (run) => {
      const ledger = await this.openLedger();
      if (run?.projection.generation === ledger.generation) return run;
      await run?.projection.stop();
      return { ledger, projection: await Projection.start(this.sources, ledger, () => this.follow()) };
    }));
  }
}
