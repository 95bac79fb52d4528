/** Rule 27: the guns' line back to the army train. */
import { adjacent, type Hex } from "../../../geometry";
import { memo, type Side } from "../../../kit";
import { reuse } from "../caches";
import { gaitOf, type Ground } from "../movement/ground";
import type { Piece } from "../pieces";
import { armyOf, findPiece, hexOf, type Position } from "../position";
import type { BattleMap } from "../scenario/battle-map";
import { isShut, knownEnemy } from "../sight/enemy";

const MOST_HEXES_OFF_ROAD = 5;

/** The train's hex, or its entry hex until it has come. None once it is lost; undefined if the scenario has no train. */
function sourcesOf(at: Position, side: Side): readonly Hex[] | undefined {
  const roster = at.battle.rosters[side];
  const id = roster.file.wagons.find(({ train }) => train)?.id ?? "";
  const train = findPiece(at, side, id);
  if (train) return [hexOf(at, train)];
  const { appeared, reinforcements } = armyOf(at, side);
  if (appeared.includes(id)) return [];
  const waiting = reinforcements.find(({ pieces }) => pieces.includes(id));
  const due = at.battle.arrivals[side].find(({ pieces }) => pieces.includes(id));
  const entry = (waiting ?? due)?.entry;
  return entry === undefined ? undefined : at.battle.map.place(entry)?.hexes;
}

const networks = reuse<readonly Piece[], Set<Hex>>();

/** The hexes to which a primary or secondary road leads from each. */
const pavedWays = memo((ground: Ground) =>
  memo((map: BattleMap) =>
    map.grid.hexes.map((from) =>
      adjacent(from).filter((to) =>
        ["primary", "secondary"].includes(ground.roadAcross(map.sideBetween(from, to)) ?? ""),
      ),
    ),
  ),
);

export function hasSupplyLine(at: Position, side: Side, battery: Piece): boolean {
  const sources = sourcesOf(at, side);
  // House ruling: with no train in the scenario, guns are in supply.
  if (!sources) return true;
  const { map, ground } = at.battle;
  const enemy = knownEnemy(at, side);
  const clear = (hex: Hex): boolean => !isShut(at, side, enemy, hex);
  const roads = networks(armyOf(at, side).pieces, [ground, enemy, ...sources], () => {
    const ways = pavedWays(ground)(map);
    const network = new Set(sources.filter(clear));
    // A set's iterator goes on to what is added to it.
    for (const from of network) for (const to of ways[from.index] ?? []) if (clear(to)) network.add(to);
    return network;
  });
  let edge = [hexOf(at, battery)];
  const reached = new Set(edge);
  const free = at.battle.rules.some((rule) => rule.tracesSupplyFreely?.(at, side, battery));
  const stepCost = ground.stepCost(gaitOf(battery));
  const most = free ? Infinity : MOST_HEXES_OFF_ROAD;
  for (let steps = 0; steps < most && edge.length > 0 && !edge.some((hex) => roads.has(hex)); steps++) {
    const onward: Hex[] = [];
    for (const from of edge) {
      from.neighbours.forEach((to, toward) => {
        if (!to || reached.has(to) || stepCost(from, toward, to) === Infinity || !clear(to)) return;
        reached.add(to);
        onward.push(to);
      });
    }
    edge = onward;
  }
  return edge.some((hex) => roads.has(hex));
}
