/** Bots' games that depend on a seed and on the rule set alone, so that any release can be made to play them. */
import { createHash } from "node:crypto";
import type { Action, Content, NewEvent, RuleSet, Side } from "../../../src/kernel";

export interface SeededGame {
  readonly bots: Record<Side, string>;
  readonly options: string[];
  /** It stops after this many, if it has not ended. */
  readonly actions: number;
}

/** A linear congruential generator, from 0 up to 1. */
const generator = (seed: number) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;

/** Optional fields that events have gained since 0.1.0, and that change no ruling. */
const ADDED_FIELDS = ["unused"];

/** Fields are put in order, and sentences are left out, since wording may change. */
function plain(key: string, value: unknown): unknown {
  if (ADDED_FIELDS.includes(key)) return undefined;
  if (typeof value === "string") return /[.?]$/.test(value) ? "" : value;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function withoutWording({ type, audience, data, rulings, rolls }: NewEvent): string {
  const workings = rulings.map(({ rule, dice, modifiers }) => [rule, dice, modifiers.map(({ value }) => value)]);
  return JSON.stringify([type, audience, data, workings, rolls], plain);
}

/** A hash of all the game's events. */
export function hashOfPlay(ruleSet: RuleSet, content: Content, { bots, options, actions }: SeededGame): string {
  const rules = ruleSet.prepare(content);
  const [luck, random] = [generator(1861), generator(1865)];
  const dice = (_audience: string, faces: number) => 1 + Math.floor(luck() * faces);
  const hash = createHash("sha256");
  let state: unknown;
  const take = (decision: any) => {
    if (!decision.events) throw new Error(`A bot's action was refused: ${decision.message}`);
    for (const event of decision.events) hash.update(withoutWording(event));
    state = decision.state;
  };

  take(rules.begin(options, dice));
  let run: { side: Side; actions: Iterator<Action> } | undefined;
  for (let count = 0; count < actions && !rules.outcome(state); count++) {
    const [side] = rules.awaiting(state);
    let next = run?.side === side ? run.actions.next() : undefined;
    if (!next || next.done) {
      const seat = {
        ...{ side, random },
        view: () => rules.view(state, side),
        legalActions: () => rules.legalActions(state, side),
        ask: (name: string, args: unknown) => rules.ask(state, side, name, args),
      };
      run = { side, actions: ruleSet.bots[bots[side]](seat) };
      next = run.actions.next();
    }
    const { kind, input } = next.value;
    take(rules.decide(state, side, { kind, input: ruleSet.actions[kind].input.parse(input) }, dice));
    if (!rules.awaiting(state).includes(side)) run = undefined;
  }
  return hash.digest("hex").slice(0, 16);
}
