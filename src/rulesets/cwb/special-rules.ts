/**
 * All that is needed to write a special rule for the Civil War, Brigade Series. A rule is an object of hooks, and a
 * scenario or booklet names it under `rules`. Hooks must be pure. Read a position with the helpers here: its `state`
 * and `battle` are not promised to keep their form. `refuse`, `ruled` and `when` come from the kit.
 */
export type { Hex } from "../../geometry";
export type { SpecialRule } from "./booklet/added-rules";
export type { MoraleCheck, Points, Shot, Survey } from "./booklet/hooks";
export { proclaim, recall, remember, type Note } from "./booklet/notes";
export { isCommandPhaseOf } from "./booklet/phases";
export type { Piece } from "./pieces";
export { findPiece, hexOf, playing, stackAt, turnOf, type Position } from "./position";
export type { CwbRecorder } from "./recorder";
