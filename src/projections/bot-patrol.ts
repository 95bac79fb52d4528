import { setTimeout as pause } from "node:timers/promises";
import type { BotRunner } from "../service/bots/runner";
import { StoreUnavailable } from "../service/event-store";
import type { GameList } from "./game-list";

const ROUND_MS = 2000;

/**
 * Finds the games that a dead node left in a bot's turn. Nodes know nothing of each other, so it looks in once on
 * any game with a bot whose log has stopped growing.
 */
export class BotPatrol {
  private readonly stopping = new AbortController();
  private readonly patrolling: Promise<void>;
  /** The length of each game's log at the last round, and whether it has been visited at that length. */
  private seen = new Map<string, { readonly length: number; visited: boolean }>();

  constructor(
    private readonly list: GameList,
    private readonly bots: BotRunner,
    private readonly report: (fault: unknown, gameId?: string) => void,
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
    const games = await this.list.matching({ status: "PLAYING", hasBot: true });
    const before = this.seen;
    this.seen = new Map();
    for (const { id } of games) {
      const length = this.list.lengthOf(id);
      const last = before.get(id);
      this.seen.set(id, last?.length === length ? last : { length, visited: false });
    }
    for (const [id, sighting] of this.seen) {
      if (sighting !== before.get(id) || sighting.visited) continue;
      await this.visit(id);
      sighting.visited = true;
    }
  }

  /** An outage ends the round, to be tried again. Any other fault would only recur. */
  private async visit(gameId: string): Promise<void> {
    try {
      await this.bots.resume(gameId);
    } catch (fault) {
      if (fault instanceof StoreUnavailable) throw fault;
      this.report(fault, gameId);
    }
  }
}
