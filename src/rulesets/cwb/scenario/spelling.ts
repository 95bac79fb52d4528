/** Hexes and times as people type them, and the one spelling of each that a game keeps. */
import { MONTHS } from "./clock";

const two = (value: number | string): string => String(value).padStart(2, "0");

const HOUR = String.raw`(?<hour>\d{1,2})(?:[:.](?<minute>\d\d)(?::00)?)? ?(?:(?<half>[ap])\.?m\.?)?`;
const NUMBERED = String.raw`(?<year>\d{4})[-/](?<month>\d{1,2})[-/](?<day>\d{1,2})`;
const DAY_FIRST = String.raw`(?<day>\d{1,2}) (?<month>[a-z]{3,9})\.?,? (?<year>\d{4})`;
const MONTH_FIRST = String.raw`(?<month>[a-z]{3,9})\.? (?<day>\d{1,2}),? (?<year>\d{4})`;

/** A date such as 8/9/1862 is left out, since it is one day in America and another in Britain. */
const FORMS = [NUMBERED, DAY_FIRST, MONTH_FIRST]
  .flatMap((date) => [`${date}(?:,? |t)${HOUR}`, `${HOUR},? ${date}`])
  .concat(HOUR)
  .map((form) => new RegExp(`^${form}$`));

/** 5:00pm is 17:00, and "5pm, 28 August 1862" is 1862-08-28 17:00. What is no time is given back as it is. */
export function spellTime(typed: string): string {
  const text = typed.trim().toLowerCase().replace(/\s+/g, " ");
  const found = FORMS.map((form) => form.exec(text)?.groups).find((groups) => groups !== undefined);
  const { year, month = "", day = "", hour, minute, half } = found ?? {};
  const hours = Number(hour);
  if (half === undefined ? minute === undefined : hours < 1 || hours > 12) return typed;
  const clock = `${two(half === undefined ? hours : (hours % 12) + (half === "p" ? 12 : 0))}:${minute ?? "00"}`;
  if (year === undefined) return clock;
  const months = Number(month) || MONTHS.findIndex((name) => name.toLowerCase().startsWith(month)) + 1;
  return months === 0 ? typed : `${year}-${two(months)}-${two(day)} ${clock}`;
}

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
