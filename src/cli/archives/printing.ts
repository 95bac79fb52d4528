/** How the archive commands print. Any text in an archive may be a stranger's, and must not steer the terminal. */
import type { Ruling } from "../../kernel";
import type { Surroundings } from "../surroundings";

/** Controls, line separators, and the marks that reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** The escapes are JSON's, so a line of JSON keeps its meaning. */
export const printable = (line: string): string =>
  line.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function print({ stdout }: Surroundings, lines: readonly string[]): void {
  stdout.write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export function describeRuling({ rule, house, table, column, modifiers, dice, result }: Ruling): string[] {
  const workings = [
    ...(table === undefined ? [] : [`${table} table`]),
    ...(column === undefined ? [] : [`column ${column}`]),
    ...(dice.length === 0 ? [] : [`rolled ${dice.join(" and ")}`]),
  ];
  return [
    `${[`${house ? "House ruling under" : "Rule"} ${rule}`, ...workings].join(", ")}: ${result}`,
    ...indented(modifiers.map((each) => `${each.value > 0 ? "+" : ""}${each.value} ${each.reason} (${each.rule})`)),
  ];
}
