/** A player's orders as the log keeps them, however he typed their hexes and times. */
import { dayOf } from "../../../kit";
import { turnOf, type Position } from "../position";
import { respelled } from "../scenario/spelling";

/** A time with no date is when the clock next shows it; or today, if the battle ends before then. */
function dated(at: Position, hour: string): string {
  const now = turnOf(at).time;
  const times = at.battle.turns.map(({ time }) => `${dayOf(time)} ${hour}`);
  return times.find((time) => time >= now && time <= at.battle.scenario.last) ?? `${dayOf(now)} ${hour}`;
}

/** An input that holds no order, such as a roll for initiative that only cancels one, is given back as it is. */
export function withOrdersSpelled<T extends object>(at: Position, input: T): T {
  const holdsOrders = "steps" in input || "orders" in input;
  return holdsOrders ? (respelled(input, (hour) => dated(at, hour)) as T) : input;
}
