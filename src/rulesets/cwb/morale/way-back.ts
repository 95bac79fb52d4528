/** Rules 5.2 and 23.1m: the hexes into which a retreat may go. */
import { adjacent, beside, DIRECTIONS, distance, distanceToNearest, type Hex } from "../../../geometry";
import { must, type Side } from "../../../kit";
import { anchorOf, headOver } from "../command/chain";
import type { Piece } from "../pieces";
import { hexOf, unitsAt, type Position } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import type { RetreatTask } from "../tasks";

/** Stands for the distance to an enemy when none is known. */
const FAR = 999;

export const canEnter = (at: Position, side: Side, units: readonly Piece[], from: Hex, to: Hex): boolean =>
  adjacent(from).includes(to) &&
  !trueEnemy(at, side).holds(to) &&
  units.every((one) => at.battle.ground.passable(one, from, to));

/** House ruling: no friends there, then farthest from all enemies, then nearest its own HQ. */
function byPreference(at: Position, side: Side, top: Piece, hexes: readonly Hex[]): Hex[] {
  const enemy = knownEnemy(at, side);
  const hq = anchorOf(at, side, headOver(at, side, top));
  const friends = (hex: Hex): number => Number(unitsAt(at, side, hex.name).length > 0);
  const clearance = (hex: Hex): number => Math.min(FAR, distanceToNearest(hex, enemy.units));
  const fromHq = (hex: Hex): number => (hq ? distance(hex, hexOf(at, hq)) : 0);
  return hexes.toSorted((a, b) => friends(a) - friends(b) || clearance(b) - clearance(a) || fromHq(a) - fromHq(b));
}

function mostNearlyOpposite(from: Hex, approach: Hex, ways: readonly Hex[]): Hex[] {
  const sixthsRound = (to: Hex): number => {
    const turn = Math.abs(from.neighbours.indexOf(to) - from.neighbours.indexOf(approach));
    return Math.min(turn, 6 - turn);
  };
  const best = Math.max(1, ...ways.map(sixthsRound));
  return ways.filter((to) => sixthsRound(to) === best);
}

const narrowed = (hexes: Hex[], keep: (hex: Hex) => boolean): Hex[] => (hexes.some(keep) ? hexes.filter(keep) : hexes);

/** Where units may go next, the default first. */
export function nextHexes(
  at: Position,
  side: Side,
  units: readonly Piece[],
  { cause, closeCombat, hexes }: Pick<RetreatTask, "cause" | "closeCombat" | "hexes">,
): Hex[] {
  const { map } = at.battle;
  const top = must(units[0], "a retreating unit");
  const from = hexOf(at, top);
  const open = (hex: Hex): Hex[] => adjacent(hex).filter((to) => canEnter(at, side, units, hex, to));
  if (closeCombat) {
    const approach = map.hex(closeCombat.approach);
    if (closeCombat.role === "attacker") return [approach];
    return byPreference(at, side, top, mostNearlyOpposite(from, approach, open(from)));
  }
  const away = (hex: Hex): number => distance(hex, map.hex(cause));
  const farther = (hex: Hex): Hex[] => open(hex).filter((to) => away(to) > away(hex));
  const safe = narrowed(farther(from), (to) => !trueEnemy(at, side).zoc(to));
  const leadingOn = narrowed(safe, (to) => hexes === 1 || farther(to).length > 0);
  return byPreference(at, side, top, leadingOn);
}

export const isPushedOffTheMap = (from: Hex, cause: Hex): boolean =>
  DIRECTIONS.some(
    (side, index) => !from.neighbours[index] && distance(beside(from, side), cause) > distance(from, cause),
  );
