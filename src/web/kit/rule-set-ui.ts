/** What a rule set's board is given, and what it gives back. */
import type { ComponentType } from "react";
import type { Operation, Run } from "../../client/portable";
import type {
  ActionInput,
  LogLineFragment,
  OfferFragment,
  Refusal,
  Side,
  StaffInstructionInput,
} from "../generated/graphql";
import type { Loss } from "./confirm";
import type { Happenings, Narrator } from "./episodes";

/** `GameView.json`, typed by the rule set's view type. A field that may be null may also be missing. */
export type ViewDocument<View> = Omit<View, "json" | "version">;

export type Viewer = Side | "referee" | "spectator";

/** A legal action, with the choices that rulesets/choices.graphql selects. */
export type Offer = OfferFragment;

/** An event. Its `json` has the fields of the schema's type for it, such as `CwbFired` for `cwb.fired`. */
export type LogLine = LogLineFragment;

/** The variables that the frame fills in. An operation declares those that it needs. */
export type Asked<Variables> = Omit<Variables, "game" | "as" | "when">;

/** Rejects with an `ApiError`, which has the `code`, `message` and `rule` of a refused question. */
export type Ask = <Data, Variables>(
  operation: Operation<Data, Variables>,
  variables: Asked<Variables>,
) => Promise<Data>;

/** What a clicked log line is about. */
export interface Marked {
  readonly units: readonly { readonly side: Side; readonly id: string }[];
  /** The line's event, then the others of its action. Their data names the places, and the enemy that has no id. */
  readonly events: readonly LogLine[];
}

export type { Run };

export interface BoardProps<View = unknown> {
  /** The game's id. */
  readonly game: string;
  /** Its unchanged parts stay the same objects from one cursor to the next. */
  readonly view: View;
  readonly viewer: Viewer;
  /** The viewer's own, if he is looking through his own eyes. */
  readonly seat: string | null;
  /** What to call whoever holds a seat. */
  readonly nameOfSeat: (seat: string) => string;
  readonly cursor: number;
  /** The same, but it stays put for talk and for teammates' actions within a phase. A plan can last as long as it does. */
  readonly ownCursor: number;
  readonly scenario: string;
  readonly options: readonly string[];
  /** False in review, and once the game is over. */
  readonly live: boolean;
  /** Empty unless it is live and the viewer is a side. */
  readonly legalActions: readonly Offer[];
  /** An action is on its way, or `legalActions` has yet to catch up with `view`. */
  readonly busy: boolean;
  /** Null when no log line is open. */
  readonly marked: Marked | null;
  /** The player's last move and all since, or else the step or the moment that is being looked back on. */
  readonly happenings: Happenings;
  /** The result in words, once the game is over. Null while looking back. */
  readonly verdict: string | null;
  /** Resolves with null once `view` and `legalActions` show the result, or with a refusal, which the frame shows. */
  readonly act: (action: ActionInput) => Promise<Refusal | null>;
  /** Like `act`, but it is for the board to say what they would lose, and what became of them. */
  readonly actAll: (actions: readonly ActionInput[], warnings: readonly Loss[]) => Promise<Run>;
  readonly ask: Ask;
  /** On a phone it raises the sheet too, unless it is done quietly, for what can be finished on the map. */
  readonly showPanel: (id: string, how?: "quietly") => void;
}

export interface InstructingProps {
  readonly instruction: StaffInstructionInput;
  readonly onChange: (instruction: StaffInstructionInput) => void;
}

/** Turns a line as the service gives it into the one that a player reads. */
export type Wording = (summary: string) => string;

export interface RuleSetUi<View = unknown> {
  /** Renders a `Desk`. */
  readonly Board: ComponentType<BoardProps<View>>;
  /** The kinds of action that the board has controls for. The frame gives each other kind a button in its bar. */
  readonly handles: readonly string[] | ((view: View) => readonly string[]);
  /** Without one, there are no `happenings`. */
  readonly narrator?: Narrator;
  /** Without it, lines are shown as they come. */
  readonly fetchWording?: (ask: Ask) => Promise<Wording>;
  /** The id of the panel that gives the score. It opens when the game ends. */
  readonly scorePanel?: string;
  /** For a rule set with no written orders: the controls with which to tell the staff what to do. */
  readonly Instructing?: ComponentType<InstructingProps>;
}

/** The frame holds a view as plain JSON. The API vouches for its shape. */
export const ruleSetUi = <View>(ui: RuleSetUi<View>): RuleSetUi => ui as RuleSetUi;
