/** Rules 12.4 and 24.4: how morale states combine. */
import { ruled, type Ruling, type Side } from "../../../kit";
import { nameOf } from "../names";
import { idsOf, MORALE_STATES, MORALE_WORDS, type MoraleState, type Piece } from "../pieces";
import { unitsAt } from "../position";
import type { CwbRecorder } from "../recorder";

export const badness = (state: MoraleState): number => MORALE_STATES.indexOf(state);

export const worstOf = (states: readonly MoraleState[]): MoraleState =>
  MORALE_STATES[Math.max(...states.map(badness))] ?? "normal";

export const worsened = (state: MoraleState): MoraleState => MORALE_STATES[badness(state) + 1] ?? "routed";

/** A stack's state once a result of the morale table is added to it. */
export function withResult(state: MoraleState, result: MoraleState | undefined): MoraleState {
  if (result === undefined) return state;
  if (result === "bloodLust") return state === "routed" ? "shaken" : state === "disorganized" ? "normal" : "bloodLust";
  return state === "disorganized" && result === "disorganized" ? "routed" : worstOf([state, result]);
}

export function setMorale(
  recorder: CwbRecorder,
  side: Side,
  units: readonly Piece[],
  morale: MoraleState,
  why: Ruling,
): void {
  const changed = units.filter((one) => one.morale !== morale);
  if (changed.length === 0) return;
  const summary = `${nameOf(recorder, side, ...changed)} ${changed.length > 1 ? "are" : "is"} now ${MORALE_WORDS[morale]}.`;
  recorder.confide(side, "cwb.moraleChanged", { pieces: idsOf(changed), morale }, summary, [why]);
}

/** A stack has one state: the worst. */
export function shareMorale(recorder: CwbRecorder, side: Side, hex: string): void {
  const units = unitsAt(recorder, side, hex);
  setMorale(
    recorder,
    side,
    units,
    worstOf(units.map(({ morale }) => morale)),
    ruled("12.4", "the stack takes its worst state"),
  );
}
