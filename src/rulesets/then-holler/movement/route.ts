/** The way that a regiment's position, or a leader, goes. */
import {
  distance,
  inches,
  isOnTable,
  legsOf,
  lengthOf,
  snapped,
  spotName,
  within,
  type Point,
} from "../../../geometry/table";
import { refuse, type Refusal } from "../../../kit";
import { isCrossed } from "../formation";
import { isRegiment, type FieldedRegiment, type Piece } from "../pieces";
import { offTable, type Position } from "../state";

/** For regiments and leaders alike (TH-26, TH-52). */
export const MOVE = 6;

/** Where it is, or where it would enter (TH-76). */
export function startOf(piece: Piece): Point | Refusal {
  const start = (isRegiment(piece) ? piece.pose : piece.position) ?? piece.entry;
  return start && piece.status !== "lost" ? snapped(start) : offTable(piece);
}

/** It has no leg without length, so one that goes nowhere is a single point. */
export function routeThrough(start: Point, points: readonly Point[]): Point[] {
  const route = [start];
  for (const point of points.map(snapped)) if (distance(route.at(-1) ?? start, point) > 0) route.push(point);
  return route;
}

export function refuseLength(piece: Piece, route: readonly Point[], limit: number, rule: string): Refusal | undefined {
  const length = lengthOf(route);
  if (within(length, limit)) return undefined;
  const over = length - limit < 0.01 ? "a shade more" : inches(length);
  return refuse("NOT_ENOUGH_MOVEMENT", `${piece.name} may go ${inches(limit)}, and that is ${over}.`, rule);
}

export function refuseWay(
  { battle }: Position,
  route: readonly Point[],
  enemies: readonly FieldedRegiment[],
  rule: string,
): Refusal | undefined {
  const outside = route.find((point) => !isOnTable(battle.map, point));
  if (outside) return refuse("LEAVES_TABLE", `${spotName(outside)} is off the table.`, rule);
  const blocker = enemies.find((enemy) => legsOf(route).some(([from, to]) => isCrossed(enemy, from, to)));
  return blocker && refuse("ENEMY_IN_THE_WAY", `${blocker.name} is in the way.`, rule);
}
