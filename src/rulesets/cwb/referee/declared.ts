/** What a referee can correct. Each states how things should stand, so sending one twice does no more. */
import { action, shortText, shortTexts, side, smallWhole, type InputOf } from "../../../kit";
import { orderStatus } from "../command/order";
import { direction, moraleState } from "../pieces";

const owner = side.describe("Whose it is.");

export const corrections = {
  strength: action(
    "Set a brigade's marks on the loss chart, or a battery's gun points. A unit left with nothing is destroyed.",
    {
      side: owner,
      piece: shortText("A brigade or a battery that is on the map."),
      casualties: smallWhole("For a brigade: all its casualties, in strength points.").optional(),
      stragglers: smallWhole("For a brigade: all its stragglers, in strength points.").optional(),
      gunPoints: smallWhole("For a battery: the gun points that it has.").optional(),
    },
    "META",
  ),
  place: action(
    "Put pieces in another hex, or turn them, at no cost. They draw no fire.",
    {
      side: owner,
      pieces: shortTexts("The pieces' ids. They must be on the map.", 100).min(1),
      hex: shortText("Where they should stand."),
      facing: direction.describe("The way that the whole stack should face. By default, as it does.").optional(),
    },
    "META",
  ),
  morale: action(
    "Set the morale state of a unit's stack. It does not retreat or straggle.",
    { side: owner, piece: shortText("Any unit in the stack."), morale: moraleState },
    "META",
  ),
  orderStatus: action(
    "Set an order's status. One that is accepted or put in force does away with those before it, as usual.",
    { side: owner, order: shortText("The order's id, such as U1."), status: orderStatus },
    "META",
  ),
};

export type CorrectionOf<K extends keyof typeof corrections> = InputOf<typeof corrections, K>;
