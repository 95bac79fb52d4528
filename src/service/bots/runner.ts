import { setImmediate as giveWay, setTimeout as pause } from "node:timers/promises";
import { awaitedBot, BotFault, BotPlayer } from "./player";
import { StoreUnavailable } from "../event-store";
import type { LoadedGame } from "../loaded-game";
import type { GameCache } from "../game-cache";

const STORE_RETRY_MS = 1000;

/** Plays the bots of every game that this node loads or sees change, in the background. */
export class BotRunner {
  private readonly playing = new Set<LoadedGame>();
  private readonly work = new Set<Promise<void>>();
  private lastInLine: Promise<void> = Promise.resolve();
  private stopped = false;

  constructor(
    private readonly cache: GameCache,
    private readonly report: (fault: unknown, gameId: string) => void,
  ) {
    cache.observe((loaded) => {
      if (this.stopped || this.playing.has(loaded) || !awaitedBot(loaded)) return;
      this.playing.add(loaded);
      this.track(loaded.id, this.playOn(loaded));
    });
  }

  /** How many games have a bot at work on this node. */
  get busy(): number {
    return this.playing.size;
  }

  /** Takes up a game that may have been left in a bot's turn. Loading it is enough to set the bot going. */
  async resume(gameId: string): Promise<void> {
    await this.waitInLine();
    if (!this.stopped) await this.cache.open(gameId);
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

  private async playOn(loaded: LoadedGame): Promise<void> {
    const player = new BotPlayer(loaded);
    try {
      do {
        await this.waitInLine();
        await this.playOnce(loaded, player).catch((fault: unknown) => this.outwait(fault, loaded.id));
      } while (!this.stopped && awaitedBot(loaded));
    } finally {
      this.playing.delete(loaded);
    }
  }

  private async playOnce(loaded: LoadedGame, player: BotPlayer): Promise<void> {
    const turn = awaitedBot(loaded);
    if (!turn || this.stopped) return;
    try {
      await player.play(turn);
    } catch (fault) {
      if (!(fault instanceof BotFault)) throw fault;
      this.report(fault, loaded.id);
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
