/** What one follower of a stream has yet to be given. Whenever that is not all at hand, it is read from the stream. */

import { bodyLength, PAGE_LENGTH, type StoredRecord } from "../../service/event-store";

/** Past this many, or a page of bodies, a slow follower's records are let go and read again when it is ready. */
const CAPACITY = 500;

export class Inbox {
  private posted: StoredRecord[] = [];
  private postedLength = 0;
  private behind = true;
  private wake = (): void => undefined;

  constructor(
    private next: number,
    /** Gives a page of `PAGE_LENGTH`. */
    private readonly read: (from: number) => Promise<StoredRecord[]>,
  ) {}

  /** Takes a record that is new to the stream, though it may have been read already. */
  post(record: StoredRecord): void {
    if (this.behind) return;
    if (this.posted.length >= CAPACITY || this.postedLength >= PAGE_LENGTH) return this.fallBehind();
    this.posted.push(record);
    this.postedLength += record.body.length;
    this.wake();
  }

  fallBehind(): void {
    this.behind = true;
    this.posted = [];
    this.postedLength = 0;
    this.wake();
  }

  async *batches(signal: AbortSignal): AsyncGenerator<StoredRecord[]> {
    const onAbort = (): void => this.wake();
    signal.addEventListener("abort", onAbort);
    try {
      while (!signal.aborted) {
        if (!this.behind && this.posted.length === 0) {
          await new Promise<void>((resolve) => (this.wake = resolve));
          continue;
        }
        const records = this.behind ? await this.catchUp() : this.takePosted();
        const last = records.at(-1);
        if (!last) continue;
        // Counting the records would repeat some, in a stream whose first ones have been removed.
        this.next = last.revision + 1;
        yield records;
      }
    } finally {
      signal.removeEventListener("abort", onAbort);
    }
  }

  private async catchUp(): Promise<StoredRecord[]> {
    // Posts are taken from before the read begins, so that nothing falls between the two.
    this.behind = false;
    try {
      const page = await this.read(this.next);
      if (bodyLength(page) >= PAGE_LENGTH) this.fallBehind();
      return page;
    } catch (error) {
      this.fallBehind();
      throw error;
    }
  }

  private takePosted(): StoredRecord[] {
    const records = this.posted.splice(0).filter(({ revision }) => revision >= this.next);
    this.postedLength = 0;
    if (records.every(({ revision }, index) => revision === this.next + index)) return records;
    // A leader that had just been deposed may have answered the last read short.
    this.fallBehind();
    return [];
  }
}
