/** Makers of rulings and their modifiers. */
import { refuse, type Modifier, type Refusal, type RuleBasis, type Ruling } from "../kernel";

type Workings = Partial<Pick<Ruling, "table" | "column" | "modifiers" | "dice" | "house">>;

/** The ruling that goes with an event: the rulebook's case, its result, and any chart, modifiers and dice. */
export const ruled = (rule: string, result: string, workings: Workings = {}): Ruling => ({
  rule,
  house: false,
  modifiers: [],
  dice: [],
  result,
  ...workings,
});

/** A ruling on which the rulebook is silent. */
export const houseRuled = (rule: string, result: string, workings: Workings = {}): Ruling =>
  ruled(rule, result, { ...workings, house: true });

/** A ruling that says how far its source can be trusted. */
export const ruledOn = (basis: RuleBasis, rule: string, result: string, workings: Workings = {}): Ruling => ({
  ...ruled(rule, result, workings),
  house: basis === "house",
  basis,
});

/** The total of some numbers. */
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The total of some modifiers. */
export const net = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

/** A modifier in a list of candidates: empty unless it applies and shifts something. */
export const when = (applies: boolean, rule: string, reason: string, value: number, basis?: RuleBasis): Modifier[] =>
  applies && value !== 0 ? [{ rule, reason, value, ...(basis && { basis }) }] : [];

/** No rule covers a referee, so his corrections cite this in place of one. */
export const CORRECTED: Ruling = ruledOn("house", "referee", "corrected");

/** Refuses a referee's correction that makes no sense. */
export const badCorrection = (message: string): Refusal => refuse("BAD_CORRECTION", message);
