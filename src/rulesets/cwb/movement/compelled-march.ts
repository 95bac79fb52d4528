/** Marching a whole command on an order that its owner cannot refuse: a loose cannon's, a panic's or a booklet's. */
import { distance, distanceToNearest } from "../../../geometry";
import type { Ruling, Side } from "../../../kit";
import { anchoredBy, anchorOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { hasArrived, toGo, type Mission } from "../command/mission";
import { isExtension, isUnit, marchFormation, type Piece } from "../pieces";
import { findPiece, hexOf, survivors } from "../position";
import type { CwbRecorder } from "../recorder";
import { knownEnemy } from "../sight/enemy";
import { leaveMap, refuseExit } from "./exits";
import { closeUpWhole } from "./extended-line";
import { SMALL_ARMS_RANGE } from "./falling-back";
import { tryChangingFormation } from "./formation";
import type { Leg } from "./leg";
import { cost, marchToBest } from "./march-for-player";

function pressOn(recorder: CwbRecorder, side: Side, one: Piece, mission: Mission, why: Ruling): void {
  const [hex, left] = [hexOf(recorder, one), toGo(recorder, mission)];
  if (!hasArrived(mission, hex)) {
    const safe = distanceToNearest(hex, knownEnemy(recorder, side).units) > SMALL_ARMS_RANGE;
    if (one.formation === "line" && safe && mission.step.task !== "attack") {
      closeUpWhole(recorder, side, one.brigade, why);
      tryChangingFormation(recorder, side, one.id, marchFormation(one));
    }
    marchToBest(recorder, side, one.id, (leg) => [hasArrived(mission, leg.hex) ? 0 : left(leg.hex), cost(leg)], why);
  }
  const moved = survivors(recorder, side, [one.id]);
  if (moved.length > 0 && !refuseExit(recorder, side, moved)) leaveMap(recorder, side, moved);
}

export function marchOnOrders(recorder: CwbRecorder, side: Side, head: Command, mission: Mission, why: Ruling): void {
  const left = toGo(recorder, mission);
  const vanFirst = (a: Piece, b: Piece): number => left(hexOf(recorder, a)) - left(hexOf(recorder, b));
  const units = (): Piece[] => piecesUnder(recorder, side, head).filter(isUnit).toSorted(vanFirst);
  const leaving = mission.step.task === "exit";
  const march = (pieces: readonly Piece[]): void => {
    for (const { id } of pieces) {
      const one = findPiece(recorder, side, id);
      if (one) pressOn(recorder, side, one, mission, why);
    }
  };
  march(units().filter((one) => !isExtension(one)));
  if (leaving)
    march(piecesUnder(recorder, side, head).filter((one) => !isUnit(one) && !anchoredBy(recorder, side, one)));

  const anchor = anchorOf(recorder, side, head);
  if (!anchor || isUnit(anchor)) return;
  const column = units();
  const middle = column[Math.floor(column.length / 2)];
  if (!middle || (!leaving && column.some((one) => hasArrived(mission, hexOf(recorder, one))))) return march([anchor]);
  // Until then the HQ keeps pace with the middle of the column.
  const abreast = hexOf(recorder, middle);
  const keepingPace = ({ hex }: Leg): number[] => [Math.max(left(abreast), left(hex)), distance(hex, abreast)];
  marchToBest(recorder, side, anchor.id, keepingPace, why);
}
