/** Adds plug-ins' rule sets, special rules and scenarios to ours. */
import { dirname, resolve } from "node:path";
import type { RuleSet } from "../kernel";
import { ruleSets as shipped } from "../rulesets";
import { importPlugIn } from "./plug-in-modules";
import { ruleSetsWith } from "./plug-in-rules";

export interface PlugIns {
  /** Absolute paths, with which a worker can load the same. */
  readonly modules: readonly string[];
  /** Ours, with any special rules added, and then the plug-ins'. */
  readonly ruleSets: readonly RuleSet[];
  readonly scenarioFolders: readonly string[];
}

export const NO_PLUG_INS: PlugIns = { modules: [], ruleSets: shipped, scenarioFolders: [] };

/** Each module is given by its absolute path. One that is given twice is loaded once. */
export async function loadPlugIns(paths: readonly string[]): Promise<PlugIns> {
  const modules = [...new Set(paths)];
  const plugIns = await Promise.all(modules.map(async (module) => ({ module, ...(await importPlugIn(module)) })));
  const folders = plugIns.flatMap(({ module, scenarios }) => (scenarios ? [resolve(dirname(module), scenarios)] : []));
  return { modules, ruleSets: ruleSetsWith(plugIns), scenarioFolders: [...new Set(folders)] };
}

export const loadRuleSets = async (modules: readonly string[]): Promise<readonly RuleSet[]> =>
  (await loadPlugIns(modules)).ruleSets;
