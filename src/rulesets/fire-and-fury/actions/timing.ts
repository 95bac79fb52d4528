import { refuse, type Refusal, sideName, type Side } from "../../../kit";
import { findLeader, type Position } from "../position";
import { awaiting, phaseName } from "../sequence";
import type { Phase } from "../state";
import type { FuryAction, Kind } from "./declared";

const PHASES: Partial<Record<Kind, readonly Phase[]>> = {
  place: ["setUp", "maneuver"],
  attach: ["maneuver"],
  detach: ["maneuver"],
  maneuver: ["maneuver"],
  move: ["maneuver"],
  changeFormation: ["maneuver"],
  charge: ["maneuver"],
  fire: ["defensiveFire", "offensiveFire"],
  fight: ["charge"],
};

/** Why a side cannot take an action of this kind now. */
export function refuseTiming(at: Position, side: Side, { kind, input }: FuryAction): Refusal | undefined {
  const { state } = at;
  const { choice, phase } = state;
  if (phase === "over") return refuse("GAME_OVER", "The battle is over.", "FF-127");
  if (kind === "setStandingOrders") return undefined;
  if (!awaiting(state).includes(side)) {
    const awaited = choice ? `a ${sideName(choice.side)} decision` : phaseName(state);
    return refuse("NOT_YOUR_TURN", `Play is waiting for ${awaited}.`, "FF-15");
  }
  if (choice)
    return kind === "answer"
      ? undefined
      : refuse("CHOICE_AWAITED", `First answer this. ${choice.question}`, choice.rule);
  if (kind === "answer") return refuse("NO_CHOICE_AWAITED", "No decision is awaited.", "FF-15");
  if (kind === "move" && findLeader(at, input.unit)) {
    const when = "Detached leaders move after all the units, once the maneuver phase has been ended";
    return phase === "leaderMovement" ? undefined : refuse("WRONG_PHASE", `${when}.`, "FF-16");
  }
  return (PHASES[kind]?.includes(phase) ?? true)
    ? undefined
    : refuse("WRONG_PHASE", `That cannot be done during ${phaseName(state)}.`, "FF-15");
}
