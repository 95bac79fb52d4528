/** Rule 21.2: getting stragglers back. */
import { distanceToNearest } from "../../../geometry";
import { houseRuled, isRefusal, net, refuse, ruled, sum, when, type Refusal, type Side } from "../../../kit";
import { cell, STRAGGLER_RECOVERY } from "../charts";
import { commandOf, lineOfCommand } from "../command/chain";
import { inRadius, nearSuperior, reaches, tetherTo } from "../command/radius";
import { isNewcomer } from "../movement/pausing";
import { isMoving, isOverstacked } from "../movement/stacking";
import { nameById } from "../names";
import { idsOf, isUnit, type Piece } from "../pieces";
import { armyOf, findPiece, hexNamed, hexOf, stackAt, supposing, turnOf, unitsAt, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { onTheHour } from "../scenario/clock";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import { brigadeOf, figuresOf, isWrecked, lossesOf, partsOf, strengthOf } from "../strength";
import { piecesOfSeat, seatOfId } from "../teams/ownership";

const CLEAR_OF_THE_ENEMY = 4;
const STRAGGLERS_TO_REFORM = 2;

const deny = (brigade: string, why: string): Refusal => refuse("NO_RECOVERY", `${brigade} ${why}.`, "21.2");

/** A goal is no excuse, so every link up to the corps must hold as if there were none. */
function unfitness(at: Position, side: Side, parts: readonly Piece[]): string | undefined {
  const enemy = knownEnemy(at, side);
  const [parent] = parts;
  if (!parent || parts.some(({ morale }) => morale !== "normal")) return "is not in normal morale";
  if (parts.some((one) => distanceToNearest(hexOf(at, one), enemy.units) < CLEAR_OF_THE_ENEMY))
    return "is within 3 hexes of the enemy";
  const links = lineOfCommand(at, side, commandOf(at, side, parent.command)).filter(
    ({ level }) => level === "unit" || level === "division",
  );
  return inRadius(at, side, parent) && links.every((link) => nearSuperior(at, side, link))
    ? undefined
    : "is out of command radius";
}

/** Teammates move at the same time, so only the pieces of the brigade's own seat count (a house ruling). */
function refuseTiming(at: Position, side: Side, brigade: string): Refusal | undefined {
  if (!onTheHour(turnOf(at))) return deny(brigade, "can be marked only on a turn that falls on the hour");
  const begun = piecesOfSeat(at, side, seatOfId(at, side, brigade) ?? side).some(({ spent }) => spent > 0);
  return begun ? deny(brigade, "must be marked before anything moves") : undefined;
}

/** The parts that are to be marked; for a destroyed brigade, its counter as it would re-form. */
export function planRecovery(at: Position, side: Side, brigade: string, hexName?: string): Piece[] | Refusal {
  const roster = at.battle.rosters[side];
  const counter = roster.brigades.has(brigade) ? roster.counters.get(brigade) : undefined;
  if (!counter) return refuse("UNKNOWN_PIECE", `You have no brigade called "${brigade}".`);
  const untimely = refuseTiming(at, side, brigade);
  if (untimely) return untimely;
  const { stragglers } = lossesOf(at, side, brigade);
  const parts = partsOf(at, side, brigade);
  const army = armyOf(at, side);
  if (stragglers === 0) return deny(brigade, "has no stragglers");
  if (parts.some(({ recovering }) => recovering) || army.reforming.some(({ id }) => id === brigade))
    return deny(brigade, "is already marked");
  if (parts.length > 0) {
    const unfit = unfitness(at, side, parts);
    return unfit ? deny(brigade, unfit) : parts;
  }
  if (strengthOf(at, side, brigade) > 0 || stragglers < STRAGGLERS_TO_REFORM) {
    return deny(brigade, "is not on the map, and only a destroyed brigade with 2 or more stragglers can re-form");
  }
  const hex = hexName === undefined ? deny(brigade, "needs a hex to re-form in") : hexNamed(at, hexName);
  if (isRefusal(hex)) return hex;
  const reborn = { ...counter, formation: "line" as const, hex: hex.name, origin: hex.name };
  const unfit =
    siteFault(at, side, reborn) ??
    (army.reforming.some((one) => one.hex === hex.name) ? "needs an empty hex" : undefined);
  return unfit ? deny(brigade, unfit) : [reborn];
}

function siteFault(at: Position, side: Side, reborn: Piece): string | undefined {
  if (stackAt(at, side, reborn.hex).some(isUnit) || knownEnemy(at, side).at(hexOf(at, reborn)))
    return "needs an empty hex";
  if (distanceToNearest(hexOf(at, reborn), knownEnemy(at, side).units) < CLEAR_OF_THE_ENEMY)
    return "is within 3 hexes of the enemy";
  const trial = supposing(at, side, { pieces: [...armyOf(at, side).pieces, reborn] });
  // With its division gone there is no leader to be near, and the radius is the corps'.
  const near = lineOfCommand(at, side, commandOf(at, side, reborn.command))
    .map((command) => tetherTo(trial, side, command))
    .find((tether) => tether && tether.to.id !== reborn.id);
  return near && reaches(trial, side, near, hexOf(at, reborn))
    ? unfitness(trial, side, [reborn])
    : "is out of command radius";
}

export function markRecovery(at: Position, side: Side, brigade: string, hex?: string): CwbDeed | Refusal {
  const parts = planRecovery(at, side, brigade, hex);
  if (isRefusal(parts)) return parts;
  return (recorder) => {
    const summary = `${nameById(recorder, side, brigade)} is marked for straggler recovery at ${parts[0]?.hex}.`;
    const why = [ruled("21.2", "marked")];
    if (findPiece(recorder, side, brigade))
      recorder.confide(side, "cwb.recoveryMarked", { pieces: idsOf(parts), recovering: true }, summary, why);
    else
      recorder.confide(
        side,
        "cwb.reformingMarked",
        { placed: [...armyOf(recorder, side).reforming, ...parts] },
        summary,
        why,
      );
  };
}

/** The whole brigade loses its mark with any one part. `why` is said of the brigade, such as "has moved". */
export function loseRecoveryMarks(recorder: CwbRecorder, side: Side, units: readonly Piece[], why: string): void {
  for (const brigade of new Set(units.map(brigadeOf))) {
    const pieces = idsOf(partsOf(recorder, side, brigade).filter(({ recovering }) => recovering));
    if (pieces.length === 0) continue;
    const summary = `${nameById(recorder, side, brigade)} ${why}, and loses its straggler recovery marker.`;
    recorder.confide(side, "cwb.recoveryMarked", { pieces, recovering: false }, summary, [ruled("21.2", why)]);
  }
}

/** Whether a piece's coming or going could cost a brigade its mark: by joining it, or by breaking its radius. */
function bearsOn(at: Position, side: Side, one: Piece, marked: Piece): boolean {
  if (one.brigade === marked.brigade || knownEnemy(at, side).zoc(hexOf(at, one))) return true;
  if (isUnit(one)) return false;
  const links = lineOfCommand(at, side, commandOf(at, side, marked.command));
  return links.some(({ id, leader }) => id === one.command || leader === one.id);
}

/** Takes up marks whose conditions no longer hold. `changes` gives the pieces touched since then, if that is all. */
export function reviewRecoveryMarks(recorder: CwbRecorder, side: Side, changes?: () => Piece[] | undefined): void {
  const marks = armyOf(recorder, side).pieces.filter(({ recovering }) => recovering);
  const touched = marks.length > 0 ? changes?.() : undefined;
  for (const marked of marks) {
    if (touched && !touched.some((one) => bearsOn(recorder, side, one, marked))) continue;
    const parts = partsOf(recorder, side, brigadeOf(marked));
    const moved = parts.some(({ recovering }) => !recovering);
    const joined =
      !isMoving(recorder, side) &&
      parts.some(({ hex }) => unitsAt(recorder, side, hex).some((one) => isNewcomer(recorder, one)));
    const why = moved ? "has moved" : joined ? "has been joined by another unit" : unfitness(recorder, side, parts);
    if (why) loseRecoveryMarks(recorder, side, parts, why);
  }
}

function rollToRecover(recorder: CwbRecorder, side: Side, parent: Piece): number {
  const brigade = parent.id;
  const { morale } = figuresOf(recorder, side, brigade);
  const modifiers = when(turnOf(recorder).night, "21.2", "night", 2);
  const dice = recorder.roll(side, 1);
  const result = cell(STRAGGLER_RECOVERY[morale], sum(dice) + net(modifiers) - 1);
  const rulings = [ruled("21.2", String(result), { table: "stragglerRecovery", column: morale, modifiers, dice })];
  const army = armyOf(recorder, side);
  const withBack = (points: number): Position => {
    const lossChart = army.lossChart.map((line) =>
      line.id === brigade ? { ...line, stragglers: line.stragglers - points } : line,
    );
    return supposing(recorder, side, { lossChart });
  };
  const crowds = (points: number): boolean => {
    const trial = withBack(points);
    return partsOf(trial, side, brigade).some(({ hex }) => isOverstacked(trial, side, stackAt(trial, side, hex)));
  };
  let stragglers = Math.min(result, lossesOf(recorder, side, brigade).stragglers);
  if (crowds(stragglers)) rulings.push(houseRuled("12.1", "no more come back than the hex can hold"));
  while (stragglers > 0 && crowds(stragglers)) stragglers--;
  const reformed = stragglers > 0 && !findPiece(recorder, side, brigade) ? ` and re-forms at ${parent.hex}` : "";
  const wrecked = [recorder, withBack(stragglers)].map((at) => isWrecked(at, side, brigade));
  const mended = wrecked[0] && !wrecked[1] ? ", and is no longer wrecked" : "";
  const summary = `${nameById(recorder, side, brigade)} recovers ${stragglers === 0 ? "no" : stragglers * 100} stragglers${reformed}${mended}.`;
  recorder.confide(side, "cwb.stragglersRecovered", { brigade, stragglers }, summary, rulings);
  return stragglers;
}

export function recoverStragglers(recorder: CwbRecorder, side: Side): void {
  reviewRecoveryMarks(recorder, side);
  const { pieces, reforming } = armyOf(recorder, side);
  const marked = pieces.filter(({ recovering }) => recovering);
  for (const parent of marked.filter(({ id, brigade }) => id === brigade)) rollToRecover(recorder, side, parent);
  if (marked.length > 0)
    recorder.confide(
      side,
      "cwb.recoveryMarked",
      { pieces: idsOf(marked), recovering: false },
      "The recovery markers are taken up.",
    );
  if (reforming.length === 0) return;
  recorder.confide(side, "cwb.reformingMarked", { placed: [] }, "The markers of destroyed brigades are taken up.");
  for (const reborn of reforming) {
    const unseenEnemy = trueEnemy(recorder, side).at(hexOf(recorder, reborn));
    if (unseenEnemy || siteFault(recorder, side, reborn) || rollToRecover(recorder, side, reborn) === 0) continue;
    recorder.confide(
      side,
      "cwb.piecesPlaced",
      { placed: [reborn], isNews: true },
      `${nameById(recorder, side, reborn.id)} re-forms at ${reborn.hex}.`,
    );
  }
}
