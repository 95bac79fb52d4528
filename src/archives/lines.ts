/** Turns a file's bytes into lines, however an editor, a shell or a mail program has saved them. */
import { bytesToHex, concatBytes } from "@noble/hashes/utils";
import { ArchiveFault, type AtLine } from "./format";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export type Line = AtLine<{ readonly text: string }>;

/** A game is replayed in memory, so reading stops at these lengths, in characters. */
export interface ReadingLimits {
  readonly line: number;
  readonly archive: number;
}

const READING_LIMITS: ReadingLimits = { line: 16_000_000, archive: 256_000_000 };

/** Windows PowerShell redirects output as UTF-16, with a byte-order mark. */
function encodingOf(start: Uint8Array): string {
  const mark = bytesToHex(start.subarray(0, 2));
  return mark === "fffe" ? "utf-16le" : mark === "feff" ? "utf-16be" : "utf-8";
}

/** A byte that cannot be decoded becomes U+FFFD, which then fails the hash of the very line that held it. */
async function* decode(bytes: Bytes): AsyncGenerator<string> {
  let start: Uint8Array = new Uint8Array();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of bytes) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else if ((start = concatBytes(start, chunk)).length >= 2) {
      decoder = new TextDecoder(encodingOf(start));
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(start);
}

/** Gives each line that is not blank, trimmed. Unlike `node:readline`, it never holds a line past the limit. */
export async function* linesOf(bytes: Bytes, limits: ReadingLimits = READING_LIMITS): AsyncGenerator<Line> {
  let line = 1;
  let length = 0;
  let unfinished = "";
  let afterReturn = false;
  for await (const chunk of decode(bytes)) {
    if (chunk === "") continue;
    // A chunk may end between the two halves of a CRLF.
    const pieces = chunk.slice(afterReturn && chunk.startsWith("\n") ? 1 : 0).split(/\r\n|\r|\n/);
    afterReturn = chunk.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      unfinished += piece;
      length += piece.length;
      if (unfinished.length > limits.line) throw tooLong(line, "A line", limits.line);
      if (length > limits.archive) throw tooLong(line, "An archive", limits.archive);
      if (index === pieces.length - 1) break;
      if (unfinished.trim() !== "") yield { line, text: unfinished.trim() };
      unfinished = "";
      line++;
      length++;
    }
  }
  if (unfinished.trim() !== "") yield { line, text: unfinished.trim() };
}

const tooLong = (line: number, what: string, limit: number): ArchiveFault =>
  new ArchiveFault(line, `${what} may have at most ${limit} characters.`);

const CHUNK_LENGTH = 65_536;

/** The reverse of `linesOf`: text to write, in pieces small enough to wait on a slow reader. */
export function* textOf(lines: Iterable<string>): Generator<string> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk !== "") yield chunk;
}
