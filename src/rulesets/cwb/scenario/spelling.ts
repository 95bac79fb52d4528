/** Hexes as people type them, and the one spelling of hexes and times that a game keeps. */

export const lacksDate = (time: string): boolean => /^\d\d:\d\d$/.test(time);

const HEX_NAME = /(?<=^|[ /])([a-z]?)0*(\d{1,3}\.\d\d)(?=$|[ /:-])/gi;
const HEXSIDES = /(?<=\d:)[a-z,]+/gi;

/** For one hex, or a map's line of them: b05.10 is B5.10. */
const spellHexes = (typed: string): string =>
  typed
    .trim()
    .replace(/\s+/g, " ")
    .replace(/(?<=\d\.\d\d(?::[a-z,]*[a-z])?)[,;] ?(?=[a-z]?\d+\.)/gi, " ")
    .replace(HEX_NAME, (_, sheet: string, number: string) => sheet.toUpperCase() + number)
    .replace(HEXSIDES, (directions) => directions.toUpperCase());

/** Why a name such as B25.1 is refused, if it is one. */
export function ambiguityOf(name: string): string | undefined {
  const [, row, digit] = /^([A-Z]?\d{1,3})\.(\d)$/.exec(name.trim().toUpperCase()) ?? [];
  return row === undefined ? undefined : `"${name}" is ambiguous: it could be ${row}.0${digit} or ${row}.${digit}0`;
}

/** These hold an author's or a player's own words. */
const PROSE = new Set(["title", "description", "text", "name", "uses"]);
const TIMES = new Set(["last", "time", "startAt"]);

/** Data with every hex in its one spelling. `dated` completes each time that has no date. */
export function respelled(value: unknown, dated: (time: string) => string, field = ""): unknown {
  if (PROSE.has(field)) return value;
  if (typeof value === "string") return TIMES.has(field) && lacksDate(value) ? dated(value) : spellHexes(value);
  if (Array.isArray(value)) return value.map((item) => respelled(item, dated, field));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [spellHexes(key), respelled(each, dated, key)]));
}
