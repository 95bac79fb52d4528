/** The turn sequence (FF-15 to FF-17). */
import { enemyOf, must, ruledOn, sideName, spoken, type Side } from "../../kit";
import { fightAll } from "./charge/combat";
import { healWounds, replaceLeaders } from "./command/fallen";
import { leadersFreeToMove } from "./command/leaders";
import { rollManeuver } from "./command/maneuver";
import { hasAnyTarget, volleysOf } from "./fire/declaration";
import { noteHeldFire } from "./fire/holding";
import { resupply, rollFire, serveSilence } from "./fire/volleys";
import { shake } from "./losses";
import { hasYetToRoll } from "./movement/orders";
import { brigadesOf, idsOf, unitWith, type Position } from "./position";
import type { FuryRecorder } from "./recorder";
import type { Phase, State } from "./state";
import { seatsAtWork } from "./teams/awaited";
import { rollDeclaredFire } from "./teams/fire";
import { decideOnPoints, endsSuddenly } from "./victory";

/** Whose part a phase is. */
const actorIn = ({ phasing }: State, phase: Phase): Side => (phase === "defensiveFire" ? enemyOf(phasing) : phasing);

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

export function beginPhase(
  recorder: FuryRecorder,
  phase: Phase,
  side = recorder.state.phasing,
  turn = recorder.state.turn,
): void {
  const time = timeOf(recorder, turn);
  const name = phaseName({ ...recorder.state, phasing: side, phase });
  const summary = phase === "maneuver" ? `Turn ${turn}, ${spoken(time)}: ${name}.` : `${name}.`;
  recorder.announce("fire-and-fury.phaseBegan", { turn, time, side, turnPhase: phase }, summary);
}

export function beginPlayerTurn(recorder: FuryRecorder, side: Side, turn: number): void {
  beginPhase(recorder, "maneuver", side, turn);
  for (const { id, name } of brigadesOf(recorder, side).filter(({ crossedWorks }) => crossedWorks)) {
    recorder.announce("fire-and-fury.worksCleared", { unit: id }, `${name} is clear of the abatis.`);
    shake(recorder, id, ruledOn("stated", "FF-102", "crossed breastworks"));
  }
  replaceLeaders(recorder, side);
}

/** Says whether it waits for the player. */
function openFireStep(recorder: FuryRecorder, phase: "defensiveFire" | "offensiveFire"): boolean {
  const side = actorIn(recorder.state, phase);
  if (!hasAnyTarget(recorder, side)) return false;
  beginPhase(recorder, phase);
  if (recorder.state.teams?.[side]) {
    const waits = seatsAtWork(recorder, side).length > 0;
    if (!waits) rollDeclaredFire(recorder, side, phase);
    return waits;
  }
  const order = recorder.state.standingOrders[side][phase];
  if (order === "hold") noteHeldFire(recorder, side, []);
  rollFire(recorder, side, volleysOf(recorder, side, [], order === "atWill"));
  return order === "ask";
}

const ORDER = ["maneuver", "leaderMovement", "defensiveFire", "offensiveFire", "charge"] as const;
type TurnPhase = (typeof ORDER)[number];

/** Says whether it waits for a player. */
function open(recorder: FuryRecorder, phase: TurnPhase): boolean {
  if (phase === "defensiveFire" || phase === "offensiveFire") return openFireStep(recorder, phase);
  const hasWork = (phase === "charge" ? recorder.state.contacts : leadersFreeToMove(recorder)).length > 0;
  if (hasWork) beginPhase(recorder, phase);
  return hasWork;
}

/** What the rules do at the end of a phase, whether it was played or passed over. */
function close(recorder: FuryRecorder, phase: TurnPhase): void {
  const side = actorIn(recorder.state, phase);
  if (phase === "maneuver") {
    for (const id of idsOf(brigadesOf(recorder, side))) {
      const brigade = unitWith(recorder, id);
      if (brigade.disordered && hasYetToRoll(brigade)) rollManeuver(recorder, brigade);
    }
    resupply(recorder, side);
  }
  if (phase === "defensiveFire" || phase === "offensiveFire") serveSilence(recorder, side);
  if (phase === "charge") healWounds(recorder, side);
}

/** Ends the present phase, and goes on until a player is needed. */
export function moveOn(recorder: FuryRecorder): void {
  const { phase: present, phasing, turn } = recorder.state;
  if (present === "setUp")
    return phasing === "confederate" ? beginPhase(recorder, "setUp", "union") : beginPlayerTurn(recorder, "union", 1);
  for (const phase of ORDER.slice(ORDER.findIndex((one) => one === present))) {
    if (phase !== present && open(recorder, phase)) return;
    close(recorder, phase);
    if (endsSuddenly(recorder)) return;
  }
  if (phasing === "union") beginPlayerTurn(recorder, "confederate", turn);
  else if (turn < recorder.battle.turns.length) beginPlayerTurn(recorder, "union", turn + 1);
  else decideOnPoints(recorder);
}

export function endPhase(recorder: FuryRecorder): void {
  const { phase } = recorder.state;
  if (phase === "charge") return fightAll(recorder);
  if (phase === "defensiveFire" || phase === "offensiveFire")
    noteHeldFire(recorder, actorIn(recorder.state, phase), []);
  moveOn(recorder);
}

/** After any action or correction: the battle may be over, or the last combat of the phase may have been fought. */
export function carryOn(recorder: FuryRecorder): void {
  const { phase, contacts, choice } = recorder.state;
  if (!endsSuddenly(recorder) && phase === "charge" && contacts.length === 0 && !choice) moveOn(recorder);
}
