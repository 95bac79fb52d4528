/** A step that says `inLine` is carried out for a player who leaves its troops standing in column. */
import { allowed, type Side } from "../../../kit";
import { piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { noteLapse } from "../command/lapses";
import { hasArrived, missionOf } from "../command/mission";
import { nameOf } from "../names";
import { HONOUR_SYSTEM } from "../options";
import { isTroops, type Piece } from "../pieces";
import { armyOf, hexOf, playing, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { changeFormation, tryChangingFormation } from "./formation";
import { doneForHim } from "./march-for-player";
import { refundWaste } from "./wasted-points";

export function owingLine(at: Position, side: Side, head: Command): Piece[] {
  const mission = missionOf(at, side, head);
  if (!mission?.started || !mission.step.inLine || head.duty) return [];
  return piecesUnder(at, side, head).filter(
    (one) =>
      isTroops(one) && one.formation !== "line" && (one.hex === one.origin || hasArrived(mission, hexOf(at, one))),
  );
}

export function formLinesAsOrdered(recorder: CwbRecorder, side: Side): void {
  for (const head of armyOf(recorder, side).commands) {
    const standing = owingLine(recorder, side, head);
    if (playing(recorder, HONOUR_SYSTEM)) {
      const idle = standing.filter(({ id }) => allowed(changeFormation(recorder, side, id, "line")));
      if (idle.length > 0) noteLapse(recorder, side, head, `did not form ${nameOf(recorder, side, ...idle)} into line`);
      continue;
    }
    for (const { id } of standing) {
      refundWaste(recorder, side, id, doneForHim("10.1g"));
      tryChangingFormation(recorder, side, id, "line");
    }
  }
}
