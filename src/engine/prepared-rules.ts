import type { EventTable, Rules, RuleSet } from "../kernel";

/** A rule set, bound to one exact text of a scenario. */
export interface PreparedRules {
  readonly ruleSet: RuleSet;
  readonly rules: Rules;
  readonly eventTypes: EventTable;
}
