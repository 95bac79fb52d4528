/** Special rules from a plug-in. They may be plain JavaScript, so their form is checked as they are added. */
import { listed, SpecialRuleError } from "../../../kit";
import type { BookletRule, BookletRules } from "./booklet-rule";

/** The hooks that are promised to plug-ins. The others serve a shipped booklet or two, and may change with them. */
const OPEN_HOOKS = [
  "stepSurcharge",
  "fireShifts",
  "moraleShifts",
  "rating",
  "arrivalTime",
  "refuseOrder",
  "refuseInitiative",
  "refuseDestination",
  "refuseFormation",
  "onPhase",
  "afterMove",
  "afterFire",
  "victoryPoints",
] as const;

/** A rule that is peculiar to one battle. It has one or more of these hooks. */
export type SpecialRule = Pick<BookletRule, (typeof OPEN_HOOKS)[number]>;

const NAME = /^[a-z][a-z0-9-]{0,63}$/;

const isObject = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const bad = (message: string): SpecialRuleError => new SpecialRuleError("BAD_SPECIAL_RULE", message);

function checked(name: string, rule: unknown, known: BookletRules): SpecialRule {
  const subject = `The special rule "${name}"`;
  if (!NAME.test(name))
    throw bad(`${subject} needs a name like muddy-roads: up to 64 small letters, digits and hyphens.`);
  if (Object.hasOwn(known, name)) throw bad(`${subject} cannot be added: cwb already has one of that name.`);
  const hooks = isObject(rule) ? Object.entries(rule) : [];
  const advice = `The hooks are ${listed(OPEN_HOOKS)}.`;
  if (hooks.length === 0) throw bad(`${subject} must be a plain object with at least one hook. ${advice}`);
  for (const [hook, value] of hooks) {
    if (!OPEN_HOOKS.some((open) => open === hook))
      throw bad(`${subject} has "${hook}", which is not a hook. ${advice}`);
    if (typeof value !== "function") throw bad(`${subject} must have a function as its ${hook}.`);
  }
  return Object.fromEntries(hooks);
}

export function withAdded(known: BookletRules, added: unknown): BookletRules {
  if (!isObject(added)) throw bad("Special rules must be given as an object, with each under its name.");
  const rules = Object.entries(added).map(([name, rule]) => [name, checked(name, rule, known)] as const);
  return { ...known, ...Object.fromEntries(rules) };
}
