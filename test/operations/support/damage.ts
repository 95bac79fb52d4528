/** Ways of harming a store. */
import { hash, randomUUID } from "node:crypto";
import { closeSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { EventStore } from "../../../src/service/event-store";
import { connect } from "../../../src/store/sqlite/driver";

export const PAGE_BYTES = 4096;

/** Runs one statement on a data directory's events, or on another of its files. */
export function sql(data: string, statement: string, file = "events.sqlite"): any[] {
  const database = connect(join(data, file));
  try {
    database.exec("PRAGMA busy_timeout = 5000");
    return database.prepare(statement).all();
  } finally {
    database.close();
  }
}

const row = (stream: string, revision: number) => `stream = '${stream}' AND revision = ${revision}`;

export const HARMS = {
  deleted: (data: string, stream: string, revision: number) =>
    sql(data, `DELETE FROM records WHERE ${row(stream, revision)}`),
  "cut short": (data: string, stream: string, revision: number) =>
    sql(data, `UPDATE records SET body = substr(body, 1, length(body) - 9) WHERE ${row(stream, revision)}`),
  /** An event's summary, a key's hash or a file's text gains a little, and is still JSON. */
  changed: (data: string, stream: string, revision: number) =>
    sql(
      data,
      `UPDATE records SET body = replace(replace(replace(body, '"summary":"', '"summary":"So '), '"hash":"', '"hash":"z'),
         '"text":"{', '"text":" {') WHERE ${row(stream, revision)}`,
    ),
  /** The record before that revision is stored twice, and those after it move up. */
  doubled(data: string, stream: string, revision: number) {
    sql(data, `UPDATE records SET revision = -revision - 10 WHERE stream = '${stream}' AND revision >= ${revision}`);
    sql(data, `UPDATE records SET revision = -revision - 9 WHERE stream = '${stream}' AND revision < 0`);
    sql(
      data,
      `INSERT INTO records (stream, revision, id, type, body)
       SELECT stream, revision + 1, id, type, body FROM records WHERE ${row(stream, revision - 1)}`,
    );
  },
};

/** Overwrites one page of an SQLite file. */
export function scribble(file: string, page: number): void {
  const descriptor = openSync(file, "r+");
  writeSync(descriptor, Buffer.alloc(PAGE_BYTES, "Z"), 0, PAGE_BYTES, page * PAGE_BYTES);
  closeSync(descriptor);
}

export const pageHolding = (file: string, text: string): number =>
  Math.floor(readFileSync(file).indexOf(text) / PAGE_BYTES);

/** Adds padded actions to a game's log, rightly chained, as a visitor could before actions were bounded. */
export async function bloat(store: EventStore, gameId: string, actions: number, padding = 800_000): Promise<void> {
  const stream = `game-${gameId}`;
  const log = await store.read(stream);
  const model = JSON.parse(log.findLast(({ type }) => type === "game.actionTaken")!.body);
  let previous = hash("sha256", log.at(-1)!.body);
  const appends = Array.from({ length: actions }, (_, index) => () => {
    const id = randomUUID();
    const data = { ...model.data, commandId: id };
    const body = JSON.stringify({ ...model, id, data, summary: "", previous, endsBatch: true }).replace(
      '"summary":"',
      `"summary":"${" ".repeat(padding)}`,
    );
    previous = hash("sha256", body);
    return store.append(stream, log.length + index, [{ id, type: model.type, body }]);
  });
  while (appends.length > 0) await Promise.all(appends.splice(0, 25).map((append) => append()));
}
