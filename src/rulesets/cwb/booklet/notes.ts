/** What a special rule remembers. A note is kept with one army, and usually only that side is told of it. */
import type { Ruling, Side } from "../../../kit";
import { armyOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";

/** Where a special rule keeps one thing. Stored games hold these keys and their values, so neither can be renamed. */
export interface Note {
  readonly side: Side;
  readonly key: string;
}

/** What was last noted under this key, if anything. */
export const recall = (at: Position, { side, key }: Note): string | undefined => armyOf(at, side).notes[key];

/** Sets a note, with an event that only the note's side is shown. */
export function remember(
  recorder: CwbRecorder,
  { side, key }: Note,
  value: string,
  summary: string,
  rulings: readonly Ruling[] = [],
): void {
  recorder.confide(side, "cwb.specialRuleApplied", { key, value }, summary, rulings);
}

/** Sets a note, with an event that both sides are shown. A rule may then read the note for either of them. */
export function proclaim(
  recorder: CwbRecorder,
  { side, key }: Note,
  value: string,
  summary: string,
  rulings: readonly Ruling[] = [],
): void {
  recorder.report("public", side, "cwb.specialRuleApplied", { key, value }, summary, rulings);
}
