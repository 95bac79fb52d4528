/** The steps that cover ground: advancing, marching and wheeling (FF-33 to FF-36). */
import { bearing, distance, hullOf, pointAt, rectangle, snap, snapped, TOLERANCE } from "../../../geometry/table";
import { toward, within, type Point, type Polygon } from "../../../geometry/table";
import { refuse, type Refusal, sum } from "../../../kit";
import { bodyOf, marched, posed, shifted, STAND_WIDTH, widthOf } from "../footprint";
import { inMarchColumn, isBattery, type Placed, type Position } from "../position";
import { afterCrossing, OBLIQUE, refuseCost, type Draft } from "./draft";
import { costOf, flatCost, gaitOf, HAIR, rateAt, reachOn, surveyLeg, type Leg, type Obstacle } from "./going";
import { encounters, unitsUnder } from "./room";

/** March columns and batteries turn for free, so only their heads sweep the ground. */
export const turnsFreely = (unit: Placed): boolean => inMarchColumn(unit) || isBattery(unit);

const sweepersOf = (unit: Placed, heading: number): readonly Polygon[] =>
  turnsFreely(unit)
    ? [rectangle({ ...unit.pose, facing: heading }, -STAND_WIDTH / 2, STAND_WIDTH / 2, -HAIR, 0)]
    : bodyOf(unit).blocks;

function friendAt(unit: Placed, { id }: Placed, short: number): Obstacle {
  return { kind: "friend", key: id, at: short + 2 * TOLERANCE, short, cost: gaitOf(unit).rates.throughFriends };
}

interface Run {
  /** It ends at the first enemy, if there is one in the way. */
  readonly leg: Leg;
  readonly struck?: Placed;
}

function runOf(at: Position, { unit, activity }: Draft, heading: number, to: Point, factor: number): Run {
  const met = encounters(at, unit, sweepersOf(unit, heading), heading, distance(unit.pose, to));
  const enemy = met.find(({ other }) => other.side !== unit.side);
  const friends = met
    .filter(({ other }) => other.side === unit.side)
    .map((one) => friendAt(unit, one.other, one.span[0]));
  const end = enemy ? toward(unit.pose, heading, enemy.span[0]) : to;
  const facings = [unit.pose.facing, turnsFreely(unit) ? heading : unit.pose.facing] as const;
  return {
    leg: surveyLeg(at, gaitOf(unit), unit.pose, end, { friends, paid: activity.paid, factor, facings }),
    struck: enemy?.other,
  };
}

function advanceRun(at: Position, draft: Draft, inches: number, degrees: number): Run {
  const { pose } = draft.unit;
  const heading = pose.facing + degrees;
  return runOf(at, draft, heading, toward(pose, heading, inches), Math.abs(degrees) > OBLIQUE ? 2 : 1);
}

const marchRun = (at: Position, draft: Draft, to: Point): Run => runOf(at, draft, bearing(draft.unit.pose, to), to, 1);

/** How much of an advance or a march it can pay for, up to the first enemy. */
export const advanceReach = (at: Position, draft: Draft, inches: number, degrees: number): number =>
  reachOn(advanceRun(at, draft, inches, degrees).leg, draft.activity.inchesLeft);

export const marchReach = (at: Position, draft: Draft, to: Point): number =>
  reachOn(marchRun(at, draft, to).leg, draft.activity.inchesLeft);

export function advance(at: Position, draft: Draft, inches: number, degrees: number): Draft | Refusal {
  const { leg, struck } = advanceRun(at, draft, inches, degrees);
  const unit = shifted(draft.unit, draft.unit.pose.facing + degrees, leg.length);
  const step = { kind: "advance", inches: struck ? snap(leg.length) : inches, degrees } as const;
  return afterCrossing({ ...draft, struck }, step, unit, costOf(leg), [leg]);
}

export function march(at: Position, draft: Draft, point: Point): Draft | Refusal {
  const { pose } = draft.unit;
  if (within(distance(pose, point), 0)) return refuse("NO_CHANGE", `${draft.unit.name} is there already.`, "FF-36");
  const { leg, struck } = marchRun(at, draft, point);
  const to = struck ? snapped(toward(pose, bearing(pose, point), leg.length)) : point;
  const unit = within(leg.length, 0) ? draft.unit : marched(draft.unit, to);
  return afterCrossing({ ...draft, struck }, { kind: "march", to: point }, unit, costOf(leg), [leg]);
}

const RADIANS = Math.PI / 180;

/** The front corner that stands fast: the right one for a clockwise wheel. */
export const pivotOf = (unit: Placed, degrees: number): Point =>
  pointAt(unit.pose, 0, (Math.sign(degrees) * widthOf(unit)) / 2);

export function wheeled(unit: Placed, degrees: number, share = 1): Placed {
  const facing = unit.pose.facing + degrees * share;
  const position = pointAt({ ...pivotOf(unit, degrees), facing }, 0, (-Math.sign(degrees) * widthOf(unit)) / 2);
  return { ...unit, pose: posed(position, facing) };
}

/** FF-36: what each degree of a wheel costs. */
export const wheelRate = (at: Position, unit: Placed): number =>
  widthOf(unit) * RADIANS * rateAt(at, gaitOf(unit), unit.pose);

/** A wheel is followed in slices of at most so many degrees. */
const SLICE = 10;

export function wheel(at: Position, draft: Draft, degrees: number): Draft | Refusal {
  const { unit, activity } = draft;
  const arc = Math.abs(degrees) * wheelRate(at, unit);
  const tooFar = refuseCost(draft, arc, "That wheel", "FF-36");
  if (tooFar) return tooFar;

  const count = Math.ceil(Math.abs(degrees) / SLICE);
  const stages = Array.from({ length: count }, (_, index) => wheeled(unit, degrees, (index + 1) / count));
  const before = (index: number): Placed => stages[index - 1] ?? unit;
  const outerCorner = (stage: Placed): Point => pivotOf(stage, -degrees);
  // A friend is passed through only if the front sweeps over it: the rear ranks give way to a neighbour.
  const fan = stages.map((stage, index) =>
    hullOf([pivotOf(unit, degrees), outerCorner(before(index)), outerCorner(stage)]),
  );
  const swept = unitsUnder(
    at,
    unit,
    fan.filter((slice) => slice.length === 3),
  );
  const brushed = unitsUnder(
    at,
    unit,
    stages.flatMap((stage) => bodyOf(stage).blocks),
  );
  const enemy = [...swept, ...brushed].find(({ side }) => side !== unit.side);
  if (enemy) return refuse("ENEMY_IN_THE_WAY", `${unit.name} would wheel into ${enemy.name}.`, "FF-41");

  const friends = swept.filter(({ id }) => !activity.paid.includes(id)).map((friend) => friendAt(unit, friend, 0));
  const legs: Leg[] = [{ length: 0, stretches: [], obstacles: friends }];
  for (const [index, { pose }] of stages.entries()) {
    const paid = [...activity.paid, ...legs.flatMap(({ obstacles }) => obstacles.map(({ key }) => key))];
    const from = before(index).pose;
    legs.push(surveyLeg(at, gaitOf(unit), from, pose, { paid, facings: [from.facing, pose.facing] }));
  }
  return afterCrossing(draft, { kind: "wheel", degrees }, before(count), arc + sum(legs.map(flatCost)), legs);
}
