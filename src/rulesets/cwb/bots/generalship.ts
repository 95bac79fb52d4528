/** The tactical bot's Command Phase: orders for commands that have none, by aide or by initiative. */
import { enemyOf, sum } from "../../../kit";
import { isPending, type Step } from "../command/order";
import { isTroops } from "../pieces";
import { least } from "../position";
import type { CommandView } from "../view/declared";
import type { Plays } from "./seat";
import type { Situation } from "./situation";

/** Out of 36. Below this, a loose cannon is too likely for the gain. */
const WORTH_A_ROLL = 3;
const TURNS_OF_REST = 2;
const TURNS_UNMOLESTED = 4;

function fitShare(situation: Situation, head: CommandView): number {
  const troops = situation.piecesUnder(head).filter(isTroops);
  const fit = troops.filter((one) => !situation.isWrecked(one) && one.morale !== "routed");
  return troops.length === 0
    ? 0
    : sum(fit.map(({ quarters }) => quarters)) / sum(troops.map(({ quarters }) => quarters || 1));
}

function isIdle(situation: Situation, head: CommandView, toTheArmy: boolean): boolean {
  const own = situation.army.orders.filter(({ command }) => command === head.id);
  if (own.some(isPending)) return false;
  if (own.some(({ status, since }) => status === "stopped" && since > situation.view.turn - TURNS_OF_REST))
    return false;
  const order = situation.orderOf(head);
  const step = order?.steps[order.step - 1];
  if (!step || step.task === "await") return true;
  // An attack that has taken its ground, and has nobody left to fight, needs a new objective.
  const quiet = situation.piecesUnder(head).every(({ hex }) => situation.danger(hex) > 6);
  const still = situation.piecesUnder(head).every(({ movedOn }) => movedOn < situation.view.turn - 1);
  // The army commander also calls up those who have long been guarding ground that nobody wants.
  if (step.task === "defend")
    return toTheArmy && quiet && (order?.since ?? 0) <= situation.view.turn - TURNS_UNMOLESTED;
  return step.task === "attack" && (step.startAt ?? "") < situation.view.time && quiet && still;
}

/** Attack the nearest enemy if fit to; failing that, hold, where defence needs an order. */
function wishes(situation: Situation, head: CommandView, hex: string): Step[][] {
  const markers = situation.army.lastSeen.filter(({ stack }) => stack.troops).map(({ stack }) => stack);
  const enemy = least([...situation.enemies.filter(({ troops }) => troops), ...markers], (stack) =>
    situation.range(hex, stack.hex),
  );
  const hold: Step = {
    task: "defend",
    objective: hex,
    bounds: [{ keep: situation.at(hex).row > 2 ? "south" : "north", of: situation.map.hexes[0]?.name ?? hex }],
  };
  const attack: Step[][] =
    enemy && fitShare(situation, head) > 0.6 && !situation.view.night
      ? [[{ task: "attack", objective: enemy.hex }]]
      : [];
  return [...attack, ...(head.unorderedSince === undefined ? [] : [[hold]])];
}

function* order(situation: Situation, head: CommandView): Plays {
  const anchor = situation.piece(head.anchor);
  if (!anchor || !isIdle(situation, head, true)) return;
  for (const steps of wishes(situation, head, anchor.hex)) {
    const text = { command: head.id, steps };
    const method = (["inPerson", "aideWritten", "aideOral"] as const).find((way) =>
      situation.seat.tryAsk("previewOrder", { ...text, method: way }),
    );
    if (method) return yield { kind: "issueOrder", input: { ...text, method } };
  }
}

function* tryInitiative(situation: Situation, head: CommandView): Plays {
  const anchor = situation.piece(head.anchor);
  if (!anchor || !isIdle(situation, head, false)) return;
  const steps = wishes(situation, head, anchor.hex).find(
    (wish) =>
      (situation.seat.tryAsk("previewInitiative", { command: head.id, steps: wish })?.chances ?? 0) >= WORTH_A_ROLL,
  );
  if (steps) yield { kind: "rollInitiative", input: { command: head.id, steps } };
}

export function* giveOrders(situation: Situation): Plays {
  const heads = (): CommandView[] =>
    situation.army.commands.filter(
      ({ id, head, level }) =>
        id === head && level !== "army" && situation.piecesUnder(situation.command(id)).some(isTroops),
    );
  if (situation.army.staff.commandPoints > 0)
    for (const { id } of heads()) yield* order(situation, situation.command(id));
  for (const { id } of heads())
    if (situation.command(id).head === id) yield* tryInitiative(situation, situation.command(id));

  const { casualties } = situation.view;
  const lead = casualties[enemyOf(situation.side)] - casualties[situation.side];
  const { demandsLeft = 0, demanding = true } = situation.army.armyStatus ?? {};
  // A demand is worth most when the enemy has just had the worst of it.
  if (demandsLeft > 0 && !demanding && lead > 15 && situation.seat.random() < 0.04) {
    const demand = situation.seat.legalActions().find(({ example }) => example.kind === "demandPanic");
    if (demand) yield { kind: "demandPanic", input: {} };
  }
}
