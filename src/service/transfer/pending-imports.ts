import { RecordsUnreadable, type EventStore } from "../event-store";
import { DamagedStream } from "../integrity/errors";
import { fieldsOf } from "../integrity/records";
import { keysStream } from "../streams";

/** Enough for the records that a game's keys begin with. */
const OPENING_LENGTH = 1000;

/** Tells a read model, which follows the logs and not the keys, which games are still being imported. */
export class PendingImports {
  /** An import's count is written before its game's first event and never changes, so it is kept until it is reached. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly store: EventStore) {}

  async isComplete(gameId: string, length: number): Promise<boolean> {
    const count = this.counts.get(gameId) ?? (await this.readCount(gameId));
    if (length < count) this.counts.set(gameId, count);
    else this.counts.delete(gameId);
    return length >= count;
  }

  private async readCount(gameId: string): Promise<number> {
    try {
      const opening = await this.store.read(keysStream(gameId), 0, OPENING_LENGTH);
      const began = opening.find(({ type }) => type === "keys.importBegan");
      return began ? Number(fieldsOf(began).count) : 0;
    } catch (fault) {
      // Whoever opens the game is told of the damage. It must not hold up a list of the others.
      if (fault instanceof DamagedStream || fault instanceof RecordsUnreadable) return 0;
      throw fault;
    }
  }
}
