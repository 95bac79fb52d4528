import { isRefusal, isSide, must, type ActionCategory, type Moment, type Side, type Viewer } from "../kernel";
import { describeIssues, spellAction, type ActionInput } from "./action-input";
import { receiptFor } from "./dice";
import { GameError } from "./errors";
import { gameActionsOpen, sideOfferingDraw } from "./game-actions";
import { eyesOf, type GameState, type ShownEvent, type View } from "./history";
import type { Edition } from "./library";
import type { Proceedings } from "./proceedings";
import type { Table } from "./table";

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
  readonly edition: Edition;
  readonly cursor: number;
  private readonly length: number;
  private readonly state: GameState;

  /** As things stand now, or as they stood at one of the viewer's cursors. */
  constructor(
    private readonly table: Table,
    readonly viewer: Viewer,
    at?: number,
  ) {
    const { history } = table;
    this.edition = history.edition;
    this.cursor = at ?? history.cursor(viewer);
    this.length = at === undefined ? history.length : history.lengthAt(viewer, at);
    this.state = history.stateAfter(this.length);
  }

  get gameId(): string {
    return this.table.id;
  }

  get proceedings(): Proceedings {
    return this.state.proceedings;
  }

  get options(): string[] {
    const chosen = this.edition.rules.optionsChosen(this.state.position, eyesOf(this.viewer, this.state));
    return [...new Set([...this.proceedings.terms.options, ...chosen])];
  }

  get awaiting(): readonly Side[] {
    return this.proceedings.status === "PLAYING" ? this.edition.rules.awaiting(this.state.position) : [];
  }

  get moment(): Moment | undefined {
    return this.proceedings.status === "WAITING" ? undefined : this.edition.rules.moment(this.state.position);
  }

  get drawOfferedBy(): Side | undefined {
    const { moment } = this;
    return moment && sideOfferingDraw(this.proceedings, moment.turn);
  }

  get head(): string | undefined {
    return this.proceedings.closing && this.table.history.publishedHead;
  }

  /** A few lines on how each side fared. They are written with the fog lifted, so there are none during play. */
  get report(): readonly string[] | undefined {
    return this.proceedings.closing && this.edition.rules.report(this.state.position);
  }

  /** One for each turn begun; only those issued after the given cursor. */
  receipts(after = 0): Receipt[] {
    const { history, keys } = this.table;
    const since = history.lengthAt(this.viewer, after);
    return history.turns
      .filter(({ length }) => length > since && length <= this.length)
      .map(({ turn, head }) => ({ turn, code: receiptFor(keys.diceSecret, head) }));
  }

  view(at = this.cursor): View {
    return this.table.history.viewAt(this.viewer, this.checkCursor("at", at));
  }

  events(after = 0, first = Infinity): ShownEvent[] {
    return this.table.history.shownTo(this.viewer, after, Math.min(after + first, this.cursor), this.cursor);
  }

  legalActions(): LegalAction[] {
    const { viewer: side, proceedings } = this;
    if (!isSide(side) || proceedings.status !== "PLAYING") return [];
    const { ruleSet, rules } = this.edition;
    const { position } = this.state;
    const ofRules = rules.legalActions(position, side).map(({ label, example, choices }) => ({
      kind: example.kind,
      category: must(ruleSet.actions[example.kind], `declaration of the action ${example.kind}`).category,
      label,
      example: spellAction(ruleSet, { owner: "rules", ...example }),
      choices,
    }));
    const ofGame = gameActionsOpen({ side, proceedings, turn: rules.moment(position).turn }).map(({ kind, label }) => ({
      kind,
      category: "META" as const,
      label,
      example: spellAction(ruleSet, { owner: "game", kind, input: {} }),
    }));
    return [...ofRules, ...ofGame];
  }

  ask(name: string, args: unknown): unknown {
    const { ruleSet, rules } = this.edition;
    const parsed = must(ruleSet.questions[name], `declaration of the question ${name}`).args.safeParse(args);
    if (!parsed.success) throw new GameError("BAD_USER_INPUT", describeIssues(parsed.error, name));
    const answer = rules.ask(this.state.position, eyesOf(this.viewer, this.state), name, parsed.data);
    if (isRefusal(answer)) throw GameError.from(answer);
    return answer;
  }

  checkCursor(argument: string, cursor: number): number {
    if (cursor >= 0 && cursor <= this.cursor) return cursor;
    throw new GameError(
      "BAD_CURSOR",
      `${argument} is ${cursor}, but this viewer's cursors run from 0 to ${this.cursor}.`,
    );
  }
}
