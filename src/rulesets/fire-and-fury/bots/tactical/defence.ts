/** Where each brigade of a command that is holding should stand: in the line, on the best ground, or in support. */
import { centreOf, covers, distance, isIn, offsetOf, pointAt, turnBetween } from "../../../../geometry/table";
import type { Point, Pose } from "../../../../geometry/table";
import { depthOf, posed, widthOf } from "../../footprint";
import type { Formation } from "../../pieces";
import { inMarchColumn, isBattery, isBrigade } from "../../position";
import type { Order } from "./commands";
import { narrowest } from "./formation";
import { coverAt, groundAt, HEAVY_COVER, isOnGlacis, positionsThrough } from "./ground";
import { holdersOf } from "./sectors";
import { around, isFit, type Situation } from "./situation";
import { postOf, rangeTo, standing, type Post, type Surroundings } from "./surroundings";

/** How far before and behind its front a command looks for good ground. */
const [BEFORE, BEHIND] = [5, 8];
const LANE = 1.5;
/** An enemy brigade this near may attack in the next turn or two. */
const THREAT = 22;
/** A friend this near in front masks a brigade's fire. */
const MASKING = 9;
/** How many of the posts that have room are judged, and how many of those have the enemy's fire worked out. */
const [JUDGED, TRACED] = [14, 4];

/** A place at which a brigade might stand, with the worth of the ground there. */
export interface Site {
  readonly pose: Pose;
  readonly ground: number;
}

export function sitesFor({ map }: Situation, { front, frontage }: Order): Site[] {
  const lanes = Math.floor(frontage / 2 / LANE);
  return Array.from({ length: 2 * lanes + 1 }, (_, index) => pointAt(front, 0, (index - lanes) * LANE))
    .map((spot) => posed(spot, front.facing))
    .flatMap((spot) => [posed(pointAt(spot, -0.2), spot.facing), ...positionsThrough(map, spot, BEFORE, BEHIND)])
    .map((pose) => ({ pose, ground: groundAt(map, pose) }));
}

const WORTH = {
  ground: 2,
  /** No friend is in front of it; and more if the enemy is. */
  inLine: 1,
  facingEnemy: 2.5,
  wideFront: 0.8,
  flank: 0.4,
  /** FF-71: it is close behind a brigade or a battery. */
  supporting: 2,
  masking: -5,
  onGlacis: -5,
  /** It is due for relief, and could be charged. */
  weary: -5,
  /** For each inch from the front, and each that it must go. */
  offFront: -0.3,
  march: -0.06,
  staying: 1.3,
  askew: -0.05,
  /** For each stand that it may expect to lose in a fire step: with no brigade in musket range, and with one. */
  shelled: -11,
  underFire: -4,
  inObjective: 0.6,
  /** FF-126: no other brigade is in the objective. */
  garrison: 9,
};

/** A fresh brigade this near can take a worn one's place. */
const RELIEVING = 12;

/** FF-75: a worn brigade is the one that will be charged, so it leaves the first line to any fresh one that is idle. */
export const isDueRelief = ({ map }: Situation, near: Surroundings): boolean =>
  near.unit.condition === "worn" &&
  coverAt(map, near.unit.pose) < HEAVY_COVER &&
  around(near.unit.pose, RELIEVING, near.friends).some(
    (friend) => isFit(friend) && friend.condition === "fresh" && offsetOf(near.unit.pose, friend.pose).ahead < 2,
  );

/** Just behind each friend who is on or near the front. */
function supportsFor(near: Surroundings, { front, frontage }: Order): Pose[] {
  const isOnFront = (pose: Pose): boolean => {
    const { ahead, right } = offsetOf(front, pose);
    return Math.abs(right) <= frontage / 2 && ahead > -BEHIND - 4 && ahead < 2 * BEFORE;
  };
  return near.friends
    .filter((friend) => (isFit(friend) ? !inMarchColumn(friend) : friend.formation === "unlimbered"))
    .filter(({ pose }) => isOnFront(pose) && near.inFile({ pose, formation: "fieldColumn" }, MASKING).length === 0)
    .map((friend) => posed(pointAt(friend.pose, -depthOf(friend) - 0.6), friend.pose.facing));
}

const facesEnemy = ({ enemies }: Surroundings, pose: Pose): boolean =>
  enemies.some((enemy) => {
    const { ahead, right } = offsetOf(pose, enemy.pose);
    return ahead > 0 && ahead < THREAT && Math.abs(right) < 5 + ahead / 3 && isFit(enemy);
  });

/** What a post is worth for the friends and the enemies round it. */
function companyWorth({ map }: Situation, near: Surroundings, { pose, ground }: Site, formation: Formation): number {
  const post = { pose, formation };
  const before = near.inFile(post, MASKING);
  const isFacing = facesEnemy(near, pose);
  const isHigh = (spot: Point): boolean => isIn(map, "hill", spot);
  // Guns on a hill fire over troops who are below them (FF-50). Works are not left empty for the sake of guns in rear.
  const masks =
    pose !== near.unit.pose &&
    near
      .inFile(post, -7)
      .some((friend) =>
        isBattery(friend)
          ? ground < HEAVY_COVER && (isHigh(pose) || !isHigh(friend.pose))
          : isFacing && isFit(friend) && groundAt(map, friend.pose) >= ground,
      );

  if (before.length > 0) {
    const supports = before.some((friend) => rangeTo(pose, friend) <= 1);
    return (supports ? WORTH.supporting * (isFacing ? 1.3 : 0.5) : 0) - 0.6 * WORTH.ground * ground;
  }
  const isBlind = isIn(map, "woods", pointAt(pose, 2)) || (!isHigh(pose) && isHigh(pointAt(pose, 4)));
  const half = 0.4 * widthOf(standing(near.unit, post));
  const overhangs = [-half, half].every((right) => groundAt(map, posed(pointAt(pose, 0, right), pose.facing)) < ground);
  return (
    WORTH.inLine +
    (isFacing && !isBlind ? WORTH.facingEnemy + (formation === "line" ? WORTH.wideFront : 0) : 0) +
    WORTH.flank * near.flanksCovered(post) +
    (masks ? WORTH.masking : 0) -
    (overhangs ? WORTH.ground * ground : 0)
  );
}

export function holdingPost(situation: Situation, near: Surroundings, order: Order, sites: readonly Site[]): Post {
  const { unit } = near;
  const { front, frontage, objective } = order;
  const isGarrison = objective !== undefined && holdersOf(objective, near.friends).length === 0;
  const siteAt = (pose: Pose): Site => ({ pose, ground: groundAt(situation.map, pose) });
  const placeWorth = ({ pose, ground }: Site): number => {
    const { ahead, right } = offsetOf(front, pose);
    const off = Math.max(0, Math.abs(right) - frontage / 2) + Math.max(0, 2 * (ahead - 3), (-ahead - 7) / 2);
    return (
      (isOnGlacis(situation.map, pose) ? WORTH.onGlacis : WORTH.ground * ground) +
      WORTH.offFront * (off + Math.abs(right) / 10) +
      WORTH.march * distance(unit.pose, pose) +
      WORTH.askew * Math.max(0, Math.abs(turnBetween(pose.facing, front.facing)) - 20) +
      (objective && covers(objective, pose) ? (isGarrison ? WORTH.garrison : WORTH.inObjective) : 0)
    );
  };
  const isWeary = !isGarrison && isDueRelief(situation, near);
  const isInReach = (pose: Pose, formation: Formation): boolean =>
    near.inFile({ pose, formation }, MASKING).length === 0 &&
    near.enemies.some((enemy) => isFit(enemy) && rangeTo(pose, enemy) < RELIEVING);
  const judge = (site: Site, formation: Formation): Post & { worth: number } => ({
    ...{ pose: site.pose, formation },
    worth:
      placeWorth(site) +
      companyWorth(situation, near, site, formation) +
      (isWeary && isInReach(site.pose, formation) ? WORTH.weary : 0),
  });
  const underFire = (post: Post & { worth: number }): Post & { worth: number } => ({
    ...post,
    worth:
      post.worth +
      (near.enemies.some((enemy) => isFit(enemy) && rangeTo(post.pose, enemy) <= MASKING)
        ? WORTH.underFire
        : WORTH.shelled) *
        near.harmAt(post),
  });

  const here = judge(siteAt(unit.pose), unit.formation);
  const stay = { ...underFire(here), ...postOf(unit) };
  stay.worth += inMarchColumn(unit) ? -Infinity : WORTH.staying;
  const inside = isGarrison ? [posed(centreOf(objective.polygon), front.facing)] : [];
  const isOpen = (post: Post): boolean =>
    near.hasRoom(post) && !near.enemies.some((enemy) => isBrigade(enemy) && rangeTo(post.pose, enemy) < 3);
  const ranked = [...sites, ...[...supportsFor(near, order), ...inside, posed(unit.pose, front.facing)].map(siteAt)]
    .map((site) => ({ site, worth: placeWorth(site) }))
    .sort((a, b) => b.worth - a.worth);
  const posts: (Post & { worth: number })[] = [];
  for (const { site, worth } of ranked) {
    if (posts.length >= JUDGED || worth + WORTH.inLine + WORTH.facingEnemy + 1 <= stay.worth) break;
    const { pose } = site;
    if (!isOpen({ pose, formation: narrowest(unit) })) continue;
    posts.push(judge(site, facesEnemy(near, pose) && isOpen({ pose, formation: "line" }) ? "line" : narrowest(unit)));
  }
  const spread: Post = { pose: unit.pose, formation: "line" };
  const isShelled = here.worth - stay.worth > 0 || isWeary;
  const shelters = (isShelled ? [-3, -6, -11] : []).map((ahead) => posed(pointAt(unit.pose, ahead), unit.pose.facing));
  const best = [
    ...posts.sort((a, b) => b.worth - a.worth).slice(0, TRACED),
    ...shelters
      .filter((pose) => isOpen({ pose, formation: unit.formation }))
      .map((pose) => judge(siteAt(pose), unit.formation)),
  ].reduce((most, next) => {
    const traced = next.worth > most.worth ? underFire(next) : next;
    return traced.worth > most.worth ? traced : most;
  }, stay);
  const spreads = best === stay && facesEnemy(near, unit.pose) && near.inFile(spread, MASKING).length === 0;
  return spreads && near.hasRoom(spread) ? spread : postOf(best);
}
