/** The shapes of a proposed move and of the victory terms. */
import { amount, flag, list, oneOf, shape, shortText, shortTexts, side, text, texts, whole, z } from "../../../kit";
import { direction, formation } from "../pieces";
import { FLANKS, STANCES } from "../planning/intent";

const MOST_ADJUSTMENTS = 100;

const adjustment = shape(
  "CwbAdjustment",
  "One piece's part in a plan, as its player wants it. What is left out is as planned.",
  {
    piece: shortText("Its id."),
    to: shortText("The hex to end in.").optional(),
    formation: formation.describe("The formation to end in.").optional(),
    facing: direction.describe("The way that its stack is to face.").optional(),
    stays: flag("It keeps its hex and formation, or does not enter.").optional(),
  },
);
export type Adjustment = z.infer<typeof adjustment>;

export const moveWanted = {
  command: shortText("A corps, a division or a lone unit."),
  to: shortText("A hex or a place. A line is centred on it."),
  formation: oneOf("CwbMarchOrder", "How a command moves: in column by road, or abreast in line.", ["column", "line"])
    .describe("By default column while the enemy is far, and line within his reach.")
    .optional(),
  frontTo: shortText("For a line: the hex at its other end, up to 30 from `to`.").optional(),
  facing: direction.describe("By default, toward the enemy.").optional(),
  adjust: list(adjustment, `Changes to single pieces' moves, at most ${MOST_ADJUSTMENTS}. The others keep theirs.`)
    .max(MOST_ADJUSTMENTS)
    .optional(),
  warnings: flag("Also give the plan's `warnings`.").optional(),
};

export const ordersWanted = {
  command: moveWanted.command,
  stance: oneOf("CwbStance", "How much zeal a command shows, within its orders.", STANCES)
    .describe("By default, what the exchange of fire favours.")
    .optional(),
  flank: oneOf("CwbFlank", "A wing of a line, as it faces.", FLANKS)
    .describe("In an attack, the wing with which to reach round the enemy.")
    .optional(),
  commitReserve: flag("Keep no brigade back.").optional(),
  without: shortTexts("Commands under it that are to be left where they are.", 200).optional(),
  adjust: moveWanted.adjust,
  warnings: moveWanted.warnings,
  thorough: flag("Weigh each hex by the odds of all the fire that it would bring. It takes longer.").optional(),
};

export const movePlan = shape("MovePlan", "A command's move, as it might be made. Nothing has been done yet.", {
  actions: list(z.unknown(), "Each is an ActionInput. Send them in this order, with actAll."),
  ends: list(
    shape("CwbPlannedPiece", "Where a piece would stand once the actions are done.", {
      piece: text("Its id."),
      hex: text("Where."),
      formation: formation.optional(),
      facing: direction,
    }),
    "Each of the command's pieces that would be on the map, moved or not.",
  ),
  charges: list(
    shape("CwbPlannedCharge", "The input of a closeCombat action.", {
      pieces: texts("The attackers."),
      hex: text("The enemy's hex."),
    }),
    "From planOrders: close combats worth making afterwards. One may spoil the next, so preview each.",
  ),
  unmet: list(
    shape(
      "CwbUnmetAdjustment",
      "An adjustment that the rules forbid. The piece moves as if it had not been asked for.",
      {
        piece: text("Its id."),
        message: text("Why."),
        rule: text("The rule that forbids it.").optional(),
      },
    ),
    "Those of `adjust` that could not be made.",
  ),
  warnings: list(
    shape("CwbPlanWarning", "What Game.warnings would say of one of a plan's actions, once those before it are done.", {
      action: whole("Its place in `actions`, from 0."),
      code: text("Stable and in capitals, such as DRAWS_FIRE."),
      message: text("What would happen, for the player."),
      rule: text("The rulebook's case, where a rule is the cause.").optional(),
    }),
    "With `warnings`: what the actions would cost or risk.",
  ).optional(),
  complete: flag("False if the last action rolls a die. Ask again for the rest once it is done."),
  blind: flag("Double-blind: an unseen enemy may cut it short. Ask again after any sighting."),
});

export const victoryTerms = shape("CwbVictoryTerms", "What the battle is fought for, as one side knows it.", {
  measure: oneOf("CwbVictoryMeasure", "How the winner is found.", [
    "wreckedBrigades",
    "points",
    "exchange",
    "objectives",
    "conditions",
  ]),
  objectives: list(
    shape("CwbObjective", "Ground that scores for the side that was last in every hex of it.", {
      name: text("What to call it."),
      hexes: texts("Its hexes."),
      points: whole("What it scores."),
      side: side.describe("The only side that can score it.").optional(),
      held: texts("The hexes that this side was last in."),
      lost: texts("Those that the enemy was last in."),
    }),
    "The ground that scores.",
  ),
  conditions: texts("Its results by condition, awards, levels and shifts of level, as sentences."),
  casualtyInflicted: amount("For points: about what each strength point of enemy casualties scores.").optional(),
  casualtySuffered: amount("For points: about what each of its own gives the enemy.").optional(),
  variants: list(
    shape("CwbVariantTerms", "A variant that the side may choose in secret.", {
      id: text("Its id."),
      points: whole("What it gives the enemy."),
      group: text("At most one variant of a group may be chosen.").optional(),
      strength: whole("The strength points of the reinforcements that it brings."),
      time: text("When the first of them is due.").optional(),
    }),
    "During set-up, the variants that are open to it.",
  ),
});
