import type { RuleSet } from "../kit";
import { cwb } from "./cwb";
import { fireAndFury } from "./fire-and-fury";
import { thenHoller } from "./then-holler";

/** Every rule set that the service referees. */
export const ruleSets: readonly RuleSet[] = [cwb, thenHoller, fireAndFury];
