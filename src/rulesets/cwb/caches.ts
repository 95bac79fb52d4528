/**
 * Ways to keep what has been worked out. Each is keyed by everything that goes into the answer, so none changes an
 * answer, and none can carry one side's secrets to the other.
 */

/** Gives back the last thing made from `key` if what else went into it is the same. */
export function reuse<K extends object, V>(): (key: K, inputs: readonly unknown[], make: () => V) => V {
  const made = new WeakMap<K, { inputs: readonly unknown[]; value: V }>();
  return (key, inputs, make) => {
    const last = made.get(key);
    if (last && sameItems(last.inputs, inputs)) return last.value;
    const value = make();
    made.set(key, { inputs, value });
    return value;
  };
}

export function sameItems(some: readonly unknown[], others: readonly unknown[]): boolean {
  if (some.length !== others.length) return false;
  for (let index = 0; index < some.length; index++) if (some[index] !== others[index]) return false;
  return true;
}

/** The answers most lately asked for. */
export class Recent<V> {
  private readonly known = new Map<string, V>();

  constructor(private readonly most: number) {}

  get(key: string, make: () => V): V {
    const value = this.known.get(key) ?? make();
    // A Map keeps insertion order, so the first key is the one least lately used.
    this.known.delete(key);
    this.known.set(key, value);
    if (this.known.size > this.most) this.known.delete(this.known.keys().next().value as string);
    return value;
  }
}
