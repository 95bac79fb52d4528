/** What a rule set must tell the service for disputes to be settled. */
import type { Side, Viewer } from "./audience";
import type { Decision } from "./decision";
import type { Dice } from "./dice";
import type { Action, NewEvent } from "./messages";
import type { Refusal } from "./refusal";

/** Something whose history can be told. A leader or a wagon counts as a unit. */
export interface Subject {
  readonly kind: "unit" | "order";
  readonly side: Side;
  readonly id: string;
}

/** A unit, a leader or an order that one kind of correction could be about. */
export interface Correctable {
  readonly kind: string;
  readonly side: Side;
  readonly name: string;
  /** The fields of the correction's input that pick it out. */
  readonly input: object;
  /** The other fields that apply to it, each with its present value, or with null if it has none. */
  readonly current?: object;
}

/** The rule set's part in corrections, take-backs and the history of a unit. */
export interface Refereeing<S = unknown> {
  /**
   * `correction.input` has passed its schema in `RuleSet.corrections`. The events have their usual audiences, and
   * must leave a position from which play can go on.
   */
  correct(state: S, correction: Action, dice: Dice): Decision<S> | Refusal;
  /** For the referee to choose from. Only he is shown them. */
  correctable?(state: S): readonly Correctable[];
  /** The units and orders that an event is about, as far as the viewer can tell. `state` is the one before it. */
  concerns(state: S, event: NewEvent, viewer: Viewer): readonly Subject[];
  /**
   * Whether an action taken in this state told its side anything, if only that a place was empty. It must judge by
   * what that side knows: `shown` holds only the events that it was shown. The service itself looks for dice.
   */
  revealed(state: S, side: Side, action: Action, shown: readonly NewEvent[]): boolean;
  /** Whether a resolution has stopped for a choice, so that the next action carries it on. Known to every viewer. */
  isInterrupted(state: S): boolean;
  /** Whether an action showed its side an enemy that it could not see before. `actAll` stops there. */
  sighted?(before: S, after: S, side: Side): boolean;
}
