/** Everything that can happen. All of it is public but for standing orders. */
import { tableFootprint, tablePoint, tablePose } from "../../../geometry/table";
import {
  amount,
  bookkeeping,
  bookkeepingUnless,
  event,
  flag,
  list,
  oneOf,
  paceField,
  side,
  text,
  texts,
  whole,
  type EventOf,
} from "../../../kit";
import { card } from "../deck";
import { ASPECTS } from "../formation";
import { fatigue, frontage, lead, leader, regiment } from "../pieces";
import { smokeMarker, standingOrders } from "../state";

export const aspect = oneOf("ThenHollerAspect", "One of the sectors round a regiment.", ASPECTS);

const owner = side.describe("Whose it is.");
const ofRegiment = { side: owner, unit: text("The regiment's id.") };
const ofLeader = { side: owner, leader: text("The leader's id.") };
const stance = {
  pose: tablePose.describe("The centre of its lead company, and its facing."),
  frontage,
  lead,
  footprint: tableFootprint.describe("Its stands."),
};
const route = list(tablePoint, "The way that it went, from start to end.");
const tiring = { fatigueCost: whole("The Fatigue Points that this cost it."), fatigue };
const attack = {
  ...ofRegiment,
  ...tiring,
  target: text("The enemy regiment's id."),
  aspect: aspect.describe("The target's sector that the attack came from."),
  combatGrade: whole("The Fatigue Points inflicted."),
  targetFatigue: whole("The Fatigue Points that the target now has."),
};

export const events = {
  "then-holler.mustered": event("The armies took their places.", {
    options: texts("The options in play."),
    pace: paceField,
    regiments: list(regiment, "Every regiment, on the table or not."),
    commanders: list(leader, "Every leader."),
  }),
  "then-holler.setUpBegan": event("A side may now redraw its line.", { side: owner }),
  "then-holler.regimentPlaced": event("A regiment was set up.", { ...ofRegiment, ...stance }),
  "then-holler.leaderPlaced": event("A leader was set up, or driven from his place by an enemy regiment.", {
    ...ofLeader,
    position: tablePoint.describe("Where he now is."),
  }),
  "then-holler.deckShuffled": event("A pass through the deck began.", { pass: whole("The pass, from 1.") }),
  "then-holler.cardTurned": event("A card was turned. Its die chose among those left.", {
    card: card.describe("The card."),
    ordering: side.describe("The side that may give an order on it, if it is a number.").optional(),
    activates: flag("Whether it activates a reserve as well."),
  }),
  "then-holler.reserveActivated": event("A reserve became free to enter.", {
    side: owner,
    command: text("The command's id."),
  }),
  "then-holler.leadChanged": event("A regiment gave the lead to another company. No stand moved.", {
    ...ofRegiment,
    pose: stance.pose,
    lead,
  }),
  "then-holler.pushed": event("A regiment was pushed to go further.", {
    ...ofRegiment,
    ...tiring,
    inches: amount("What it adds to the move."),
  }),
  "then-holler.moved": event("A regiment moved, entered or re-formed.", {
    ...ofRegiment,
    ...stance,
    ...tiring,
    route,
    inches: amount("How far it went."),
    enemiesCharged: texts("The enemy regiments that it came into contact with."),
    disordered: flag("Whether it is now disordered."),
  }),
  "then-holler.leaderMoved": event("A leader moved or entered.", {
    ...ofLeader,
    position: tablePoint.describe("Where he now is."),
    route,
    inches: amount("How far he went."),
  }),
  "then-holler.fired": event("A regiment fired.", {
    ...attack,
    aimPoint: tablePoint.describe("Where the line of fire ended."),
    inches: amount("The range, in inches."),
  }),
  "then-holler.struck": event("A regiment struck in melee.", attack),
  "then-holler.smokeLaid": bookkeeping("A volley left smoke.", { smokeLine: smokeMarker.describe("Where it hangs.") }),
  "then-holler.smokeCleared": event("All the smoke blew away.", {}),
  "then-holler.orderEnded": bookkeepingUnless(
    (_viewer, data) => data.unused === true,
    event("A card's order was completed or declined.", {
      side: owner,
      unused: flag("No one was given an order on the card.").optional(),
    }),
  ),
  "then-holler.commandRolled": event("A leader rolled for Command Quality.", {
    ...ofLeader,
    commandQuality: whole("The Fatigue Points that each of his regiments in range sheds."),
    commandRange: amount("His Command Range, in inches."),
  }),
  "then-holler.recovered": event("A regiment shed fatigue, on a Jack or an Ace.", {
    ...ofRegiment,
    fatigueShed: whole("The Fatigue Points that it lost."),
    fatigue,
  }),
  "then-holler.leaderRisked": event("A leader with the enemy in his Command Range rolled for his life.", {
    ...ofLeader,
    killed: flag("Whether he fell."),
  }),
  "then-holler.routed": event("A regiment ran, and is disordered.", {
    ...ofRegiment,
    ...stance,
    route,
    inches: amount("How far it ran."),
  }),
  "then-holler.standLost": event("A regiment lost a stand, and has others.", {
    ...ofRegiment,
    ...stance,
    stands: whole("The stands that it has left."),
  }),
  "then-holler.regimentLost": event("A regiment lost its last stand, or ran off the table with all that it had.", {
    ...ofRegiment,
    routedOff: flag("Whether it ran off the table."),
  }),
  "then-holler.regimentCorrected": event("The referee put a regiment right.", {
    ...ofRegiment,
    regiment: regiment.describe("As it now stands."),
  }),
  "then-holler.leaderCorrected": event("The referee put a leader right.", {
    ...ofLeader,
    commander: leader.describe("As he now stands."),
  }),
  "then-holler.standingOrdersSet": event("A side changed how its routine choices are made.", {
    side: owner,
    instructions: standingOrders.describe("All its standing orders."),
  }),
  "then-holler.battleDecided": event("A side broke, or the last pass ended.", {
    winner: side.describe("Absent for a draw.").optional(),
    verdict: text("The result in a sentence."),
    breakdown: texts("How each side's points were made up."),
  }),
};

export type HollerEvent = EventOf<typeof events>;
