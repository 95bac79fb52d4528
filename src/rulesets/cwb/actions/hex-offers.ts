/** Offers of an action that could name any of several hexes. */
import type { Hex } from "../../../geometry";
import type { InputOf } from "../../../kit";
import type { actions, Kind } from "./declared";
import { namesOf, type Choices, type CwbOffer, type CwbOfferer } from "./offer";

export interface HexDraft<K extends Kind> {
  /** The hexes to try, in order. */
  readonly among: readonly Hex[];
  readonly inputAt: (hex: string) => InputOf<typeof actions, K>;
}

/** The first hex that the action's plan accepts is the example. The rest are tried only if `hexes` is read. */
export function hexOffers<K extends Kind>(
  offer: CwbOfferer,
  kind: K,
  label: string,
  { among, inputAt }: HexDraft<K>,
  about: Partial<Choices>,
): CwbOffer[] {
  const offerAt = ({ name }: Hex): CwbOffer | undefined => offer(kind, label, [inputAt(name)], about)[0];
  for (const [index, hex] of among.entries()) {
    const first = offerAt(hex);
    if (!first) continue;
    let hexes: string[] | undefined;
    const choices = {
      ...first.choices,
      get hexes(): string[] {
        return (hexes ??= namesOf([hex, ...among.slice(index + 1).filter(offerAt)]));
      },
    };
    return [{ ...first, choices }];
  }
  return [];
}
