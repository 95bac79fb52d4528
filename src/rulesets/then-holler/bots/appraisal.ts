/** What the tactical bot thinks things are worth, roughly in victory points. */
import { centreOf, covers, distance, gapTo, type Point, type Pose, type Zone } from "../../../geometry/table";
import { sum } from "../../../kit";
import { DECK } from "../deck";
import { WAVERING, type Leader } from "../pieces";
import type { AttackAnswer } from "../questions/declared";
import type { Unit, View } from "../view/view";
import type { HollerSeat } from "./seat";

export type Seen = Unit & { readonly pose: Pose };

export interface Survey {
  readonly friends: readonly Seen[];
  readonly enemies: readonly Seen[];
  readonly objective?: Zone;
  /** The middle of the objective, or of the table. */
  readonly goal: Point;
  /** The share of the battle's cards that have been turned. */
  readonly lateness: number;
}

export function surveyOf(seat: HollerSeat, { units, pass, passes, turned }: View): Survey {
  const seen = units.filter((unit): unit is Seen => unit.pose !== undefined);
  const objective = seat.mustAsk("zones", {}).find(({ side }) => !side);
  const { width, depth } = seat.mustAsk("map", {});
  return {
    friends: seen.filter(({ side }) => side === seat.side),
    enemies: seen.filter(({ side }) => side !== seat.side),
    objective,
    goal: objective ? centreOf(objective.polygon) : { x: width / 2, y: depth / 2 },
    lateness: (pass - 1 + turned.length / DECK.length) / passes,
  };
}

/** Fatigue does no harm up to 5 but to bring 6 nearer. Beyond that it counts for how long it will take to shed. */
function burden({ stands, fatigueGrade }: Unit, fatigue: number): number {
  if (fatigue <= WAVERING) return 0.08 * fatigue + 0.012 * fatigue ** 2;
  const acesNeeded = (fatigue - WAVERING) / Math.max(1, fatigueGrade);
  return 1.4 + Math.min(acesNeeded * 0.7, stands * 0.6);
}

export const fatigueWorth = (unit: Unit, more: number): number =>
  burden(unit, unit.fatigue + more) - burden(unit, unit.fatigue);

export function attackWorth({ enemies }: Survey, { target, combatGrade }: AttackAnswer): number {
  const enemy = enemies.find(({ id }) => id === target);
  return enemy ? fatigueWorth(enemy, combatGrade) : 0;
}

const nearest = (units: readonly Seen[], point: Point): number =>
  Math.min(Infinity, ...units.map(({ pose }) => distance(pose, point)));

/** For being near the fight and fit for it, and for the objective as the end draws on. */
export function placeWorth({ friends, enemies, objective, goal, lateness }: Survey, unit: Unit): number {
  const spot = unit.pose ?? unit.entry ?? goal;
  const toGoal = objective ? gapTo(objective, spot, spot) : distance(spot, goal);
  const toEnemy = nearest(enemies, spot);
  const approach = -0.018 * unit.stands * Math.min(Math.max(0, toEnemy - 7), toGoal + 2) - 0.04 * lateness * toGoal;
  const readiness = !unit.pose ? -0.2 : toEnemy < 13 && !unit.disordered ? 0.12 * unit.frontage : 0;
  if (!objective || !unit.pose || toGoal > 0 || unit.fatigue > WAVERING) return approach + readiness;
  const holders = friends.filter((each) => each.id !== unit.id && !each.inDanger && covers(objective, each.pose));
  return approach + readiness + (0.3 + 3 * lateness ** 3) / (1 + holders.length) ** 2;
}

/** For the regiments that he would reach on a Jack, less the risk to his life. */
export function leaderWorth({ friends, enemies }: Survey, leader: Leader, spot: Point | undefined): number {
  const own = friends.filter(({ command }) => command === leader.command);
  const from = spot ?? leader.entry;
  if (!from || own.length === 0) return 0;
  const drawn = -0.04 * nearest(own, from) - (spot ? 0 : 0.1);
  const rolls = [1, 2, 3].map((die) => {
    const quality = Math.max(0, die + leader.modifier);
    const reached = own.filter(({ pose }) => distance(pose, from) <= 2 * quality);
    const healed = sum(
      reached.map((unit) => 0.04 * quality - fatigueWorth(unit, -Math.min(quality, unit.fatigue)) / 2),
    );
    return healed - (nearest(enemies, from) <= 2 * quality + 1 ? 0.5 : 0);
  });
  return drawn + (spot ? sum(rolls) / rolls.length : 0);
}
