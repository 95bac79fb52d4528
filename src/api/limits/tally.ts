/** Amounts by key. A key is forgotten when its amount comes back to nothing. */
export class Tally<Key> {
  total = 0;
  private readonly amounts = new Map<Key, number>();

  of(key: Key): number {
    return this.amounts.get(key) ?? 0;
  }

  /** Gives the key's new amount. */
  add(key: Key, change: number): number {
    const amount = this.of(key) + change;
    this.total += change;
    if (amount === 0) this.amounts.delete(key);
    else this.amounts.set(key, amount);
    return amount;
  }

  /** Of the keys that pass the test, the one with the most. */
  largest(test: (key: Key) => boolean = () => true): Key | undefined {
    let [largest, most]: [Key | undefined, number] = [undefined, 0];
    for (const [key, amount] of this.amounts) if (amount > most && test(key)) [largest, most] = [key, amount];
    return largest;
  }
}
