/** A combat from its gestures to its pursuit. It can stop for a choice, and is carried on by the answer. */
import { enemyOf, listed, must, refuse, type Refusal, ruledOn, sideName, type Side } from "../../../kit";
import type { ChargeEffect } from "../charts";
import type { Choice, Combat } from "../choices";
import { officerWith } from "../command/fallen";
import { depthOf } from "../footprint";
import { shake } from "../losses";
import { idsOf, namesOf, survivors, unitWith, type Position } from "../position";
import type { Umpire } from "../umpire";
import { endsSuddenly } from "../victory";
import { makeGesture, whoMayGesture } from "./gestures";
import { contactOf, isChase, leadOf, meleeOf, meleesDue, ranked, type Melee } from "./melee";
import { breakThrough, takePosition } from "./pursuit";
import { fallBack, fightRound } from "./results";

const NO_GESTURE = "none";

function ask(umpire: Umpire, awaitedChoice: Choice): void {
  const summary = `The ${sideName(awaitedChoice.side)} player must decide. ${awaitedChoice.question}`;
  umpire.announce("fire-and-fury.choiceOffered", { awaitedChoice }, summary);
}

function breakContact(umpire: Umpire, attackers: readonly string[]): void {
  umpire.announce("fire-and-fury.combatEnded", { attackers: [...attackers] }, "The combat is over.");
}

function pursue(umpire: Umpire, { attackers, depth, overWorks }: Combat, breaksThrough: boolean): void {
  breakContact(umpire, attackers);
  for (const [index, unit] of survivors(umpire, attackers).entries()) {
    if (breaksThrough && index === 0) breakThrough(umpire, unit, overWorks.includes(unit.id));
    else takePosition(umpire, unit, depth, overWorks.includes(unit.id));
  }
}

const asItStands = ({ attackers, defenders, contacts }: Melee, combat: Combat): Combat => ({
  ...{ ...combat, attackers: idsOf(attackers), defenders: idsOf(defenders) },
  depth: defenders[0] ? depthOf(defenders[0]) : Math.max(...contacts.map(({ depth }) => depth)),
  overWorks: [...new Set(contacts.filter(({ overWorks }) => overWorks).map(({ attacker }) => attacker))],
});

function followUp(umpire: Umpire, melee: Melee, combat: Combat, advance: ChargeEffect["advance"]): void {
  if (!advance) return breakContact(umpire, combat.attackers);
  const lead = leadOf(melee.attackers);
  // FF-81: a brigade breaks through only once in a turn.
  if (advance === "takesPosition" || contactOf(melee, lead).breakthrough) return pursue(umpire, combat, false);
  const order = advance === "breaksThrough" ? "breakThrough" : umpire.state.standingOrders[lead.side].pursuit;
  if (order !== "ask") return pursue(umpire, combat, order === "breakThrough");
  const question = `Does ${lead.name} take the position, or break through?`;
  ask(umpire, {
    side: lead.side,
    kind: "pursuit",
    rule: "FF-77",
    question,
    options: ["takePosition", "breakThrough"],
    combat,
  });
}

/** After a round of desperate struggle, in which a loss can change who leads, or take away the flank attack. */
function regrouped(at: Position, melee: Melee): Melee {
  const attackers = ranked(at, idsOf(melee.attackers));
  const contacts = melee.contacts.filter(({ attacker }) => idsOf(attackers).includes(attacker));
  return { contacts, attackers, defenders: ranked(at, idsOf(melee.defenders)) };
}

function rollDice(umpire: Umpire, first: Melee, begun: Combat): void {
  for (let melee = first; ;) {
    const combat = asItStands(melee, begun);
    const { loser, advance } = fightRound(umpire, melee, combat);
    if (loser !== "both") return followUp(umpire, melee, combat, advance);
    melee = regrouped(umpire, melee);
    if (melee.attackers.length === 0) return breakContact(umpire, combat.attackers);
    if (melee.defenders.length === 0) return pursue(umpire, combat, false);
  }
}

/** FF-113: offers a gesture to each of these sides in turn, and then rolls. */
function offerGestures(umpire: Umpire, melee: Melee, combat: Combat, sides: readonly Side[]): void {
  for (const side of sides) {
    const isCharging = side === umpire.state.phasing;
    const units = isCharging ? melee.attackers : melee.defenders;
    const officers = whoMayGesture(umpire, units);
    const order = umpire.state.standingOrders[side].gestures;
    if (officers.length === 0 || order === "never" || (order === "askWhenCharging" && !isCharging)) continue;
    const question = `Does a commander with ${listed(namesOf(units))} make a courageous gesture?`;
    return ask(umpire, { side, kind: "gesture", rule: "FF-112", question, options: [NO_GESTURE, ...officers], combat });
  }
  rollDice(umpire, melee, combat);
}

function chase(umpire: Umpire, melee: Melee): void {
  fallBack(umpire, melee, melee.defenders, "fullMove");
  for (const { id } of melee.attackers) shake(umpire, id, ruledOn("house", "FF-69", "chased off a limbered battery"));
  breakContact(umpire, idsOf(melee.attackers));
}

export function fight(umpire: Umpire, melee: Melee, fightOn: boolean): void {
  const blank = {
    attackers: [],
    defenders: [],
    attackerGesture: 0,
    defenderGesture: 0,
    depth: 0,
    overWorks: [],
    fightOn,
  };
  const combat = asItStands(melee, blank);
  const { phasing } = umpire.state;
  if (melee.defenders.length === 0) pursue(umpire, combat, false);
  else if (isChase(melee)) chase(umpire, melee);
  else offerGestures(umpire, melee, combat, [phasing, enemyOf(phasing)]);
}

/** Fights every combat that is left, breakthroughs included, or until one stops for a choice or ends the battle. */
export function fightAll(umpire: Umpire): void {
  while (!endsSuddenly(umpire) && !umpire.state.choice) {
    const [melee] = meleesDue(umpire);
    if (!melee) return;
    fight(umpire, melee, true);
  }
}

export function planFight(at: Position, id: string): Melee | Refusal {
  const melee = meleeOf(at, id);
  if (melee) return melee;
  return at.state.contacts.some(({ attacker, defender }) => attacker === id || defender === id)
    ? refuse(
        "OUT_OF_SEQUENCE",
        `The breakthrough that ${unitWith(at, id).name} is in waits for the other combats.`,
        "FF-82",
      )
    : refuse("NOT_IN_COMBAT", `No unit in a combat has the id ${JSON.stringify(id)}.`, "FF-70");
}

export function optionInWords(at: Position, { kind }: Choice, option: string): string {
  if (kind === "pursuit") return option === "breakThrough" ? "Break through" : "Take the position";
  return option === NO_GESTURE ? "Make no gesture" : `${officerWith(at, option).name} makes a gesture`;
}

export function answerChoice(umpire: Umpire, choice: Choice, answer: string): Refusal | undefined {
  const { side, kind, options, rule, combat } = choice;
  if (!options.includes(answer)) return refuse("BAD_ANSWER", `The options are ${listed(options)}.`, rule);
  umpire.announce("fire-and-fury.choiceMade", { side, answer }, `${optionInWords(umpire, choice, answer)}.`);
  if (kind === "pursuit") pursue(umpire, combat, answer === "breakThrough");
  else {
    const isCharging = side === umpire.state.phasing;
    const gesture = answer === NO_GESTURE ? 0 : makeGesture(umpire, answer);
    const melee = meleeOf(umpire, must(combat.attackers[0], "attacker"));
    const next = { ...combat, [isCharging ? "attackerGesture" : "defenderGesture"]: gesture };
    offerGestures(umpire, must(melee, "combat"), next, isCharging ? [enemyOf(side)] : []);
  }
  if (combat.fightOn) fightAll(umpire);
  return undefined;
}
