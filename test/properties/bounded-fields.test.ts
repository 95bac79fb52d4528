/** Every text, list and number that a client can send has a limit. */
import { z } from "zod";
import { ruleSets } from "../../src/rulesets";

const CEILINGS = { string: 10_000, array: 1000, number: 1_000_000 };

/** A schema's checks are read rather than its JSON Schema, which leaves some of them out. */
function limitOf(schema: z.core.$ZodType, kinds: string[]): number {
  const checks = (schema._zod.def.checks ?? []).map((check): any => check._zod.def);
  const limits = checks.filter(({ check }) => kinds.includes(check));
  return Math.min(...limits.map(({ maximum, length, value }) => Math.abs(maximum ?? length ?? value)));
}

function unbounded(schema: z.core.$ZodType, path: string): string[] {
  const unless = (bounded: boolean) => (bounded ? [] : [path]);
  const length = limitOf(schema, ["max_length", "length_equals"]);
  if (schema instanceof z.ZodOptional) return unbounded(schema.unwrap(), path);
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodBoolean) return [];
  if (schema instanceof z.ZodString) return unless(length <= CEILINGS.string);
  if (schema instanceof z.ZodArray)
    return [...unless(length <= CEILINGS.array), ...unbounded(schema.element, `${path}[]`)];
  if (schema instanceof z.ZodNumber)
    return unless(["less_than", "greater_than"].every((kind) => limitOf(schema, [kind]) <= CEILINGS.number));
  if (!(schema instanceof z.ZodObject && schema.def.catchall instanceof z.ZodNever)) return [path];
  return Object.entries(schema.shape).flatMap(([name, field]) => unbounded(field, `${path}.${name}`));
}

test("the walk finds each kind of unbounded field", () => {
  const fields = {
    text: z.string().optional(),
    list: z.array(z.boolean()),
    items: z.array(z.string()).max(3),
    whole: z.int32().min(0),
    debt: z.number().max(5),
    record: z.record(z.string(), z.boolean()),
    sound: z.array(z.string().max(80)).length(2),
  };
  expect(unbounded(z.strictObject(fields), "")).toEqual([".text", ".list", ".items[]", ".whole", ".debt", ".record"]);
});

test.each(ruleSets)("$id bounds every field of its actions, corrections and questions", (ruleSet) => {
  const inputs = [...Object.entries(ruleSet.actions), ...Object.entries(ruleSet.corrections)];
  expect([
    ...inputs.flatMap(([kind, { input }]) => unbounded(input, kind)),
    ...Object.entries(ruleSet.questions).flatMap(([name, { args }]) => unbounded(args, name)),
  ]).toEqual([]);
});
