/**
 * RFC 6902 patches between two views. A general library would walk every part of both, and would rewrite the whole
 * tail of a list when one item leaves it; this skips shared parts and follows items as they shift.
 */
import { escapePathComponent } from "fast-json-patch";

export type Operation =
  | { readonly op: "add" | "replace"; readonly path: string; readonly value: unknown }
  | { readonly op: "remove"; readonly path: string };

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function patchBetween(before: unknown, after: unknown): Operation[] {
  const patch: Operation[] = [];
  compare(before, after, "", patch);
  return patch;
}

/** As in JSON, a field that is undefined is absent. */
function compare(before: unknown, after: unknown, path: string, patch: Operation[]): void {
  if (before === after) return;
  if (before === undefined) patch.push({ op: "add", path, value: after });
  else if (after === undefined) patch.push({ op: "remove", path });
  else if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, path, patch);
  else if (isFields(before) && isFields(after)) compareFields(before, after, path, patch);
  else patch.push({ op: "replace", path, value: after });
}

function compareFields(before: Fields, after: Fields, path: string, patch: Operation[]): void {
  const compareAt = (name: string): void =>
    compare(before[name], after[name], `${path}/${escapePathComponent(name)}`, patch);
  for (const name in before) if (before[name] !== after[name]) compareAt(name);
  for (const name in after) if (!Object.hasOwn(before, name)) compareAt(name);
}

function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isEqual(item, other[index]));
  }
  if (!isFields(one) || !isFields(other)) return false;
  for (const name in one) if (!isEqual(one[name], other[name])) return false;
  for (const name in other) if (other[name] !== undefined && one[name] === undefined) return false;
  return true;
}

/** What makes an item the same one in both lists: its id if it has one, and otherwise all of it. */
const isSameItem = (one: unknown, other: unknown): boolean =>
  isFields(one) && isFields(other) && one.id !== undefined ? isEqual(one.id, other.id) : isEqual(one, other);

function compareLists(before: readonly unknown[], after: readonly unknown[], path: string, patch: Operation[]): void {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const olds = before.slice(start, before.length - tail);
  const news = after.slice(start, after.length - tail);
  let from = 0;
  let to = 0;
  while (from < olds.length || to < news.length) {
    if (olds[from] === news[to] && from < olds.length && to < news.length) {
      from++;
      to++;
      continue;
    }
    const here = `${path}/${start + to}`;
    // How many items must go, or come, before the two lists agree again.
    const removals = to < news.length ? distanceTo(news[to], olds, from) : Infinity;
    const additions = from < olds.length && removals > 0 ? distanceTo(olds[from], news, to) : Infinity;
    const bothLeft = from < olds.length && to < news.length;
    if (bothLeft && (removals === 0 || (removals === Infinity && additions === Infinity))) {
      compare(olds[from++], news[to++], here, patch);
    } else if (from < olds.length && removals <= additions) {
      patch.push({ op: "remove", path: here });
      from++;
    } else {
      patch.push({ op: "add", path: here, value: news[to++] });
    }
  }
}

function distanceTo(item: unknown, items: readonly unknown[], from: number): number {
  for (let index = from; index < items.length; index++) if (isSameItem(item, items[index])) return index - from;
  return Infinity;
}
