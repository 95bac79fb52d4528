/** How the commands print. Any text in an archive or a scenario may be a stranger's, and must not steer the terminal. */
import type { Surroundings } from "./surroundings";

/** Controls, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The escapes are JSON's, so a line of JSON keeps its meaning. */
export const printable = (line: string): string =>
  line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function print({ stdout }: Surroundings, lines: readonly string[]): void {
  stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
