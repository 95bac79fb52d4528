/** What `endPhase` would do in a Movement Phase, by the same tests. Where each piece would end is not foretold. */
import { distanceToNearest } from "../../../geometry";
import { allowed, capitalised, warn, type Side, type SideSeat, type Warning } from "../../../kit";
import { fewNames } from "../../../kit/few-names";
import { commandName } from "../command/chain";
import { forcesOf, type Force } from "../command/forces";
import { isHeldByBooklet } from "../command/gaining-ground";
import { effortOf, idleness, lapsesInARow } from "../command/lapses";
import { isApartFromTroops } from "../command/leaders";
import { isUnderWay, missionOf } from "../command/mission";
import { rideOwedBy } from "../command/obedience";
import { isMarchedFor } from "../command/order-log";
import { SMALL_ARMS_RANGE } from "../command/own-ground";
import { brokenLinks } from "../command/radius";
import { planEntry } from "../movement/entry";
import { entryTerms } from "../movement/entry-terms";
import { changeFormation } from "../movement/formation";
import { owingLine } from "../movement/ordered-line";
import { isOutOfTouch } from "../movement/regaining-touch";
import { isOverstacked } from "../movement/stacking";
import { nameById } from "../names";
import { HONOUR_SYSTEM } from "../options";
import { isExtension, isLeader, isUnit, type Piece } from "../pieces";
import { armyOf, hexOf, playing, stacksOf, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import { piecesOfSeat, seatOfId } from "../teams/ownership";

const MOST_NAMED = 6;

/** One warning for all of them, or none if there are none. `what` must suit one piece or many. */
export function aboutPieces(
  at: Position,
  side: Side,
  pieces: readonly Pick<Piece, "id">[],
  code: string,
  what: string,
  rule?: string,
): Warning[] {
  const names = pieces.map(({ id }) => nameById(at, side, id));
  return names.length > 0 ? [warn(code, `${capitalised(fewNames(names, MOST_NAMED))} ${what}.`, rule)] : [];
}

function owedByForce(at: Position, side: Side, force: Force, isOwn: (one: Piece) => boolean): Warning[] {
  const { head, pieces } = force;
  const [name, onHonour] = [commandName(at, side, head), playing(at, HONOUR_SYSTEM)];
  if (head.duty === "withdraw") {
    const { units } = knownEnemy(at, side);
    const near = pieces.filter((one) => isUnit(one) && distanceToNearest(hexOf(at, one), units) <= SMALL_ARMS_RANGE);
    return aboutPieces(
      at,
      side,
      near.filter(isOwn),
      "MOVED_FOR_YOU",
      "will be drawn back from the enemy for you",
      "10.3b",
    );
  }
  if (head.duty) {
    return onHonour
      ? []
      : [warn("MOVED_FOR_YOU", `Whatever is left of the retreat of ${name} will be made for you.`, "10.4")];
  }
  const mission = missionOf(at, side, head);
  if (!onHonour && isUnderWay(mission) && isMarchedFor(at, side, mission))
    return [warn("MOVED_FOR_YOU", `${name} has an order that it cannot refuse, and will be moved for you.`, "10.1g")];
  const effort = effortOf(at, side, force);
  if (!effort?.fallsShort()) return [];
  const fault = `${name} has ${idleness(effort.going)}`;
  if (!onHonour && lapsesInARow(at, side, head) > 0)
    return [warn("MOVED_FOR_YOU", `${fault} for a second turn running, so its advance will be made for you.`, "10.1g")];
  const next = onHonour ? "" : " After another, its advance is made for you.";
  return [warn("LAPSE", `${fault}, which will be noted as a lapse.${next}`, "10.1g")];
}

/** Under the honour system these are left to the player. */
function owedByPieces(at: Position, side: Side, seat: SideSeat, own: readonly Piece[]): Warning[] {
  const { reinforcements, commands } = armyOf(at, side);
  const waiting = reinforcements
    .filter((group) => entryTerms(at, side, group).compulsory)
    .flatMap(({ pieces }) => pieces)
    .filter((id) => (seatOfId(at, side, id) ?? side) === seat && allowed(planEntry(at, side, { pieces: [id] }, true)));
  const isStray = (one: Piece): boolean =>
    one.outOfRadius && !one.excused && !isHeldByBooklet(at, side, one) && brokenLinks(at, side, one).length > 0;
  const isMarched = (one: Piece): boolean =>
    isLeader(one) || (isUnit(one) && !isExtension(one) && one.morale !== "routed");
  const strays = own.filter((one) => isMarched(one) && isStray(one));
  const leaders = own.filter(isLeader);
  const columns = commands
    .flatMap((head) => owingLine(at, side, head))
    .filter((one) => own.includes(one) && allowed(changeFormation(at, side, one.id, "line")));
  const moved = (pieces: readonly Pick<Piece, "id">[], what: string, rule: string): Warning[] =>
    aboutPieces(at, side, pieces, "MOVED_FOR_YOU", what, rule);
  return [
    ...moved(
      waiting.map((id) => ({ id })),
      "must enter, and will be brought on for you",
      "16.6",
    ),
    ...moved(strays, "will be marched back toward command radius for you, with any movement that is left", "10.5a"),
    ...moved(
      leaders.filter((one) => rideOwedBy(at, side, one)),
      "will be sent on toward headquarters for you",
      "10.0a",
    ),
    ...moved(
      leaders.filter((one) => isApartFromTroops(at, side, one)),
      "will be put back with the troops for you",
      "10.0a",
    ),
    ...moved(columns, "will be formed into line for you, as ordered", "10.1g"),
  ];
}

export function owedMoves(at: Position, side: Side, seat: SideSeat): Warning[] {
  const own = piecesOfSeat(at, side, seat);
  const isOwn = (one: Piece): boolean => own.includes(one);
  const crowded = stacksOf(at, side).filter(({ pieces }) => pieces.some(isOwn) && isOverstacked(at, side, pieces));
  const apart = own.filter((one) => isExtension(one) && isOutOfTouch(at, side, one));
  const harm = "Its units will be disorganized, or routed if any already is, and some will be moved aside.";
  return [
    ...crowded.map(({ hex }) => warn("OVERSTACKED", `${hex} is overstacked. ${harm}`, "12.5")),
    ...forcesOf(at, side).flatMap((force) => (force.pieces.some(isOwn) ? owedByForce(at, side, force, isOwn) : [])),
    ...(playing(at, HONOUR_SYSTEM) ? [] : owedByPieces(at, side, seat, own)),
    ...aboutPieces(at, side, apart, "MOVED_FOR_YOU", "will be brought back into touch for you", "17"),
    ...at.battle.rules.flatMap((rule) => rule.warnOfMovementEnd?.(at, side, isOwn) ?? []),
  ];
}
