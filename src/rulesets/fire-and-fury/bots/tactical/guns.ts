/** What one battery does in its Maneuver phase. */
import { bearing, distance, turnBetween } from "../../../../geometry/table";
import { act, around, isBrigade, nearestTo, reachTo, type Desk, type Placed, type Plays } from "./desk";
import { firstLegal, moveToward } from "./marching";
import type { Errand } from "./plan";

/** Every kind of gun has useful fire this far. */
const GUN_RANGE = 24;
/** Limbered guns go no nearer to enemy troops, who could charge them. */
const SAFE = 13;

function quarry(desk: Desk, battery: Placed): Placed | undefined {
  const away = ({ pose }: Placed): number => distance(battery.pose, pose);
  return around(battery.pose, GUN_RANGE, desk.enemies)
    .sort((a, b) => away(a) - away(b))
    .slice(0, 3)
    .find(({ id }) => desk.ask("measure", { fromUnit: battery.id, toUnit: id })?.inSight);
}

/** Whether it has turned or unlimbered toward an enemy in sight. */
function* comeIntoAction(desk: Desk, battery: Placed): Generator<ReturnType<typeof act>, boolean, undefined> {
  const target = quarry(desk, battery);
  if (!target) return false;
  const facing = Math.round(bearing(battery.pose, target.pose));
  const isLimbered = battery.formation === "limbered";
  if (!isLimbered && Math.abs(turnBetween(battery.pose.facing, facing)) < 20) return false;
  const step = isLimbered
    ? ({ kind: "form", formation: "unlimbered", facing } as const)
    : ({ kind: "turn", facing } as const);
  const move = firstLegal(desk, [{ unit: battery.id, steps: [step] }]);
  if (move) yield act("move", move);
  return move !== undefined;
}

/** A battery with nothing in good range follows the nearest brigade, if that has somewhere to go. */
export function* handleBattery(desk: Desk, id: string, errands: ReadonlyMap<string, Errand>): Plays {
  const battery = desk.placed(id);
  if (!battery || battery.activity) return;
  const isInAction = battery.formation === "unlimbered";
  if (isInAction && battery.silencedFor > 0) return;
  if (isInAction && desk.ask("targets", { unit: id })?.some(({ fire }) => fire.range <= GUN_RANGE)) return;
  if (yield* comeIntoAction(desk, battery)) return;

  const escort = nearestTo(battery.pose, desk.friends.filter(isBrigade));
  const errand = escort && errands.get(escort.id);
  if (!errand || (isInAction && !errand.attacks)) return;
  const enemy = nearestTo(battery.pose, desk.enemies.filter(isBrigade));
  const move = moveToward(desk, battery, errand.goal, enemy ? reachTo(battery.pose, enemy) - SAFE : Infinity);
  if (!move) return;
  yield act("move", move);
  const moved = desk.placed(id);
  if (moved && !isInAction) yield* comeIntoAction(desk, moved);
}
