/** The ground on one side of a stream that runs right across the map. */
import { adjacent, type Hex } from "../../../geometry";

/** Every hex that can be reached from `start` without crossing one of these hexsides. */
export function bankFrom(start: readonly Hex[], sides: readonly (readonly Hex[])[]): ReadonlySet<Hex> {
  const crosses = (a: Hex, b: Hex): boolean => sides.some((side) => side.includes(a) && side.includes(b));
  const bank = new Set(start);
  // A Set's iterator also visits what is added along the way.
  for (const hex of bank) for (const next of adjacent(hex)) if (!bank.has(next) && !crosses(hex, next)) bank.add(next);
  return bank;
}
