/** Opens the database that the analytics are kept in. It holds nothing that the store cannot give again. */
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { StoreMisconfigured } from "../../service/event-store";
import { reasonOf } from "../../store/reason";
import { connect, failedAs, inTransaction, type Database } from "../../store/sqlite/driver";
import { BLOCKING_WAIT_MS, whenUnlocked } from "../../store/sqlite/locks";

export const LEDGER_FILE = "analytics.sqlite";
export const LOCK_PATIENCE_MS = 10_000;

/** Raise it when a table, a tally or a rule set's analysis changes. A file of any other version is begun again. */
const VERSION = 1;

const SCHEMA = {
  progress: "generation TEXT NOT NULL, bookmark TEXT",
  logs: "game TEXT PRIMARY KEY, length INTEGER NOT NULL",
  games: "game TEXT PRIMARY KEY, place TEXT NOT NULL UNIQUE, length INTEGER NOT NULL, row TEXT NOT NULL",
  pages: "name TEXT, game TEXT, json TEXT NOT NULL, PRIMARY KEY (name, game)",
  unreadable: "game TEXT PRIMARY KEY, reason TEXT NOT NULL",
};

/** Must be called inside a transaction. The new generation tells other processes that their place in it is lost. */
export function beginAgain(database: Database): void {
  for (const [table, columns] of Object.entries(SCHEMA)) {
    database.exec(`DROP TABLE IF EXISTS ${table}; CREATE TABLE ${table} (${columns}) STRICT`);
  }
  database.prepare("INSERT INTO progress (generation) VALUES (?)").run(randomUUID());
  database.exec(`PRAGMA user_version = ${VERSION}`);
}

function connectTo(file: string): Database {
  const database = connect(file);
  try {
    // A power cut may cost the last few entries and their checkpoint together, which is no loss.
    database.exec(`PRAGMA busy_timeout = ${BLOCKING_WAIT_MS}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL`);
    inTransaction(database, () => {
      const found = database.prepare<{ user_version: number }>("PRAGMA user_version").get();
      if (found?.user_version !== VERSION) beginAgain(database);
    });
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function connectOrReplace(file: string): Database {
  try {
    return connectTo(file);
  } catch (error) {
    if (!failedAs(error, "corrupt") && !failedAs(error, "notADatabase")) throw error;
    for (const suffix of ["", "-wal", "-shm"]) rmSync(file + suffix, { force: true });
    return connectTo(file);
  }
}

/** With no directory, it is kept in memory. */
export async function openLedgerFile(directory: string | undefined): Promise<Database> {
  if (directory === undefined) return connectTo(":memory:");
  try {
    // A finished fork of a live game is entered before it may be shown, so a new directory is its owner's alone.
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    return await whenUnlocked(LOCK_PATIENCE_MS, () => connectOrReplace(join(directory, LEDGER_FILE)));
  } catch (error) {
    throw new StoreMisconfigured(`Cannot keep the analytics in ${directory}: ${reasonOf(error)}`);
  }
}
