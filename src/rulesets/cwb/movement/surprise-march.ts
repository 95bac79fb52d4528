/** The optional surprise move: banking movement, and spending it all at once. */
import { distance, distanceToNearest, type Hex } from "../../../geometry";
import { counted, isRefusal, net, refuse, ruled, sum, when, type Refusal, type Side } from "../../../kit";
import { cell, SURPRISE_PASSES_ON_AT_MOST } from "../charts";
import { changeCommand, commandName, commandNamed, headsOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { beyond, isUnderWay, missionOf, toGo, waypointsPassed, type Mission } from "../command/mission";
import { SURPRISE_RULE } from "../command/optional-rules";
import { isBanking } from "../command/surprise-orders";
import { isExtension, isTroops, isUnit } from "../pieces";
import { findPiece, hexOf, pieceOf, turnOf, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { knownEnemy } from "../sight/enemy";
import { inSight } from "../sight/lookout";
import { updateSightings } from "../sight/sightings";
import { closeUpWhole } from "./extended-line";
import { tryChangingFormation } from "./formation";
import { pathOf, type Leg } from "./leg";
import { allowanceOf, March, pointsLeft, refuseMovers } from "./march";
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
  recorder: CwbRecorder,
  side: Side,
  id: string,
  mission: Mission,
  turns: number,
  limit: Progress,
): Progress {
  const why = [ruled(SURPRISE_RULE, "banked movement")];
  let points = allowanceOf(pieceOf(recorder, side, id)) * turns;
  for (let passed = 0; ; passed++) {
    const one = pieceOf(recorder, side, id);
    const stage = beyond(mission, passed);
    const left = toGo(recorder, stage);
    const { units } = knownEnemy(recorder, side);
    const inContact = (hex: Hex): boolean =>
      units.some((enemy) => distance(hex, enemy) <= CONTACT || inSight(recorder, hex, enemy));
    const march = new March(recorder, side, [one], { forced: true, turns: points / allowanceOf(one) });
    const unseen = (leg: Leg): boolean => ![march.start.hex, ...pathOf(leg).slice(0, -1)].some(inContact);
    const floor = passed === limit.passed ? limit.left : 0;
    const leg = (points > 0 ? [...march.destinations()] : [])
      .filter(({ hex }) => left(hex) >= floor && left(hex) < left(march.start.hex))
      .sort((a, b) => left(a.hex) - left(b.hex))
      .find(unseen);
    if (leg) makeMove(recorder, march, leg, undefined, why, "free");
    updateSightings(recorder);
    points -= leg?.paid[0] ?? 0;
    const hex = hexOf(recorder, pieceOf(recorder, side, id));
    if (passed === limit.passed || waypointsPassed(stage, [hex]) === 0) return { passed, left: left(hex) };
  }
}

function marchTheBank(recorder: CwbRecorder, side: Side, head: Command, mission: Mission, turns: number): void {
  const left = toGo(recorder, mission);
  const force = piecesUnder(recorder, side, head).toSorted(
    (a, b) => left(hexOf(recorder, a)) - left(hexOf(recorder, b)),
  );
  const reached: Progress[] = [];
  for (const { id, brigade, formation } of force.filter((one) => isUnit(one) && !isExtension(one))) {
    closeUpWhole(recorder, side, brigade, ruled(SURPRISE_RULE, "banked movement"));
    if (formation === "unlimbered") tryChangingFormation(recorder, side, id, "limbered");
    const one = findPiece(recorder, side, id);
    if (one && !refuseMovers(recorder, side, [one]))
      reached.push(stealMarch(recorder, side, id, mission, turns, ALL_THE_WAY));
  }
  // Leaders, HQs and wagons go no farther than the middle of the troops.
  const middle = reached.sort((a, b) => b.passed - a.passed || a.left - b.left)[Math.floor(reached.length / 2)];
  if (!middle) return;
  for (const { id } of force.filter((one) => !isUnit(one))) stealMarch(recorder, side, id, mission, turns, middle);
}

/** Leaves a command's units no more than these points for the rest of the turn. */
function limitMovement(recorder: CwbRecorder, side: Side, head: Command, points: number): void {
  const placed = piecesUnder(recorder, side, head)
    .filter((one) => isUnit(one) && pointsLeft(one) > points)
    .map((one) => ({ ...one, spent: allowanceOf(one) - points }));
  const summary = `${commandName(recorder, side, head)} has ${counted(points, "movement point")} more.`;
  if (placed.length > 0) recorder.confide(side, "cwb.piecesPlaced", { placed }, summary);
}

/** `banked` leaves out the present turn, whose allowance is the 6 points more. One that is found out loses those too. */
function spring(recorder: CwbRecorder, side: Side, head: Command, banked: number, foundOut = false): void {
  const turns = foundOut ? banked / 2 : banked;
  const mission = missionOf(recorder, side, head);
  const summary = `${commandName(recorder, side, head)} ${foundOut ? "is found out, and marches" : "springs its surprise"}.`;
  const why = [ruled(SURPRISE_RULE, `${counted(turns, "turn")} of movement`)];
  changeCommand(recorder, side, head.id, { sprung: true, foundOut: undefined }, summary, why);
  if (!isUnderWay(mission) || turns === 0) return;
  marchTheBank(recorder, side, head, mission, turns);
  limitMovement(recorder, side, head, foundOut ? 0 : POINTS_MORE);
}

function rollToBank(recorder: CwbRecorder, side: Side, head: Command): void {
  const banked = head.banked ?? 0;
  const modifiers = when(turnOf(recorder).visibility !== undefined, SURPRISE_RULE, "night or twilight", -1);
  const dice = recorder.roll(side, 1);
  const needs = cell(SURPRISE_PASSES_ON_AT_MOST, banked);
  const passed = sum(dice) + net(modifiers) <= needs;
  const workings = { table: "surpriseMovePassesOnAtMost", column: banked < 3 ? String(banked + 1) : "4+" };
  const why = [ruled(SURPRISE_RULE, String(needs), { ...workings, modifiers, dice })];
  const summary = `${commandName(recorder, side, head)} ${passed ? "banks this turn's movement" : "can wait no longer"}.`;
  changeCommand(
    recorder,
    side,
    head.id,
    passed ? { banked: banked + 1, bankedOn: recorder.state.turn } : {},
    summary,
    why,
  );
  if (!passed) spring(recorder, side, head, banked);
}

/** As a Movement Phase begins. */
export function bankMovement(recorder: CwbRecorder, side: Side): void {
  for (const head of headsOf(recorder, side)) {
    if (!isBanking(recorder, side, head)) continue;
    const banked = head.banked ?? 0;
    const units = piecesUnder(recorder, side, head).filter(isUnit);
    const near = units.some(
      (one) => distanceToNearest(hexOf(recorder, one), knownEnemy(recorder, side).units) <= CONTACT,
    );
    const inLine = units.filter(isTroops).every(({ formation }) => formation === "line");
    if (near || head.foundOut) spring(recorder, side, head, banked, true);
    else if (!isUnderWay(missionOf(recorder, side, head))) continue;
    else if (inLine) rollToBank(recorder, side, head);
    // Leaving line would otherwise keep the bank safe from the dice.
    else if (banked > 0) spring(recorder, side, head, banked);
  }
}

function planSpring(at: Position, side: Side, id: string): Command | Refusal {
  const head = commandNamed(at, side, id);
  return isRefusal(head) || isBanking(at, side, head)
    ? head
    : refuse("NOT_BANKING", `${id} has no surprise move to spring.`, SURPRISE_RULE);
}

export function springSurprise(at: Position, side: Side, id: string): CwbDeed | Refusal {
  const head = planSpring(at, side, id);
  if (isRefusal(head)) return head;
  return (recorder) => {
    // This turn's points, if they were banked, come back as its ordinary allowance.
    spring(recorder, side, head, (head.banked ?? 0) - (head.bankedOn === recorder.state.turn ? 1 : 0));
  };
}
