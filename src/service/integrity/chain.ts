import { MAX_APPEND_BYTES, type StoredRecord } from "../event-store";
import { sha256 } from "../hashing";
import { DamagedStream } from "./errors";
import { checkRevision, fieldsOf } from "./records";

const damaged = ({ stream, revision }: StoredRecord, reason: string): DamagedStream =>
  new DamagedStream(stream, revision, reason);

/** Checks the hash chain of a game's log as its records arrive, and groups them into batches. */
export class Chain {
  private batch: StoredRecord[] = [];
  private batchLength = 0;
  private last?: StoredRecord;

  /** It goes on from the end of a batch: `length` records in, where the last one's hash is `head`. */
  constructor(
    public length = 0,
    public head: string | null = null,
  ) {}

  /** Returns the batches that these records complete. */
  add(records: readonly StoredRecord[]): StoredRecord[][] {
    const batches: StoredRecord[][] = [];
    for (const record of records) {
      checkRevision(record, this.length);
      const endsBatch = this.matchAsWritten(record) ?? this.parseAndMatch(record);
      this.length++;
      this.head = sha256(record.body);
      this.last = record;
      this.batch.push(record);
      this.batchLength += record.body.length;
      if (this.batchLength > MAX_APPEND_BYTES) throw damaged(record, "its action is longer than any append");
      if (!endsBatch) continue;
      batches.push(this.batch);
      this.batch = [];
      this.batchLength = 0;
    }
    return batches;
  }

  /** To be called at the end of the log. */
  end(): void {
    if (!this.last) return;
    // No later record holds this one's hash, so all that can be checked is its form.
    fieldsOf(this.last);
    if (this.batch.length === 0) return;
    throw new DamagedStream(this.last.stream, this.length, "the record is missing, for the log ends in mid-action");
  }

  /**
   * Whether the record ends a batch. It knows only the order in which the service writes an event's fields, and so
   * need not parse the body, which would take five times as long as hashing it.
   */
  private matchAsWritten({ id, type, body }: StoredRecord): boolean | undefined {
    const start = `{"id":"${id}","type":"${type}",`;
    const endsBatch = body.endsWith("true}");
    const end = `,"previous":"${this.head}","endsBatch":${endsBatch}}`;
    return body.slice(0, start.length) === start && body.slice(-end.length) === end ? endsBatch : undefined;
  }

  private parseAndMatch(record: StoredRecord): boolean {
    const { id, type, previous, endsBatch } = fieldsOf(record);
    const { last } = this;
    if (last && record.id === last.id) throw damaged(record, "the record is doubled");
    if (id !== record.id || type !== record.type || typeof endsBatch !== "boolean") {
      throw damaged(record, "the record was changed");
    }
    if (previous === this.head) return endsBatch;
    if (!last) throw damaged(record, "the record does not follow the one before it");
    throw damaged(
      last,
      `revision ${record.revision} does not hold its hash, so one of the two is changed or out of order`,
    );
  }
}
