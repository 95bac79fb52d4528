import { setTimeout as pause } from "node:timers/promises";
import type { Cluster } from "./cluster";

const UPDATES = `subscription ($id: ID!, $after: Int!) {
  gameUpdates(gameId: $id, after: $after) { cursor status events { id cursor } }
}`;
const RECONNECT_PAUSE_MS = 200;

/** Follows a game to its end, resuming on any node when it loses one. It keeps all that it is sent, repeats included. */
export class Watcher {
  readonly seen: { id: string; cursor: number }[] = [];
  resumptions = 0;
  readonly finished: Promise<void>;
  private cursor = 0;
  private abandoned = false;

  constructor(
    private readonly cluster: Cluster,
    private readonly id: string,
    private readonly token?: string,
  ) {
    this.finished = this.watch();
  }

  abandon(): void {
    this.abandoned = true;
  }

  private async watch(): Promise<void> {
    while (!this.abandoned && !(await this.listen().catch(() => false))) {
      this.resumptions++;
      await pause(RECONNECT_PAUSE_MS);
    }
  }

  /** True if it saw the end of the game. */
  private async listen(): Promise<boolean> {
    const socket = (await this.cluster.anyNode()).connect(this.token);
    for await (const { data } of socket.iterate<any>({
      query: UPDATES,
      variables: { id: this.id, after: this.cursor },
    })) {
      const { cursor, status, events } = data.gameUpdates;
      this.seen.push(...events);
      this.cursor = cursor;
      if (status === "FINISHED") return true;
    }
    return false;
  }
}
