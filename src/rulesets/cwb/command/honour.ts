/** The option `honour-system`: what would have been refused, or done for the player, is recorded as his phase ends. */
import { distanceToNearest } from "../../../geometry";
import type { Side } from "../../../kit";
import { entryTerms } from "../movement/entry-terms";
import { counterOf } from "../movement/arrivals";
import { nameOf } from "../names";
import { isLeader, isUnit, type Piece } from "../pieces";
import { armyOf, groupBy, hexOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { inBounds } from "../scenario/places";
import { knownEnemy } from "../sight/enemy";
import { runningStep } from "./advance";
import { anchoredBy, headOver } from "./chain";
import { closesOffItsGround, mayCloseAnywhere } from "./engagement";
import { isBrigade, type Force } from "./forces";
import { Effort, isHeldByBooklet } from "./gaining-ground";
import { allowedByStep, fromOrigin, hqStoodInFor, rearwardOf, RETREAT_POINTS } from "./hq-movement";
import { idleness, noteLapse } from "./lapses";
import { isApartFromTroops } from "./leaders";
import { boundsFor, rideOwedBy } from "./obedience";
import { isMarchedFor } from "./order-log";
import { SMALL_ARMS_RANGE } from "./own-ground";
import { brokenLinks } from "./radius";

type Breach = (at: Position, side: Side, one: Piece) => boolean;

const leftBounds: Breach = (at, side, one) => {
  const { map } = at.battle;
  return boundsFor(at, side, one).some(
    (bound) => inBounds(map, bound, map.hex(one.origin)) && !inBounds(map, bound, hexOf(at, one)),
  );
};

const leftCorridor: Breach = (at, side, one) => {
  const head = one.hex === one.origin ? undefined : (anchoredBy(at, side, one) ?? hqStoodInFor(at, side, one));
  const going = head && !head.duty && runningStep(at, side, head);
  return !!going && !allowedByStep(at, side, one, going, at.battle.map.hex(one.origin))(hexOf(at, one));
};

/** A brigade that strays in this phase is a lapse under either system, and is noted apart from these. */
const stayedOutOfRadius: Breach = (at, side, one) => {
  if (one.excused || one.morale === "routed" || isHeldByBooklet(at, side, one)) return false;
  const link = brokenLinks(at, side, one).at(-1);
  if (!link || !one.outOfRadius)
    return !!link && !isBrigade(one) && one.brigade === undefined && one.hex !== one.origin;
  const field = at.battle.ground.toward([hexOf(at, link.to)]);
  return field.at(hexOf(at, one)) >= field.at(at.battle.map.hex(one.origin));
};

const didNotRide: Breach = (at, side, one) => {
  const hq = rideOwedBy(at, side, one);
  const field = hq && at.battle.ground.toward([hexOf(at, hq)]);
  return !!field && field.at(hexOf(at, one)) >= field.at(at.battle.map.hex(one.origin));
};

const didNotFallBack: Breach = (at, side, one) => {
  const { duty } = headOver(at, side, one);
  if (duty === "withdraw")
    return isUnit(one) && distanceToNearest(hexOf(at, one), knownEnemy(at, side).units) <= SMALL_ARMS_RANGE;
  if (!duty || !anchoredBy(at, side, one)) return false;
  const rearward = rearwardOf(at, side, at.battle.map.hex(one.origin))(hexOf(at, one));
  return !rearward || (!isUnit(one) && fromOrigin(at, one)(hexOf(at, one)) < RETREAT_POINTS[duty]);
};

const raided: Breach = (at, side, one) =>
  closesOffItsGround(at, side, one) && !mayCloseAnywhere(at, side, headOver(at, side, one));

const BREACHES: readonly (readonly [Breach, (pieces: string) => string])[] = [
  [raided, (pieces) => `let ${pieces} close with the enemy, off its own ground, with no order to`],
  [leftBounds, (pieces) => `took ${pieces} out of bounds`],
  [leftCorridor, (pieces) => `took ${pieces} off its route`],
  [stayedOutOfRadius, (pieces) => `did not keep ${pieces} in radius, or bring it back`],
  [didNotRide, (pieces) => `did not send ${pieces} to his HQ`],
  [
    (at, side, one) => isLeader(one) && isApartFromTroops(at, side, one),
    (pieces) => `left ${pieces} away from his troops`,
  ],
  [didNotFallBack, (pieces) => `did not draw ${pieces} back`],
];

export function noteBreaches(recorder: CwbRecorder, side: Side, force: Force): void {
  for (const [isBreach, words] of BREACHES) {
    const pieces = force.pieces.filter((one) => isBreach(recorder, side, one));
    if (pieces.length > 0) noteLapse(recorder, side, force.head, words(nameOf(recorder, side, ...pieces)));
  }
  const going = runningStep(recorder, side, force.head);
  if (going && isMarchedFor(recorder, side, going.mission) && new Effort(recorder, side, force, going).fallsShort())
    noteLapse(recorder, side, force.head, idleness(going));
}

export function noteLateArrivals(recorder: CwbRecorder, side: Side): void {
  const late = armyOf(recorder, side)
    .reinforcements.filter((group) => entryTerms(recorder, side, group).compulsory)
    .flatMap(({ pieces }) => pieces.flatMap((id) => counterOf(recorder, side, id) ?? []));
  for (const [head, pieces] of groupBy(late, (one) => headOver(recorder, side, one)))
    noteLapse(recorder, side, head, `kept ${nameOf(recorder, side, ...pieces)} waiting off the map`);
}
