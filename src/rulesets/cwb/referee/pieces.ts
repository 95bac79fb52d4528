/** Corrections of where pieces stand, and in what spirits. */
import { adjacent } from "../../../geometry";
import { badCorrection, CORRECTED, enemyOf, isRefusal, must, type Refusal } from "../../../kit";
import { setMorale } from "../morale/states";
import { trimExtensions } from "../movement/extended-line";
import { face } from "../movement/facing";
import { relocate } from "../movement/relocate";
import { refuseStack } from "../movement/stacking";
import { nameOf } from "../names";
import { isUnit } from "../pieces";
import { hexNamed, pieceNamed, piecesNamed, stackAt, unitsAt } from "../position";
import type { Umpire } from "../umpire";
import type { CorrectionOf } from "./declared";

export function correctPlace(umpire: Umpire, input: CorrectionOf<"place">): Refusal | undefined {
  const { side } = input;
  const [named, hex] = [piecesNamed(umpire, side, input.pieces), hexNamed(umpire, input.hex)];
  if (isRefusal(named)) return named;
  if (isRefusal(hex)) return hex;
  const there = stackAt(umpire, side, hex.name);
  const { facing: present } = must(there.find(isUnit) ?? named[0], "piece to place");
  const { facing = present } = input;
  const moving = named.filter((one) => one.hex !== hex.name);
  if (moving.length === 0) {
    if (facing !== present) face(umpire, side, hex.name, facing);
    return undefined;
  }

  if (stackAt(umpire, enemyOf(side), hex.name).length > 0) return badCorrection(`The enemy is in ${hex.name}.`);
  const barred = moving.find((one) => !adjacent(hex).some((from) => umpire.battle.ground.passable(one, from, hex)));
  if (barred) return badCorrection(`${barred.id} could never enter ${hex.name}.`);
  const refusal = refuseStack(umpire, side, [...there, ...moving], hex.name);
  if (refusal) return refusal;
  const summary = `The referee puts ${nameOf(umpire, side, ...moving)} at ${hex.name}.`;
  relocate(umpire, side, moving, [hex], { facing, halted: moving.some(({ halted }) => halted) }, summary, [CORRECTED]);
  // In the Movement Phase a line may be out of touch until its owner brings up the rest.
  trimExtensions(umpire, side, umpire.state.phase !== "movement");
  return undefined;
}

export function correctMorale(umpire: Umpire, { side, piece, morale }: CorrectionOf<"morale">): Refusal | undefined {
  const one = pieceNamed(umpire, side, piece);
  if (isRefusal(one)) return one;
  if (!isUnit(one)) return badCorrection(`${one.id} is not a unit, so it has no morale.`);
  setMorale(umpire, side, unitsAt(umpire, side, one.hex), morale, CORRECTED);
  return undefined;
}
