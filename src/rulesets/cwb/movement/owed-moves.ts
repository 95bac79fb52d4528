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
import type { Umpire } from "../umpire";
import { marchOnOrders } from "./compelled-march";
import { trimExtensions } from "./extended-line";
import { fallBack } from "./falling-back";
import { setFormation } from "./formation";
import { doneForHim, inMarchOrder, marchToBest, returnToRadius } from "./march-for-player";
import { displace } from "./relocate";
import { isOverstacked, refuseStack } from "./stacking";

function carryOutDuties(umpire: Umpire, side: Side): void {
  for (const { id } of headsOf(umpire, side)) {
    const head = commandOf(umpire, side, id);
    const mission = missionOf(umpire, side, head);
    if (head.duty) fallBack(umpire, side, head, head.duty);
    else if (isUnderWay(mission) && isMarchedFor(umpire, side, mission)) {
      marchOnOrders(umpire, side, head, mission, doneForHim(isLooseCannon(umpire, side, head) ? "10.2g" : "10.1g"));
    }
  }
  for (const command of armyOf(umpire, side).commands.filter(({ duty }) => duty)) {
    noteCommand(
      umpire,
      side,
      command.id,
      { duty: undefined },
      `${commandName(umpire, side, command)} has fallen back.`,
    );
  }
}

/** 10.0a. He gets there whatever it costs, since he may not be anywhere else; but it is no way out of corps radius. */
function joinTroops(umpire: Umpire, side: Side, leader: Piece): void {
  if (commandOf(umpire, side, leader.command).level !== "division") return;
  const troops = troopsOf(umpire, side, leader.command);
  const tether = tetherOf(umpire, side, leader);
  const excused = !tether && !firstRuling(umpire, (rule) => rule.joinsTroops?.(umpire, side, leader) || undefined);
  if (excused || troops.some(({ hex }) => hex === leader.hex)) return;
  const host = least(troops, (one) => [
    Number(tether !== undefined && !reaches(umpire, side, tether, hexOf(umpire, one))),
    distance(hexOf(umpire, one), hexOf(umpire, leader)),
  ]);
  if (!host) return;
  const summary = `${leader.id} joins his troops at ${host.hex}.`;
  displace(umpire, side, [leader], [hexOf(umpire, host)], summary, [doneForHim("10.0a")]);
}

/** 12.5: the bottom units shift one hex, routed or not. */
function splitStacks(umpire: Umpire, side: Side): void {
  for (const hex of [...stacksOf(umpire, side).keys()]) {
    if (!isOverstacked(umpire, side, stackAt(umpire, side, hex))) continue;
    for (const { id } of unitsAt(umpire, side, hex).reverse()) {
      const [one, stack] = [findPiece(umpire, side, id), stackAt(umpire, side, hex)];
      const kind = stack.filter((other) => (other.kind === "artillery") === (one?.kind === "artillery"));
      if (!one || !isOverstacked(umpire, side, kind)) continue;
      const [from, enemy] = [hexOf(umpire, one), trueEnemy(umpire, side)];
      const open = adjacent(from).filter(
        (to) =>
          !enemy.at(to) &&
          umpire.battle.ground.passable(one, from, to) &&
          !refuseStack(umpire, side, [one, ...stackAt(umpire, side, to.name)], to.name),
      );
      const to = least(open, (next) => [Number(enemy.zoc(next)), unitsAt(umpire, side, next.name).length]);
      if (!to) continue;
      if (one.formation === "unlimbered") setFormation(umpire, side, one, "limbered", 0, doneForHim("12.5"));
      displace(
        umpire,
        side,
        survivors(umpire, side, [id]),
        [to],
        `${nameOf(umpire, side, one)} shifts to ${to.name} to make room.`,
        [doneForHim("12.5")],
      );
    }
  }
}

export function makeOwedMoves(umpire: Umpire, side: Side): void {
  for (const one of armyOf(umpire, side).pieces) {
    const closed = isUnit(one) && one.halted && knownEnemy(umpire, side).zoc(hexOf(umpire, one));
    if (closed) noteClosing(umpire, side, headOver(umpire, side, one));
  }
  trimExtensions(umpire, side, true);
  carryOutDuties(umpire, side);
  const strays = armyOf(umpire, side).pieces.filter(({ outOfRadius, excused }) => outOfRadius && !excused);
  for (const id of inMarchOrder(strays)) returnToRadius(umpire, side, id, doneForHim("10.5a"));
  for (const leader of armyOf(umpire, side).pieces.filter(isLeader)) {
    const hq = rideOwedBy(umpire, side, leader);
    const field = hq && umpire.battle.ground.toward([hexOf(umpire, hq)]);
    if (field) marchToBest(umpire, side, leader.id, (leg) => field.at(leg.hex), doneForHim("10.0a"));
  }
  splitStacks(umpire, side);
  trimExtensions(umpire, side, true);
  retireIdleLeaders(umpire, side);
  for (const leader of armyOf(umpire, side).pieces.filter(isLeader)) joinTroops(umpire, side, leader);
}
