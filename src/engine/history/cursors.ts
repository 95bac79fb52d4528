import { AUDIENCES, mayKnow, must, VIEWERS, type Viewer } from "../../kernel";
import { endOf, type Batch } from "../game";
import type { Log } from "./log";
import { countWhile } from "./sorted";

const VIEWERS_OF = new Map(AUDIENCES.map((audience) => [audience, VIEWERS.filter((one) => mayKnow(one, audience))]));

/** Between each viewer's cursors, which count only the events that he may know, and indexes in the log. */
export class Cursors {
  private readonly shown: Record<Viewer, number[]> = { union: [], confederate: [], spectator: [], referee: [] };

  constructor(private readonly log: Log) {}

  /** The viewer's cursor now, or when the log was `length` long. */
  of(viewer: Viewer, length = Infinity): number {
    const shown = this.shown[viewer];
    return length === Infinity ? shown.length : countWhile(shown, (index) => index < length);
  }

  /** The indexes of the viewer's events after one cursor, up to and including another. */
  between(viewer: Viewer, after: number, through: number): number[] {
    return this.shown[viewer].slice(after, through);
  }

  /** The viewer's cursor at the end of the batch that holds his next event. */
  afterBatch(viewer: Viewer, after: number): number {
    return this.of(viewer, endOf(this.log.batchAt(must(this.shown[viewer][after], "next event"))));
  }

  /** How long the log was at a viewer's cursor. His last event of a batch stands for the whole of it. */
  lengthAt(viewer: Viewer, cursor: number): number {
    const index = this.shown[viewer][cursor - 1];
    if (index === undefined) return 0;
    const end = endOf(this.log.batchAt(index));
    return (this.shown[viewer][cursor] ?? end) < end ? index + 1 : end;
  }

  add({ start, events }: Batch): void {
    events.forEach(({ audience }, offset) => {
      for (const viewer of VIEWERS_OF.get(audience) ?? []) this.shown[viewer].push(start + offset);
    });
  }
}
