/** Rule 12.2: room on the road, with and without the road columns option. */
import { DIRECTIONS } from "../../../geometry";
import { listed, refuse, sum, type Refusal, type Side } from "../../../kit";
import { pieceWith } from "../copies";
import { ROAD_COLUMNS } from "../options";
import { idsOf, isDeployed, isTroops, isUnit, isWagon, type Piece } from "../pieces";
import { armyOf, playing, type Position } from "../position";
import { quartersOf } from "../strength";
import type { Leg } from "./leg";

const QUARTERS_A_ROAD_HEX = 2;

const isOnTheMarch = (one: Piece): boolean => isUnit(one) && !isDeployed(one.formation);

const hasRoad = ({ battle: { map } }: Position, name: string): boolean =>
  DIRECTIONS.some((toward) => map.side(map.hex(name), toward).road !== undefined);

/** With the option, a column above B that halts on a road fills the hexes that it has just come by. */
export function tailOf(at: Position, side: Side, movers: readonly Piece[], leg: Leg): string[] | undefined {
  const column = movers.find(isOnTheMarch);
  if (!column || !playing(at, ROAD_COLUMNS) || !hasRoad(at, leg.hex.name)) return undefined;
  const behind: string[] = [];
  for (let step = leg.before; step; step = step.before) behind.push(step.hex.name);
  const length = Math.ceil(quartersOf(at, side, column) / QUARTERS_A_ROAD_HEX) - 1;
  return [...behind, ...(column.tail ?? [])].slice(0, Math.max(0, length));
}

/** Why these pieces could not stand in one hex, for more than one of them has come by road and is still marching. */
export function refuseRoadUsers(stack: readonly Piece[], hex: string): Refusal | undefined {
  const users = stack.filter((one) => isOnTheMarch(one) && one.usedRoad);
  if (users.length < 2) return undefined;
  const message = `${listed(idsOf(users))} cannot share ${hex} in march formation, having used a road in this phase.`;
  return refuse("ROAD_FULL", message, "12.2");
}

function refuseRoadSpace(at: Position, side: Side, movers: readonly Piece[], leg: Leg): Refusal | undefined {
  const takesRoom = (one: Piece): boolean => isOnTheMarch(one) || isWagon(one);
  const room = (one: Piece): number =>
    Math.min(QUARTERS_A_ROAD_HEX, isTroops(one) ? quartersOf(at, side, one) : QUARTERS_A_ROAD_HEX);
  const coming = movers.filter(takesRoom);
  if (coming.length === 0) return undefined;
  const filled = [leg.hex.name, ...(tailOf(at, side, movers, leg) ?? [])].filter((hex) => hasRoad(at, hex));
  for (const hex of filled) {
    const there = armyOf(at, side).pieces.filter(
      (one) => (one.hex === hex || one.tail?.includes(hex)) && takesRoom(one) && !idsOf(movers).includes(one.id),
    );
    const all = [...coming, ...there];
    if (sum(all.map(room)) <= QUARTERS_A_ROAD_HEX) continue;
    const message = `The road at ${hex} holds a B in column, a battery or a wagon: too little for ${listed(idsOf(all))}.`;
    return refuse("ROAD_FULL", message, "12.2");
  }
  return undefined;
}

/** `there` is whoever else stands where the leg ends. */
export function refuseRoadCrowding(
  at: Position,
  side: Side,
  movers: readonly Piece[],
  there: readonly Piece[],
  leg: Leg,
): Refusal | undefined {
  const arriving = (one: Piece): Piece => (leg.byRoad ? pieceWith(one, { usedRoad: true }) : one);
  const alone = movers.length + there.length < 2;
  return (
    (alone ? undefined : refuseRoadUsers([...movers.map(arriving), ...there], leg.hex.name)) ??
    (playing(at, ROAD_COLUMNS) ? refuseRoadSpace(at, side, movers, leg) : undefined)
  );
}
