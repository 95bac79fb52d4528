/** The only file that names the SQLite binding. It keeps to the API of `node:sqlite`, which can replace it on Node 22. */

import { DatabaseSync } from "@photostructure/sqlite";

type Value = string | number | null;

export interface Statement<Row> {
  run(...values: Value[]): { readonly lastInsertRowid: number | bigint };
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

/** Each result's code, and SQLite's text for it. */
const RESULTS = {
  error: [1, "SQL logic error"],
  busy: [5, "database is locked"],
  readOnly: [8, "attempt to write a readonly database"],
  inputOutput: [10, "disk I/O error"],
  corrupt: [11, "database disk image is malformed"],
  full: [13, "database or disk is full"],
  constraint: [19, "constraint failed"],
  notADatabase: [26, "file is not a database"],
} as const;

export function failedAs(error: unknown, ...results: (keyof typeof RESULTS)[]): boolean {
  const { errcode, message } = Object(error) as { errcode?: number; message?: string };
  return results.some((result) => {
    const [code, text] = RESULTS[result];
    // The binding's `all` gives the text without the code. The upper bytes of a code only refine the lowest.
    return errcode === undefined ? message === text : (errcode & 0xff) === code;
  });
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
