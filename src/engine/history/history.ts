import { LRUCache } from "lru-cache";
import { AUDIENCES, mayKnow, must, VIEWERS, type Viewer } from "../../kernel";
import { fieldNameOf } from "../actions/input";
import { actionRecordIn } from "../actions/record";
import { NO_ROLLS } from "../dice";
import { unseal, type StoredEvent } from "../events/envelope";
import type { NewRecord } from "../events/records";
import { isGameEvent, type GameEventData, type SeatId } from "../events/declared";
import { sha256 } from "../hashing";
import type { PreparedRules } from "../prepared-rules";
import { Log } from "./log";
import { evolveMeta, openMeta, type GameMeta } from "../meta";
import { Timeline } from "./timeline";
import { positionIn } from "../events/versions";

export interface GameState {
  readonly meta: GameMeta;
  /** The rule set's own state. */
  readonly position: unknown;
}

export type View = { readonly clock: string };

/** An event, with its place among those that one viewer has been shown. */
export interface ShownEvent extends StoredEvent {
  readonly cursor: number;
  readonly bookkeeping: boolean;
  readonly undone: boolean;
}

/** An event, with the state that it met and the state that it left, as they were at the time. */
export interface Step {
  readonly place: number;
  readonly event: StoredEvent;
  readonly before: GameState;
  readonly after: GameState;
}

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
export const eyesOf = (viewer: Viewer, { meta }: GameState): Viewer => (meta.closing ? "referee" : viewer);

/**
 * A game's log in memory, indexed for each viewer. It only grows, and only by whole batches. `log` says which events
 * still stand, and `stateAfter(batch.start)` is the state on which a batch's action was decided.
 */
export class History {
  /** For each viewer, the places in the log of the events that he may know. */
  private readonly shown: Record<Viewer, number[]> = { union: [], confederate: [], spectator: [], referee: [] };
  /** The same lists, by the audience whose events go into them. */
  private readonly readers = new Map(
    AUDIENCES.map((audience) => [
      audience,
      VIEWERS.filter((viewer) => mayKnow(viewer, audience)).map((viewer) => this.shown[viewer]),
    ]),
  );
  private readonly commands: Record<SeatId, Map<string, number>> = {
    union: new Map(),
    confederate: new Map(),
    referee: new Map(),
  };
  /** The field of an action that is a move under the rule set. */
  private readonly playField: string;
  private readonly keptStates: GameState[];
  /** The position that each undo left, by the place where its batch starts. */
  private readonly restored = new Map<number, unknown>();
  private readonly views = new LRUCache<string, View>({ max: VIEWS_KEPT });

  readonly log = new Log();
  readonly timeline = new Timeline();
  /** Undone dice count too, so that none comes twice. */
  readonly rolled = { ...NO_ROLLS };
  readonly turns: TurnMark[] = [];
  present: GameState;
  /** The stored bytes of the last event, and their hash once it has been asked for. Loading needs few of them. */
  private last?: { readonly body: string; hash?: string };
  /** The hash of the closing event. Notes and amended verdicts may follow it. */
  publishedHead?: string;

  constructor(
    readonly prepared: PreparedRules,
    created: StoredEvent,
  ) {
    this.present = { meta: openMeta(created), position: prepared.rules.initial };
    this.playField = fieldNameOf(prepared.ruleSet);
    this.keptStates = [this.present];
  }

  get length(): number {
    return this.log.events.length;
  }

  /** The hash of the last event. It would betray hidden events, so no viewer sees it during play. */
  get head(): string | null {
    return this.last ? (this.last.hash ??= sha256(this.last.body)) : null;
  }

  /** Takes the records that come next in the log. They must end with the end of a batch. */
  extend(records: readonly NewRecord[]): void {
    let batch: StoredEvent[] = [];
    for (const record of records) {
      const event = unseal(record, this.prepared.eventTypes);
      batch.push(event);
      if (!event.endsBatch) continue;
      this.addBatch(batch, record.body);
      batch = [];
    }
    if (batch.length > 0) throw new Error("A game's log ends in the middle of a batch");
  }

  /** The viewer's cursor now, or when the log was `length` long. */
  cursor(viewer: Viewer, length = Infinity): number {
    return this.shown[viewer].findLastIndex((place) => place < length) + 1;
  }

  /** The viewer's events after one cursor, up to and including another, as they stood at a third. */
  shownTo(viewer: Viewer, after: number, through: number, at = through): ShownEvent[] {
    const length = this.lengthAt(viewer, Math.min(at, this.cursor(viewer)));
    return this.shown[viewer].slice(after, through).map((place, index) => {
      // Spreading a parsed event would take longer than all the rest of showing it.
      const { id, type, version, audience, time, data, summary, rulings, rolls, previous, endsBatch } =
        this.log.eventAt(place);
      return {
        id,
        type,
        version,
        audience,
        time,
        data,
        summary,
        rulings,
        rolls,
        previous,
        endsBatch,
        cursor: after + index + 1,
        bookkeeping: this.prepared.eventTypes[type]?.bookkeeping === true,
        undone: !this.log.stands(place, length),
      };
    });
  }

  /** The viewer's cursor at the end of the batch that holds his next event. */
  cursorAfterBatch(viewer: Viewer, after: number): number {
    const places = this.shown[viewer];
    const { end } = this.log.batchAt(must(places[after], "next event"));
    let cursor = after + 1;
    while ((places[cursor] ?? end) < end) cursor++;
    return cursor;
  }

  /** The seat's cursor just before it took the action with this id, if it has. */
  cursorBeforeCommand(seat: SeatId, commandId: string): number | undefined {
    return this.commands[seat].get(commandId);
  }

  /** How long the log was at a viewer's cursor. His last event of a batch stands for the whole of it. */
  lengthAt(viewer: Viewer, cursor: number): number {
    const place = this.shown[viewer][cursor - 1];
    if (place === undefined) return 0;
    const { end } = this.log.batchAt(place);
    return (this.shown[viewer][cursor] ?? end) < end ? place + 1 : end;
  }

  stateAfter(length: number): GameState {
    if (length === this.length) return this.present;
    const index = Math.floor(length / STATE_KEPT_EVERY);
    let state = must(this.keptStates[index], "kept state");
    for (let place = index * STATE_KEPT_EVERY; place < length; place++) state = this.replay(state, place);
    return state;
  }

  /** Replays the log from its start, undone events included. */
  *steps(length = this.length): Generator<Step> {
    let before = this.stateAfter(0);
    for (let place = 0; place < length; place++) {
      const after = this.replay(before, place);
      yield { place, event: this.log.eventAt(place), before, after };
      before = after;
    }
  }

  viewAt(viewer: Viewer, cursor: number): View {
    const key = `${viewer}:${cursor}`;
    let view = this.views.get(key);
    if (!view) {
      const state = this.stateAfter(this.lengthAt(viewer, cursor));
      view = this.prepared.rules.view(state.position, eyesOf(viewer, state));
      this.views.set(key, view);
    }
    return view;
  }

  private replay(state: GameState, place: number): GameState {
    return this.evolve(state, this.log.eventAt(place), this.restored.get(this.log.batchAt(place).start));
  }

  private evolve({ meta, position }: GameState, event: StoredEvent, restored: unknown): GameState {
    const { ruleSet, rules } = this.prepared;
    if (!isGameEvent(event.type)) return { meta, position: rules.evolve(position, event) };
    if (event.type === "game.undone") return { meta, position: restored ?? position };
    if (event.type === "game.positionCopied") {
      return { meta, position: positionIn(ruleSet, event.data as GameEventData<"game.positionCopied">) };
    }
    return { meta: evolveMeta(meta, event), position };
  }

  /** The position that the standing events make once these are left out. */
  private positionWithout(undone: readonly number[]): unknown {
    const leftOut = new Set(undone);
    const from = this.log.lastIntact(must(undone[0], "undone event"));
    let { position } = this.stateAfter(from);
    for (let place = from; place < this.length; place++) {
      const event = this.log.eventAt(place);
      if (isGameEvent(event.type) || leftOut.has(place) || !this.log.stands(place)) continue;
      position = this.prepared.rules.evolve(position, event);
    }
    return position;
  }

  private isPlay(batch: readonly StoredEvent[]): boolean {
    const [first] = batch;
    if (first?.type !== "game.actionTaken") return batch.some(({ type }) => type === "game.corrected");
    const { actionInput } = first.data as GameEventData<"game.actionTaken">;
    return Object.hasOwn(actionInput as object, this.playField);
  }

  private addBatch(batch: readonly StoredEvent[], lastBody: string): void {
    // The rules run before anything is changed, so that a fault in them cannot leave half a batch applied.
    const { rules } = this.prepared;
    const undone = this.log.undoneBy(batch);
    const restored = undone.length > 0 ? this.positionWithout(undone) : undefined;
    let state = this.present;
    const steps = batch.map((event) => {
      state = this.evolve(state, event, restored);
      const tellsTime = event.audience === "public" && state.meta.status !== "WAITING";
      return { event, after: state, moment: tellsTime ? rules.moment(state.position) : undefined };
    });
    const { status, closing } = state.meta;
    const turn = status === "WAITING" ? undefined : rules.moment(state.position).turn;
    const awaiting = status === "PLAYING" ? rules.awaiting(state.position) : [];

    const start = this.length;
    this.log.add(batch, this.isPlay(batch), undone);
    if (restored !== undefined) this.restored.set(start, restored);
    let afresh = false;
    let place = start;
    for (const { event, after, moment } of steps) {
      this.index(event, place);
      if ((place + 1) % STATE_KEPT_EVERY === 0) this.keptStates.push(after);
      if (moment && this.timeline.notePhase(moment, place)) afresh = true;
      if (event.type === "game.rewound" || event.type === "game.corrected") afresh = true;
      place++;
    }
    this.timeline.noteMoves(awaiting, afresh, this.log.eventAt(start).time, this.length);
    this.present = state;
    this.last = { body: lastBody };
    if (closing) this.publishedHead ??= sha256(lastBody);
    if (turn !== undefined && turn !== this.turns.at(-1)?.turn) {
      this.turns.push({ turn, length: this.length, head: sha256(lastBody) });
    }
  }

  private index(event: StoredEvent, place: number): void {
    const record = actionRecordIn(event);
    if (record) this.commands[record.seat].set(record.commandId, this.shown[record.seat].length);
    for (const places of this.readers.get(event.audience) ?? []) places.push(place);
    if (event.rolls.length > 0) this.rolled[event.audience] += event.rolls.length;
  }
}
