/** What a referee can correct. Each states how things should stand, so sending one twice does no more. */
import { facingField, tablePoint } from "../../../geometry/table";
import { action, flag, smallWhole, whole, type InputOf } from "../../../kit";
import { id } from "../actions/declared";
import { formation } from "../pieces";

export const corrections = {
  strength: action(
    "Set a unit's stands. One left with none is lost for good, and only a rewind brings it back.",
    {
      unit: id("A brigade or battery that is in play."),
      stands: smallWhole("The stands that it should have, up to those that it started with. A battery has 1."),
    },
    "META",
  ),
  place: action(
    "Put a unit or a leader elsewhere, at no cost. A leader is then detached. What is left out stays as it is.",
    {
      unit: id("A brigade, battery or leader that is on the table."),
      to: tablePoint.describe("Where he should stand, or the middle of its front edge.").optional(),
      facing: facingField("For a unit, the way that it should face.").optional(),
      formation: formation.describe("For a unit, its formation.").optional(),
      mounted: flag("For cavalry, whether it is in the saddle.").optional(),
    },
    "META",
  ),
  condition: action(
    "Put markers on a unit or take them off. It does not retreat. What is left out stays as it is.",
    {
      unit: id("A brigade or battery that is in play."),
      disordered: flag("For a brigade, whether it is in disorder.").optional(),
      lowOnAmmunition: flag("For a brigade, whether it is low on ammunition.").optional(),
      damaged: flag("For a battery, whether it is damaged.").optional(),
      silencedFor: whole("For a battery, how many of its side's fire steps it has still to sit out.")
        .min(0)
        .max(2)
        .optional(),
    },
    "META",
  ),
};

export type CorrectionOf<K extends keyof typeof corrections> = InputOf<typeof corrections, K>;
