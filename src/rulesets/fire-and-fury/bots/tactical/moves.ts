/** Turns a post into an action, by the planner that answers `planMove`. */
import { distance, offsetOf, pointAt, snapped, turnBetween, type Point, type Pose } from "../../../../geometry/table";
import type { InputOf } from "../../actions/declared";
import { posed } from "../../footprint";
import { inMarchColumn } from "../../position";
import type { Placed, Situation } from "./situation";
import type { Post } from "./surroundings";

/** Inches and degrees that are not worth a roll on the maneuver table. */
const NEAR_ENOUGH = 0.45;
const SQUARE_ENOUGH = 8;
/** On a longer way the planner chooses the formation, and may take the road. */
const FAR = 26;
/** FF-36: as far as a brigade can step sideways in one move. */
const SIDESTEP = 6;

const isAt = ({ pose, formation }: Placed, post: Post): boolean =>
  formation === post.formation &&
  distance(pose, post.pose) <= NEAR_ENOUGH &&
  Math.abs(turnBetween(pose.facing, post.pose.facing)) <= SQUARE_ENOUGH;

/** A short way to a flank is gone by sidesteps, since a brigade that wheels to march there shows the enemy its flank. */
function nextStage({ pose }: Placed, goal: Pose): Point {
  const { ahead, right } = offsetOf(posed(pose, goal.facing), goal);
  const most = Math.abs(ahead) > SIDESTEP ? Math.abs(ahead) * 0.95 : SIDESTEP;
  return pointAt(goal, 0, Math.max(-most, Math.min(most, right)) - right);
}

export interface Move {
  readonly input: InputOf<"move">;
  /** Where it will stand after this turn, if its roll allows. */
  readonly end: Post;
}

export function moveTo(situation: Situation, unit: Placed, post: Post): Move | undefined {
  if (isAt(unit, post)) return undefined;
  const isFree = unit.arm === "artillery" || distance(unit.pose, post.pose) > (inMarchColumn(unit) ? FAR / 2 : FAR);
  const formation = post.formation === "limbered" ? "marchColumn" : isFree ? undefined : post.formation;
  const to = snapped(situation.clamp(isFree || inMarchColumn(unit) ? post.pose : nextStage(unit, post.pose)));
  const end = situation.seat.tryAsk("planMove", { command: unit.id, to, facing: post.pose.facing, formation })?.ends[0];
  if (!end) return undefined;
  const reached = { pose: end.pose, formation: end.formation ?? unit.formation };
  // Shuffling a little nearer to a place that it cannot reach only risks a bad roll.
  const isTrifle = isAt(unit, reached) && !inMarchColumn(unit);
  return isTrifle ? undefined : { input: { unit: unit.id, steps: end.steps, orLess: true }, end: reached };
}
