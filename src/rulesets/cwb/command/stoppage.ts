/** Rule 10.3: an attack that has met fire may grind to a halt. */
import { houseRuled, listed, net, ruled, sum, when, type Side } from "../../../kit";
import { cell, STOPPAGE } from "../charts";
import { skipsStoppage, stoppageShifts } from "../general/command";
import { DEFENSIVE_ORDERS } from "../options";
import { isTroops } from "../pieces";
import { armyOf, groupBy, playing, turnOf, type Position } from "../position";
import { isDivisionWrecked, isWrecked } from "../strength";
import type { CwbRecorder } from "../recorder";
import { isAttacking } from "./advance";
import {
  anchorOf,
  changeCommand,
  commandName,
  noteCommand,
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
import { DEFENSIVE_RULE } from "./optional-rules";
import { endOrders, isCompulsory } from "./order-log";

const stoppageValue = (divisions: number, wrecked: number): number =>
  cell(cell(STOPPAGE.valueByDivisionsThenWrecked, divisions - 1), wrecked);

const stoppageNeeds = (rating: number, value: number): number =>
  cell(cell(STOPPAGE.needsByRatingThenValue, rating), value - 1);

type Stance = "attack" | "defend";

/** House ruling: a command that is waiting for its order to start is defending. */
function stanceOf(at: Position, side: Side, head: Command): Stance | undefined {
  const mission = missionOf(at, side, head);
  if (!mission || isCompulsory(at, side, mission.order)) return undefined;
  if (skipsStoppage(at, side, head)) return undefined;
  const { task } = mission.step;
  if (isAttacking(at, side, head)) return "attack";
  const defends = task === "defend" || (!mission.started && task !== "await");
  return defends && playing(at, DEFENSIVE_ORDERS) ? "defend" : undefined;
}

/** 10.3d: the corps of a division that is on the map ahead of its HQ, and not on a goal. */
function corpsAwaitedBy(at: Position, side: Side, head: Command): Command | undefined {
  const corps = superiorOf(at, side, head);
  const ahead = head.level === "division" && corps?.level === "corps" && !anchorOf(at, side, corps);
  return ahead && !ownOrder(at, side, head)?.goal ? corps : undefined;
}

/** Divisions that are ahead of their HQ check together. Anything else checks by itself. */
function checkingTogether(at: Position, side: Side, stance: Stance): Command[][] {
  const heads = armyOf(at, side).commands.filter(
    (command) => stanceOf(at, side, command) === stance && unitsOf(at, side, command.id).length > 0,
  );
  const groups = groupBy(heads, (head) => (corpsAwaitedBy(at, side, head) ? `ahead of ${head.superior}` : head.id));
  return [...groups.values()].filter((group) => group.some(({ checkDue }) => checkDue));
}

/** A corps counts the divisions that it has on the map or has lost there, but not those that are away from it. */
function divisionsCountedBy(at: Position, side: Side, head: Command): Command[] {
  const corps = head.level === "corps" ? head : corpsAwaitedBy(at, side, head);
  if (!corps) return [head];
  return subordinatesOf(at, side, corps).filter((division) => {
    const { id, level, order } = division;
    const away = corps === head ? order !== undefined : ownOrder(at, side, division)?.goal;
    return level === "division" && !away && (unitsOf(at, side, id).some(isTroops) || isDivisionWrecked(at, side, id));
  });
}

function passes(recorder: CwbRecorder, side: Side, group: readonly Command[], defending: boolean): boolean {
  const seniority = ({ leader }: Command): number => recorder.battle.rosters[side].seniority(leader ?? "");
  const senior = group.reduce((a, b) => (seniority(b) < seniority(a) ? b : a));
  const divisions = divisionsCountedBy(recorder, side, senior);
  const isSpent = ({ id, level }: Command): boolean =>
    level === "unit"
      ? recorder.battle.rosters[side].brigades.has(id) && isWrecked(recorder, side, id)
      : isDivisionWrecked(recorder, side, id);
  const lost = (senior.level === "corps" ? group : divisions).some(({ leaderLost }) => leaderLost);
  const wrecked = divisions.filter(isSpent).length + (lost ? 1 : 0);
  const value = stoppageValue(Math.max(1, divisions.length), wrecked);
  const needs = stoppageNeeds(ratingOf(recorder, side, senior), value);
  const modifiers = [
    ...when(turnOf(recorder).night && !defending, "10.3f", "night", -3),
    ...when(defending, DEFENSIVE_RULE, "defending", 1),
    ...(defending ? [] : stoppageShifts(recorder, side, senior)),
  ];
  const dice = recorder.roll(side, 2);
  const passed = sum(dice) + net(modifiers) >= needs;
  const counted = `${wrecked} of ${divisions.length} wrecked${lost ? ", counting a lost leader as one" : ""}`;
  const outcome = passed ? (defending ? "holds" : "presses on") : defending ? "gives way" : "is stopped";
  const summary = `${listed(group.map((head) => commandName(recorder, side, head)))} checks for ${defending ? "defence failure" : "stoppage"}: needs ${needs}, rolls ${sum(dice) + net(modifiers)} and ${outcome}.`;
  recorder.confide(side, "cwb.stoppageChecked", { command: senior.id, passed }, summary, [
    defending
      ? ruled(DEFENSIVE_RULE, "attacked last turn")
      : houseRuled("10.3a", "fired on since its last Command Phase"),
    ruled("10.3a", `value ${value}: ${counted}`),
    ruled("10.3a", String(needs), { table: "stoppage", column: String(value), modifiers, dice }),
  ]);
  return passed;
}

function stop(recorder: CwbRecorder, side: Side, head: Command): void {
  endOrders(recorder, side, head.id, "stopped", [ruled("10.3b", "the attack ends")]);
  const name = commandName(recorder, side, head);
  const why = [ruled("10.3b", "must end its movement more than 2 hexes from the enemy")];
  changeCommand(recorder, side, head.id, { duty: head.duty ?? "withdraw" }, `${name} must draw back.`, why);
}

export const checksDue = (at: Position, side: Side): Command[] =>
  [...checkingTogether(at, side, "attack"), ...checkingTogether(at, side, "defend")].flat();

export const stoppageIsDue = (at: Position, side: Side): boolean => checksDue(at, side).length > 0;

export const owesCheck = (at: Position, side: Side, { id }: Command): boolean =>
  checksDue(at, side).some((command) => command.id === id);

/** The second step of the Command Phase. After it, no more orders are issued. */
export function checkStoppages(recorder: CwbRecorder, side: Side): void {
  const { staff } = armyOf(recorder, side);
  if (staff.ordersClosed) return;
  if (staff.commandPoints > 0) {
    const closed = { ...staff, ordersClosed: true };
    recorder.confide(side, "cwb.staffChanged", { staff: closed }, "No more orders go out this turn.");
  }
  const stopped: Command[] = [];
  for (const group of checkingTogether(recorder, side, "attack")) {
    if (passes(recorder, side, group, false)) continue;
    for (const head of group) stop(recorder, side, head);
    stopped.push(...group);
  }
  for (const group of checkingTogether(recorder, side, "defend")) {
    if (passes(recorder, side, group, true)) continue;
    for (const { id } of group) beginEmergencyRetreat(recorder, side, id, "deepRetreat");
  }
  if (playing(recorder, DEFENSIVE_ORDERS)) holdOrRetreat(recorder, side);
  for (const command of armyOf(recorder, side).commands.filter(({ checkDue }) => checkDue)) {
    const summary = `${commandName(recorder, side, command)} has no more checks to make for last turn's fire.`;
    noteCommand(recorder, side, command.id, { checkDue: false }, summary);
  }
  for (const rule of recorder.battle.rules) rule.afterStoppageChecks?.(recorder, side, stopped);
}
