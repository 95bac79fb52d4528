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

/** The answers lately asked for. When `most` are new, those that have not been asked for since the last time go. */
export class Recent<V> {
  private fresh = new Map<string | number, V>();
  private older = new Map<string | number, V>();

  constructor(private readonly most: number) {}

  get(key: string | number, make: () => V): V {
    const known = this.fresh.get(key);
    if (known !== undefined) return known;
    const value = this.older.get(key) ?? make();
    if (this.fresh.size >= this.most) [this.older, this.fresh] = [this.fresh, new Map()];
    this.fresh.set(key, value);
    return value;
  }
}
