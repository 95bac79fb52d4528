/** JSON Schemas for editors. They allow what the reader allows, so that a good file is not underlined. */
import { z } from "zod";

type Schema = z.core.JSONSchema.JSONSchema;

const TABLES: Schema = { type: "array", items: { type: "string" }, description: "CSV files that fill this one in." };
const EXTENDS: Schema = { type: "string", description: "The file to start from, or a shipped scenario's id." };

/** Times may be spelled in several ways, and an editor takes an unquoted 20.10 for a number. */
function forgive(schema: Schema): void {
  if (schema.type !== "string" || schema.enum || schema.const) return;
  delete schema.pattern;
  Object.assign(schema, { type: ["string", "number"] });
}

/** Nothing is required, any field may be taken out, and a list may be altered in place of being written whole. */
function loosen(schema: Schema): void {
  delete schema.required;
  const orNothing = (field: Schema): Schema => ({ description: field.description, anyOf: [field, { type: "null" }] });
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    Object.assign(schema.properties ?? {}, { [name]: orNothing(field as Schema) });
  }
  if (typeof schema.additionalProperties === "object") {
    schema.additionalProperties = orNothing(schema.additionalProperties);
  }
  if (schema.type !== "array" || !schema.items) return;
  // The keywords for a list do not bind a mapping, nor the reverse, so one schema serves for both.
  const rows = { type: "array", items: schema.items };
  const properties = { add: rows, change: rows, remove: { type: "array" } };
  Object.assign(schema, { type: ["array", "object"], properties, additionalProperties: false });
}

function schemaOf(file: z.ZodType, adjust: (schema: Schema) => void, more: Record<string, Schema>): Schema {
  // As an author writes the file, before defaults are filled in.
  const schema = z.toJSONSchema(file, { io: "input", override: ({ jsonSchema }) => adjust(jsonSchema) });
  return { ...schema, properties: { ...more, ...schema.properties } };
}

export const wholeFileSchema = (file: z.ZodType): Schema => schemaOf(file, forgive, {});

/** For a file that extends another, or is filled in by tables. */
export function changesSchema(file: z.ZodType): Schema {
  const adjust = (schema: Schema): void => {
    forgive(schema);
    loosen(schema);
  };
  return schemaOf(file, adjust, { extends: EXTENDS, tables: TABLES });
}
