/** Corrections of a unit's stands and markers. They go through the usual events, so that every tally follows them. */
import { badCorrection, CORRECTED, counted, isRefusal, type Refusal } from "../../../kit";
import { loseStands, loseUnit } from "../losses";
import { isTrailing, refuseGround, refuseOverlap } from "../movement/room";
import type { Unit } from "../pieces";
import { isBattery, isPlaced, notOnTable, unitNamed, type Position } from "../position";
import type { FuryDeed, FuryRecorder } from "../recorder";
import type { CorrectionOf } from "./declared";

function unitInPlay(at: Position, id: string): Unit | Refusal {
  const unit = unitNamed(at, id);
  return !isRefusal(unit) && unit.whereabouts === "expected" ? notOnTable(unit, "FF-118") : unit;
}

function planRestoring(at: Position, unit: Unit, stands: number): FuryDeed | Refusal {
  const most = unit.rating?.stands ?? 1;
  if (stands > most || !isPlaced(unit))
    return badCorrection(`${unit.name} can have at most ${counted(most, "stand")}.`);
  const grown = { ...unit, stands };
  const refusal = refuseOverlap(at, grown) ?? refuseGround(at, grown, isTrailing(at, unit));
  if (refusal) return badCorrection(`${refusal.message} Make room for it first.`);
  const data = { unit: unit.id, standsRestored: stands - unit.stands };
  const summary = `${unit.name} now has ${counted(stands, "stand")}.`;
  return (recorder) => recorder.announce("fire-and-fury.standsRestored", data, summary, [CORRECTED]);
}

export function correctStrength(at: Position, { unit: id, stands }: CorrectionOf<"strength">): FuryDeed | Refusal {
  const unit = unitInPlay(at, id);
  if (isRefusal(unit)) return unit;
  if (stands > unit.stands) return planRestoring(at, unit, stands);
  return (recorder) => {
    if (!isBattery(unit)) loseStands(recorder, id, unit.stands - stands, "referee", CORRECTED);
    else if (stands === 0) loseUnit(recorder, id, "wrecked", CORRECTED);
  };
}

export function correctCondition(at: Position, input: CorrectionOf<"condition">): FuryDeed | Refusal {
  const unit = unitInPlay(at, input.unit);
  if (isRefusal(unit)) return unit;
  if (isBattery(unit) && (input.disordered ?? input.lowOnAmmunition) !== undefined)
    return badCorrection(`${unit.name} is a battery: give damaged or silencedFor.`);
  if (!isBattery(unit) && (input.damaged ?? input.silencedFor) !== undefined)
    return badCorrection(`${unit.name} is a brigade: give disordered or lowOnAmmunition.`);
  return (recorder) => setMarkers(recorder, unit, input);
}

function setMarkers(recorder: FuryRecorder, unit: Unit, input: CorrectionOf<"condition">): void {
  const { id, name } = unit;
  const mark = (
    type: "disordered" | "rallied" | "ranLow" | "resupplied" | "damaged" | "repaired",
    words: string,
  ): void => recorder.announce(`fire-and-fury.${type}`, { unit: id }, `${name} is ${words}.`, [CORRECTED]);
  const { disordered, lowOnAmmunition, damaged, silencedFor: fireSteps = unit.silencedFor } = input;
  if (disordered === true && !unit.disordered) mark("disordered", "disordered");
  if (disordered === false && unit.disordered) mark("rallied", "in good order");
  if (lowOnAmmunition === true && !unit.lowOnAmmunition) mark("ranLow", "low on ammunition");
  if (lowOnAmmunition === false && unit.lowOnAmmunition) mark("resupplied", "no longer low on ammunition");
  if (damaged === true && !unit.damaged) mark("damaged", "damaged");
  if (damaged === false && unit.damaged) mark("repaired", "no longer damaged");
  if (fireSteps !== unit.silencedFor) {
    const type = fireSteps > unit.silencedFor ? "fire-and-fury.silenced" : "fire-and-fury.silenceServed";
    recorder.announce(type, { unit: id, fireSteps }, `${name} must sit out ${counted(fireSteps, "fire step")}.`, [
      CORRECTED,
    ]);
  }
}
