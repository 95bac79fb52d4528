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
  private lastInLine: Promise<void> = Promise.resolve();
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

  /** How many games have a bot at work on this node. */
  get busy(): number {
    return this.playing.size;
  }

  /** Takes up a game that may have been left in a bot's turn. Loading it is enough to set the bot going. */
  async resume(gameId: string): Promise<void> {
    await this.waitInLine();
    if (!this.stopped) await this.tables.open(gameId);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.work);
  }

  /** All games share one line, and requests are served between any two in it, however many bots are at work. */
  private waitInLine(): Promise<void> {
    return (this.lastInLine = this.lastInLine.then(() => giveWay()));
  }

  private track(gameId: string, task: Promise<void>): void {
    const tracked: Promise<void> = task
      .catch((fault: unknown) => this.report(fault, gameId))
      .then(() => void this.work.delete(tracked));
    this.work.add(tracked);
  }

  private async playOn(table: Table): Promise<void> {
    const player = new BotPlayer(table);
    try {
      do {
        await this.waitInLine();
        await this.playOnce(table, player).catch((fault: unknown) => this.outwait(fault, table.id));
      } while (!this.stopped && awaitedBot(table));
    } finally {
      this.playing.delete(table);
    }
  }

  private async playOnce(table: Table, player: BotPlayer): Promise<void> {
    const turn = awaitedBot(table);
    if (!turn || this.stopped) return;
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
