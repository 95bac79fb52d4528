/** Who has won, and the score as far as any one viewer can tell. */
import type { Hex } from "../../geometry";
import { bySide, enemyOf, mayKnow, sideName, SIDES, sum, type Side, type Viewer } from "../../kernel";
import type { Points, Survey } from "./booklet/booklet-rule";
import { commandName, commandOf, lineOfCommand } from "./command/chain";
import { exitHex } from "./command/panic-exits";
import { counted, listed, nameById } from "./names";
import { armyOf, hexOf, playing, type Position } from "./position";
import type { PointsTable } from "./scenario/files";
import { stretch } from "./scenario/places";
import { bookletOptions } from "./set-up/changes";
import { facesOf, knownStacks } from "./sight/enemy";
import { isWreckedByCasualties } from "./strength";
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
  return {
    holder: (hex) => SIDES.find((side) => lastIn(side, hex) > lastIn(enemyOf(side), hex)),
    units: (side) => units[side],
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
  return table.terrain.flatMap(({ place, between, points }) => {
    const hexes = map.place(place) ? stretch(map, place, between) : [];
    const side = SIDES.find((each) => hexes.length > 0 && hexes.every((hex) => holder(hex) === each));
    return side ? [{ side, points, reason: `it was last in every hex of ${map.place(place)?.name}` }] : [];
  });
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

export function scoreOf(at: Position, viewer: Viewer): Score {
  const knows: Knows = (side) => mayKnow(viewer, side) && armyOf(at, side).commands.length > 0;
  const table = at.battle.scenario.victory === "points" ? at.battle.booklet.points : undefined;
  const survey = surveyFor(at, knows);
  const lines = table
    ? [
        ...forLosses(at, table),
        ...SIDES.filter(knows).flatMap((side) => [...forWreckedCorps(at, table, side), ...forFlight(at, side)]),
        ...forTerrain(at, table, survey),
        ...at.battle.rules.flatMap((rule) => rule.victoryPoints?.(at, survey) ?? []),
        ...forVariants(at, knows),
      ]
    : wreckedBrigades(at, knows);
  const totals = bySide((side) => sum(lines.filter((line) => line.side === side).map(({ points }) => points)));
  const ahead: Side = totals.union > totals.confederate ? "union" : "confederate";
  const lead = totals[ahead] - totals[enemyOf(ahead)];
  const levels = table?.levels ?? [{ side: ahead, lead: 1, name: "victory" }];
  const level = levels.filter((line) => line.side === ahead && lead >= line.lead).sort((a, b) => b.lead - a.lead)[0];
  return { lines, totals, leader: level && ahead, level: level?.name ?? "draw" };
}

export function decideBattle(umpire: Umpire): void {
  const { lines, totals, leader, level } = scoreOf(umpire, "referee");
  const first = leader ?? "confederate";
  const measure = umpire.battle.scenario.victory === "points" ? "points" : "enemy brigades wrecked";
  const verdict = `${leader ? `${sideName(leader)} ${level}` : "A draw"}: ${totals[first]} to ${totals[enemyOf(first)]} in ${measure}.`;
  const breakdown = lines.map(({ side, points, reason }) => `${sideName(side)} ${points}: ${reason}.`);
  umpire.record(
    "cwb.battleDecided",
    "public",
    { victor: leader ?? "draw", victoryLevel: level, verdict, breakdown },
    verdict,
  );
}
