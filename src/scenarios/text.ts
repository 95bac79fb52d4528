/** A file's text, however an editor or a spreadsheet saved it. */
import { readFileSync, statSync } from "node:fs";
import { isUtf8 } from "node:buffer";
import { decode } from "iconv-lite";
import { fatal } from "./faults";

export const MOST_BYTES = 1024 * 1024;

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 shows in the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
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
  return (
    text
      .replace(/\r\n?/g, "\n")
      // Text pasted from a web page brings spaces that YAML does not count as spaces.
      .replaceAll("\u00a0", " ")
      .normalize("NFC")
  );
}
