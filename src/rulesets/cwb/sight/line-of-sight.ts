/** Rule 19. */
import { between, distance, type Hex, type Point } from "../../../geometry";
import { Refusal, type Side } from "../../../kernel";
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

/** A hex or hexside on the line, and how far along it that is. */
interface Point3 {
  readonly hex: Hex;
  readonly ground: number;
  readonly height: number;
  readonly what: string;
  readonly along: number;
}

export interface Obstacle {
  readonly hex: Hex;
  readonly rule: string;
  readonly reason: string;
}

const WOODED: readonly Terrain[] = ["forest", "orchard", "woodedSwamp"];

function pointsAt(map: BattleMap, troops: Troops, hexes: readonly Hex[], along: number): Point3[] {
  const terrains = hexes.map((hex) => map.terrain(hex));
  // 19.3b: a hexside takes the trees of either hex, but is town only between two town hexes.
  const wooded = terrains.some((terrain) => WOODED.includes(terrain));
  const built = terrains.every((terrain) => terrain === "town");
  return hexes.map((hex) => {
    const held = troops.friend(hex) || troops.enemy(hex) || troops.stranger?.(hex);
    const what = wooded ? "trees" : built ? "town" : held ? "troops" : "ground";
    const ground = map.level(hex);
    return { hex, ground, height: ground + (what === "ground" ? 0 : 1), what, along };
  });
}

/** 19.2c, third case: the ground falls away sooner behind the higher end than it does toward the lower. */
function isBehindCrest(map: BattleMap, high: Hex, low: Hex, line: readonly Point3[]): boolean {
  const level = map.level(high);
  const dropAhead = line.find(({ ground }) => ground < level)?.along ?? distance(high, low);
  const mirror = (point: Point): Point => ({ across: 2 * high.across - point.across, row: 2 * high.row - point.row });
  for (const crossing of between(high, low)) {
    const behind = crossing.flatMap((point) => map.grid.at(mirror(point)) ?? []);
    const [first] = behind;
    if (!first || distance(high, first) >= dropAhead) return false;
    const ground = Math.min(...behind.map((hex) => map.level(hex)));
    if (ground !== level) return ground < level;
  }
  return false;
}

/** `line` runs from the higher end to the lower. */
function obstacleOn(map: BattleMap, high: Hex, low: Hex, line: readonly Point3[]): Obstacle | undefined {
  const [top, bottom] = [map.level(high), map.level(low)];
  const blocked = (point: Point3, why: string): Obstacle => ({
    hex: point.hex,
    rule: "19.2c",
    reason: `the ${point.what} at ${point.hex.name} ${why}`,
  });
  const above = line.find(({ height }) => height > top);
  if (above) return blocked(above, "rises above both ends");
  if (top === bottom) return undefined;

  const dipBefore = (index: number, level: number): boolean =>
    line.slice(0, index).some(({ ground }) => ground < level);
  for (const [index, point] of line.entries()) {
    if (point.height === top) {
      if (dipBefore(index, top)) return blocked(point, `is as high as ${high.name}, with lower ground between them`);
      if (isBehindCrest(map, high, low, line)) return blocked(point, `is a crest, and ${high.name} lies behind it`);
    } else if (point.height > bottom && distance(point.hex, low) < point.along && dipBefore(index, point.height)) {
      return blocked(point, `hides the lower ground at ${low.name}`);
    }
  }
  return undefined;
}

/** What stands between two hexes, whatever the light. It is the same from either end. */
export function obstacleBetween(map: BattleMap, troops: Troops, a: Hex, b: Hex): Obstacle | undefined {
  if (distance(a, b) <= 1) return undefined;
  const [high, low] = (map.level(a) - map.level(b) || b.index - a.index) > 0 ? [a, b] : [b, a];
  const crossings = between(high, low)
    .map((crossing) => crossing.flatMap((point) => map.grid.at(point) ?? []))
    .filter((hexes) => hexes.length > 0);
  const points = crossings.map((hexes) => pointsAt(map, troops, hexes, distance(high, hexes[0] as Hex)));

  // Along hexsides, sight passes if it would through either hex: try the lower of each pair, then each flank.
  const lower = (pair: Point3[]): Point3 => pair.reduce((best, point) => (point.height < best.height ? point : best));
  const ways = [lower, (pair: Point3[]) => pair[0] as Point3, (pair: Point3[]) => pair.at(-1) as Point3];
  let obstacle: Obstacle | undefined;
  for (const pick of points.some((pair) => pair.length > 1) ? ways : [lower]) {
    const found = obstacleOn(map, high, low, points.map(pick));
    if (!found) return undefined;
    obstacle ??= found;
  }
  return obstacle;
}

/** 19.3d and 19.3f, which depend on whose troops are in the way and so bind fire rather than sight. */
function troopsInTheWay(map: BattleMap, troops: Troops, from: Hex, target: Hex): Obstacle | undefined {
  for (const crossing of between(from, target)) {
    const hexes = crossing.flatMap((point) => map.grid.at(point) ?? []);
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
    const reason = night ? "it is night" : `in this light one can see only ${visibility} hexes`;
    return { hex: target, rule: night ? "29.0" : "19.4", reason };
  }
  const { map } = at.battle;
  return obstacleBetween(map, troops, from, target) ?? troopsInTheWay(map, troops, from, target);
}

export const noSight = (from: Hex, target: Hex, { reason, rule }: Obstacle): Refusal =>
  new Refusal("NO_LINE_OF_SIGHT", `There is no line of fire from ${from.name} to ${target.name}: ${reason}.`, rule);
