import { setTimeout as pause } from "node:timers/promises";
import type { BotRunner } from "../service/bots/runner";
import type { GameList } from "./game-list";

const ROUND_MS = 2000;

/**
 * Finds the games that a dead node left in a bot's turn or in its queue. Nodes know nothing of each other, so any game
 * with a bot whose log has stopped growing is handed to the runner, once at each length.
 */
export class BotPatrol {
  private readonly stopping = new AbortController();
  private readonly patrolling: Promise<void>;
  /** The games that had changed at the last round. No other can have come to a stop since. */
  private changed: ReadonlySet<string> = new Set();

  constructor(
    private readonly list: GameList,
    private readonly bots: BotRunner,
    private readonly report: (fault: unknown) => void,
  ) {
    this.patrolling = this.patrol();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.patrolling;
  }

  private async patrol(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.round().catch(this.report);
      await pause(ROUND_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async round(): Promise<void> {
    const before = this.changed;
    this.changed = await this.list.takeChangedBotGames();
    for (const id of before) {
      const meta = this.changed.has(id) ? undefined : this.list.find(id)?.meta;
      if (meta?.status === "PLAYING") this.bots.resume(id, meta, this.list.lengthOf(id));
    }
  }
}
