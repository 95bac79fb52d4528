/** Rule 10.2: a leader acts on his own, or loses his head. */
import { enemyOf, isRefusal, net, Refusal, ruled, sum, when, type Modifier, type Side } from "../../../kernel";
import { amended, firstRuling } from "../booklet/booklet-rule";
import { cell, INITIATIVE_NEEDS } from "../charts";
import { DEFENSIVE_ORDERS } from "../options";
import { armyOf, playing, type Position } from "../position";
import type { TaskOf } from "../tasks";
import type { Umpire } from "../umpire";
import {
  anchorOf,
  changeCommand,
  commandNamed,
  commandOf,
  headOf,
  leaderOf,
  lineOfCommand,
  orderInForce,
  ratingOf,
  sharesLeader,
  subordinatesOf,
} from "./chain";
import type { Command } from "./command";
import { isIdleAndUnengaged } from "./defensive-orders";
import { isDelayed, type OrderText, type Step } from "./order";
import { refuseOrderText } from "./order-check";
import { accept, cancelPending, endOrders, ordersTo, progress, writeOrder } from "./order-log";
import { hasPanicked } from "./panic-exits";
import { checkStoppages } from "./stoppage";

export interface Attempt {
  /** The command whose leader rolls. */
  readonly command: string;
  /** The command that is to have the new order, if it is one under him. */
  readonly for?: string | undefined;
  /** None, to cancel his orders and do nothing. */
  readonly steps?: Step[] | undefined;
  readonly text?: string | undefined;
  readonly goals?: OrderText["goals"];
}

export interface InitiativeOdds {
  readonly needs: number;
  readonly rating: number;
  readonly modifiers: Modifier[];
}

const refuse = (message: string, rule: string): Refusal => new Refusal("NO_INITIATIVE", message, rule);

const gist = (steps: readonly Step[]): string =>
  JSON.stringify(steps.map(({ task, objective, command }) => [task, objective?.toLowerCase(), command]));

/** 10.2c: one attempt a formation, and none below a leader who has made his. */
function refuseSecondTry(at: Position, side: Side, own: Command, target: Command): Refusal | undefined {
  const tried = [...lineOfCommand(at, side, own), target].find(({ initiativeOn }) => initiativeOn === at.state.turn);
  if (!tried) return undefined;
  return refuse(`${tried.leader ?? tried.id} has rolled for initiative this turn, so ${own.leader} may not.`, "10.2c");
}

function refuseTarget(at: Position, side: Side, own: Command, target: Command, attempt: Attempt): Refusal | undefined {
  if (target !== own) {
    if (target.superior !== own.id) return refuse(`${target.id} is not directly under ${own.leader}.`, "10.5b");
    if (anchorOf(at, side, target)?.hex !== leaderOf(at, side, own)?.hex) {
      return refuse(`${own.leader} must be in the same hex as ${target.leader ?? target.id} to give a goal.`, "10.5b");
    }
  }
  const { steps, goals } = attempt;
  if (!steps && hasPanicked(at, side)) return refuse("The army has panicked, and may only leave the field.", "panic");
  if (!steps) return goals ? new Refusal("BAD_ORDER", "Goals need an order to carry them.", "10.5b") : undefined;
  if (ordersTo(at, side, target.id).some((order) => isDelayed(order) && gist(order.steps) === gist(steps))) {
    return refuse(`${target.id} already has that order in delay, and initiative cannot hurry it.`, "10.2f");
  }
  const rolled = goals?.find(({ command }) =>
    armyOf(at, side).commands.some((c) => c.id === command && c.initiativeOn === at.state.turn),
  );
  if (rolled) return refuse(`${rolled.command} has rolled for itself this turn.`, "10.2c");
  return refuseOrderText(at, side, { command: target.id, steps, goals }, "initiative");
}

/** 10.2e: those who began the battle above him count, fallen or not. */
function antiInitiative(at: Position, side: Side, own: Command, steps: readonly Step[]): Modifier[] {
  const roster = at.battle.rosters[side];
  const above = lineOfCommand(at, side, own)
    .slice(1)
    .map(({ id }) => roster.leader(roster.printedCommands.get(id)?.leader ?? ""))
    .flatMap(({ id, antiInitiative = 0 }) => when(true, "10.2d", `${id}'s anti-initiative`, antiInitiative));
  const defending = steps.length > 0 && steps.every(({ task }) => task === "defend");
  if (playing(at, DEFENSIVE_ORDERS) && defending) return [];
  return amended(at, above, (rule, ratings) => rule.antiInitiative?.(at, side, own, steps, ratings));
}

export function planInitiative(at: Position, side: Side, attempt: Attempt): InitiativeOdds | Refusal {
  const own = commandNamed(at, side, attempt.command);
  if (isRefusal(own)) return own;
  const target = commandNamed(at, side, attempt.for ?? own.id);
  if (isRefusal(target)) return target;
  if (own.level === "army" || !leaderOf(at, side, own) || sharesLeader(at, side, own)) {
    return refuse(`Only a corps or division leader on the map can use initiative, and ${own.id} has none.`, "10.2");
  }
  const refusal =
    refuseSecondTry(at, side, own, target) ??
    firstRuling(at, (rule) => rule.refuseInitiative?.(at, side, own)) ??
    refuseTarget(at, side, own, target, attempt);
  if (refusal) return refusal;
  const modifiers = antiInitiative(at, side, own, attempt.steps ?? []);
  const rating = ratingOf(at, side, own) + net(modifiers);
  const bonus = when(
    isIdleAndUnengaged(at, side, own),
    "optional: defensive orders",
    "to the dice: no orders, and not engaged",
    1,
  );
  return { needs: cell(INITIATIVE_NEEDS, rating) - net(bonus), rating, modifiers: [...modifiers, ...bonus] };
}

/** 10.2c: a division whose leader has rolled is no part of his corps leader's attempt, so it keeps what it had. */
function leaveOutDivisionsThatRolled(umpire: Umpire, side: Side, corps: Command): void {
  const old = orderInForce(umpire, side, corps);
  for (const division of subordinatesOf(umpire, side, corps)) {
    if (division.initiativeOn !== umpire.state.turn || division.order !== undefined) continue;
    const steps: Step[] = old
      ? old.steps.slice(old.step - 1, old.step).map(({ next: _, until: __, ...step }) => step)
      : [{ task: "await" }];
    writeOrder(umpire, side, { command: division.id, steps }, { source: "corps", status: "inForce", goal: true });
  }
}

function takeNewOrders(umpire: Umpire, side: Side, own: Command, { steps, text, goals, ...attempt }: Attempt): void {
  const target = commandOf(umpire, side, attempt.for ?? own.id);
  if (target.level === "corps") leaveOutDivisionsThatRolled(umpire, side, target);
  cancelPending(umpire, side, target.id);
  const goal = target.level !== "corps";
  // A division can do nothing, while its corps goes on, only by making that its goal.
  const wanted = steps ?? (goal && headOf(umpire, side, target) !== target ? [{ task: "await" as const }] : undefined);
  if (!wanted) return endOrders(umpire, side, target.id, "cancelled");
  // An order that procrastination holds back is taken up, and not written again.
  const held = ordersTo(umpire, side, target.id).find((o) => o.status === "held" && gist(o.steps) === gist(wanted));
  const provenance = { source: "initiative", status: "accepted", goal, sender: own.leader } as const;
  const order = held
    ? progress(umpire, side, held, { status: "accepted" })
    : writeOrder(umpire, side, { command: target.id, steps: wanted, text, goals }, provenance);
  accept(umpire, side, order);
}

export function rollInitiative(umpire: Umpire, side: Side, attempt: Attempt): Refusal | undefined {
  const refusal = planInitiative(umpire, side, attempt);
  if (isRefusal(refusal)) return refusal;
  checkStoppages(umpire, side);
  const { needs, rating, modifiers } = refusal;
  changeCommand(
    umpire,
    side,
    attempt.command,
    { initiativeOn: umpire.state.turn },
    `${commandOf(umpire, side, attempt.command).leader} tries his initiative.`,
  );
  const own = commandOf(umpire, side, attempt.command);
  const dice = umpire.roll(side, 2);
  const passed = sum(dice) >= needs;
  const workings = { table: "initiativeNeeds", column: String(Math.max(0, Math.min(4, rating))), house: rating < 0 };
  const ruling = ruled("10.2", String(cell(INITIATIVE_NEEDS, rating)), { ...workings, modifiers, dice });
  const summary = `${own.leader} needs ${needs} for initiative, rolls ${sum(dice)} and ${passed ? "acts" : "fails"}.`;
  umpire.confide(side, "cwb.initiativeRolled", { commandId: own.id, passed }, summary, [ruling]);
  if (passed) takeNewOrders(umpire, side, own, attempt);
  for (const rule of umpire.battle.rules) rule.afterInitiative?.(umpire, side, own, passed);
  if (sum(dice) === 2) umpire.next({ step: "looseCannon", side, command: own.id });
  return undefined;
}

/** 10.2g: the enemy is told, and asked for an order. */
export function announceLooseCannon(umpire: Umpire, task: TaskOf<"looseCannon">): void {
  const { side } = task;
  const command = commandOf(umpire, side, task.command);
  const leader = command.leader ?? command.id;
  const hasOrders = orderInForce(umpire, side, headOf(umpire, side, command)) !== undefined;
  const summary = `${leader}, who has ${hasOrders ? "accepted" : "no"} orders, is a loose cannon.`;
  umpire.report("public", side, "cwb.looseCannon", { leader, hasOrders }, summary, [ruled("10.2g", "loose cannon")]);
  const question = `Write ${leader} an order for this turn: to move, to attack, or to stand.`;
  umpire.ask(enemyOf(side), task, { kind: "looseCannon", rule: "10.2g", question, pieces: [leader], options: [] });
}

export function giveLooseCannonOrder(umpire: Umpire, { side, command }: TaskOf<"looseCannon">, step: Step): void {
  endOrders(umpire, side, command, "cancelled");
  cancelPending(umpire, side, command);
  const goal = commandOf(umpire, side, command).level !== "corps";
  const kind = step.task === "await" ? "simple" : "complex";
  const provenance = { source: "looseCannon", status: "inForce", goal, kind } as const;
  writeOrder(umpire, side, { command, steps: [step] }, provenance, [ruled("10.2g", "written by the enemy")]);
}
