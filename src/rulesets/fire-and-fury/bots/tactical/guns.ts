/** What one battery does in its Maneuver phase. It moves after the brigades, so as to find the gaps that they leave. */
import { bearing, distance, isIn, offsetOf, pointAt, toward, turnBetween, type Pose } from "../../../../geometry/table";
import { posed } from "../../footprint";
import { isLimbered } from "../../position";
import type { Plays } from "../seat";
import type { Order } from "./commands";
import { moveTo } from "./moves";
import { around, isFit, type Placed, type Situation } from "./situation";
import { nearestTo, postOf, rangeTo, Surroundings, type Post } from "./surroundings";

/** Guns do not come into action within musket range of a brigade, or of one that has moved a little. */
const SAFE = 10;
/** A brigade this near to a battery supports it. */
const SUPPORT = 6;
/** Fire that does less harm is not worth staying for. */
const USEFUL = 0.07;
const GUN_RANGE = 30;

const inAction = (pose: Pose): Post => ({ pose, formation: "unlimbered" });

/** Along the command's line, and a little behind it. */
function sitesFor(near: Surroundings, line: Pose, frontage: number): Pose[] {
  const { unit, enemies } = near;
  const { right } = offsetOf(line, unit.pose);
  const most = frontage / 2 + 4;
  const lanes = [0, -1.5, 1.5, -3, 3, -5, 5, -7, 7].map((aside) => Math.max(-most, Math.min(most, right)) + aside);
  const spots = [0, -4, -8].flatMap((ahead) => lanes.map((lane) => pointAt(line, ahead, lane)));
  return [unit.pose, ...spots].flatMap((spot) => {
    const target = nearestTo({ ...unit, pose: posed(spot, 0) }, enemies);
    const turn = target ? turnBetween(line.facing, bearing(spot, target.pose)) : 0;
    return target ? [posed(spot, Math.abs(turn) > 35 ? line.facing + turn : line.facing)] : [];
  });
}

function postFor(situation: Situation, battery: Placed, order: Order, escort: readonly Placed[]): Post {
  const { pose } = battery;
  const near = new Surroundings(situation, battery, GUN_RANGE + 8);
  const foes = near.enemies.filter(isFit);
  const isSupported = (spot: Pose): boolean => near.friends.some((one) => isFit(one) && rangeTo(spot, one) <= SUPPORT);
  const foe = nearestTo(battery, foes);
  const range = foe ? rangeTo(pose, foe) : Infinity;
  const isHelpless = isLimbered(battery) && range < SAFE / 2;
  if (foe && range < SAFE && (isHelpless || !isSupported(pose))) {
    const rear = situation.clamp(toward(pose, bearing(foe.pose, pose), 8), 2);
    return { pose: posed(rear, pose.facing), formation: "limbered" };
  }
  // FF-63: a second hit would wreck it, and it has only half its fire to give.
  if (battery.damaged) {
    const rear = posed(situation.clamp(toward(pose, order.front.facing, -8), 2), pose.facing);
    if (near.pointsAgainst(battery) >= 3) return { pose: rear, formation: "limbered" };
    if (isLimbered(battery)) return near.harmFrom(inAction(pose)) > 0 ? inAction(pose) : postOf(battery);
    return postOf(battery);
  }
  const isUnlimbered = !isLimbered(battery);
  // FF-42: it can turn and still fire.
  const isOnFlank = foe && range < SAFE && Math.abs(turnBetween(pose.facing, bearing(pose, foe.pose))) > 75;
  if (isUnlimbered && isOnFlank) {
    const turned = inAction(posed(pose, bearing(pose, foe.pose)));
    if (near.harmFrom(turned) > 0.9 * near.harmFrom(battery)) return turned;
  }
  const harm = isUnlimbered ? near.harmFrom(battery) : 0;
  if (isUnlimbered && (harm >= USEFUL || (order.task === "hold" && (harm > 0 || range > 2 * SAFE))))
    return postOf(battery);

  const depths = escort.map((unit) => offsetOf(order.front, unit.pose).ahead);
  const line = posed(
    pointAt(order.front, order.task === "hold" || depths.length === 0 ? 0 : Math.max(...depths)),
    order.front.facing,
  );
  const isFighting = order.task === "attack" || order.task === "hold";
  const worthOf = (site: Pose): number =>
    near.harmFrom(inAction(site)) * (isIn(situation.map, "hill", site) ? 1.3 : 1) -
    0.004 * distance(pose, site) -
    0.2 * near.harmAt(inAction(site));
  const sites = (isFighting ? sitesFor(near, line, order.frontage) : sitesFor(near, line, 0).slice(0, 1))
    .filter(
      (site) => distance(site, pose) === 0 || (isSupported(site) && foes.every((one) => rangeTo(site, one) >= SAFE)),
    )
    .filter((site) => near.hasRoom(inAction(site)))
    .slice(0, 12)
    .map((site) => ({ site, worth: worthOf(site) }))
    .sort((a, b) => b.worth - a.worth);
  const [best] = sites;
  if (best && best.worth >= (isFighting ? USEFUL * 0.7 : 2 * USEFUL)) return inAction(best.site);

  // With nothing to fire at, it keeps up behind the brigades.
  const hindmost = depths.length > 0 ? Math.min(...depths) : 0;
  const { right } = offsetOf(order.front, pose);
  const behind = pointAt(order.front, hindmost - 4, Math.max(-order.frontage / 2, Math.min(order.frontage / 2, right)));
  const isUp =
    distance(pose, behind) <= 6 ||
    (isUnlimbered && around(pose, SUPPORT + 4, escort).length > 0 && order.task !== "attack");
  const isSafe = foes.every((one) => rangeTo(behind, one) >= SAFE);
  return isUp || !isSafe
    ? postOf(battery)
    : { pose: posed(situation.clamp(behind, 2), line.facing), formation: "limbered" };
}

/** `escort` are the ids of its command's brigades. */
export function* handleBattery(situation: Situation, id: string, order: Order, escort: readonly string[]): Plays {
  const battery = situation.friend(id);
  if (!battery || battery.activity) return;
  const brigades = situation.friends.filter((unit) => escort.includes(unit.id) && isFit(unit));
  const move = moveTo(situation, battery, postFor(situation, battery, order, brigades));
  if (!move) return;
  const rangeFrom = ({ pose }: Post): number =>
    Math.min(...situation.enemies.filter(isFit).map((foe) => rangeTo(pose, foe)));
  // The way to a safe place may itself lead past the enemy.
  const isRash = move.end.formation === "limbered" && rangeFrom(move.end) < Math.min(SAFE, rangeFrom(battery));
  if (!isRash) yield { kind: "move", input: move.input };
}
