import type { RuleSet } from "../kernel";
import { cwb } from "./cwb";

/** Every rule set that the service referees. */
export const ruleSets: readonly RuleSet[] = [cwb];
