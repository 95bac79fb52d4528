/** Rules 12.3, 13 and 20.3: who may fire at what. */
import { distance, type Direction, type Hex } from "../../../geometry";
import { isRefusal, refuse, type Refusal, type Side } from "../../../kit";
import { idsOf, isGuns, isReady, type Face, type Formation, type MoraleState, type Piece } from "../pieces";
import { hexNamed, hexOf, piecesNamed, stackAt, type Position } from "../position";
import { isToTheFront, knownEnemy } from "../sight/enemy";
import { noSight, obstacleToFire, troopsKnownTo } from "../sight/line-of-sight";
import { quartersOf } from "../strength";
import type { FireTask } from "../tasks";

const FIRING_QUARTERS = 4;
const FIRING_GUN_POINTS = 5;

/** As much of the target as shows from across the table. */
export interface Target {
  readonly kind: "troops" | "guns" | "wagon" | "leader";
  readonly formation?: Formation | undefined;
  readonly facing?: Direction | undefined;
  readonly morale?: MoraleState | undefined;
}

/**
 * Only aimed fire chooses between guns and troops: any other falls on the top unit. A unit beneath the top one cannot
 * be seen, so a preview takes it to be unlimbered or in line.
 */
export function targetSeen(face: Face, { atGuns, occasion }: FireTask): Target {
  const { facing, morale } = face;
  if (face.top === undefined) return { kind: face.wagons.length > 0 ? "wagon" : "leader" };
  const topKind = face.topKind === "artillery" ? "guns" : "troops";
  const kind = occasion !== "aimed" ? topKind : atGuns ? "guns" : "troops";
  const formation = kind === topKind ? face.formation : kind === "guns" ? "unlimbered" : "line";
  return { kind, formation, facing, morale };
}

export const rangeOf = (one: Piece): number => (isGuns(one) ? 10 : one.lowAmmo ? 1 : 2);

/** 12.3: the quarters or gun points that this unit may fire, once those above it have had theirs. */
export function firingStrength(at: Position, side: Side, one: Piece): number {
  const strength = (unit: Piece): number => unit.gunPoints ?? quartersOf(at, side, unit);
  let left = isGuns(one) ? FIRING_GUN_POINTS : FIRING_QUARTERS;
  for (const unit of stackAt(at, side, one.hex)) {
    if (!isReady(unit) || isGuns(unit) !== isGuns(one)) continue;
    const share = Math.min(left, strength(unit));
    if (unit.id === one.id) return share;
    left -= share;
  }
  return 0;
}

function refuseFirer(at: Position, side: Side, one: Piece): Refusal | undefined {
  if (!isReady(one)) {
    const why = one.morale === "routed" ? "it is routed" : "only troops in line and unlimbered guns do";
    return refuse("CANNOT_FIRE", `${one.id} cannot fire: ${why}.`, "11");
  }
  if (firingStrength(at, side, one) > 0) return undefined;
  const limit = isGuns(one) ? `${FIRING_GUN_POINTS} gun points` : "an A fire level";
  return refuse("MASKED", `Only ${limit} may fire from a hex, and those above ${one.id} use it all.`, "12.3");
}

export function refuseBearing(at: Position, side: Side, one: Piece, target: Hex): Refusal | undefined {
  const from = hexOf(at, one);
  if (distance(from, target) > rangeOf(one)) {
    const reach = `whose range is ${rangeOf(one)}${one.lowAmmo ? " while it is low on ammunition" : ""}`;
    const message = `${target.name} is ${distance(from, target)} hexes from ${one.id}, ${reach}.`;
    return refuse("OUT_OF_RANGE", message, "20.3");
  }
  if (!isToTheFront(from, one.facing, target))
    return refuse("OUT_OF_ARC", `${target.name} is not to the front of ${one.id}.`, "13");
  const obstacle = obstacleToFire(at, troopsKnownTo(at, side), from, target);
  return obstacle && noSight(from, target, obstacle);
}

export const canBear = (at: Position, side: Side, one: Piece, target: Hex): boolean =>
  !refuseFirer(at, side, one) && !refuseBearing(at, side, one, target);

export interface FireRequest {
  readonly firers: readonly string[];
  readonly target: string;
  readonly atGuns?: boolean | undefined;
}

const wasFiredOn = ({ state }: Position, face: Face, atGuns: boolean): boolean =>
  state.firedOn.some((target) => target.hex === face.hex && target.atGuns === atGuns);

/** Unless the firer says otherwise, guns on top take the first fire and the troops beneath them the second. */
function isAimedAtGuns(at: Position, face: Face, asked: boolean | undefined): boolean {
  if (face.topKind !== "artillery") return asked === true;
  return !face.troops || (asked ?? !wasFiredOn(at, face, true));
}

function refuseTarget(at: Position, face: Face, firers: readonly Piece[], atGuns: boolean): Refusal | undefined {
  if (face.top === undefined && face.leaders.length + face.wagons.length === 0) {
    return refuse("NO_TARGET", "An HQ cannot be hit.", "10.0c");
  }
  if (atGuns && !face.artillery) return refuse("NO_TARGET", `There are no guns in ${face.hex}.`, "20.3");
  if (atGuns && face.topKind !== "artillery" && !firers.every(isGuns)) {
    return refuse("GUNS_SHELTERED", "Only artillery may pick out guns beneath troops.", "20.3");
  }
  if (!wasFiredOn(at, face, atGuns)) return undefined;
  const target = face.top === undefined ? `${face.hex} has` : `The ${atGuns ? "guns" : "troops"} in ${face.hex} have`;
  return refuse("ALREADY_FIRED_ON", `${target} already been fired on in this phase.`, "20.3");
}

export function planFire(at: Position, side: Side, request: FireRequest): { fire: FireTask; face: Face } | Refusal {
  const [firers, target] = [piecesNamed(at, side, request.firers), hexNamed(at, request.target)];
  if (isRefusal(firers)) return firers;
  if (isRefusal(target)) return target;
  const face = knownEnemy(at, side).at(target);
  if (!face) return refuse("NO_TARGET", `No enemy is seen in ${target.name}.`, "20.3");
  const atGuns = isAimedAtGuns(at, face, request.atGuns);
  const untouchable = refuseTarget(at, face, firers, atGuns);
  if (untouchable) return untouchable;
  for (const one of firers) {
    const refusal = one.fired
      ? refuse("ALREADY_FIRED", `${one.id} has already fired in this phase.`, "20.3")
      : (refuseFirer(at, side, one) ?? refuseBearing(at, side, one, target));
    if (refusal) return refusal;
  }
  return { fire: { step: "fire", side, firers: idsOf(firers), hex: target.name, atGuns, occasion: "aimed" }, face };
}
