/** Rule 27: the guns' line back to the army train. */
import { adjacent, type Hex } from "../../../geometry";
import type { Side } from "../../../kernel";
import type { Ground } from "../movement/ground";
import { isUnit, type Piece } from "../pieces";
import { armyOf, findPiece, hexOf, memo, stackAt, type Position } from "../position";
import { knownEnemy, type Enemy } from "../sight/enemy";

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

const networks = memo((_ground: Ground) =>
  memo((_pieces: readonly Piece[]) => memo((_enemy: Enemy) => ({}) as { roads?: Set<Hex> })),
);

export function hasSupplyLine(at: Position, side: Side, battery: Piece): boolean {
  const sources = sourcesOf(at, side);
  // House ruling: with no train in the scenario, guns are in supply.
  if (!sources) return true;
  const { map, ground } = at.battle;
  const enemy = knownEnemy(at, side);
  const clear = (hex: Hex): boolean =>
    !enemy.holds(hex) && (!enemy.zoc(hex) || stackAt(at, side, hex.name).some(isUnit));
  const spread = (reached: Set<Hex>, edge: readonly Hex[], open: (from: Hex, to: Hex) => boolean): Hex[] =>
    edge.flatMap((from) =>
      adjacent(from).filter((to) => !reached.has(to) && open(from, to) && clear(to) && reached.add(to)),
    );

  const known = networks(ground)(armyOf(at, side).pieces)(enemy);
  if (!known.roads) {
    const paved = (from: Hex, to: Hex): boolean =>
      ["primary", "secondary"].includes(ground.roadAcross(map.sideBetween(from, to)) ?? "");
    known.roads = new Set(sources.filter(clear));
    for (let edge = [...known.roads]; edge.length > 0;) edge = spread(known.roads, edge, paved);
  }
  const { roads } = known;
  let edge = [hexOf(at, battery)];
  const reached = new Set(edge);
  const free = at.battle.rules.some((rule) => rule.tracesSupplyFreely?.(at, side, battery));
  const most = free ? Infinity : MOST_HEXES_OFF_ROAD;
  for (let steps = 0; steps < most && edge.length > 0 && !edge.some((hex) => roads.has(hex)); steps++) {
    edge = spread(reached, edge, (from, to) => ground.passable(battery, from, to));
  }
  return edge.some((hex) => roads.has(hex));
}
