import type { Offerer, OfferOf } from "../../../kit";
import type { actions, choices } from "./declared";

export type FuryOffer = OfferOf<typeof actions, typeof choices>;
export type FuryOfferer = Offerer<typeof actions, typeof choices>;

/** The offer for the first of `candidates` that has one. The rest are tried only if the list of them all is read. */
export function offerAmong<T extends string>(
  list: "targets" | "options",
  candidates: readonly T[],
  offersFor: (candidate: T) => FuryOffer[],
): FuryOffer[] {
  for (const [index, candidate] of candidates.entries()) {
    const [first] = offersFor(candidate);
    if (!first) continue;
    let all: T[] | undefined;
    const get = (): T[] =>
      (all ??= [candidate, ...candidates.slice(index + 1).filter((other) => offersFor(other).length > 0)]);
    Object.defineProperty(first.choices, list, { get });
    return [first];
  }
  return [];
}
