/** Rules 11 and 15: changing formation, and the fire that it draws. */
import { distance } from "../../../geometry";
import {
  allowed,
  counted,
  enemyOf,
  houseRuled,
  isRefusal,
  refuse,
  ruled,
  sum,
  type Refusal,
  type Ruling,
  type Side,
} from "../../../kit";
import { firstRuling } from "../booklet/booklet-rule";
import { cell, GUN_LOSS } from "../charts";
import { firersOn } from "../fire/drawn-fire";
import { loseGuns } from "../fire/losses";
import { nameOf } from "../names";
import { battleFormation, isDeployed, isGuns, isUnit, marchFormation, type Formation, type Piece } from "../pieces";
import { hexOf, pieceNamed, pieceOf, stackAt, unitsAt, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import { updateSightings } from "../sight/sightings";
import { partsOf } from "../strength";
import { staysInColumn } from "./forced-march";
import { chartFor, gaitOf } from "./ground";
import { allowanceOf, pointsLeft } from "./march";
import { refuseRoadUsers } from "./road-columns";
import { restack } from "./stacking";

export const UNLIMBERING_DRAWS_FIRE_WITHIN = 2;

const FORMATION_WORDS: Readonly<Record<Formation, { readonly is: string; readonly becomes: string }>> = {
  line: { is: "in line", becomes: "forms line" },
  column: { is: "in column", becomes: "forms column" },
  mounted: { is: "mounted", becomes: "mounts" },
  limbered: { is: "limbered", becomes: "limbers" },
  unlimbered: { is: "unlimbered", becomes: "unlimbers" },
};

export const otherFormation = (one: Piece): Formation =>
  isDeployed(one.formation) ? marchFormation(one) : battleFormation(one);

/** House ruling: at the rate of the formation being left. */
const changeCost = (one: Piece): number => chartFor(gaitOf(one)).formationChange ?? 0;

/** 16.1b: points spent scale with the allowance, and halves round up. */
export const rescaled = (spent: number, from: number, to: number): number =>
  from === to ? spent : Math.round((spent * to) / from);

export function refuseShape(at: Position, side: Side, one: Piece, formation: Formation): Refusal | undefined {
  if (!isUnit(one) || formation !== otherFormation(one)) {
    const why = one.formation === formation ? "is already" : "cannot be";
    return refuse("BAD_FORMATION", `${one.id} ${why} ${FORMATION_WORDS[formation].is}.`, "11");
  }
  if (one.brigade === undefined || partsOf(at, side, one.brigade).length < 2) return undefined;
  return refuse("EXTENDED", `${one.brigade} must close up before it changes formation.`, "17");
}

function refuseFormation(at: Position, side: Side, one: Piece, formation: Formation): Refusal | undefined {
  const refusal =
    refuseShape(at, side, one, formation) ?? firstRuling(at, (rule) => rule.refuseFormation?.(at, side, one));
  if (refusal) return refusal;
  if (one.morale === "routed")
    return refuse("ROUTED", `${one.id} is routed, and does not change formation by choice.`, "24.1b");
  if (staysInColumn(at, side, one))
    return refuse("FORCE_MARCHING", `${one.id} has force marched, and stays in column.`, "18");
  if (formation === "unlimbered" && knownEnemy(at, side).zoc(hexOf(at, one))) {
    return refuse("IN_ENEMY_ZOC", "Guns may not unlimber in an enemy ZOC.", "15.0d");
  }
  if (one.halted) {
    return refuse("HALTED", `${one.id} entered an enemy ZOC, which ended its movement for this phase.`, "14");
  }
  if (changeCost(one) > pointsLeft(one)) {
    const cost = counted(changeCost(one), "movement point");
    return refuse("NOT_ENOUGH_MOVEMENT", `The change costs ${cost}, and ${one.id} has ${pointsLeft(one)}.`, "11");
  }
  if (isDeployed(formation) || !one.usedRoad) return undefined;
  const stack = stackAt(at, side, one.hex).map((other) => (other.id === one.id ? { ...other, formation } : other));
  return refuseRoadUsers(stack, one.hex);
}

export function setFormation(
  recorder: CwbRecorder,
  side: Side,
  one: Piece,
  formation: Formation,
  cost: number,
  why: Ruling,
): void {
  const base = (drawnUp: Formation | undefined): number =>
    allowanceOf({ ...one, formation: drawnUp, forcedMarches: 0 });
  const spent = rescaled(one.spent + cost, base(one.formation), base(formation));
  const summary = `${nameOf(recorder, side, one)} ${FORMATION_WORDS[formation].becomes}.`;
  recorder.confide(side, "cwb.formationChanged", { piece: one.id, formation, spent }, summary, [why]);
}

/** 15.0d: for guns that limber in an enemy ZOC or in close combat. */
export function checkGunLoss(recorder: CwbRecorder, side: Side, battery: Piece): void {
  const dice = recorder.roll(side, 1);
  const result = cell(GUN_LOSS, sum(dice) - 1);
  const losses = Math.min(result, battery.gunPoints ?? 0);
  const outcome = losses > 0 ? `loses ${counted(losses, "gun point")}` : "gets all its guns away";
  const summary = `${nameOf(recorder, side, battery)} limbers in the face of the enemy and ${outcome}.`;
  const why = [ruled("15.0d", String(result), { table: "gunLoss", dice })];
  recorder.confide(side, "cwb.gunLossChecked", { piece: battery.id, losses }, summary, why);
  loseGuns(recorder, side, battery, losses);
}

/** Fire falls on the top unit, and none may change formation in safety beneath another. */
function comeToTheTop(recorder: CwbRecorder, side: Side, id: string): void {
  const one = pieceOf(recorder, side, id);
  if (unitsAt(recorder, side, one.hex)[0] === one) return;
  const rest = stackAt(recorder, side, one.hex).filter((other) => other !== one);
  restack(recorder, side, [one, ...rest], [houseRuled("15.0b", "comes to the top to take the fire that it draws")]);
}

export function changeFormation(at: Position, side: Side, id: string, formation: Formation): CwbDeed | Refusal {
  const one = pieceNamed(at, side, id);
  if (isRefusal(one)) return one;
  const refusal = refuseFormation(at, side, one, formation);
  if (refusal) return refusal;
  return (recorder) => {
    setFormation(recorder, side, one, formation, changeCost(one), houseRuled("11", `${changeCost(one)} MP`));

    const hex = hexOf(recorder, one);
    const enemy = trueEnemy(recorder, side);
    if (formation === "limbered") {
      if (enemy.zoc(hex)) checkGunLoss(recorder, side, one);
      return;
    }
    const watchers = isGuns(one)
      ? enemy.units.filter((other) => distance(other, hex) <= UNLIMBERING_DRAWS_FIRE_WITHIN)
      : enemy.controlling(hex);
    const firers = firersOn(recorder, enemyOf(side), hex, watchers);
    if (firers.length === 0) return;
    comeToTheTop(recorder, side, id);
    updateSightings(recorder);
    const caughtIn = marchFormation(one);
    recorder.next({
      step: "fire",
      side: enemyOf(side),
      firers,
      hex: hex.name,
      atGuns: false,
      occasion: "drawn",
      caughtIn,
    });
  };
}

/** For a unit that the rules move for its player. Says whether it could make the change. */
export function tryChangingFormation(recorder: CwbRecorder, side: Side, id: string, formation: Formation): boolean {
  const deed = changeFormation(recorder, side, id, formation);
  if (allowed(deed)) deed(recorder);
  return allowed(deed);
}
