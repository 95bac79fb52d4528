/** The optional surprise move: banking movement, and spending it all at once. */
import { distance, distanceToNearest, type Hex } from "../../../geometry";
import { counted, isRefusal, net, refuse, type Refusal, ruled, sum, when, type Side } from "../../../kit";
import { cell, SURPRISE_PASSES_ON_AT_MOST } from "../charts";
import { changeCommand, commandName, commandNamed, headsOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { beyond, isUnderWay, missionOf, toGo, waypointsPassed, type Mission } from "../command/mission";
import { SURPRISE_RULE } from "../command/optional-rules";
import { isBanking } from "../command/surprise-orders";
import { isExtension, isTroops, isUnit } from "../pieces";
import { findPiece, hexOf, pieceOf, turnOf, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import { inSight } from "../sight/lookout";
import { updateSightings } from "../sight/sightings";
import type { Umpire } from "../umpire";
import { closeUpWhole } from "./extended-line";
import { changeFormation } from "./formation";
import { allowanceOf, March, pathOf, pointsLeft, refuseMovers, type Leg } from "./march";
import { makeMove } from "./move";

const CONTACT = 2;
const POINTS_MORE = 6;

/** How far a piece got: the waypoints that it passed, and what was left of the way to the next. */
interface Progress {
  readonly passed: number;
  readonly left: number;
}

const ALL_THE_WAY: Progress = { passed: Infinity, left: 0 };

/** Marches one piece from waypoint to waypoint, until its points run out, it is seen, or it has got to `limit`. */
function stealMarch(
  umpire: Umpire,
  side: Side,
  id: string,
  mission: Mission,
  turns: number,
  limit: Progress,
): Progress {
  const why = [ruled(SURPRISE_RULE, "banked movement")];
  let points = allowanceOf(pieceOf(umpire, side, id)) * turns;
  for (let passed = 0; ; passed++) {
    const one = pieceOf(umpire, side, id);
    const stage = beyond(mission, passed);
    const left = toGo(umpire, stage);
    const { units } = knownEnemy(umpire, side);
    const inContact = (hex: Hex): boolean =>
      units.some((enemy) => distance(hex, enemy) <= CONTACT || inSight(umpire, hex, enemy));
    const march = new March(umpire, side, [one], { forced: true, turns: points / allowanceOf(one) });
    const unseen = (leg: Leg): boolean => ![march.start.hex, ...pathOf(leg).slice(0, -1)].some(inContact);
    const floor = passed === limit.passed ? limit.left : 0;
    const leg = (points > 0 ? [...march.destinations()] : [])
      .filter(({ hex }) => left(hex) >= floor && left(hex) < left(march.start.hex))
      .sort((a, b) => left(a.hex) - left(b.hex))
      .find(unseen);
    if (leg) makeMove(umpire, march, leg, undefined, why, "free");
    updateSightings(umpire);
    points -= leg?.paid[0] ?? 0;
    const hex = hexOf(umpire, pieceOf(umpire, side, id));
    if (passed === limit.passed || waypointsPassed(stage, [hex]) === 0) return { passed, left: left(hex) };
  }
}

function marchTheBank(umpire: Umpire, side: Side, head: Command, mission: Mission, turns: number): void {
  const left = toGo(umpire, mission);
  const force = piecesUnder(umpire, side, head).toSorted((a, b) => left(hexOf(umpire, a)) - left(hexOf(umpire, b)));
  const reached: Progress[] = [];
  for (const { id, brigade, formation } of force.filter((one) => isUnit(one) && !isExtension(one))) {
    closeUpWhole(umpire, side, brigade, ruled(SURPRISE_RULE, "banked movement"));
    if (formation === "unlimbered") changeFormation(umpire, side, id, "limbered");
    const one = findPiece(umpire, side, id);
    if (one && !refuseMovers(umpire, side, [one]))
      reached.push(stealMarch(umpire, side, id, mission, turns, ALL_THE_WAY));
  }
  // Leaders, HQs and wagons go no farther than the middle of the troops.
  const middle = reached.sort((a, b) => b.passed - a.passed || a.left - b.left)[Math.floor(reached.length / 2)];
  if (!middle) return;
  for (const { id } of force.filter((one) => !isUnit(one))) stealMarch(umpire, side, id, mission, turns, middle);
}

/** Leaves a command's units no more than these points for the rest of the turn. */
function limitMovement(umpire: Umpire, side: Side, head: Command, points: number): void {
  const placed = piecesUnder(umpire, side, head)
    .filter((one) => isUnit(one) && pointsLeft(one) > points)
    .map((one) => ({ ...one, spent: allowanceOf(one) - points }));
  const summary = `${commandName(umpire, side, head)} has ${counted(points, "movement point")} more.`;
  if (placed.length > 0) umpire.confide(side, "cwb.piecesPlaced", { placed }, summary);
}

/** `banked` leaves out the present turn, whose allowance is the 6 points more. One that is found out loses those too. */
function spring(umpire: Umpire, side: Side, head: Command, banked: number, foundOut = false): void {
  const turns = foundOut ? banked / 2 : banked;
  const mission = missionOf(umpire, side, head);
  const summary = `${commandName(umpire, side, head)} ${foundOut ? "is found out, and marches" : "springs its surprise"}.`;
  const why = [ruled(SURPRISE_RULE, `${counted(turns, "turn")} of movement`)];
  changeCommand(umpire, side, head.id, { sprung: true, foundOut: undefined }, summary, why);
  if (!isUnderWay(mission) || turns === 0) return;
  marchTheBank(umpire, side, head, mission, turns);
  limitMovement(umpire, side, head, foundOut ? 0 : POINTS_MORE);
}

function rollToBank(umpire: Umpire, side: Side, head: Command): void {
  const banked = head.banked ?? 0;
  const modifiers = when(turnOf(umpire).visibility !== undefined, SURPRISE_RULE, "night or twilight", -1);
  const dice = umpire.roll(side, 1);
  const needs = cell(SURPRISE_PASSES_ON_AT_MOST, banked);
  const passed = sum(dice) + net(modifiers) <= needs;
  const workings = { table: "surpriseMovePassesOnAtMost", column: banked < 3 ? String(banked + 1) : "4+" };
  const why = [ruled(SURPRISE_RULE, String(needs), { ...workings, modifiers, dice })];
  const summary = `${commandName(umpire, side, head)} ${passed ? "banks this turn's movement" : "can wait no longer"}.`;
  changeCommand(umpire, side, head.id, passed ? { banked: banked + 1, bankedOn: umpire.state.turn } : {}, summary, why);
  if (!passed) spring(umpire, side, head, banked);
}

/** As a Movement Phase begins. */
export function bankMovement(umpire: Umpire, side: Side): void {
  for (const head of headsOf(umpire, side)) {
    if (!isBanking(umpire, side, head)) continue;
    const banked = head.banked ?? 0;
    const units = piecesUnder(umpire, side, head).filter(isUnit);
    const near = units.some((one) => distanceToNearest(hexOf(umpire, one), knownEnemy(umpire, side).units) <= CONTACT);
    const inLine = units.filter(isTroops).every(({ formation }) => formation === "line");
    if (near || head.foundOut) spring(umpire, side, head, banked, true);
    else if (!isUnderWay(missionOf(umpire, side, head))) continue;
    else if (inLine) rollToBank(umpire, side, head);
    // Leaving line would otherwise keep the bank safe from the dice.
    else if (banked > 0) spring(umpire, side, head, banked);
  }
}

export function planSpring(at: Position, side: Side, id: string): Command | Refusal {
  const head = commandNamed(at, side, id);
  return isRefusal(head) || isBanking(at, side, head)
    ? head
    : refuse("NOT_BANKING", `${id} has no surprise move to spring.`, SURPRISE_RULE);
}

export function springSurprise(umpire: Umpire, side: Side, id: string): Refusal | undefined {
  const head = planSpring(umpire, side, id);
  if (isRefusal(head)) return head;
  // This turn's points, if they were banked, come back as its ordinary allowance.
  spring(umpire, side, head, (head.banked ?? 0) - (head.bankedOn === umpire.state.turn ? 1 : 0));
  return undefined;
}
