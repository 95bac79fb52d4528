import { mayKnow, must, type SeatId, type Viewer } from "../../kernel";
import type { GameEventData } from "../events/declared";
import { unseal, type Sealed } from "../events/envelope";
import type { NewRecord } from "../events/records";
import { evolve } from "../evolve";
import { emptyGame, type Batch, type Game, type GameState } from "../game";
import type { LoggedEvent } from "../meta";
import { momentOf } from "../move-clock";
import type { PreparedRules } from "../prepared-rules";
import { peek } from "../stack";
import { ViewCache, type View } from "../views/view-cache";
import { Chain } from "./chain";
import { Commands } from "./commands";
import { Compactor } from "./compact";
import { Cursors } from "./cursors";
import { Log } from "./log";
import { phasesBegun, type PhaseMark } from "./phases";
import { Sizes } from "./sizes";
import { Snapshots } from "./snapshots";

/** An event, as one viewer is shown it. */
export interface ShownEvent extends LoggedEvent {
  readonly cursor: number;
  readonly bookkeeping: boolean;
  readonly undone: boolean;
  /** In a game with subordinates, the seat whose action caused it, if the viewer was shown that action. */
  readonly actor?: SeatId;
}

/** An event, with the state that it met at the time. */
export interface Replayed {
  readonly index: number;
  readonly event: LoggedEvent;
  readonly before: GameState;
}

interface Adding {
  /** The state after each of the batch's events, if they are known already. */
  readonly states?: readonly GameState[];
  /** It was stored together with the batch before. */
  readonly continuesAppend?: boolean;
}

export function actorOf({ events: [first] }: Batch, viewer: Viewer): SeatId | undefined {
  const isShown = first?.type === "game.actionTaken" && mayKnow(viewer, first.audience);
  return isShown ? (first.data as GameEventData<"game.actionTaken">).actingSeat : undefined;
}

/** A stored game: its present value, and the indexes that answer questions about its past. It only grows. */
export class History {
  present: Game;
  readonly log = new Log();
  readonly cursors = new Cursors(this.log);
  readonly commands = new Commands();
  readonly chain = new Chain();
  readonly sizes = new Sizes();
  readonly phases: PhaseMark[] = [];
  readonly snapshots: Snapshots;
  private readonly views: ViewCache;

  constructor(
    readonly prepared: PreparedRules,
    created: LoggedEvent,
  ) {
    this.present = emptyGame(prepared, created);
    this.snapshots = new Snapshots(prepared, this.log, this.present);
    this.views = new ViewCache(prepared.rules, (viewer, cursor) =>
      this.snapshots.stateAfter(this.cursors.lengthAt(viewer, cursor)),
    );
  }

  get length(): number {
    return this.present.length;
  }

  get head(): string | null {
    return this.chain.head;
  }

  /** Takes the records that come next in the log. They must end with the end of a batch. One load shares a compactor. */
  extend(records: readonly NewRecord[], compactor = new Compactor()): void {
    let events: LoggedEvent[] = [];
    let taken = 0;
    for (const record of records) {
      const event = unseal(record, this.prepared.eventTypes);
      events.push(compactor.compact(event));
      if (!event.endsBatch) continue;
      // A list that has been pushed to has spare room, and its copy has none.
      const { game, states } = evolve(this.prepared, this.present, events.slice());
      this.add(game, { records: records.slice(taken, (taken += events.length)) }, { states });
      events = [];
    }
    if (events.length > 0) throw new Error("A game's log ends in the middle of a batch");
  }

  /** Takes the game one batch on from the present, with that batch as it was stored. */
  add(
    game: Game,
    { records, head }: Pick<Sealed, "records"> & Partial<Sealed>,
    { states, continuesAppend = false }: Adding = {},
  ): void {
    const batch = must(peek(game.log), "new batch");
    // The rules run before anything is changed, so that a fault in them cannot leave half a batch applied.
    const phases = phasesBegun(this.prepared, [this.present, game], batch, states);
    const turn = momentOf(this.prepared.rules, game)?.turn;
    this.present = game;
    this.log.add(batch);
    this.cursors.add(batch);
    this.commands.add(batch);
    this.sizes.add(batch, records);
    this.snapshots.add(game, continuesAppend);
    this.chain.add(game, turn, must(records.at(-1), "record").body, head);
    this.phases.push(...phases);
  }

  /** The viewer's cursor now, or when the log was `length` long. */
  cursor(viewer: Viewer, length?: number): number {
    return this.cursors.of(viewer, length);
  }

  viewAt(viewer: Viewer, cursor: number): View {
    return this.views.at(viewer, cursor);
  }

  /** The viewer's events after one cursor, up to and including another, as they stood at a third. */
  shownTo(viewer: Viewer, after: number, through: number, at = through): ShownEvent[] {
    const length = this.cursors.lengthAt(viewer, Math.min(at, this.cursor(viewer)));
    const { options } = this.present.meta.terms;
    return this.cursors.between(viewer, after, through).map((index, offset) => {
      // Field by field: spreading a parsed event is slow, and would bring its hash along.
      const { id, type, version, audience, time, data, summary, rulings, rolls } = this.log.eventAt(index);
      const cursor = after + offset + 1;
      const declared = this.prepared.eventTypes[type];
      const bookkeeping = declared?.bookkeeping === true && !declared.isNewsTo?.(viewer, data as never, options);
      const undone = !this.log.stands(index, length);
      const shown = { id, type, version, audience, time, data, summary, rulings, rolls, cursor, bookkeeping, undone };
      const actor = actorOf(this.log.batchAt(index), viewer);
      return actor ? Object.assign(shown, { actor }) : shown;
    });
  }

  /** Replays the log from its start, undone events included. */
  *steps(length = this.length): Generator<Replayed> {
    for (let before = this.snapshots.gameAt(0); before.length < length;) {
      const { start, events } = this.log.batchAt(before.length);
      const { game, states } = evolve(this.prepared, before, events);
      for (const [offset, event] of events.slice(0, length - start).entries()) {
        yield { index: start + offset, event, before: states[offset - 1] ?? before };
      }
      before = game;
    }
  }
}
