/** What a client may ask without acting. Each answer comes from the same checks as the action that it is about. */
import type { z } from "zod";
import {
  amount,
  flag,
  heavyQuestion,
  list,
  modifier,
  oneOf,
  question,
  scenarioQuestion,
  shape,
  shortText,
  side,
  text,
  texts,
  whole,
} from "../../../kit";
import { attempting, charging, dispatching, firing, movers, offRoad } from "../actions/declared";
import { choices } from "../actions/offer";
import { orderKind } from "../command/order";
import { firerShare } from "../events/combat";
import { basis, direction, formation, pieceKind } from "../pieces";
import { ROAD_CLASSES, TERRAINS } from "../scenario/battle-map";
import { movePlan, moveWanted, ordersWanted, victoryTerms } from "./declared-plans";
import { names } from "./names";
import { obligations } from "./obligations";
import { battery, victoryHex } from "./standing";

/** In movement points. A client may give a huge figure to mean no limit. */
const FARTHEST = 1_000_000;

const asSide = {
  side: side.describe("For the referee: whose question it is. A side can ask only its own.").optional(),
};

const road = oneOf("CwbRoad", "A class of road.", ROAD_CLASSES);

const map = shape("CwbMap", "The battlefield. It is a reconstruction, and every height is model-estimated.", {
  name: text("The battlefield's name."),
  credit: text("Whose data it uses. Show this wherever the map is shown.").optional(),
  northAngle: whole(
    "Degrees clockwise from the top of the page to north: 0, or 90 if the rows run north and south. `row`, `across` and directions such as NE go by the page.",
  ),
  hexes: list(
    shape("CwbHex", "A hex. Its centre is at x = across / 2 and y = row × √3 / 2, in hex widths.", {
      name: text("Such as B25.10: sheet B, row 25, hex 10."),
      row: whole("From 1 at the top of the page. The row in its name may differ."),
      across: whole("Half hexes from the left. Its neighbours are ±2 in its row, and ±1 in the rows beside it."),
      level: whole("In levels of 30 feet."),
      terrain: oneOf("CwbTerrain", "What covers a hex.", TERRAINS),
    }),
    "Every hex in play.",
  ),
  hexsides: list(
    shape("CwbHexside", "A side of a hex that has something on it. Each is listed from both its hexes.", {
      hex: text("The hex."),
      direction: direction.describe("Which of its sides."),
      road: road.optional(),
      water: oneOf("CwbWater", "Rivers and creeks are crossed only at a bridge or ford.", [
        "river",
        "creek",
        "stream",
      ]).optional(),
      crossing: oneOf("CwbCrossing", "A way over water. Line cannot use a bridge.", ["bridge", "ford"]).optional(),
      slope: oneOf("CwbSlope", "Two levels, or a mark on the map, make a slope; three make an extreme one.", [
        "slope",
        "extreme",
      ]).optional(),
      protective: flag("It shelters this hex from fire that comes through it."),
      trench: flag("That shelter is a trench."),
    }),
    "The sides that have a road, water, a slope or cover.",
  ),
  features: list(
    shape("CwbFeature", "A road, railroad, watercourse, crossing or area. Orders may name it.", {
      id: text("Its id."),
      name: text("Its name."),
      kind: text("Such as road, water or forest."),
      road: road.describe("For a road, or a railroad that serves as one: its class.").optional(),
      basis,
      hexes: texts("Its hexes; for a road, in order."),
    }),
    "The named features.",
  ),
  places: list(
    shape("CwbPlace", "A named hex, such as a farm, a hill or an entry. Orders may name it.", {
      name: text("Its name."),
      hex: text("Where."),
      basis,
    }),
    "The places and entries.",
  ),
});

const counter = shape("CwbCounter", "What is printed on a counter, less the brigades' secret figures.", {
  side,
  id: text("Its id."),
  name: text("What to call it."),
  shortName: text("What to print on it: a brigade's commander or nickname, or else its id."),
  kind: pieceKind,
  command: text("The command that it starts in, or leads."),
  rating: whole("For a leader, from 0 to 4.").optional(),
  basis: basis.optional(),
});

const turn = shape("CwbTurn", "A turn of the scenario.", {
  time: text("Such as 1862-08-28 17:00."),
  night: flag("It is an hour-long night turn."),
  visibility: whole("In hexes; absent in full daylight.").optional(),
  basis: basis.describe("Of a twilight turn's visibility.").optional(),
});

const reachable = shape("CwbReachable", "A hex in which a move may end.", {
  hex: text("The hex."),
  cost: amount("The most movement points that any of the pieces pays."),
  path: texts("The hexes entered, in order."),
  byRoad: flag("The way pays road rates."),
  halts: flag("Movement ends there, in an enemy ZOC or among routed troops."),
  overstacks: flag("The hex would be overstacked, and suffers for it unless units leave before the phase ends."),
  inRadius: flag("The first piece would be in the radius of the leader or HQ that it traces to, or needs none."),
  toGo: amount("What is left of its order's route from there, if the order is under way. Less is nearer.").optional(),
  remaining: amount("Leader movement points from there to `toward`.").optional(),
  facing: direction.describe("With `facings`: the way that units would face there, if the move names none.").optional(),
  frontFacings: list(
    direction,
    "With `facings`, for a line within 10 hexes of the enemy: those that have the nearest to its front, its present one first.",
  ).optional(),
});

const odds = (
  name: string,
  description: string,
): z.ZodArray<z.ZodObject<{ result: z.ZodString; chances: z.ZodInt32 }, z.core.$strict>> =>
  list(
    shape(name, description, { result: text("The chart's cell."), chances: whole("Out of 36.") }),
    "Each result that can come up.",
  );

const sided = <F extends z.ZodRawShape>(args: F): F & typeof asSide => ({ ...args, ...asSide });

export const questions = {
  map: scenarioQuestion("The battlefield.", {}, map),
  forces: scenarioQuestion(
    "Both armies' counters, whether or not this scenario uses them.",
    {},
    list(counter, "The counters."),
  ),
  names: scenarioQuestion(
    "What to call every piece and command that a view can hold. Only a new detachment of guns adds to it.",
    {},
    names,
  ),
  turns: scenarioQuestion("The scenario's turn track.", {}, list(turn, "From turn 1.")),
  reach: question(
    "Where pieces can end a move now. For reinforcements, where `enter` can take them.",
    sided({
      pieces: movers,
      enterAt: shortText("For reinforcements: where they enter. By default their entry hex.").optional(),
      formation: formation.describe("For reinforcements. By default column, mounted or limbered.").optional(),
      offRoad,
      overstacking: flag(
        "Also list the full hexes in which a move may pause, as when two brigades change places.",
      ).optional(),
      facings: flag("Also give each hex's `facing` and `frontFacings`.").optional(),
      within: amount("Only those that cost the first unit no more than this.").min(-FARTHEST).max(FARTHEST).optional(),
      toward: shortText("A hex or place to measure `remaining` to.").optional(),
    }),
    list(reachable, "Nearest first."),
  ),
  offers: question(
    "The legal actions of one piece.",
    sided({ piece: shortText("Its id."), kind: shortText("Only this kind of action.").optional() }),
    list(
      shape("CwbOffer", "A kind of action that a piece can take now.", { kind: text("The action's kind."), choices }),
      "One of each kind.",
    ),
  ),
  targets: question(
    "What can be fired at.",
    sided({ firers: firing.firers.describe("By default, every unit.").optional() }),
    list(
      shape("CwbTarget", "A legal target.", {
        hex: text("Its hex."),
        atGuns: flag("The target is artillery."),
        firers: texts("The units that can fire at it, alone or together."),
      }),
      "The targets.",
    ),
  ),
  fieldOfFire: question(
    "The hexes that a unit could fire into, by its arc, range and line of sight, once in line or unlimbered.",
    sided({
      piece: shortText("Its id."),
      hex: shortText("Where it would stand. By default, where it does.").optional(),
      facing: direction.describe("The way that it would face. By default, as it does.").optional(),
    }),
    texts("The hexes."),
  ),
  sight: question(
    "Whether there is a line of fire between two hexes, as far as the viewer knows who stands between.",
    sided({ from: shortText("The firer's hex."), to: shortText("The target's hex.") }),
    shape("CwbSight", "A line of sight.", {
      clear: flag("Nothing blocks it."),
      range: whole("In hexes."),
      blockedAt: text("The hex that blocks it.").optional(),
      rule: text("The rulebook's case.").optional(),
      reason: text("Why it is blocked.").optional(),
    }),
  ),
  fog: heavyQuestion(
    "Double-blind: the hexes in which a side would not see an enemy stack. In other games there are none.",
    sided({}),
    texts("The hexes."),
  ),
  previewFire: question(
    "A fire's column, shifts and exact odds. Guns beneath troops are taken to be unlimbered.",
    sided(firing),
    shape("CwbFirePreview", "What a fire would be.", {
      firers: list(firerShare, "What each unit gives."),
      firePoints: amount("Their total, before rounding down."),
      modifiers: list(modifier, "The column shifts."),
      column: text("The column, after shifts."),
      odds: odds("CwbFireOdds", "One result of the fire table."),
      expectedLosses: amount("The mean loss, in points."),
      ammunition: whole("The artillery ammunition that it would use."),
    }),
  ),
  previewCloseCombat: question(
    "Whether a close combat may be made, and on what terms.",
    sided(charging),
    shape("CwbChargePreview", "What a close combat would be.", {
      cost: amount("The most movement points that any attacker pays."),
      flank: flag("It comes through the defender's flank."),
      attackPoints: whole("The attacker's points on the odds table, before losses."),
    }),
  ),
  previewOrder: question(
    "An army order's cost, its time on the way and its odds, if the receiver's orders are then as they are now.",
    sided(dispatching),
    shape("CwbOrderPreview", "What an order would be.", {
      kind: orderKind,
      attacks: flag("A step of it would count as an attack, whatever it is called."),
      cost: whole("In command points."),
      arrives: whole("The turn on which it would arrive."),
      time: text("That turn's time; absent if the scenario ends first.").optional(),
      modifiers: list(modifier, "What makes up its acceptance value, and any column shift."),
      column: text("The acceptance table's column."),
      odds: odds("CwbAcceptanceOdds", "One result of the acceptance table: A, D1, D2, or Dt for distorted."),
      victoryPoints: whole("What it would give the enemy, once sent and accepted, where a booklet charges for orders."),
      victoryPointsEachTurn: whole("What it would go on giving him in each turn after that."),
    }),
  ),
  previewInitiative: question(
    "A leader's odds of initiative.",
    sided(attempting),
    shape("CwbInitiativePreview", "What an initiative roll would need.", {
      needs: whole("On two dice."),
      attacks: flag("A step of it would count as an attack, whatever it is called."),
      chances: whole("Of success, out of 36. A loose cannon has 1."),
      modifiers: list(modifier, "The anti-initiative of those above him."),
    }),
  ),
  planMove: heavyQuestion(
    "How a whole command might go toward a hex in this phase: ordinary actions, for actAll.",
    sided(moveWanted),
    movePlan,
  ),
  planOrders: heavyQuestion(
    "How a command might carry out its written orders in this Movement Phase: ordinary actions, for actAll.",
    sided(ordersWanted),
    movePlan,
  ),
  victoryTerms: scenarioQuestion("The ground that scores, and what losses and variants cost.", sided({}), victoryTerms),
  obligations: question(
    "Each command's own ground, the corridor of its HQ, whether it is attacking, and its lapses.",
    sided({ command: shortText("Only the command whose order this one is under.").optional() }),
    list(obligations, "One for each command that acts alone, needs orders and has pieces on the map."),
  ),
  victoryHexes: question(
    "The ground that counts toward victory, and who holds it as far as the viewer knows.",
    {},
    list(victoryHex, "A hex that is part of two objectives is listed for each."),
  ),
  batteries: question(
    "The guns of the viewer's own army: both armies' for the referee, and none for a spectator.",
    {},
    list(battery, "Each that has come onto the field, those destroyed included."),
  ),
  score: question(
    "The score if the battle ended now, from what the viewer knows. A side cannot count what it has wrecked.",
    {},
    shape("CwbScore", "A running score.", {
      union: whole("The Union's total."),
      confederate: whole("The Confederates' total."),
      winner: side.describe("Who would win; absent for a draw.").optional(),
      level: text("Such as minor victory, or draw."),
      complete: flag("Both sides' secrets went into it."),
      lines: list(
        shape("CwbPoints", "One thing that scores.", { side, points: whole("How much."), reason: text("Why.") }),
        "The breakdown.",
      ),
      reasons: texts("The result by condition, and the shifts of level, that now hold."),
      needs: list(
        shape("CwbNeed", "One way for a side to better its result, if nothing else changes.", {
          side,
          level: text("What it would then have: a level of victory, draw, or smaller defeat."),
          points: whole("How many more points it takes, if it is by the score.").optional(),
          wants: texts("What is not yet so, as clauses. One that the viewer cannot test is listed, and says so."),
        }),
        "What each side still needs. Empty once the battle is over.",
      ),
    }),
  ),
  generalRules: question(
    "The special rules that are written as data, with their conditions in words.",
    {},
    list(
      shape("CwbGeneralRule", "A general rule, as the viewer knows it to stand.", {
        kind: text("Its list in the scenario's files, such as arrivals or orderLimits."),
        name: text("What it is called."),
        rule: text("Its case in the booklet.").optional(),
        side: side.describe("The only side that it is for.").optional(),
        condition: text("When it happens, or how long it applies, in words.").optional(),
        inForce: flag("It applies now. Absent if that is a secret.").optional(),
        happened: flag("For a rule that waits for something: it has come. Absent if that is a secret.").optional(),
      }),
      "By kind. Awards are in victoryTerms.",
    ),
  ),
};

export type Question = keyof typeof questions;
export type ArgsOf<Q extends Question> = z.infer<(typeof questions)[Q]["args"]>;
export type AnswerTo<Q extends Question> = z.infer<(typeof questions)[Q]["answer"]>;
