import type { Offer } from "../../../kit";
import type { Choices, InputOf, Kind } from "./declared";

export interface FuryOffer extends Offer {
  readonly choices: Choices;
}

export const offer = <K extends Kind>(
  kind: K,
  label: string,
  input: InputOf<K>,
  about: Partial<Choices> = {},
): FuryOffer => ({
  label,
  example: { kind, input },
  choices: { units: [], targets: [], options: [], ...about },
});
