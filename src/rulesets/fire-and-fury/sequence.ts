/** The turn sequence (FF-15 to FF-17). */
import { enemyOf, isRefusal, must, ruledOn, sideName, spoken, type Side } from "../../kit";
import { fightAll } from "./charge/combat";
import { healWounds, replaceLeaders } from "./command/fallen";
import { inchesLeftTo, startingPointOf } from "./command/leaders";
import { rollManeuver } from "./command/maneuver";
import { declareFire, hasAnyTarget } from "./fire/declaration";
import { resupply, rollFire, serveSilence } from "./fire/volleys";
import { shake } from "./losses";
import { hasYetToRoll } from "./movement/orders";
import type { Leader } from "./pieces";
import { brigadesOf, idsOf, unitWith, type Position } from "./position";
import type { Phase, State } from "./state";
import type { Umpire } from "./umpire";
import { decideOnPoints, endsSuddenly } from "./victory";

/** Whose part a phase is. */
export const actorIn = ({ phasing }: State, phase: Phase): Side =>
  phase === "defensiveFire" ? enemyOf(phasing) : phasing;

export const awaiting = (state: State): Side[] =>
  state.phase === "over" || state.units.length === 0 ? [] : [state.choice?.side ?? actorIn(state, state.phase)];

export const timeOf = ({ battle: { turns } }: Position, turn: number): string =>
  must(turns[Math.max(0, turn - 1)], "time");

const PHASE_NAMES: Readonly<Record<Phase, string>> = {
  setUp: "set-up",
  maneuver: "maneuver",
  leaderMovement: "leader movement",
  defensiveFire: "defensive fire",
  offensiveFire: "offensive fire",
  charge: "charges",
  over: "over",
};

export const phaseName = (state: State): string =>
  state.phase === "over"
    ? "the battle is over"
    : `${sideName(actorIn(state, state.phase))} ${PHASE_NAMES[state.phase]}`;

export function beginPhase(umpire: Umpire, phase: Phase, side = umpire.state.phasing, turn = umpire.state.turn): void {
  const time = timeOf(umpire, turn);
  const name = phaseName({ ...umpire.state, phasing: side, phase });
  const summary = phase === "maneuver" ? `Turn ${turn}, ${spoken(time)}: ${name}.` : `${name}.`;
  umpire.announce("fire-and-fury.phaseBegan", { turn, time, side, turnPhase: phase }, summary);
}

export function beginPlayerTurn(umpire: Umpire, side: Side, turn: number): void {
  beginPhase(umpire, "maneuver", side, turn);
  for (const { id, name } of brigadesOf(umpire, side).filter(({ crossedWorks }) => crossedWorks)) {
    umpire.announce("fire-and-fury.worksCleared", { unit: id }, `${name} is clear of the abatis.`);
    shake(umpire, id, ruledOn("stated", "FF-102", "crossed breastworks"));
  }
  replaceLeaders(umpire, side);
}

export const leadersFreeToMove = (at: Position): Leader[] =>
  at.state.leaders.filter(
    (leader) =>
      leader.side === at.state.phasing &&
      leader.status !== "outOfAction" &&
      inchesLeftTo(at, leader) > 0 &&
      !isRefusal(startingPointOf(at, leader)),
  );

/** Says whether it waits for the player. */
function openFireStep(umpire: Umpire, phase: "defensiveFire" | "offensiveFire"): boolean {
  const side = actorIn(umpire.state, phase);
  if (!hasAnyTarget(umpire, side)) return false;
  beginPhase(umpire, phase);
  const order = umpire.state.standingOrders[side][phase];
  const volleys = order === "atWill" ? declareFire(umpire, side, { atWill: true }) : [];
  if (!isRefusal(volleys)) rollFire(umpire, side, volleys);
  return order === "ask";
}

const ORDER = ["maneuver", "leaderMovement", "defensiveFire", "offensiveFire", "charge"] as const;
type TurnPhase = (typeof ORDER)[number];

/** Says whether it waits for a player. */
function open(umpire: Umpire, phase: TurnPhase): boolean {
  if (phase === "defensiveFire" || phase === "offensiveFire") return openFireStep(umpire, phase);
  const hasWork = (phase === "charge" ? umpire.state.contacts : leadersFreeToMove(umpire)).length > 0;
  if (hasWork) beginPhase(umpire, phase);
  return hasWork;
}

/** What the rules do at the end of a phase, whether it was played or passed over. */
function close(umpire: Umpire, phase: TurnPhase): void {
  const side = actorIn(umpire.state, phase);
  if (phase === "maneuver") {
    for (const id of idsOf(brigadesOf(umpire, side))) {
      const brigade = unitWith(umpire, id);
      if (brigade.disordered && hasYetToRoll(brigade)) rollManeuver(umpire, brigade);
    }
    resupply(umpire, side);
  }
  if (phase === "defensiveFire" || phase === "offensiveFire") serveSilence(umpire, side);
  if (phase === "charge") healWounds(umpire, side);
}

/** Ends the present phase, and goes on until a player is needed. */
export function moveOn(umpire: Umpire): void {
  const { phase: present, phasing, turn } = umpire.state;
  if (present === "setUp")
    return phasing === "confederate" ? beginPhase(umpire, "setUp", "union") : beginPlayerTurn(umpire, "union", 1);
  for (const phase of ORDER.slice(ORDER.findIndex((one) => one === present))) {
    if (phase !== present && open(umpire, phase)) return;
    close(umpire, phase);
    if (endsSuddenly(umpire)) return;
  }
  if (phasing === "union") beginPlayerTurn(umpire, "confederate", turn);
  else if (turn < umpire.battle.turns.length) beginPlayerTurn(umpire, "union", turn + 1);
  else decideOnPoints(umpire);
}

export function endPhase(umpire: Umpire): void {
  if (umpire.state.phase === "charge") fightAll(umpire);
  else moveOn(umpire);
}

/** After any action or correction: the battle may be over, or the last combat of the phase may have been fought. */
export function carryOn(umpire: Umpire): void {
  const { phase, contacts, choice } = umpire.state;
  if (!endsSuddenly(umpire) && phase === "charge" && contacts.length === 0 && !choice) moveOn(umpire);
}
