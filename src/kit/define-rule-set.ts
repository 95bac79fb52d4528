import { z } from "zod";
import {
  shape,
  SpecialRuleError,
  text,
  type ActionTable,
  type Authoring,
  type Bot,
  type EventTable,
  type QuestionTable,
  type RuleSet,
} from "../kernel";
import { pick, TypedSeat } from "./bots";
import type { FileSchemas, FilesOf } from "./declared";
import type { RuleSetDefinition, ViewSchema } from "./definition";
import { checkDefinition } from "./definition-check";
import { prepareRules } from "./prepared";
import type { Recorder } from "./recorder";

type None = Record<never, never>;

/** The reader of scenarios checks these fields itself. They are here so that a strict schema lets them through. */
const HEADER = {
  id: text("Such as my-game/first-day."),
  ruleSet: text("The rule set that it is for."),
  title: text("Its name, for display."),
  description: text("The situation, in a few sentences."),
  uses: z.record(z.string(), z.string()).describe("The path of each of its other files, by kind."),
};

function withHeader(scenario: z.ZodObject): z.ZodObject {
  const lacking = Object.entries(HEADER).filter(([name]) => !(name in scenario.shape));
  if (lacking.length === 0) return scenario;
  return scenario.extend(Object.fromEntries(lacking.map(([name, field]) => [name, field.optional()])));
}

const NO_CHOICES = shape("NoChoices", "Nothing goes with a legal action but its example.", {});

const PLAIN_AUTHORING: Omit<Authoring, "draw"> = {
  rowNames: ["id"],
  tables: {},
  respell: (_kind, file) => file,
  check: () => [],
};

const randomBotFor = (actions: ActionTable): Bot =>
  function* (seat) {
    const plays = seat.legalActions().filter(({ example }) => actions[example.kind]?.category === "PLAY");
    yield pick(seat, plays).example;
  };

/**
 * Makes a rule set from its declarations and its rules. Every type is inferred: from `files`, `prepare`, `initial`,
 * `events`, `actions`, `corrections`, `questions`, `view` and `choices`. It throws if the definition is incomplete.
 */
export function defineRuleSet<
  F extends FileSchemas,
  S,
  E extends EventTable,
  A extends ActionTable,
  V extends ViewSchema,
  B = FilesOf<F>,
  R extends Recorder<B, S, E> = Recorder<B, S, E>,
  X extends ActionTable = None,
  Q extends QuestionTable = None,
  C extends z.ZodObject = typeof NO_CHOICES,
>(definition: RuleSetDefinition<F, B, S, E, R, A, X, Q, V, C>): RuleSet<S> {
  checkDefinition(definition);
  const { id, title, version, files, events, actions, view, contentUpcasts, snapshotUpcasts, authoring } = definition;
  const bots: Record<string, Bot> = {};
  for (const [name, bot] of Object.entries(definition.bots ?? {})) bots[name] = (seat) => bot(new TypedSeat(seat));
  bots.random ??= randomBotFor(actions);
  const hasNoHooks = (): never => {
    throw new SpecialRuleError("BAD_SPECIAL_RULE", `${title} (${id}) has no hooks, so it cannot take special rules.`);
  };
  return {
    ...{ id, title, version, events, actions, view, contentUpcasts, snapshotUpcasts, bots },
    builtIn: definition.builtIn,
    files: { ...files, scenario: withHeader(files.scenario) },
    authoring: authoring && ({ ...PLAIN_AUTHORING, ...authoring } as Authoring),
    questions: definition.questions ?? {},
    corrections: definition.corrections ?? {},
    viewVersion: definition.viewVersion ?? 1,
    choices: definition.choices ?? NO_CHOICES,
    prepare: (content) => prepareRules(definition, content),
    withSpecialRules: definition.withSpecialRules ?? hasNoHooks,
  };
}
