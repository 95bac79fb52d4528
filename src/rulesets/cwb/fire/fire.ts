/** Rule 20.5: rolling a fire, and what it does to its target. */
import { distance } from "../../../geometry";
import { enemyOf, isRefusal, must, Refusal, ruled, sideName, sum, type Side } from "../../../kernel";
import { FIRE } from "../charts";
import { checkLeaders, rescueLeaders } from "../command/leaders";
import { comeUnderFire, noteFighting } from "../command/stoppage";
import { firedOnWhileBanking } from "../command/surprise-orders";
import { counted, listed, nameById } from "../names";
import { idsOf, isGuns, isLeader, isTroops, isUnit, isWagon, type Face, type Piece } from "../pieces";
import { stackAt, survivors, unitsAt, type Position } from "../position";
import { faceOf } from "../sight/enemy";
import { loseRecoveryMarks } from "../supply/recovery";
import type { FireTask } from "../tasks";
import type { Umpire } from "../umpire";
import { planFire, type FireRequest } from "./aim";
import { takeCasualties } from "./losses";
import { checkStragglers } from "./stragglers";
import { countVolley, fireResult, type Target, type Volley } from "./volley";

const LOW_AMMO_FROM = 11;

/** Guns beneath troops cannot be seen, so a preview takes them to be unlimbered. */
export function targetSeen(face: Face, atGuns: boolean): Target {
  const { facing, morale } = face;
  if (face.top === undefined) return { kind: face.wagons.length > 0 ? "wagon" : "leader" };
  if (face.topKind === "artillery") return { kind: "guns", formation: face.formation, facing, morale };
  return atGuns
    ? { kind: "guns", formation: "unlimbered", facing, morale }
    : { kind: "troops", formation: face.formation, facing, morale };
}

function trueTarget(side: Side, stack: readonly Piece[], { hex, atGuns }: FireTask): Target {
  const seen = targetSeen(faceOf(side, hex, stack), atGuns);
  return seen.kind === "guns" ? { ...seen, formation: stack.find(isGuns)?.formation } : seen;
}

export function planVolley(at: Position, side: Side, request: FireRequest): Volley | Refusal {
  const plan = planFire(at, side, request);
  if (isRefusal(plan)) return plan;
  const volley = countVolley(at, plan.fire, targetSeen(plan.face, plan.fire.atGuns));
  return volley.points > 0
    ? volley
    : new Refusal("NO_FIRE_POINTS", "So few guns have no effect at that range.", "26.3");
}

/** Each firing hex by its top counter, which is all that the enemy may know of it. */
function firersSeen(at: Position, side: Side, firers: readonly Piece[]): string {
  const names = [...new Set(firers.map(({ hex }) => hex))]
    .sort()
    .map((hex) => nameById(at, side, unitsAt(at, side, hex)[0]?.id ?? ""));
  return names.length > 3 ? `${names.length} ${sideName(side)} stacks` : listed(names);
}

function announce(
  umpire: Umpire,
  volley: Volley,
  target: Target,
  stack: readonly Piece[],
): { result: string; losses: number; roll: number } {
  const { fire, firers, from, target: hex } = volley.shot;
  const dice = umpire.roll("public", 2);
  const result = fireResult(volley.column, sum(dice));
  const column = must(FIRE.columns[volley.column], "fire column");
  const rulings = [ruled("20.5", result, { table: "fire", column, modifiers: volley.shifts, dice })];
  let losses = Math.floor(Number(result) || 0);
  if (result.endsWith(".5")) {
    const rounding = umpire.roll("public", 1);
    losses += sum(rounding) >= 4 ? 1 : 0;
    rulings.push(ruled("20.5d", `the half rounds ${sum(rounding) >= 4 ? "up" : "down"}`, { dice: rounding }));
  }
  const top = stack.find(isUnit) ?? stack.find(isWagon) ?? stack.find(isLeader);
  const whom = fire.atGuns && top && !isGuns(top) ? "the guns" : nameById(umpire, enemyOf(fire.side), top?.id ?? "");
  const effect =
    result === "-"
      ? "no effect"
      : result.startsWith("m")
        ? "a morale check"
        : losses === 0
          ? "no loss, but stragglers and a morale check"
          : `${counted(losses, "point")} lost`;
  const how = {
    aimed: "Fire",
    drawn: "Drawn fire",
    closeDefence: "The defender's fire",
    closeAttack: "The attacker's fire",
  }[fire.occasion];
  const summary = `${how} from ${firersSeen(umpire, fire.side, firers)} on ${whom} at ${hex.name}${volley.flank ? ", in the flank" : ""}: ${effect}.`;
  const range = fire.approach === undefined && from[0] ? distance(from[0], hex) : 0;
  const seen = {
    from: [...new Set(firers.map((one) => one.hex))].sort(),
    hex: hex.name,
    occasion: fire.occasion,
    range,
  };
  const data = { ...seen, atGuns: target.kind === "guns", flank: volley.flank, column, result, losses };
  umpire.report("public", fire.side, "cwb.fired", data, summary, rulings);
  return { result, losses, roll: sum(dice) };
}

function spendPowder(umpire: Umpire, { shot, shares, workings, points, ammunition }: Volley): void {
  const { side, occasion } = shot.fire;
  const data = { firers: [...shares], firePoints: points, ammunitionSpent: ammunition, aimed: occasion === "aimed" };
  const spent = ammunition > 0 ? [ruled("27.1", `${ammunition} ammunition`)] : [];
  umpire.confide(
    side,
    "cwb.firePointsCounted",
    data,
    `${listed(shot.firers.map(({ id }) => nameById(umpire, side, id)))}: ${counted(points, "fire point")}.`,
    [...workings, ...spent],
  );
  for (const { command } of shot.firers) noteFighting(umpire, side, command);
}

function runLow(umpire: Umpire, side: Side, firers: readonly Piece[]): void {
  const low = firers.filter((one) => isTroops(one) && !one.lowAmmo);
  if (low.length === 0) return;
  const summary = `Low on ammunition: ${listed(low.map(({ id }) => nameById(umpire, side, id)))}.`;
  umpire.confide(side, "cwb.ammunitionChanged", { pieces: idsOf(low), lowAmmo: true }, summary, [
    ruled("20.5e", "a roll of 11 or 12"),
  ]);
}

export function resolveFire(umpire: Umpire, fire: FireTask): void {
  const owner = enemyOf(fire.side);
  const stack = stackAt(umpire, owner, fire.hex);
  if (stack.length === 0) return;
  const target = trueTarget(owner, stack, fire);
  const volley = countVolley(umpire, fire, target);
  if (volley.points === 0) return;
  spendPowder(umpire, volley);
  const { result, losses, roll } = announce(umpire, volley, target, stack);
  if (roll >= LOW_AMMO_FROM) runLow(umpire, fire.side, volley.shot.firers);
  for (const rule of umpire.battle.rules) rule.afterFire?.(umpire, volley.shot);

  const units = stack.filter(isUnit);
  if (firedOnWhileBanking(umpire, owner, units, Math.min(...volley.shares.map(({ range }) => range))) === "harmless")
    return;
  loseRecoveryMarks(umpire, owner, units, "fired on");
  if (volley.shot.firers.some(isTroops)) for (const { command } of units) comeUnderFire(umpire, owner, command);

  const exposure = { from: volley.shot.from.map(({ name }) => name), flank: volley.flank, caughtIn: fire.caughtIn };
  if (Number(result) > 0) {
    takeCasualties(umpire, owner, stack, target.kind, losses);
    if (losses > 0) checkLeaders(umpire, owner, stack.filter(isLeader));
    const table = Number(result) > 1 ? "heavy" : "light";
    checkStragglers(umpire, owner, unitsAt(umpire, owner, fire.hex), { table, rule: "21.1", exposure });
    if (units.length > 0) rescueLeaders(umpire, owner, fire.hex);
  }
  // Close combat has checks of its own.
  if (fire.approach !== undefined) return;
  const left = { side: owner, pieces: idsOf(survivors(umpire, owner, idsOf(units))) };
  const rowsUp = result.startsWith("m-") ? Number(result.slice(2)) : 0;
  const cause = must(exposure.from[0], "a firer's hex");
  umpire.next(
    ...(result === "-" ? [] : [{ step: "morale" as const, ...left, cause, exposure, rowsUp }]),
    ...(fire.caughtIn ? [] : [{ step: "formLine" as const, ...left }]),
  );
}
