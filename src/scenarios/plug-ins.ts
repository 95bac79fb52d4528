/** Adds plug-ins' rule sets, special rules and scenarios to ours. */
import { dirname, resolve } from "node:path";
import { must, type RuleSet } from "../kernel";
import { ruleSets as shipped } from "../rulesets";
import { badPlugIn, importPlugIn } from "./plug-in-modules";

export interface PlugIns {
  /** Absolute paths, with which a worker can load the same. */
  readonly modules: readonly string[];
  /** Ours, with any special rules added, and then the plug-ins'. */
  readonly ruleSets: readonly RuleSet[];
  readonly scenarioFolders: readonly string[];
}

export const NO_PLUG_INS: PlugIns = { modules: [], ruleSets: shipped, scenarioFolders: [] };

/** Each word begins with a letter, so that no two ids are the same in camel case. */
const ID = /^(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z][a-z0-9]*)*$/;
const NAME = /^[A-Za-z]\w*$/;

function faultIn({ id, events, actions, corrections, questions }: RuleSet): string | undefined {
  if (!ID.test(id)) return `The rule set "${id}" needs an id like my-game: up to 40 characters, in small letters.`;
  if (id === "game")
    return 'A rule set cannot have the id "game", which begins the types of the service\'s own events.';
  const verbs = Object.keys(events).map((type) => (type.startsWith(`${id}.`) ? type.slice(id.length + 1) : type));
  const names = [...verbs, ...[actions, corrections, questions].flatMap(Object.keys)];
  const unfit = names.find((name) => !NAME.test(name));
  return unfit === undefined ? undefined : `In the rule set "${id}", "${unfit}" must be a name like openFire.`;
}

/** `createGame` and `simulate` ask for `tactical` unless told otherwise, so that name must always be served. */
function withDefaultBot(ruleSet: RuleSet): RuleSet {
  const { bots } = ruleSet;
  const tactical = bots.tactical ?? Object.entries(bots).find(([kind]) => kind !== "random")?.[1] ?? bots.random;
  return tactical ? { ...ruleSet, bots: { ...bots, tactical } } : ruleSet;
}

function withSpecialRules(ruleSet: RuleSet, rules: Readonly<Record<string, unknown>>, module: string): RuleSet {
  if (!ruleSet.withSpecialRules) throw badPlugIn(module, `The rule set "${ruleSet.id}" takes no special rules.`);
  try {
    return ruleSet.withSpecialRules(rules);
  } catch (fault) {
    throw badPlugIn(module, fault instanceof Error ? fault.message : String(fault));
  }
}

/** Each module is given by its absolute path. One that is given twice is loaded once. */
export async function loadPlugIns(paths: readonly string[]): Promise<PlugIns> {
  const modules = [...new Set(paths)];
  const plugIns = await Promise.all(modules.map(async (module) => ({ module, ...(await importPlugIn(module)) })));
  const loaded = new Map(shipped.map((ruleSet) => [ruleSet.id, { ruleSet, owner: "Adjutant" }]));
  for (const { module, ruleSets = [] } of plugIns) {
    for (const ruleSet of ruleSets) {
      const rival = loaded.get(ruleSet.id)?.owner;
      const fault = rival ? `${rival} has a rule set with the id "${ruleSet.id}" too.` : faultIn(ruleSet);
      if (fault) throw badPlugIn(module, fault);
      loaded.set(ruleSet.id, { ruleSet, owner: module });
    }
  }
  // After all the rule sets, so that the order of the modules does not matter.
  for (const { module, specialRules = {} } of plugIns) {
    for (const [id, rules] of Object.entries(specialRules)) {
      if (!loaded.has(id)) throw badPlugIn(module, `It has special rules for "${id}", which is not a loaded rule set.`);
      const target = must(loaded.get(id), "rule set");
      target.ruleSet = withSpecialRules(target.ruleSet, rules, module);
    }
  }
  const folders = plugIns.flatMap(({ module, scenarios }) => (scenarios ? [resolve(dirname(module), scenarios)] : []));
  return {
    modules,
    ruleSets: [...loaded.values()].map(({ ruleSet }) => (ruleSet.builtIn ? ruleSet : withDefaultBot(ruleSet))),
    scenarioFolders: [...new Set(folders)],
  };
}

export const loadRuleSets = async (modules: readonly string[]): Promise<readonly RuleSet[]> =>
  (await loadPlugIns(modules)).ruleSets;
