/** Where there is room for a unit, and what it would run into (FF-2, FF-41). */
import { boundsOf, direction, gap, inches, isOnTable, overlap, pointAt, slideThrough } from "../../../geometry/table";
import { TOLERANCE, within, type Point, type Polygon, type Span } from "../../../geometry/table";
import { refuse, type Refusal } from "../../../kit";
import { areWithin, bodyOf, cornersOf, gapBetween, standDepth, standFronts, standOutline } from "../footprint";
import { unitsAbout } from "../footprint";
import type { Leader } from "../pieces";
import { inMarchColumn, isBattery, type Placed, type Position } from "../position";
import { isBeyondRiver, isOn, piecesAbout } from "../terrain";
import { HAIR } from "./going";

export const KEEP_OFF = 1;

const liesOnTable = ({ battle }: Position, outlines: readonly Polygon[]): boolean =>
  outlines.every((outline) => outline.every((corner) => isOnTable(battle.map, corner)));

/** FF-118: a column that is coming on may leave its tail off the table. */
export const isTrailing = (at: Position, unit: Placed): boolean =>
  inMarchColumn(unit) && !liesOnTable(at, bodyOf(unit).blocks);

function refuseRiver(at: Position, unit: Placed): Refusal | undefined {
  const { blocks, bounds } = bodyOf(unit);
  const mayUseBridge = inMarchColumn(unit) || isBattery(unit);
  for (const { name, line = [], width = 0 } of piecesAbout(at, "river", bounds)) {
    const isWet = (outline: Polygon): boolean => !within(width / 2, gap(outline, line));
    if (!blocks.some(isWet)) continue;
    const isBridged = standFronts(unit).every(
      (front) => !isWet(standOutline(unit, front)) || isOn(at, pointAt(front, -standDepth(unit) / 2), "road"),
    );
    if (!mayUseBridge || !isBridged) return refuse("IN_RIVER", `${unit.name} would stand in ${name}.`, "FF-41");
  }
  return isBeyondRiver(at, unit.pose) && !(mayUseBridge && isOn(at, unit.pose, "road"))
    ? refuse("IMPASSABLE", `Beyond the river ${unit.name} must keep to a road, in column or limbered.`, "FF-121")
    : undefined;
}

const offTable = ({ name }: Placed): Refusal =>
  refuse("LEAVES_TABLE", `${name} would not be wholly on the table.`, "FF-41");

export function refuseGround(at: Position, unit: Placed, mayTrail = false): Refusal | undefined {
  return liesOnTable(at, mayTrail && inMarchColumn(unit) ? [standOutline(unit, unit.pose)] : bodyOf(unit).blocks)
    ? refuseRiver(at, unit)
    : offTable(unit);
}

/** FF-41, on the way: a column or battery need keep only its position on the table until it halts. */
export const refuseLeaving = (at: Position, unit: Placed): Refusal | undefined =>
  liesOnTable(at, inMarchColumn(unit) || isBattery(unit) ? [[unit.pose]] : bodyOf(unit).blocks)
    ? undefined
    : offTable(unit);

/** Why a leader cannot be put at a point. */
export function refusePost(at: Position, { name }: Leader, point: Point): Refusal | undefined {
  if (!isOnTable(at.battle.map, point)) return refuse("LEAVES_TABLE", `${name} would be off the table.`, "FF-41");
  if (isOn(at, point, "road")) return undefined;
  if (isOn(at, point, "river")) return refuse("IN_RIVER", `${name} would stand in a river.`, "FF-41");
  return isBeyondRiver(at, point)
    ? refuse("IMPASSABLE", `Beyond the river ${name} must keep to a road.`, "FF-121")
    : undefined;
}

/** The other units that some outlines overlap. */
export function unitsUnder(at: Position, self: Placed, outlines: readonly Polygon[]): Placed[] {
  return unitsAbout(at, boundsOf(cornersOf(outlines))).filter(
    (other) =>
      other.id !== self.id && bodyOf(other).blocks.some((block) => outlines.some((outline) => overlap(block, outline))),
  );
}

export function refuseOverlap(at: Position, unit: Placed, rule = "FF-41"): Refusal | undefined {
  const [other] = unitsUnder(at, unit, bodyOf(unit).blocks);
  return other && refuse("OVERLAPS", `${unit.name} would overlap ${other.name}.`, rule);
}

export const enemiesWithin = (at: Position, unit: Placed, reach: number): Placed[] =>
  unitsAbout(at, bodyOf(unit).bounds, reach).filter(
    (other) => other.side !== unit.side && areWithin(unit, other, reach),
  );

/** `stayed` is the unit as it stood, if it has kept its place: it may then stay close to those it was close to. */
export function refuseCloseness(at: Position, unit: Placed, stayed?: Placed): Refusal | undefined {
  const enemy = enemiesWithin(at, unit, KEEP_OFF).find((other) => !stayed || !areWithin(stayed, other, KEEP_OFF));
  if (!enemy) return undefined;
  const apart = `${unit.name} would end ${inches(gapBetween(unit, enemy))} from ${enemy.name}`;
  return refuse("TOO_CLOSE", `${apart}, and only a charge may end within ${inches(KEEP_OFF)}.`, "FF-41");
}

/** Why a move that is no charge cannot end here. */
export const refuseHalt = (at: Position, unit: Placed, mayTrail: boolean): Refusal | undefined =>
  refuseOverlap(at, unit) ?? refuseCloseness(at, unit) ?? refuseGround(at, unit, mayTrail);

/** The same without the reason, which is dear to word. A search asks this of many spots. */
export const canHalt = (at: Position, unit: Placed, mayTrail: boolean): boolean =>
  unitsUnder(at, unit, bodyOf(unit).blocks).length === 0 &&
  enemiesWithin(at, unit, KEEP_OFF).length === 0 &&
  !refuseGround(at, unit, mayTrail);

export interface Encounter {
  readonly other: Placed;
  /** From first touching it to being clear of it. */
  readonly span: Span;
}

/** The units that some outlines of `self` would run into within so many inches along a heading, nearest first. */
export function encounters(
  at: Position,
  self: Placed,
  outlines: readonly Polygon[],
  heading: number,
  length: number,
): Encounter[] {
  const corners = cornersOf(outlines);
  const { x, y } = direction(heading);
  const swept = boundsOf(corners.concat(corners.map((from) => ({ x: from.x + x * length, y: from.y + y * length }))));
  const met: Encounter[] = [];
  for (const other of unitsAbout(at, swept)) {
    if (other.id === self.id) continue;
    let start = Infinity;
    let end = -Infinity;
    for (const block of bodyOf(other).blocks) {
      for (const outline of outlines) {
        const span = slideThrough(outline, heading, block);
        start = Math.min(start, span?.[0] ?? start);
        end = Math.max(end, span?.[1] ?? end);
      }
    }
    if (within(start, length)) met.push({ other, span: [Math.max(0, start), end] });
  }
  return met.sort((a, b) => a.span[0] - b.span[0]);
}

const STRIDE = 25;

/** The furthest distance up to a limit at which there is room: the limit, or whole hundredths of an inch, or 0. */
export function furthest(limit: number, hasRoom: (inches: number) => boolean): number {
  if (limit < HAIR) return 0;
  if (hasRoom(limit)) return limit;
  const fits = (hairs: number): boolean => hasRoom(hairs / 100);
  let blocked = Math.ceil((limit - TOLERANCE / 10) * 100);
  let clear = Math.max(0, blocked - STRIDE);
  while (clear > 0 && !fits(clear)) [blocked, clear] = [clear, Math.max(0, clear - STRIDE)];
  while (blocked - clear > 1) {
    const middle = Math.floor((clear + blocked) / 2);
    if (fits(middle)) clear = middle;
    else blocked = middle;
  }
  return clear / 100;
}
