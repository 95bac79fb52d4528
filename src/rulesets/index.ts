import type { RuleSet } from "../kernel";

/** Every rule set that the service referees. */
export const ruleSets: readonly RuleSet[] = [];
