/** Rule 9: a counter that is on show cannot be taken off the map unnoticed. */
import type { Ruling, Side } from "../../../kit";
import { nameOf } from "../names";
import { DOUBLE_BLIND } from "../options";
import { idsOf, isWagon, type Piece } from "../pieces";
import { playing, unitsAt, type Position } from "../position";
import type { CwbRecorder } from "../recorder";

/** What is shown of an army lags behind a retreat, and in double-blind play the retreat may have led out of sight. */
function isOnShow(at: Position, side: Side, one: Piece): boolean {
  const face = at.state.shown[side].find(({ top, wagons }) => top === one.id || wagons.includes(one.id));
  if (!face || (playing(at, DOUBLE_BLIND) && face.hex !== one.hex)) return false;
  return isWagon(one) || unitsAt(at, side, one.hex)[0]?.id === one.id;
}

/** Tells the owner, and everyone else of those that were on show. */
export function removeDestroyed(
  recorder: CwbRecorder,
  side: Side,
  pieces: readonly Piece[],
  summary: string,
  why: Ruling,
): void {
  const seen = pieces
    .filter((one) => isOnShow(recorder, side, one))
    .map((one) => ({ one, name: nameOf(recorder, side, one) }));
  recorder.confide(side, "cwb.piecesRemoved", { pieces: idsOf(pieces), removal: "destroyed" }, summary, [why]);
  for (const { one, name } of seen) {
    const data = { piece: one.id, hex: one.hex };
    recorder.report("public", side, "cwb.destructionSeen", data, `${name} is destroyed at ${one.hex}.`);
  }
}
