/** Events that tell a side what became of its own counters. */
import {
  amount,
  bookkeeping,
  bookkeepingUnless,
  event,
  flag,
  list,
  oneOf,
  side,
  text,
  texts,
  whole,
} from "../../../kit";
import { command } from "../command/command";
import { direction, formation, lossLine, moraleState, piece } from "../pieces";

const pieces = texts("The pieces' ids.");
const onePiece = text("The piece's id.");

const manner = oneOf("CwbManner", "How pieces came to move. Only a march or a charge spends movement points.", [
  "march",
  "charge",
  "retreat",
  "displacement",
]);

export const pieceEvents = {
  "cwb.mustered": bookkeeping("An army took the field.", {
    side,
    commands: list(command, "Its chain of command."),
    lossChart: list(lossLine, "Its brigades' losses at the start."),
    startingAmmunition: whole("Its artillery ammunition; absent if unlimited.").optional(),
  }),
  "cwb.piecesPlaced": bookkeepingUnless(
    (_viewer, data) => data.isNews === true,
    event("Counters were put on the map, or put down again differently.", {
      side,
      placed: list(piece, "The counters as they now are."),
      isNews: flag("No other event tells of it, so it is not bookkeeping.").optional(),
    }),
  ),
  "cwb.piecesRemoved": event("Counters left the map.", {
    side,
    pieces,
    removal: oneOf("CwbRemoval", "Why counters left the map.", ["destroyed", "fallen", "merged", "exited", "retired"]),
  }),
  "cwb.moved": event("Pieces moved together.", {
    side,
    pieces,
    path: texts("The hexes entered, in order."),
    manner,
    costs: list(amount("Movement points."), "What each piece paid."),
    usedRoad: flag("They moved at road rate."),
    tail: texts("Road columns: the hexes behind them that the column fills.").optional(),
    halted: flag("They can go no farther, except into close combat."),
    onTop: flag("They went on top of the stack there, and not beneath it."),
    facing: direction.describe("The way the whole stack there now faces."),
  }),
  "cwb.faced": bookkeeping("A stack turned.", { side, hex: text("Where it stands."), facing: direction }),
  "cwb.restacked": bookkeeping("A stack was put in a new order.", { side, pieces: texts("Its pieces, top first.") }),
  "cwb.formationChanged": event("A unit changed formation.", {
    side,
    piece: onePiece,
    formation,
    spent: amount("Its movement points spent in all, measured in its new allowance."),
  }),
  "cwb.forceMarched": event("A brigade bought 2 more movement points.", { side, piece: onePiece }),
  "cwb.moraleChanged": event("Units passed into another morale state.", { side, pieces, morale: moraleState }),
  "cwb.ammunitionChanged": event("Troops ran low on ammunition, or were resupplied.", {
    side,
    pieces,
    lowAmmo: flag("Whether they are now low."),
  }),
  "cwb.gunPointsChanged": event("A battery lost, detached or took in guns.", {
    side,
    piece: onePiece,
    gunPoints: whole("What it now has."),
    gunPointsLost: whole("How many it lost. Absent where guns were detached or given back.").optional(),
  }),
  "cwb.loadChanged": bookkeeping("A wagon issued supplies, or was refilled.", {
    side,
    piece: onePiece,
    load: whole("What it now carries."),
  }),
  "cwb.recoveryMarked": event("Straggler recovery markers were placed or lost.", {
    side,
    pieces,
    recovering: flag("Whether they now bear one."),
  }),
  "cwb.reformingMarked": event("Destroyed brigades were marked to re-form, or their markers taken up.", {
    side,
    placed: list(piece, "All that are now marked, as they would re-form."),
  }),
  "cwb.radiusTested": bookkeeping("Command radius was tested as a Movement Phase began.", {
    side,
    pieces: texts("Those found outside it."),
  }),
  "cwb.stackingTested": bookkeeping("A hex became overstacked, or ceased to be.", {
    side,
    hexes: texts("All that are now overstacked."),
  }),
  "cwb.reinforcementsDue": event("Pieces are ready to enter the map.", {
    side,
    arrival: text("The arrival's id."),
    entry: text("The entry that they come by."),
    due: whole("The first turn on which they may enter."),
    pieces: texts("Those waiting, in order of march. None, if the arrival is called off."),
  }),
  "cwb.entered": event("Reinforcements entered the map.", {
    side,
    entry: text("The entry that they came by."),
    placed: list(piece, "The counters as they entered."),
    queued: flag("They took a place in the entry's queue."),
  }),
};
