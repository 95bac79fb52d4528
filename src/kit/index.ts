/** All that a rule set is written with, but for the geometry. Start from `defineRuleSet`. */

// A declaration's names are kept in a registry inside Zod, so a rule set must use the same copy as the service.
export { z } from "zod";
export type * from "../kernel";
export { bySide, enemyOf, isSide, mayKnow, side, sideName, SIDES } from "../kernel";
export {
  amount,
  flag,
  list,
  oneOf,
  shape,
  shortText,
  shortTexts,
  smallWhole,
  text,
  texts,
  variants,
  whole,
} from "../kernel";
export { action, bookkeeping, bookkeepingUnless, event, heavyQuestion, modifier, question, ruleBasis } from "../kernel";
export { paceField, scenarioQuestion, withPace } from "../kernel";
export { isSubordinate, officerName, seatId, seatName, sideOf } from "../kernel";
export { allowed, isRefusal, missing, must, refusal, refuse, SpecialRuleError, warn } from "../kernel";
export type { Attempts } from "./attempts";
export * from "./bots";
export * from "./declared";
export * from "./define-rule-set";
export * from "./definition";
export * from "./dispatch/draft";
export * from "./dispatch/gazetteer";
export type { NamedPiece, Remark } from "./dispatch/notes";
export { element, rounded, svgOf } from "./drawing/svg";
export { drawTable, type Figure, type TableScene } from "./drawing/table";
export * from "./drawing/table/picture";
export * from "./firers";
export * from "./memo";
export * from "./notes";
export { offererFor, unlessRefused } from "./plans";
export type { ActionRules, CorrectionPlans, Deed, Offerer, OfferOf, Plan, Plans, SeatRules, Warnings } from "./plans";
export * from "./phase-search";
export type { Playout } from "./playout";
export type * from "./plug-in";
export * from "./recorder";
export * from "./rulings";
export * from "./search";
export * from "./size-limits";
export * from "./spreadsheets";
export * from "./table-map-check";
export * from "./teams";
export { dayOf, halfHourAfter, isRealDay, spellTime, spoken } from "./times";
export * from "./words";
