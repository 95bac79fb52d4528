/** Aces and Kings (TH-61 to TH-63). */
import { counted, ruledOn, type Ruling } from "../../../kit";
import { closedUp, drawnUp, stanceOf } from "../formation";
import { isOverTired, type FieldedRegiment } from "../pieces";
import { clearSmoke } from "../smoke";
import { fielded } from "../state";
import type { HollerRecorder } from "../recorder";

/** `how` goes between the regiment's name and the figures. */
export function shed(recorder: HollerRecorder, unit: FieldedRegiment, most: number, how: string, ruling: Ruling): void {
  const fatigueShed = Math.min(most, unit.fatigue);
  if (fatigueShed === 0) return;
  const fatigue = unit.fatigue - fatigueShed;
  recorder.announce(
    "then-holler.recovered",
    { side: unit.side, unit: unit.id, fatigueShed, fatigue },
    `${unit.name} ${how}: from ${unit.fatigue} FP to ${fatigue}.`,
    [ruling],
  );
}

export function recover(recorder: HollerRecorder): void {
  for (const unit of fielded(recorder.state)) {
    const ruling = ruledOn("stated", "TH-61", `sheds its Fatigue Grade of ${unit.fatigueGrade}`);
    shed(recorder, unit, unit.fatigueGrade, "catches its breath", ruling);
  }
  clearSmoke(recorder);
}

/** Gives the regiment as it is left, if any of it is. */
export function loseStand(
  recorder: HollerRecorder,
  unit: FieldedRegiment,
  how: string,
  why: Ruling,
): FieldedRegiment | undefined {
  const { side, id, name, pose } = unit;
  const stands = unit.stands - 1;
  if (stands === 0) {
    const summary = `${name} loses its last stand ${how}, and is destroyed.`;
    const destroyed = ruledOn("house", "TH-63", "destroyed");
    recorder.announce("then-holler.regimentLost", { side, unit: id, routedOff: false }, summary, [why, destroyed]);
    return undefined;
  }
  const left = drawnUp(unit, { pose, stands, ...closedUp(unit, stands) });
  recorder.announce(
    "then-holler.standLost",
    { side, unit: id, ...stanceOf(left), stands },
    `${name} loses a stand ${how}, and has ${counted(stands, "stand")} left.`,
    [why, ruledOn("house", "TH-63", "closes up on its lead company, with the same FP")],
  );
  return left;
}

export function takeCasualties(recorder: HollerRecorder): void {
  for (const unit of fielded(recorder.state).filter(isOverTired)) {
    loseStand(recorder, unit, `at ${unit.fatigue} FP`, ruledOn("stated", "TH-62", "over 5 FP: loses one stand"));
  }
}
