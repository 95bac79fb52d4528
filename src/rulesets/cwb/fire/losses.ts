/** Rules 20.6, 22 and 26.2: marking losses, and taking destroyed units off the map. */
import { counted, houseRuled, ruled, sideName, type Ruling, type Side } from "../../../kit";
import { commandName } from "../command/chain";
import { rescueLeaders } from "../command/leaders";
import { brigadeName, nameOf } from "../names";
import { isGuns, isTroops, isUnit, isWagon, type Piece } from "../pieces";
import { findPiece, type Position } from "../position";
import { removeDestroyed } from "../sight/destruction";
import {
  brigadeOf,
  brigadeQuarters,
  figuresOf,
  isDivisionWrecked,
  isWrecked,
  partsOf,
  quartersOf,
  strengthOf,
} from "../strength";
import type { CwbRecorder } from "../recorder";
import type { Target } from "./aim";

function destroy(recorder: CwbRecorder, side: Side, pieces: readonly [Piece, ...Piece[]], why: Ruling): void {
  const summary = `${nameOf(recorder, side, pieces[0])} is destroyed.`;
  removeDestroyed(recorder, side, pieces, summary, why);
}

/** What follows from a brigade's having lost strength since `before`. Leaders in the hex of `struck` are the caller's care. */
export function countTheCost(recorder: CwbRecorder, before: Position, side: Side, struck: Piece): void {
  const brigade = brigadeOf(struck);
  if (isWrecked(recorder, side, brigade) && !isWrecked(before, side, brigade)) {
    const { command: id } = figuresOf(recorder, side, brigade);
    const divisionToo = isDivisionWrecked(recorder, side, id) && !isDivisionWrecked(before, side, id);
    const division = divisionToo ? `, and with it the division (${commandName(recorder, side, { id })})` : "";
    const summary = `${brigadeName(recorder, side, struck)} is wrecked${division}.`;
    recorder.confide(side, "cwb.brigadeWrecked", { brigade }, summary, [ruled("22", "wrecked")]);
  }
  const [parent, ...extensions] = partsOf(recorder, side, brigade);
  if (!parent || strengthOf(recorder, side, brigade) > 0) return;
  destroy(recorder, side, [parent, ...extensions], ruled("20.6", "no strength left"));
  for (const { hex } of [parent, ...extensions]) if (hex !== struck.hex) rescueLeaders(recorder, side, hex);
}

/** Returns the gun points that it had to give. */
export function loseGuns(recorder: CwbRecorder, side: Side, battery: Piece, points: number, why?: Ruling): number {
  const had = findPiece(recorder, side, battery.id)?.gunPoints ?? 0;
  const lost = Math.min(had, points);
  if (lost === 0) return 0;
  const summary = `${nameOf(recorder, side, battery)} loses ${counted(lost, "gun point")}, and has ${lost === had ? "no guns" : had - lost} left.`;
  recorder.confide(
    side,
    "cwb.gunPointsChanged",
    { piece: battery.id, gunPoints: had - lost, gunPointsLost: lost },
    summary,
    [why ?? ruled("26.2", `${lost} lost`)],
  );
  if (lost === had) destroy(recorder, side, [battery], ruled("26.2", "no guns left"));
  return lost;
}

/** Returns the strength that it had to give. */
function loseMen(recorder: CwbRecorder, side: Side, one: Piece, points: number, why: Ruling): number {
  const brigade = brigadeOf(one);
  const strength = strengthOf(recorder, side, brigade);
  const casualties = Math.min(points, strength);
  if (casualties === 0) return 0;
  const before = { battle: recorder.battle, state: recorder.state };
  const left =
    casualties === strength
      ? `its last ${casualties * 100} men`
      : `${casualties * 100} men, and has ${(strength - casualties) * 100} left`;
  const summary = `${brigadeName(recorder, side, one)} loses ${left}.`;
  recorder.confide(side, "cwb.casualtiesTaken", { brigade, hex: one.hex, casualties }, summary, [why]);
  const total = `The ${sideName(side)} army has lost ${counted(recorder.state.casualties[side] + casualties, "point")}.`;
  recorder.report("public", side, "cwb.casualtiesCounted", { casualties }, total);
  countTheCost(recorder, before, side, one);
  return casualties;
}

/** The top guns or troops take a loss, and the next one down what is left. Losses to guns go no farther than the guns (26.2). */
export function takeCasualties(
  recorder: CwbRecorder,
  side: Side,
  stack: readonly Piece[],
  target: Target["kind"],
  points: number,
): void {
  if (target === "wagon") {
    for (const wagon of stack.filter(isWagon).slice(0, points))
      destroy(recorder, side, [wagon], ruled("28", "one loss destroys a wagon"));
    return;
  }
  let left = points;
  const struck = target === "guns" ? stack.filter(isGuns) : stack.slice(stack.findIndex(isTroops)).filter(isUnit);
  for (const one of struck) {
    const carried =
      left < points && target !== "guns" ? houseRuled("20.6", "what the unit above could not take") : undefined;
    left -= isGuns(one)
      ? loseGuns(recorder, side, one, left, carried)
      : loseMen(recorder, side, one, left, carried ?? ruled("20.6", "casualties"));
  }
}

/** House ruling: one part of an extended line is lost with its share of the men, and the rest fight on. */
function losePart(recorder: CwbRecorder, side: Side, part: Piece, heir: Piece, why: Ruling): void {
  const brigade = brigadeOf(part);
  const share = quartersOf(recorder, side, part) / brigadeQuarters(recorder, side, brigade);
  loseMen(recorder, side, part, Math.floor(strengthOf(recorder, side, brigade) * share), why);
  if (!findPiece(recorder, side, part.id)) return;
  const summary = `${brigadeName(recorder, side, part)} loses the part of its line at ${part.hex}.`;
  const isParent = part.id === brigade;
  recorder.confide(side, "cwb.piecesRemoved", { pieces: [isParent ? heir.id : part.id], removal: "merged" }, summary, [
    houseRuled("17", "a part is lost with its share of the brigade"),
  ]);
  if (!isParent) return;
  const placed = [{ ...heir, id: brigade }];
  recorder.confide(side, "cwb.piecesPlaced", { placed }, `${brigadeName(recorder, side, part)} is now at ${heir.hex}.`);
}

/** All that is left of these units, which share a hex, is lost as casualties. */
export function wipeOut(recorder: CwbRecorder, side: Side, units: readonly Piece[], why: Ruling): void {
  for (const one of units) {
    const elsewhere = partsOf(recorder, side, brigadeOf(one)).find(({ hex }) => hex !== one.hex);
    if (isGuns(one)) loseGuns(recorder, side, one, Infinity, why);
    else if (elsewhere) losePart(recorder, side, one, elsewhere, why);
    else loseMen(recorder, side, one, Infinity, why);
  }
  if (units[0]) rescueLeaders(recorder, side, units[0].hex);
}
