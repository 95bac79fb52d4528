/** Writes a table to a file, a run of rows at a time. */
import { appendFileSync, writeFileSync } from "node:fs";
import { stringify, type Options } from "csv-stringify/sync";
import type { BasicType } from "hyparquet-writer";
import type { Cell, Column, ColumnType } from "./columns";

export interface TableFile {
  write(rows: readonly Cell[][]): Promise<void> | void;
  finish(): Promise<void> | void;
}

const CSV: Options = {
  // A text that a spreadsheet would run as a formula gets an apostrophe in front.
  escape_formulas: true,
  // Some spreadsheets split on these too, which would start a new cell in the middle of a name.
  quoted_match: /[;\t\r\n]/,
  cast: { boolean: String },
};

function csv(path: string, columns: readonly Column[]): TableFile {
  writeFileSync(path, stringify([columns.map(({ name }) => name)], CSV));
  return { write: (rows) => appendFileSync(path, stringify([...rows], CSV)), finish: () => undefined };
}

const PARQUET_TYPES: Readonly<Record<ColumnType, BasicType>> = {
  text: "STRING",
  integer: "INT32",
  number: "DOUBLE",
  boolean: "BOOLEAN",
  time: "TIMESTAMP",
};

function parquet(path: string, columns: readonly Column[]): TableFile {
  // No other command should wait for it to load.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would need Node's ES module loader
  const catalogue = require("hyparquet-writer") as typeof import("hyparquet-writer");
  const schema = catalogue.schemaFromColumnData({
    columnData: columns.map(({ name, type, optional }) => ({
      name,
      type: PARQUET_TYPES[type],
      nullable: optional,
      data: [],
    })),
  });
  const writer = new catalogue.ParquetWriter({ writer: catalogue.fileWriter(path), schema });
  return {
    write(rows) {
      const columnData = columns.map(({ name, type }, index) => ({
        name,
        data: rows.map((row) => (type === "time" ? new Date(String(row[index])) : row[index])),
      }));
      return writer.write({ columnData, rowGroupSize: rows.length });
    },
    finish: () => writer.finish(),
  };
}

/** By the ending of their files' names. */
export const FORMATS = { parquet, csv };
export type Format = keyof typeof FORMATS;
