/** The optional surprise move: banking movement, and spending it all at once. */
import { distance, distanceToNearest, type Hex } from "../../../geometry";
import { isRefusal, net, Refusal, ruled, sum, when, type Side } from "../../../kernel";
import { cell, SURPRISE_PASSES_ON_AT_MOST } from "../charts";
import { changeCommand, commandName, commandNamed, headsOf, piecesUnder } from "../command/chain";
import type { Command } from "../command/command";
import { isUnderWay, missionOf, toGo } from "../command/mission";
import { isBanking, SURPRISE_RULE } from "../command/surprise-orders";
import { isTroops, isUnit } from "../pieces";
import { findPiece, hexOf, least, turnOf, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import { inSight, updateSightings } from "../sight/sightings";
import type { Umpire } from "../umpire";
import { closeUpWhole } from "./extended-line";
import { March, pathOf, refuseMovers, type Leg } from "./march";
import { makeMove } from "./move";

const CONTACT = 2;

/** The banked turns cost nothing of this one, whose allowance is the 6 points more that the rule leaves. */
function spring(umpire: Umpire, side: Side, head: Command, turns: number): void {
  const why = ruled(SURPRISE_RULE, `${turns} turns of movement`);
  const mission = missionOf(umpire, side, head);
  changeCommand(umpire, side, head.id, { sprung: 0 }, `${commandName(umpire, side, head)} springs its surprise.`, [
    why,
  ]);
  if (!isUnderWay(mission) || turns <= 0) return;
  const left = toGo(umpire, mission);
  const force = piecesUnder(umpire, side, head).toSorted(
    (a, b) => Number(isUnit(b)) - Number(isUnit(a)) || left(hexOf(umpire, a)) - left(hexOf(umpire, b)),
  );
  let van = 0;
  for (const { id, brigade } of force) {
    closeUpWhole(umpire, side, brigade, why);
    const one = findPiece(umpire, side, id);
    if (!one || refuseMovers(umpire, side, [one])) continue;
    const { units } = knownEnemy(umpire, side);
    const inContact = (hex: Hex): boolean =>
      units.some((enemy) => distance(hex, enemy) <= CONTACT || inSight(umpire, hex, enemy));
    const march = new March(umpire, side, [one], { forced: true, turns });
    const unseen = (leg: Leg): boolean => ![march.start.hex, ...pathOf(leg).slice(0, -1)].some(inContact);
    // Leaders, HQs and wagons go no farther than the troops.
    const ranked = [...march.destinations()]
      .filter((leg) => isUnit(one) || left(leg.hex) >= van)
      .sort((a, b) => left(a.hex) - left(b.hex));
    const leg = least([march.start, ranked.find(unseen) ?? march.start], ({ hex }) => left(hex));
    if (isUnit(one)) van = left(leg?.hex ?? march.start.hex);
    if (leg?.before) makeMove(umpire, march, leg, undefined, [why], "free");
    updateSightings(umpire);
  }
}

/** As a Movement Phase begins. */
export function bankMovement(umpire: Umpire, side: Side): void {
  for (const head of headsOf(umpire, side)) {
    if (!isBanking(umpire, side, head) || !isUnderWay(missionOf(umpire, side, head))) continue;
    const banked = head.banked ?? 0;
    const units = piecesUnder(umpire, side, head).filter(isUnit);
    const found = units.some((one) => distanceToNearest(hexOf(umpire, one), knownEnemy(umpire, side).units) <= CONTACT);
    if (found || head.sprung !== undefined) {
      spring(umpire, side, head, banked / 2);
    } else if (units.filter(isTroops).every(({ formation }) => formation === "line")) {
      const modifiers = when(turnOf(umpire).visibility !== undefined, SURPRISE_RULE, "night or twilight", -1);
      const dice = umpire.roll(side, 1);
      const needs = cell(SURPRISE_PASSES_ON_AT_MOST, banked);
      const passed = sum(dice) + net(modifiers) <= needs;
      const why = [
        ruled(SURPRISE_RULE, String(needs), {
          table: "surpriseMovePassesOnAtMost",
          column: banked < 3 ? String(banked + 1) : "4+",
          modifiers,
          dice,
        }),
      ];
      const summary = `${commandName(umpire, side, head)} ${passed ? "banks this turn's movement" : "can wait no longer"}.`;
      changeCommand(
        umpire,
        side,
        head.id,
        passed ? { banked: banked + 1, bankedOn: umpire.state.turn } : {},
        summary,
        why,
      );
      if (!passed) spring(umpire, side, head, banked);
    }
  }
}

export function planSpring(at: Position, side: Side, id: string): Command | Refusal {
  const head = commandNamed(at, side, id);
  return isRefusal(head) || isBanking(at, side, head)
    ? head
    : new Refusal("NOT_BANKING", `${id} has no surprise move to spring.`, SURPRISE_RULE);
}

export function springSurprise(umpire: Umpire, side: Side, id: string): Refusal | undefined {
  const head = planSpring(umpire, side, id);
  if (isRefusal(head)) return head;
  // This turn's points, if they were banked, come back as its ordinary allowance.
  spring(umpire, side, head, (head.banked ?? 0) - (head.bankedOn === umpire.state.turn ? 1 : 0));
  return undefined;
}
