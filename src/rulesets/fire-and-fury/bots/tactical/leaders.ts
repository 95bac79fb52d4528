/** Keeping leaders where their brigades can feel them. */
import { centreOf, distance, snapped, toward } from "../../../../geometry/table";
import { act, around, isBrigade, nearestTo, type Desk, type Plays } from "./desk";
import { firstLegal } from "./marching";

/** A leader this near his post stays put. */
const NEAR_ENOUGH = 3;
/** Brigades this near the enemy need him most. */
const ENGAGED = 16;

/** Each rides detached, just behind the middlemost of his brigades, so that he helps them all and cannot be hit. */
export function* moveLeaders(desk: Desk): Plays {
  const enemies = desk.enemies;
  for (const { id, side, status, position, moveUsed } of desk.view.leaders) {
    if (side !== desk.side || moveUsed > 0 || (status !== "detached" && status !== "expected")) continue;
    const all = desk.friends.filter((unit) => isBrigade(unit) && unit.chain.includes(id));
    const engaged = all.filter(({ pose }) => around(pose, ENGAGED, enemies).length > 0);
    const brigades = engaged.length > 0 ? engaged : all;
    const middle = brigades.length > 0 ? nearestTo(centreOf(brigades.map(({ pose }) => pose)), brigades) : undefined;
    if (!middle) continue;
    const to = snapped(desk.clamp(toward(middle.pose, middle.pose.facing + 180, 2)));
    if (position && distance(position, to) <= NEAR_ENOUGH) continue;
    const move = firstLegal(desk, [{ unit: id, to }]);
    if (move) yield act("move", move);
    if (desk.view.phase !== "leaderMovement") return;
  }
}
