import { setImmediate as giveWay, setTimeout as pause } from "node:timers/promises";
import { awaitedBot, BotFault, BotPlayer } from "./bot-player";
import { StoreUnavailable } from "./event-store";
import type { Table } from "./table";
import type { Tables } from "./tables";

const STORE_RETRY_MS = 1000;

/** Plays the bots of every game that this node loads or sees change, in the background. */
export class BotRunner {
  private readonly playing = new Set<Table>();
  private readonly work = new Set<Promise<void>>();
  private stopped = false;

  constructor(
    private readonly tables: Tables,
    private readonly report: (fault: unknown, gameId: string) => void,
  ) {
    tables.observe((table) => {
      if (this.stopped || this.playing.has(table) || !awaitedBot(table)) return;
      this.playing.add(table);
      this.track(table.id, this.playOn(table));
    });
  }

  /** Takes up games that were left unfinished. Loading one is enough to set its bots going. */
  async resume(gameIds: readonly string[]): Promise<void> {
    for (const id of gameIds) {
      if (this.stopped) return;
      await this.track(id, this.tables.open(id));
      await giveWay();
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.work);
  }

  private track(gameId: string, task: Promise<unknown>): Promise<void> {
    const tracked: Promise<void> = task
      .catch((fault: unknown) => this.report(fault, gameId))
      .then(() => void this.work.delete(tracked));
    this.work.add(tracked);
    return tracked;
  }

  private async playOn(table: Table): Promise<void> {
    const player = new BotPlayer(table);
    try {
      do {
        // Between any two actions, requests and other games get their turn.
        await giveWay();
        await this.playOnce(table, player).catch((fault: unknown) => this.outwait(fault, table.id));
      } while (!this.stopped && awaitedBot(table));
    } finally {
      this.playing.delete(table);
    }
  }

  private async playOnce(table: Table, player: BotPlayer): Promise<void> {
    const turn = awaitedBot(table);
    if (!turn) return;
    try {
      await player.play(turn);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      this.report(fault, table.id);
      await player.playAnyLegalAction(turn.side);
    }
  }

  /** The store will come back. Any other fault would only recur, so it stops the bot until the game next changes. */
  private async outwait(fault: unknown, gameId: string): Promise<void> {
    if (!(fault instanceof StoreUnavailable)) throw fault;
    this.report(fault, gameId);
    await pause(STORE_RETRY_MS);
  }
}
