/** What each rule set adds to the laws, by its id. */
import type { CatalogueEntry } from "../../src/scenarios";
import { must } from "../../src/kernel";
import { cwbParticulars } from "./cwb-particulars";
import { fireAndFuryParticulars } from "./fire-and-fury-particulars";
import type { Particulars } from "../../src/testing";
import { thenHollerParticulars } from "./then-holler-particulars";

/** The soak tries each option in a scenario of at least `turnsForOptions`, so that it can come into play. */
const PARTICULARS: Record<string, Particulars<any, any> & { turnsForOptions?: number }> = {
  cwb: cwbParticulars,
  "fire-and-fury": fireAndFuryParticulars,
  "then-holler": thenHollerParticulars,
};

export const particularsOf = ({ ruleSet }: CatalogueEntry) =>
  must(PARTICULARS[ruleSet.id], `particulars of ${ruleSet.id}`);
