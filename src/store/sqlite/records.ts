/** The queries on the table of records. */

import { MILESTONES, type NewRecord, type Outline, type StoredRecord } from "../../service/event-store";
import { isRepeat, type AppendOutcome } from "../append-rules";
import type { LocalLog, Page } from "../local-followers";
import { prepareForArrays, type Database, type Statement } from "./driver";

const COLUMNS = "id, type, body, stream, revision";
const HAS_PREFIX = "instr(stream, ?) = 1";
const NO_LIMIT = 2 ** 40;

type Row = [id: string, type: string, body: string, stream: string, revision: number];

const toRecord = ([id, type, body, stream, revision]: Row): StoredRecord => ({ id, type, body, stream, revision });

export class Records implements LocalLog {
  private readonly insert: Statement<never>;
  private readonly lastRevision: Statement<{ revision: number | null }>;
  private readonly lastPosition: Statement<{ position: number | null }>;
  private readonly ofStream: Statement<[string, string, string]>;
  private readonly ofPrefix: Statement<Row>;
  private readonly milestones: Statement<Row>;
  private readonly lengths: Statement<[stream: string, length: number]>;
  private readonly firsts: Statement<{ stream: string }>;
  private readonly written: Statement<{ stream: string }>;
  private readonly version: Statement<{ data_version: number }>;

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
    // This cannot be prepared if the types are not those that the index was made for.
    this.milestones = prepareForArrays(
      database,
      `SELECT ${COLUMNS} FROM records INDEXED BY milestones
       WHERE type IN ('${MILESTONES.join("', '")}') AND position <= ? AND ${HAS_PREFIX} ORDER BY position`,
    );
    this.lengths = prepareForArrays(
      database,
      `SELECT stream, (
         SELECT revision + 1 FROM records WHERE stream = first.stream AND +position <= ? ORDER BY revision DESC LIMIT 1
       ) FROM records AS first INDEXED BY first_records WHERE revision = 0 AND position <= ? AND ${HAS_PREFIX}`,
    );
    this.firsts = database.prepare(`SELECT stream FROM records WHERE revision = 0 AND ${HAS_PREFIX} ORDER BY position`);
    this.written = database.prepare("SELECT DISTINCT stream FROM records NOT INDEXED WHERE position > ?");
    this.version = database.prepare("PRAGMA data_version");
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
    return { records: this.ofPrefix.all(after, position, prefix).map(toRecord), position };
  }

  outline(prefix: string): Outline {
    const head = this.head();
    const milestones = this.milestones.all(head, prefix).map(toRecord);
    return { milestones, lengths: new Map(this.lengths.all(head, head, prefix)), checkpoint: String(head) };
  }

  streams(prefix: string): string[] {
    return this.firsts.all(prefix).map(({ stream }) => stream);
  }

  head(): number {
    return this.lastPosition.get()?.position ?? 0;
  }

  /** It changes when another connection commits, and not when this one does. */
  othersVersion(): number | undefined {
    return this.version.get()?.data_version;
  }

  writtenAfter(position: number): string[] {
    return this.written.all(position).map(({ stream }) => stream);
  }
}
