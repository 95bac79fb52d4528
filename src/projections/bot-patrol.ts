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
  /** The length of each game's log at the last round, and whether it has been handed over at that length. */
  private seen = new Map<string, { readonly length: number; readonly isResumed: boolean }>();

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
    const newestFirst = await this.list.matching({ status: "PLAYING", hasBot: true });
    const before = this.seen;
    this.seen = new Map();
    for (const { id, meta } of newestFirst.toReversed()) {
      const length = this.list.lengthOf(id);
      const last = before.get(id);
      const isStill = last?.length === length;
      if (isStill && !last.isResumed) this.bots.resume(id, meta, length);
      this.seen.set(id, { length, isResumed: isStill });
    }
  }
}
