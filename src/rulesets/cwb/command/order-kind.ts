/** Rule 10.1a: whether an order is simple or complex, from what its sender knows. */
import { distanceToNearest, type Hex } from "../../../geometry";
import type { Side } from "../../../kit";
import { isUnit } from "../pieces";
import { armyOf, hexOf, type Position } from "../position";
import { placeNamed } from "../scenario/places";
import { knownEnemy } from "../sight/enemy";
import { anchorOf, commandOf } from "./chain";
import { objectiveOf } from "./mission";
import type { Order, OrderText, Step } from "./order";

const ENEMY_GROUND_WITHIN = 2;

/** House ruling: the enemy holds the ground within 2 hexes of his units, and any that is nearer his than ours. */
function enemyGround(at: Position, side: Side): (hex: Hex) => boolean {
  const { pieces, lastSeen } = armyOf(at, side);
  const friends = pieces.filter(isUnit).map((one) => hexOf(at, one));
  const markers = lastSeen.filter(({ stack }) => stack.top !== undefined).map(({ stack }) => hexOf(at, stack));
  const enemies = [...knownEnemy(at, side).units, ...markers];
  return (hex) => {
    const range = distanceToNearest(hex, enemies);
    return range <= ENEMY_GROUND_WITHIN || range < distanceToNearest(hex, friends);
  };
}

function isComplex(at: Position, side: Side, command: string, steps: readonly Step[]): boolean {
  if (steps.some(({ task }) => task === "attack")) return true;
  const anchor = anchorOf(at, side, commandOf(at, side, command));
  if (!anchor) return false;
  const hostile = enemyGround(at, side);
  let from = hexOf(at, anchor);
  for (const step of steps) {
    const waypoints = (step.waypoints ?? []).map((name) => placeNamed(at.battle.map, name).hexes);
    for (const goal of [...waypoints, objectiveOf(at, side, step)].filter((hexes) => hexes.length > 0)) {
      const route = at.battle.ground.route(from, goal, "leader", step.roads);
      if (route.some(hostile)) return true;
      from = route.at(-1) ?? from;
    }
  }
  return false;
}

export function kindOf(at: Position, side: Side, text: Pick<OrderText, "command" | "steps" | "goals">): Order["kind"] {
  const parts = [text, ...(text.goals ?? [])];
  return parts.some(({ command, steps }) => isComplex(at, side, command, steps)) ? "complex" : "simple";
}
