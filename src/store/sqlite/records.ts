/** The queries on the table of records. */

import type { NewRecord, StoredRecord } from "../../games/event-store";
import { isRepeat, type AppendOutcome } from "../append-rules";
import type { LocalLog, Page } from "../local-followers";
import { prepareForArrays, type Database, type Statement } from "./driver";

const COLUMNS = "id, type, body, stream, revision";
const HAS_PREFIX = "instr(stream, ?) = 1";
const NO_LIMIT = 2 ** 40;

export class Records implements LocalLog {
  private readonly insert: Statement<never>;
  private readonly lastRevision: Statement<{ revision: number | null }>;
  private readonly lastPosition: Statement<{ position: number | null }>;
  private readonly ofStream: Statement<[string, string, string]>;
  private readonly ofPrefix: Statement<[string, string, string, string, number]>;
  private readonly firsts: Statement<{ stream: string }>;
  private readonly written: Statement<{ stream: string; position: number }>;

  constructor(database: Database) {
    this.insert = database.prepare(`INSERT INTO records (${COLUMNS}) VALUES (?, ?, ?, ?, ?)`);
    this.lastRevision = database.prepare("SELECT max(revision) AS revision FROM records WHERE stream = ?");
    this.lastPosition = database.prepare("SELECT max(position) AS position FROM records");
    // With a bound LIMIT, SQLite would plan the query again each time.
    this.ofStream = prepareForArrays(
      database,
      "SELECT id, type, body FROM records WHERE stream = ? AND revision >= ? AND revision < ? ORDER BY revision",
    );
    this.ofPrefix = prepareForArrays(
      database,
      `SELECT ${COLUMNS} FROM records WHERE position > ? AND position <= ? AND ${HAS_PREFIX} ORDER BY position`,
    );
    this.firsts = database.prepare(`SELECT stream FROM records WHERE revision = 0 AND ${HAS_PREFIX} ORDER BY position`);
    this.written = database.prepare("SELECT stream, position FROM records WHERE position > ? ORDER BY position");
  }

  /** Must be called inside a transaction. */
  append(stream: string, expectedLength: number, records: readonly NewRecord[]): AppendOutcome {
    const length = (this.lastRevision.get(stream)?.revision ?? -1) + 1;
    if (length !== expectedLength) {
      const idsInPlace = this.readStream(stream, expectedLength, records.length).map(({ id }) => id);
      return isRepeat(records, idsInPlace) ? "appended" : "conflict";
    }
    records.forEach(({ id, type, body }, index) => this.insert.run(id, type, body, stream, length + index));
    return "appended";
  }

  readStream(stream: string, from: number, limit = NO_LIMIT): StoredRecord[] {
    const rows = this.ofStream.all(stream, from, from + limit);
    return rows.map(([id, type, body], index) => ({ id, type, body, stream, revision: from + index }));
  }

  /** Writers take turns, so no record can appear later at a position below the head. */
  readAll(prefix: string, after: number, limit: number): Page {
    const position = Math.min(after + limit, this.head());
    const rows = this.ofPrefix.all(after, position, prefix);
    return {
      records: rows.map(([id, type, body, stream, revision]) => ({ id, type, body, stream, revision })),
      position,
    };
  }

  streams(prefix: string): string[] {
    return this.firsts.all(prefix).map(({ stream }) => stream);
  }

  head(): number {
    return this.lastPosition.get()?.position ?? 0;
  }

  writtenAfter(position: number): { stream: string; position: number }[] {
    return this.written.all(position);
  }
}
