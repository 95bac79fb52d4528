/** Rules 11, 15 and 18: changing formation, the fire that it draws, and forced marches. */
import { distance, type Hex } from "../../../geometry";
import { enemyOf, houseRuled, isRefusal, Refusal, ruled, sum, type Ruling, type Side } from "../../../kernel";
import { cell, GUN_LOSS } from "../charts";
import { canBear } from "../fire/aim";
import { loseGuns } from "../fire/losses";
import { checkStragglers } from "../fire/stragglers";
import { counted, nameOf } from "../names";
import {
  battleFormation,
  idsOf,
  isDeployed,
  isGuns,
  isUnit,
  marchFormation,
  type Formation,
  type Piece,
} from "../pieces";
import { hexOf, pieceNamed, stackAt, unitsAt, type Position } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import { updateSightings } from "../sight/sightings";
import { partsOf } from "../strength";
import type { FireTask } from "../tasks";
import type { Umpire } from "../umpire";
import { chartFor, gaitOf } from "./ground";
import { allowanceOf, pointsLeft } from "./march";
import { restack } from "./stacking";

const UNLIMBERING_DRAWS_FIRE_WITHIN = 2;

export const otherFormation = (one: Piece): Formation =>
  isDeployed(one.formation) ? marchFormation(one) : battleFormation(one);

/** House ruling: at the rate of the formation being left. */
const changeCost = (one: Piece): number => chartFor(gaitOf(one)).formationChange ?? 0;

/** 16.1b: points spent scale with the allowance, and halves round up. */
export const rescaled = (spent: number, from: number, to: number): number =>
  from === to ? spent : Math.round((spent * to) / from);

export function refuseShape(at: Position, side: Side, one: Piece, formation: Formation): Refusal | undefined {
  if (!isUnit(one) || formation !== otherFormation(one)) {
    const why = one.formation === formation ? "is already so" : `cannot be ${formation}`;
    return new Refusal("BAD_FORMATION", `${one.id} ${why}.`, "11");
  }
  if (one.brigade === undefined || partsOf(at, side, one.brigade).length < 2) return undefined;
  return new Refusal("EXTENDED", `${one.brigade} must close up before it changes formation.`, "17");
}

export function refuseFormation(at: Position, side: Side, one: Piece, formation: Formation): Refusal | undefined {
  const refusal = refuseShape(at, side, one, formation);
  if (refusal) return refusal;
  if (one.morale === "routed") return new Refusal("ROUTED", `${one.id} is routed.`, "24.1b");
  if (one.forcedMarches > 0)
    return new Refusal("FORCE_MARCHING", `${one.id} has force marched, and stays in column.`, "18");
  if (formation === "unlimbered" && knownEnemy(at, side).zoc(hexOf(at, one))) {
    return new Refusal("IN_ENEMY_ZOC", "Guns may not unlimber in an enemy ZOC.", "15.0d");
  }
  if (changeCost(one) <= pointsLeft(one)) return undefined;
  return new Refusal(
    "NOT_ENOUGH_MOVEMENT",
    `The change costs ${changeCost(one)}, and ${one.id} has ${pointsLeft(one)} left.`,
    "11",
  );
}

export function setFormation(
  umpire: Umpire,
  side: Side,
  one: Piece,
  formation: Formation,
  cost: number,
  why: Ruling,
): void {
  const base = (drawnUp: Formation | undefined): number =>
    allowanceOf({ ...one, formation: drawnUp, forcedMarches: 0 });
  const spent = rescaled(one.spent + cost, base(one.formation), base(formation));
  const does = {
    line: "forms line",
    column: "forms column",
    mounted: "mounts",
    limbered: "limbers",
    unlimbered: "unlimbers",
  };
  const summary = `${nameOf(umpire, side, one)} ${does[formation]}.`;
  umpire.confide(side, "cwb.formationChanged", { piece: one.id, formation, spent }, summary, [why]);
}

/** 15.0d: for guns that limber in an enemy ZOC or in close combat. */
export function checkGunLoss(umpire: Umpire, side: Side, battery: Piece): void {
  const dice = umpire.roll(side, 1);
  const result = cell(GUN_LOSS, sum(dice) - 1);
  const losses = Math.min(result, battery.gunPoints ?? 0);
  const summary = `${nameOf(umpire, side, battery)} limbers under fire and leaves ${counted(losses, "gun point")} behind.`;
  const why = [ruled("15.0d", String(result), { table: "gunLoss", dice })];
  umpire.confide(side, "cwb.gunLossChecked", { piece: battery.id, losses }, summary, why);
  loseGuns(umpire, side, battery, losses);
}

/** Rule 15: fire from those of the enemy's units that can bear on a hex. It does not use up their own. */
export function drawnFire(at: Position, side: Side, hex: Hex, from: readonly Hex[], caughtIn?: Formation): FireTask[] {
  const enemy = enemyOf(side);
  const firers = from.flatMap(({ name }) => unitsAt(at, enemy, name)).filter((one) => canBear(at, enemy, one, hex));
  if (firers.length === 0) return [];
  return [
    { step: "fire", side: enemy, firers: idsOf(firers), hex: hex.name, atGuns: false, occasion: "drawn", caughtIn },
  ];
}

export function changeFormation(umpire: Umpire, side: Side, id: string, formation: Formation): Refusal | undefined {
  const one = pieceNamed(umpire, side, id);
  if (isRefusal(one)) return one;
  const refusal = refuseFormation(umpire, side, one, formation);
  if (refusal) return refusal;
  setFormation(umpire, side, one, formation, changeCost(one), houseRuled("11", `${changeCost(one)} MP`));

  const hex = hexOf(umpire, one);
  const enemy = trueEnemy(umpire, side);
  if (formation === "limbered") {
    if (enemy.zoc(hex)) checkGunLoss(umpire, side, one);
    return undefined;
  }
  const watchers = isGuns(one)
    ? enemy.units.filter((other) => distance(other, hex) <= UNLIMBERING_DRAWS_FIRE_WITHIN)
    : enemy.controlling(hex);
  const fire = drawnFire(umpire, side, hex, watchers, marchFormation(one));
  if (fire.length === 0) return undefined;
  // House ruling: a unit cannot change formation in safety beneath another. It comes to the top to take the fire.
  const stack = stackAt(umpire, side, one.hex);
  if (stack.find(isUnit)?.id !== id)
    restack(
      umpire,
      side,
      stack.toSorted((a, b) => Number(b.id === id) - Number(a.id === id)),
    );
  updateSightings(umpire);
  umpire.next(...fire);
  return undefined;
}

export function refuseForcedMarch(one: Piece): Refusal | undefined {
  const refuse = (why: string): Refusal => new Refusal("NO_FORCED_MARCH", `${one.id} ${why}.`, "18");
  if (one.formation !== "column" || one.changedFormation)
    return refuse("is not infantry that began the phase in column");
  if (one.morale === "disorganized" || one.morale === "routed") return refuse(`is ${one.morale}`);
  if (one.halted) return refuse("can go no farther this phase");
  return one.forcedMarches >= 2 ? refuse("has force marched twice") : undefined;
}

export function forceMarch(umpire: Umpire, side: Side, id: string): Refusal | undefined {
  const one = pieceNamed(umpire, side, id);
  if (isRefusal(one)) return one;
  const refusal = refuseForcedMarch(one);
  if (refusal) return refusal;
  const summary = `${nameOf(umpire, side, one)} force marches.`;
  umpire.confide(side, "cwb.forceMarched", { piece: id }, summary, [ruled("18", "2 more MP")]);
  checkStragglers(umpire, side, [one], { table: one.forcedMarches === 0 ? "light" : "heavy", rule: "18" });
  return undefined;
}
