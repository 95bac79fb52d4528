/** What a special rule remembers. A note is kept with one army, and as a rule only that side is told of it. */
import type { Ruling, Side } from "../../../kit";
import { armyOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";

/** Stored games hold these keys and their values, so neither can be renamed. */
export interface Note {
  readonly side: Side;
  readonly key: string;
}

export const recall = (at: Position, { side, key }: Note): string | undefined => armyOf(at, side).notes[key];

export function remember(
  recorder: CwbRecorder,
  { side, key }: Note,
  value: string,
  summary: string,
  rulings: readonly Ruling[] = [],
): void {
  recorder.confide(side, "cwb.specialRuleApplied", { key, value }, summary, rulings);
}

/** The same, for what both sides have seen. A rule may then read the note for either of them. */
export function proclaim(
  recorder: CwbRecorder,
  { side, key }: Note,
  value: string,
  summary: string,
  rulings: readonly Ruling[] = [],
): void {
  recorder.report("public", side, "cwb.specialRuleApplied", { key, value }, summary, rulings);
}
