/**
 * A second look at the move of a brigade that is not attacking. Its post may be some turns away, so this weighs where
 * the move would really end against standing still, closing ranks, facing a threat and falling back.
 */
import { bearing, covers, distance, offsetOf, toward, turnBetween } from "../../../../geometry/table";
import { posed } from "../../footprint";
import { inMarchColumn, isBrigade } from "../../position";
import type { Order } from "./commands";
import { dangerAt, FIRE_STEPS } from "./danger";
import { narrowest } from "./formation";
import { coverAt, groundAt, HEAVY_COVER } from "./ground";
import { moveTo, type Move } from "./moves";
import { holdersOf } from "./sectors";
import { isFit, type Situation } from "./situation";
import { nearestPoint, nearestTo, postOf, rangeTo, type Post, type Surroundings } from "./surroundings";

/** A move that risks no more is not thought about. */
const TRIFLING = 0.3;

/** All in stands. */
const WORTH = {
  /** It is the move that its order calls for: a march, or a shift of a few inches. */
  march: 0.45,
  shift: 0.2,
  /** FF-126: no other brigade is in the objective. */
  garrison: 1.2,
  inWorks: 0.4,
  /** It is fresh, and on good ground in the line that it is to hold. */
  inLine: 0.3,
  byGuns: 0.25,
  /** FF-66. */
  resupplied: 0.25,
  /** FF-45: it has no room to retreat. */
  cornered: -0.4,
};

/** How far behind its front a command's line may stand. */
const DEPTH = 6;
/** How many of the most promising alternatives are planned, to see how far the brigade would get. */
const PLANNED = 3;

const isGarrisonAt = ({ terms }: Situation, { friends }: Surroundings, { pose }: Post): boolean =>
  terms.objectives.some((objective) => covers(objective, pose) && holdersOf(objective, friends).length === 0);

function alternatives(situation: Situation, near: Surroundings, { front }: Order): Post[] {
  const { unit } = near;
  const { pose } = unit;
  const formation = inMarchColumn(unit) ? narrowest(unit) : unit.formation;
  const flanker = nearestTo(unit, near.outflankers(unit));
  const turn = flanker && turnBetween(pose.facing, bearing(pose, nearestPoint(flanker, pose)));
  const back = (inches: number, off: number): Post => ({
    pose: posed(toward(pose, front.facing + 180 + off, inches), pose.facing),
    formation,
  });
  const standsFast = unit.condition === "fresh" && isGarrisonAt(situation, near, unit);
  return [
    { pose, formation: narrowest(unit) },
    ...(turn ? [{ pose: posed(pose, pose.facing + turn * 0.7), formation }] : []),
    ...(standsFast ? [] : [back(3, 0), back(7, 0), back(12, 0), back(11, 40), back(11, -40)]),
  ];
}

function isInLine({ map }: Situation, { task, front, frontage }: Order, { pose }: Post): boolean {
  const { ahead, right } = offsetOf(front, pose);
  return task === "hold" && ahead > -DEPTH && ahead < 3 && Math.abs(right) < frontage / 2 && groundAt(map, pose) > 0;
}

function worthOf(situation: Situation, near: Surroundings, order: Order, post: Post): number {
  const { unit, friends, enemies } = near;
  const { pose } = post;
  const isResupplied = unit.lowOnAmmunition && !enemies.some((foe) => isBrigade(foe) && rangeTo(pose, foe) <= 9);
  const cornered = distance(situation.clamp(pose, 4), pose) > 0 ? WORTH.cornered : 0;
  const harm = cornered - dangerAt(situation, near, post);
  if (!isFit(unit)) return harm;
  return (
    harm +
    (FIRE_STEPS * near.harmFrom(post)) / (unit.disordered ? 2 : 1) +
    (isGarrisonAt(situation, near, post) ? WORTH.garrison : 0) +
    (coverAt(situation.map, pose) >= HEAVY_COVER ? WORTH.inWorks : 0) +
    (unit.condition === "fresh" && isInLine(situation, order, post) ? WORTH.inLine : 0) +
    (friends.some((one) => one.formation === "unlimbered" && rangeTo(pose, one) <= 5) ? WORTH.byGuns : 0) +
    (isResupplied ? WORTH.resupplied : 0)
  );
}

/** The move toward a post, or a safer one. Nothing, if it should stand. */
export function cautiousMove(situation: Situation, near: Surroundings, order: Order, post: Post): Move | undefined {
  const { unit } = near;
  const wished = moveTo(situation, unit, post);
  const end = wished?.end ?? postOf(unit);
  if (dangerAt(situation, near, end) <= TRIFLING) return wished;
  const purpose = distance(post.pose, unit.pose) > 4 ? WORTH.march : WORTH.shift;
  let best = { move: wished, worth: worthOf(situation, near, order, end) + purpose };
  const standing = wished ? worthOf(situation, near, order, postOf(unit)) : -Infinity;
  if (standing > best.worth) best = { move: undefined, worth: standing };
  const hopes = alternatives(situation, near, order)
    .map((other) => ({ other, hope: worthOf(situation, near, order, other) }))
    .sort((a, b) => b.hope - a.hope);
  for (const { other, hope } of hopes.slice(0, PLANNED)) {
    if (hope <= best.worth) break;
    const move = moveTo(situation, unit, other);
    const worth = move ? worthOf(situation, near, order, move.end) : -Infinity;
    if (worth > best.worth) best = { move, worth };
  }
  return best.move;
}
