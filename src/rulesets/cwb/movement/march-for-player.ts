/** Moving one piece on its owner's behalf. */
import { houseRuled, type Ruling, type Side } from "../../../kit";
import { brokenLinks, reaches, tetherOf, type Tether } from "../command/radius";
import { troopsOf } from "../command/succession";
import { idsOf, isExtension, isLeader, isUnit, type Piece } from "../pieces";
import { findPiece, hexOf, least } from "../position";
import type { CwbRecorder } from "../recorder";
import { updateSightings } from "../sight/sightings";
import { closeUpWhole } from "./extended-line";
import { tryChangingFormation } from "./formation";
import { gaitOf } from "./ground";
import type { Leg } from "./leg";
import { March, pointsLeft, refuseMovers } from "./march";
import { makeMove } from "./move";

type Score = (leg: Leg) => number | readonly number[];

export const doneForHim = (rule: string): Ruling => houseRuled(rule, "done for the player");

/** Moves a piece to the hex that scores least, if any beats staying put. Guns limber, and a line closes up if it must go. */
export function marchToBest(recorder: CwbRecorder, side: Side, id: string, score: Score, why: Ruling): void {
  const found = findPiece(recorder, side, id);
  if (!found || found.morale === "routed") return;
  if (found.formation === "unlimbered" && !tryChangingFormation(recorder, side, id, "limbered")) return;
  const plan = (): { march: March; leg: Leg } | undefined => {
    const one = findPiece(recorder, side, id);
    if (!one || refuseMovers(recorder, side, [one])) return undefined;
    const march = new March(recorder, side, [one], { forced: true });
    // Nobody is forced into an enemy ZOC, or in among routed troops.
    const leg = least([march.start, ...[...march.destinations()].filter(({ halted }) => !halted)], score);
    return leg?.before && { march, leg };
  };
  const [first, { state }] = [plan(), recorder];
  if (!first) return;
  closeUpWhole(recorder, side, found.brigade, why);
  const planned = recorder.state === state ? first : plan();
  if (planned) makeMove(recorder, planned.march, planned.leg, undefined, [why]);
  updateSightings(recorder);
}

export const cost = (leg: Leg): number => leg.paid[0] ?? 0;

function marchInto(
  recorder: CwbRecorder,
  side: Side,
  one: Piece,
  tether: Tether,
  why: Ruling,
  company: readonly Piece[] = [],
): void {
  const field = recorder.battle.ground.toward([hexOf(recorder, tether.to)], gaitOf(one));
  const score = (leg: Leg): number[] => [
    reaches(recorder, side, tether, leg.hex) ? 0 : field.at(leg.hex),
    Number(!company.some(({ hex }) => hex === leg.hex.name)),
    cost(leg),
  ];
  marchToBest(recorder, side, one.id, score, why);
}

/** A division leader must end with his troops, so he is not back in radius until one of his brigades is. */
function bringEscort(recorder: CwbRecorder, side: Side, leader: Piece, why: Ruling): void {
  const tether = tetherOf(recorder, side, leader);
  const troops = troopsOf(recorder, side, leader.command);
  if (!tether || troops.some((one) => reaches(recorder, side, tether, hexOf(recorder, one)))) return;
  const field = recorder.battle.ground.toward([hexOf(recorder, tether.to)]);
  const able = troops.filter((one) => !one.excused && !isExtension(one) && one.morale !== "routed");
  const escort = least(able, (one) => field.at(hexOf(recorder, one)) - pointsLeft(one));
  if (escort) marchInto(recorder, side, escort, tether, why);
}

export function returnToRadius(recorder: CwbRecorder, side: Side, id: string, why: Ruling): void {
  const one = findPiece(recorder, side, id);
  if (!one) return;
  if (isLeader(one)) bringEscort(recorder, side, one, why);
  // The farthest broken link is the one to mend: a stray division goes to its HQ, not round its own leader.
  const link = brokenLinks(recorder, side, one).at(-1);
  if (link) marchInto(recorder, side, one, link, why, isLeader(one) ? troopsOf(recorder, side, one.command) : []);
}

/** Leaders go first, so that their brigades have somewhere to go. */
export const inMarchOrder = (pieces: readonly Piece[]): string[] =>
  idsOf([...pieces.filter(isLeader), ...pieces.filter((one) => isUnit(one) && !isExtension(one))]);
