/** The ground round an objective, seen along the line on which it is attacked or defended. */
import { bearing, centreOf, covers, direction, distance, distanceToLine, offsetOf } from "../../../../geometry/table";
import type { Point, Pose } from "../../../../geometry/table";
import { sum } from "../../../../kit";
import { posed } from "../../footprint";
import { inMarchColumn } from "../../position";
import { isFit, type Objective, type Placed, type Situation } from "./situation";

export interface Sector {
  readonly objective: Objective;
  /** The objective's middle, facing the way that our troops should. */
  readonly frame: Pose;
  /** Across that facing. */
  readonly width: number;
  /** From the middle to its edge, ahead and behind. */
  readonly ahead: number;
  readonly behind: number;
}

export const awayFrom = (objective: Objective, point: Point): number =>
  covers(objective, point) ? 0 : distanceToLine([...objective.polygon, ...objective.polygon.slice(0, 1)], point);

/** Troops make for the objective for which this is least: the nearest, allowing for its worth. */
export const pullOf = (objective: Objective, point: Point): number =>
  (awayFrom(objective, point) + 10) / objective.points ** 0.3;

export const holdersOf = (objective: Objective, units: readonly Placed[]): Placed[] =>
  units.filter((unit) => isFit(unit) && covers(objective, unit.pose));

/** Facings are rounded to this, so that small changes in the battle do not set a whole line wheeling. */
const POINT_OF_COMPASS = 15;
/** Troops this near to a place show which way the lines there face. */
const NEIGHBOURHOOD = 24;

/**
 * The way to face at a place: square to the lines of both armies there, and toward the enemy. Troops who all face one
 * way cannot be enfiladed by a line that is parallel to theirs.
 */
export function facingAt({ friends, enemies }: Situation, place: Point): number {
  const weightOf = ({ pose, stands }: Placed): number => stands / (1 + (distance(pose, place) / NEIGHBOURHOOD) ** 4);
  const middleOf = (units: readonly Placed[]): Point => {
    const total = sum(units.map(weightOf));
    const mean = (axis: "x" | "y"): number => sum(units.map((unit) => unit.pose[axis] * weightOf(unit))) / total;
    return total > 0 ? { x: mean("x"), y: mean("y") } : place;
  };
  const lineOf = (units: readonly Placed[]): Point => {
    const deployed = units.filter((unit) => !inMarchColumn(unit));
    const total = sum(deployed.map(weightOf)) || 1;
    const mean = (axis: "x" | "y"): number =>
      sum(deployed.map((unit) => direction(unit.pose.facing)[axis] * weightOf(unit))) / total;
    return { x: mean("x"), y: mean("y") };
  };
  const [own, theirs, apart] = [
    lineOf(friends),
    lineOf(enemies),
    direction(bearing(middleOf(friends), middleOf(enemies))),
  ];
  // A line that has its back to the other army says nothing of where the fight will be.
  const agrees = ({ x, y }: Point, sign: number): number => (sign * (x * apart.x + y * apart.y) > 0.3 ? sign : 0);
  const total = (axis: "x" | "y"): number =>
    0.2 * apart[axis] + agrees(own, 1) * own[axis] + agrees(theirs, -1) * theirs[axis];
  const facing = bearing({ x: 0, y: 0 }, { x: total("x"), y: total("y") });
  return (Math.round(facing / POINT_OF_COMPASS) * POINT_OF_COMPASS) % 360;
}

export function sectorOf(situation: Situation, objective: Objective): Sector {
  const middle = centreOf(objective.polygon);
  const frame = posed(middle, facingAt(situation, middle));
  const corners = objective.polygon.map((corner) => offsetOf(frame, corner));
  const [aheads, rights] = [corners.map(({ ahead }) => ahead), corners.map(({ right }) => right)];
  return {
    ...{ objective, frame, width: Math.max(...rights) - Math.min(...rights) },
    ...{ ahead: Math.max(...aheads), behind: -Math.min(...aheads) },
  };
}

/** With no ground to fight for, the enemy's troops are the objective. */
export const troopsAsObjective = (situation: Situation, { pose }: Placed): Objective =>
  groundAsObjective(situation, pose);

export const groundAsObjective = ({ side }: Situation, { x, y }: Point): Objective => ({
  ...{ name: "", side, points: 1 },
  polygon: [
    { x: x - 3, y: y - 3 },
    { x: x + 3, y: y - 3 },
    { x: x + 3, y: y + 3 },
    { x: x - 3, y: y + 3 },
  ],
});
