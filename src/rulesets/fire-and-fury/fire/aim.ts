/** What one stand can fire at, and with how many points (FF-51, FF-52, FF-54 to FF-58, FF-104 to FF-106). */
import { clipToCone, distance, inches, nearestIn, nearestOf, offsetOf, pointAt } from "../../../geometry/table";
import { within, type Point, type Pose } from "../../../geometry/table";
import { must, refuse, type Refusal } from "../../../kit";
import { isBehindFrontOf } from "../charge/contact";
import { firePointsAt, isRepairedAt, reachOf, type Firer } from "../charts";
import { bodyOf, filesOf, gapFrom, nearestPointOf, standDepth, standFronts, standOutline, widthOf } from "../footprint";
import { BATTERY_ACTIONS, batteryActions } from "../movement/draft";
import { enemiesWithin } from "../movement/room";
import type { Unit } from "../pieces";
import { inMarchColumn, isBattery, isLimbered, isPlaced, notOnTable, startOf, type Position } from "../position";
import { isLeader, isSniping, unitAt, type Target } from "./target";
import { endOn, obstructionOf } from "../sight/line-of-sight";

/** FF-104: added to the range to or from batteries beyond the table's edge. */
const BEYOND_THE_EDGE = 2;

export const isInPlay = ({ whereabouts }: Unit): boolean => whereabouts === "onTable" || whereabouts === "offTable";

/** Its pose; or for a battery off the table, its point on the edge. */
export function stationOf(at: Position, unit: Unit): Pose {
  if (unit.pose) return unit.pose;
  const start = startOf(at, unit.id);
  return must(start.kind === "offTable" ? start.pose : undefined, `station of ${unit.id}`);
}

/** Why a unit cannot fire at all in its side's next fire step of this player turn. */
export function refuseFirer({ state }: Position, unit: Unit): Refusal | undefined {
  const deny = (why: string, rule = "FF-51"): Refusal => refuse("CANNOT_FIRE", `${unit.name} ${why}.`, rule);
  if (!isInPlay(unit)) return notOnTable(unit, "FF-51");
  if (unit.mounted) return deny("is mounted");
  if (isLimbered(unit)) return deny("is limbered");
  if (unit.silencedFor > 0) return deny("is silenced");
  const isBusy = isBattery(unit) && batteryActions(unit.activity?.steps ?? []).length >= BATTERY_ACTIONS;
  return isBusy && unit.side === state.phasing ? deny("has had its two actions", "FF-42") : undefined;
}

/** One stand of a front rank. */
export interface Muzzle {
  readonly unit: Unit;
  /** From 1, on the unit's left. */
  readonly stand: number;
  readonly pose: Pose;
  /** The ids of the enemy units that it touches. */
  readonly touching: readonly string[];
}

export function muzzlesOf(at: Position, unit: Unit): Muzzle[] {
  if (!isPlaced(unit)) return [{ unit, stand: 1, pose: stationOf(at, unit), touching: [] }];
  const adjoining = enemiesWithin(at, unit, 0);
  return standFronts(unit)
    .slice(0, filesOf(unit))
    .map((pose, index) => ({
      ...{ unit, pose, stand: index + 1 },
      touching: adjoining.filter((enemy) => within(gapFrom(standOutline(unit, pose), enemy), 0)).map(({ id }) => id),
    }));
}

const firerOf = ({ arm, guns }: Unit): Firer => (arm === "artillery" ? must(guns, "guns") : arm);

export const longestRange = ({ battle }: Position, unit: Unit): number =>
  reachOf(battle.fireChart, unit.side, firerOf(unit));

/** The enemy units, or for snipers leaders, that are not plainly out of its range or arc. */
export function likelyTargets(at: Position, unit: Unit): Target[] {
  const pose = stationOf(at, unit);
  const reach = longestRange(at, unit);
  const half = widthOf(unit) / 2;
  if (isSniping(unit)) {
    return at.state.leaders.filter(
      ({ side, position }) => side !== unit.side && position && within(distance(pose, position) - half, reach),
    );
  }
  return at.state.units.filter((target) => {
    if (target.side === unit.side || !isInPlay(target)) return false;
    if (!isPlaced(target)) return isBattery(unit) && isPlaced(unit);
    const { middle, radius } = bodyOf(target);
    if (!within(distance(pose, middle) - radius - half, reach)) return false;
    const { ahead, right } = offsetOf(pose, middle);
    return !isPlaced(unit) || within(Math.abs(right) - half, ahead + radius * Math.SQRT2);
  });
}

function isInArc(pose: Pose, point: Point): boolean {
  const { ahead, right } = offsetOf(pose, point);
  return within(Math.abs(right), ahead);
}

/** The nearest point of a target that a stand can bear on. */
function markOn(at: Position, { unit, pose }: Muzzle, target: Target): Point | undefined {
  if (isLeader(target)) return target.position && isInArc(pose, target.position) ? target.position : undefined;
  const nearest = isPlaced(target) ? nearestPointOf(target, pose) : stationOf(at, target);
  if (!isPlaced(unit) || isInArc(pose, nearest)) return nearest;
  const parts = isPlaced(target) ? bodyOf(target).blocks.map((block) => clipToCone(block, pose, 0)) : [];
  const marks = parts.filter((part) => part.length > 0).map((part) => nearestIn(part, pose));
  return nearestOf(marks, (mark) => distance(pose, mark));
}

export interface Aim {
  readonly muzzle: Muzzle;
  readonly target: Target;
  readonly mark: Point;
  readonly range: number;
  readonly points: number;
  /** What halved or doubled them. */
  readonly notes: readonly string[];
}

export const usesRepairedFigure = ({ battle }: Position, { muzzle: { unit }, range }: Aim): boolean =>
  isRepairedAt(battle.fireChart, unit.side, firerOf(unit), range);

function multipliers({ unit, pose }: Muzzle, target: Target): [factor: number, note: string][] {
  const isColumn = !isLeader(target) && inMarchColumn(target);
  const isInRear = !isLeader(target) && isPlaced(target) && !isLimbered(target) && isBehindFrontOf(target, pose);
  const all: [boolean, number, string][] = [
    [unit.disordered, 0.5, "halved for disorder (FF-56)"],
    [unit.lowOnAmmunition, 0.5, "halved for low ammunition (FF-56)"],
    [unit.damaged, 0.5, "halved for damage (FF-57)"],
    [isColumn, 2, "doubled against a march column (FF-57)"],
    [isInRear && !isColumn, 2, "doubled for enfilade (FF-58)"],
  ];
  return all.filter(([applies]) => applies).map(([, factor, note]) => [factor, note]);
}

/** Everything but the line of sight, which is dearer to trace. */
export function aimAt(at: Position, muzzle: Muzzle, target: Target): Aim | Refusal {
  const { unit, pose, touching } = muzzle;
  const { fireChart } = at.battle;
  const isOnTable = isLeader(target) || isPlaced(target);
  if (!isOnTable && !(isBattery(unit) && isPlaced(unit)))
    return refuse("CANNOT_FIRE", `Only a battery on the table may fire at ${target.name}.`, "FF-106");
  if (touching.length > 0 && !touching.includes(unitAt(at, target)?.id ?? ""))
    return refuse("IN_CONTACT", `A stand of ${unit.name} that touches an enemy may fire at no other.`, "FF-54");
  const mark = markOn(at, muzzle, target);
  if (!mark) return refuse("OUT_OF_ARC", `${target.name} is outside the arc of ${unit.name}.`, "FF-52");
  const range = touching.length > 0 ? 0 : distance(pose, mark) + (isPlaced(unit) && isOnTable ? 0 : BEYOND_THE_EDGE);
  const base = firePointsAt(fireChart, unit.side, firerOf(unit), range);
  if (base === 0)
    return refuse(
      "OUT_OF_RANGE",
      `${target.name} is out of range of ${unit.name}, at ${inches(range)}.`,
      fireChart.rule,
    );
  const factors = multipliers(muzzle, target);
  const points = factors.reduce((total, [factor]) => total * factor, base);
  return { muzzle, target, mark, range, points, notes: factors.map(([, note]) => note) };
}

export function refuseSight(
  at: Position,
  { muzzle: { unit, pose, touching }, target, mark }: Aim,
): Refusal | undefined {
  if (touching.length > 0) return undefined;
  const footing = isPlaced(unit) ? pointAt(pose, -standDepth(unit) / 2) : pose;
  const blocked = obstructionOf(at, { unit, point: pose, footing }, endOn(unitAt(at, target), mark));
  return (
    blocked && refuse("NO_LINE_OF_SIGHT", `${unit.name} cannot see ${target.name} for ${blocked.by}.`, blocked.rule)
  );
}
