/** Limits on what a scenario's files describe, for a few lines can describe more than any machine could lay out. */
import type { Content, FieldPath, Flaw } from "../kernel";
import { Notes } from "./notes";

/**
 * The most rows that a list may have, or the furthest from 0 that a number may be. Each is keyed by the kind of file
 * and the fields that lead to it, without list positions, such as `map.features.polygon`.
 */
export type SizeLimits = Readonly<Record<string, number>>;

/** For any list that has no limit of its own. */
export const MOST_ROWS = 5000;
const MOST_FIELDS = 10_000;
const MOST_VALUES = 200_000;
const MOST_CHARACTERS = 2_000_000;

/** These are repeated in summaries, views and drawings. */
const NAME_FIELDS: readonly unknown[] = ["id", "name"];
const LONGEST_NAME = 500;

/** Notes a fault if `size` is over its limit. `what` holds the size, such as "The map has 50000 hexes". */
export function checkAtMost(notes: Notes, size: number, most: number, what: string): boolean {
  if (size > most) notes.add(`${what}, and the limit is ${most}.`, "Check the figures, or describe less.");
  return size <= most;
}

function checkFile(notes: Notes, kind: string, file: unknown, limits: SizeLimits): void {
  let [values, characters] = [0, 0];
  function visit(value: unknown, path: FieldPath, key: string): void {
    const field = path.at(-1);
    const isWithin = (size: number, most: number, what: string): boolean =>
      size <= most || checkAtMost(notes.at(...path), size, most, what);
    values++;
    if (typeof value === "string") {
      characters += value.length;
      if (NAME_FIELDS.includes(field)) isWithin(value.length, LONGEST_NAME, `This has ${value.length} characters`);
    } else if (typeof value === "number") {
      if (Object.hasOwn(limits, key)) isWithin(Math.abs(value), limits[key] ?? 0, `"${field}" is ${value}`);
    } else if (Array.isArray(value)) {
      if (!isWithin(value.length, limits[key] ?? MOST_ROWS, `"${field}" has ${value.length} rows`)) return;
      value.forEach((row, index) => visit(row, [...path, index], Array.isArray(row) ? `${key}[]` : key));
    } else if (typeof value === "object" && value !== null) {
      const fields = Object.entries(value);
      if (!isWithin(fields.length, MOST_FIELDS, `"${field}" has ${fields.length} fields`)) return;
      for (const [name, each] of fields) visit(each, [...path, name], `${key}.${name}`);
    }
  }
  visit(file, [], kind);
  checkAtMost(notes, values, MOST_VALUES, `The file has ${values} values`);
  checkAtMost(notes, characters, MOST_CHARACTERS, `The file has ${characters} characters of text`);
}

/** It takes no longer than reading the files did, so it comes before anything is built from them. */
export function sizeFlaws(content: object, limits: SizeLimits): Flaw[] {
  const flaws: Flaw[] = [];
  for (const [kind, file] of Object.entries(content as Content)) checkFile(new Notes(flaws, kind), kind, file, limits);
  return flaws;
}

/** For content that comes from an archive or a store, and so has no lines to point to. */
export function refuseOversized([flaw]: readonly Flaw[]): void {
  if (!flaw) return;
  const place = flaw.path.length > 0 ? `, at ${flaw.path.join(".")}` : "";
  throw new RangeError(`in the ${flaw.kind} file${place}: ${flaw.message.replace(/\.$/, "")}`);
}
