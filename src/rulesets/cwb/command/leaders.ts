/** Rules 25 and 10.0c: leaders who fall or lose their troops, and what an enemy finds in an unguarded hex. */
import { enemyOf, houseRuled, ruled, sum, type Ruling, type Side } from "../../../kit";
import { leaderIs } from "../general/command";
import { nameById, nameOf } from "../names";
import { displace } from "../movement/relocate";
import { idsOf, isLeader, isTroops, isUnit, isWagon, type Piece } from "../pieces";
import { armyOf, findPiece, hexOf, least, stackAt, type Position } from "../position";
import { nameFor } from "../sight/naming";
import type { CwbRecorder } from "../recorder";
import { removeDestroyed } from "../sight/destruction";
import { belongsTo, changeCommand, commandName, commandOf, leaderRating, unitsOf } from "./chain";
import { tetherOf } from "./radius";
import { fillPosts, nearestTo, postOf, troopsOf } from "./succession";

export function seniorLeader(at: Position, side: Side, stack: readonly Piece[]): Piece | undefined {
  const roster = at.battle.rosters[side];
  // Among leaders of one post and rank the owner chooses, and would choose the best.
  return least(stack.filter(isLeader), (one) => [
    postOf(at, side, one),
    -roster.leader(one.id).rank,
    -leaderRating(at, side, one.id),
  ]);
}

/** 20.5: each leader in a hex that took casualties. */
export function checkLeaders(recorder: CwbRecorder, side: Side, leaders: readonly Piece[]): void {
  const lost = leaders.filter((leader) => {
    if (leaderIs(recorder, side, leader, "safe")) return false;
    const dice = recorder.roll("public", 2);
    const fate = sum(dice) === 2 ? "killed" : sum(dice) >= 11 ? "wounded" : "unhurt";
    const why = [ruled("25.4", fate, { dice })];
    const name = nameFor(recorder, "public", side, leader.id) ?? `a leader at ${leader.hex}`;
    recorder.report("public", side, "cwb.leaderChecked", { leader: leader.id, fate }, `${name} is ${fate}.`, why);
    return fate !== "unhurt";
  });
  if (lost.length === 0) return;
  const summary = `${nameOf(recorder, side, ...lost)} ${lost.length > 1 ? "are" : "is"} carried from the field.`;
  recorder.confide(side, "cwb.piecesRemoved", { pieces: idsOf(lost), removal: "fallen" }, summary);
  fillPosts(recorder, side, lost);
}

function retire(recorder: CwbRecorder, side: Side, { id }: Piece, why: Ruling): void {
  const summary = `${nameById(recorder, side, id)} has no troops left, and leaves the field.`;
  recorder.confide(side, "cwb.piecesRemoved", { pieces: [id], removal: "retired" }, summary, [why]);
}

/** To the nearest stack of its command, or failing that of its army. A division leader with no troops is removed. */
function takeRefuge(recorder: CwbRecorder, side: Side, one: Piece, why: Ruling): void {
  const command = commandOf(recorder, side, one.command);
  const elsewhere = (units: Piece[]): Piece[] => units.filter(({ hex }) => hex !== one.hex);
  const own = elsewhere(troopsOf(recorder, side, command.id));
  const hosts =
    own.length > 0 || command.level === "division" ? own : elsewhere(armyOf(recorder, side).pieces.filter(isUnit));
  const host = nearestTo(recorder, hexOf(recorder, one), hosts);
  if (!host) return retire(recorder, side, one, why);
  const rulings = own.length > 0 ? [why] : [why, houseRuled("25.4d", "with no troops of its own, to the nearest")];
  displace(
    recorder,
    side,
    [one],
    [hexOf(recorder, host)],
    `${nameById(recorder, side, one.id)} makes for the troops at ${host.hex}.`,
    rulings,
  );
}

/** 25.4d: leaders whose stack has been destroyed around them. */
export function rescueLeaders(recorder: CwbRecorder, side: Side, hex: string): void {
  const stack = stackAt(recorder, side, hex);
  if (stack.some(isUnit)) return;
  for (const leader of stack.filter(isLeader))
    takeRefuge(recorder, side, leader, ruled("25.4d", "his stack is destroyed"));
}

/** Units of `side` have entered a hex where the enemy has no units. */
export function overrun(recorder: CwbRecorder, side: Side, hex: string): void {
  const owner = enemyOf(side);
  const stack = stackAt(recorder, owner, hex);
  if (stack.some(isUnit)) return;
  for (const one of stack) {
    if (isWagon(one)) {
      removeDestroyed(recorder, owner, [one], `${one.id} is taken and burnt.`, ruled("28", "destroyed by enemy entry"));
      continue;
    }
    takeRefuge(recorder, owner, one, ruled(isLeader(one) ? "25.4e" : "10.0c", "overrun"));
    const command = commandOf(recorder, owner, one.command);
    if (one.kind !== "hq" || command.level !== "corps" || !findPiece(recorder, owner, one.id)) continue;
    const summary = `${commandName(recorder, owner, command)} must make an emergency retreat.`;
    changeCommand(recorder, owner, command.id, { overrun: true }, summary, [ruled("10.0c", "HQ overrun")]);
  }
}

/** 10.0a: a division leader with no unit left, on the map or still to come, is removed. */
export function retireIdleLeaders(recorder: CwbRecorder, side: Side): void {
  const { pieces, reinforcements } = armyOf(recorder, side);
  const coming = reinforcements
    .flatMap((group) => group.pieces)
    .map((id) => recorder.battle.rosters[side].counters.get(id));
  for (const leader of pieces.filter(isLeader)) {
    const command = commandOf(recorder, side, leader.command);
    const busy =
      pieces.some((one) => isUnit(one) && one.command === command.id) ||
      coming.some((one) => one && belongsTo(recorder, side, one, command.id));
    if (command.level !== "division" || busy || unitsOf(recorder, side, command.id).some(isTroops)) continue;
    retire(recorder, side, leader, ruled("10.0a", "no units left"));
  }
}

/** 10.0a: a division leader must end movement with his troops, unless he serves as an HQ (10.5d). */
export function isApartFromTroops(at: Position, side: Side, leader: Piece): boolean {
  if (commandOf(at, side, leader.command).level !== "division") return false;
  const troops = troopsOf(at, side, leader.command);
  if (troops.length === 0 || troops.some(({ hex }) => hex === leader.hex)) return false;
  return !!tetherOf(at, side, leader) || leaderIs(at, side, leader, "joinTroops");
}
