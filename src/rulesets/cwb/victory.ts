/** Who has won, and the score as far as any one viewer can tell. */
import type { Hex } from "../../geometry";
import {
  bySide,
  counted,
  enemyOf,
  listed,
  mayKnow,
  must,
  sideName,
  SIDES,
  sum,
  type Side,
  type Viewer,
} from "../../kernel";
import type { Points, Survey } from "./booklet/booklet-rule";
import { commandName, commandOf, lineOfCommand } from "./command/chain";
import { exitHex } from "./command/panic-exits";
import { nameById } from "./names";
import { armyOf, hexOf, playing, type Position } from "./position";
import type { PointsTable, ScenarioFile } from "./scenario/files";
import { placeNamed, stretch } from "./scenario/places";
import { bookletOptions } from "./set-up/changes";
import { facesOf, knownStacks } from "./sight/enemy";
import { isDivisionWrecked, isWrecked, isWreckedByCasualties } from "./strength";
import type { Umpire } from "./umpire";

export interface Score {
  readonly lines: readonly Points[];
  readonly totals: Readonly<Record<Side, number>>;
  readonly leader: Side | undefined;
  /** Such as "minor victory". */
  readonly level: string;
}

type Knows = (side: Side) => boolean;

/** Of an army that is not his own, a player knows what he has seen, and a spectator only what is on show now. */
function surveyFor(at: Position, knows: Knows): Survey {
  const units = bySide((side) => {
    const enemy = enemyOf(side);
    const stacks = knows(side) ? facesOf(at, side) : knows(enemy) ? knownStacks(at, enemy) : at.state.shown[side];
    return stacks.filter(({ top }) => top !== undefined).map((stack) => hexOf(at, stack));
  });
  const lastIn = (side: Side, hex: Hex): number => {
    if (units[side].includes(hex)) return Infinity;
    if (knows(side)) return armyOf(at, side).occupied[hex.name] ?? -1;
    return knows(enemyOf(side)) ? (armyOf(at, enemyOf(side)).enemyOccupied[hex.name] ?? -1) : -1;
  };
  const startsWith = (side: Side, hex: Hex): boolean =>
    at.battle.scenario[side].holds.some((name) => at.battle.map.place(name)?.hexes.includes(hex));
  return {
    holder: (hex) =>
      SIDES.find((side) => lastIn(side, hex) > lastIn(enemyOf(side), hex)) ??
      SIDES.find((side) => lastIn(side, hex) < 0 && startsWith(side, hex)),
    units: (side) => units[side],
    knows,
  };
}

const fielded = (at: Position, side: Side): string[] =>
  armyOf(at, side).appeared.filter((id) => at.battle.rosters[side].brigades.has(id));

function wreckedBrigades(at: Position, knows: Knows): Points[] {
  return SIDES.filter(knows).flatMap((side) =>
    fielded(at, side)
      .filter((id) => isWreckedByCasualties(at, side, id))
      .map((id) => ({ side: enemyOf(side), points: 1, reason: `${nameById(at, side, id)} is wrecked by casualties` })),
  );
}

function forLosses(at: Position, table: PointsTable): Points[] {
  return SIDES.flatMap((side) => {
    const lead = at.state.casualties[enemyOf(side)] - at.state.casualties[side];
    const points = Math.max(
      0,
      ...table.losses.filter((line) => line.side === side && lead >= line.lead).map((line) => line.points),
    );
    return points > 0 ? [{ side, points, reason: `the enemy has lost ${counted(lead, "point")} more` }] : [];
  });
}

/** Both sides have read the starting strengths, and know the totals since. */
function casualtiesInAll({ battle, state }: Position, side: Side): number {
  const { strengths, estimatedStrengths, casualties } = battle.scenario[side];
  const before = battle.rosters[side].file.brigades.map(
    ({ id, strength }) => strength - (strengths[id] ?? estimatedStrengths[id] ?? strength),
  );
  return (casualties ?? sum(before)) + state.casualties[side];
}

function forCasualties(at: Position, table: PointsTable): Points[] {
  return SIDES.flatMap((side) => {
    const toll = casualtiesInAll(at, enemyOf(side));
    const reached = table.casualties.filter((line) => line.side === side && toll >= line.atLeast);
    const points = Math.max(0, ...reached.map((line) => line.points));
    return points > 0 ? [{ side, points, reason: `the enemy has lost ${counted(toll, "point")} in all` }] : [];
  });
}

function forWrecked(at: Position, table: PointsTable, side: Side): Points[] {
  const { brigades } = at.battle.rosters[side];
  return Object.entries(table.wrecked?.[side] ?? {})
    .filter(([id]) => (brigades.has(id) ? isWrecked(at, side, id) : isDivisionWrecked(at, side, id)))
    .map(([id, points]) => ({ side: enemyOf(side), points, reason: `${commandName(at, side, { id })} is wrecked` }));
}

/** Corps leaders who fell before the scenario count, as its opening casualties do. */
function forLeaders(at: Position, table: PointsTable, side: Side): Points[] {
  const { printedCommands } = at.battle.rosters[side];
  const earlier = Object.keys(at.battle.scenario[side].successors).flatMap(
    (id) => printedCommands.get(id)?.leader ?? [],
  );
  return [...earlier, ...armyOf(at, side).fallen].flatMap((id) => {
    const points = table.leaders[id];
    return points ? [{ side: enemyOf(side), points, reason: `${id} has fallen` }] : [];
  });
}

/** A corps is counted as it was printed, by those of its brigades that have come onto the field. */
function forWreckedCorps(at: Position, table: PointsTable, side: Side): Points[] {
  const roster = at.battle.rosters[side];
  const corpsOf = (brigade: string): string | undefined => {
    const command = roster.printedCommands.get(roster.brigade(brigade).command);
    return command?.level === "division" ? command.superior : command?.id;
  };
  return Object.entries(table.wreckedCorps).flatMap(([corps, points]) => {
    const brigades = fielded(at, side).filter((id) => corpsOf(id) === corps);
    const wrecked = brigades.filter((id) => isWreckedByCasualties(at, side, id)).length;
    // A stray cavalry brigade is not a corps in play.
    const inPlay = brigades.some((id) => roster.brigade(id).arm === "infantry");
    const reason = `${commandName(at, side, { id: corps })} is wrecked (${wrecked} of ${brigades.length} brigades)`;
    return inPlay && wrecked * 2 >= brigades.length ? [{ side: enemyOf(side), points, reason }] : [];
  });
}

function forTerrain(at: Position, table: PointsTable, { holder }: Survey): Points[] {
  const { map } = at.battle;
  return table.terrain.flatMap(({ place, between, points, side: only }) => {
    const hexes = map.place(place) ? stretch(map, place, between) : [];
    const side = SIDES.find((each) => hexes.length > 0 && hexes.every((hex) => holder(hex) === each));
    return side && side === (only ?? side)
      ? [{ side, points, reason: `it was last in every hex of ${map.place(place)?.name}` }]
      : [];
  });
}

/** Each objective is a point, and only all of them are a victory. */
function scoreObjectives({ battle: { map, scenario } }: Position, { holder }: Survey): Score {
  const lines = scenario.objectives.flatMap((place) => {
    const { name, hexes } = placeNamed(map, place);
    const holders = SIDES.filter((side) => hexes.every((hex) => holder(hex) === side));
    return holders.map((side) => ({ side, points: 1, reason: `it was last in every hex of ${name}` }));
  });
  const totals = bySide((side) => lines.filter((line) => line.side === side).length);
  const leader = SIDES.find((side) => totals[side] > 0 && totals[side] === scenario.objectives.length);
  return { lines, totals, leader, level: leader ? "victory" : "draw" };
}

function forVariants(at: Position, knows: Knows): Points[] {
  return bookletOptions(at.battle).flatMap(({ id, title, side, points }) =>
    side && points && playing(at, id, knows(side) ? side : undefined)
      ? [{ side: enemyOf(side), points, reason: `the enemy took the variant "${title}"` }]
      : [],
  );
}

function forFlight(at: Position, side: Side): Points[] {
  const { exits = [], points = 0, command } = at.battle.booklet.panic?.[side].lastResort ?? {};
  const hexes = exits.map((name) => exitHex(at, name)?.name);
  const ids = (own: string): string[] => lineOfCommand(at, side, commandOf(at, side, own)).map(({ id }) => id);
  const used = armyOf(at, side).exited.some(
    (one) => hexes.includes(one.hex) && (command === undefined || ids(one.command).includes(command)),
  );
  return used && points > 0
    ? [{ side: enemyOf(side), points, reason: `the enemy's army was split, leaving by ${listed(exits)}` }]
    : [];
}

function scoreExchange({ state }: Position, terms: NonNullable<ScenarioFile["exchange"]>): Score {
  const { side, inflicts, suffers } = terms;
  const totals = bySide((each) => state.casualties[enemyOf(each)]);
  const lines = SIDES.map((each) => ({ side: each, points: totals[each], reason: "casualties inflicted" }));
  const enough = totals[side] * suffers >= totals[enemyOf(side)] * inflicts;
  return { lines, totals, leader: enough ? side : enemyOf(side), level: "victory" };
}

export function scoreOf(at: Position, viewer: Viewer): Score {
  const { scenario } = at.battle;
  if (scenario.victory === "exchange") return scoreExchange(at, must(scenario.exchange, "terms of the exchange"));
  const knows: Knows = (side) => mayKnow(viewer, side) && armyOf(at, side).commands.length > 0;
  const table = at.battle.scenario.victory === "points" ? at.battle.booklet.points : undefined;
  const survey = surveyFor(at, knows);
  if (at.battle.scenario.victory === "objectives") return scoreObjectives(at, survey);
  const lines = table
    ? [
        ...forLosses(at, table),
        ...forCasualties(at, table),
        ...SIDES.filter(knows).flatMap((side) => forWrecked(at, table, side)),
        ...SIDES.filter(knows).flatMap((side) => [...forWreckedCorps(at, table, side), ...forFlight(at, side)]),
        ...forTerrain(at, table, survey),
        ...SIDES.filter(knows).flatMap((side) => forLeaders(at, table, side)),
        ...at.battle.rules.flatMap((rule) => rule.victoryPoints?.(at, survey) ?? []),
        ...forVariants(at, knows),
      ]
    : wreckedBrigades(at, knows);
  const totals = bySide((side) => sum(lines.filter((line) => line.side === side).map(({ points }) => points)));
  const ahead: Side = totals.union > totals.confederate ? "union" : "confederate";
  const lead = totals[ahead] - totals[enemyOf(ahead)];
  const levels = scenario.levels ?? table?.levels ?? [{ side: ahead, lead: 1, name: "victory" }];
  const level = levels.filter((line) => line.side === ahead && lead >= line.lead).sort((a, b) => b.lead - a.lead)[0];
  return { lines, totals, leader: level && ahead, level: level?.name ?? "draw" };
}

const MEASURES = {
  points: "points",
  wreckedBrigades: "enemy brigades wrecked",
  exchange: "casualties inflicted",
  objectives: "objectives held",
};

export function decideBattle(umpire: Umpire): void {
  const { lines, totals, leader, level } = scoreOf(umpire, "referee");
  const first = leader ?? "confederate";
  const measure = MEASURES[umpire.battle.scenario.victory];
  const verdict = `${leader ? `${sideName(leader)} ${level}` : "A draw"}: ${totals[first]} to ${totals[enemyOf(first)]} in ${measure}.`;
  const breakdown = lines.map(({ side, points, reason }) => `${sideName(side)} ${points}: ${reason}.`);
  umpire.record("cwb.battleDecided", "public", { winner: leader, victoryLevel: level, verdict, breakdown }, verdict);
}
