/** The record of turns in which a command did less than it was told. */
import { houseRuled, sum, type Side } from "../../../kit";
import { nameOf } from "../names";
import { isTroops, isUnit } from "../pieces";
import { hexOf, type Position } from "../position";
import type { CwbRecorder } from "../recorder";
import { anchorOf, commandName, headsOf, piecesUnder } from "./chain";
import type { Command } from "./command";
import { hasArrived, isUnderWay, missionOf, toGo } from "./mission";
import { isMarch } from "./order";
import { inRadius } from "./radius";
import { isBanking } from "./surprise-orders";

function lapsesOf(at: Position, side: Side, head: Command): string[] {
  const mission = missionOf(at, side, head);
  if (!isUnderWay(mission) || !isMarch(mission.step) || isBanking(at, side, head)) return [];
  const anchor = anchorOf(at, side, head);
  const force = piecesUnder(at, side, head).filter((one) => isUnit(one) || one === anchor);
  const left = toGo(at, mission);
  const gain = sum(force.map((one) => Math.sign(left(at.battle.map.hex(one.origin)) - left(hexOf(at, one))) || 0));
  const there = force.some((one) => hasArrived(mission, hexOf(at, one))) && mission.step.task === "attack";
  const fresh = mission.order.since === at.state.turn && force.some(({ movedOn }) => movedOn === at.state.turn);
  const fought = [head.foughtOn, head.attackedOn, head.closedOn].includes(at.state.turn);
  const strays = force.filter((one) => isTroops(one) && !one.excused && !inRadius(at, side, one));
  return [
    ...(gain > 0 || there || fresh || fought ? [] : ["neither closed on its objective nor fought"]),
    ...(strays.length > 0 ? [`left ${nameOf(at, side, ...strays)} out of radius`] : []),
  ].map((lapse) => `${lapse}, under order ${mission.order.id}`);
}

export function noteDisobedience(recorder: CwbRecorder, side: Side): void {
  for (const head of headsOf(recorder, side)) {
    for (const note of lapsesOf(recorder, side, head)) {
      const summary = `${commandName(recorder, side, head)} ${note}.`;
      recorder.confide(side, "cwb.obedienceNoted", { command: head.id, note }, summary, [houseRuled("10.1g", "noted")]);
    }
  }
}
