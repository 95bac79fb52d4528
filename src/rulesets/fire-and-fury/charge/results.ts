/** One roll on the charge table, and what it does to the loser (FF-77, FF-78, FF-84). */
import { bearing, distance, within } from "../../../geometry/table";
import { listed, net, ruledOn, type Ruling } from "../../../kit";
import { chargeEffectFor, type ChargeEffect, type ChargeResult, type Retreat } from "../charts";
import type { Combat } from "../choices";
import { checkOfficers, loseOfficer, officersAtRisk } from "../command/fallen";
import { NATURAL_TEN } from "../fire/volleys";
import { damage, loseStands, loseUnit, shake } from "../losses";
import { retreat } from "../movement/retreat";
import { attachedTo, idsOf, inWords, isBattery, isBrigade, namesOf, survivors, type Placed } from "../position";
import { LEVELS } from "../scenario";
import type { FuryRecorder } from "../recorder";
import { contactOf, leadOf, type Melee } from "./melee";
import { chargeModifiers } from "./modifiers";

/**
 * Away from the enemy's lead unit. In contact two positions all but meet, and the line between them could run along
 * the front; so, as in FF-47, an attacker is taken to be where its charge began.
 */
function lineOfRetreat(melee: Melee, unit: Placed): number {
  const [attacker, defender] = [leadOf(melee.attackers), leadOf(melee.defenders)];
  const [from, to] =
    unit.side === attacker.side
      ? [defender.pose, contactOf(melee, unit).from]
      : [contactOf(melee, attacker).from, unit.pose];
  if (!within(distance(from, to), 0)) return bearing(from, to);
  return unit.side === attacker.side ? unit.pose.facing + 180 : attacker.pose.facing;
}

export function fallBack(recorder: FuryRecorder, melee: Melee, units: readonly Placed[], kind: Retreat): void {
  for (const { id } of units) {
    for (const unit of survivors(recorder, [id]))
      retreat(
        recorder,
        unit,
        lineOfRetreat(melee, unit),
        isBattery(unit) && kind === "twoInches" ? "outOfRange" : kind,
      );
  }
}

function suffer(
  recorder: FuryRecorder,
  melee: Melee,
  units: readonly Placed[],
  effect: ChargeEffect,
  ruling: Ruling,
): void {
  const [junior] = recorder.state.leaders
    .filter((leader) => units.some((unit) => attachedTo(recorder, unit).includes(leader)))
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level));
  if (effect.leaderCaptured && junior) loseOfficer(recorder, junior.id, "is captured", ruling);

  const [brigades, battery] = [units.filter(isBrigade), units.find(isBattery)];
  let owed = effect.standsLost;
  for (const { id } of brigades) owed -= loseStands(recorder, id, owed, "charge", ruling);
  const isStruggle = effect.loser === "both";
  if (battery && effect.battery === "captured") loseUnit(recorder, battery.id, "captured", ruling);
  if (battery && effect.battery === "damaged") damage(recorder, battery.id, ruling);
  if (battery && isStruggle && brigades.length === 0)
    damage(recorder, battery.id, ruledOn("house", "FF-78", "guns alone in a desperate struggle"));
  for (const { id } of isStruggle ? brigades : units) shake(recorder, id, ruling);
  if (effect.retreat) fallBack(recorder, melee, units, effect.retreat);
}

const TOLD: Readonly<Record<ChargeResult, string>> = {
  sweptFromTheField: "the defenders are swept from the field",
  drivenBack: "the defenders are driven back",
  hardPressed: "the defenders are hard pressed, and give ground",
  desperateStruggle: "it is a desperate struggle",
  assaultChecked: "the assault is checked",
  attackFalters: "the attack falters",
  chargeRepulsed: "the charge is repulsed",
};

export function fightRound(recorder: FuryRecorder, melee: Melee, combat: Combat): ChargeEffect {
  const { attackers, defenders } = melee;
  const { attacker, defender } = chargeModifiers(recorder, melee, combat);
  const attack = { modifiers: attacker, die: recorder.die() };
  const defence = { modifiers: defender, die: recorder.die() };
  const [attackerTotal, defenderTotal] = [attack.die + net(attack.modifiers), defence.die + net(defence.modifiers)];
  const difference = attackerTotal - defenderTotal;
  const effect = chargeEffectFor(difference);
  const result = inWords(effect.result);
  const closes = `${listed(namesOf(attackers))} ${attackers.length === 1 ? "closes" : "close"}`;
  recorder.announce(
    "fire-and-fury.chargeFought",
    {
      ...{ side: leadOf(attackers).side, attackers: idsOf(attackers), defenders: idsOf(defenders) },
      ...{ attackerTotal, defenderTotal, chargeResult: effect.result },
    },
    `${closes} with ${listed(namesOf(defenders))}, ${attackerTotal} against ${defenderTotal}: ${TOLD[effect.result]}.`,
    [
      ruledOn("published", "FF-75", `attacker ${attackerTotal}`, { modifiers: attack.modifiers, dice: [attack.die] }),
      ruledOn("published", "FF-75", `defender ${defenderTotal}`, { modifiers: defence.modifiers, dice: [defence.die] }),
      ruledOn("published", "FF-77", result, { table: "charge", column: String(difference) }),
    ],
  );

  const officers = [
    ...(defence.die === NATURAL_TEN ? officersAtRisk(recorder, attackers) : []),
    ...(attack.die === NATURAL_TEN ? officersAtRisk(recorder, defenders) : []),
  ];
  const ruling = ruledOn("published", "FF-77", result);
  if (effect.loser !== "attacker") suffer(recorder, melee, defenders, effect, ruling);
  if (effect.loser !== "defender") suffer(recorder, melee, attackers, effect, ruling);
  checkOfficers(recorder, officers, "charge");
  return effect;
}
