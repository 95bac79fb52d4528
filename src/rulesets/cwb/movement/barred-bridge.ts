/** A hex just across a bridge that cannot be used is a long way round, and the reason is the bridge. */
import { distance, type Hex } from "../../../geometry";
import type { Refusal } from "../../../kit";
import type { Position } from "../position";
import type { Gait } from "./ground";

/** How far out of the straight way a bridge may lie, and still be what the player meant. */
const DETOUR = 2;

/** The same refusal, but blaming the bridge if the way over it would have been the shorter. */
export function blamingBridge({ battle }: Position, gait: Gait, start: Hex, goal: Hex, refusal: Refusal): Refusal {
  const { map, ground } = battle;
  const stepCost = ground.stepCost(gait);
  const wouldServe = (near: Hex, far: Hex): boolean =>
    distance(start, near) + distance(far, goal) < distance(start, goal) + DETOUR &&
    stepCost(near, near.neighbours.indexOf(far), far) === Infinity &&
    ground.toward([near], gait).at(start) + 1 + ground.toward([goal], gait).at(far) <
      ground.toward([goal], gait).at(start);
  const bridge = map.features.find(
    ({ kind, sides }) => kind === "bridge" && sides.some(([a, b]) => wouldServe(a, b) || wouldServe(b, a)),
  );
  const isDown = bridge && ground.bridges[bridge.id] === false;
  if (!bridge || !(isDown || gait === "line")) return refusal;
  const why = isDown ? `${bridge.name} is down` : `Troops in line cannot cross ${bridge.name}`;
  return { ...refusal, message: `${why}, and there is no other way to ${goal.name} within this move.`, rule: "16.2" };
}
