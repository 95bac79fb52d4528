/** Rules 20.6 and 26.2: marking losses, and taking destroyed units off the map. */
import { ruled, sideName, type Ruling, type Side } from "../../../kernel";
import { brigadeName, counted, nameOf } from "../names";
import { idsOf, isGuns, isUnit, isWagon, type Piece } from "../pieces";
import { findPiece } from "../position";
import { isWrecked, partsOf, strengthOf } from "../strength";
import type { Umpire } from "../umpire";
import type { Target } from "./volley";

export function destroy(umpire: Umpire, side: Side, pieces: readonly Piece[], why: Ruling): void {
  if (pieces.length === 0) return;
  const summary = `${nameOf(umpire, side, pieces[0] as Piece)} is destroyed.`;
  umpire.confide(side, "cwb.piecesRemoved", { pieces: idsOf(pieces), removal: "destroyed" }, summary, [why]);
}

export function removeIfSpent(umpire: Umpire, side: Side, brigade: string): void {
  if (strengthOf(umpire, side, brigade) > 0) return;
  destroy(umpire, side, partsOf(umpire, side, brigade), ruled("20.6", "no strength left"));
}

/** Returns the gun points that it had to give. */
export function loseGuns(umpire: Umpire, side: Side, battery: Piece, points: number): number {
  const had = findPiece(umpire, side, battery.id)?.gunPoints ?? 0;
  const lost = Math.min(had, points);
  if (lost === 0) return 0;
  const summary = `${nameOf(umpire, side, battery)} loses ${counted(lost, "gun point")}.`;
  umpire.confide(side, "cwb.gunPointsChanged", { piece: battery.id, gunPoints: had - lost }, summary, [
    ruled("26.2", `${lost} lost`),
  ]);
  if (lost === had) destroy(umpire, side, [battery], ruled("26.2", "no guns left"));
  return lost;
}

/** Returns the strength that it had to give. */
export function loseMen(umpire: Umpire, side: Side, one: Piece, points: number, why: Ruling): number {
  const brigade = one.brigade ?? one.id;
  const casualties = Math.min(points, strengthOf(umpire, side, brigade));
  if (casualties === 0) return 0;
  const wasWrecked = isWrecked(umpire, side, brigade);
  const { state } = umpire;
  const summary = `${brigadeName(umpire, side, one)} loses ${casualties * 100} men.`;
  umpire.confide(side, "cwb.casualtiesTaken", { brigade, hex: one.hex, casualties }, summary, [why]);
  const total = `The ${sideName(side)} army has lost ${counted(state.casualties[side] + casualties, "point")}.`;
  umpire.report("public", side, "cwb.casualtiesCounted", { casualties }, total);
  if (!wasWrecked) noteWreck(umpire, side, one);
  removeIfSpent(umpire, side, brigade);
  return casualties;
}

/** Call after a brigade that was not wrecked has lost strength. */
export function noteWreck(umpire: Umpire, side: Side, one: Piece): void {
  const brigade = one.brigade ?? one.id;
  if (!isWrecked(umpire, side, brigade)) return;
  umpire.confide(side, "cwb.brigadeWrecked", { brigade }, `${brigadeName(umpire, side, one)} is wrecked.`, [
    ruled("22", "wrecked"),
  ]);
}

/** The top unit takes a loss, and the next one down what is left. Losses to guns go no farther than the guns (26.2). */
export function takeCasualties(
  umpire: Umpire,
  side: Side,
  stack: readonly Piece[],
  target: Target["kind"],
  points: number,
): void {
  if (target === "wagon") {
    destroy(umpire, side, stack.filter(isWagon).slice(0, points), ruled("28", "one loss destroys a wagon"));
    return;
  }
  let left = points;
  for (const one of stack.filter(target === "guns" ? isGuns : isUnit)) {
    left -= isGuns(one)
      ? loseGuns(umpire, side, one, left)
      : loseMen(umpire, side, one, left, ruled("20.6", "casualties"));
  }
}

/** All that is left of these units is lost as casualties. */
export function wipeOut(umpire: Umpire, side: Side, units: readonly Piece[], why: Ruling): void {
  for (const one of units) {
    if (isGuns(one)) loseGuns(umpire, side, one, Infinity);
    else loseMen(umpire, side, one, Infinity, why);
  }
}
