/** Aces and Kings (TH-61 to TH-63). */
import { counted, ruledOn, type Ruling } from "../../../kit";
import { closedUp, drawnUp, stanceOf } from "../formation";
import { isOverTired, type FieldedRegiment } from "../pieces";
import { clearSmoke } from "../smoke";
import { fielded } from "../state";
import type { Umpire } from "../umpire";

/** `how` goes between the regiment's name and the figures. */
export function shed(umpire: Umpire, unit: FieldedRegiment, most: number, how: string, ruling: Ruling): void {
  const fatigueShed = Math.min(most, unit.fatigue);
  if (fatigueShed === 0) return;
  const fatigue = unit.fatigue - fatigueShed;
  umpire.announce(
    "then-holler.recovered",
    { side: unit.side, unit: unit.id, fatigueShed, fatigue },
    `${unit.name} ${how}: from ${unit.fatigue} FP to ${fatigue}.`,
    ruling,
  );
}

export function recover(umpire: Umpire): void {
  for (const unit of fielded(umpire.state)) {
    const ruling = ruledOn("stated", "TH-61", `sheds its Fatigue Grade of ${unit.fatigueGrade}`);
    shed(umpire, unit, unit.fatigueGrade, "catches its breath", ruling);
  }
  clearSmoke(umpire);
}

/** Gives the regiment as it is left, if any of it is. */
export function loseStand(
  umpire: Umpire,
  unit: FieldedRegiment,
  how: string,
  why: Ruling,
): FieldedRegiment | undefined {
  const { side, id, name, pose } = unit;
  const stands = unit.stands - 1;
  if (stands === 0) {
    const summary = `${name} loses its last stand ${how}, and is destroyed.`;
    const destroyed = ruledOn("house", "TH-63", "destroyed");
    umpire.announce("then-holler.regimentLost", { side, unit: id, routedOff: false }, summary, why, destroyed);
    return undefined;
  }
  const left = drawnUp(unit, { pose, stands, ...closedUp(unit, stands) });
  umpire.announce(
    "then-holler.standLost",
    { side, unit: id, ...stanceOf(left), stands },
    `${name} loses a stand ${how}, and has ${counted(stands, "stand")} left.`,
    why,
    ruledOn("house", "TH-63", "closes up on its lead company, with the same FP"),
  );
  return left;
}

export function takeCasualties(umpire: Umpire): void {
  for (const unit of fielded(umpire.state).filter(isOverTired)) {
    loseStand(umpire, unit, `at ${unit.fatigue} FP`, ruledOn("stated", "TH-62", "over 5 FP: loses one stand"));
  }
}
