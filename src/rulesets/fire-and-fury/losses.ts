/** What fire, charges and panic do to a unit (FF-9, FF-11, FF-62 to FF-64). */
import { counted, ruledOn, type Ruling } from "../../kit";
import { seekShelter } from "./command/leaders";
import type { DataOf } from "./events";
import { LEAST_STANDS } from "./footprint";
import type { UnitFate } from "./pieces";
import { attachedTo, conditionOf, isBattery, unitWith } from "./position";
import type { Umpire } from "./umpire";

const FATES: Readonly<Record<UnitFate, string>> = {
  destroyed: "is destroyed",
  quitTheField: "quits the field",
  wrecked: "is wrecked",
  captured: "is captured",
};

export function loseUnit(umpire: Umpire, id: string, unitFate: UnitFate, ruling: Ruling): void {
  const unit = unitWith(umpire, id);
  umpire.announce("fire-and-fury.unitLost", { unit: id, unitFate }, `${unit.name} ${FATES[unitFate]}.`, [ruling]);
  for (const leader of attachedTo(umpire, unit)) seekShelter(umpire, leader, `is left without ${unit.name}`);
}

/** Gives the number that it had to lose. */
export function loseStands(
  umpire: Umpire,
  id: string,
  count: number,
  lossCause: DataOf<"fire-and-fury.standsLost">["lossCause"],
  ruling: Ruling,
): number {
  const unit = unitWith(umpire, id);
  const losses = Math.min(count, unit.stands);
  if (losses === 0) return 0;
  const stands = unit.stands - losses;
  const drawnUp = stands < (LEAST_STANDS[unit.formation] ?? 0) ? "line" : unit.formation;
  const condition = conditionOf({ ...unit, stands });
  const change = condition && condition !== conditionOf(unit) ? `, and is now ${condition}` : "";
  const summary = `${unit.name} loses ${counted(losses, "stand")}${change}.`;
  umpire.announce("fire-and-fury.standsLost", { unit: id, losses, lossCause, drawnUp }, summary, [ruling]);
  if (stands === 0) loseUnit(umpire, id, "destroyed", ruledOn("house", "FF-9", "no stands left"));
  return losses;
}

const SILENT_STEPS = 2;

/** Disorders a brigade, or silences a battery. */
export function shake(umpire: Umpire, id: string, ruling: Ruling): void {
  const unit = unitWith(umpire, id);
  if (unit.whereabouts === "lost") return;
  if (isBattery(unit)) {
    const rulings = [ruling, ruledOn("house", "FF-64", `sits out ${SILENT_STEPS} fire steps`)];
    umpire.announce(
      "fire-and-fury.silenced",
      { unit: id, fireSteps: SILENT_STEPS },
      `${unit.name} is silenced.`,
      rulings,
    );
  } else if (!unit.disordered) {
    umpire.announce("fire-and-fury.disordered", { unit: id }, `${unit.name} is disordered.`, [ruling]);
  }
}

export function damage(umpire: Umpire, id: string, ruling: Ruling): void {
  const { name, damaged } = unitWith(umpire, id);
  if (damaged) loseUnit(umpire, id, "wrecked", ruledOn("recalled", "FF-63", "damaged twice"));
  else umpire.announce("fire-and-fury.damaged", { unit: id }, `${name} is damaged.`, [ruling]);
}
