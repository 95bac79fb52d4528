/** Marching a whole command on an order that its owner cannot refuse: a loose cannon's, a panic's or a booklet's. */
import { distance, distanceToNearest } from "../../../geometry";
import type { Ruling, Side } from "../../../kit";
import { anchoredBy, anchorOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { hasArrived, toGo, type Mission } from "../command/mission";
import { isExtension, isUnit, marchFormation, type Piece } from "../pieces";
import { findPiece, hexOf, survivors } from "../position";
import { knownEnemy } from "../sight/enemy";
import type { Umpire } from "../umpire";
import { exitMap, refuseExit } from "./exits";
import { closeUpWhole } from "./extended-line";
import { SMALL_ARMS_RANGE } from "./falling-back";
import { changeFormation } from "./formation";
import type { Leg } from "./march";
import { cost, marchToBest } from "./march-for-player";

function pressOn(umpire: Umpire, side: Side, one: Piece, mission: Mission, why: Ruling): void {
  const [hex, left] = [hexOf(umpire, one), toGo(umpire, mission)];
  if (!hasArrived(mission, hex)) {
    const safe = distanceToNearest(hex, knownEnemy(umpire, side).units) > SMALL_ARMS_RANGE;
    if (one.formation === "line" && safe && mission.step.task !== "attack") {
      closeUpWhole(umpire, side, one.brigade, why);
      changeFormation(umpire, side, one.id, marchFormation(one));
    }
    marchToBest(umpire, side, one.id, (leg) => [hasArrived(mission, leg.hex) ? 0 : left(leg.hex), cost(leg)], why);
  }
  const moved = survivors(umpire, side, [one.id]);
  if (moved.length > 0 && !refuseExit(umpire, side, moved)) exitMap(umpire, side, [one.id]);
}

export function marchOnOrders(umpire: Umpire, side: Side, head: Command, mission: Mission, why: Ruling): void {
  const left = toGo(umpire, mission);
  const vanFirst = (a: Piece, b: Piece): number => left(hexOf(umpire, a)) - left(hexOf(umpire, b));
  const units = (): Piece[] => piecesUnder(umpire, side, head).filter(isUnit).toSorted(vanFirst);
  const leaving = mission.step.task === "exit";
  const march = (pieces: readonly Piece[]): void => {
    for (const { id } of pieces) {
      const one = findPiece(umpire, side, id);
      if (one) pressOn(umpire, side, one, mission, why);
    }
  };
  march(units().filter((one) => !isExtension(one)));
  if (leaving) march(piecesUnder(umpire, side, head).filter((one) => !isUnit(one) && !anchoredBy(umpire, side, one)));

  const anchor = anchorOf(umpire, side, head);
  if (!anchor || isUnit(anchor)) return;
  const column = units();
  const middle = column[Math.floor(column.length / 2)];
  if (!middle || (!leaving && column.some((one) => hasArrived(mission, hexOf(umpire, one))))) return march([anchor]);
  // Until then the HQ keeps pace with the middle of the column.
  const abreast = hexOf(umpire, middle);
  const keepingPace = ({ hex }: Leg): number[] => [Math.max(left(abreast), left(hex)), distance(hex, abreast)];
  marchToBest(umpire, side, anchor.id, keepingPace, why);
}
