/** Rule 27: the guns' line back to the army train. */
import { CostField, type Hex, type StepCost } from "../../../geometry";
import { memo, type Side } from "../../../kit";
import { Recent, reuse } from "../caches";
import { gaitOf, type Ground } from "../movement/ground";
import type { Piece } from "../pieces";
import { armyOf, findPiece, hexOf, type Position } from "../position";
import type { Battle } from "../scenario/battle";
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

const SOURCES_KEPT = 16;

const openRoads = memo((_ground: Ground) => new Recent<CostField>(SOURCES_KEPT));

/** Whether a hex is joined to a source by primary and secondary roads that the enemy does not shut. */
function roadsFrom(
  { map, ground }: Battle,
  sources: readonly Hex[],
  clear: (hex: Hex) => boolean,
): (hex: Hex) => boolean {
  const paved: StepCost = (from, _side, to) => {
    const road = ground.roadAcross(map.sideBetween(from, to));
    return road === "primary" || road === "secondary" ? 1 : Infinity;
  };
  const open = openRoads(ground).get(sources.map(({ index }) => index).join(), () => new CostField(sources, paved));
  const isShutOff = (hex: Hex): boolean => !clear(hex);
  let around: CostField | undefined;
  return (hex) => {
    if (open.at(hex) === Infinity || !clear(hex)) return false;
    // The enemy seldom stands on the shortest way.
    if (sources.every(clear) && !open.passesThrough(hex, isShutOff)) return true;
    around ??= new CostField(sources.filter(clear), (from, side, to) => (clear(to) ? paved(from, side, to) : Infinity));
    return around.at(hex) < Infinity;
  };
}

/** Offering fire asks about every battery in one position, and they share any search for a way round the enemy. */
const roadsIn = reuse<Position, (hex: Hex) => boolean>();

export function hasSupplyLine(at: Position, side: Side, battery: Piece): boolean {
  const sources = sourcesOf(at, side);
  // House ruling: with no train in the scenario, guns are in supply.
  if (!sources) return true;
  const { ground } = at.battle;
  const enemy = knownEnemy(at, side);
  const clear = (hex: Hex): boolean => !isShut(at, side, enemy, hex);
  const isOnRoad = roadsIn(at, [at.state, side], () => roadsFrom(at.battle, sources, clear));
  let edge = [hexOf(at, battery)];
  const reached = new Set(edge);
  const free = at.battle.rules.some((rule) => rule.tracesSupplyFreely?.(at, side, battery));
  const stepCost = ground.stepCost(gaitOf(battery));
  const most = free ? Infinity : MOST_HEXES_OFF_ROAD;
  for (let steps = 0; steps < most && edge.length > 0 && !edge.some(isOnRoad); steps++) {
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
  return edge.some(isOnRoad);
}
