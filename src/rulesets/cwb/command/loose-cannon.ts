/** Rule 10.2g: a leader loses his head, and the enemy writes his order for a turn. */
import { enemyOf, ruled, sideName, type Side } from "../../../kit";
import { armyOf } from "../position";
import { mayName } from "../sight/naming";
import type { TaskOf } from "../tasks";
import type { Umpire } from "../umpire";
import { commandOf, headOf, orderInForce, ownOrder, takesGoals } from "./chain";
import type { Step } from "./order";
import { accept, acceptedOrder, cancelPending, endOrders, progress, writeOrder } from "./order-log";

export function announceLooseCannon(umpire: Umpire, task: TaskOf<"looseCannon">): void {
  const { side } = task;
  const command = commandOf(umpire, side, task.command);
  const leader = command.leader ?? command.id;
  const order = orderInForce(umpire, side, headOf(umpire, side, command)) ?? acceptedOrder(umpire, side, command);
  const hasOrders = order !== undefined;
  const someone = `a ${sideName(side)} leader`;
  const announced = mayName(umpire, "public", side, leader) ? leader : "";
  const summary = `${announced || someone}, who has ${hasOrders ? "accepted" : "no"} orders, is a loose cannon.`;
  const why = [ruled("10.2g", "loose cannon")];
  umpire.report("public", side, "cwb.looseCannon", { leader: announced, hasOrders }, summary, why);

  const pieces = mayName(umpire, enemyOf(side), side, leader) ? [leader] : [];
  const question = `Write ${pieces[0] ?? someone} an order for this turn: to move, to attack, or to stand.`;
  umpire.ask(enemyOf(side), task, { kind: "looseCannon", rule: "10.2g", question, pieces, options: [] });
}

export function giveLooseCannonOrder(umpire: Umpire, { side, command }: TaskOf<"looseCannon">, step: Step): void {
  endOrders(umpire, side, command, "cancelled");
  cancelPending(umpire, side, command);
  const goal = takesGoals(commandOf(umpire, side, command));
  const kind = step.task === "await" ? "simple" : "complex";
  const provenance = { source: "looseCannon", status: "inForce", goal, kind } as const;
  writeOrder(umpire, side, { command, steps: [step] }, provenance, [ruled("10.2g", "written by the enemy")]);
}

/** The enemy's order lasts for the one turn. One that was accepted meanwhile has waited for it. */
export function endLooseCannons(umpire: Umpire, side: Side): void {
  for (const command of armyOf(umpire, side).commands) {
    const order = ownOrder(umpire, side, command);
    if (order?.source !== "looseCannon") continue;
    progress(umpire, side, order, { status: "cancelled" }, [ruled("10.2g", "the loose cannon's turn is over")]);
    const waiting = acceptedOrder(umpire, side, command);
    if (waiting) accept(umpire, side, waiting);
  }
}
