import { missing, must } from "../../kernel";
import type { StoredEvent } from "../events/envelope";
import { isGameEvent, type GameEventData, type GameEventType } from "../events/declared";

/** The events of one append. A place is an event's index in the log, from 0. */
export interface Batch {
  /** The place of its first event, which is also the length of the log that it was decided on. */
  readonly start: number;
  /** The place after its last. */
  readonly end: number;
  /** It is an action under the rule set, or a correction. Only such a batch can be undone, and only as a whole. */
  readonly isPlay: boolean;
}

interface Undo {
  /** The place of the first of its `game.undone` events, and of the first event that they undo. */
  readonly place: number;
  readonly reach: number;
}

/** A game's events in order, in their batches, and which of them still stand. It knows nothing of positions. */
export class Log {
  private readonly allEvents: StoredEvent[] = [];
  private readonly allBatches: Batch[] = [];
  private readonly batchOfEvent: Batch[] = [];
  private readonly placesByType = new Map<GameEventType, number[]>();
  private readonly undos: Undo[] = [];
  /** For each event that no longer stands, the place of the undo that struck it. */
  private readonly struck = new Map<number, number>();

  get events(): readonly StoredEvent[] {
    return this.allEvents;
  }

  get batches(): readonly Batch[] {
    return this.allBatches;
  }

  eventAt(place: number): StoredEvent {
    return this.allEvents[place] ?? missing(`event ${place}`);
  }

  batchAt(place: number): Batch {
    return this.batchOfEvent[place] ?? missing(`batch of event ${place}`);
  }

  eventsOf({ start, end }: Batch): StoredEvent[] {
    return this.allEvents.slice(start, end);
  }

  placeOf(eventId: string): number | undefined {
    const place = this.allEvents.findLastIndex(({ id }) => id === eventId);
    return place < 0 ? undefined : place;
  }

  placesOf(type: GameEventType): readonly number[] {
    return this.placesByType.get(type) ?? [];
  }

  /** Whether an event had not been undone when the log was `length` long; by default, whether it stands now. */
  stands(place: number, length = Infinity): boolean {
    return (this.undoneAt(place) ?? Infinity) >= length;
  }

  undoneAt(place: number): number | undefined {
    return this.struck.get(place);
  }

  /** The places, in order, of the events that a batch not yet added would undo. */
  undoneBy(batch: readonly StoredEvent[]): number[] {
    const places: number[] = [];
    for (const { type, audience, data } of batch) {
      if (type !== "game.undone") continue;
      const { firstUndone, lastUndone } = data as GameEventData<"game.undone">;
      const first = must(this.placeOf(firstUndone), `event ${firstUndone}, which an undo names`);
      const last = must(this.placeOf(lastUndone), `event ${lastUndone}, which an undo names`);
      for (let place = first; place <= last; place++) {
        if (this.eventAt(place).audience === audience && this.batchAt(place).isPlay && this.stands(place)) {
          places.push(place);
        }
      }
    }
    return places.sort((one, other) => one - other);
  }

  /**
   * The greatest length, up to `length`, at which the log held nothing that has since been undone. It can be less,
   * for a take-back leaves standing what the other side did in secret meanwhile.
   */
  lastIntact(length: number): number {
    return this.undos.reduceRight(
      (intact, { place, reach }) => (place >= intact ? Math.min(intact, reach) : intact),
      length,
    );
  }

  add(events: readonly StoredEvent[], isPlay: boolean, undone: readonly number[]): void {
    const start = this.allEvents.length;
    const batch = { start, end: start + events.length, isPlay };
    this.allBatches.push(batch);
    for (const event of events) {
      if (isGameEvent(event.type)) this.indexByType(event.type);
      this.allEvents.push(event);
      this.batchOfEvent.push(batch);
    }
    const [reach] = undone;
    if (reach === undefined) return;
    const place = start + events.findIndex(({ type }) => type === "game.undone");
    this.undos.push({ place, reach });
    for (const each of undone) this.struck.set(each, place);
  }

  private indexByType(type: GameEventType): void {
    const places = this.placesByType.get(type) ?? [];
    places.push(this.allEvents.length);
    this.placesByType.set(type, places);
  }
}
