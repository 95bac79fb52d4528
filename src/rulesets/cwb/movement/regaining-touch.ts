/** Rule 17: as a Movement Phase ends, the parts of a line that are still apart march to join one another. */
import { distance, type Hex } from "../../../geometry";
import { houseRuled, type Side } from "../../../kit";
import type { Piece } from "../pieces";
import { findPiece, hexOf, pieceOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { updateSightings } from "../sight/sightings";
import { extendedBrigades, extensionsOf } from "../strength";
import { Reach } from "./keeping-touch";
import type { Leg } from "./leg";
import { makeMove } from "./move";

function bringUp(recorder: CwbRecorder, { march }: Reach, leg: Leg | undefined): void {
  if (!leg?.before) return;
  makeMove(recorder, march, leg, march.movers[0]?.facing, [houseRuled("17", "regains touch: done for the player")]);
  updateSightings(recorder);
}

export const isOutOfTouch = (at: Position, side: Side, extension: Piece): boolean =>
  distance(hexOf(at, extension), hexOf(at, pieceOf(at, side, extension.brigade ?? extension.id))) > 1;

/** The parent stays if its extensions can come to it, and otherwise goes no farther than it must. */
function rejoin(recorder: CwbRecorder, side: Side, brigade: string): void {
  const isApart = (one: Piece): boolean => isOutOfTouch(recorder, side, one);
  const extensions = extensionsOf(recorder, side, brigade);
  if (!extensions.some(isApart)) return;
  const reaches = extensions.map((one) => new Reach(recorder, side, one));
  const parent = new Reach(recorder, side, pieceOf(recorder, side, brigade));
  bringUp(
    recorder,
    parent,
    parent.find((hex: Hex) => reaches.every((reach) => reach.nextTo(hex))),
  );
  for (const { id } of extensions) {
    const one = findPiece(recorder, side, id);
    if (!one || !isApart(one)) continue;
    const reach = new Reach(recorder, side, one);
    bringUp(recorder, reach, reach.nextTo(hexOf(recorder, pieceOf(recorder, side, brigade))));
  }
}

export function regainTouch(recorder: CwbRecorder, side: Side): void {
  for (const brigade of extendedBrigades(recorder, side)) rejoin(recorder, side, brigade);
}
