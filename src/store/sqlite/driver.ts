/** The only file that names the SQLite binding. It keeps to the API of `node:sqlite`, which can replace it on Node 22. */

import { DatabaseSync } from "@photostructure/sqlite";

type Value = string | number | null;

export interface Statement<Row> {
  run(...values: Value[]): unknown;
  get(...values: Value[]): Row | undefined;
  all(...values: Value[]): Row[];
  setReturnArrays(enabled: boolean): void;
}

export interface Database {
  readonly isTransaction: boolean;
  exec(sql: string): void;
  prepare<Row = never>(sql: string): Statement<Row>;
  close(): void;
}

export const connect = (file: string): Database => new DatabaseSync(file);

/** Its rows are arrays, which the binding makes in two thirds of the time that objects take. */
export function prepareForArrays<Row extends Value[]>(database: Database, sql: string): Statement<Row> {
  const statement = database.prepare<Row>(sql);
  statement.setReturnArrays(true);
  return statement;
}

const RESULT_CODES = {
  error: 1,
  busy: 5,
  readOnly: 8,
  inputOutput: 10,
  corrupt: 11,
  full: 13,
  constraint: 19,
  notADatabase: 26,
} as const;

export function failedAs(error: unknown, ...results: (keyof typeof RESULT_CODES)[]): boolean {
  const { errcode } = Object(error) as { errcode?: number };
  // The upper bytes of an extended result code only refine the lowest.
  return errcode !== undefined && results.some((result) => (errcode & 0xff) === RESULT_CODES[result]);
}

/** Takes the write lock first, so that what `work` reads is still true when it writes. */
export function inTransaction<Result>(database: Database, work: () => Result): Result {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } finally {
    if (database.isTransaction) database.exec("ROLLBACK");
  }
}
