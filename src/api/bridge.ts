/**
 * Turns declarations in the kernel's vocabulary into TypeGraphQL classes, by calling its decorators as plain
 * functions. TypeGraphQL keeps one registry for the whole process, and so does this module.
 */
import "reflect-metadata";
import { GraphQLScalarType } from "graphql";
import { ArgsType, Field, Float, InputType, Int, ObjectType, registerEnumType, type ClassType } from "type-graphql";
import { z } from "zod";

export type Direction = "input" | "output";

/** A scalar, a class or an enum; or, for a list, one of those in an array. */
export type TypeReference = object | [TypeReference];

export const Json = new GraphQLScalarType({
  name: "JSON",
  description: "Any JSON value.",
});

const named = new Map<string, { readonly declaration: z.ZodType; readonly type: object }>();

export function newClass(name: string): ClassType {
  return Object.defineProperty(class {}, "name", { value: name });
}

/** `.describe()` and checks make a copy that lacks the name; zod's link to the original is not public. */
function original(schema: z.ZodType, place: string): { name: string; declaration: z.ZodType } {
  for (let copy: z.ZodType | undefined = schema; copy; copy = copy._zod.parent as z.ZodType | undefined) {
    const name = copy.meta()?.id;
    if (name !== undefined) return { name, declaration: copy };
  }
  throw new Error(`${place} needs a name: declare it with shape() or oneOf()`);
}

export function nameOf(schema: z.ZodType, place: string): { name: string; description?: string } {
  const { name, declaration } = original(schema, place);
  return { name, description: declaration.description };
}

function once(name: string, declaration: z.ZodType, make: () => object): object {
  const known = named.get(name) ?? { declaration, type: make() };
  if (known.declaration !== declaration) throw new Error(`Two different declarations are both named ${name}`);
  named.set(name, known);
  return known.type;
}

function enumType(schema: z.ZodEnum, place: string, prefix: string): object {
  const { name: declared, declaration } = original(schema, place);
  const name = prefix + declared;
  return once(name, declaration, () => {
    const values = Object.fromEntries(schema.options.map((value) => [value, value]));
    // TypeGraphQL would silently leave out a value that begins with a digit.
    const unfit = Object.keys(values).find((value) => !/^[A-Za-z_]\w*$/.test(value));
    if (unfit !== undefined) throw new Error(`${name} has the value "${unfit}", which is not a GraphQL name`);
    registerEnumType(values, { name, description: declaration.description });
    return values;
  });
}

function shapeType(schema: z.ZodObject, direction: Direction, place: string, prefix: string): object {
  const { name: declared, declaration } = original(schema, place);
  const name = prefix + declared;
  const { description } = declaration;
  return direction === "input"
    ? once(`${name}Input`, declaration, () => inputClass(`${name}Input`, description, schema.shape, prefix))
    : once(name, declaration, () => outputClass(name, description, schema.shape, prefix));
}

/**
 * `place` says where the declaration is, should it be one that GraphQL cannot express.
 * `prefix` goes before the name of each shape and enum in it.
 */
export function typeOf(schema: z.core.$ZodType, direction: Direction, place: string, prefix = ""): TypeReference {
  if (schema instanceof z.ZodString) return String;
  if (schema instanceof z.ZodBoolean) return Boolean;
  if (schema instanceof z.ZodNumber) return schema.format?.includes("int") ? Int : Float;
  if (schema instanceof z.ZodUnknown || schema instanceof z.ZodLazy) return Json;
  if (schema instanceof z.ZodArray) return [typeOf(schema.element, direction, place, prefix)];
  if (schema instanceof z.ZodEnum) return enumType(schema, place, prefix);
  if (schema instanceof z.ZodObject) return shapeType(schema, direction, place, prefix);
  throw new Error(`${place} is a zod ${schema._zod.def.type}, which is not in the kernel's vocabulary`);
}

export const withoutOptional = (schema: z.ZodType): z.ZodType =>
  schema instanceof z.ZodOptional ? withoutOptional(schema.unwrap() as z.ZodType) : schema;

export function addField(
  target: ClassType,
  name: string,
  type: TypeReference,
  options: { description?: string; nullable: boolean },
): void {
  Field(() => type, options)(target.prototype as object, name);
}

function classWith(name: string, fields: z.ZodRawShape, direction: Direction, prefix: string): ClassType {
  const target = newClass(name);
  for (const [field, declared] of Object.entries(fields as Record<string, z.ZodType>)) {
    const schema = withoutOptional(declared);
    addField(target, field, typeOf(schema, direction, `${name}.${field}`, prefix), {
      description: declared.description ?? schema.description,
      nullable: schema !== declared,
    });
  }
  return target;
}

export function outputClass(
  name: string,
  description: string | undefined,
  fields: z.ZodRawShape,
  prefix: string,
  implemented?: object,
): ClassType {
  const target = classWith(name, fields, "output", prefix);
  ObjectType(name, { description, implements: implemented as ClassType | undefined, simpleResolvers: true })(target);
  return target;
}

export function inputClass(
  name: string,
  description: string | undefined,
  fields: z.ZodRawShape,
  prefix: string,
): ClassType {
  const target = classWith(name, fields, "input", prefix);
  InputType(name, { description })(target);
  return target;
}

export function argumentsClass(name: string, fields: z.ZodRawShape, prefix: string): ClassType {
  const target = classWith(name, fields, "input", prefix);
  ArgsType()(target);
  return target;
}
