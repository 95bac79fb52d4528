import { LRUCache } from "lru-cache";
import { mayKnow, must, VIEWERS, type Side, type Viewer } from "../kernel";
import { NO_ROLLS } from "./dice";
import { unseal, type StoredEvent } from "./envelope";
import type { NewRecord } from "./event-store";
import { isGameEvent, type GameEventData } from "./game-events";
import { sha256 } from "./hashing";
import type { Edition } from "./library";
import { evolveProceedings, openProceedings, type Proceedings } from "./proceedings";

export interface GameState {
  readonly proceedings: Proceedings;
  /** The rule set's own state. */
  readonly position: unknown;
}

export type View = { readonly clock: string };

/** An event, with its place among those that one viewer has been shown. */
export type ShownEvent = StoredEvent & { readonly cursor: number };

export interface TurnMark {
  readonly turn: number;
  /** How many events the log held after the action that began the turn, and the hash of the last. */
  readonly length: number;
  readonly head: string;
}

/** States share most of their parts, but one for every event of a long battle would still be a great many. */
const STATE_KEPT_EVERY = 16;
const VIEWS_KEPT = 12;

/** The closing event lifts the fog. */
export const eyesOf = (viewer: Viewer, { proceedings }: GameState): Viewer =>
  proceedings.closing ? "referee" : viewer;

/** A game's log in memory, indexed for each viewer. It only grows, and only by whole batches. */
export class History {
  private readonly events: StoredEvent[] = [];
  /** For each event, the length of the log at the end of its batch. */
  private readonly batchEnds: number[] = [];
  /** For each viewer, the places in the log of the events that he may know. */
  private readonly shown: Record<Viewer, number[]> = { union: [], confederate: [], spectator: [], referee: [] };
  private readonly commands: Record<Side, Map<string, number>> = { union: new Map(), confederate: new Map() };
  private readonly keptStates: GameState[];
  private readonly views = new LRUCache<string, View>({ max: VIEWS_KEPT });

  readonly rolled = { ...NO_ROLLS };
  readonly turns: TurnMark[] = [];
  present: GameState;
  /** The hash of the last event. It would betray hidden events, so no viewer sees it during play. */
  head: string | null = null;
  /** The hash of the closing event. */
  publishedHead?: string;

  constructor(
    readonly edition: Edition,
    created: StoredEvent,
  ) {
    this.present = { proceedings: openProceedings(created), position: edition.rules.initial };
    this.keptStates = [this.present];
  }

  get length(): number {
    return this.events.length;
  }

  /** Takes the records that come next in the log. They must end with the end of a batch. */
  extend(records: readonly NewRecord[]): void {
    let batch: StoredEvent[] = [];
    for (const record of records) {
      const event = unseal(record, this.edition.eventTypes);
      batch.push(event);
      if (!event.endsBatch) continue;
      this.addBatch(batch, sha256(record.body));
      batch = [];
    }
    if (batch.length > 0) throw new Error("A game's log ends in the middle of a batch");
  }

  cursor(viewer: Viewer): number {
    return this.shown[viewer].length;
  }

  /** The viewer's events after one cursor, up to and including another. */
  shownTo(viewer: Viewer, after: number, through: number): ShownEvent[] {
    return this.shown[viewer]
      .slice(after, through)
      .map((place, index) => ({ ...must(this.events[place], "event"), cursor: after + index + 1 }));
  }

  /** The viewer's cursor at the end of the batch that holds his next event. */
  cursorAfterBatch(viewer: Viewer, after: number): number {
    const places = this.shown[viewer];
    const end = this.batchEnd(must(places[after], "next event"));
    let cursor = after + 1;
    while ((places[cursor] ?? end) < end) cursor++;
    return cursor;
  }

  /** The side's cursor just before it took the action with this id, if it has. */
  cursorBeforeCommand(side: Side, commandId: string): number | undefined {
    return this.commands[side].get(commandId);
  }

  /** How long the log was at a viewer's cursor. His last event of a batch stands for the whole of it. */
  lengthAt(viewer: Viewer, cursor: number): number {
    const place = this.shown[viewer][cursor - 1];
    if (place === undefined) return 0;
    const end = this.batchEnd(place);
    return (this.shown[viewer][cursor] ?? end) < end ? place + 1 : end;
  }

  stateAfter(length: number): GameState {
    if (length === this.length) return this.present;
    const index = Math.floor(length / STATE_KEPT_EVERY);
    return this.events
      .slice(index * STATE_KEPT_EVERY, length)
      .reduce((state, event) => this.evolve(state, event), must(this.keptStates[index], "kept state"));
  }

  viewAt(viewer: Viewer, cursor: number): View {
    const key = `${viewer}:${cursor}`;
    let view = this.views.get(key);
    if (!view) {
      const state = this.stateAfter(this.lengthAt(viewer, cursor));
      view = this.edition.rules.view(state.position, eyesOf(viewer, state));
      this.views.set(key, view);
    }
    return view;
  }

  private batchEnd(place: number): number {
    return must(this.batchEnds[place], "end of a batch");
  }

  private evolve({ proceedings, position }: GameState, event: StoredEvent): GameState {
    return isGameEvent(event.type)
      ? { proceedings: evolveProceedings(proceedings, event), position }
      : { proceedings, position: this.edition.rules.evolve(position, event) };
  }

  private addBatch(batch: readonly StoredEvent[], head: string): void {
    // The rules run before anything is changed, so that a fault in them cannot leave half a batch applied.
    let state = this.present;
    const steps = batch.map((event) => ({ event, after: (state = this.evolve(state, event)) }));
    const turn = state.proceedings.status === "WAITING" ? undefined : this.edition.rules.moment(state.position).turn;

    const length = this.length + batch.length;
    for (const { event, after } of steps) {
      this.index(event);
      this.events.push(event);
      this.batchEnds.push(length);
      if (this.length % STATE_KEPT_EVERY === 0) this.keptStates.push(after);
    }
    this.present = state;
    this.head = head;
    if (state.proceedings.closing) this.publishedHead ??= head;
    if (turn !== undefined && turn !== this.turns.at(-1)?.turn) this.turns.push({ turn, length, head });
  }

  private index(event: StoredEvent): void {
    if (event.type === "game.actionTaken") {
      const { side, commandId } = event.data as GameEventData<"game.actionTaken">;
      this.commands[side].set(commandId, this.cursor(side));
    }
    for (const viewer of VIEWERS) if (mayKnow(viewer, event.audience)) this.shown[viewer].push(this.length);
    this.rolled[event.audience] += event.rolls.length;
  }
}
