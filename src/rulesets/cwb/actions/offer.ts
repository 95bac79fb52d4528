import type { z } from "zod";
import type { Hex } from "../../../geometry";
import { shape, text, texts, type Offer } from "../../../kit";
import type { InputOf, Kind } from "./declared";

export const choices = shape("CwbChoices", "What a legal action is about, and what else could go in its example.", {
  pieces: texts("The pieces that it is about."),
  command: text("The command that it is about.").optional(),
  hexes: texts("The hexes that it could name. For a move, ask `reach`."),
  options: texts("Its other possible values: answers, facings, formations, methods, superiors or variants."),
});
export type Choices = z.infer<typeof choices>;

export interface CwbOffer extends Offer {
  readonly choices: Choices;
}

export const offer = <K extends Kind>(
  kind: K,
  label: string,
  input: InputOf<K>,
  about: Partial<Choices> = {},
): CwbOffer => ({
  label,
  example: { kind, input },
  choices: { pieces: [], hexes: [], options: [], ...about },
});

export const namesOf = (hexes: readonly Hex[]): string[] => hexes.map(({ name }) => name);
