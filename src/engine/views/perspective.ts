import {
  isSideSeat,
  mayKnow,
  sideOf,
  viewerOf,
  type Correctable,
  type Moment,
  type Refusal,
  type SeatId,
  type Side,
  type SideSeat,
  type Subject,
  type Warning,
  type Viewer,
} from "../../kernel";
import type { ActionInput } from "../actions/input";
import { receiptFor } from "../dice";
import { cursorAfterLastMove } from "../dispatch/last-move";
import { disputesIn, type Dispute } from "../disputes";
import { GameError } from "../errors";
import type { GameState } from "../game";
import { explain, type Explanation } from "../hindsight/explaining";
import { refusalOf } from "../hindsight/legality";
import { cursorOf, phaseStarts, type PhaseStart, type When } from "../hindsight/moments";
import type { Past } from "../hindsight/past";
import { historyOf } from "../hindsight/subjects";
import { throwsKnownTo, type Thrown } from "../hindsight/throws";
import type { History, ShownEvent } from "../history/history";
import type { GameMeta } from "../meta";
import { awaitedIn, momentOf } from "../move-clock";
import type { PreparedRules } from "../prepared-rules";
import { deadlinesIn, type Deadline } from "../procedures/deadlines";
import { sideOfferingDraw } from "../procedures/draws";
import { rewindProposalIn, type RewindProposal } from "../procedures/rewinds";
import type { Now, Situation } from "../procedures/situation";
import { actorAt } from "../step";
import { legalActionsIn, type LegalAction } from "./legal-actions";
import { isLeftToStaff, staffsAtWork } from "../staff/duty";
import { staffPosts, type StaffPost } from "./staff";
import { answer } from "./questions";
import { eyesOf, type View } from "./view-cache";
import { warningsOf } from "./warnings";
import { whyNot } from "./why-not";
import { awaitedSeatsIn } from "../teams";

/** A game that can be looked at. */
export interface Viewable {
  readonly id: string;
  readonly history: History;
  readonly diceSecret: string;
  now(): Now;
}

export interface Receipt {
  readonly turn: number;
  readonly code: string;
}

/** One viewer's knowledge of a game at one instant. It stays as it is while the game moves on. */
export class Perspective {
  readonly prepared: PreparedRules;
  readonly viewer: Viewer;
  readonly cursor: number;
  private readonly past: Past;
  private readonly state: GameState;
  private readonly now: Now;

  /** As things stand now, or as they stood at one of the viewer's cursors. */
  constructor(
    private readonly source: Viewable,
    /** A subordinate knows what his side does, and has legal actions of his own. */
    readonly seat: SeatId | Viewer,
    at?: number,
    /** Whose events the caller may name: he may know more than the viewer whose eyes he has borrowed. */
    private readonly citing: Viewer = viewerOf(seat),
  ) {
    const { history } = source;
    const viewer = (this.viewer = viewerOf(seat));
    const length = at === undefined ? history.length : history.cursors.lengthAt(viewer, at);
    this.prepared = history.prepared;
    this.cursor = at ?? history.cursor(viewer);
    this.past = { history, length };
    this.state = history.snapshots.stateAfter(length);
    this.now = at === undefined || length === 0 ? source.now() : { time: history.log.eventAt(length - 1).time };
  }

  get gameId(): string {
    return this.source.id;
  }

  get meta(): GameMeta {
    return this.state.meta;
  }

  get options(): string[] {
    const chosen = this.prepared.rules.optionsChosen(this.state.position, eyesOf(this.viewer, this.state));
    return [...new Set([...this.meta.terms.options, ...chosen])];
  }

  get awaiting(): readonly Side[] {
    return awaitedIn(this.prepared.rules, this.state);
  }

  get awaitingSeats(): readonly SideSeat[] {
    const { prepared, viewer } = this;
    const seats = awaitedSeatsIn(prepared.rules, this.state, viewer);
    if (Object.keys(this.past.history.present.staffs).length === 0) return seats;
    const { game } = this.situation;
    return seats.filter((seat) => !isLeftToStaff(prepared, game, seat, viewer));
  }

  get staff(): StaffPost[] {
    return staffPosts(this.prepared, this.situation.game, eyesOf(this.viewer, this.state));
  }

  get staffAtWork(): SideSeat[] {
    return staffsAtWork(this.prepared, this.situation.game).filter((seat) => mayKnow(this.viewer, sideOf(seat)));
  }

  get moment(): Moment | undefined {
    return momentOf(this.prepared.rules, this.state);
  }

  get timeline(): PhaseStart[] {
    return phaseStarts(this.past, this.viewer);
  }

  /** Where the dispatch for a player who returns to the game begins. */
  get lastMoveCursor(): number {
    return Math.min(cursorAfterLastMove(this.past, this.seat), this.cursor);
  }

  get drawOfferedBy(): Side | undefined {
    const { moment } = this;
    return moment && sideOfferingDraw(this.meta, moment.turn);
  }

  get rewindProposal(): RewindProposal | undefined {
    const { moment } = this;
    return moment && rewindProposalIn(this.meta, moment.turn);
  }

  get disputes(): Dispute[] {
    return disputesIn(this.situation.game, eyesOf(this.viewer, this.state));
  }

  get deadlines(): Deadline[] {
    return deadlinesIn(this.situation.game);
  }

  get head(): string | undefined {
    return this.meta.closing && this.past.history.chain.publishedHead;
  }

  /** A few lines on how each side fared. They are written with the fog lifted, so there are none during play. */
  get report(): readonly string[] | undefined {
    const { closing, hasBegun } = this.meta;
    return closing && (hasBegun ? this.prepared.rules.report(this.state.position) : []);
  }

  /** One for each turn begun; only those issued after the given cursor. */
  receipts(after = 0): Receipt[] {
    const { history, length: now } = this.past;
    const since = history.cursors.lengthAt(this.viewer, after);
    return history.chain.turns
      .filter(({ length }) => length > since && length <= now)
      .map(({ turn, head }) => ({ turn, code: receiptFor(this.source.diceSecret, head) }));
  }

  view(at = this.cursor): View {
    return this.past.history.viewAt(this.viewer, this.checkCursor("at", at));
  }

  events(after = 0, first = Infinity): ShownEvent[] {
    return this.past.history.shownTo(this.viewer, after, Math.min(after + first, this.cursor), this.cursor);
  }

  /** The `game.said` events among those. */
  talk(after = 0, first = Infinity): ShownEvent[] {
    const cursors = this.past.history.cursors.remarks(this.viewer, after, this.cursor);
    return cursors.slice(0, first).flatMap((cursor) => this.events(cursor - 1, 1));
  }

  legalActions(): LegalAction[] {
    return [...this.eachLegalAction()];
  }

  eachLegalAction(): Iterable<LegalAction> {
    const { seat } = this;
    return isSideSeat(seat) ? legalActionsIn({ ...this.situation, side: sideOf(seat), seat }) : [];
  }

  whyNot(kind: string, subject?: string): Refusal | undefined {
    const { seat } = this;
    if (!isSideSeat(seat)) throw new GameError("BAD_USER_INPUT", `The ${seat} has no legal actions: ask as a side.`);
    return whyNot({ ...this.situation, side: sideOf(seat), seat }, kind, subject);
  }

  warnings(action: ActionInput): readonly Warning[] {
    const { seat } = this;
    return isSideSeat(seat) ? warningsOf({ ...this.situation, side: sideOf(seat), seat }, action) : [];
  }

  /** They name both sides' pieces and orders, so they are the referee's alone. */
  get correctable(): readonly Correctable[] {
    const isOpen = this.viewer === "referee" && this.meta.status === "PLAYING";
    return (isOpen && this.prepared.rules.refereeing.correctable?.(this.situation.game.position)) || [];
  }

  ask(name: string, args: unknown): unknown {
    return answer(this.prepared, this.situation.game, this.viewer, name, args);
  }

  /** The same viewer's knowledge at an earlier moment. */
  at(when: When, argument = "when"): Perspective {
    const cursor = cursorOf(this.past, this.viewer, this.citing, when, argument);
    return new Perspective(this.source, this.seat, this.checkCursor(`${argument}.cursor`, cursor), this.citing);
  }

  explain(eventId: string): Explanation {
    return explain(this.past, this.viewer, eventId);
  }

  /** In pages, some of them empty, between which a caller can let other work in. */
  historyOf(subject: Subject): Iterable<ShownEvent[]> {
    return historyOf(this.past, this.viewer, subject);
  }

  /** With a gap for each event that has none, so that a caller can let other work in. */
  throws(): Iterable<Thrown | undefined> {
    return throwsKnownTo(this.past, eyesOf(this.viewer, this.state));
  }

  /** Why a side's action would be refused, if it would. The answer turns on that side's secrets. */
  refusalOf(action: ActionInput, side?: Side): Refusal | undefined {
    const seat = side === undefined || side === this.viewer ? this.seat : side;
    if (!isSideSeat(seat)) throw new GameError("BAD_USER_INPUT", `The ${seat} is no side: say which side would act.`);
    if (!mayKnow(this.citing, sideOf(seat))) {
      throw new GameError(
        "FORBIDDEN",
        "Until the game is over, only that side and the referee may ask what it could do.",
      );
    }
    return refusalOf(this.situation, actorAt(seat), action);
  }

  checkCursor(argument: string, cursor: number): number {
    if (cursor >= 0 && cursor <= this.cursor) return cursor;
    throw new GameError(
      "BAD_CURSOR",
      `${argument} is ${cursor}, but this viewer's cursors run from 0 to ${this.cursor}.`,
    );
  }

  /** The rules cannot be asked about a position in the middle of an action, so that of its start stands in. */
  private get situation(): Situation {
    return { prepared: this.prepared, game: this.past.history.snapshots.gameAt(this.past.length), now: this.now };
  }
}
