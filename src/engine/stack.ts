/**
 * An immutable stack that is plain data. Items are kept in chunks, which versions of a stack share, so a push or a pop
 * copies one chunk and not the whole. A linked list would be too deep for `structuredClone` or JSON.
 */
export interface Stack<T> {
  readonly full: readonly (readonly T[])[];
  /** The newest items. It is empty only if the stack is. */
  readonly top: readonly T[];
}

const CHUNK = 32;

export const EMPTY: Stack<never> = { full: [], top: [] };

export const sizeOf = ({ full, top }: Stack<unknown>): number => full.length * CHUNK + top.length;

export const peek = <T>({ top }: Stack<T>): T | undefined => top.at(-1);

export const push = <T>({ full, top }: Stack<T>, item: T): Stack<T> =>
  top.length < CHUNK ? { full, top: top.concat([item]) } : { full: full.concat([top]), top: [item] };

/** The oldest `size` items. */
export function truncate<T>({ full, top }: Stack<T>, size: number): Stack<T> {
  if (size === 0) return EMPTY;
  const chunks = Math.floor((size - 1) / CHUNK);
  return {
    full: chunks === full.length ? full : full.slice(0, chunks),
    top: (full[chunks] ?? top).slice(0, size - chunks * CHUNK),
  };
}

/** Counts from 0 at the oldest. */
export const itemAt = <T>({ full, top }: Stack<T>, index: number): T =>
  (full[Math.floor(index / CHUNK)] ?? top)[index % CHUNK] as T;

/** Oldest first. */
export function itemsFrom<T>(stack: Stack<T>, from = 0): T[] {
  return Array.from({ length: sizeOf(stack) - from }, (_, offset) => itemAt(stack, from + offset));
}

/** The index of the newest item that passes, or -1. It looks no further down than that. */
export function findLastIndex<T>(stack: Stack<T>, passes: (item: T) => boolean): number {
  let index = sizeOf(stack) - 1;
  while (index >= 0 && !passes(itemAt(stack, index))) index--;
  return index;
}

export function findLast<T>(stack: Stack<T>, passes: (item: T) => boolean): T | undefined {
  const index = findLastIndex(stack, passes);
  return index < 0 ? undefined : itemAt(stack, index);
}
