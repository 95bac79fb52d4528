import { pathToFileURL } from "node:url";
import type { RuleSet } from "../kernel";
import { ruleSets } from "../rulesets";

/** Our rule sets, then those that the modules export. Each module is given by its absolute path. */
export async function loadRuleSets(modules: readonly string[]): Promise<readonly RuleSet[]> {
  const loaded = [...ruleSets];
  for (const path of modules) loaded.push(((await import(pathToFileURL(path).href)) as { default: RuleSet }).default);
  return loaded;
}
