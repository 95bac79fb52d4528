/** Leaving the map, which takes an order to exit or an emergency retreat. */
import { distanceToNearest } from "../../../geometry";
import { houseRuled, isRefusal, refuse, type Refusal, type Side } from "../../../kit";
import { anchorOf, belongsTo, commandOf, headOver, piecesUnder } from "../command/chain";
import { isUnderWay, missionOf } from "../command/mission";
import { reviewOrder } from "../command/order-review";
import { nameOf } from "../names";
import { idsOf, isUnit, type Piece } from "../pieces";
import { hexOf, piecesNamed, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { partsOf } from "../strength";
import { pointsLeft, refuseMovers } from "./march";

/** With their HQ or division leader gone, these would have no radius to keep them to their order. */
function troopsLeftBy(at: Position, side: Side, one: Piece): Piece[] {
  const command = commandOf(at, side, one.command);
  if (isUnit(one) || anchorOf(at, side, command)?.id !== one.id) return [];
  const force = piecesUnder(at, side, headOver(at, side, one));
  return force.filter((other) => isUnit(other) && belongsTo(at, side, other, command.id));
}

export function refuseExit(at: Position, side: Side, pieces: readonly Piece[]): Refusal | undefined {
  for (const one of pieces) {
    const deny = (why: string): Refusal => refuse("NO_EXIT", `${one.id} ${why}.`, "1.1");
    const [head, hex] = [headOver(at, side, one), hexOf(at, one)];
    if (!at.battle.map.onEdge(hex)) return deny("is not on the edge of the map");
    const mission = missionOf(at, side, head);
    const ordered =
      isUnderWay(mission) &&
      mission.step.task === "exit" &&
      distanceToNearest(hex, mission.objective) <= mission.radius;
    if (!ordered && head.duty !== "emergencyRetreat" && head.duty !== "deepRetreat")
      return deny("has no order to leave the map here");
    if (one.brigade !== undefined && partsOf(at, side, one.brigade).length > 1) return deny("must close up first");
    const behind = troopsLeftBy(at, side, one).find(({ id }) => !idsOf(pieces).includes(id));
    if (behind) return deny(`leaves with or after the last of its troops, and ${behind.id} is still on the map`);
    if (one.halted || pointsLeft(one) === 0) return deny("has no movement left");
  }
  return refuseMovers(at, side, pieces);
}

export function leaveMap(recorder: CwbRecorder, side: Side, pieces: readonly Piece[]): void {
  const heads = new Set(pieces.map((one) => headOver(recorder, side, one).id));
  const summary = `${nameOf(recorder, side, ...pieces)} ${pieces.length > 1 ? "leave" : "leaves"} the map at ${pieces[0]?.hex}.`;
  recorder.confide(side, "cwb.piecesRemoved", { pieces: idsOf(pieces), removal: "exited" }, summary, [
    houseRuled("1.1", "exited"),
  ]);
  for (const head of heads) reviewOrder(recorder, side, head);
}

export function exitMap(at: Position, side: Side, ids: readonly string[]): CwbDeed | Refusal {
  const pieces = piecesNamed(at, side, ids);
  if (isRefusal(pieces)) return pieces;
  return refuseExit(at, side, pieces) ?? ((recorder) => leaveMap(recorder, side, pieces));
}
