/** Moves that the rules demand, made for a player who ends his Movement Phase without having made them. */
import { adjacent, distance } from "../../../geometry";
import type { Side } from "../../../kit";
import { firstRuling } from "../booklet/booklet-rule";
import { commandName, commandOf, headOver, headsOf, isLooseCannon, noteCommand } from "../command/chain";
import { noteClosing } from "../command/contact";
import { retireIdleLeaders } from "../command/leaders";
import { troopsOf } from "../command/succession";
import { isUnderWay, missionOf } from "../command/mission";
import { isMarchedFor, rideOwedBy } from "../command/obedience";
import { reaches, tetherOf } from "../command/radius";
import { nameOf } from "../names";
import { isLeader, isUnit, type Piece } from "../pieces";
import { armyOf, findPiece, hexOf, least, stackAt, stacksOf, survivors, unitsAt } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import type { CwbRecorder } from "../recorder";
import { marchOnOrders } from "./compelled-march";
import { trimExtensions } from "./extended-line";
import { fallBack } from "./falling-back";
import { setFormation } from "./formation";
import { doneForHim, inMarchOrder, marchToBest, returnToRadius } from "./march-for-player";
import { displace } from "./relocate";
import { isOverstacked, refuseStack } from "./stacking";

function carryOutDuties(recorder: CwbRecorder, side: Side): void {
  for (const { id } of headsOf(recorder, side)) {
    const head = commandOf(recorder, side, id);
    const mission = missionOf(recorder, side, head);
    if (head.duty) fallBack(recorder, side, head, head.duty);
    else if (isUnderWay(mission) && isMarchedFor(recorder, side, mission)) {
      marchOnOrders(recorder, side, head, mission, doneForHim(isLooseCannon(recorder, side, head) ? "10.2g" : "10.1g"));
    }
  }
  for (const command of armyOf(recorder, side).commands.filter(({ duty }) => duty)) {
    noteCommand(
      recorder,
      side,
      command.id,
      { duty: undefined },
      `${commandName(recorder, side, command)} has fallen back.`,
    );
  }
}

/** 10.0a. He gets there whatever it costs, since he may not be anywhere else; but it is no way out of corps radius. */
function joinTroops(recorder: CwbRecorder, side: Side, leader: Piece): void {
  if (commandOf(recorder, side, leader.command).level !== "division") return;
  const troops = troopsOf(recorder, side, leader.command);
  const tether = tetherOf(recorder, side, leader);
  const excused = !tether && !firstRuling(recorder, (rule) => rule.joinsTroops?.(recorder, side, leader) || undefined);
  if (excused || troops.some(({ hex }) => hex === leader.hex)) return;
  const host = least(troops, (one) => [
    Number(tether !== undefined && !reaches(recorder, side, tether, hexOf(recorder, one))),
    distance(hexOf(recorder, one), hexOf(recorder, leader)),
  ]);
  if (!host) return;
  const summary = `${leader.id} joins his troops at ${host.hex}.`;
  displace(recorder, side, [leader], [hexOf(recorder, host)], summary, [doneForHim("10.0a")]);
}

/** 12.5: the bottom units shift one hex, routed or not. */
function splitStacks(recorder: CwbRecorder, side: Side): void {
  for (const { hex } of stacksOf(recorder, side)) {
    if (!isOverstacked(recorder, side, stackAt(recorder, side, hex))) continue;
    for (const { id } of unitsAt(recorder, side, hex).reverse()) {
      const [one, stack] = [findPiece(recorder, side, id), stackAt(recorder, side, hex)];
      const kind = stack.filter((other) => (other.kind === "artillery") === (one?.kind === "artillery"));
      if (!one || !isOverstacked(recorder, side, kind)) continue;
      const [from, enemy] = [hexOf(recorder, one), trueEnemy(recorder, side)];
      const open = adjacent(from).filter(
        (to) =>
          !enemy.at(to) &&
          recorder.battle.ground.passable(one, from, to) &&
          !refuseStack(recorder, side, [one, ...stackAt(recorder, side, to.name)], to.name),
      );
      const to = least(open, (next) => [Number(enemy.zoc(next)), unitsAt(recorder, side, next.name).length]);
      if (!to) continue;
      if (one.formation === "unlimbered") setFormation(recorder, side, one, "limbered", 0, doneForHim("12.5"));
      displace(
        recorder,
        side,
        survivors(recorder, side, [id]),
        [to],
        `${nameOf(recorder, side, one)} shifts to ${to.name} to make room.`,
        [doneForHim("12.5")],
      );
    }
  }
}

export function makeOwedMoves(recorder: CwbRecorder, side: Side): void {
  for (const one of armyOf(recorder, side).pieces) {
    const closed = isUnit(one) && one.halted && knownEnemy(recorder, side).zoc(hexOf(recorder, one));
    if (closed) noteClosing(recorder, side, headOver(recorder, side, one));
  }
  trimExtensions(recorder, side, true);
  carryOutDuties(recorder, side);
  const strays = armyOf(recorder, side).pieces.filter(({ outOfRadius, excused }) => outOfRadius && !excused);
  for (const id of inMarchOrder(strays)) returnToRadius(recorder, side, id, doneForHim("10.5a"));
  for (const leader of armyOf(recorder, side).pieces.filter(isLeader)) {
    const hq = rideOwedBy(recorder, side, leader);
    const field = hq && recorder.battle.ground.toward([hexOf(recorder, hq)]);
    if (field) marchToBest(recorder, side, leader.id, (leg) => field.at(leg.hex), doneForHim("10.0a"));
  }
  splitStacks(recorder, side);
  trimExtensions(recorder, side, true);
  retireIdleLeaders(recorder, side);
  for (const leader of armyOf(recorder, side).pieces.filter(isLeader)) joinTroops(recorder, side, leader);
}
