/** Corrections of a unit's stands and markers. They go through the usual events, so that every tally follows them. */
import { badCorrection, CORRECTED, counted, isRefusal, type Refusal } from "../../../kit";
import { loseStands, loseUnit } from "../losses";
import { isTrailing, refuseGround, refuseOverlap } from "../movement/room";
import type { Unit } from "../pieces";
import { isBattery, isPlaced, notOnTable, unitNamed } from "../position";
import type { Umpire } from "../umpire";
import type { CorrectionOf } from "./declared";

function unitInPlay(umpire: Umpire, id: string): Unit | Refusal {
  const unit = unitNamed(umpire, id);
  return !isRefusal(unit) && unit.whereabouts === "expected" ? notOnTable(unit, "FF-118") : unit;
}

function restore(umpire: Umpire, unit: Unit, stands: number): Refusal | undefined {
  const most = unit.rating?.stands ?? 1;
  if (stands > most || !isPlaced(unit))
    return badCorrection(`${unit.name} can have at most ${counted(most, "stand")}.`);
  const grown = { ...unit, stands };
  const refusal = refuseOverlap(umpire, grown) ?? refuseGround(umpire, grown, isTrailing(umpire, unit));
  if (refusal) return badCorrection(`${refusal.message} Make room for it first.`);
  const data = { unit: unit.id, standsRestored: stands - unit.stands };
  umpire.announce("fire-and-fury.standsRestored", data, `${unit.name} now has ${counted(stands, "stand")}.`, [
    CORRECTED,
  ]);
  return undefined;
}

export function correctStrength(umpire: Umpire, { unit: id, stands }: CorrectionOf<"strength">): Refusal | undefined {
  const unit = unitInPlay(umpire, id);
  if (isRefusal(unit)) return unit;
  if (stands > unit.stands) return restore(umpire, unit, stands);
  if (!isBattery(unit)) loseStands(umpire, id, unit.stands - stands, "referee", CORRECTED);
  else if (stands === 0) loseUnit(umpire, id, "wrecked", CORRECTED);
  return undefined;
}

export function correctCondition(umpire: Umpire, input: CorrectionOf<"condition">): Refusal | undefined {
  const unit = unitInPlay(umpire, input.unit);
  if (isRefusal(unit)) return unit;
  const { id, name } = unit;
  if (isBattery(unit) && (input.disordered ?? input.lowOnAmmunition) !== undefined)
    return badCorrection(`${name} is a battery: give damaged or silencedFor.`);
  if (!isBattery(unit) && (input.damaged ?? input.silencedFor) !== undefined)
    return badCorrection(`${name} is a brigade: give disordered or lowOnAmmunition.`);

  const mark = (
    type: "disordered" | "rallied" | "ranLow" | "resupplied" | "damaged" | "repaired",
    words: string,
  ): void => umpire.announce(`fire-and-fury.${type}`, { unit: id }, `${name} is ${words}.`, [CORRECTED]);
  const { disordered, lowOnAmmunition, damaged, silencedFor: fireSteps = unit.silencedFor } = input;
  if (disordered === true && !unit.disordered) mark("disordered", "disordered");
  if (disordered === false && unit.disordered) mark("rallied", "in good order");
  if (lowOnAmmunition === true && !unit.lowOnAmmunition) mark("ranLow", "low on ammunition");
  if (lowOnAmmunition === false && unit.lowOnAmmunition) mark("resupplied", "no longer low on ammunition");
  if (damaged === true && !unit.damaged) mark("damaged", "damaged");
  if (damaged === false && unit.damaged) mark("repaired", "no longer damaged");
  if (fireSteps !== unit.silencedFor) {
    const type = fireSteps > unit.silencedFor ? "fire-and-fury.silenced" : "fire-and-fury.silenceServed";
    umpire.announce(type, { unit: id, fireSteps }, `${name} must sit out ${counted(fireSteps, "fire step")}.`, [
      CORRECTED,
    ]);
  }
  return undefined;
}
