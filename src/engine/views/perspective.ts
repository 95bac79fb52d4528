import { isRefusal, isSide, mayKnow, must } from "../../kernel";
import type { ActionCategory, Moment, Refusal, Side, Subject, Viewer } from "../../kernel";
import { describeIssues, encodeAction, type ActionInput } from "../actions/input";
import { receiptFor } from "../dice";
import { GameError } from "../errors";
import { explain, type Explanation } from "../hindsight/explaining";
import { refusalOf } from "../hindsight/legality";
import { cursorOf, phaseStarts, type PhaseStart, type When } from "../hindsight/moments";
import { historyOf } from "../hindsight/subjects";
import { eyesOf, type GameState, type ShownEvent, type View } from "../history/history";
import type { PreparedRules } from "../prepared-rules";
import { gameActionsOpen } from "../procedures";
import { disputesIn, type Dispute } from "../procedures/disputes";
import { sideOfferingDraw } from "../procedures/draws";
import { rewindProposalIn, type RewindProposal } from "../procedures/rewinds";
import type { Situation } from "../procedures/situation";
import { deadlinesIn, type Deadline } from "../procedures/verdicts";
import type { GameMeta } from "../meta";
import type { LoadedGame } from "../../service/loaded-game";

export interface LegalAction {
  readonly kind: string;
  readonly category: ActionCategory;
  readonly label: string;
  readonly example: ActionInput;
  /** The rule set's typed choices; absent for the service's own actions. */
  readonly choices?: unknown;
}

export interface Receipt {
  readonly turn: number;
  readonly code: string;
}

/** One viewer's knowledge of a game at one instant. It stays as it is while the game moves on. */
export class Perspective {
  readonly prepared: PreparedRules;
  readonly cursor: number;
  private readonly length: number;
  private readonly state: GameState;
  private readonly time: string;

  /** As things stand now, or as they stood at one of the viewer's cursors. */
  constructor(
    private readonly loaded: LoadedGame,
    readonly viewer: Viewer,
    at?: number,
    /** Whose events the caller may name: he may know more than the viewer whose eyes he has borrowed. */
    private readonly citing: Viewer = viewer,
  ) {
    const { history } = loaded;
    this.prepared = history.prepared;
    this.cursor = at ?? history.cursor(viewer);
    this.length = at === undefined ? history.length : history.lengthAt(viewer, at);
    this.state = history.stateAfter(this.length);
    this.time =
      (at === undefined ? undefined : history.shownTo(viewer, at - 1, at)[0]?.time) ?? new Date().toISOString();
  }

  get gameId(): string {
    return this.loaded.id;
  }

  get meta(): GameMeta {
    return this.state.meta;
  }

  get options(): string[] {
    const chosen = this.prepared.rules.optionsChosen(this.state.position, eyesOf(this.viewer, this.state));
    return [...new Set([...this.meta.terms.options, ...chosen])];
  }

  get awaiting(): readonly Side[] {
    return this.meta.status === "PLAYING" ? this.prepared.rules.awaiting(this.state.position) : [];
  }

  get moment(): Moment | undefined {
    return this.meta.status === "WAITING" ? undefined : this.prepared.rules.moment(this.state.position);
  }

  get timeline(): PhaseStart[] {
    return phaseStarts(this.situation, this.viewer);
  }

  get drawOfferedBy(): Side | undefined {
    const { moment } = this;
    return moment && sideOfferingDraw(this.meta, moment.turn);
  }

  get rewindProposal(): RewindProposal | undefined {
    return rewindProposalIn(this.situation);
  }

  get disputes(): Dispute[] {
    return disputesIn(this.situation, eyesOf(this.viewer, this.state));
  }

  get deadlines(): Deadline[] {
    return deadlinesIn(this.situation);
  }

  get head(): string | undefined {
    return this.meta.closing && this.loaded.history.publishedHead;
  }

  /** A few lines on how each side fared. They are written with the fog lifted, so there are none during play. */
  get report(): readonly string[] | undefined {
    return this.meta.closing && this.prepared.rules.report(this.state.position);
  }

  /** One for each turn begun; only those issued after the given cursor. */
  receipts(after = 0): Receipt[] {
    const { history, keys } = this.loaded;
    const since = history.lengthAt(this.viewer, after);
    return history.turns
      .filter(({ length }) => length > since && length <= this.length)
      .map(({ turn, head }) => ({ turn, code: receiptFor(keys.diceSecret, head) }));
  }

  view(at = this.cursor): View {
    return this.loaded.history.viewAt(this.viewer, this.checkCursor("at", at));
  }

  events(after = 0, first = Infinity): ShownEvent[] {
    return this.loaded.history.shownTo(this.viewer, after, Math.min(after + first, this.cursor), this.cursor);
  }

  legalActions(): LegalAction[] {
    const { viewer: side, betweenActions } = this;
    const { meta, position } = betweenActions.state;
    if (!isSide(side) || meta.status !== "PLAYING") return [];
    const { ruleSet, rules } = this.prepared;
    const ofRules = rules.legalActions(position, side).map(({ label, example, choices }) => ({
      kind: example.kind,
      category: must(ruleSet.actions[example.kind], `declaration of the action ${example.kind}`).category,
      label,
      example: encodeAction(ruleSet, { owner: "rules", ...example }),
      choices,
    }));
    const ofGame = gameActionsOpen({ ...betweenActions, side }).map(({ kind, label, input }) => ({
      kind,
      category: "META" as const,
      label,
      example: encodeAction(ruleSet, { owner: "game", kind, input }),
    }));
    return [...ofRules, ...ofGame];
  }

  ask(name: string, args: unknown): unknown {
    const { ruleSet, rules } = this.prepared;
    const parsed = must(ruleSet.questions[name], `declaration of the question ${name}`).args.safeParse(args);
    if (!parsed.success) throw new GameError("BAD_USER_INPUT", describeIssues(parsed.error, name));
    const { state } = this.betweenActions;
    const answer = rules.ask(state.position, eyesOf(this.viewer, state), name, parsed.data);
    if (isRefusal(answer)) throw GameError.from(answer);
    return answer;
  }

  /** The same viewer's knowledge at an earlier moment. */
  at(when: When, argument = "when"): Perspective {
    const cursor = cursorOf(this.situation, this.viewer, this.citing, when, argument);
    return new Perspective(this.loaded, this.viewer, this.checkCursor(`${argument}.cursor`, cursor), this.citing);
  }

  explain(eventId: string): Explanation {
    return explain(this.situation, this.viewer, eventId);
  }

  historyOf(subject: Subject): ShownEvent[] {
    return historyOf(this.situation, this.viewer, subject);
  }

  /** Why a side's action would be refused, if it would. The answer turns on that side's secrets. */
  refusalOf(action: ActionInput, side?: Side): Refusal | undefined {
    const actor = side ?? this.viewer;
    if (!isSide(actor)) throw new GameError("BAD_USER_INPUT", `The ${actor} is no side: say which side would act.`);
    if (!mayKnow(this.citing, actor)) {
      throw new GameError(
        "FORBIDDEN",
        "Until the game is over, only that side and the referee may ask what it could do.",
      );
    }
    return refusalOf(this.betweenActions, actor, action);
  }

  checkCursor(argument: string, cursor: number): number {
    if (cursor >= 0 && cursor <= this.cursor) return cursor;
    throw new GameError(
      "BAD_CURSOR",
      `${argument} is ${cursor}, but this viewer's cursors run from 0 to ${this.cursor}.`,
    );
  }

  private get situation(): Situation {
    return { history: this.loaded.history, length: this.length, state: this.state, time: this.time };
  }

  /** The rules cannot be asked about a position in the middle of an action, so that of its start stands in. */
  private get betweenActions(): Situation {
    const { history } = this.loaded;
    const length = this.length === history.length ? this.length : history.log.batchAt(this.length).start;
    return length === this.length ? this.situation : { ...this.situation, length, state: history.stateAfter(length) };
  }
}
