/** Rule 20.5: the roll on the fire table, which both sides see. */
import { distance } from "../../../geometry";
import { counted, enemyOf, listed, ruled, sideName, sum, type Side } from "../../../kit";
import { cell, FIRE } from "../charts";
import { isGuns, isLeader, isUnit, isWagon, type Piece } from "../pieces";
import { stackAt, unitsAt, type Position } from "../position";
import { mayName, nameFor } from "../sight/naming";
import type { FireTask } from "../tasks";
import type { CwbRecorder } from "../recorder";
import type { Target } from "./aim";
import { fireResult, type Volley } from "./volley";

const HALF_ROUNDS_UP_FROM = 4;
const MOST_FIRERS_NAMED = 3;

const OCCASIONS: Readonly<Record<FireTask["occasion"], string>> = {
  aimed: "Fire",
  drawn: "Drawn fire",
  closeDefence: "The defender's fire",
  closeAttack: "The attacker's fire",
};

export interface FireRoll {
  readonly roll: number;
  /** The table's cell. */
  readonly result: string;
  /** Once any half is rounded. */
  readonly losses: number;
}

/** Each firing hex by its top counter, which is all that the enemy may know of it, or by the hex alone if he cannot see that. */
function firersSeen(at: Position, side: Side, hexes: readonly string[]): string {
  if (hexes.length > MOST_FIRERS_NAMED) return `${hexes.length} ${sideName(side)} stacks`;
  return listed(hexes.map((hex) => nameFor(at, "public", side, unitsAt(at, side, hex)[0]?.id ?? "") ?? hex));
}

function topOfTarget(at: Position, { side, hex }: FireTask): Piece {
  const stack = stackAt(at, enemyOf(side), hex);
  return (stack.find(isUnit) ?? stack.find(isWagon) ?? stack.find(isLeader)) as Piece;
}

function targetNamed(at: Position, side: Side, top: Piece, { kind }: Target): string {
  const unnamed = isUnit(top) ? "the stack" : isWagon(top) ? "a wagon" : "a leader";
  if (isUnit(top) && isGuns(top) !== (kind === "guns")) return `the ${kind}`;
  return nameFor(at, "public", enemyOf(side), top.id) ?? unnamed;
}

function effectOf({ approach }: FireTask, { kind }: Target, { result, losses }: FireRoll): string {
  if (kind === "wagon" || kind === "leader") return losses > 0 ? "a hit" : "no effect";
  if (losses > 0) return kind === "guns" ? `${counted(losses, "gun point")} hit` : `${losses * 100} casualties`;
  if (Number(result) > 0) return "a half loss, which rounds to none";
  return result === "-" || approach !== undefined ? "no effect" : "a morale check";
}

export function rollFire(recorder: CwbRecorder, volley: Volley, target: Target): FireRoll {
  const { flank, shot } = volley;
  const { side, hex, occasion, approach } = shot.fire;
  const dice = recorder.roll("public", 2);
  const result = fireResult(volley.column, sum(dice));
  const column = cell(FIRE.columns, volley.column);
  const rounding = result.endsWith(".5") ? recorder.roll("public", 1) : [];
  const roundsUp = sum(rounding) >= HALF_ROUNDS_UP_FROM;
  const losses = Math.floor(Number(result) || 0) + Number(roundsUp);
  const rulings = [
    ruled("20.5", result, { table: "fire", column, modifiers: volley.shifts, dice }),
    ...(rounding.length > 0 ? [ruled("20.5d", `the half rounds ${roundsUp ? "up" : "down"}`, { dice: rounding })] : []),
  ];
  const rolled = { roll: sum(dice), result, losses };

  const from = [...new Set(shot.firers.map((one) => one.hex))].sort();
  const range = approach === undefined && shot.from[0] ? distance(shot.from[0], shot.target) : 0;
  const top = topOfTarget(recorder, shot.fire);
  const seen = mayName(recorder, "public", enemyOf(side), top.id) && { topCounter: top.id };
  const data = { from, hex, ...seen, occasion, range, atGuns: target.kind === "guns", flank, column, result, losses };
  const aim = `${firersSeen(recorder, side, from)} on ${targetNamed(recorder, side, top, target)} at ${hex}`;
  const summary = `${OCCASIONS[occasion]} from ${aim}${flank ? ", in the flank" : ""}: ${effectOf(shot.fire, target, rolled)}.`;
  recorder.report("public", side, "cwb.fired", data, summary, rulings);
  return rolled;
}
