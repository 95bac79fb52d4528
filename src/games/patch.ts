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
  for (const name of Object.keys({ ...before, ...after })) {
    if (before[name] !== after[name]) compare(before[name], after[name], `${path}/${escapePathComponent(name)}`, patch);
  }
}

/** What makes an item the same one in both lists: its id if it has one, and otherwise all of it. */
const identityOf = (item: unknown): string => JSON.stringify(isFields(item) && "id" in item ? item.id : item);

function compareLists(before: readonly unknown[], after: readonly unknown[], path: string, patch: Operation[]): void {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let tail = 0;
  while (start + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;

  const olds = before.slice(start, before.length - tail);
  const news = after.slice(start, after.length - tail);
  const oldIds = olds.map(identityOf);
  const newIds = news.map(identityOf);
  let from = 0;
  let to = 0;
  while (from < olds.length || to < news.length) {
    const here = `${path}/${start + to}`;
    // How many items must go, or come, before the two lists agree again.
    const removals = to < news.length ? distanceTo(newIds[to], oldIds, from) : Infinity;
    const additions = from < olds.length ? distanceTo(oldIds[from], newIds, to) : Infinity;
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

function distanceTo(id: string | undefined, ids: readonly (string | undefined)[], from: number): number {
  const index = ids.indexOf(id, from);
  return index < 0 ? Infinity : index - from;
}
