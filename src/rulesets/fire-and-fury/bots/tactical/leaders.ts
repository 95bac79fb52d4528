/** Keeping leaders where their brigades can feel them. */
import { centreOf, distance, snapped, toward } from "../../../../geometry/table";
import type { Plays } from "../seat";
import { firstLegal } from "./marching";
import { around, isBrigade, nearestTo, type Situation } from "./situation";

/** A leader this near his post stays put. */
const NEAR_ENOUGH = 3;
/** Brigades this near the enemy need him most. */
const ENGAGED = 16;

/** Each rides detached, just behind the middlemost of his brigades, so that he helps them all and cannot be hit. */
export function* moveLeaders(situation: Situation): Plays {
  const enemies = situation.enemies;
  for (const { id, side, status, position, moveUsed } of situation.view.leaders) {
    if (side !== situation.side || moveUsed > 0 || (status !== "detached" && status !== "expected")) continue;
    const all = situation.friends.filter((unit) => isBrigade(unit) && unit.chain.includes(id));
    const engaged = all.filter(({ pose }) => around(pose, ENGAGED, enemies).length > 0);
    const brigades = engaged.length > 0 ? engaged : all;
    const middle = brigades.length > 0 ? nearestTo(centreOf(brigades.map(({ pose }) => pose)), brigades) : undefined;
    if (!middle) continue;
    const to = snapped(situation.clamp(toward(middle.pose, middle.pose.facing + 180, 2)));
    if (position && distance(position, to) <= NEAR_ENOUGH) continue;
    const move = firstLegal(situation, [{ unit: id, to }]);
    if (move) yield { kind: "move", input: move };
    if (situation.view.phase !== "leaderMovement") return;
  }
}
