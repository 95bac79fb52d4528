/** The tactical bot's Command Phase: orders for commands that have none, by aide or by initiative. */
import { enemyOf, sum } from "../../../kit";
import { isPending, type Step } from "../command/order";
import { isTroops } from "../pieces";
import { least } from "../position";
import type { CommandView } from "../view/declared";
import { act, type Desk, type Plays } from "./desk";

/** Out of 36. Below this, a loose cannon is too likely for the gain. */
const WORTH_A_ROLL = 3;
const TURNS_OF_REST = 2;
const TURNS_UNMOLESTED = 4;

function fitShare(desk: Desk, head: CommandView): number {
  const troops = desk.piecesUnder(head).filter(isTroops);
  const fit = troops.filter((one) => !desk.isWrecked(one) && one.morale !== "routed");
  return troops.length === 0
    ? 0
    : sum(fit.map(({ quarters }) => quarters)) / sum(troops.map(({ quarters }) => quarters || 1));
}

function isIdle(desk: Desk, head: CommandView, toTheArmy: boolean): boolean {
  const own = desk.army.orders.filter(({ command }) => command === head.id);
  if (own.some(isPending)) return false;
  if (own.some(({ status, since }) => status === "stopped" && since > desk.view.turn - TURNS_OF_REST)) return false;
  const order = desk.orderOf(head);
  const step = order?.steps[order.step - 1];
  if (!step || step.task === "await") return true;
  // An attack that has taken its ground, and has nobody left to fight, needs a new objective.
  const quiet = desk.piecesUnder(head).every(({ hex }) => desk.danger(hex) > 6);
  const still = desk.piecesUnder(head).every(({ movedOn }) => movedOn < desk.view.turn - 1);
  // The army commander also calls up those who have long been guarding ground that nobody wants.
  if (step.task === "defend") return toTheArmy && quiet && (order?.since ?? 0) <= desk.view.turn - TURNS_UNMOLESTED;
  return step.task === "attack" && (step.startAt ?? "") < desk.view.time && quiet && still;
}

/** Attack the nearest enemy if fit to; failing that, hold, where defence needs an order. */
function wishes(desk: Desk, head: CommandView, hex: string): Step[][] {
  const markers = desk.army.lastSeen.filter(({ stack }) => stack.troops).map(({ stack }) => stack);
  const enemy = least([...desk.enemies.filter(({ troops }) => troops), ...markers], (stack) =>
    desk.range(hex, stack.hex),
  );
  const hold: Step = {
    task: "defend",
    objective: hex,
    bounds: [{ keep: desk.at(hex).row > 2 ? "south" : "north", of: desk.map.hexes[0]?.name ?? hex }],
  };
  const attack: Step[][] =
    enemy && fitShare(desk, head) > 0.6 && !desk.view.night ? [[{ task: "attack", objective: enemy.hex }]] : [];
  return [...attack, ...(head.unorderedSince === undefined ? [] : [[hold]])];
}

function* order(desk: Desk, head: CommandView): Plays {
  const anchor = desk.piece(head.anchor);
  if (!anchor || !isIdle(desk, head, true)) return;
  for (const steps of wishes(desk, head, anchor.hex)) {
    const text = { command: head.id, steps };
    const method = (["inPerson", "aideWritten", "aideOral"] as const).find((way) =>
      desk.ask("previewOrder", { ...text, method: way }),
    );
    if (method) return yield act("issueOrder", { ...text, method });
  }
}

function* tryInitiative(desk: Desk, head: CommandView): Plays {
  const anchor = desk.piece(head.anchor);
  if (!anchor || !isIdle(desk, head, false)) return;
  const steps = wishes(desk, head, anchor.hex).find(
    (wish) => (desk.ask("previewInitiative", { command: head.id, steps: wish })?.chances ?? 0) >= WORTH_A_ROLL,
  );
  if (steps) yield act("rollInitiative", { command: head.id, steps });
}

export function* giveOrders(desk: Desk): Plays {
  const heads = (): CommandView[] =>
    desk.army.commands.filter(
      ({ id, head, level }) => id === head && level !== "army" && desk.piecesUnder(desk.command(id)).some(isTroops),
    );
  if (desk.army.staff.commandPoints > 0) for (const { id } of heads()) yield* order(desk, desk.command(id));
  for (const { id } of heads()) if (desk.command(id).head === id) yield* tryInitiative(desk, desk.command(id));

  const { casualties } = desk.view;
  const lead = casualties[enemyOf(desk.side)] - casualties[desk.side];
  const { demandsLeft = 0, demanding = true } = desk.army.armyStatus ?? {};
  // A demand is worth most when the enemy has just had the worst of it.
  if (demandsLeft > 0 && !demanding && lead > 15 && desk.seat.random() < 0.04) {
    const demand = desk.seat.legalActions().find(({ example }) => example.kind === "demandPanic");
    if (demand) yield act("demandPanic", {});
  }
}
