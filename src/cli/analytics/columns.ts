/** The exported form of each table, which follows from its declaration. */
import { z } from "zod";
import { text } from "../../kernel";
import { TABLES, type TableName } from "../../projections/analytics/tables";

export type ColumnType = "text" | "integer" | "number" | "boolean" | "time";
export type Cell = string | number | boolean | null;

export interface Column {
  readonly name: string;
  readonly type: ColumnType;
  readonly optional: boolean;
  readonly description: string;
  readonly cellOf: (row: Readonly<Record<string, unknown>>) => Cell;
}

export const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

function typeOf(declared: z.core.$ZodType): ColumnType {
  if (declared instanceof z.ZodOptional) return typeOf(declared.unwrap());
  if (declared instanceof z.ZodNumber) return declared.format?.includes("int") ? "integer" : "number";
  if (declared instanceof z.ZodBoolean) return "boolean";
  return declared instanceof z.ZodISODateTime ? "time" : "text";
}

const describe = (declared: z.ZodType): string =>
  declared.description ?? (declared instanceof z.ZodOptional ? describe(declared.unwrap() as z.ZodType) : "");

/** A list of ids becomes one text, so that the CSV and the Parquet file hold the same. */
const toCell = (value: unknown): Cell => (Array.isArray(value) ? value.join(" ") || null : ((value ?? null) as Cell));

export function columnsOf(table: TableName): Column[] {
  const fields: Record<string, z.ZodType> = { gameId: text("The game's id."), ...TABLES[table].shape };
  return Object.entries(fields).map(([field, declared]) => ({
    name: snakeCase(field),
    type: typeOf(declared),
    optional: declared instanceof z.ZodOptional || declared instanceof z.ZodArray,
    description: describe(declared),
    cellOf: (row) => toCell(row[field]),
  }));
}
