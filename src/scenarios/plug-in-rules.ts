/** Checks what plug-ins export, and joins their rules to ours. It reads no file, so it runs in a browser too. */
import { z } from "zod";
import { describeIssues } from "../engine/actions/input";
import { GameError } from "../engine/errors";
import { must, type RuleSet } from "../kernel";
import type { PlugIn } from "../kit";
import { ruleSets as shipped } from "../rulesets";

export const badPlugIn = (module: string, reason: string): GameError =>
  new GameError("BAD_PLUG_IN", `The plug-in ${module} cannot be loaded. ${reason}`);

const isRuleSet = (value: unknown): value is RuleSet => {
  const { id, prepare, events, bots } = (value ?? {}) as Partial<RuleSet>;
  return typeof id === "string" && typeof prepare === "function" && Boolean(events && bots);
};

const plugIn = z
  .strictObject({
    ruleSets: z.array(z.custom<RuleSet>(isRuleSet, "must be made with defineRuleSet")).optional(),
    specialRules: z.record(z.string(), z.record(z.string(), z.unknown())).optional(),
    scenarios: z.string().optional(),
  })
  .refine((parts) => Object.keys(parts).length > 0, "is empty");

export function checkedPlugIn(module: string, exported: unknown): PlugIn {
  if (isRuleSet(exported)) return { ruleSets: [exported] };
  const { data, error } = plugIn.safeParse(exported);
  if (data) return data;
  const forms = "Its default export must be a rule set, or an object with ruleSets, specialRules or scenarios";
  throw badPlugIn(module, `${forms} (${describeIssues(error, "default")}).`);
}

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
export function withDefaultBot(ruleSet: RuleSet): RuleSet {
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

/** Ours, with any special rules added, and then the plug-ins'. `module` names a plug-in in errors. */
export function ruleSetsWith(plugIns: readonly (PlugIn & { readonly module: string })[]): RuleSet[] {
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
  return [...loaded.values()].map(({ ruleSet }) => (ruleSet.builtIn ? ruleSet : withDefaultBot(ruleSet)));
}
