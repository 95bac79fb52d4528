import { bodyLength, PAGE_LENGTH, type StoredRecord } from "../../service/event-store";
import type { Page } from "../local-followers";

const LENGTH_KEPT = 4 * PAGE_LENGTH;

/** The latest run of records that this process has committed, so that its read models need not read them back. */
export class RecentRecords {
  private records: StoredRecord[] = [];
  /** The position before the first. */
  private start = 0;
  private length = 0;

  /** `end` is the position of the last. If anything else was written since the ones before, the run begins again. */
  add(records: readonly StoredRecord[], end: number): void {
    const start = end - records.length;
    if (start !== this.start + this.records.length || this.length > LENGTH_KEPT) {
      [this.records, this.start, this.length] = [[], start, 0];
    }
    for (const record of records) this.records.push(record);
    this.length += bodyLength(records);
  }

  /** Undefined unless it has the very next record. */
  readAll(prefix: string, after: number, pageLength: number): Page | undefined {
    const records: StoredRecord[] = [];
    let position = after;
    for (let length = 0; length < pageLength; position++) {
      const record = this.records[position - this.start];
      if (!record) break;
      if (record.stream.startsWith(prefix)) records.push(record);
      length += record.body.length;
    }
    return position > after ? { records, position } : undefined;
  }
}
