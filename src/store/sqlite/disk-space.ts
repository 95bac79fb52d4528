/** Finds out whether the database has room for an append. */

import { statfs } from "node:fs/promises";
import { MAX_APPEND_BYTES } from "../../service/event-store";
import { failedAs, type Database } from "./driver";
import type { GroupCommit } from "./group-commit";
import { TOMBSTONE } from "./records";

/** The largest append, with its indexes. A smaller trial would fit in the space that a failed append left behind. */
const ROOM_BYTES = 2 * MAX_APPEND_BYTES;
const TRIAL_EVERY_MS = 1000;

/** No reader looks at position 0, and a tombstone is never listed, so a crash between these two does no harm. */
const WRITE_TRIAL = `REPLACE INTO records (position, stream, revision, id, type, body)
  VALUES (0, '$trial', ${TOMBSTONE}, '', '', hex(randomblob(${ROOM_BYTES / 2})))`;
const REMOVE_TRIAL = "DELETE FROM records WHERE position = 0";

export class DiskSpace {
  private isFull = false;
  private triedAt = -Infinity;

  constructor(
    private readonly directory: string,
    private readonly database: Database,
    private readonly commits: GroupCommit,
  ) {}

  /** A quota or a limit on the size of files shows as an I/O error. */
  noteFailure(fault: unknown): void {
    if (failedAs(fault, "full", "inputOutput")) this.isFull = true;
  }

  /** When in doubt it tries a write, since free pages in the database can make up for a full disk. */
  async hasRoom(): Promise<boolean> {
    const { bavail, bsize } = await statfs(this.directory);
    const inDoubt = this.isFull || bavail * bsize < ROOM_BYTES;
    if (inDoubt && performance.now() - this.triedAt >= TRIAL_EVERY_MS) {
      this.triedAt = performance.now();
      await this.tryWriting().catch((fault: unknown) => this.noteFailure(fault));
    }
    return !this.isFull;
  }

  private async tryWriting(): Promise<void> {
    // After a checkpoint the write-ahead log is used again from its start.
    this.database.exec("PRAGMA wal_checkpoint(PASSIVE)");
    for (const sql of [WRITE_TRIAL, REMOVE_TRIAL]) await this.commits.write(() => this.database.exec(sql));
    this.isFull = false;
  }
}
