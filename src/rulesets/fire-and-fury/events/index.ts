/** Everything that can happen. All of it is public but a side's standing and dropped orders, and how far its seats have got. */
import { tableFootprint, tablePoint, tablePose } from "../../../geometry/table";
import {
  amount,
  bookkeeping,
  event,
  flag,
  list,
  oneOf,
  paceField,
  shape,
  side,
  text,
  texts,
  whole,
} from "../../../kit";
import { seatDone, seatId, type EventOf } from "../../../kit";
import { CHARGE_RESULTS, FIRE_RESULTS, GESTURE_FATES, LEADER_FATES } from "../charts";
import { choice, standingOrders } from "../choices";
import { activity, formation, leader, maneuverResult, unit as unitRecord, unitFate } from "../pieces";
import { contact, declaration, phase } from "../state";

const fireResult = oneOf("FireAndFuryFireResult", "A column of the fire table.", FIRE_RESULTS);
const chargeResult = oneOf("FireAndFuryChargeResult", "A row of the charge table.", CHARGE_RESULTS);

export const contribution = shape("FireAndFuryContribution", "What one unit adds to the fire at one target.", {
  unit: text("Its id."),
  stands: list(whole("A stand."), "Those of its front rank that fire, counted from 1 on its left."),
  points: amount("Their fire points, after any halving and doubling."),
  range: amount("The shortest of their ranges."),
  notes: texts("What halved or doubled them, each with its rule."),
});

const unit = text("The unit's id.");
const leaderId = text("The leader's id.");
const officer = text("The id of a leader, or of a brigade for its own commander.");
const position = tablePoint.describe("Where he now stands.");
const route = list(tablePoint, "The path of its position, from where it started.");
const inches = amount("The length of that path.");

const placement = {
  unit,
  pose: tablePose.describe("The middle of its front edge, and its facing."),
  columnTrack: list(tablePoint, "For a march column, the path along which it lies, from its head back.").optional(),
  drawnUp: formation.describe("Its formation."),
  mounted: flag("It is cavalry in the saddle."),
  footprint: tableFootprint.describe("The ground that it covers."),
};
const journey = { ...placement, route, inches, crossedWorks: flag("It has crossed breastworks on the way.") };

const tableEvents = {
  "fire-and-fury.deployed": event("The armies took the field.", {
    options: texts("The options in play."),
    pace: paceField,
    troops: list(unitRecord, "Every brigade and battery, those yet to come included."),
    generals: list(leader, "Every leader."),
  }),
  "fire-and-fury.phaseBegan": event("Play moved on. A phase with nothing to do is passed over.", {
    turn: whole("The turn, from 1; 0 during set-up."),
    time: text("The game's time, such as 1862-12-13 07:00."),
    side: side.describe("Whose player turn it is, or who sets up."),
    turnPhase: phase,
  }),
  "fire-and-fury.choiceOffered": event("A charge stopped for a decision.", { awaitedChoice: choice }),
  "fire-and-fury.choiceMade": bookkeeping("The awaited decision was made.", { side, answer: text("The option.") }),
  "fire-and-fury.standingOrdersSet": event("A side changed what it does without being asked.", {
    side,
    ordersInForce: standingOrders,
    actingSeat: seatId.describe("For a subordinate's orders, his seat.").optional(),
  }),
  "fire-and-fury.seatFinished": event("A seat ended its part of the phase. Only its side is told.", {
    finished: seatDone,
  }),
  "fire-and-fury.fireDeclared": event("A seat declared its fire. Only its side is told.", { declaration }),
  "fire-and-fury.defensiveFireAsked": event("By mail: a side said whether play is to wait for its defensive fire.", {
    side,
    asks: flag("True if it is, from now on."),
  }),
  "fire-and-fury.battleDecided": event("The battle ended and was scored.", {
    winner: side.describe("Who won. Absent for a draw.").optional(),
    victoryLevel: text("decisive victory, marginal victory or draw."),
    verdict: text("The result in a sentence."),
    breakdown: texts("Each thing that counted."),
  }),
};

const movementEvents = {
  "fire-and-fury.placed": event("A unit was put somewhere, in set-up or by the referee.", placement),
  "fire-and-fury.maneuvered": event("A brigade rolled on the maneuver table.", {
    unit,
    maneuverResult,
    activity: activity.describe("What it may do."),
  }),
  "fire-and-fury.moved": event("A unit moved, entered, turned or changed formation in its Maneuver phase.", {
    ...journey,
    activity: activity.describe("All that it has now done in this player turn."),
  }),
  "fire-and-fury.orderDropped": event(
    "A brigade was sent before it had rolled, and its result allowed none of the order. Only its side is told.",
    { unit },
  ),
  "fire-and-fury.retreated": event("A unit fell back. Any contact with it is broken.", journey),
  "fire-and-fury.advanced": event("A brigade that had charged took the position or broke through.", {
    ...journey,
    brokeThrough: flag("It was a breakthrough."),
    activity: activity.describe("What it has done. A breakthrough starts this afresh."),
  }),
};

const combatEvents = {
  "fire-and-fury.fired": event("All the fire at one target was rolled.", {
    side: side.describe("Who fired."),
    target: text("The id of the unit fired at, or for snipers of the leader."),
    contributions: list(contribution, "Who fired, and with what."),
    firePoints: amount("The total."),
    fireResult: fireResult.describe("Absent if there was too little fire for a roll.").optional(),
  }),
  "fire-and-fury.fireHeld": event("Units had a target in a fire step, and did not fire.", {
    side,
    unitsHolding: texts("Their ids."),
  }),
  "fire-and-fury.charged": event("A brigade reached the enemy.", {
    unit,
    contacts: list(contact, "One for each unit that its front touches."),
  }),
  "fire-and-fury.gestureMade": event("A commander made a courageous gesture.", {
    side,
    officer,
    gestureFate: oneOf("FireAndFuryGestureFate", "What a gesture does to the man who makes it.", GESTURE_FATES),
    gestureModifier: whole("What it adds to his side's total in this combat."),
  }),
  "fire-and-fury.chargeFought": event("Both sides rolled on the charge table.", {
    side: side.describe("Who charged."),
    attackers: texts("The charging brigades, the lead unit first."),
    defenders: texts("The units charged, the lead unit first."),
    attackerTotal: whole("The attacker's die with its modifiers."),
    defenderTotal: whole("The defender's die with its modifiers."),
    chargeResult,
  }),
  "fire-and-fury.combatEnded": bookkeeping("Some charging brigades are in contact no longer.", {
    attackers: texts("Their ids."),
  }),
};

const conditionEvents = {
  "fire-and-fury.disordered": event("A brigade fell into disorder.", { unit }),
  "fire-and-fury.rallied": bookkeeping("A brigade's disorder ended.", { unit }),
  "fire-and-fury.worksCleared": bookkeeping("A brigade that had crossed breastworks has paid for it.", { unit }),
  "fire-and-fury.standsLost": event("A brigade lost stands.", {
    unit,
    losses: whole("How many."),
    lossCause: oneOf("FireAndFuryLossCause", "What cost a brigade stands.", [
      "fire",
      "charge",
      "broken",
      "blockedRetreat",
      "referee",
    ]),
    drawnUp: formation.describe("Its formation afterwards."),
  }),
  "fire-and-fury.standsRestored": event("The referee gave a brigade back some of its stands.", {
    unit,
    standsRestored: whole("How many."),
  }),
  "fire-and-fury.unitLost": event("A unit left the game for good.", { unit, unitFate }),
  "fire-and-fury.ranLow": event("A brigade ran low on ammunition.", { unit }),
  "fire-and-fury.resupplied": event("A brigade is no longer low on ammunition.", { unit }),
  "fire-and-fury.silenced": event("A battery was silenced.", { unit, fireSteps: whole("How many it must sit out.") }),
  "fire-and-fury.silenceServed": bookkeeping("A silenced battery sat out a fire step.", {
    unit,
    fireSteps: whole("How many are left. At 0 it has recovered."),
  }),
  "fire-and-fury.damaged": event("A battery was damaged.", { unit }),
  "fire-and-fury.repaired": event("The referee ruled that a battery is not damaged.", { unit }),
};

const leaderEvents = {
  "fire-and-fury.leaderMoved": event("A leader rode somewhere, or was put there. He is then detached.", {
    leader: leaderId,
    position,
    route,
    moveUsed: amount("The share of his move that he has now used."),
  }),
  "fire-and-fury.leaderAttached": event("A leader joined a brigade.", {
    leader: leaderId,
    unit,
    route,
    moveUsed: amount("The share of his move that he has now used."),
  }),
  "fire-and-fury.leaderDetached": event("A leader left his brigade, and stands where he was.", { leader: leaderId }),
  "fire-and-fury.leaderChecked": event("A leader or an exceptional brigade commander rolled for his life.", {
    officer,
    leaderFate: oneOf("FireAndFuryLeaderFate", "A row of the fallen-leader table.", LEADER_FATES),
    woundedUntil: whole("He gives no bonus until his side's player turn in this turn is over.").optional(),
    onFootIn: whole("He moves as infantry in this turn.").optional(),
  }),
  "fire-and-fury.leaderRecovered": bookkeeping("A slight wound no longer tells.", { officer }),
  "fire-and-fury.leaderLost": event("A leader or a brigade commander fell, was captured or was relieved.", {
    side,
    officer,
    officerName: text("What he was called."),
    countsAsKilled: flag("The enemy scores for him."),
    replacementDue: whole("For a leader, the turn in which his replacement is due.").optional(),
  }),
  "fire-and-fury.leaderReplaced": event("Another officer took over a lost leader's command.", {
    leader: leaderId,
    officerName: text("What he is called."),
    position,
  }),
};

export const events = { ...tableEvents, ...movementEvents, ...combatEvents, ...conditionEvents, ...leaderEvents };
export type Events = typeof events;
export type FuryEvent = EventOf<Events>;
export type DataOf<K extends keyof Events> = Extract<FuryEvent, { type: K }>["data"];
