/** Groups rows and adds them up, to turn the figures of single games into those of many. */

export type Summed<Key extends string, Sum extends string, R> = Pick<R, Key & keyof R> & Record<Sum, number>;

/** Adds up the fields `sums` over the rows that agree in all of `keys`. */
export class Totals<R extends Record<Sum, number>, Key extends keyof R & string, Sum extends string> {
  private readonly groups = new Map<string, Summed<Key, Sum, R>>();

  constructor(
    private readonly keys: readonly Key[],
    private readonly sums: readonly Sum[],
  ) {}

  /** In the order in which each group was first met. */
  get rows(): Summed<Key, Sum, R>[] {
    return [...this.groups.values()];
  }

  add(rows: readonly R[]): this {
    for (const row of rows) {
      const group: Record<Sum, number> = this.groupOf(row);
      for (const name of this.sums) group[name] += row[name];
    }
    return this;
  }

  private groupOf(row: R): Summed<Key, Sum, R> {
    const key = JSON.stringify(this.keys.map((name) => row[name]));
    let group = this.groups.get(key);
    if (!group) {
      const fields = [...this.keys.map((name) => [name, row[name]]), ...this.sums.map((name) => [name, 0])];
      group = Object.fromEntries(fields) as Summed<Key, Sum, R>;
      this.groups.set(key, group);
    }
    return group;
  }
}

export const addUp = <R extends Record<Sum, number>, Key extends keyof R & string, Sum extends string>(
  rows: readonly R[],
  keys: readonly Key[],
  sums: readonly Sum[],
): Summed<Key, Sum, R>[] => new Totals<R, Key, Sum>(keys, sums).add(rows).rows;

type Rank = string | number | boolean | undefined;

function compare(one: Rank = "", other: Rank = ""): number {
  return one < other ? -1 : one > other ? 1 : 0;
}

/** By the first rank in which two rows differ. */
export const sortedBy = <R>(rows: readonly R[], ranks: (row: R) => readonly Rank[]): R[] =>
  rows
    .map((row) => ({ row, rank: ranks(row) }))
    .sort((one, other) => one.rank.reduce<number>((order, rank, at) => order || compare(rank, other.rank[at]), 0))
    .map(({ row }) => row);
