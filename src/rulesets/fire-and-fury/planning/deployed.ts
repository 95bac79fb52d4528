/** How a brigade that is not in march column gets nearer to a place and a facing. */
import { bearing, distance, offsetOf, snap, turnBetween, type Pose } from "../../../geometry/table";
import { allowed, isRefusal } from "../../../kit";
import { widthOf } from "../footprint";
import { OBLIQUE, type Draft, type Plan } from "../movement/draft";
import { fullMoveOf } from "../movement/going";
import { planSteps, takeSteps } from "../movement/plan";
import { enemiesWithin } from "../movement/room";
import { longestAdvance, wheelsUpTo, wheelToFace } from "../movement/steering";
import { takeStep } from "../movement/steps";
import type { Formation, Step } from "../pieces";
import type { Placed, Position } from "../position";

/** Inches and degrees that are not worth a step. */
const NEAR_ENOUGH = 0.15;
const SQUARE_ENOUGH = 3;
/** An enemy this near can strike a flank that is shown to him. */
const DANGER = 14;
/** Degrees off the straight way, for getting round something. */
const DETOURS = [40, -40, 85, -85];

const ABOUT: Step = { kind: "faceAbout" };

/** Part of a move, worked out from where the parts before it end. */
type Part = (draft: Draft) => readonly Step[];

/** The plan, if the steps are allowed and charge nobody. */
export function peaceful(at: Position, start: Draft, steps: readonly Step[]): Plan | undefined {
  const plan = steps.length > 0 ? planSteps(at, start, steps) : undefined;
  return plan && allowed(plan) && plan.contacts.length === 0 ? plan : undefined;
}

const slantTo = ({ pose }: Placed, goal: Pose): number => turnBetween(pose.facing, bearing(pose, goal));

/** Roughly the inches of movement that it would still need over open ground. */
function costToGo(unit: Placed, goal: Pose): number {
  const turning = (from: number, to: number): number => {
    const [degrees, rate] = [Math.abs(turnBetween(from, to)), (widthOf(unit) * Math.PI) / 180];
    return Math.min(degrees * rate, fullMoveOf(unit) / 2 + (180 - degrees) * rate);
  };
  const { pose } = unit;
  const [inches, way, slant] = [distance(pose, goal), bearing(pose, goal), Math.abs(slantTo(unit, goal))];
  const isSideways = slant > OBLIQUE && slant < 180 - OBLIQUE;
  return Math.min(
    inches * (isSideways ? 2 : 1) + turning(pose.facing, goal.facing),
    turning(pose.facing, way) + inches + turning(way, goal.facing),
  );
}

/** The likely ways there, the simplest first. */
function waysTo(at: Position, { unit }: Draft, goal: Pose): Part[][] {
  const advance = (draft: Draft, inches: number, degrees: number): Step[] =>
    inches > NEAR_ENOUGH ? longestAdvance(at, draft, snap(inches), snap(degrees)) : [];
  const wheel = (draft: Draft, degrees: number): Step[] => {
    const wheels = Math.abs(degrees) > SQUARE_ENOUGH ? wheelsUpTo(at, draft, degrees) : [];
    const steps = wheels.slice(0, 3).map((less): Step => ({ kind: "wheel", degrees: less }));
    const step = steps.find((one) => allowed(takeStep(at, draft, one)));
    return step ? [step] : [];
  };
  const direct: Part = (draft) => advance(draft, distance(draft.unit.pose, goal), slantTo(draft.unit, goal));
  const straight: Part = (draft) => advance(draft, offsetOf(draft.unit.pose, goal).ahead, 0);
  // FF-35: a brigade that has wheeled may not oblique, but may still step sideways or back.
  const sidestep: Part = (draft) => (Math.abs(slantTo(draft.unit, goal)) > OBLIQUE ? direct(draft) : []);
  // FF-36: an oblique costs half as much as a sidestep, so it is taken as far as it goes.
  const oblique: Part = (draft) =>
    advance(draft, offsetOf(draft.unit.pose, goal).ahead * Math.SQRT2, Math.sign(slantTo(draft.unit, goal)) * OBLIQUE);
  const square: Part = (draft) => wheel(draft, turnBetween(draft.unit.pose.facing, goal.facing));
  const aim: Part = (draft) => wheel(draft, wheelToFace(draft.unit, goal) ?? 0);
  const about: Part = () => [ABOUT];

  const [inches, slant] = [distance(unit.pose, goal), Math.abs(slantTo(unit, goal))];
  const askew = Math.abs(turnBetween(unit.pose.facing, goal.facing));
  const ways: [applies: boolean, Part[]][] = [
    [slant > OBLIQUE && slant < 75 && inches < fullMoveOf(unit), [oblique, direct]],
    [true, [direct]],
    [askew > SQUARE_ENOUGH && askew <= 135, [square, straight, sidestep]],
    [askew > SQUARE_ENOUGH && askew <= 135, [straight, square]],
    [inches > 4 && slant <= 135 && (slant > OBLIQUE || askew > SQUARE_ENOUGH), [aim, straight, square]],
    [inches > fullMoveOf(unit) / 2 && slant > 110 && askew <= 90, [about, fallBack(at, goal), about]],
    [askew > 100, [about, square, straight]],
    [askew > 100, [about, direct]],
  ];
  return ways.flatMap(([applies, parts]) => (applies ? [parts] : []));
}

/** FF-37: the middle of a retirement, which is at the full rate only within 45 degrees of straight back. */
const fallBack =
  (at: Position, goal: Pose): Part =>
  (draft) => {
    const slant = Math.max(-OBLIQUE, Math.min(OBLIQUE, slantTo(draft.unit, goal)));
    return longestAdvance(at, draft, snap(distance(draft.unit.pose, goal)), snap(slant));
  };

function follow(at: Position, start: Draft, parts: readonly Part[]): Step[] {
  const steps: Step[] = [];
  let draft = start;
  for (const part of parts) {
    const more = part(draft);
    const next = takeSteps(at, draft, more);
    if (isRefusal(next)) break;
    steps.push(...more);
    draft = next;
  }
  return steps;
}

/** The steps that leave it best placed, in the formation that it has. */
function bestSteps(at: Position, start: Draft, goal: Pose): readonly Step[] {
  const { unit, activity } = start;
  const wariness = enemiesWithin(at, unit, DANGER).length > 0 ? 0.1 : 0;
  const costOf = (one: Placed): number =>
    costToGo(one, goal) + wariness * Math.abs(turnBetween(one.pose.facing, goal.facing));
  const before = costOf(unit);
  let best: { steps: readonly Step[]; cost: number } = { steps: [], cost: before - NEAR_ENOUGH };
  const consider = (steps: readonly Step[]): void => {
    const plan = peaceful(at, start, steps);
    if (plan && costOf(plan.unit) < best.cost) best = { steps, cost: costOf(plan.unit) };
  };
  const isGood = (share: number): boolean => before - best.cost >= share * Math.min(before, activity.inchesLeft);
  for (const parts of waysTo(at, start, goal)) {
    // Whether facing about is free depends on the whole move, so it is supposed to be, and then checked.
    const isRetirement = parts.length === 3 && parts[0] === parts[2];
    consider(follow(at, { ...start, turnsFree: isRetirement }, parts));
    if (isGood(0.97)) break;
  }
  const inches = distance(unit.pose, goal);
  for (const off of inches > 4 && !isGood(0.3) ? DETOURS : [])
    consider(longestAdvance(at, start, snap(inches * 0.7), turnBetween(0, slantTo(unit, goal) + off)));
  return best.steps;
}

/** A brigade narrows its front before it sets out, and widens it only when it has arrived. */
export function planDeployed(at: Position, start: Draft, goal: Pose, formation: Formation): Plan | undefined {
  const { unit } = start;
  const form: Step = { kind: "form", formation };
  const changes = formation !== unit.formation;
  const formed = changes && widthOf({ ...unit, formation }) < widthOf(unit) ? peaceful(at, start, [form]) : undefined;
  if (formed) return peaceful(at, start, [form, ...bestSteps(at, formed, goal)]) ?? formed;
  const steps = bestSteps(at, start, goal);
  const moved = peaceful(at, start, steps);
  const hasArrived = distance((moved ?? start).unit.pose, goal) <= 2;
  return (changes && hasArrived ? peaceful(at, start, [...steps, form]) : undefined) ?? moved;
}
