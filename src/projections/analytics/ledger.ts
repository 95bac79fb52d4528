/** The read model: what each finished game came down to, and how far the store has been read. Processes may share it. */
import { GameError } from "../../engine/errors";
import { must } from "../../kernel";
import { inTransaction, type Database } from "../../store/sqlite/driver";
import { whenUnlocked } from "../../store/sqlite/locks";
import { beginAgain, LOCK_PATIENCE_MS, openLedgerFile } from "./ledger-file";
import type { GameRow } from "./tables";

export interface Entry {
  readonly game: GameRow;
  /** How many events of the game's log it accounts for. */
  readonly length: number;
  /** By name: each table's rows, each tally's, and the pinned scenario. */
  readonly pages: Readonly<Record<string, unknown>>;
}

export interface Unreadable {
  readonly gameId: string;
  readonly reason: string;
}

export interface Bookmark {
  readonly checkpoint?: string;
  /** A record that has been read, by which to tell that a store is still the same one. */
  readonly witness?: { readonly stream: string; readonly revision: number; readonly id: string };
}

export interface Progress {
  /** Changes whenever the ledger is begun again. */
  readonly generation: string;
  readonly bookmark: Bookmark;
  /** How much of each game's log has been read, unfinished games included. */
  readonly lengths: ReadonlyMap<string, number>;
}

/** Sorts as the games ended. */
const placeOf = ({ endedAt, gameId }: GameRow): string => `${endedAt}/${gameId}`;

export class Ledger {
  static async open(directory: string | undefined): Promise<Ledger> {
    return new Ledger(await openLedgerFile(directory));
  }

  private constructor(private readonly database: Database) {}

  get generation(): string {
    return must(this.ask<{ generation: string }>("SELECT generation FROM progress")[0], "progress").generation;
  }

  progress(): Promise<Progress> {
    return this.transaction(() => {
      const [saved] = this.ask<{ bookmark: string | null }>("SELECT bookmark FROM progress");
      const logs = this.ask<{ game: string; length: number }>("SELECT game, length FROM logs");
      return {
        generation: this.generation,
        bookmark: JSON.parse(saved?.bookmark ?? "{}") as Bookmark,
        lengths: new Map(logs.map(({ game, length }) => [game, length])),
      };
    });
  }

  /**
   * Writes the results with the progress that they stand for, or neither. `lengths` need hold only what has changed.
   * False if the ledger has been begun again since `progress` was read.
   */
  save({ generation, bookmark, lengths }: Progress, results: readonly (Entry | Unreadable)[]): Promise<boolean> {
    return this.transaction(() => {
      if (generation !== this.generation) return false;
      for (const result of results) {
        if ("reason" in result) this.run("REPLACE INTO unreadable VALUES (?, ?)", result.gameId, result.reason);
        else this.enter(result);
      }
      const log = this.database.prepare(
        "INSERT INTO logs VALUES (?, ?) ON CONFLICT DO UPDATE SET length = max(length, excluded.length)",
      );
      for (const [gameId, length] of lengths) log.run(gameId, length);
      this.run("UPDATE progress SET bookmark = ?", JSON.stringify(bookmark));
      return true;
    });
  }

  clear(): Promise<void> {
    return this.transaction(() => beginAgain(this.database));
  }

  /** 0 for a game that has no entry. */
  enteredLength(gameId: string): number {
    return this.ask<{ length: number }>("SELECT length FROM games WHERE game = ?", gameId)[0]?.length ?? 0;
  }

  /** Whether the store is known to have such a game, finished or not. */
  hasMet(gameId: string): boolean {
    return this.ask("SELECT 1 FROM logs WHERE game = ?", gameId).length > 0;
  }

  /** In the order of their ending, from the first or from the one after `last`. */
  gamesAfter(last: GameRow | undefined, limit: number): GameRow[] {
    const sql = "SELECT row FROM games WHERE place > ? ORDER BY place LIMIT ?";
    const found = this.ask<{ row: string }>(sql, last ? placeOf(last) : "", limit);
    return found.map(({ row }) => JSON.parse(row) as GameRow);
  }

  /** One page of each of these games, in their order. */
  pages<Page>(name: string, gameIds: readonly string[]): Page[] {
    const page = this.database.prepare<{ json: string }>("SELECT json FROM pages WHERE name = ? AND game = ?");
    return gameIds.map((gameId) => {
      const found = page.get(name, gameId);
      if (!found) throw new GameError("ANALYTICS_REBUILDING", "The analytics are being rebuilt. Ask again.");
      return JSON.parse(found.json) as Page;
    });
  }

  unreadable(): Unreadable[] {
    const found = this.ask<{ game: string; reason: string }>("SELECT game, reason FROM unreadable ORDER BY game");
    return found.map(({ game, reason }) => ({ gameId: game, reason }));
  }

  close(): void {
    this.database.close();
  }

  private enter({ game, length, pages }: Entry): void {
    // Another process may already have entered a later verdict.
    if (this.enteredLength(game.gameId) >= length) return;
    this.run("REPLACE INTO games VALUES (?, ?, ?, ?)", game.gameId, placeOf(game), length, JSON.stringify(game));
    this.run("DELETE FROM unreadable WHERE game = ?", game.gameId);
    const page = this.database.prepare("REPLACE INTO pages VALUES (?, ?, ?)");
    for (const [name, content] of Object.entries(pages)) page.run(name, game.gameId, JSON.stringify(content));
  }

  private transaction<Result>(work: () => Result): Promise<Result> {
    return whenUnlocked(LOCK_PATIENCE_MS, () => inTransaction(this.database, work));
  }

  private ask<Found>(sql: string, ...values: (string | number)[]): Found[] {
    return this.database.prepare<Found>(sql).all(...values);
  }

  private run(sql: string, ...values: (string | number)[]): void {
    this.database.prepare(sql).run(...values);
  }
}
