/** A definition in JavaScript has had no type check. This finds its gaps at once, before they stop a game half way. */
import { z } from "zod";

const callable = z.custom((value) => typeof value === "function", "must be a function");
const table = z.record(z.string(), z.unknown(), "must be an object");
const schemaWith = (...fields: string[]): z.ZodType =>
  z
    .object({ shape: table }, "must be an object's schema")
    .refine(({ shape }) => fields.every((field) => field in shape), `must have the field ${fields.join(", ")}`);

const required = z.object({
  id: z.string("must be a string"),
  title: z.string("must be a string"),
  version: z.int("must be a whole number"),
  files: z.object({ scenario: schemaWith() }, "must be an object"),
  initial: z.custom((value) => value !== undefined, "must be given"),
  events: table,
  actions: table,
  plans: table,
  view: schemaWith("clock"),
  questions: table.default({}),
  answers: table.default({}),
  corrections: table.default({}),
  refereeing: z.object({ plans: table.default({}) }, "must be an object").prefault({}),
  ...{ evolve: callable, begin: callable, refuseTiming: callable, legalActions: callable },
  ...{ awaiting: callable, outcome: callable, moment: callable, viewOf: callable },
});

type Table = z.infer<typeof table>;

const unmatched = (declared: Table, functions: Table, where: string): string[] =>
  Object.keys(declared).flatMap((name) =>
    typeof functions[name] === "function" ? [] : [`${where}.${name} must be a function`],
  );

function faultsIn(definition: unknown): string[] {
  const { data, error } = required.safeParse(definition);
  if (error) return error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
  const strays = Object.keys(data.events).filter((type) => !type.startsWith(`${data.id}.`));
  return [
    ...strays.map((type) => `the event ${type} must begin with "${data.id}."`),
    ...unmatched(data.actions, data.plans, "plans"),
    ...unmatched(data.questions, data.answers, "answers"),
    ...unmatched(data.corrections, data.refereeing.plans, "refereeing.plans"),
  ];
}

export function checkDefinition(definition: { readonly id: string }): void {
  const faults = faultsIn(definition);
  if (faults.length > 0) throw new Error(`The rule set "${definition.id}" cannot be defined: ${faults.join("; ")}.`);
}
