/** Rule 10.3: an attack that has met fire may grind to a halt. */
import { net, ruled, sum, when, type Side } from "../../../kernel";
import { cell, STOPPAGE } from "../charts";
import { DEFENSIVE_ORDERS } from "../options";
import { isTroops } from "../pieces";
import { armyOf, groupBy, playing, turnOf, type Position } from "../position";
import { isDivisionWrecked, isWrecked } from "../strength";
import type { Umpire } from "../umpire";
import {
  anchorOf,
  changeCommand,
  commandName,
  commandOf,
  headOf,
  ownOrder,
  ratingOf,
  subordinatesOf,
  superiorOf,
  unitsOf,
} from "./chain";
import type { Command } from "./command";
import { holdOrRetreat } from "./defensive-orders";
import { beginEmergencyRetreat } from "./emergency-retreat";
import { missionOf } from "./mission";
import { endOrders, isCompulsory } from "./order-log";

/** Notes that small arms fired on a command: for stoppage, for counter-attack, and for its order's conditions. */
export function comeUnderFire(umpire: Umpire, side: Side, id: string): void {
  const head = headOf(umpire, side, commandOf(umpire, side, id));
  if (head.checkDue && head.attackedOn === umpire.state.turn) return;
  const summary = `${commandName(umpire, side, head)} is under small-arms fire.`;
  changeCommand(umpire, side, head.id, { attackedOn: umpire.state.turn, checkDue: true }, summary);
}

export function noteFighting(umpire: Umpire, side: Side, id: string): void {
  const head = headOf(umpire, side, commandOf(umpire, side, id));
  if (head.foughtOn === umpire.state.turn || head.order === undefined) return;
  changeCommand(
    umpire,
    side,
    head.id,
    { foughtOn: umpire.state.turn },
    `${commandName(umpire, side, head)} is in action.`,
  );
}

export const stoppageValue = (divisions: number, wrecked: number): number =>
  cell(cell(STOPPAGE.valueByDivisionsThenWrecked, divisions - 1), wrecked);

export const stoppageNeeds = (rating: number, value: number): number =>
  cell(cell(STOPPAGE.needsByRatingThenValue, rating), value - 1);

const taskOf = (at: Position, side: Side, head: Command): string | undefined => {
  const mission = missionOf(at, side, head);
  return mission?.started && !isCompulsory(at, side, mission.order) ? mission.step.task : undefined;
};

/** 10.3d: divisions that are on the map ahead of their HQ check together. Anything else checks by itself. */
function checkingTogether(at: Position, side: Side, task: string): Command[][] {
  const heads = armyOf(at, side).commands.filter((command) => taskOf(at, side, command) === task);
  const groups = groupBy(heads, (head) => {
    const corps = superiorOf(at, side, head);
    const ahead = head.level === "division" && corps?.level === "corps" && !anchorOf(at, side, corps);
    return ahead && !ownOrder(at, side, head)?.goal ? `ahead of ${corps.id}` : head.id;
  });
  return [...groups.values()].filter((group) => group.some(({ checkDue }) => checkDue));
}

/** A corps counts the divisions that it has on the map or has lost there, but not those away on goals. */
function divisionsIn(at: Position, side: Side, head: Command): Command[] {
  if (head.level !== "corps") return [head];
  return subordinatesOf(at, side, head).filter(
    ({ id, level, order }) =>
      level === "division" && !order && (unitsOf(at, side, id).some(isTroops) || isDivisionWrecked(at, side, id)),
  );
}

function passes(umpire: Umpire, side: Side, group: readonly Command[], defending: boolean): boolean {
  const divisions = group.flatMap((head) => divisionsIn(umpire, side, head));
  const isSpent = ({ id, level }: Command): boolean =>
    level === "unit"
      ? umpire.battle.rosters[side].brigades.has(id) && isWrecked(umpire, side, id)
      : isDivisionWrecked(umpire, side, id);
  const lost = group.some(({ leaderLost }) => leaderLost);
  const wrecked = divisions.filter(isSpent).length + (lost ? 1 : 0);
  const seniority = ({ leader }: Command): number => umpire.battle.rosters[side].seniority(leader ?? "");
  const senior = group.reduce((a, b) => (seniority(b) < seniority(a) ? b : a));
  const value = stoppageValue(Math.max(1, divisions.length), wrecked);
  const needs = stoppageNeeds(ratingOf(umpire, side, senior), value);
  const modifiers = [
    ...when(turnOf(umpire).night && !defending, "10.3a", "night", -3),
    ...when(defending, "optional: defensive orders", "defending", 1),
  ];
  const dice = umpire.roll(side, 2);
  const passed = sum(dice) + net(modifiers) >= needs;
  const counted = `${wrecked} of ${divisions.length} wrecked${lost ? ", counting a lost leader as one" : ""}`;
  const outcome = passed ? (defending ? "holds" : "presses on") : defending ? "gives way" : "is stopped";
  const summary = `${commandName(umpire, side, senior)} needs ${needs}, rolls ${sum(dice) + net(modifiers)} and ${outcome}.`;
  umpire.confide(side, "cwb.stoppageChecked", { commandId: senior.id, passed }, summary, [
    ruled("10.3a", `value ${value}: ${counted}`),
    ruled("10.3a", String(needs), { table: "stoppage", column: String(value), modifiers, dice }),
  ]);
  return passed;
}

function stop(umpire: Umpire, side: Side, head: Command): void {
  endOrders(umpire, side, head.id, "stopped", [ruled("10.3b", "the attack ends")]);
  // 10.3e: one that has an HQ to go back to is now simply out of its radius.
  if (headOf(umpire, side, commandOf(umpire, side, head.id)).id !== head.id) return;
  changeCommand(umpire, side, head.id, { duty: "withdraw" }, `${commandName(umpire, side, head)} must draw back.`);
}

export const stoppageIsDue = (at: Position, side: Side): boolean =>
  checkingTogether(at, side, "attack").length > 0 ||
  (playing(at, DEFENSIVE_ORDERS) && checkingTogether(at, side, "defend").length > 0);

/** The second step of the Command Phase. After it, no more orders are issued. */
export function checkStoppages(umpire: Umpire, side: Side): void {
  const { staff } = armyOf(umpire, side);
  if (staff.ordersClosed) return;
  if (staff.commandPoints > 0) {
    umpire.confide(
      side,
      "cwb.staffChanged",
      { staff: { ...staff, ordersClosed: true } },
      "No more orders go out this turn.",
    );
  }
  for (const group of checkingTogether(umpire, side, "attack")) {
    if (!passes(umpire, side, group, false)) for (const head of group) stop(umpire, side, head);
  }
  if (playing(umpire, DEFENSIVE_ORDERS)) {
    for (const group of checkingTogether(umpire, side, "defend")) {
      if (!passes(umpire, side, group, true))
        for (const { id } of group) beginEmergencyRetreat(umpire, side, id, "deepRetreat");
    }
    holdOrRetreat(umpire, side);
  }
  for (const { id, checkDue } of armyOf(umpire, side).commands) {
    if (checkDue)
      changeCommand(
        umpire,
        side,
        id,
        { checkDue: false },
        `${commandName(umpire, side, { id })} has weathered last turn's fire.`,
      );
  }
}
