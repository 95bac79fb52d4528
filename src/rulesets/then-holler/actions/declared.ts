/** Everything that a player can do. */
import type { z } from "zod";
import { choiceFields, facingField, tablePoint } from "../../../geometry/table";
import { action, amount, list, shape, smallWhole, text, type ActionOf } from "../../../kit";
import { standingOrders } from "../state";

export const idField = (description: string): z.ZodString => text(description).max(80);
export const slotField = (description: string): z.ZodInt32 => smallWhole(description, 1);

const anyUnit = idField("The id of a regiment or a leader.");
export const regimentId = idField("The regiment's id.");
export const targetId = idField("The enemy regiment's id.");

const formation = {
  frontage: slotField("The stands in its front rank. By default, as now; a regiment enters in column.").optional(),
  lead: slotField(
    "Which of those is the lead company, from 1 on its own left. By default as now, or the middle of a new Frontage.",
  ).optional(),
};

export const placement = {
  to: tablePoint.describe("Where its lead company is to stand. By default, where it does.").optional(),
  facing: facingField("Degrees clockwise from north. By default, as now.").optional(),
  ...formation,
};

export const moving = {
  unit: anyUnit,
  to: tablePoint.describe("Where its lead company ends. Leave it out to re-form on the spot, or to charge.").optional(),
  via: list(tablePoint, "Points to pass through on the way, in order.").max(20).optional(),
  charge: idField("In place of `to`: an enemy regiment to go straight at, until in contact.").optional(),
  facing: facingField(
    "Degrees clockwise from north. By default a line keeps its facing, and a column, a charge or a regiment that is " +
      "entering faces the way that it was going.",
  ).optional(),
  ...formation,
};

export const actions = {
  endPhase: action("Ends set-up; or declines this card's order, or completes it without an attack.", {}),
  place: action("Free set-up: puts a regiment or a leader elsewhere in its zone.", { unit: anyUnit, ...placement }),
  activate: action(
    "Says which reserve this card activates. Ordering one of its units does so too. The order is still to give.",
    { command: idField("The command's id.") },
  ),
  changeLead: action("Begins an order by giving the lead to another stand of the front rank, at no cost.", {
    unit: regimentId,
    lead: slotField("The new lead company, from 1 on the regiment's own left."),
  }),
  push: action("Before a move: pays 1 FP to add D3 inches to it. The order is then that regiment's.", {
    unit: regimentId,
  }),
  move: action("Moves a regiment or a leader, or brings one on. A regiment may then fire or strike.", {
    ...moving,
    target: idField("An enemy to fire at or strike after it. If that cannot be done, nor is the move.").optional(),
  }),
  fire: action("Fires at an enemy regiment, which completes the order.", { unit: regimentId, target: targetId }),
  strike: action("Strikes an enemy regiment in melee, which completes the order.", {
    unit: regimentId,
    target: targetId,
  }),
  setStandingOrders: action(
    "Says how routine choices are to be made. Those left out stay as they are.",
    standingOrders.partial().shape,
    "META",
  ),
};

export type HollerAction = ActionOf<typeof actions>;
export type Kind = HollerAction["kind"];
export type InputOf<K extends Kind> = Extract<HollerAction, { kind: K }>["input"];

export const choices = shape("ThenHollerChoices", "What a legal action is about, and its limits.", {
  ...choiceFields,
  roadDistance: amount("For a regiment that starts on a road, the most inches if it ends on one too.").optional(),
});
export type Choices = z.infer<typeof choices>;
