/** Rule 1.4: where a scenario lets each piece be set up. */
import { adjacent, distanceToNearest, type Hex } from "../../../geometry";
import { bySide, enemyOf, memo, must, type Side } from "../../../kit";
import { battleFormation, isLeader, isTroops, isUnit, marchFormation, type Formation, type Piece } from "../pieces";
import { armyOf, hexOf, type Position } from "../position";
import type { Battle } from "../scenario/battle";
import type { Placement } from "../scenario/files";
import { inBounds, isOnBank, stretch } from "../scenario/places";

export interface Zone {
  readonly counter: Piece;
  /** Fixed ground; or next to any friendly unit; or, for a leader, with any brigade of his division. */
  readonly ground: readonly Hex[] | "besideFriends" | "withTroops";
  /** If the scenario states it. */
  readonly formation: Formation | undefined;
  readonly extensions: readonly Hex[];
  readonly outOfRadius: boolean;
}

function groundOf({ map }: Battle, { hex, within = 0, along, bounds = [], bank }: Placement): Zone["ground"] {
  if (hex === undefined && !along) return "besideFriends";
  const hexes = along ? stretch(map, along.place, along.between) : map.grid.within(map.hex(must(hex, "hex")), within);
  return hexes.filter(
    (candidate) =>
      bounds.every((bound) => inBounds(map, bound, candidate)) && (!bank || isOnBank(map, bank, candidate)),
  );
}

/** A line's formation binds only the units that can take it, and its extensions are for the first piece named. */
function zoneOf(battle: Battle, line: Placement, counter: Piece, ground: Zone["ground"]): Zone {
  const extensions = counter.id === line.pieces[0] ? (line.extend ?? []).map((name) => battle.map.hex(name)) : [];
  const stated = line.formation === "march" ? marchFormation(counter) : line.formation;
  const fits = isUnit(counter) && (stated === marchFormation(counter) || stated === battleFormation(counter));
  const formation = extensions.length > 0 ? "line" : fits ? stated : undefined;
  return {
    counter,
    ground,
    formation,
    extensions,
    outOfRadius: line.outOfRadius === true && isTroops(counter),
  };
}

const linesOf = ({ scenario }: Battle, side: Side, options: readonly string[]): Placement[] =>
  scenario[side].setUp.filter(({ option }) => option === undefined || options.includes(option));

function clearOfEnemy(battle: Battle, line: Placement, enemy: readonly Placement[]): Zone["ground"] {
  const [ground, { fromEnemy }] = [groundOf(battle, line), line];
  if (fromEnemy === undefined || typeof ground === "string") return ground;
  const theirs = enemy
    .map((other) => groundOf(battle, other))
    .flatMap((hexes) => (typeof hexes === "string" ? [] : hexes));
  return ground.filter((hex) => distanceToNearest(hex, theirs) >= fromEnemy);
}

function zonesFor(battle: Battle, side: Side, options: readonly string[]): Map<string, Zone> {
  const roster = battle.rosters[side];
  const setUp = linesOf(battle, side, options);
  const leadsDivision = (one: Piece): boolean =>
    isLeader(one) && roster.printedCommands.get(one.command)?.level === "division";
  const zones = new Map<string, Zone>();
  // Pieces named singly are placed first, so that a command's name stands for the rest.
  for (const singly of [true, false]) {
    for (const line of setUp) {
      const ids = line.pieces
        .filter((name) => roster.counters.has(name) === singly)
        .flatMap((name) => roster.expand(name))
        .filter((id) => !zones.has(id) && !line.except?.includes(id));
      if (ids.length === 0) continue;
      const ground = clearOfEnemy(battle, line, linesOf(battle, enemyOf(side), options));
      for (const id of ids) {
        const counter = must(roster.counters.get(id), `piece ${id}`);
        if (singly || !leadsDivision(counter)) zones.set(id, zoneOf(battle, line, counter, ground));
      }
    }
  }
  const present = new Set([...zones.values()].map(({ counter }) => counter.command));
  for (const counter of roster.counters.values()) {
    if (!leadsDivision(counter) || zones.has(counter.id) || !present.has(counter.command)) continue;
    zones.set(counter.id, { counter, ground: "withTroops", formation: undefined, extensions: [], outOfRadius: false });
  }
  return zones;
}

const allZones = memo((battle: Battle) =>
  memo((options: readonly string[]) => bySide((side) => zonesFor(battle, side, options))),
);

export const zonesOf = ({ battle, state }: Position, side: Side): ReadonlyMap<string, Zone> =>
  allZones(battle)(state.options)[side];

/** Both sides set up at once, so neither may use a hex that the other could. */
const contested = memo(
  (zones: ReadonlyMap<string, Zone>) =>
    new Set(
      [...zones.values()].flatMap(({ ground, extensions }) =>
        typeof ground === "string" ? [] : [...ground, ...extensions],
      ),
    ),
);

/** A zone's hexes as the troops now stand, some perhaps more than once. */
function hexesOf(at: Position, side: Side, { counter, ground }: Zone): readonly Hex[] {
  if (typeof ground !== "string") return ground;
  const units = armyOf(at, side).pieces.filter(isUnit);
  if (ground === "besideFriends") return units.flatMap((one) => [hexOf(at, one), ...adjacent(hexOf(at, one))]);
  const own = units.filter((one) => isTroops(one) && one.command === counter.command && !one.excused);
  return own.map((one) => hexOf(at, one));
}

const isUsable = (at: Position, side: Side, { counter }: Zone, hex: Hex): boolean =>
  !contested(zonesOf(at, enemyOf(side))).has(hex) &&
  (counter.kind !== "train" || adjacent(hex).some((next) => at.battle.ground.passable(counter, hex, next)));

export function hexesOpenTo(at: Position, side: Side, zone: Zone): Hex[] {
  const hexes = hexesOf(at, side, zone);
  return [...new Set(hexes)].filter((hex) => hexes.length === 1 || isUsable(at, side, zone, hex));
}

export function isOpenTo(at: Position, side: Side, zone: Zone, hex: Hex): boolean {
  const hexes = hexesOf(at, side, zone);
  return hexes.includes(hex) && (hexes.length === 1 || isUsable(at, side, zone, hex));
}
