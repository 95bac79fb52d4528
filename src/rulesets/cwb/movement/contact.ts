/** Double-blind play: a move that was planned on what its side knew meets what it did not. */
import { houseRuled, type Side } from "../../../kit";
import { nameOf } from "../names";
import { idsOf, isUnit, type Piece } from "../pieces";
import { survivors, unitsAt, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import type { Leg } from "./leg";
import { allowanceOf, type March } from "./march";

export const MET_THE_ENEMY = houseRuled("9.0", "halted by an unseen enemy");

/** Units stop short of an unseen enemy, or in his ZOC; other pieces stop short of both. Else it is `planned` itself. */
export function untilContact(at: Position, { side, movers }: March, planned: Leg): Leg {
  const [known, real] = [knownEnemy(at, side), trueEnemy(at, side)];
  const hasUnits = movers.some(isUnit);
  let end = planned;
  // From the far end back, so that the first contact is the one that stands.
  for (let leg = planned; leg.before; leg = leg.before) {
    const ambushed = real.zoc(leg.hex) && !known.zoc(leg.hex);
    const barred = hasUnits
      ? real.holds(leg.hex)
      : real.at(leg.hex) !== undefined || (ambushed && unitsAt(at, side, leg.hex.name).length === 0);
    if (barred) end = leg.before;
    else if (hasUnits && ambushed) end = { ...leg, halted: true };
  }
  return end;
}

/** Those who may not see what stopped them lose their points, or they could feel their way round it for nothing. */
export function pullUp(recorder: CwbRecorder, side: Side, movers: readonly Piece[]): void {
  const placed = survivors(recorder, side, idsOf(movers)).map((one) => ({ ...one, spent: allowanceOf(one) }));
  const summary = `${nameOf(recorder, side, ...movers)} can go no farther in this phase: the enemy is in the way.`;
  recorder.confide(side, "cwb.piecesPlaced", { placed, isNews: true }, summary, [MET_THE_ENEMY]);
}
