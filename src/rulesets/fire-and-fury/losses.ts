/** What fire, charges and panic do to a unit (FF-9, FF-11, FF-62 to FF-64). */
import { counted, ruledOn, type Ruling } from "../../kit";
import { seekShelter } from "./command/leaders";
import type { DataOf } from "./events";
import { LEAST_STANDS } from "./footprint";
import type { UnitFate } from "./pieces";
import { attachedTo, conditionOf, isBattery, unitWith } from "./position";
import type { FuryRecorder } from "./recorder";

const FATES: Readonly<Record<UnitFate, string>> = {
  destroyed: "is destroyed",
  quitTheField: "quits the field",
  wrecked: "is wrecked",
  captured: "is captured",
};

export function loseUnit(recorder: FuryRecorder, id: string, unitFate: UnitFate, ruling: Ruling): void {
  const unit = unitWith(recorder, id);
  recorder.announce("fire-and-fury.unitLost", { unit: id, unitFate }, `${unit.name} ${FATES[unitFate]}.`, [ruling]);
  for (const leader of attachedTo(recorder, unit)) seekShelter(recorder, leader, `is left without ${unit.name}`);
}

/** Gives the number that it had to lose. */
export function loseStands(
  recorder: FuryRecorder,
  id: string,
  count: number,
  lossCause: DataOf<"fire-and-fury.standsLost">["lossCause"],
  ruling: Ruling,
): number {
  const unit = unitWith(recorder, id);
  const losses = Math.min(count, unit.stands);
  if (losses === 0) return 0;
  const stands = unit.stands - losses;
  const drawnUp = stands < (LEAST_STANDS[unit.formation] ?? 0) ? "line" : unit.formation;
  const condition = conditionOf({ ...unit, stands });
  const change = condition && condition !== conditionOf(unit) ? `, and is now ${condition}` : "";
  const summary = `${unit.name} loses ${counted(losses, "stand")}${change}.`;
  recorder.announce("fire-and-fury.standsLost", { unit: id, losses, lossCause, drawnUp }, summary, [ruling]);
  if (stands === 0) loseUnit(recorder, id, "destroyed", ruledOn("house", "FF-9", "no stands left"));
  return losses;
}

const SILENT_STEPS = 2;

/** Disorders a brigade, or silences a battery. */
export function shake(recorder: FuryRecorder, id: string, ruling: Ruling): void {
  const unit = unitWith(recorder, id);
  if (unit.whereabouts === "lost") return;
  if (isBattery(unit)) {
    const rulings = [ruling, ruledOn("house", "FF-64", `sits out ${SILENT_STEPS} fire steps`)];
    recorder.announce(
      "fire-and-fury.silenced",
      { unit: id, fireSteps: SILENT_STEPS },
      `${unit.name} is silenced.`,
      rulings,
    );
  } else if (!unit.disordered) {
    recorder.announce("fire-and-fury.disordered", { unit: id }, `${unit.name} is disordered.`, [ruling]);
  }
}

export function damage(recorder: FuryRecorder, id: string, ruling: Ruling): void {
  const { name, damaged } = unitWith(recorder, id);
  if (damaged) loseUnit(recorder, id, "wrecked", ruledOn("recalled", "FF-63", "damaged twice"));
  else recorder.announce("fire-and-fury.damaged", { unit: id }, `${name} is damaged.`, [ruling]);
}
