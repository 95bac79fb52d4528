/** Corrections of where pieces stand, and of their morale. */
import { adjacent } from "../../../geometry";
import { badCorrection, CORRECTED, enemyOf, isRefusal, must, type Refusal } from "../../../kit";
import { setMorale } from "../morale/states";
import { trimExtensions } from "../movement/extended-line";
import { face } from "../movement/facing";
import { relocate } from "../movement/relocate";
import { refuseStack } from "../movement/stacking";
import { nameOf } from "../names";
import { isUnit } from "../pieces";
import { hexNamed, pieceNamed, piecesNamed, stackAt, unitsAt, type Position } from "../position";
import type { CwbDeed } from "../recorder";
import type { CorrectionOf } from "./declared";

export function correctPlace(at: Position, input: CorrectionOf<"place">): CwbDeed | Refusal {
  const { side } = input;
  const [named, hex] = [piecesNamed(at, side, input.pieces), hexNamed(at, input.hex)];
  if (isRefusal(named)) return named;
  if (isRefusal(hex)) return hex;
  const there = stackAt(at, side, hex.name);
  const { facing: present } = must(there.find(isUnit) ?? named[0], "piece to place");
  const { facing = present } = input;
  const moving = named.filter((one) => one.hex !== hex.name);
  if (moving.length === 0) {
    return (recorder) => {
      if (facing !== present) face(recorder, side, hex.name, facing);
    };
  }

  if (stackAt(at, enemyOf(side), hex.name).length > 0) return badCorrection(`The enemy is in ${hex.name}.`);
  const barred = moving.find((one) => !adjacent(hex).some((from) => at.battle.ground.passable(one, from, hex)));
  if (barred) return badCorrection(`${barred.id} could never enter ${hex.name}.`);
  const refusal = refuseStack(at, side, [...there, ...moving], hex.name);
  if (refusal) return refusal;
  const summary = `The referee puts ${nameOf(at, side, ...moving)} at ${hex.name}.`;
  return (recorder) => {
    relocate(recorder, side, moving, [hex], { facing, halted: moving.some(({ halted }) => halted) }, summary, [
      CORRECTED,
    ]);
    // In the Movement Phase a line may be out of touch until its owner brings up the rest.
    trimExtensions(recorder, side, recorder.state.phase !== "movement");
  };
}

export function correctMorale(at: Position, { side, piece, morale }: CorrectionOf<"morale">): CwbDeed | Refusal {
  const one = pieceNamed(at, side, piece);
  if (isRefusal(one)) return one;
  if (!isUnit(one)) return badCorrection(`${one.id} is not a unit, so it has no morale.`);
  return (recorder) => setMorale(recorder, side, unitsAt(recorder, side, one.hex), morale, CORRECTED);
}
