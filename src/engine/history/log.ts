import { missing } from "../../kernel";
import type { Batch } from "../game";
import type { LoggedEvent } from "../meta";

/** A game's events by index, and when each was undone. It only grows. */
export class Log {
  private readonly allBatches: Batch[] = [];
  private readonly batchOfEvent: Batch[] = [];
  /** For each batch that no longer stands, the index of the first event of the undo. */
  private readonly undoneBy = new Map<Batch, number>();

  get batches(): readonly Batch[] {
    return this.allBatches;
  }

  eventAt(index: number): LoggedEvent {
    const { start, events } = this.batchAt(index);
    return events[index - start] as LoggedEvent;
  }

  batchAt(index: number): Batch {
    return this.batchOfEvent[index] ?? missing(`event ${index}`);
  }

  /** Whether an event had not been undone when the log was `length` long; by default, whether it stands now. */
  stands(index: number, length = Infinity): boolean {
    return (this.undoneAt(index) ?? Infinity) >= length;
  }

  undoneAt(index: number): number | undefined {
    return this.undoneBy.get(this.batchAt(index));
  }

  add(batch: Batch): void {
    this.allBatches.push(batch);
    for (let count = batch.events.length; count > 0; count--) this.batchOfEvent.push(batch);
    if (!batch.undid) return;
    const undo = batch.start + batch.events.findIndex(({ type }) => type === "game.undone");
    for (const undone of batch.undid) this.undoneBy.set(undone, undo);
  }
}
