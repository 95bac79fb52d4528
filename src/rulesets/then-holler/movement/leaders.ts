/** How leaders move, and are moved (TH-52, TH-53). */
import { distance, inches, lengthOf, nearestOf, snap, snapped, spotName, type Point } from "../../../geometry/table";
import { isRefusal, must, refuse, type Refusal, ruledOn } from "../../../kit";
import { standsOn } from "../formation";
import { isPresent, type FieldedRegiment, type Leader } from "../pieces";
import { enemiesOf, type Position, type State } from "../state";
import type { HollerRecorder } from "../recorder";
import type { MoveRequest } from "./march";
import { MOVE, refuseLength, refuseWay, routeThrough, startOf } from "./route";

export function refuseSpot(state: State, leader: Leader, spot: Point): Refusal | undefined {
  const enemy = enemiesOf(state, leader).find((each) => standsOn(each, spot));
  return enemy && refuse("OVERLAPS", `${leader.name} would be in the ranks of ${enemy.name}.`, "TH-53");
}

/** His route. A facing or a formation means nothing to him, and is ignored. */
export function planRide(at: Position, leader: Leader, { to, via = [], charge }: MoveRequest): Point[] | Refusal {
  const start = startOf(leader);
  if (isRefusal(start)) return start;
  if (charge !== undefined) return refuse("NOT_A_REGIMENT", `${leader.name} cannot charge.`, "TH-52");
  const route = routeThrough(start, to ? [...via, to] : via);
  if (route.length === 1 && leader.position) {
    return refuse("NO_CHANGE", `${leader.name} is there already.`, "TH-52");
  }
  // One who was overrun with no regiment to fly to may ride out of the enemy's ranks.
  const enemies = enemiesOf(at.state, leader).filter((enemy) => !leader.position || !standsOn(enemy, start));
  return (
    refuseLength(leader, route, MOVE, "TH-52") ??
    refuseWay(at, route, enemies, "TH-53") ??
    refuseSpot(at.state, leader, route.at(-1) ?? start) ??
    route
  );
}

export function ride(recorder: HollerRecorder, leader: Leader, route: Point[]): void {
  const [position, length] = [must(route.at(-1), "the end of a route"), lengthOf(route)];
  recorder.announce(
    "then-holler.leaderMoved",
    { side: leader.side, leader: leader.id, position, route, inches: snap(length) },
    `${leader.name} ${leader.position ? "rides" : "comes onto the field, and rides"} ${inches(length)} to ${spotName(position)}.`,
    [ruledOn("published", "TH-52", `${inches(length)} of ${inches(MOVE)}`)],
  );
}

/** Enemy leaders on whom a regiment has halted fly to their nearest regiment. */
export function displaceLeaders(recorder: HollerRecorder, unit: FieldedRegiment): void {
  for (const { side, id, name, position } of recorder.state.leaders.filter(isPresent)) {
    if (side === unit.side || !standsOn(unit, position)) continue;
    const refuge = nearestOf(enemiesOf(recorder.state, unit), ({ pose }) => distance(pose, position));
    if (!refuge) continue;
    recorder.announce(
      "then-holler.leaderPlaced",
      { side, leader: id, position: snapped(refuge.pose) },
      `${name} is overrun, and takes refuge with ${refuge.name}.`,
      [ruledOn("house", "TH-53", "shifted to the nearest friendly regiment")],
    );
  }
}
