import type { z } from "zod";
import type { Hex } from "../../../geometry";
import { shape, text, texts, type Offerer, type OfferOf } from "../../../kit";
import type { actions } from "./declared";

export const choices = shape("CwbChoices", "What a legal action is about, and what else could go in its example.", {
  pieces: texts("The pieces that it is about."),
  command: text("The command that it is about.").optional(),
  hexes: texts("The hexes that it could name. For a move, ask `reach`."),
  options: texts("Its other possible values: answers, facings, formations, methods, superiors or variants."),
});
export type Choices = z.infer<typeof choices>;

export type CwbOffer = OfferOf<typeof actions, typeof choices>;
export type CwbOfferer = Offerer<typeof actions, typeof choices>;

export const namesOf = (hexes: readonly Hex[]): string[] => hexes.map(({ name }) => name);
