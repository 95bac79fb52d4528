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

/** The cheapest way found to a hex. */
interface Way {
  readonly hex: Hex;
  readonly cost: number;
  readonly before: Way | undefined;
}

/** Least costs outward from some hexes. It searches only as far as it is asked about. */
export class CostField {
  /** The least found so far, which is final once nothing cheaper is left in the queue. */
  private readonly ways = new Map<number, Way>();
  private readonly queue = cheapestFirst<Way>();

  constructor(
    sources: Iterable<Hex>,
    private readonly stepCost: StepCost,
    private readonly limit = Number.MAX_VALUE,
  ) {
    for (const hex of sources) this.offer(hex, 0, undefined);
  }

  /** Infinity beyond the limit, or where there is no way. */
  at(hex: Hex): number {
    return this.wayTo(hex)?.cost ?? Infinity;
  }

  /** Whether one cheapest way to a hex passes through any that `isBarred`. Its two ends do not count. */
  passesThrough(hex: Hex, isBarred: (hex: Hex) => boolean): boolean {
    for (let way = this.wayTo(hex)?.before; way?.before; way = way.before) if (isBarred(way.hex)) return true;
    return false;
  }

  /** Every hex within the limit. */
  reached(): Hex[] {
    while (this.queue.length > 0) this.spread();
    return Array.from(this.ways.values(), ({ hex }) => hex);
  }

  private wayTo(hex: Hex): Way | undefined {
    for (;;) {
      const way = this.ways.get(hex.index);
      const next = this.queue.peek();
      if (!next || (way && way.cost <= next.cost)) return way;
      this.spread();
    }
  }

  private offer(hex: Hex, cost: number, before: Way | undefined): void {
    if (cost > this.limit || cost >= (this.ways.get(hex.index)?.cost ?? Infinity)) return;
    const way = { hex, cost, before };
    this.ways.set(hex.index, way);
    this.queue.push(way);
  }

  private spread(): void {
    const next = this.queue.pop();
    if (!next || next !== this.ways.get(next.hex.index)) return;
    for (let side = 0; side < 6; side++) {
      const to = next.hex.neighbours[side];
      if (to) this.offer(to, next.cost + this.stepCost(next.hex, side, to), next);
    }
  }
}
