/** Which streams there are. They are found from the index of revisions, so one that has lost its first record counts. */

import type { RecordKey } from "../../service/event-store";
import type { Database, Statement } from "./driver";
import { TOMBSTONE } from "./records";

/** Steps from each name to the next, without reading the records in between. */
const NAMES = `WITH RECURSIVE names (name) AS (
  SELECT min(stream) FROM records WHERE stream >= ?1
  UNION ALL
  SELECT (SELECT min(stream) FROM records WHERE stream > name) FROM names WHERE instr(name, ?1) = 1
)`;

const IS_LISTED = `instr(name, ?1) = 1
  AND NOT EXISTS (SELECT 1 FROM records WHERE stream = name AND revision = ${TOMBSTONE})`;

export class Streams {
  private readonly oldestFirst: Statement<{ name: string }>;
  private readonly ends: Statement<RecordKey>;

  constructor(database: Database) {
    this.oldestFirst = database.prepare(
      `${NAMES} SELECT name FROM names WHERE ${IS_LISTED}
       ORDER BY (SELECT position FROM records WHERE stream = name ORDER BY revision LIMIT 1)`,
    );
    this.ends = database.prepare(
      `${NAMES}, ends (position) AS (
         SELECT (SELECT position FROM records WHERE stream = name AND +position <= ?2 ORDER BY revision DESC LIMIT 1)
         FROM names WHERE ${IS_LISTED}
       ) SELECT stream, revision, id FROM ends JOIN records USING (position) ORDER BY position`,
    );
  }

  names(prefix: string): string[] {
    return this.oldestFirst.all(prefix).map(({ name }) => name);
  }

  /** The last record of each stream as of a position, in the order of writing. */
  lastRecords(prefix: string, through: number): RecordKey[] {
    return this.ends.all(prefix, through).map(({ stream, revision, id }) => ({ stream, revision, id }));
  }
}
