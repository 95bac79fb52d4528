/** A rule that is peculiar to one booklet, and the two ways in which the series consults a battle's rules. */
import type { Position } from "../position";
import type { CwbRecorder } from "../recorder";
import type { Hooks } from "./hooks";

export type BookletRule = Hooks<Position, CwbRecorder>;

/** By the names that booklet and scenario files call them. */
export type BookletRules = Readonly<Record<string, BookletRule>>;

/** The first answer that any of a battle's special rules gives. */
export function firstRuling<T>(at: Position, ask: (rule: BookletRule) => T | undefined): T | undefined {
  for (const rule of at.battle.rules) {
    const answer = ask(rule);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** A value as each of a battle's special rules amends it in turn. */
export const amended = <T>(at: Position, value: T, amend: (rule: BookletRule, value: T) => T | undefined): T =>
  at.battle.rules.reduce((current, rule) => {
    const next = amend(rule, current);
    return next === undefined ? current : next;
  }, value);
