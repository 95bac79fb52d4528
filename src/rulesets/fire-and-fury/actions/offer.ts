import type { Offerer, OfferOf } from "../../../kit";
import type { actions, choices } from "./declared";

export type FuryOffer = OfferOf<typeof actions, typeof choices>;
export type FuryOfferer = Offerer<typeof actions, typeof choices>;
