import TinyQueue from "tinyqueue";
import type { Hex } from "./hex-grid";

/** The cost of stepping from a hex through its side number `side`; Infinity where that cannot be done. */
export type StepCost = (from: Hex, side: number, to: Hex) => number;

/** Least costs outward from some hexes. It searches only as far as it is asked about. */
export class CostField {
  private readonly settled = new Map<Hex, number>();
  private readonly queue = new TinyQueue<{ hex: Hex; cost: number }>([], (a, b) => a.cost - b.cost);

  constructor(
    sources: Iterable<Hex>,
    private readonly stepCost: StepCost,
    private readonly limit = Number.MAX_VALUE,
  ) {
    for (const hex of sources) this.queue.push({ hex, cost: 0 });
  }

  /** Infinity beyond the limit, or where there is no way. */
  at(hex: Hex): number {
    let cost = this.settled.get(hex);
    while (cost === undefined && this.queue.length > 0) {
      if (this.settleNext() === hex) cost = this.settled.get(hex);
    }
    return cost ?? Infinity;
  }

  private settleNext(): Hex | undefined {
    const next = this.queue.pop();
    if (!next || this.settled.has(next.hex)) return undefined;
    this.settled.set(next.hex, next.cost);
    for (let side = 0; side < 6; side++) {
      const to = next.hex.neighbours[side];
      if (!to || this.settled.has(to)) continue;
      const cost = next.cost + this.stepCost(next.hex, side, to);
      if (cost <= this.limit) this.queue.push({ hex: to, cost });
    }
    return next.hex;
  }
}
