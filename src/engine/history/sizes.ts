import { mayKnow } from "../../kernel";
import { actionRecordIn } from "../actions/record";
import type { SeatId } from "../events/declared";
import type { NewRecord } from "../events/records";
import type { Batch } from "../game";

/** How much a game has stored, in characters. */
export class Sizes {
  total = 0;
  /** What each seat's own actions have shown it. Hidden events are left out, so that its limit betrays nothing. */
  readonly bySeat: Record<SeatId, number> = { union: 0, confederate: 0, referee: 0 };

  add({ events }: Batch, records: readonly NewRecord[]): void {
    const seat = events[0] && actionRecordIn(events[0])?.seat;
    events.forEach(({ audience }, offset) => {
      const size = records[offset]?.body.length ?? 0;
      this.total += size;
      if (seat && mayKnow(seat, audience)) this.bySeat[seat] += size;
    });
  }
}
