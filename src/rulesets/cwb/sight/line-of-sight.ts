/** Rule 19: what stands between two hexes. */
import { between, distance, type Hex, type Point } from "../../../geometry";
import { refuse, type Refusal, type Side } from "../../../kit";
import { isUnit } from "../pieces";
import { stackAt, turnOf, type Position } from "../position";
import type { BattleMap, Terrain } from "../scenario/battle-map";
import { knownEnemy } from "./enemy";

/** Who stands where, as far as the one looking knows. */
export interface Troops {
  friend(hex: Hex): boolean;
  enemy(hex: Hex): boolean;
  /** For an onlooker, who has neither. */
  stranger?(hex: Hex): boolean;
}

export const NO_TROOPS: Troops = { friend: () => false, enemy: () => false };

/** A hex that the line passes through or beside. */
interface Spot {
  readonly hex: Hex;
  readonly ground: number;
  readonly height: number;
  readonly cover: "trees" | "buildings" | "troops" | undefined;
}

export interface Obstacle {
  readonly hex: Hex;
  readonly rule: string;
  readonly reason: string;
}

const WOODED: readonly Terrain[] = ["forest", "orchard", "woodedSwamp"];

/** Those of the points that are on the map. */
const hexesAt = (map: BattleMap, points: readonly Point[]): Hex[] =>
  points.map((point) => map.grid.at(point)).filter((hex) => hex !== undefined);

/** One spot for a hex that the line crosses, and two for a hexside that it runs along. */
function spotsAt(map: BattleMap, troops: Troops, hexes: readonly Hex[]): Spot[] {
  const terrains = hexes.map((hex) => map.terrain(hex));
  // 19.3b: a hexside takes the trees of either hex, but is town only between two town hexes.
  const wooded = terrains.some((terrain) => WOODED.includes(terrain));
  const built = terrains.every((terrain) => terrain === "town");
  return hexes.map((hex) => {
    const held = troops.friend(hex) || troops.enemy(hex) || troops.stranger?.(hex);
    const cover = wooded ? "trees" : built ? "buildings" : held ? "troops" : undefined;
    const ground = map.level(hex);
    return { hex, ground, height: ground + (cover ? 1 : 0), cover };
  });
}

/** How far behind the higher end the ground falls away; Infinity if it rises first, or never falls. */
function dropBehind(map: BattleMap, high: Hex, low: Hex): number {
  const level = map.level(high);
  const mirror = (point: Point): Point => ({ across: 2 * high.across - point.across, row: 2 * high.row - point.row });
  for (const crossing of between(high, low)) {
    const behind = hexesAt(map, crossing.map(mirror));
    if (!behind[0]) break;
    const ground = Math.max(...behind.map((hex) => map.level(hex)));
    if (ground !== level) return ground < level ? distance(high, behind[0]) : Infinity;
  }
  return Infinity;
}

/** 19.2c: why a spot blocks the line, given the lowest ground that lies between it and the higher end. */
function blockage(map: BattleMap, high: Hex, low: Hex): (spot: Spot, lowest: number) => string | undefined {
  const [top, bottom] = [map.level(high), map.level(low)];
  const backSlope = top > bottom ? dropBehind(map, high, low) : Infinity;
  return ({ hex, ground, height, cover }, lowest) => {
    const stands = (how: string): string =>
      `the ${cover ?? "ground"} at ${hex.name} ${cover ? "stand" : "stands"} ${how}`;
    if (height > top) return stands("higher than both ends");
    if (top === bottom) return undefined;
    if (height === top && lowest < top) return stands(`as high as ${high.name}, with lower ground between them`);
    const isFirstDrop = lowest === top && ground < top;
    if (isFirstDrop && backSlope < distance(high, hex)) return `${high.name} lies behind the crest`;
    const hidesLowEnd = height > bottom && lowest < height && distance(hex, low) < distance(hex, high);
    return hidesLowEnd ? stands(`above ${low.name} and near enough to hide it`) : undefined;
  };
}

/** What stands between two hexes, whatever the light. It is the same from either end. */
export function obstacleBetween(map: BattleMap, troops: Troops, a: Hex, b: Hex): Obstacle | undefined {
  if (distance(a, b) <= 1) return undefined;
  const [high, low] = (map.level(a) - map.level(b) || b.index - a.index) > 0 ? [a, b] : [b, a];
  const line = between(high, low);
  // The lower end is walked too, at bare level, since it may be where the ground first drops.
  const end: Spot = { hex: low, ground: map.level(low), height: map.level(low), cover: undefined };

  // 19.3f: either hex will do at each hexside. Ways through differ only in the lowest ground that they have crossed.
  const blocks = blockage(map, high, low);
  let ways = [map.level(high)];
  for (let step = 0; step <= line.length; step++) {
    const crossing = line[step];
    const spots = crossing ? spotsAt(map, troops, hexesAt(map, crossing)) : [end];
    if (spots.length === 0) continue;
    const onward: number[] = [];
    let obstacle: Obstacle | undefined;
    for (const lowest of ways) {
      for (const spot of spots) {
        const reason = blocks(spot, lowest);
        const floor = Math.min(lowest, spot.ground);
        if (reason !== undefined) obstacle ??= { hex: spot.hex, rule: "19.2c", reason };
        else if (!onward.includes(floor)) onward.push(floor);
      }
    }
    if (onward.length === 0) return obstacle;
    ways = onward;
  }
  return undefined;
}

/** 19.3d and 19.3f, which depend on whose troops are in the way and so bind fire rather than sight. */
function troopsInTheWay(map: BattleMap, troops: Troops, from: Hex, target: Hex): Obstacle | undefined {
  for (const crossing of between(from, target)) {
    const hexes = hexesAt(map, crossing);
    const held = crossing.length === 2 ? hexes.find((hex) => troops.enemy(hex)) : undefined;
    if (held)
      return { hex: held, rule: "19.3f", reason: `it runs along a side of ${held.name}, which the enemy holds` };
    const [first] = hexes;
    if (first && hexes.every((hex) => troops.friend(hex) && distance(hex, target) === 1)) {
      return { hex: first, rule: "19.3d", reason: `friends at ${first.name} are next to the target` };
    }
  }
  return undefined;
}

export function troopsKnownTo(at: Position, side: Side): Troops {
  const enemy = knownEnemy(at, side);
  return { friend: (hex) => stackAt(at, side, hex.name).some(isUnit), enemy: (hex) => enemy.holds(hex) };
}

export function obstacleToFire(at: Position, troops: Troops, from: Hex, target: Hex): Obstacle | undefined {
  const { visibility, night } = turnOf(at);
  if (visibility !== undefined && distance(from, target) > visibility) {
    const reason = night ? "it is night" : `visibility in this light is ${visibility}`;
    return { hex: target, rule: night ? "29.0" : "19.4", reason };
  }
  const { map } = at.battle;
  return obstacleBetween(map, troops, from, target) ?? troopsInTheWay(map, troops, from, target);
}

export const noSight = (from: Hex, target: Hex, { reason, rule }: Obstacle): Refusal =>
  refuse("NO_LINE_OF_SIGHT", `There is no line of fire from ${from.name} to ${target.name}: ${reason}.`, rule);
