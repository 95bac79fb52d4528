/** Moving one piece on its owner's behalf. */
import { houseRuled, type Ruling, type Side } from "../../../kit";
import { brokenLinks, reaches, tetherOf, type Tether } from "../command/radius";
import { troopsOf } from "../command/succession";
import { idsOf, isExtension, isLeader, isUnit, type Piece } from "../pieces";
import { findPiece, hexOf, least } from "../position";
import { updateSightings } from "../sight/sightings";
import type { Umpire } from "../umpire";
import { closeUpWhole } from "./extended-line";
import { changeFormation } from "./formation";
import { gaitOf } from "./ground";
import { March, pointsLeft, refuseMovers, type Leg } from "./march";
import { makeMove } from "./move";

type Score = (leg: Leg) => number | readonly number[];

export const doneForHim = (rule: string): Ruling => houseRuled(rule, "done for the player");

/** Moves a piece to the hex that scores least, if any beats staying put. Guns limber, and a line closes up if it must go. */
export function marchToBest(umpire: Umpire, side: Side, id: string, score: Score, why: Ruling): void {
  const found = findPiece(umpire, side, id);
  if (!found || found.morale === "routed") return;
  if (found.formation === "unlimbered" && changeFormation(umpire, side, id, "limbered")) return;
  const plan = (): { march: March; leg: Leg } | undefined => {
    const one = findPiece(umpire, side, id);
    if (!one || refuseMovers(umpire, side, [one])) return undefined;
    const march = new March(umpire, side, [one], { forced: true });
    // Nobody is forced into an enemy ZOC, or in among routed troops.
    const leg = least([march.start, ...[...march.destinations()].filter(({ halted }) => !halted)], score);
    return leg?.before && { march, leg };
  };
  const [first, { state }] = [plan(), umpire];
  if (!first) return;
  closeUpWhole(umpire, side, found.brigade, why);
  const planned = umpire.state === state ? first : plan();
  if (planned) makeMove(umpire, planned.march, planned.leg, undefined, [why]);
  updateSightings(umpire);
}

export const cost = (leg: Leg): number => leg.paid[0] ?? 0;

function marchInto(
  umpire: Umpire,
  side: Side,
  one: Piece,
  tether: Tether,
  why: Ruling,
  company: readonly Piece[] = [],
): void {
  const field = umpire.battle.ground.toward([hexOf(umpire, tether.to)], gaitOf(one));
  const score = (leg: Leg): number[] => [
    reaches(umpire, side, tether, leg.hex) ? 0 : field.at(leg.hex),
    Number(!company.some(({ hex }) => hex === leg.hex.name)),
    cost(leg),
  ];
  marchToBest(umpire, side, one.id, score, why);
}

/** A division leader must end with his troops, so he is not back in radius until one of his brigades is. */
function bringEscort(umpire: Umpire, side: Side, leader: Piece, why: Ruling): void {
  const tether = tetherOf(umpire, side, leader);
  const troops = troopsOf(umpire, side, leader.command);
  if (!tether || troops.some((one) => reaches(umpire, side, tether, hexOf(umpire, one)))) return;
  const field = umpire.battle.ground.toward([hexOf(umpire, tether.to)]);
  const able = troops.filter((one) => !one.excused && !isExtension(one) && one.morale !== "routed");
  const escort = least(able, (one) => field.at(hexOf(umpire, one)) - pointsLeft(one));
  if (escort) marchInto(umpire, side, escort, tether, why);
}

export function returnToRadius(umpire: Umpire, side: Side, id: string, why: Ruling): void {
  const one = findPiece(umpire, side, id);
  if (!one) return;
  if (isLeader(one)) bringEscort(umpire, side, one, why);
  // The farthest broken link is the one to mend: a stray division goes to its HQ, not round its own leader.
  const link = brokenLinks(umpire, side, one).at(-1);
  if (link) marchInto(umpire, side, one, link, why, isLeader(one) ? troopsOf(umpire, side, one.command) : []);
}

/** Leaders go first, so that their brigades have somewhere to go. */
export const inMarchOrder = (pieces: readonly Piece[]): string[] =>
  idsOf([...pieces.filter(isLeader), ...pieces.filter((one) => isUnit(one) && !isExtension(one))]);
