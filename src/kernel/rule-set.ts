/** What a rule set is. The rest of the service knows one only through these interfaces. */
import type { z } from "zod";
import type { Analysis } from "./analysis";
import type { Audience, Side, Viewer } from "./audience";
import type { Authoring, Content } from "./authoring";
import type { Decision } from "./decision";
import type { Dice } from "./dice";
import type { Dispatches } from "./dispatch";
import type { Action, ActionTable, EventTable, QuestionTable } from "./messages";
import type { Pace } from "./pace";
import type { Refereeing } from "./refereeing";
import type { Refusal } from "./refusal";
import type { SideSeat } from "./seats";
import type { StaffBrief, StaffCommand, StaffInstruction, StaffWork } from "./staff";
import type { TeamRules } from "./teams";
import type { Warning } from "./warning";

/** A game's rules, for any of its scenarios. `defineRuleSet` makes one. `S` is its state. */
export interface RuleSet<S = unknown> {
  /** Such as `cwb`. It prefixes the event types, and names the rule set's fields in the API. */
  readonly id: string;
  readonly title: string;
  /** Only for those that ship with Adjutant. Any other has its names in the API prefixed, so that none can clash. */
  readonly builtIn?: boolean;
  /** Raised whenever the same action and dice could be ruled on differently. Recorded with each action. */
  readonly version: number;
  /** The schema of each kind of file. A `scenario` file names the others under `uses`. */
  readonly files: Readonly<Record<string, z.ZodType>>;
  /**
   * A game pins its files for good, as their schemas gave them, defaults filled in. So a change to that form needs an
   * upcast here: `contentUpcasts[n]` turns the files of version n + 1 into those of version n + 2.
   */
  readonly contentUpcasts?: readonly ((content: Content) => Content)[];
  /** Without it, a scenario is checked only against those schemas, and cannot be drawn. */
  readonly authoring?: Authoring;
  readonly events: EventTable;
  readonly actions: ActionTable;
  readonly questions: QuestionTable;
  /** What a referee can put right in a position, such as a unit's strength or place. */
  readonly corrections: ActionTable;
  /** A named object with at least a `clock` string. */
  readonly view: z.ZodObject;
  readonly viewVersion: number;
  /** A named object: the typed choices that go with a legal action. */
  readonly choices: z.ZodObject;
  readonly bots: Readonly<Record<string, Bot>>;
  /**
   * A fork stores a state for good. So a change to the state's form needs an upcast here, as one to an event's does:
   * `snapshotUpcasts[n]` turns a state of version n + 1 into one of version n + 2.
   */
  readonly snapshotUpcasts?: readonly ((state: unknown) => unknown)[];
  /**
   * Binds the rules to one scenario. It is costly, and the result can serve any number of games. It throws a
   * `SpecialRuleError` with the code MISSING_SPECIAL_RULE if the scenario names a special rule that is not loaded.
   */
  prepare(content: Content): Rules<S>;
  /**
   * This rule set with further special rules, keyed by the names that scenarios are to call them. It throws a
   * `SpecialRuleError` with the code BAD_SPECIAL_RULE if it cannot take them.
   */
  withSpecialRules?(rules: Readonly<Record<string, unknown>>): RuleSet<S>;
}

/** An optional rule or variant, chosen when a game is created. */
export interface GameOption {
  readonly id: string;
  readonly title: string;
  readonly description: string;
}

/** How a game ended. */
export interface Outcome {
  /** Null for a draw. */
  readonly winner: Side | null;
  readonly summary: string;
}

/** A legal action, as it is shown to a player or a bot. */
export interface Offer<A extends Action = Action, C = unknown> {
  readonly label: string;
  /** Would be accepted now. */
  readonly example: A;
  /** What else could go in the example, in the form that `RuleSet.choices` declares. */
  readonly choices: C;
}

/** How far a game has gone. Known to every viewer. */
export interface Moment {
  /** Counts from 1; 0 during set-up. */
  readonly turn: number;
  readonly lastTurn: number;
  /** The game's own time, for display. */
  readonly time: string;
  readonly phase: string;
}

/**
 * A rule set bound to one scenario. A state is immutable plain JSON, so it can be kept for every cursor and stored as
 * a snapshot.
 */
export interface Rules<S = unknown> {
  readonly options: readonly GameOption[];
  /** Why these options cannot be played together. Each of them is one of `options`. */
  checkOptions(options: readonly string[]): Refusal | undefined;
  /** The state before any event. */
  readonly initial: S;
  /** The opening events, once every side is seated. By default the pace is LIVE. */
  begin(options: readonly string[], dice: Dice, pace?: Pace): Decision<S>;
  /**
   * `action.input` has passed its schema. Turn order is checked here, since some actions need no turn. `seat` is which
   * of the side's seats acts; by default, its own.
   */
  decide(state: S, side: Side, action: Action, dice: Dice, seat?: SideSeat): Decision<S> | Refusal;
  evolve(state: S, event: { readonly type: string; readonly audience: Audience; readonly data: unknown }): S;
  /** Known to every viewer. */
  awaiting(state: S): readonly Side[];
  outcome(state: S): Outcome | undefined;
  moment(state: S): Moment;
  /** Options taken up during play, such as secret variants, that this viewer knows of. */
  optionsChosen(state: S, viewer: Viewer): readonly string[];
  /**
   * `last` is the viewer's view of another state of the same game, usually the one before. The result must not depend
   * on it, but parts that are taken from it make the view and its patch cheap.
   */
  view(state: S, viewer: Viewer, last?: { readonly state: S; readonly view: unknown }): { readonly clock: string };
  /** An awaited seat's list always holds a PLAY action that advances the game. */
  legalActions(state: S, side: Side, seat?: SideSeat): readonly Offer[];
  /** The same, perhaps each worked out only as it is asked for, so that a caller can give way between them. */
  eachLegalAction(state: S, side: Side, seat?: SideSeat): Iterable<Offer>;
  /**
   * Actions of one kind that a player might try with a piece or a command, the likeliest first. If such an action is
   * on offer, one of them would be accepted. They go by the side's knowledge alone. None, if the rules cannot guess.
   */
  attempts?(state: S, side: Side, kind: string, subject: string | undefined, seat: SideSeat): readonly Action[];
  /** What an action would cost the side, or have done for it, by its knowledge alone. None, if it would be refused. */
  warnings?(state: S, side: Side, action: Action, seat: SideSeat): readonly Warning[];
  /** `args` has passed its schema. The answer is the declared one, or a Refusal. */
  ask(state: S, viewer: Viewer, name: string, args: unknown): unknown;
  /** A few lines on how each side has fared, with the fog lifted. */
  report(state: S): readonly string[];
  readonly refereeing: Refereeing<S>;
  /** Without it a side has one seat, and a game with subordinates is refused. */
  readonly teams?: TeamRules<S>;
  /** Without it nothing can be handed to a staff, and a bot on a side of several seats plays as if it had the side. */
  readonly staff?: Staffing<S>;
  /** What analytics learn from a finished game. Without it they have only the result and the dice. */
  readonly analysis?: Analysis<S>;
  /** Without it a dispatch gives the events' summaries, and its picture has no map. */
  readonly dispatches?: Dispatches;
  /** Without it no bot can search, and every bot declines every draw. */
  readonly judgement?: Judgement<S>;
}

/** Lets a bot play some of a side's commands, and leave the rest alone. Every answer must follow from what the side knows. */
export interface Staffing<S = unknown> {
  /** The kinds of action that end a seat's phase. `endPhase` must be one. */
  readonly closers: readonly string[];
  /** Those yet to arrive included. */
  commands(state: S, side: Side): readonly StaffCommand[];
  /** Asked only while the side is awaited. */
  work(state: S, side: Side): StaffWork;
  checkInstruction(state: S, instruction: StaffInstruction): Refusal | undefined;
  /** A run of actions, as a `Bot` yields them. At a choice it answers, and does no more. */
  play(seat: BotSeat, brief: StaffBrief): Iterator<Action>;
}

/** How a bot imagines the game that it is in, and what it makes of a position. */
export interface Judgement<S = unknown> {
  /**
   * A state that fits what the seat shows, with what it hides guessed by `seat.random()`. Play need not be able to go on
   * from it if a resolution has stopped for a choice.
   */
  sample(seat: BotSeat): S;
  /** Who would win if the game ended now; undefined for a draw. */
  leader(state: S): Side | undefined;
  /** How good the position is for a side, on a scale of the rule set's own. */
  worth(state: S, side: Side): number;
  /** The same, with what the position is about to bring counted in. A search goes by this if there is one. */
  prospects?(state: S, side: Side): number;
}

/** All that a bot is given: what a client in that seat could fetch. Each call reflects the game as it is now. */
export interface BotSeat {
  readonly side: Side;
  /** Which of the side's seats it has. Absent means the side's own. */
  readonly seat?: SideSeat;
  /** The options that the game was created with. */
  readonly options: readonly string[];
  /** The scenario's rules, for trying things out on states of the bot's own making. They hold nothing of this game. */
  readonly rules: Rules;
  view(): unknown;
  legalActions(): readonly Offer[];
  ask(name: string, args: unknown): unknown;
  /** From 0 up to 1. It has nothing to do with the game's dice. */
  random(): number;
}

/**
 * Called when its side is awaited, a bot yields one action or a run of them. Each is played before the next is
 * asked for. The run is dropped as soon as the side is no longer awaited, and may be at any other time; a new one
 * then starts from the view alone, so a bot needs no memory and any node can play its turn.
 */
export type Bot = (seat: BotSeat) => Iterator<Action>;
