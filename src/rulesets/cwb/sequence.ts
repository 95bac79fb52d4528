/** Rule 8.1: the sequence of play, and what is done as each phase opens and closes. */
import { enemyOf, must, sideName, SIDES, spoken, type Side } from "../../kit";
import { receiveOrders } from "./command/acceptance";
import { grantCommandPoints } from "./command/army-orders";
import { openArmyStatus } from "./command/army-status";
import { leaderOf } from "./command/chain";
import { retreatIfOverrun } from "./command/emergency-retreat";
import { noteDisobedience } from "./command/lapses";
import { endLooseCannons } from "./command/loose-cannon";
import { touchBase } from "./command/order-log";
import { reviewOrders } from "./command/order-review";
import { orderTheRetreat, testArmies } from "./command/panic";
import { testRadius } from "./command/radius";
import { checkStoppages } from "./command/stoppage";
import { rally } from "./morale/rally";
import { callReinforcements } from "./movement/arrivals";
import { bringOnReinforcements } from "./movement/owed-entry";
import { trimExtensions } from "./movement/extended-line";
import { makeOwedMoves } from "./movement/owed-moves";
import { bankMovement } from "./movement/surprise-march";
import { DOUBLE_BLIND } from "./options";
import { isUnit } from "./pieces";
import { armyOf, playing, turnOf, type Position } from "./position";
import { deploy, giveOpeningOrder, muster } from "./set-up/deployment";
import { updateSightings } from "./sight/sightings";
import type { Phase, State } from "./state";
import { recoverStragglers } from "./supply/recovery";
import { resupply } from "./supply/resupply";
import type { Umpire } from "./umpire";
import { decideBattle } from "./victory";

const PHASES: readonly Phase[] = ["command", "movement", "defensiveFire", "offensiveFire", "rally"];

export function phaseName({ phase, phasing }: Pick<State, "phase" | "phasing">): string {
  const [own, other] = [sideName(phasing), sideName(enemyOf(phasing))];
  return {
    setUp: "Set-up",
    command: `${own} Command Phase`,
    movement: `${own} Movement Phase`,
    defensiveFire: `${other} defensive fire`,
    offensiveFire: `${own} offensive fire`,
    rally: `${own} Rally Phase`,
    over: "The battle is over",
  }[phase];
}

export function awaiting({ phase, phasing, settingUp, waitingFor }: State): readonly Side[] {
  if (waitingFor) return [waitingFor.side];
  if (phase === "setUp") return settingUp;
  return phase === "over" ? [] : [phase === "defensiveFire" ? enemyOf(phasing) : phasing];
}

export function beginSetUp(umpire: Umpire, options: readonly string[]): void {
  umpire.record(
    "cwb.setUpBegan",
    "public",
    { options: [...options] },
    `${umpire.battle.scenario.title}: both sides set up.`,
  );
  for (const side of SIDES) {
    muster(umpire, side);
    deploy(umpire, side);
  }
  updateSightings(umpire, true);
  for (const side of SIDES) {
    for (const order of umpire.battle.scenario[side].orders) giveOpeningOrder(umpire, side, order);
    openArmyStatus(umpire, side);
  }
  for (const rule of umpire.battle.rules) rule.onPhase?.(umpire);
}

function openCommand(umpire: Umpire, side: Side): void {
  reviewOrders(umpire, side);
  grantCommandPoints(umpire, side);
  orderTheRetreat(umpire, side);
}

function openMovement(umpire: Umpire, side: Side): void {
  for (const command of armyOf(umpire, side).commands) {
    retreatIfOverrun(umpire, side, command.id);
    const leader = leaderOf(umpire, side, command);
    if (leader) touchBase(umpire, side, command, [leader.hex]);
  }
  callReinforcements(umpire, side);
  reviewOrders(umpire, side);
  bankMovement(umpire, side);
  testRadius(umpire, side);
}

function openRally(umpire: Umpire, side: Side): void {
  noteDisobedience(umpire, side);
  endLooseCannons(umpire, side);
  recoverStragglers(umpire, side);
  umpire.next(...rally(umpire, side), { step: "nextPhase" });
}

function beginPhase(umpire: Umpire, turn: number, side: Side, phase: Phase): void {
  const { time } = must(umpire.battle.turns[turn - 1], `turn ${turn}`);
  umpire.record(
    "cwb.phaseBegan",
    "public",
    { turn, time, side, phase },
    `${spoken(time)}: ${phaseName({ phase, phasing: side })}.`,
  );
  // The light may have changed.
  updateSightings(umpire);
  for (const rule of umpire.battle.rules) rule.onPhase?.(umpire);
  if (phase === "command") openCommand(umpire, side);
  if (phase === "movement") openMovement(umpire, side);
  if (phase === "rally") openRally(umpire, side);
}

/** Both sides can see that it is so, since they know the order of appearance. */
function hasLeftTheField(at: Position, side: Side): boolean {
  const { pieces, reinforcements } = armyOf(at, side);
  const gone = !pieces.some(isUnit) && reinforcements.length === 0;
  return gone && !playing(at, DOUBLE_BLIND) && at.battle.arrivals[side].every(({ time }) => time <= turnOf(at).time);
}

export function nextPhase(umpire: Umpire): void {
  const { turn, phasing, phase } = umpire.state;
  const { scenario, turns } = umpire.battle;
  const following = PHASES[PHASES.indexOf(phase) + 1];
  if (phase === "setUp") return beginPhase(umpire, 1, scenario.firstPlayer, "command");
  if (following) return beginPhase(umpire, turn, phasing, following);
  if (phasing === scenario.firstPlayer) return beginPhase(umpire, turn, enemyOf(phasing), "command");
  testArmies(umpire);
  if (turn < turns.length && !SIDES.some((side) => hasLeftTheField(umpire, side))) {
    return beginPhase(umpire, turn + 1, scenario.firstPlayer, "command");
  }
  decideBattle(umpire);
}

export function endPhase(umpire: Umpire, side: Side): void {
  const { phase } = umpire.state;
  if (phase === "setUp") {
    umpire.report("public", side, "cwb.setUpEnded", {}, `The ${sideName(side)} army is ready.`);
    if (umpire.state.settingUp.length > 0) return;
    updateSightings(umpire);
  } else if (phase === "command") {
    checkStoppages(umpire, side);
    receiveOrders(umpire, side);
  } else if (phase === "movement") {
    for (const rule of umpire.battle.rules) rule.onMovementEnd?.(umpire, side);
    bringOnReinforcements(umpire, side);
    makeOwedMoves(umpire, side);
    reviewOrders(umpire, side);
    resupply(umpire, side);
  }
  for (const each of SIDES) trimExtensions(umpire, each, true);
  umpire.agenda.push({ step: "settle" }, { step: "nextPhase" });
}
