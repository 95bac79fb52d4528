/** Events that tell of the game as a whole, and of what can be seen across the table. */
import { bookkeeping, bookkeepingUnless, event, flag, list, mayKnow, paceField } from "../../../kit";
import { seatDone, seatId, side, text, texts, whole } from "../../../kit";
import { choice, choiceKind, standingOrders } from "../choices";
import { DOUBLE_BLIND } from "../options";
import { stackFace } from "../pieces";
import { phase } from "../state";
import { task } from "../tasks";

export const tableEvents = {
  "cwb.setUpBegan": event("Both sides may now change their deployment.", {
    options: texts("The optional rules and open variants in play."),
    pace: paceField,
  }),
  "cwb.setUpEnded": bookkeeping("A side finished setting up.", { side }),
  "cwb.phaseBegan": event("Play moved on to a new phase.", {
    turn: whole("The turn, from 1."),
    time: text("The game's time, such as 1862-08-28 17:00."),
    side: side.describe("Whose turn it is."),
    phase,
  }),
  // These two are all that a viewer learns of the moves of an army that is not his.
  "cwb.stacksSeen": bookkeepingUnless(
    // In double-blind play a side has its own sightings, which hold all this and more.
    (viewer, data, options) => (options.includes(DOUBLE_BLIND) ? viewer === "spectator" : !mayKnow(viewer, data.side)),
    event("What can be seen of one side's stacks changed.", {
      side: side.describe("Whose stacks they are."),
      stacks: list(stackFace, "Stacks that are new, or look different."),
      vacated: texts("Hexes in which a stack is no longer seen."),
      path: texts("The hexes along which a move was seen to go, if one was."),
    }),
  ),
  "cwb.stacksSighted": bookkeepingUnless(
    (viewer) => viewer !== "referee",
    event("Double-blind: what one side can see of the enemy changed.", {
      side: side.describe("The side that is looking."),
      stacks: list(stackFace, "Enemy stacks that are newly in sight, or look different."),
      vacated: texts("Hexes in which a stack is no longer seen."),
      lostSight: texts("Those of them that get a last-seen marker."),
      cleared: texts("Last-seen markers that are taken up."),
    }),
  ),
  "cwb.destructionSeen": bookkeepingUnless(
    (viewer, data) => !mayKnow(viewer, data.side),
    event("A counter that everyone could see was destroyed.", {
      side: side.describe("Whose it was."),
      piece: text("Its id."),
      hex: text("Where it was."),
    }),
  ),
  "cwb.choiceAwaited": bookkeeping("Play stopped for a side's decision.", { side, choiceKind }),
  "cwb.choiceOffered": event("The details of a decision, for the side that must make it.", { side, choice }),
  "cwb.resolutionPaused": bookkeeping("What is left to resolve once a decision is made.", {
    pendingSteps: list(task, "The step that waits, then those that follow it. events/ gives their form."),
  }),
  "cwb.choiceMade": bookkeeping("The awaited decision was made.", { side }),
  "cwb.defensiveFireAsked": event("By mail: a side said whether play is to wait for its defensive fire.", {
    side,
    asks: flag("True if it is, from now on."),
  }),
  "cwb.standingOrdersSet": event("A side changed how it reacts without being asked.", {
    side,
    standingOrders,
    forSeat: seatId.describe("The subordinate whose orders they are. Absent for the side's own seat.").optional(),
  }),
  "cwb.seatFinished": bookkeeping("One of a side's seats ended the phase, or has nothing to do in it.", {
    side,
    finished: seatDone,
  }),
  "cwb.seatRecalled": bookkeeping("A seat that had nothing to do in this phase now has.", { side, seat: seatId }),
  "cwb.variantsChosen": event("A side chose its variants in secret.", { side, variants: texts("Their ids.") }),
  "cwb.specialRuleApplied": event("One of the booklet's special rules took effect.", {
    side,
    key: text("What the rule needs to remember."),
    value: text("Its value from now on."),
  }),
  "cwb.bridgeTried": event("A unit tried to destroy, repair or build a bridge.", {
    side,
    piece: text("The unit's id."),
    bridge: text("The id of the bridge or ford."),
    passed: flag("Whether the roll succeeded."),
  }),
  "cwb.bridgeChanged": event("A bridge was destroyed, repaired or built.", {
    bridge: text("The id of the bridge or ford."),
    standing: flag("Whether a bridge now stands there."),
  }),
  "cwb.battleDecided": event("The scenario ended and was scored.", {
    winner: side.describe("The side that won; absent for a draw.").optional(),
    victoryLevel: text("Such as minor victory, or draw."),
    verdict: text("The result in a sentence."),
    breakdown: texts("Each thing that counted."),
  }),
};
