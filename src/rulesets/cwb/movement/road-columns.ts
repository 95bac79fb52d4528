/** Rule 12.2: room on the road. */
import { Refusal, type Side } from "../../../kernel";
import { ROAD_COLUMNS } from "../options";
import { isDeployed, isUnit, isWagon, type Piece } from "../pieces";
import { armyOf, playing, type Position } from "../position";
import { totalQuarters } from "../strength";
import type { Leg } from "./march";

const QUARTERS_A_ROAD_HEX = 2;

const isOnTheMarch = (one: Piece): boolean => isUnit(one) && !isDeployed(one.formation);

/** With the road columns option, a brigade above B fills the hexes that it has just come by. */
export function tailOf(at: Position, side: Side, movers: readonly Piece[], leg: Leg): string[] | undefined {
  const column = movers.find(isOnTheMarch);
  if (!column || !playing(at, ROAD_COLUMNS) || !(leg.byRoad || column.usedRoad)) return undefined;
  const behind: string[] = [];
  for (let step = leg.before; step; step = step.before) behind.push(step.hex.name);
  const length = Math.ceil(totalQuarters(at, side, [column]) / QUARTERS_A_ROAD_HEX) - 1;
  return [...behind, ...(column.tail ?? [])].slice(0, Math.max(0, length));
}

export function refuseRoadCrowding(
  at: Position,
  side: Side,
  movers: readonly Piece[],
  there: readonly Piece[],
  leg: Leg,
): Refusal | undefined {
  const strict = playing(at, ROAD_COLUMNS);
  const takesRoom = (one: Piece): boolean => isOnTheMarch(one) || (strict && isWagon(one));
  const users = movers.filter((one) => takesRoom(one) && (leg.byRoad || one.usedRoad));
  if (users.length === 0) return undefined;
  const others = (strict ? armyOf(at, side).pieces : there).filter(
    (one) => one.usedRoad && takesRoom(one) && !movers.some(({ id }) => id === one.id),
  );
  const filled = [leg.hex.name, ...(tailOf(at, side, movers, leg) ?? [])];
  const other = users[1] ?? others.find(({ hex, tail = [] }) => [hex, ...tail].some((name) => filled.includes(name)));
  if (!other) return undefined;
  return new Refusal(
    "ROAD_FULL",
    `${users[0]?.id} and ${other.id} both used a road, and cannot share ${leg.hex.name}.`,
    "12.2",
  );
}
