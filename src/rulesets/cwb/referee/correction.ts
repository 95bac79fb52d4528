import { houseRuled, Refusal, type Ruling } from "../../../kernel";

/** No case of the rulebook covers a referee, so his corrections cite this in place of one. */
export const CORRECTED: Ruling = houseRuled("referee", "corrected");

export const badCorrection = (message: string): Refusal => new Refusal("BAD_CORRECTION", message);
