import TinyQueue from "tinyqueue";
import type { Hex } from "./hex-grid";

/** The cost of stepping from a hex through its side number `side`; Infinity where that cannot be done. */
export type StepCost = (from: Hex, side: number, to: Hex) => number;

interface Costed {
  readonly cost: number;
}

// With one comparison for every search, the engine can inline it into the queue.
const byCost = (a: Costed, b: Costed): number => a.cost - b.cost;

export const cheapestFirst = <T extends Costed>(): TinyQueue<T> => new TinyQueue<T>([], byCost);

/** Least costs outward from some hexes. It searches only as far as it is asked about. */
export class CostField {
  /** The least found so far, which is final once nothing cheaper is left in the queue. */
  private readonly costs = new Map<Hex, number>();
  private readonly queue = cheapestFirst<{ hex: Hex; cost: number }>();

  constructor(
    sources: Iterable<Hex>,
    private readonly stepCost: StepCost,
    private readonly limit = Number.MAX_VALUE,
  ) {
    for (const hex of sources) this.offer(hex, 0);
  }

  /** Infinity beyond the limit, or where there is no way. */
  at(hex: Hex): number {
    for (;;) {
      const cost = this.costs.get(hex) ?? Infinity;
      if (cost <= (this.queue.peek()?.cost ?? Infinity)) return cost;
      this.spread();
    }
  }

  /** Every hex within the limit. */
  reached(): Iterable<Hex> {
    while (this.queue.length > 0) this.spread();
    return this.costs.keys();
  }

  private offer(hex: Hex, cost: number): void {
    if (cost > this.limit || cost >= (this.costs.get(hex) ?? Infinity)) return;
    this.costs.set(hex, cost);
    this.queue.push({ hex, cost });
  }

  private spread(): void {
    const next = this.queue.pop();
    if (!next || next.cost !== this.costs.get(next.hex)) return;
    for (let side = 0; side < 6; side++) {
      const to = next.hex.neighbours[side];
      if (to) this.offer(to, next.cost + this.stepCost(next.hex, side, to));
    }
  }
}
