/**
 * How an action is decided. Its plan reads a position, and gives a refusal or a deed. The deed rolls and records, and
 * cannot refuse. So no die is ever rolled for a refused action, and to offer an action is to plan it and stop there.
 */
import type { z } from "zod";
import {
  isRefusal,
  type ActionOf,
  type ActionTable,
  type Offer,
  type Refusal,
  type Side,
  type SideSeat,
  type Warning,
} from "../kernel";
import type { InputOf } from "./declared";

/** What an accepted action does, with a recorder `R`. It returns nothing, for it is too late to refuse. */
export type Deed<R> = (recorder: R) => undefined | void;

/**
 * Checks one side's input `I` against a position `P`. Its refusal must depend only on what that side knows, or it
 * would give away a secret. `seat` is which of the side's seats acts.
 */
export type Plan<P, R, I> = (at: P, side: Side, input: I, seat: SideSeat) => Deed<R> | Refusal;

/** A plan for each of the declared actions `A`. */
export type Plans<P, R, A extends ActionTable> = { readonly [K in keyof A]: Plan<P, R, InputOf<A, K>> };

/**
 * For any of the declared actions `A`, what it would cost its side or have done for it, such as the moves that are made
 * for a player as he ends a phase. Each is given only an input that its plan accepts, and must go by what the side knows.
 */
export type Warnings<P, A extends ActionTable> = {
  readonly [K in keyof A]?: (at: P, side: Side, input: InputOf<A, K>, seat: SideSeat) => readonly Warning[];
};

/** A plan for each of a referee's declared corrections `A`. Its refusal may tell secrets, since only he sees it. */
export type CorrectionPlans<P, R, A extends ActionTable> = {
  readonly [K in keyof A]: (at: P, input: InputOf<A, K>) => Deed<R> | Refusal;
};

/** Ends a plan: passes on a check's refusal, or else gives the deed that acts on what the check found. */
export const unlessRefused = <T, R>(
  checked: T | Refusal,
  carryOut: (recorder: R, checked: T) => undefined | void,
): Deed<R> | Refusal => (isRefusal(checked) ? checked : (recorder) => carryOut(recorder, checked));

/** The part of a rule set's definition that keeps each of a side's seats to its own troops. */
export interface SeatRules<P, A extends ActionTable> {
  /** Why this seat may not take an action that its side could. Asked after the timing and before the plan. */
  readonly refuseSeat: (at: P, side: Side, action: ActionOf<A>, seat: SideSeat) => Refusal | undefined;
}

/** The part of a rule set's definition that says which actions are legal. */
export interface ActionRules<P, R, A extends ActionTable, C extends z.ZodObject> {
  /** Why the side cannot take such an action now: it is not its turn, say, or the wrong phase. Asked before the plan. */
  readonly refuseTiming: (at: P, side: Side, action: ActionOf<A>) => Refusal | undefined;
  /** The plan of each action. */
  readonly plans: Plans<P, R, A>;
  /** A `shape` of what goes with an offer, such as the targets to choose from. Each field is a list or is optional. */
  readonly choices?: C;
  readonly teams?: SeatRules<P, A>;
}

export function planAction<P, R, A extends ActionTable>(
  { refuseTiming, plans, teams }: ActionRules<P, R, A, z.ZodObject>,
  at: P,
  side: Side,
  action: ActionOf<A>,
  seat: SideSeat,
): Deed<R> | Refusal {
  const refusal = refuseTiming(at, side, action) ?? teams?.refuseSeat(at, side, action, seat);
  return refusal ?? plans[action.kind](at, side, action.input, seat);
}

/** An offer of one of the declared actions `A`, with the declared choices `C`. */
export type OfferOf<A extends ActionTable, C extends z.ZodObject> = Offer<ActionOf<A>, z.infer<C>>;

/**
 * Offers the first of `inputs` that the action's plan accepts. It gives a list of that one offer, or an empty list,
 * to be spread among others. A list that `choices` leaves out is empty.
 */
export type Offerer<A extends ActionTable, C extends z.ZodObject> = <K extends keyof A & string>(
  kind: K,
  label: string,
  inputs: Iterable<InputOf<A, K>>,
  choices?: Partial<z.infer<C>>,
) => OfferOf<A, C>[];

/** A side's offerer in one position. `legalActions` is handed one; this is for a question that lists offers too. */
export function offererFor<P, R, A extends ActionTable, C extends z.ZodObject>(
  rules: ActionRules<P, R, A, C>,
  at: P,
  side: Side,
  seat: SideSeat = side,
): Offerer<A, C> {
  return (kind, label, inputs, choices) => {
    for (const input of inputs) {
      const example = { kind, input } as ActionOf<A>;
      if (isRefusal(planAction(rules, at, side, example, seat))) continue;
      return [{ label, example, choices: { ...emptyLists(rules.choices), ...choices } as z.infer<C> }];
    }
    return [];
  };
}

function emptyLists(choices: z.ZodObject | undefined): Record<string, never[]> {
  const lists: Record<string, never[]> = {};
  for (const name in choices?.shape) if (choices.shape[name].type === "array") lists[name] = [];
  return lists;
}
