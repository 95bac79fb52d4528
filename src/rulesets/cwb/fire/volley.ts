/** Rules 20.1, 20.4, 26.3 and 27.1: from firers and target to a column of the fire table. */
import { distance, neighbour, sidesToward, type Direction, type Hex } from "../../../geometry";
import { net, ruled, sum, when, type Modifier, type Ruling, type Side } from "../../../kernel";
import { amended, type Shot } from "../booklet/booklet-rule";
import { ARTILLERY_POINTS, bandOf, cell, clampTo, FIRE, SMALL_ARMS_POINTS } from "../charts";
import { counted, nameOf } from "../names";
import { isGuns, isTroops, type Formation, type MoraleState, type Piece } from "../pieces";
import { armyOf, groupBy, hexOf, survivors, turnOf, type Position } from "../position";
import type { BattleMap, Hexside } from "../scenario/battle-map";
import { isToTheFront } from "../sight/enemy";
import { figuresOf } from "../strength";
import { hasSupplyLine } from "../supply/supply-line";
import type { FireTask } from "../tasks";
import { firingStrength } from "./aim";

const GUN_POINTS_A_ROUND = 5;
const LONG_RANGE = 4;

/** As much of the target as shows from across the table. */
export interface Target {
  readonly kind: "troops" | "guns" | "wagon" | "leader";
  readonly formation?: Formation | undefined;
  readonly facing?: Direction | undefined;
  readonly morale?: MoraleState | undefined;
}

export interface Share {
  readonly piece: string;
  readonly range: number;
  readonly points: number;
}

export interface Volley {
  readonly shot: Shot;
  readonly shares: readonly Share[];
  /** How each share was arrived at, for the firer alone. */
  readonly workings: readonly Ruling[];
  readonly points: number;
  readonly ammunition: number;
  readonly flank: boolean;
  readonly shifts: Modifier[];
  /** An index into the fire table's columns. */
  readonly column: number;
}

export function smallArmsPoints(quarters: number, range: number, plus: boolean): number {
  const { A, B, C } = SMALL_ARMS_POINTS[plus ? "plus" : "normal"];
  const levels = quarters === 4 ? [A] : [...(quarters >= 2 ? [B] : []), ...(quarters % 2 === 1 ? [C] : [])];
  return sum(levels.map((points) => points[range] ?? 0));
}

/** Pooled gun points are read five at a time. */
export function artilleryPoints(gunPoints: number, range: number): number {
  const read = (guns: number): number =>
    guns === 0 ? 0 : cell(cell(ARTILLERY_POINTS.byGunPoints, guns - 1), bandOf(ARTILLERY_POINTS.from, range));
  return Math.floor(gunPoints / 5) * read(5) + read(gunPoints % 5);
}

type Counted = Pick<Volley, "shares" | "workings">;

const halvedBy = (points: number, halvings: readonly Modifier[]): number => points / 2 ** halvings.length;
const halving = (applies: boolean, rule: string, reason: string): Modifier[] =>
  when(applies, rule, `halved: ${reason}`, 0.5);

function countSmallArms(at: Position, side: Side, one: Piece, range: number): Counted {
  const modifiers = halving(one.morale === "disorganized", "20.1", "disorganized");
  const { plus = false } = figuresOf(at, side, one.brigade ?? "");
  const points = halvedBy(smallArmsPoints(firingStrength(at, side, one), range, plus), modifiers);
  const result = `${nameOf(at, side, one)} at range ${range}: ${counted(points, "point")}`;
  return { shares: [{ piece: one.id, range, points }], workings: [ruled("20.1", result, { modifiers })] };
}

function countGuns(
  at: Position,
  side: Side,
  guns: readonly Piece[],
  rangeOf: (one: Piece) => number,
  target: Target,
): Counted & { ammunition: number } {
  const stock = armyOf(at, side).ammunition ?? Infinity;
  let served = 0;
  // Where the ammunition runs out in the middle of a fire, the guns named first get it.
  const sections = guns.flatMap((one) => {
    const [gunPoints, range] = [firingStrength(at, side, one), rangeOf(one)];
    const supplied = hasSupplyLine(at, side, one) ? Math.min(gunPoints, stock * GUN_POINTS_A_ROUND - served) : 0;
    served += supplied;
    const modifiers = [
      ...halving(
        range >= LONG_RANGE && target.kind !== "guns" && target.kind !== "wagon",
        "26.3",
        "4 hexes or more, at neither guns nor wagons",
      ),
      ...halving(one.morale === "disorganized", "20.1", "disorganized"),
    ];
    return [
      { one, range, gunPoints: supplied, modifiers },
      {
        one,
        range,
        gunPoints: gunPoints - supplied,
        modifiers: [...modifiers, ...halving(true, "27", "no ammunition or supply line")],
      },
    ].filter((section) => section.gunPoints > 0);
  });
  const pools = groupBy(
    sections,
    ({ range, modifiers }) => `${bandOf(ARTILLERY_POINTS.from, range)} ${modifiers.map(({ rule }) => rule)}`,
  );
  const points = new Map<Piece, number>();
  const workings = [...pools.values()].map((pool) => {
    const { range, modifiers } = pool[0] as (typeof pool)[number];
    const gunPoints = sum(pool.map((section) => section.gunPoints));
    const total = halvedBy(artilleryPoints(gunPoints, range), modifiers);
    for (const section of pool)
      points.set(section.one, (points.get(section.one) ?? 0) + (total * section.gunPoints) / gunPoints);
    const band = cell(ARTILLERY_POINTS.ranges, bandOf(ARTILLERY_POINTS.from, range));
    return ruled("26.3", `${counted(gunPoints, "gun point")} at range ${band}: ${counted(total, "point")}`, {
      modifiers,
    });
  });
  const shares = guns.map((one) => ({ piece: one.id, range: rangeOf(one), points: points.get(one) ?? 0 }));
  return { shares, workings, ammunition: Math.ceil(served / GUN_POINTS_A_ROUND) };
}

/** Whether every line of fire enters the target's hex through a side that passes the test. */
export const allFireCrosses = (target: Hex, from: readonly Hex[], test: (side: Direction) => boolean): boolean =>
  from.length > 0 && from.every((hex) => sidesToward(target, hex).every(test));

export const isShelteredBy = (
  map: BattleMap,
  kind: Hexside["protectedBy"],
  target: Hex,
  from: readonly Hex[],
): boolean => allFireCrosses(target, from, (side) => map.side(target, side).protectedBy === kind);

function seriesShifts(
  at: Position,
  { fire, firers, from, target: hex }: Shot,
  target: Target,
  flank: boolean,
): Modifier[] {
  const { map } = at.battle;
  const formation = fire.caughtIn ?? target.formation;
  const uphill = (side: Direction): boolean =>
    !!map.slope(hex, side) && map.level(neighbour(hex, side) ?? hex) < map.level(hex);
  const exposed = [
    ...(formation === "column" ? ["in column"] : formation === "limbered" ? ["limbered"] : []),
    ...(target.morale === "disorganized" || target.morale === "routed" ? [target.morale] : []),
    ...(flank ? ["taken in flank"] : []),
  ];
  const outflanked =
    fire.occasion === "closeDefence" && !isToTheFront(hex, firers[0]?.facing ?? "E", map.hex(fire.approach ?? ""));
  return [
    ...when(allFireCrosses(hex, from, uphill), "20.4", "all fire is up a slope", -1),
    ...when(isShelteredBy(map, "sunken-road", hex, from), "20.4", "the target is in a sunken road", -1),
    ...when(
      firers.some((one) => isTroops(one) && one.lowAmmo),
      "20.4",
      LOW_AMMO,
      -1,
    ),
    ...when(turnOf(at).night, "20.4", "night", -2),
    ...when(exposed.length > 0, "20.4", `the target is ${exposed.join(" and ")}`, 2),
    ...when(formation === "mounted", "20.4", "the target is mounted", 3),
    ...when(outflanked, "23.1k", "the defender is attacked through a flank", -3),
  ];
}

export const LOW_AMMO = "low on ammunition";

export function countVolley(at: Position, fire: FireTask, target: Target): Volley {
  const { side, occasion, approach } = fire;
  const hex = at.battle.map.hex(fire.hex);
  const firers = survivors(at, side, fire.firers).filter((one) => firingStrength(at, side, one) > 0);
  const rangeOf = (one: Piece): number => distance(hexOf(at, one), hex);
  // In close combat the attacker fires as from the hex that he left, and has no cover or flank of his own.
  const posts =
    approach === undefined
      ? [...new Set(firers.map((one) => hexOf(at, one)))]
      : occasion === "closeAttack"
        ? [at.battle.map.hex(approach)]
        : [];
  const from = posts.sort((a, b) => distance(a, hex) - distance(b, hex));
  const shot = { fire, firers, from, target: hex };

  const guns = countGuns(at, side, firers.filter(isGuns), rangeOf, target);
  const parts = [...firers.filter(isTroops).map((one) => countSmallArms(at, side, one, rangeOf(one))), guns];
  const shares = parts.flatMap((part) => part.shares);
  // Shares of a pool are fractions, and must not add up to a hair under a whole point.
  const points = Math.round(sum(shares.map((share) => share.points)) * 1024) / 1024;
  const { facing } = target;
  const flank = facing !== undefined && from.some((post) => !isToTheFront(hex, facing, post));
  const shifts = amended(at, seriesShifts(at, shot, target, flank), (rule, current) =>
    rule.fireShifts?.(at, shot, current),
  );
  const column = clampTo(FIRE.columns, bandOf(FIRE.from, Math.floor(points)) + net(shifts));
  const workings = parts.flatMap((part) => part.workings);
  return { shot, shares, workings, points, ammunition: guns.ammunition, flank, shifts, column };
}

export const fireResult = (column: number, roll: number): string => cell(cell(FIRE.byDice, roll - 2), column);
