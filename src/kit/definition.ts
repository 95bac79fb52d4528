/**
 * What the author of a rule set writes. Throughout, `F` stands for its files, `B` for its battle, `S` for its state,
 * `E` for its events, `R` for its recorder, `A` for its actions, `X` for its corrections, `Q` for its questions, `V`
 * for its view and `C` for its choices.
 */
import type { z } from "zod";
import type {
  ActionOf,
  ActionTable,
  Analysis,
  Authoring,
  Correctable,
  Dice,
  DispatchScene,
  DispatchWriter,
  Drawing,
  EventTable,
  GameOption,
  Moment,
  Outcome,
  Outlook,
  Pace,
  QuestionTable,
  Refusal,
  RuleSet,
  SeatCommand,
  Side,
  SideSeat,
  StaffBrief,
  StaffCommand,
  StaffInstruction,
  StaffWork,
  Subject,
  Teams,
  Viewer,
} from "../kernel";
import type { Attempts } from "./attempts";
import type { TypedBot, TypedSeat } from "./bots";
import type { AnswerOf, ArgsOf, DeepReadonly, FileSchemas, FilesOf, RecordedEvent } from "./declared";
import type { ActionRules, CorrectionPlans, Deed, Offerer, OfferOf, SeatRules, Warnings } from "./plans";
import type { Evolve, Position } from "./recorder";

/** The schema of a view: a `shape` with at least a `clock` string. */
export type ViewSchema = z.ZodObject<{ clock: z.ZodString }>;

/** What answers each of the declared questions `Q` in a position `P`, from no more than the viewer may know. */
export type Answers<P, Q extends QuestionTable> = {
  readonly [K in keyof Q]: (at: P, viewer: Viewer, args: ArgsOf<Q, K>) => DeepReadonly<AnswerOf<Q, K>> | Refusal;
};

/** The rule set's part in settling disputes. */
export interface RefereeingDefinition<P, R, E extends EventTable, A extends ActionTable, X extends ActionTable> {
  /** The plan of each declared correction. Its deed records nothing if the position is already as wanted. */
  readonly plans?: CorrectionPlans<P, R, X>;
  /** What each kind of correction could be about, for the referee to choose from. By default he types the ids. */
  readonly correctable?: (at: P) => readonly (Correctable & { readonly kind: keyof X })[];
  /** Why nothing can be corrected now. Asked before the plan. */
  readonly refuseTiming?: (at: P) => Refusal | undefined;
  /** Runs after a correction that changed something, to leave a position from which play can go on. */
  readonly afterCorrection?: Deed<R>;
  /** The units and orders that an event is about, as far as the viewer can tell. By default, none. */
  readonly concerns?: (before: P, event: RecordedEvent<E>, viewer: Viewer) => readonly Subject[];
  /**
   * Whether an action told its side anything, so that it cannot be taken back unless the other side agrees. `shown`
   * holds the events that the side saw. Dice need not be looked for. By default, every action may have.
   */
  readonly revealed?: (before: P, side: Side, action: ActionOf<A>, shown: readonly RecordedEvent<E>[]) => boolean;
  /** Whether play has stopped for a choice in the middle of resolving something. By default, never. */
  readonly isInterrupted?: (at: P) => boolean;
  /** Whether an action showed its side an enemy that it could not see before. `actAll` stops there. By default, never. */
  readonly sighted?: (before: P, after: P, side: Side) => boolean;
}

/** What lets a side have several seats. See `TeamRules`. */
export interface TeamsDefinition<B, S, A extends ActionTable, P = Position<B, S>> extends SeatRules<P, A> {
  /** The parts of a side's army that a seat can be given, each after its superior. */
  readonly commands: (battle: B, side: Side) => readonly SeatCommand[];
  /** The state with this seating in place of any other. With `afresh`, no seat has ended the phase. */
  readonly withTeams: (state: S, teams: Teams, afresh: boolean) => S;
  /** For a side that is awaited, the seats that it waits for. Each must have a PLAY action, and no other may. */
  readonly awaitedSeats: (at: P, side: Side) => readonly SideSeat[];
  /** Whether what teammates did between two positions bears on an action that was chosen in the first. */
  readonly conflicts: (then: P, now: P, side: Side, action: ActionOf<A>) => boolean;
}

/** The members from which all the types are inferred. */
interface Declarations<F extends FileSchemas, B, S, E extends EventTable, R, A, X, Q, V, C> extends Pick<
  RuleSet<NoInfer<S>>,
  "id" | "title" | "builtIn" | "version" | "contentUpcasts" | "snapshotUpcasts" | "withSpecialRules"
> {
  /** The schema of each kind of file. The fields that every scenario has, such as `id` and `title`, may be left out. */
  readonly files: F;
  /** Works out the battle from a scenario's files, once for all its games. By default the battle is the files. */
  readonly prepare?: (files: FilesOf<F>) => B;
  /** The state before any event. Give it a type, for that is the type of every state. */
  readonly initial: S;
  /** Each made with `event`, and keyed by the rule set's id and a verb in the past tense, such as `duel.fired`. */
  readonly events: E;
  /** A subclass of `Recorder`, for deeds to be handed in its place. */
  readonly recorder?: new (battle: NoInfer<B>, state: NoInfer<S>, evolve: NoInfer<Evolve<B, S, E>>, dice: Dice) => R;
  /** What a player can do, each made with `action`. */
  readonly actions: A;
  /** What a referee can put right, each made with `action`. Their plans go in `refereeing`. */
  readonly corrections?: X;
  /** What a client can ask without acting, each made with `question`. */
  readonly questions?: Q;
  /** A `shape` of what a viewer sees, with at least a `clock` string. */
  readonly view: V;
  /** To be raised when the view's form changes. By default, 1. */
  readonly viewVersion?: number;
  readonly choices?: C;
}

interface Behaviour<
  F extends FileSchemas,
  B,
  S,
  E extends EventTable,
  R,
  A extends ActionTable,
  X extends ActionTable,
  Q extends QuestionTable,
  V extends ViewSchema,
  C extends z.ZodObject,
  P = Position<B, S>,
> extends ActionRules<P, R, A, C> {
  readonly evolve: Evolve<B, S, E>;
  /**
   * Records the opening events. `options` holds the ids of those that the game is played with. Rules that can stop for
   * a side in the other's turn should record `pace`, and by MAIL follow its standing orders instead.
   */
  readonly begin: (recorder: R, options: readonly string[], pace: Pace) => undefined | void;
  /** Runs after the deed of every PLAY action, to do what follows by itself until a player is needed again. */
  readonly afterPlay?: Deed<R>;
  /**
   * What a side may do now, each made with `offer`. An awaited side must have a PLAY action that advances the game.
   * If the list is dear, make this a generator: the service then serves others between one offer and the next.
   */
  readonly legalActions: (at: P, side: Side, offer: Offerer<A, C>, seat: SideSeat) => Iterable<OfferOf<A, C>>;
  /** What `whyNot` tries. Without it, only an action that has no fields can be explained. */
  readonly attempts?: Attempts<P, A, C>;
  /** What a player is told before he takes an action. By default, nothing. */
  readonly warnings?: Warnings<P, A>;
  /** The sides that play is waiting for. Every viewer is told. */
  readonly awaiting: (at: P) => readonly Side[];
  /** Undefined until the game is over. */
  readonly outcome: (at: P) => Outcome | undefined;
  /** The turn and the phase. Every viewer is told. */
  readonly moment: (at: P) => Moment;
  /**
   * Builds a view from what the viewer may know. It may change only through an event that the viewer is shown. A large
   * game can save work by taking unchanged parts from `last`, the same viewer's view of another position.
   */
  readonly viewOf: (
    at: P,
    viewer: Viewer,
    last?: { readonly at: P; readonly view: z.infer<V> },
  ) => DeepReadonly<z.infer<V>>;
  /** What answers each question. */
  readonly answers?: Answers<P, Q>;
  /** The optional rules that a battle may be played with. By default, none. */
  readonly options?: (battle: B) => readonly GameOption[];
  /** Why some of those cannot be played together. By default, any can. */
  readonly checkOptions?: (battle: B, options: readonly string[]) => Refusal | undefined;
  /** Options taken up during play, such as secret variants, that the viewer knows of. By default, none. */
  readonly optionsChosen?: (at: P, viewer: Viewer) => readonly string[];
  /** The battle as play has altered it, as by burning a bridge. Positions then hold this. It must be cheap. */
  readonly battleAt?: (battle: B, state: S) => B;
  /** The battle as options alter it, for `begin`. `battleAt` must then alter it in the same way. */
  readonly battleToBegin?: (battle: B, options: readonly string[]) => B;
  /** A few lines on how each side has fared, with the fog lifted. By default, none. */
  readonly report?: (at: P) => readonly string[];
  /** Corrections, take-backs and the histories of units. */
  readonly refereeing?: RefereeingDefinition<P, R, E, A, X>;
  /** Lets a side have several seats. By default it has one, and a game with subordinates is refused. */
  readonly teams?: TeamsDefinition<B, S, A, P>;
  /** Lets a bot play some of a side's commands. See `Staffing`. By default, nothing can be handed to a staff. */
  readonly staff?: {
    readonly closers: readonly string[];
    readonly commands: (at: P, side: Side) => readonly StaffCommand[];
    readonly work: (at: P, side: Side) => StaffWork;
    readonly checkInstruction: (at: P, instruction: StaffInstruction) => Refusal | undefined;
    readonly play: (seat: TypedSeat<A, Q, V, C>, brief: StaffBrief) => Iterator<ActionOf<A>>;
  };
  /** What analytics learn from a finished game. By default, only the result and the dice. */
  readonly analysis?: (battle: B) => Analysis<S, RecordedEvent<E>>;
  /** Tells a viewer what he has learnt, and draws it. By default a dispatch gives summaries, and has no map. */
  readonly dispatches?: {
    readonly writer: (battle: B, start: Outlook<z.infer<V>>) => DispatchWriter<RecordedEvent<E>, z.infer<V>>;
    readonly draw?: (battle: B, scene: DispatchScene<z.infer<V>>) => Drawing;
  };
  /** Draws a scenario, and may check it. By default one is checked only against its schemas, and cannot be drawn. */
  readonly authoring?: Partial<Authoring<FilesOf<F>>> & Pick<Authoring<FilesOf<F>>, "draw">;
  /** What `bestPlan` searches with, and what bots answer an offer of a draw by. See `Judgement`. */
  readonly judgement?: {
    readonly sample: (battle: B, seat: TypedSeat<A, Q, V, C>) => S;
    readonly leader: (at: P) => Side | undefined;
    readonly worth: (at: P, side: Side) => number;
    readonly prospects?: (at: P, side: Side) => number;
  };
  /** By name. Unless one is called `random`, one of that name is added, which plays any PLAY action on offer. */
  readonly bots?: Readonly<Record<string, TypedBot<A, Q, V, C>>>;
}

/** The argument of `defineRuleSet`. */
export type RuleSetDefinition<
  F extends FileSchemas,
  B,
  S,
  E extends EventTable,
  R,
  A extends ActionTable,
  X extends ActionTable,
  Q extends QuestionTable,
  V extends ViewSchema,
  C extends z.ZodObject,
> = Declarations<F, B, S, E, R, A, X, Q, V, C> &
  Behaviour<
    NoInfer<F>,
    NoInfer<B>,
    NoInfer<S>,
    NoInfer<E>,
    NoInfer<R>,
    NoInfer<A>,
    NoInfer<X>,
    NoInfer<Q>,
    NoInfer<V>,
    NoInfer<C>
  >;
