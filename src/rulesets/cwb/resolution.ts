/** Works through what an action has set going, until it is all resolved or a player must decide something. */
import { must, refuse, type Refusal, SIDES, sideName, isRefusal, type Side } from "../../kit";
import { continueCloseCombat } from "./close-combat/close-combat";
import { announceLooseCannon, giveLooseCannonOrder } from "./command/loose-cannon";
import type { Step } from "./command/order";
import { resolveFire } from "./fire/fire";
import { checkMorale } from "./morale/check";
import { runToSafety } from "./morale/rally";
import { formLine, holdGround, regroup } from "./morale/reactions";
import { makeWay, retreat } from "./morale/retreat";
import { dressLines, trimExtensions } from "./movement/extended-line";
import { penaliseOverstacking, planRestack, restack } from "./movement/stacking";
import { armyOf, hexNamed, type Position } from "./position";
import { nextPhase } from "./sequence";
import { updateSightings } from "./sight/sightings";
import { reviewRecoveryMarks } from "./supply/recovery";
import type { Task } from "./tasks";
import type { Umpire } from "./umpire";

/** The rules that hold at all times, applied whenever the dust has settled. */
function settle(umpire: Umpire): void {
  for (const side of SIDES) {
    trimExtensions(umpire, side, false);
    penaliseOverstacking(umpire, side);
    // Overstacking can rout a part of an extended line.
    trimExtensions(umpire, side, false);
    // Its collapse may then relieve that hex, or crowd its parent's.
    penaliseOverstacking(umpire, side);
  }
  updateSightings(umpire);
  for (const side of SIDES) reviewRecoveryMarks(umpire, side);
}

function perform(umpire: Umpire, task: Task, answer?: string): void {
  switch (task.step) {
    case "fire":
      return resolveFire(umpire, task);
    case "morale":
      return checkMorale(umpire, task);
    case "holdGround":
      return holdGround(umpire, task, answer);
    case "formLine":
      return formLine(umpire, task, answer);
    case "retreat":
      return retreat(umpire, task, answer);
    case "makeWay":
      return makeWay(umpire, task, answer);
    case "regroup":
      return regroup(umpire, task, answer);
    case "dressLines":
      return dressLines(umpire, task.side, task.pieces);
    case "runToSafety":
      return runToSafety(umpire, task);
    case "closeCombat":
      return continueCloseCombat(umpire, task);
    case "looseCannon":
      return announceLooseCannon(umpire, task);
    case "settle":
      return settle(umpire);
    case "nextPhase":
      return nextPhase(umpire);
  }
}

export function resolve(umpire: Umpire): void {
  while (umpire.agenda.length > 0 && !umpire.state.waitingFor) perform(umpire, umpire.agenda.shift() as Task);
  if (!umpire.state.waitingFor) return umpire.state.verdict ? undefined : settle(umpire);
  updateSightings(umpire);
  umpire.record("cwb.resolutionPaused", "referee", { pendingSteps: [...umpire.agenda] }, "The resolution waits.");
}

/** Takes up the stored agenda, and gives back the task that was waiting. */
function resume(umpire: Umpire, side: Side): Task {
  const [waiting, ...rest] = umpire.state.agenda;
  umpire.report("public", side, "cwb.choiceMade", {}, `The ${sideName(side)} player decides.`);
  umpire.next(...rest);
  return must(waiting, "the task that was waiting");
}

export interface Answer {
  readonly option: string;
  readonly choice?: string | undefined;
  readonly stack?: readonly string[] | undefined;
}

export function answerChoice(umpire: Umpire, side: Side, { option, choice: id, stack }: Answer): Refusal | undefined {
  const choice = must(armyOf(umpire, side).choice, "the choice awaited");
  const deny = (message: string): Refusal => refuse("BAD_ANSWER", message, choice.rule);
  if (id !== undefined && id !== choice.id) return deny(`The choice awaited is ${choice.id}, not ${id}.`);
  if (choice.kind === "looseCannon") return deny("A loose cannon is answered with orderLooseCannon.");
  const spelled = umpire.battle.map.grid.find(option)?.name ?? option.trim();
  const answer = choice.options.find((allowed) => allowed.toLowerCase() === spelled.toLowerCase());
  if (answer === undefined) return deny(`"${option}" is not one of ${choice.options.join(", ")}.`);
  const [waiting] = umpire.state.agenda;
  const order = stack && planRestack(umpire, side, stack);
  if (isRefusal(order)) return order;
  if (
    order &&
    !(waiting?.step === "regroup" && waiting.mayRestack && order.every((one) => choice.pieces.includes(one.id)))
  ) {
    return refuse("BAD_ANSWER", "Only a stack that has just fought a close combat may restack now.", "12.1");
  }
  const task = resume(umpire, side);
  if (order) restack(umpire, side, order);
  perform(umpire, task, answer);
  return undefined;
}

export interface LooseOrder {
  readonly task: Step["task"];
  readonly objective?: string | undefined;
}

function planLooseOrder(at: Position, { task, objective }: LooseOrder): Step | Refusal {
  if (at.state.waitingFor?.kind !== "looseCannon")
    return refuse("BAD_ANSWER", "There is no loose cannon to order.", "10.2g");
  if (task === "await") return { task };
  if ((task !== "move" && task !== "attack") || objective === undefined) {
    return refuse(
      "BAD_ORDER",
      "A loose cannon can be told to await, or to move or attack toward an objective.",
      "10.2g",
    );
  }
  const hex = at.battle.map.place(objective) ? undefined : hexNamed(at, objective);
  return isRefusal(hex) ? hex : { task, objective };
}

export function orderLooseCannon(umpire: Umpire, side: Side, order: LooseOrder): Refusal | undefined {
  const step = planLooseOrder(umpire, order);
  if (isRefusal(step)) return step;
  const task = resume(umpire, side);
  if (task.step === "looseCannon") giveLooseCannonOrder(umpire, task, step);
  return undefined;
}
