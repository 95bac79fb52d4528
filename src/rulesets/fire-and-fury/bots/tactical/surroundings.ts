/**
 * Rough answers about the units near one piece: is there room, who can see whom, and what fire would pass. They are
 * worked out from the view, and are far cheaper than previews, so that many places can be compared.
 */
import { between, distance, featuresOf, isIn, nearestOf, offsetOf, overlap, pointAt } from "../../../../geometry/table";
import { rectangle, spansInAny, spansIn, covers, totalOf } from "../../../../geometry/table";
import type { Feature, Point, Pose } from "../../../../geometry/table";
import { sum } from "../../../../kit";
import { FIRE_EFFECTS, fireResultFor } from "../../charts";
import { depthOf, widthOf } from "../../footprint";
import type { Formation } from "../../pieces";
import { inMarchColumn, isBattery, isLimbered } from "../../position";
import { coverAt } from "./ground";
import { around, type Placed, type Situation } from "./situation";

/** Where and how a unit might stand. */
export interface Post {
  readonly pose: Pose;
  readonly formation: Formation;
}

export const postOf = ({ pose, formation }: Post): Post => ({ pose, formation });

/** The unit as it would be there. */
export const standing = (unit: Placed, post: Post): Placed => ({ ...unit, ...post });

/** A march column is taken to be straight. */
export function nearestPoint(unit: Placed, point: Point): Point {
  const [{ ahead, right }, half] = [offsetOf(unit.pose, point), widthOf(unit) / 2];
  return pointAt(unit.pose, Math.min(0, Math.max(-depthOf(unit), ahead)), Math.min(half, Math.max(-half, right)));
}

export const rangeTo = (point: Point, unit: Placed): number => distance(point, nearestPoint(unit, point));

/** From the nearest of the middle and the two ends of its front. */
export const rangeBetween = (unit: Placed, other: Placed): number =>
  Math.min(...[0, -0.5, 0.5].map((share) => rangeTo(pointAt(unit.pose, 0, share * widthOf(unit)), other)));

export const nearestTo = (unit: Placed, others: readonly Placed[]): Placed | undefined =>
  nearestOf(others, (other) => rangeTo(unit.pose, other));

const outlineOf = (unit: Placed, margin: number): readonly Point[] =>
  rectangle(unit.pose, -widthOf(unit) / 2 - margin, widthOf(unit) / 2 + margin, -depthOf(unit) - margin, margin);

/** Whether a line passes over the middle rank of a unit, or along its files. */
function screens(unit: Placed, from: Point, to: Point): boolean {
  const [a, b] = [offsetOf(unit.pose, from), offsetOf(unit.pose, to)];
  const [half, depth] = [widthOf(unit) / 2, depthOf(unit)];
  const [first, second] = [a.ahead + depth / 2, b.ahead + depth / 2];
  if (first * second < 0 && Math.abs(a.right + ((b.right - a.right) * first) / (first - second)) < half) return true;
  const level = a.ahead + ((b.ahead - a.ahead) * a.right) / (a.right - b.right);
  return a.right * b.right < 0 && level < 0 && level > -depth;
}

const D10 = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** Disorder is counted as this share of a stand. */
const DISORDER = 0.15;
const MOST_POINTS = 50;

/** The stands that the fire table takes on average, by cover and then by whole points. */
const HARM = [0, 1, 2].map((cover) =>
  Array.from({ length: MOST_POINTS + 1 }, (_, points) => {
    const effects = points === 0 ? [] : D10.map((die) => FIRE_EFFECTS[fireResultFor(points, die - cover)]);
    return sum(effects.map(({ standsLost, disorders }) => standsLost + (disorders ? DISORDER : 0))) / D10.length;
  }),
);

export const harmOf = (points: number, cover: number): number =>
  HARM[cover]?.[Math.min(MOST_POINTS, Math.floor(points))] ?? 0;

/** One unit's fire is usually added to others', so each of its points counts alike. */
const harmOfShare = (points: number, cover: number): number => (points * harmOf(12, cover)) / 14;

/** Friends this near, and no further to the rear, draw some of the fire. */
const [NEIGHBOURLY, ABREAST] = [14, 2];
const [A_NEIGHBOURS_SHARE, LEAST_SHARE] = [0.15, 0.55];

export class Surroundings {
  readonly friends: readonly Placed[];
  readonly enemies: readonly Placed[];
  private readonly all: readonly Placed[];
  private readonly thickets: readonly Feature[];
  private readonly hills: readonly Feature[];

  /** `expected` are friends as they will stand when they reach the posts that they are making for. */
  constructor(
    private readonly situation: Situation,
    readonly unit: Placed,
    reach: number,
    expected: ReadonlyMap<string, Placed> = new Map(),
  ) {
    const friends = situation.friends.map((friend) => expected.get(friend.id) ?? friend);
    this.friends = around(unit.pose, reach, friends).filter(({ id }) => id !== unit.id);
    this.enemies = around(unit.pose, reach, situation.enemies);
    this.all = [...this.friends, ...this.enemies];
    this.thickets = featuresOf(situation.map, "woods", "marsh", "town");
    this.hills = featuresOf(situation.map, "hill");
  }

  /** FF-41. */
  hasRoom(post: Post): boolean {
    const { map } = this.situation;
    const self = standing(this.unit, post);
    const [outline, size] = [outlineOf(self, -0.02), widthOf(self) / 2 + depthOf(self)];
    if (outline.some(({ x, y }) => x < 0 || y < 0 || x > map.width || y > map.depth)) return false;
    const meets = (other: Placed, margin: number): boolean =>
      distance(other.pose, post.pose) < size + other.stands + 2 + margin && overlap(outline, outlineOf(other, margin));
    return !this.friends.some((friend) => meets(friend, 0)) && !this.enemies.some((enemy) => meets(enemy, 1.1));
  }

  /** FF-49, FF-50. */
  private canSee(firer: Placed, from: Point, target: Placed, to: Point): boolean {
    const { map, view } = this.situation;
    const range = distance(from, to);
    if (range > (view.visibility ?? Infinity)) return false;
    const [isHigh, isTargetHigh] = isBattery(firer) ? [firer, target].map(({ pose }) => isIn(map, "hill", pose)) : [];
    const low = isHigh ? to : from;
    const isSeenOver = (other: Placed): boolean =>
      isHigh !== isTargetHigh && !isIn(map, "hill", other.pose) && rangeTo(low, other) > 2;
    const isInTheWay = (other: Placed): boolean =>
      other.id !== firer.id &&
      other.id !== target.id &&
      distance(other.pose, from) + distance(other.pose, to) < range + 2 * other.stands + 3 &&
      screens(other, from, to) &&
      !isSeenOver(other);
    if (this.all.some(isInTheWay) || totalOf(spansInAny(this.thickets, from, to)) > 2) return false;
    return !this.hills.some(
      (hill) => spansIn(hill, from, to).length > 0 && !covers(hill, firer.pose) && !covers(hill, target.pose),
    );
  }

  /** What a unit's fire would come to, each third of its front firing at the best target that it can see. */
  private volley(firer: Placed, targets: readonly Placed[], enfilade: number): Map<Placed, number> {
    const volley = new Map<Placed, number>();
    const width = widthOf(firer);
    const shares = width > 2 ? [-1 / 3, 0, 1 / 3] : [0];
    const weight = width / shares.length / (firer.lowOnAmmunition || firer.damaged ? 2 : 1);
    for (const share of shares) {
      const muzzle = { ...pointAt(firer.pose, 0, share * width), facing: firer.pose.facing };
      const aims = targets.flatMap((target) => {
        const mark = nearestPoint(target, muzzle);
        const { ahead, right } = offsetOf(muzzle, mark);
        const points = Math.abs(right) <= ahead ? this.situation.pointsAt(firer, distance(muzzle, mark)) : 0;
        if (points === 0) return [];
        const isFlank = inMarchColumn(target) || offsetOf(target.pose, muzzle).ahead < 0;
        return [{ target, mark, ahead, points: points * (isFlank ? enfilade : 1) }];
      });
      const aim = aims
        .sort((a, b) => b.points - a.points || a.ahead - b.ahead)
        .slice(0, 3)
        .find(({ target, mark }) => this.canSee(firer, muzzle, target, mark));
      if (aim) volley.set(aim.target, (volley.get(aim.target) ?? 0) + aim.points * weight);
    }
    return volley;
  }

  /** The stands that it might expect to take from the enemy in one fire step. */
  harmFrom(post: Post): number {
    // A flank shot counts for less than its points, since going after one opens the line.
    const volley = this.volley(standing(this.unit, post), this.enemies, 1.25);
    return sum([...volley].map(([{ pose }, points]) => harmOfShare(points, coverAt(this.situation.map, pose))));
  }

  /** FF-104, FF-105: the two heaviest batteries beyond the edge. They see over all but what is close in front of it. */
  private pointsFromHeights(self: Placed): number {
    const points = this.situation.distantGuns.flatMap(({ station, batteries }) => {
      const mark = nearestPoint(self, station);
      const range = distance(station, mark);
      const all = batteries.map((battery) => this.situation.pointsAt(battery, range + 2) / (battery.damaged ? 2 : 1));
      if (!all.some(Boolean)) return [];
      const close = between(mark, station, Math.min(1, 2.2 / range));
      const isHidden =
        (!isIn(this.situation.map, "hill", self.pose) && isIn(this.situation.map, "hill", close)) ||
        totalOf(spansInAny(this.thickets, mark, close)) > 2 ||
        this.all.some((other) => distance(other.pose, mark) < other.stands + 3 && screens(other, mark, close));
      return isHidden ? [] : all.map((one) => one * (offsetOf(self.pose, station).ahead < 0 ? 2 : 1));
    });
    return sum(points.sort((a, b) => b - a).slice(0, 2));
  }

  /** The fire points that the enemy could bring on it, if he fired at nothing else. */
  pointsAgainst(post: Post, firers = this.enemies): number {
    const self = standing(this.unit, post);
    const canFire = (enemy: Placed): boolean =>
      !isLimbered(enemy) &&
      !enemy.mounted &&
      enemy.silencedFor === 0 &&
      (isBattery(enemy) || distance(enemy.pose, post.pose) < 8 + (widthOf(enemy) + widthOf(self)) / 2);
    return (
      this.pointsFromHeights(self) +
      sum(
        firers
          .filter(canFire)
          .map((enemy) => (this.volley(enemy, [self], 2).get(self) ?? 0) / (enemy.disordered ? 2 : 1)),
      )
    );
  }

  /** The stands that it might expect to lose in one fire step. */
  harmAt(post: Post): number {
    return harmOf(this.pointsAgainst(post), coverAt(this.situation.map, post.pose));
  }

  /** The fire points that it is likely to draw. One that stands alone draws them all, and a line shares them. */
  shareOfFire(post: Post, firers: readonly Placed[]): number {
    const isTarget = (friend: Placed): boolean =>
      offsetOf(post.pose, friend.pose).ahead > -ABREAST && !this.thickets.some((one) => covers(one, friend.pose));
    const company = around(post.pose, NEIGHBOURLY, this.friends).filter(isTarget).length;
    return this.pointsAgainst(post, firers) * Math.max(LEAST_SHARE, 1 - company * A_NEIGHBOURS_SHARE);
  }

  /** Whether a friend stands in the way of a charge. */
  isShielded(from: Point, to: Point): boolean {
    return this.friends.some((friend) => screens(friend, from, to));
  }

  /** FF-73: the enemy brigades that are behind its front and near enough to charge it. */
  outflankers({ pose }: Post): Placed[] {
    return this.enemies.filter(
      (enemy) =>
        !isBattery(enemy) &&
        enemy.condition !== "spent" &&
        offsetOf(pose, enemy.pose).ahead < 0 &&
        distance(pose, enemy.pose) < 14 &&
        offsetOf(enemy.pose, pose).ahead > 0,
    );
  }

  /** The friends that would stand across its front within so many inches; or across its rear, if that is negative. */
  inFile(post: Post, inches: number): Placed[] {
    const half = widthOf(standing(this.unit, post)) / 2;
    return this.friends.filter((friend) => {
      const { ahead, right } = offsetOf(post.pose, friend.pose);
      const isInDepth = ahead / inches > 0 && ahead / inches <= 1 && Math.abs(ahead) > 0.8;
      return isInDepth && Math.abs(right) < half + widthOf(friend) / 2 - 0.8;
    });
  }

  /** How many of its flanks would rest on a friend: 0, 1 or 2. */
  flanksCovered(post: Post): number {
    const half = widthOf(standing(this.unit, post)) / 2;
    const rests = (hand: number): boolean =>
      this.friends.some((friend) => {
        const { ahead, right } = offsetOf(post.pose, friend.pose);
        return Math.abs(ahead) < 2.5 && right * hand > half && right * hand - half - widthOf(friend) / 2 < 2;
      });
    return Number(rests(-1)) + Number(rests(1));
  }
}
