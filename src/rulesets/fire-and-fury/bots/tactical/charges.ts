/** Whether a brigade should charge, and whom. */
import { covers, offsetOf, pointAt } from "../../../../geometry/table";
import { net, sum } from "../../../../kit";
import { posed, widthOf } from "../../footprint";
import { inMarchColumn, isBattery } from "../../position";
import type { Order } from "./commands";
import { chargeGain, dangerAt, oddsEdge, shaking } from "./danger";
import { coverAt, HEAVY_COVER } from "./ground";
import { isFit, type Placed, type Situation } from "./situation";
import { rangeBetween, type Post, type Surroundings } from "./surroundings";

/** A longer charge takes a brigade out of its line. */
const SHORT_CHARGE = 4;

/** A brigade that has charged out of its position takes about so many turns' harm before it is back. */
const TURNS_OUT = 1.5;
/** The stands that a defender must expect to gain by it. */
const WORTH_A_SALLY = 0.3;

/** What it costs for each inch that the charge leaves him before his front, which he is there to hold. */
const AN_INCH_OUT = 0.07;
/** FF-80. */
const BREAKTHROUGH = 6;

/** What a charge gains, less the harm of being left where it ends. A sweeping win takes it further (FF-77). */
function sallyWorth(
  situation: Situation,
  near: Surroundings,
  { front }: Order,
  { there, target, edge }: { there: Post; target: Placed; edge: number },
): number {
  const others = near.enemies.filter((enemy) => enemy !== target);
  const beyond = { ...there, pose: posed(pointAt(there.pose, BREAKTHROUGH), there.pose.facing) };
  const sweeps = Math.max(0, Math.min(1, (edge + 0.5) / 12));
  const expected = (of: (post: Post) => number): number => (1 - sweeps) * of(there) + sweeps * of(beyond);
  const danger = expected((post) => dangerAt(situation, near, post, others));
  const escaped = Math.min(danger, dangerAt(situation, near, near.unit));
  const out = expected(({ pose }) => Math.max(0, offsetOf(front, pose).ahead));
  return chargeGain(edge) - TURNS_OUT * danger + escaped - AN_INCH_OUT * out;
}

/** The edge over the defender that makes a charge worth its risk. */
function edgeWanted(situation: Situation, unit: Placed, target: Placed, range: number, order: Order): number {
  const { task, objective, daring } = order;
  const beyond = Math.max(0, range - SHORT_CHARGE);
  if (objective && isFit(target) && covers(objective, target.pose))
    return (task === "attack" ? -1 : 0) + 0.1 * beyond - daring;
  if (task === "attack") return 0.3 * beyond - daring;
  // An enemy who has broken in is at his weakest, and alone.
  if (offsetOf(order.front, target.pose).ahead < 1) return 0.2 * beyond - daring;
  // A defender who follows the enemy out of his position is shelled and charged in his turn.
  return 1 + coverAt(situation.map, unit.pose) + 0.7 * beyond - daring;
}

/** FF-75: about the most that a brigade can have over its enemy. Previews are dear, and this saves most of them. */
function bestEdge(unit: Placed, enemy: Placed): number {
  const worth = ({ condition, disordered }: Placed): number =>
    (condition === "fresh" ? 2 : condition === "spent" ? -2 : 0) - Number(disordered);
  const isFlank = inMarchColumn(enemy) || offsetOf(enemy.pose, unit.pose).ahead < 0;
  return worth(unit) - worth(enemy) + Math.min(4, unit.stands / enemy.stands) + (isFlank ? 5 : 1.5);
}

/** What it may gain from friends who have yet to move, and could join in. Half of them will find no room. */
function helpExpected({ unit, friends }: Surroundings, enemy: Placed): number {
  const helpers = friends.filter((friend) => {
    const { ahead, right } = offsetOf(friend.pose, enemy.pose);
    const isFree = isFit(friend) && !friend.activity && !friend.disordered && !inMarchColumn(friend);
    return isFree && ahead > Math.abs(right) / 2 && rangeBetween(friend, enemy) < 8;
  });
  const stands = unit.stands + sum(helpers.slice(0, 2).map((helper) => helper.stands));
  return (oddsEdge(stands, enemy.stands) - oddsEdge(unit.stands, enemy.stands)) / 2;
}

/** The enemy to charge. A preview leaves out the fire that comes first, so that is reckoned here. */
export function chargeFor(situation: Situation, near: Surroundings, order: Order): string | undefined {
  const { unit } = near;
  const { map, seat } = situation;
  if (!isFit(unit) || inMarchColumn(unit) || order.task === "withdraw") return undefined;
  if (order.task !== "attack" && coverAt(map, unit.pose) >= HEAVY_COVER) return undefined;
  const reach = unit.activity?.inchesLeft ?? (unit.mounted ? 18 : 12);
  const targets = near.enemies
    .map((enemy) => ({ enemy, range: rangeBetween(unit, enemy) }))
    .filter(({ enemy, range }) => range < reach && offsetOf(unit.pose, enemy.pose).ahead > 0)
    .sort((a, b) => a.range - b.range)
    .slice(0, 2)
    .filter(
      ({ enemy, range }) =>
        bestEdge(unit, enemy) + (situation.view.contacts.some(({ defender }) => defender === enemy.id) ? 4 : 0) >
        edgeWanted(situation, unit, enemy, range, order),
    );
  let best: { id?: string; margin: number } = { margin: 0 };
  for (const { enemy, range } of targets) {
    const preview = seat.tryAsk("previewCharge", { unit: unit.id, target: enemy.id });
    if (!preview?.move || preview.odds.length === 0) continue;
    const there = { pose: preview.move.pose, formation: unit.formation };
    const lead = situation.enemies.find(({ id }) => id === preview.defenders[0]) ?? enemy;
    const own = shaking(unit, false, near.pointsAgainst(there), 0);
    const points = unit.mounted ? 0 : widthOf(unit) * (1 - own.disorder / 2) * (unit.lowOnAmmunition ? 0.5 : 1);
    const theirs = isBattery(lead) ? 0 : shaking(lead, lead.disordered, points, coverAt(map, lead.pose)).loss;
    const edge = net(preview.attackerModifiers) - net(preview.defenderModifiers) - own.loss + theirs;
    // Even a charge that wins leaves the brigade alone in front, to be struck in the flank.
    const exposure =
      preview.attackers.length > 1 ? -2 : Math.min(2, near.outflankers(there).length) - helpExpected(near, enemy);
    const margin = edge - exposure - edgeWanted(situation, unit, enemy, range, order);
    const isSally = order.task !== "attack" && !(order.objective && covers(order.objective, enemy.pose));
    if (
      margin > best.margin &&
      (!isSally || sallyWorth(situation, near, order, { there, target: enemy, edge }) > WORTH_A_SALLY)
    )
      best = { id: enemy.id, margin };
  }
  return best.id;
}
