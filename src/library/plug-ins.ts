import { GameError } from "../engine/errors";
import type { RuleSet } from "../kernel";
import type { PlugIn } from "../kit";
import { ruleSets as shipped } from "../rulesets";
import { checkedPlugIn, ruleSetsWith } from "../scenarios/plug-in-rules";

export interface WithPlugIns {
  /** Each is what a module for `--rules` would export. */
  readonly plugIns?: readonly (PlugIn | RuleSet)[];
}

/** Special rules make a new rule set, whose scenarios would be prepared again for every game. */
let last: { readonly given: readonly unknown[]; readonly ruleSets: readonly RuleSet[] } | undefined;

export function ruleSetsFor(given: WithPlugIns["plugIns"] = []): readonly RuleSet[] {
  if (!Array.isArray(given)) throw new GameError("BAD_USER_INPUT", "plugIns: must be a list");
  if (given.length === 0) return shipped;
  if (last?.given.length === given.length && last.given.every((each, index) => each === given[index])) {
    return last.ruleSets;
  }
  const named = given.map((exported, index) => {
    const module = `plugIns[${index}]`;
    return { module, ...checkedPlugIn(module, exported) };
  });
  last = { given: [...given], ruleSets: ruleSetsWith(named) };
  return last.ruleSets;
}
