/** The law that every text, list and number that a client can send has a limit. */
import { z } from "zod";
import type { RuleSet } from "../kernel";

const CEILINGS = { string: 10_000, array: 1000, number: 1_000_000 };

type Check = { readonly check: string } & Partial<Record<"maximum" | "length" | "value", number>>;

/** A schema's checks are read rather than its JSON Schema, which leaves some of them out. */
function limitOf(schema: z.core.$ZodType, kinds: string[]): number {
  const checks = (schema._zod.def.checks ?? []).map((check): Check => check._zod.def);
  const limits = checks.filter(({ check }) => kinds.includes(check));
  return Math.min(...limits.map(({ maximum, length, value }) => Math.abs(maximum ?? length ?? value ?? Infinity)));
}

function unbounded(schema: z.core.$ZodType, path: string): string[] {
  const unless = (bounded: boolean): string[] => (bounded ? [] : [path]);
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

/** Throws unless every field of the rule set's actions, corrections and questions has a limit. */
export function checkBounds({ actions, corrections, questions }: RuleSet): void {
  const inputs = [...Object.entries(actions), ...Object.entries(corrections)];
  const fields = [
    ...inputs.flatMap(([kind, { input }]) => unbounded(input, kind)),
    ...Object.entries(questions).flatMap(([name, { args }]) => unbounded(args, name)),
  ];
  if (fields.length > 0) throw new Error(`These fields need a limit: ${fields.join(", ")}`);
}
