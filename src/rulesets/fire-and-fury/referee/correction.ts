import { Refusal, ruledOn, type Ruling } from "../../../kernel";

/** No rule covers a referee, so his corrections cite this in place of one. */
export const CORRECTED: Ruling = ruledOn("house", "referee", "corrected");

export const badCorrection = (message: string): Refusal => new Refusal("BAD_CORRECTION", message);
