import type { z } from "zod";
import { amount, flag, list, oneOf, shape, text, whole } from "./declare";

/** Declares a field that says how far a rule can be trusted. */
export const ruleBasis = oneOf(
  "RuleBasis",
  "How far a rule can be trusted, where the rulebook itself was not to hand: stated by the designer, published in " +
    "another source, recalled but not confirmed, or our house ruling.",
  ["stated", "published", "recalled", "house"],
);
/** How far a rule can be trusted. */
export type RuleBasis = z.infer<typeof ruleBasis>;

const basis = ruleBasis.describe("Set by rule sets that were pieced together from several sources.").optional();

/** Declares a field that holds a modifier. */
export const modifier = shape("Modifier", "One thing that shifted a roll, a row or a column.", {
  rule: text("The rulebook's case, such as 20.4."),
  reason: text("Why it applies, in plain words."),
  value: amount("How far it shifts, and which way."),
  multiplies: flag("True where the value is a factor, such as 0.5 for halving, and no shift.").optional(),
  basis,
});
/** One thing that shifted a roll, a row or a column. */
export type Modifier = z.infer<typeof modifier>;

export const ruling = shape("Ruling", "How one rule or chart produced one result.", {
  rule: text("The rulebook's case, such as 20.5."),
  house: flag("True where the rulebook is silent and this is Adjutant's own ruling."),
  basis,
  table: text("Set only where a chart was rolled on: its name, such as fire or morale.").optional(),
  column: text("The chart's column after all shifts. For morale, the row's index from 0 at the top.").optional(),
  modifiers: list(modifier, "Each modifier that applied."),
  dice: list(whole("A die."), "Each die as it fell."),
  result: text("The chart's cell, or what the rule decided."),
});
/** How one rule or chart produced one result. */
export type Ruling = z.infer<typeof ruling>;
