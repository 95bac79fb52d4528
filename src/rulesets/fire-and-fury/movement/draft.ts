/** A move while it is being worked out. Nothing is recorded until the whole of it has been found legal. */
import { inches, snap, within, type Point } from "../../../geometry/table";
import { refuse, type Refusal } from "../../../kit";
import type { Activity, Step } from "../pieces";
import { isBattery, spotOf, type Placed } from "../position";
import type { Contact } from "../state";
import { barOn, fullMoveOf, type Leg } from "./going";

export interface Draft {
  /** Where and how it would now stand. */
  readonly unit: Placed;
  readonly activity: Activity;
  /** The path of its position in this action. */
  readonly route: readonly Point[];
  /** The breastworks that its position has passed over in this action. */
  readonly works: readonly string[];
  /** The enemy that it has run into. */
  readonly struck?: Placed;
  readonly mayTrail: boolean;
  /** FF-37: facing about costs nothing in this move. */
  readonly turnsFree: boolean;
}

export const freshActivity = (unit: Placed, changes: Partial<Activity> = {}): Activity => ({
  inchesLeft: fullMoveOf(unit),
  mayChangeFormation: true,
  start: unit.pose,
  steps: [],
  paid: [],
  crossedStream: false,
  crossedBridge: false,
  entered: false,
  ...changes,
});

export const draftOf = (unit: Placed, activity: Activity, mayTrail: boolean): Draft => ({
  unit,
  activity,
  mayTrail,
  route: [spotOf(unit.pose)],
  works: [],
  turnsFree: false,
});

export const OBLIQUE = 45;

export const slantOf = ({ degrees = 0 }: Step): number => Math.abs(degrees);
export const isOblique = (step: Step): boolean =>
  step.kind === "advance" && slantOf(step) > 0 && slantOf(step) <= OBLIQUE;
export const displaces = ({ kind }: Step): boolean => kind === "advance" || kind === "wheel" || kind === "march";

export type BatteryAction = "move" | "turn" | "limber" | "unlimber";

export const batteryActionOf = ({ kind, formation }: Step): BatteryAction =>
  kind === "form" ? (formation === "limbered" ? "limber" : "unlimber") : kind === "turn" ? "turn" : "move";

/** FF-42: what a battery has done. All the legs of its march are one move. */
export const batteryActions = (steps: readonly Step[]): BatteryAction[] => [...new Set(steps.map(batteryActionOf))];

export const BATTERY_ACTIONS = 2;

export function refuseCost({ unit, activity }: Draft, cost: number, what: string, rule: string): Refusal | undefined {
  if (within(cost, activity.inchesLeft)) return undefined;
  const left = `${unit.name} has ${inches(activity.inchesLeft)} of its move left`;
  return refuse("NOT_ENOUGH_MOVEMENT", `${what} would cost ${inches(cost)}, and ${left}.`, rule);
}

/** One step further on. */
export const after = (draft: Draft, step: Step, unit: Placed, cost: number): Draft => ({
  ...draft,
  unit,
  activity: {
    ...draft.activity,
    inchesLeft: snap(Math.max(0, draft.activity.inchesLeft - cost)),
    steps: [...draft.activity.steps, step],
  },
});

/** One step further on, over some ground; or why it cannot be. */
export function afterCrossing(
  draft: Draft,
  step: Step,
  unit: Placed,
  cost: number,
  legs: readonly Leg[],
): Draft | Refusal {
  const refusal = legs.map(barOn).find(Boolean)?.bar ?? refuseCost(draft, cost, "That move", "FF-33");
  if (refusal) return refusal;
  const met = legs.flatMap(({ obstacles }) => obstacles);
  const { activity, route, works } = after(draft, step, unit, cost);
  return {
    ...draft,
    unit,
    route: [...route, spotOf(unit.pose)],
    works: isBattery(unit)
      ? works
      : [...works, ...met.filter(({ kind }) => kind === "breastworks").map(({ key }) => key)],
    activity: {
      ...activity,
      paid: [...activity.paid, ...met.filter((obstacle) => obstacle.cost > 0).map(({ key }) => key)],
      crossedStream: activity.crossedStream || met.some(({ kind }) => kind === "stream"),
      crossedBridge: activity.crossedBridge || met.some(({ kind }) => kind === "bridge"),
    },
  };
}

/** A whole move that has passed its checks. */
export interface Plan extends Draft {
  /** Its steps in this action. */
  readonly steps: readonly Step[];
  /** Empty unless it is a charge. */
  readonly contacts: readonly Contact[];
}
