/** What each side adds to its die in a charge (FF-46 to FF-48, FF-71 to FF-76, FF-95, FF-96, FF-101, FF-115). */
import { sum, when, type Modifier } from "../../../kit";
import type { Combat } from "../choices";
import { isInspiring } from "../command/fallen";
import { areWithin } from "../footprint";
import { attachedTo, brigadesOf, conditionOf, inMarchColumn, isLimbered, survivors } from "../position";
import type { Placed, Position } from "../position";
import { inSunkenRoad, levelAt, linesBefore, standsIn } from "../terrain";
import { isBehindFrontOf } from "./contact";
import { contactOf, leadOf, type Melee } from "./melee";

const SUPPORT_RANGE = 1;
const MOST_FOR_LOSSES = 3;

const ODDS: readonly (readonly [ratio: number, label: string, value: number])[] = [
  [4, "4:1", -4],
  [3, "3:1", -3],
  [2, "2:1", -2],
  [1.5, "3:2", -1],
];

function givesSupport(at: Position, friend: Placed, lead: Placed, own: readonly Placed[]): boolean {
  if (friend === lead || friend.disordered || inMarchColumn(friend)) return false;
  if (!areWithin(friend, lead, SUPPORT_RANGE) || !isBehindFrontOf(lead, friend.pose)) return false;
  if (own.includes(friend)) return true;
  const isEngaged = at.state.contacts.some(
    ({ attacker, defender }) => [attacker, defender].includes(friend.id) && survivors(at, [defender]).length > 0,
  );
  return !isEngaged && friend.formation !== "fieldColumn";
}

function support(at: Position, own: readonly Placed[], isOutflanked: boolean): Modifier[] {
  const lead = leadOf(own);
  if (inSunkenRoad(at, lead)) return when(true, "FF-95", "supported in the sunken road", 1, "stated");
  const isSupported =
    lead.formation === "supportedLine" ||
    lead.formation === "fieldColumn" ||
    brigadesOf(at, lead.side).some((friend) => givesSupport(at, friend, lead, own));
  return when(isSupported && !isOutflanked, "FF-75", "supported", 1, "published");
}

function eitherSide(at: Position, own: readonly Placed[], enemy: readonly Placed[], isOutflanked: boolean): Modifier[] {
  const lead = leadOf(own);
  const strength = (units: readonly Placed[]): number => sum(units.map(({ stands }) => stands));
  const [, odds = "", forOdds = 0] = ODDS.find(([ratio]) => strength(enemy) >= ratio * strength(own)) ?? [];
  const isLed = own.some(
    (unit) => isInspiring(unit) || attachedTo(at, unit).some(({ woundedUntil }) => woundedUntil === undefined),
  );
  const lost = Math.min(MOST_FOR_LOSSES, sum(own.map(({ lostToFire }) => lostToFire)));
  return [
    ...when(isLed, "FF-75", "attached leader or exceptional commander", 1, "published"),
    ...when(conditionOf(lead) === "fresh", "FF-75", "fresh", 2, "published"),
    ...when(conditionOf(lead) === "spent", "FF-75", "spent", -2, "published"),
    ...when(true, "FF-75", `outnumbered ${odds}`, forOdds, "published"),
    ...when(lead.disordered, "FF-75", "disordered", -1, "published"),
    ...when(lead.silencedFor > 0, "FF-75", "silenced", -1, "recalled"),
    ...when(lead.lowOnAmmunition, "FF-75", "low on ammunition", -1, "published"),
    ...when(true, "FF-75", "stands lost to fire", -lost, "published"),
    ...support(at, own, isOutflanked),
    ...when(lead.mounted, "FF-75", "mounted", 1, "published"),
    ...when(isOutflanked, "FF-75", "outflanked", -3, "published"),
  ];
}

export interface Modifiers {
  readonly attacker: Modifier[];
  readonly defender: Modifier[];
}

/** The one best benefit, and the hill. A wall or railroad tells against the attacker, and the rest for the defender. */
function ground(at: Position, melee: Melee): Modifiers {
  const [attacker, defender] = [leadOf(melee.attackers), leadOf(melee.defenders)];
  const { from } = contactOf(melee, attacker, defender);
  const lines = linesBefore(at, defender, from).map(({ kind }) => kind);
  if (lines.includes("wall")) return { attacker: when(true, "FF-95", "charging the wall", -2, "stated"), defender: [] };
  const best = [
    ...when(lines.includes("breastworks"), "FF-46", "behind breastworks", 2, "published"),
    ...when(standsIn(at, defender, "woods"), "FF-46", "in woods", 1, "published"),
    ...when(standsIn(at, defender, "woods", "marsh"), "FF-100", "in marshy woods", 1, "house"),
    ...when(standsIn(at, defender, "town"), "FF-46", "in a town", 1, "house"),
    ...when(attacker.activity?.crossedStream === true, "FF-46", "attacker crossed a stream", 1, "house"),
  ].slice(0, 1);
  // At contact the two positions all but meet, so the attacker's level is that from which it set out.
  const isAbove = levelAt(at, defender.pose) > levelAt(at, from);
  return {
    attacker: when(best.length === 0 && lines.includes("railroad"), "FF-101", "charging the railroad", -1, "stated"),
    defender: [...best, ...when(isAbove, "FF-46", "on higher ground", 1, "recalled")],
  };
}

type Gestures = Pick<Combat, "attackerGesture" | "defenderGesture">;

const gestureOf = (value = 0): Modifier[] => when(true, "FF-114", "courageous gesture", value, "stated");

export function chargeModifiers(at: Position, melee: Melee, gestures?: Gestures): Modifiers {
  const { attackers, defenders, contacts } = melee;
  const [attacker, defender] = [leadOf(attackers), leadOf(defenders)];
  const { overBridge, breakthrough } = contactOf(melee, attacker);
  const isOutflanked =
    inMarchColumn(defender) ||
    isLimbered(defender) ||
    contacts.some((contact) => contact.defender === defender.id && contact.outflanks);
  const terrain = ground(at, melee);
  return {
    attacker: [
      ...eitherSide(at, attackers, defenders, overBridge),
      ...when(attacker.side === "confederate" && !attacker.mounted, "FF-75", "Confederates charging", 1, "published"),
      ...when(breakthrough, "FF-75", "breakthrough charge", 1, "published"),
      ...terrain.attacker,
      ...gestureOf(gestures?.attackerGesture),
    ],
    defender: [
      ...eitherSide(at, defenders, attackers, isOutflanked),
      ...terrain.defender,
      ...gestureOf(gestures?.defenderGesture),
    ],
  };
}
