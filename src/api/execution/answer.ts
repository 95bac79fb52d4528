import type { Job } from "../limits/job";

const CHUNK_LENGTH = 16_384;

/** A point in an answer, to go back to. */
export interface Mark {
  readonly chunks: number;
  readonly text: string;
}

/** The JSON text of an answer, as it is written. All but its tail is kept as bytes, outside the heap, and is metered. */
export class AnswerText {
  private readonly chunks: Buffer[] = [];
  private text = "";

  constructor(private readonly job: Job) {}

  write(text: string): void {
    this.text += text;
    if (this.text.length >= CHUNK_LENGTH) this.flush();
  }

  mark(): Mark {
    return { chunks: this.chunks.length, text: this.text };
  }

  /** What is taken back stays on the meter, for it was made. */
  rewind({ chunks, text }: Mark): void {
    this.chunks.length = chunks;
    this.text = text;
  }

  finish(): Buffer[] {
    this.flush();
    return this.chunks;
  }

  private flush(): void {
    const chunk = Buffer.from(this.text);
    this.chunks.push(chunk);
    this.job.bytes += chunk.length;
    this.text = "";
  }
}
