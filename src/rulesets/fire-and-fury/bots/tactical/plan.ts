/** Where each unit should be making for. It is worked out afresh from the table, since a bot has no memory. */
import {
  centreOf,
  covers,
  distance,
  featuresOf,
  gapTo,
  isIn,
  nearestOf,
  toward,
  type Point,
  type Zone,
} from "../../../../geometry/table";
import { around, isBrigade, nearestTo, standsOf, type Situation, type Placed } from "./situation";

export interface Errand {
  readonly goal: Point;
  readonly objective: Zone;
  /** False if it is only to keep the enemy out. */
  readonly attacks: boolean;
}

/** An army with this many stands for each of the enemy's takes the offensive. */
const SUPERIORITY = 1.15;
/** Troops this near an objective count as being for it or against it. */
const NEIGHBOURHOOD = 16;
/** An enemy this near an objective threatens it. */
const THREAT = 30;
/** No reserve is sent further than this. */
const CALL = 40;

const canHold = (unit: Placed): boolean => isBrigade(unit) && unit.condition !== "spent";

export const objectiveUnder = (situation: Situation, point: Point): Zone | undefined =>
  situation.objectives.find((zone) => covers(zone, point));

export function isCovered({ map }: Situation, { pose }: Placed): boolean {
  const behind = toward(pose, pose.facing + 180, 0.5);
  const lines = featuresOf(map, "wall", "breastworks", "railroad");
  return isIn(map, "sunkenRoad", behind) || lines.some((line) => gapTo(line, pose, pose) <= 1);
}

const middleOf = ({ polygon }: Zone): Point => centreOf(polygon);

/** A side that was given the larger army must use it, and goes on doing so whatever it has lost. */
function isAttacker({ view, side }: Situation): boolean {
  const mustered = (own: boolean): number =>
    view.units.reduce((total, unit) => total + ((unit.side === side) === own ? (unit.rating?.stands ?? 0) : 0), 0);
  return mustered(true) >= SUPERIORITY * mustered(false);
}

class Planner {
  readonly errands = new Map<string, Errand>();
  private readonly posted = new Set<Placed>();
  private readonly ours: Placed[];
  private readonly theirs: Placed[];

  constructor(private readonly situation: Situation) {
    this.ours = situation.friends.filter(canHold);
    this.theirs = situation.enemies.filter(canHold);
  }

  private get free(): Placed[] {
    return this.ours.filter((unit) => !this.errands.has(unit.id) && !this.posted.has(unit));
  }

  /** An enemy who is in an objective must be driven out, whoever scores for it. */
  private assign(unit: Placed, objective: Zone, attacks: boolean): void {
    const holders = this.theirs.filter(({ pose }) => covers(objective, pose));
    const { x, y } = nearestTo(unit.pose, holders)?.pose ?? middleOf(objective);
    const goesIn = holders.length > 0 && !isCovered(this.situation, unit);
    this.errands.set(unit.id, { goal: { x, y }, objective, attacks: attacks || goesIn });
  }

  /** Sends the nearest free brigades until the objective has so many stands. */
  private send(objective: Zone, stands: number, reach: number, attacks: boolean): void {
    const middle = middleOf(objective);
    const away = ({ pose }: Placed): number => (covers(objective, pose) ? 0 : distance(pose, middle));
    let sent = standsOf([
      ...this.ours.filter(({ id }) => this.errands.get(id)?.objective === objective),
      ...around(middle, NEIGHBOURHOOD, [...this.posted]),
    ]);
    for (const unit of around(middle, reach, this.free).sort((a, b) => away(a) - away(b))) {
      if (sent >= stands) return;
      this.assign(unit, objective, attacks);
      sent += unit.stands;
    }
  }

  private against(objective: Zone, reach: number): number {
    return standsOf(around(middleOf(objective), reach, this.theirs));
  }

  plan(): void {
    const { side, objectives } = this.situation;
    const prizes = objectives.filter((zone) => zone.side === side);
    const wards = objectives.filter((zone) => zone.side !== side);
    if (isAttacker(this.situation)) {
      for (const ward of wards) this.send(ward, Math.min(1, this.against(ward, NEIGHBOURHOOD)), CALL, false);
      const nearest = new Map(
        this.free.map((unit) => [unit, nearestOf(prizes, (zone) => distance(unit.pose, middleOf(zone)))]),
      );
      for (const [unit, objective] of nearest) if (objective) this.assign(unit, objective, true);
      return;
    }
    for (const ward of wards) this.send(ward, 1, CALL, false);
    // Those in works, or in the enemy's face, are of most use where they are.
    for (const unit of this.free) {
      const reach = isCovered(this.situation, unit) ? THREAT : NEIGHBOURHOOD / 2;
      const isOnAPrize = objectiveUnder(this.situation, unit.pose)?.side === side;
      if (!isOnAPrize && around(unit.pose, reach, this.theirs).length > 0) this.posted.add(unit);
    }
    for (const ward of wards) this.send(ward, 0.8 * this.against(ward, THREAT), CALL, false);
    for (const prize of prizes) {
      const needed = 1 + 2 * this.against(prize, THREAT);
      if (standsOf(around(middleOf(prize), CALL, this.free)) >= needed) this.send(prize, needed, CALL, true);
    }
  }
}

/** By the id of each brigade that has somewhere to be. The rest hold their ground. */
export function errandsOf(situation: Situation): ReadonlyMap<string, Errand> {
  const planner = new Planner(situation);
  planner.plan();
  return planner.errands;
}
