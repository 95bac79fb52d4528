/** A file's text, however an editor or a spreadsheet saved it. */
import { readFileSync, statSync } from "node:fs";
import { isUtf8 } from "node:buffer";
import { decode } from "iconv-lite";
import { fatal, type Spot } from "./faults";

export const MOST_BYTES = 1024 * 1024;

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

/** Half of a surrogate pair cannot be written as UTF-8, so other programs could not read a game that held one. */
export function checkWellFormed(text: string, spot: Spot): void {
  const half = /\p{Surrogate}/u.exec(text)?.[0];
  if (half === undefined) return;
  const escape = `\\u${half.charCodeAt(0).toString(16)}`;
  throw fatal(spot, `${escape} is only half of a character.`, "Write the whole character, or take it out.");
}

export function readText(file: string): string {
  const top = { file, line: 1 };
  const { size } = statSync(file);
  if (size > MOST_BYTES) {
    throw fatal(top, `The file has ${size} bytes, and the limit is ${MOST_BYTES}.`, "Split it, with extends.");
  }
  const bytes = readFileSync(file);
  const text = decode(bytes, encodingOf(bytes));
  if (text.includes("\0")) throw fatal(top, "This is not a text file.", "Save it as YAML, or a spreadsheet as CSV.");
  const lines = text.split(/\r\n?|\n/);
  lines.forEach((line, index) => checkWellFormed(line, { file, line: index + 1 }));
  return (
    lines
      .join("\n")
      // Text pasted from a web page brings spaces that YAML does not count as spaces.
      .replaceAll("\u00a0", " ")
      .normalize("NFC")
  );
}
