/**
 * The vocabulary in which actions, events and views are declared. It keeps to what TypeScript, JSON Schema and
 * GraphQL can all say: strings, numbers, booleans, enums, lists, optional fields and named objects.
 */
import { z } from "zod";

/** Declares a string. */
export const text = (description: string): z.ZodString => z.string().describe(description);
/** Declares a 32-bit whole number. */
export const whole = (description: string): z.ZodInt32 => z.int32().describe(description);
/** Declares any number. */
export const amount = (description: string): z.ZodNumber => z.number().describe(description);
/** Declares a boolean. */
export const flag = (description: string): z.ZodBoolean => z.boolean().describe(description);
/** Declares a list of strings. */
export const texts = (description: string): z.ZodArray<z.ZodString> => z.array(z.string()).describe(description);

/** Declares a list. */
export const list = <T extends z.ZodType>(item: T, description: string): z.ZodArray<T> =>
  z.array(item).describe(description);

const LONGEST_NAME = 80;
const LARGEST_COUNT = 1000;

/** For what a client sends: an id, a hex or the name of a place. */
export const shortText = (description: string): z.ZodString => text(description).max(LONGEST_NAME);

/** Declares a list of up to `most` short texts, for what a client sends. */
export const shortTexts = (description: string, most: number): z.ZodArray<z.ZodString> =>
  list(z.string().max(LONGEST_NAME), description).max(most);

/** For what a client sends: a number of stands, guns or the like, which the rules then hold to something smaller. */
export const smallWhole = (description: string, least = 0): z.ZodInt32 =>
  whole(description).min(least).max(LARGEST_COUNT);

/** A named object. The name becomes its GraphQL type, so it must be unique in a plug-in, or among our own rule sets. */
export const shape = <F extends z.ZodRawShape>(
  name: string,
  description: string,
  fields: F,
): z.ZodObject<F, z.core.$strict> => z.strictObject(fields).meta({ id: name, description });

/** A named enum. Values are spelled alike in GraphQL and JSON, so each must be a GraphQL name. */
export const oneOf = <const V extends readonly [string, ...string[]]>(
  name: string,
  description: string,
  values: V,
): z.ZodEnum<z.core.util.ToEnum<V[number]>> => z.enum(values).meta({ id: name, description });

/**
 * One of several kinds of object, which may hold others of their kind. GraphQL serves it as JSON, and only its JSON
 * Schema gives its form, so it is for what the rules store and no client needs, such as the steps left in a combat.
 */
export const variants = <T>(name: string, description: string, kinds: () => z.ZodType<T>): z.ZodType<T> =>
  z.lazy(kinds).meta({ id: name, description });

/** Where a lookup is made millions of times, `value ?? missing(what)` spares `must` the spelling of `what` each time. */
export function missing(what: string): never {
  throw new Error(`Missing ${what}`);
}

/** Looks up something that earlier checks guarantee; a miss is a fault in our code, never in a player's input. */
export const must = <T>(value: T | undefined | null, what: string): T => value ?? missing(what);
