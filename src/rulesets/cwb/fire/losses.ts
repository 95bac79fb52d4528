/** Rules 20.6, 22 and 26.2: marking losses, and taking destroyed units off the map. */
import { counted, houseRuled, ruled, sideName, type Ruling, type Side } from "../../../kit";
import { commandName } from "../command/chain";
import { rescueLeaders } from "../command/leaders";
import { brigadeName, nameOf } from "../names";
import { idsOf, isGuns, isUnit, isWagon, type Piece } from "../pieces";
import { findPiece, type Position } from "../position";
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
import type { Umpire } from "../umpire";
import type { Target } from "./aim";

function destroy(umpire: Umpire, side: Side, pieces: readonly [Piece, ...Piece[]], why: Ruling): void {
  const summary = `${nameOf(umpire, side, pieces[0])} is destroyed.`;
  umpire.confide(side, "cwb.piecesRemoved", { pieces: idsOf(pieces), removal: "destroyed" }, summary, [why]);
}

/** What follows from a brigade's having lost strength since `before`. Leaders in the hex of `struck` are the caller's care. */
export function countTheCost(umpire: Umpire, before: Position, side: Side, struck: Piece): void {
  const brigade = brigadeOf(struck);
  if (isWrecked(umpire, side, brigade) && !isWrecked(before, side, brigade)) {
    const { command: id } = figuresOf(umpire, side, brigade);
    const divisionToo = isDivisionWrecked(umpire, side, id) && !isDivisionWrecked(before, side, id);
    const division = divisionToo ? `, and with it the division (${commandName(umpire, side, { id })})` : "";
    const summary = `${brigadeName(umpire, side, struck)} is wrecked${division}.`;
    umpire.confide(side, "cwb.brigadeWrecked", { brigade }, summary, [ruled("22", "wrecked")]);
  }
  const [parent, ...extensions] = partsOf(umpire, side, brigade);
  if (!parent || strengthOf(umpire, side, brigade) > 0) return;
  destroy(umpire, side, [parent, ...extensions], ruled("20.6", "no strength left"));
  for (const { hex } of [parent, ...extensions]) if (hex !== struck.hex) rescueLeaders(umpire, side, hex);
}

/** Returns the gun points that it had to give. */
export function loseGuns(umpire: Umpire, side: Side, battery: Piece, points: number, why?: Ruling): number {
  const had = findPiece(umpire, side, battery.id)?.gunPoints ?? 0;
  const lost = Math.min(had, points);
  if (lost === 0) return 0;
  const summary = `${nameOf(umpire, side, battery)} has ${lost === had ? "no guns" : counted(had - lost, "gun point")} left.`;
  umpire.confide(side, "cwb.gunPointsChanged", { piece: battery.id, gunPoints: had - lost }, summary, [
    why ?? ruled("26.2", `${lost} lost`),
  ]);
  if (lost === had) destroy(umpire, side, [battery], ruled("26.2", "no guns left"));
  return lost;
}

/** Returns the strength that it had to give. */
function loseMen(umpire: Umpire, side: Side, one: Piece, points: number, why: Ruling): number {
  const brigade = brigadeOf(one);
  const strength = strengthOf(umpire, side, brigade);
  const casualties = Math.min(points, strength);
  if (casualties === 0) return 0;
  const before = { battle: umpire.battle, state: umpire.state };
  const left =
    casualties === strength
      ? `its last ${casualties * 100} men`
      : `${casualties * 100} men, and has ${(strength - casualties) * 100} left`;
  const summary = `${brigadeName(umpire, side, one)} loses ${left}.`;
  umpire.confide(side, "cwb.casualtiesTaken", { brigade, hex: one.hex, casualties }, summary, [why]);
  const total = `The ${sideName(side)} army has lost ${counted(umpire.state.casualties[side] + casualties, "point")}.`;
  umpire.report("public", side, "cwb.casualtiesCounted", { casualties }, total);
  countTheCost(umpire, before, side, one);
  return casualties;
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
    for (const wagon of stack.filter(isWagon).slice(0, points))
      destroy(umpire, side, [wagon], ruled("28", "one loss destroys a wagon"));
    return;
  }
  let left = points;
  for (const one of stack.filter(target === "guns" ? isGuns : isUnit)) {
    const carried =
      left < points && target !== "guns" ? houseRuled("20.6", "what the unit above could not take") : undefined;
    left -= isGuns(one)
      ? loseGuns(umpire, side, one, left, carried)
      : loseMen(umpire, side, one, left, carried ?? ruled("20.6", "casualties"));
  }
}

/** House ruling: one part of an extended line is lost with its share of the men, and the rest fight on. */
function losePart(umpire: Umpire, side: Side, part: Piece, heir: Piece, why: Ruling): void {
  const brigade = brigadeOf(part);
  const share = quartersOf(umpire, side, part) / brigadeQuarters(umpire, side, brigade);
  loseMen(umpire, side, part, Math.floor(strengthOf(umpire, side, brigade) * share), why);
  if (!findPiece(umpire, side, part.id)) return;
  const summary = `${brigadeName(umpire, side, part)} loses the part of its line at ${part.hex}.`;
  const isParent = part.id === brigade;
  umpire.confide(side, "cwb.piecesRemoved", { pieces: [isParent ? heir.id : part.id], removal: "merged" }, summary, [
    houseRuled("17", "a part is lost with its share of the brigade"),
  ]);
  if (!isParent) return;
  const placed = [{ ...heir, id: brigade }];
  umpire.confide(side, "cwb.piecesPlaced", { placed }, `${brigadeName(umpire, side, part)} is now at ${heir.hex}.`);
}

/** All that is left of these units, which share a hex, is lost as casualties. */
export function wipeOut(umpire: Umpire, side: Side, units: readonly Piece[], why: Ruling): void {
  for (const one of units) {
    const elsewhere = partsOf(umpire, side, brigadeOf(one)).find(({ hex }) => hex !== one.hex);
    if (isGuns(one)) loseGuns(umpire, side, one, Infinity, why);
    else if (elsewhere) losePart(umpire, side, one, elsewhere, why);
    else loseMen(umpire, side, one, Infinity, why);
  }
  if (units[0]) rescueLeaders(umpire, side, units[0].hex);
}
