import type { Hex } from "../../../geometry";

/** A march as far as one hex. */
export interface Leg {
  readonly hex: Hex;
  /** By each mover, since the start. */
  readonly paid: readonly number[];
  readonly byRoad: boolean;
  readonly halted: boolean;
  /** What a search for the best way keeps least. */
  readonly cost: number;
  readonly before: Leg | undefined;
}

export function pathOf(leg: Leg): Hex[] {
  const path: Hex[] = [];
  for (let step = leg; step.before; step = step.before) path.push(step.hex);
  return path.reverse();
}
