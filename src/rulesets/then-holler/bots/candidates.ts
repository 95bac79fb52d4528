/** The moves that the tactical bot thinks about. The rules say which of them are legal. */
import { bearing, centreOf, distance, nearestOf, snapped, toward, type Point } from "../../../geometry/table";
import type { InputOf } from "../actions/declared";
import { MOVE } from "../movement/route";
import type { Leader } from "../pieces";
import type { Unit } from "../view/view";
import type { Survey } from "./appraisal";

type Move = InputOf<"move">;

/** A hair short of the limit, so that snapping cannot carry it over. */
const STRIDE = MOVE - 0.01;
/** Lead companies this far apart are at short range, and not yet in contact. */
const CLOSE = 2.3;

const step = (from: Point, to: Point, length: number, veer = 0): Point =>
  snapped(toward(from, bearing(from, to) + veer, length));

export function marchesFor({ enemies, goal }: Survey, { id: unit, pose, entry, stands }: Unit): Move[] {
  const start = pose ?? entry;
  if (!start) return [];
  const enemy = nearestOf(enemies, (each) => distance(each.pose, start));
  const aim = enemy?.pose ?? goal;
  const range = distance(start, aim);
  const closing = Math.min(STRIDE, Math.max(0, range - CLOSE));
  const spots = [
    ...[0, 35, -35].map((veer) => step(start, aim, closing, veer)),
    step(start, goal, Math.min(STRIDE, distance(start, goal))),
    // It may have the road's longer reach.
    ...(pose ? [] : [step(start, goal, STRIDE + 2), step(start, aim, STRIDE + 2)]),
    ...(range < 13 ? [snapped(start), step(start, aim, Math.min(2.5, closing))] : []),
  ];
  const frontages = new Set(range < 18 ? [1, Math.min(stands, 3), stands] : [1]);
  return [
    ...spots.flatMap((to) => [...frontages].map((frontage) => ({ unit, to, frontage, facing: bearing(to, aim) }))),
    ...(enemy && range < MOVE + 2 ? [{ unit, charge: enemy.id }] : []),
  ];
}

/** To just behind the middle of his command, or behind any one regiment of it. */
export function ridesFor({ friends, enemies }: Survey, { id: unit, command, position, entry }: Leader): Move[] {
  const start = position ?? entry;
  const own = friends.filter((each) => each.command === command).map(({ pose }) => pose);
  if (!start || own.length === 0) return [];
  return [centreOf(own), ...own].map((spot) => {
    const enemy = nearestOf(enemies, ({ pose }) => distance(pose, spot));
    const post = enemy ? step(spot, enemy.pose, -1.5) : spot;
    return { unit, to: step(start, post, Math.min(STRIDE, distance(start, post))) };
  });
}
