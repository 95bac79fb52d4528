/** Rolling for fire, and what lingers after it (FF-61 to FF-66, FF-83). */
import { counted, listed, net, ruledOn, type Modifier, type Side } from "../../../kit";
import { FIRE_EFFECTS, fireResultFor, fireRowLabel, type FireResult } from "../charts";
import { checkOfficers, officersAtRisk } from "../command/fallen";
import { damage, loseStands, loseUnit, shake } from "../losses";
import { isInMusketryRange } from "../movement/retreat";
import type { Unit } from "../pieces";
import { brigadesOf, isBattery, isBrigade, isPlaced, namesOf, unitWith } from "../position";
import { inSunkenRoad } from "../terrain";
import type { Umpire } from "../umpire";
import type { Volley } from "./declaration";
import { fireModifiers, heaviest } from "./modifiers";

export const NATURAL_TEN = 10;

function strike(umpire: Umpire, target: Unit, result: FireResult): void {
  const { disorders, standsLost, battery, batteryBasis } = FIRE_EFFECTS[result];
  const ruling = ruledOn(isBattery(target) ? batteryBasis : "published", "FF-62", `${result} fire`);
  if (isBrigade(target)) loseStands(umpire, target.id, standsLost, "fire", ruling);
  else if (battery === "wrecked") loseUnit(umpire, target.id, "wrecked", ruling);
  else if (battery === "damaged") damage(umpire, target.id, ruling);
  if (disorders) shake(umpire, target.id, ruling);
}

function runLow(umpire: Umpire, { contributions }: Volley): void {
  const eligible = contributions.filter(({ unit: id }) => {
    const unit = unitWith(umpire, id);
    return isPlaced(unit) && isBrigade(unit) && !unit.lowOnAmmunition && !inSunkenRoad(umpire, unit);
  });
  const unit = heaviest(eligible)?.unit;
  if (unit === undefined) return;
  const summary = `${unitWith(umpire, unit).name} is running low on ammunition.`;
  umpire.announce("fire-and-fury.ranLow", { unit }, summary, [ruledOn("published", "FF-65", "an unmodified 10")]);
}

function opening(umpire: Umpire, { target, contributions, points }: Volley): string {
  const firers = contributions.map(({ unit }) => unitWith(umpire, unit));
  const batteries = firers.filter(isBattery);
  const guns = batteries.length > 2 ? [counted(batteries.length, "battery", "batteries")] : namesOf(batteries);
  const who = listed([...namesOf(firers.filter(isBrigade)), ...guns]);
  return `${who} ${firers.length === 1 ? "fires" : "fire"} on ${target.name} with ${counted(points, "point")}`;
}

function rollVolley(umpire: Umpire, side: Side, volley: Volley, modifiers: Modifier[]): void {
  const { target, contributions, points, repaired } = volley;
  const { rule, basis } = umpire.battle.fireChart;
  const data = { side, target: target.id, contributions: [...contributions], firePoints: points };
  const weighed = [
    ruledOn(basis, rule, counted(points, "fire point")),
    ...(repaired ? [ruledOn("house", "FF-110", "a repaired figure of the chart")] : []),
  ];
  const column = fireRowLabel(points);
  if (column === undefined) {
    const rulings = [...weighed, ruledOn("house", "FF-61", "no roll")];
    return umpire.announce("fire-and-fury.fired", data, `${opening(umpire, volley)}, too few to tell.`, rulings);
  }
  const die = umpire.die();
  const fireResult = fireResultFor(points, die + net(modifiers));
  umpire.announce(
    "fire-and-fury.fired",
    { ...data, fireResult },
    `${opening(umpire, volley)}: the fire is ${fireResult}.`,
    [ruledOn("published", "FF-61", fireResult, { table: "fire", column, modifiers, dice: [die] }), ...weighed],
  );
  const officers = officersAtRisk(umpire, [target]);
  strike(umpire, target, fireResult);
  if (die !== NATURAL_TEN) return;
  runLow(umpire, volley);
  checkOfficers(umpire, officers, "fire");
}

/** All of a step's fire is at one moment, so every modifier is settled before the first die. */
export function rollFire(umpire: Umpire, side: Side, volleys: readonly Volley[]): void {
  const settled = volleys.map((volley) => ({ volley, modifiers: fireModifiers(umpire, volley) }));
  for (const { volley, modifiers } of settled) rollVolley(umpire, side, volley, modifiers);
}

/** FF-64, at the end of each of a side's fire steps. */
export function serveSilence(umpire: Umpire, side: Side): void {
  for (const unit of umpire.state.units) {
    if (unit.side !== side || unit.silencedFor === 0 || unit.whereabouts === "lost") continue;
    const fireSteps = unit.silencedFor - 1;
    const state = fireSteps === 0 ? "ready to fire again" : "still silent";
    const rulings = [ruledOn("house", "FF-64", state)];
    umpire.announce("fire-and-fury.silenceServed", { unit: unit.id, fireSteps }, `${unit.name} is ${state}.`, rulings);
  }
}

/** FF-66, at the end of a side's Maneuver phase. */
export function resupply(umpire: Umpire, side: Side): void {
  for (const brigade of brigadesOf(umpire, side)) {
    if (!brigade.lowOnAmmunition || isInMusketryRange(umpire, brigade)) continue;
    const rulings = [ruledOn("recalled", "FF-66", "resupplied")];
    umpire.announce(
      "fire-and-fury.resupplied",
      { unit: brigade.id },
      `${brigade.name} draws fresh ammunition.`,
      rulings,
    );
  }
}
