/** What one battery does in its Maneuver phase. */
import { bearing, distance, turnBetween } from "../../../../geometry/table";
import type { FuryAction } from "../../actions/declared";
import type { Plays } from "../seat";
import { firstLegal, moveToward } from "./marching";
import type { Errand } from "./plan";
import { around, isBrigade, nearestTo, reachTo, type Placed, type Situation } from "./situation";

/** Every kind of gun has useful fire this far. */
const GUN_RANGE = 24;
/** Limbered guns go no nearer to enemy troops, who could charge them. */
const SAFE = 13;

function quarry(situation: Situation, battery: Placed): Placed | undefined {
  const away = ({ pose }: Placed): number => distance(battery.pose, pose);
  return around(battery.pose, GUN_RANGE, situation.enemies)
    .sort((a, b) => away(a) - away(b))
    .slice(0, 3)
    .find(({ id }) => situation.seat.tryAsk("measure", { fromUnit: battery.id, toUnit: id })?.inSight);
}

/** Whether it has turned or unlimbered toward an enemy in sight. */
function* comeIntoAction(situation: Situation, battery: Placed): Generator<FuryAction, boolean, undefined> {
  const target = quarry(situation, battery);
  if (!target) return false;
  const facing = Math.round(bearing(battery.pose, target.pose));
  const isLimbered = battery.formation === "limbered";
  if (!isLimbered && Math.abs(turnBetween(battery.pose.facing, facing)) < 20) return false;
  const step = isLimbered
    ? ({ kind: "form", formation: "unlimbered", facing } as const)
    : ({ kind: "turn", facing } as const);
  const move = firstLegal(situation, [{ unit: battery.id, steps: [step] }]);
  if (move) yield { kind: "move", input: move };
  return move !== undefined;
}

/** A battery with nothing in good range follows the nearest brigade, if that has somewhere to go. */
export function* handleBattery(situation: Situation, id: string, errands: ReadonlyMap<string, Errand>): Plays {
  const battery = situation.placed(id);
  if (!battery || battery.activity) return;
  const isInAction = battery.formation === "unlimbered";
  if (isInAction && battery.silencedFor > 0) return;
  if (isInAction && situation.seat.tryAsk("targets", { unit: id })?.some(({ fire }) => fire.range <= GUN_RANGE)) return;
  if (yield* comeIntoAction(situation, battery)) return;

  const escort = nearestTo(battery.pose, situation.friends.filter(isBrigade));
  const errand = escort && errands.get(escort.id);
  if (!errand || (isInAction && !errand.attacks)) return;
  const enemy = nearestTo(battery.pose, situation.enemies.filter(isBrigade));
  const move = moveToward(situation, battery, errand.goal, enemy ? reachTo(battery.pose, enemy) - SAFE : Infinity);
  if (!move) return;
  yield { kind: "move", input: move };
  const moved = situation.placed(id);
  if (moved && !isInAction) yield* comeIntoAction(situation, moved);
}
