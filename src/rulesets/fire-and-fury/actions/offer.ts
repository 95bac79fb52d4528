import { isRefusal, type Offer, type Refusal } from "../../../kernel";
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

/** Whether one of the rules' plans allows a thing. */
export const allowed = <T>(plan: T | Refusal): plan is T => !isRefusal(plan);
