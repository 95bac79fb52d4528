/** What each command can be told, or can try, now. Every offer has passed the check that would accept it. */
import { allowed, type Side } from "../../../kit";
import { planConference, planDispatch } from "../command/army-orders";
import { refuseAttachment, refuseDroppingGoal } from "../command/attachments";
import { anchorOf, commandName } from "../command/chain";
import type { Command } from "../command/command";
import { refuseEmergencyRetreat } from "../command/emergency-retreat";
import { mayUseInitiative, planInitiative, rollerFor } from "../command/initiative";
import { method, type Step } from "../command/order";
import { panicExits } from "../command/panic-exits";
import { stoppageIsDue } from "../command/stoppage";
import { planSpring } from "../movement/surprise-march";
import { armyOf, hexOf, type Position } from "../position";
import { refuseOpeningOrder, refuseVariants, variantsOpenTo } from "../set-up/changes";
import { knownEnemy } from "../sight/enemy";
import { offer, type CwbOffer } from "./offer";

/** Orders to try as examples, the most warlike first. */
function likelyOrders(at: Position, side: Side, command: Command): Step[][] {
  const anchor = anchorOf(at, side, command);
  const enemy = anchor && knownEnemy(at, side).nearest(hexOf(at, anchor));
  const entry = armyOf(at, side).reinforcements.map((group) => group.entry);
  const steps: Step[] = [
    ...(enemy ? [{ task: "attack" as const, objective: enemy.name }] : []),
    ...(anchor
      ? [{ task: "move" as const, objective: anchor.hex }]
      : entry.map((objective) => ({ task: "attack" as const, objective }))),
    { task: "await" },
    ...panicExits(at, side, command.id).map((objective) => ({ task: "exit" as const, objective })),
  ];
  return steps.map((step) => [step]);
}

function armyOrders(at: Position, side: Side, command: Command): CwbOffer[] {
  if (armyOf(at, side).staff.commandPoints === 0) return [];
  for (const steps of likelyOrders(at, side, command)) {
    const text = { command: command.id, steps };
    const methods = method.options.filter((way) => allowed(planDispatch(at, side, text, way)));
    const [first] = methods;
    const label = `Send an order to ${commandName(at, side, command)}`;
    if (first)
      return [offer("issueOrder", label, { ...text, method: first }, { command: command.id, options: methods })];
  }
  return [];
}

function inCommandPhase(at: Position, side: Side, command: Command): CwbOffer[] {
  const { id } = command;
  const [name, about] = [commandName(at, side, command), { command: id }];
  const steps = !mayUseInitiative(at, side, command)
    ? undefined
    : likelyOrders(at, side, command).find((order) => allowed(planInitiative(at, side, { command: id, steps: order })));
  const superiors = armyOf(at, side)
    .commands.filter((to) => to.level !== "unit" && allowed(refuseAttachment(at, side, id, to.id)))
    .map((to) => to.id);
  return [
    ...armyOrders(at, side, command),
    ...(steps
      ? [offer("rollInitiative", `${rollerFor(command)}: roll for initiative`, { command: id, steps }, about)]
      : []),
    ...(superiors[0]
      ? [offer("attach", `${name}: attach`, { command: id, to: superiors[0] }, { ...about, options: superiors })]
      : []),
    ...(allowed(refuseDroppingGoal(at, side, id)) ? [offer("dropGoal", `${name}: drop its goal`, about, about)] : []),
  ];
}

function conference(at: Position, side: Side): CwbOffer[] {
  const orders = armyOf(at, side)
    .commands.filter(({ level }) => level === "corps")
    .map(({ id }) => ({ command: id, steps: [{ task: "await" as const }] }))
    .filter((text) => allowed(planConference(at, side, [text])));
  return orders.length > 0
    ? [offer("holdConference", "Hold a conference", { orders }, { options: orders.map(({ command }) => command) })]
    : [];
}

function inSetUp(at: Position, side: Side): CwbOffer[] {
  const options = variantsOpenTo(at, side);
  const variants = options.filter((id) => allowed(refuseVariants(at, side, [id]))).slice(0, 1);
  const orders = armyOf(at, side).commands.flatMap((command) => {
    const due = at.battle.scenario[side].freeOrders[command.id] !== undefined || anchorOf(at, side, command);
    const steps =
      due &&
      likelyOrders(at, side, command).find((order) =>
        allowed(refuseOpeningOrder(at, side, { command: command.id, steps: order })),
      );
    const label = `Write an opening order for ${commandName(at, side, command)}`;
    return steps ? [offer("writeOpeningOrder", label, { command: command.id, steps }, { command: command.id })] : [];
  });
  return [
    ...orders,
    ...(options.length > 0 ? [offer("chooseVariants", "Choose secret variants", { variants }, { options })] : []),
  ];
}

export function commandOffers(at: Position, side: Side): CwbOffer[] {
  const { phase } = at.state;
  if (phase === "setUp") return inSetUp(at, side);
  if (phase !== "command" && phase !== "movement") return [];
  const each = armyOf(at, side).commands.flatMap((command) => {
    const [name, about] = [commandName(at, side, command), { command: command.id }];
    return [
      ...(phase === "command" ? inCommandPhase(at, side, command) : []),
      ...(allowed(refuseEmergencyRetreat(at, side, command.id))
        ? [offer("emergencyRetreat", `${name}: emergency retreat`, about, about)]
        : []),
      ...(phase === "movement" && allowed(planSpring(at, side, command.id))
        ? [offer("springSurprise", `${name}: spring the surprise`, about, about)]
        : []),
    ];
  });
  if (phase === "movement") return each;
  return [
    ...each,
    ...conference(at, side),
    ...(stoppageIsDue(at, side) ? [offer("checkStoppage", "Check for stoppage", {})] : []),
  ];
}
