/** What a regiment can shoot at (TH-36 to TH-38). */
import {
  clipToCone,
  covers,
  distance,
  featuresOf,
  inches,
  spansIn,
  totalOf,
  within,
  type Point,
} from "../../../geometry/table";
import { refuse, type Refusal } from "../../../kit";
import { blocksOf, frontOf, isCrossed, nearestAmong } from "../formation";
import type { FieldedRegiment } from "../pieces";
import { fielded, type Position } from "../state";
import { spansOf } from "../terrain";

export const LONGEST_RANGE = 12;
const DEEPEST_WOODS = 2;

function obstacleTo(at: Position, firer: FieldedRegiment, target: FieldedRegiment, aim: Point): string | undefined {
  const { map } = at.battle;
  const third = fielded(at.state).find(
    (each) => each.id !== firer.id && each.id !== target.id && isCrossed(each, firer.pose, aim),
  );
  if (third) return third.name;
  const woods = totalOf(spansOf(map, "woods", firer.pose, aim));
  if (!within(woods, DEEPEST_WOODS)) return `${inches(woods)} of woods`;
  return featuresOf(map, "house", "hill").find(
    (each) => !covers(each, firer.pose) && !covers(each, target.pose) && spansIn(each, firer.pose, aim).length > 0,
  )?.name;
}

export function aimPoint(at: Position, firer: FieldedRegiment, target: FieldedRegiment): Point | Refusal {
  const inCone = blocksOf(target).map((block) => clipToCone(block, frontOf(firer), firer.frontage));
  const aim = nearestAmong(
    inCone.filter((part) => part.length > 0),
    firer.pose,
  );
  if (!aim) return refuse("OUT_OF_ARC", `${target.name} is not in front of ${firer.name}.`, "TH-36");
  const range = distance(firer.pose, aim);
  if (!within(range, LONGEST_RANGE)) {
    const message = `${target.name} is ${inches(range)} away, and muskets carry ${inches(LONGEST_RANGE)}.`;
    return refuse("OUT_OF_RANGE", message, "TH-39");
  }
  const obstacle = obstacleTo(at, firer, target, aim);
  return obstacle === undefined
    ? aim
    : refuse("NO_LINE_OF_SIGHT", `The line of fire to ${target.name} is blocked by ${obstacle}.`, "TH-38");
}
