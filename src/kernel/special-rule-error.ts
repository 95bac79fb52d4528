/** A special rule cannot be added to a rule set, or a scenario names one that has not been added. */
export class SpecialRuleError extends Error {
  override readonly name = "SpecialRuleError";

  constructor(
    readonly code: "BAD_SPECIAL_RULE" | "MISSING_SPECIAL_RULE",
    message: string,
  ) {
    super(message);
  }
}
