import type { Side } from "../../src/kernel";
import type { NewRecord } from "../../src/service/event-store";
import type { Play } from "../recording";

/** One version's copy of a recorded game, played on in memory. */
export interface Engine {
  /**
   * Decodes an action, which is not timed. The result decides it, takes the game on, and gives the number of events.
   * `records` are the action's events as they were recorded; they stand in for checking, writing and hashing them.
   */
  prepare(play: Play, records: readonly NewRecord[]): () => number;
  /** Of the side's next update after that cursor. */
  patch(side: Side, after: number): readonly unknown[];
}
