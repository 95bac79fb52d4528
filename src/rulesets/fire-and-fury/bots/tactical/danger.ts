/** What a brigade stands to lose at a place, by fire and by a charge, before it can move again. All is in stands. */
import { isIn, offsetOf, pointAt } from "../../../../geometry/table";
import { sum } from "../../../../kit";
import { chargeEffectFor, FIRE_EFFECTS, fireResultFor, fireRowLabel } from "../../charts";
import { widthOf } from "../../footprint";
import { inMarchColumn } from "../../position";
import { coverAt } from "./ground";
import { isFit, type Placed, type Situation } from "./situation";
import { harmOf, nearestPoint, rangeBetween, rangeTo, standing, type Post, type Surroundings } from "./surroundings";

const D10 = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** FF-17: each side fires in its own player turn and in the enemy's. */
export const FIRE_STEPS = 2;

/** FF-75: what so much fire may be expected to take off a unit's die in the charge, and its chance of disorder. */
export function shaking(
  unit: Placed,
  isDisordered: boolean,
  points: number,
  cover: number,
): { loss: number; disorder: number } {
  if (fireRowLabel(points) === undefined) return { loss: 0, disorder: 0 };
  const effects = D10.map((die) => FIRE_EFFECTS[fireResultFor(points, die - cover)]);
  const steps = [unit.rating?.wornAt ?? -1, unit.rating?.spentAt ?? -1].filter((stands) => unit.stands > stands);
  const losses = effects.map(
    ({ disorders, standsLost }) =>
      Number(disorders && !isDisordered) + standsLost + 2 * steps.filter((at) => unit.stands - standsLost <= at).length,
  );
  return { loss: sum(losses) / 10, disorder: effects.filter(({ disorders }) => disorders).length / 10 };
}

/** FF-75: what so many stands have over so many, by outnumbering them. */
export const oddsEdge = (own: number, theirs: number): number =>
  own < theirs ? -oddsEdge(theirs, own) : [1.5, 2, 3, 4].filter((ratio) => own >= ratio * theirs).length;

const MOST_EDGE = 15;
/** Being disordered and thrown back is counted as this share of a stand. */
const REVERSE = 0.3;

const GAINS = Array.from({ length: MOST_EDGE + 1 }, (_, edge) => {
  const effects = D10.flatMap((own) => D10.map((theirs) => chargeEffectFor(own - theirs + edge)));
  const sign = { defender: 1, both: 0, attacker: -1 };
  return sum(effects.map(({ loser, standsLost }) => sign[loser] * (standsLost + REVERSE))) / effects.length;
});

/** FF-77: what a charge with such an edge costs the defender, less what it costs the attacker. */
export const chargeGain = (edge: number): number =>
  Math.sign(edge) * (GAINS[Math.min(MOST_EDGE, Math.round(Math.abs(edge)))] ?? 0);

/** FF-75: what it adds to its die, wherever it stands. */
const mettleOf = ({ condition, disordered, lowOnAmmunition, commander }: Placed): number =>
  (condition === "fresh" ? 2 : condition === "spent" ? -2 : 0) +
  Number(commander?.exceptional === true) -
  Number(disordered) -
  Number(lowOnAmmunition);

const isDeep = ({ formation }: Post): boolean => formation === "supportedLine" || formation === "fieldColumn";

/** FF-29: how likely its roll is to let it charge so far. */
function chanceToReach({ disordered, mounted }: Placed, range: number): number {
  const move = mounted ? 18 : 12;
  if (range >= move) return 0;
  return range < move / 2 ? (disordered ? 0.6 : 0.9) : disordered ? 0.25 : 0.65;
}

/** What the worst charge that could be made on it may be expected to cost. */
function chargeRisk({ map }: Situation, near: Surroundings, post: Post, enemies = near.enemies): number {
  const self = standing(near.unit, post);
  const { pose } = self;
  const threats = enemies.filter(isFit).flatMap((enemy) => {
    const chance = inMarchColumn(enemy) ? 0 : chanceToReach(enemy, rangeBetween(enemy, self));
    if (chance === 0) return [];
    const mark = nearestPoint(self, enemy.pose);
    const { ahead, right } = offsetOf(enemy.pose, mark);
    const isFacing = ahead > (Math.abs(right) - widthOf(enemy) / 2) / 2;
    return isFacing && !near.isShielded(enemy.pose, mark) ? [{ enemy, chance }] : [];
  });
  if (threats.length === 0) return 0;
  const [cover, fire] = [coverAt(map, pose), near.shareOfFire(post, enemies)];
  const isSupported =
    isDeep(post) ||
    isIn(map, "sunkenRoad", pointAt(pose, -0.45)) ||
    near.inFile(post, -3).some((friend) => isFit(friend) && !friend.disordered && rangeTo(friend.pose, self) <= 1);
  const ownFire = widthOf(self) / (self.disordered ? 2 : 1) / (self.lowOnAmmunition ? 2 : 1);
  const risks = threats.map(({ enemy, chance }) => {
    const isFlank = inMarchColumn(self) || offsetOf(pose, enemy.pose).ahead < 0;
    const shelter = isFlank ? Number(isIn(map, "woods", pose)) : cover;
    const help = Math.max(0, ...threats.map((other) => (other.enemy === enemy ? 0 : other.enemy.stands / 2)));
    const attack =
      mettleOf({ ...enemy, disordered: false }) +
      Number(isDeep(enemy)) +
      Number(enemy.side === "confederate") +
      oddsEdge(enemy.stands + help, self.stands) -
      shaking(enemy, false, isFlank ? 0 : ownFire, 0).loss;
    const defence =
      mettleOf(self) +
      shelter +
      Number(isIn(map, "hill", pose) && !isIn(map, "hill", enemy.pose)) +
      (isFlank ? -3 : Number(isSupported)) -
      shaking(self, self.disordered, Math.max(fire, widthOf(enemy)), shelter).loss;
    return chance * chargeGain(attack - defence);
  });
  return Math.max(0, ...risks);
}

export const dangerAt = (situation: Situation, near: Surroundings, post: Post, enemies = near.enemies): number =>
  FIRE_STEPS * harmOf(near.shareOfFire(post, enemies), coverAt(situation.map, post.pose)) +
  chargeRisk(situation, near, post, enemies);
