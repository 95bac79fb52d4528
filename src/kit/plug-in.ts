import type { RuleSet } from "../kernel";

/** The default export of a module for `--rules`. One that brings a single rule set and no more may export just that. */
export interface PlugIn {
  readonly ruleSets?: readonly RuleSet[];
  /** By the id of the rule set that they are for, and then by the name that scenarios call them. */
  readonly specialRules?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  /** A folder of scenario files to offer, as a path from the module's own folder. */
  readonly scenarios?: string;
}
