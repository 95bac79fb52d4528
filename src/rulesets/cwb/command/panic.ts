/** Army status and panic, from the series' first edition, for booklets that have the tables. */
import { distanceToNearest } from "../../../geometry";
import {
  enemyOf,
  houseRuled,
  must,
  net,
  Refusal,
  ruled,
  sideName,
  SIDES,
  sum,
  when,
  type Ruling,
  type Side,
} from "../../../kernel";
import { bandOf, cell } from "../charts";
import { DOUBLE_BLIND, NO_PANIC } from "../options";
import { armyOf, hexOf, least, playing, turnOf, type Position } from "../position";
import { onTheHour } from "../scenario/clock";
import type { PanicTable } from "../scenario/files";
import type { ArmyStatus } from "../state";
import { isDivisionWrecked } from "../strength";
import type { Umpire } from "../umpire";
import { rideTo } from "./army-orders";
import { anchorOf, armyCommand, headsOf, subordinatesOf, commandOf, ownOrder } from "./chain";
import { cancelPending, ordersTo, progress, writeOrder } from "./order-log";
import { exitHex, hasPanicked, PANIC, panicExits } from "./panic-exits";

const STATUS = "army status";
const LOSS_MARGIN = 3;

const tableOf = (at: Position, side: Side): PanicTable => must(at.battle.booklet.panic?.[side], "panic table");

const wreckedDivisions = (at: Position, side: Side): string[] =>
  armyOf(at, side)
    .commands.filter(({ id, level }) => level === "division" && isDivisionWrecked(at, side, id))
    .map(({ id }) => id);

function changeStatus(
  umpire: Umpire,
  side: Side,
  change: Partial<ArmyStatus>,
  summary: string,
  rulings: Ruling[] = [],
): void {
  const next = { ...must(armyOf(umpire, side).armyStatus, STATUS), ...change };
  const armyStatus = {
    ...next,
    status: Math.max(1, Math.min(4, next.status)),
    wreckedDivisions: [...next.wreckedDivisions],
  };
  umpire.confide(side, "cwb.armyStatusChanged", { armyStatus }, summary, rulings);
}

export function openArmyStatus(umpire: Umpire, side: Side): void {
  const { booklet, scenario } = umpire.battle;
  if (!booklet.panic || playing(umpire, NO_PANIC) || SIDES.every((each) => scenario[each].panicDemands === 0)) return;
  const { status } = booklet.panic[side];
  const armyStatus = {
    status,
    demandsLeft: scenario[side].panicDemands,
    inflicted: 0,
    suffered: 0,
    wreckedDivisions: wreckedDivisions(umpire, side),
    demanding: false,
  };
  umpire.confide(side, "cwb.armyStatusChanged", { armyStatus }, `The army's status is ${status}.`);
}

function checkStatus(umpire: Umpire, side: Side, last: ArmyStatus): void {
  const now = {
    suffered: umpire.state.casualties[side],
    inflicted: umpire.state.casualties[enemyOf(side)],
    wreckedDivisions: wreckedDivisions(umpire, side),
  };
  const [suffered, inflicted] = [now.suffered - last.suffered, now.inflicted - last.inflicted];
  if (suffered + inflicted === 0) {
    const drift = turnOf(umpire).night ? Math.sign(tableOf(umpire, side).status - last.status) : 0;
    if (drift !== 0)
      changeStatus(
        umpire,
        side,
        { status: last.status + drift },
        `A quiet hour of night brings the army's status to ${last.status + drift}.`,
        [houseRuled(STATUS, "a quiet night turn")],
      );
    return;
  }
  const modifiers = [
    ...when(inflicted - suffered >= LOSS_MARGIN, STATUS, "lost at least 3 fewer than the enemy", 1),
    ...when(suffered - inflicted >= LOSS_MARGIN, STATUS, "lost at least 3 more than the enemy", -1),
    ...when(
      now.wreckedDivisions.some((id) => !last.wreckedDivisions.includes(id)),
      STATUS,
      "a division became wrecked",
      -1,
    ),
  ];
  const dice = umpire.roll(side, 1);
  const roll = sum(dice) + net(modifiers);
  const status = Math.max(1, Math.min(4, last.status + (roll <= 1 ? -1 : roll >= 6 ? 1 : 0)));
  changeStatus(umpire, side, { ...now, status }, `The army's status is ${status}.`, [
    houseRuled(STATUS, String(status), { modifiers, dice }),
  ]);
}

const commanderHasCome = (at: Position, side: Side): boolean =>
  armyOf(at, side).appeared.includes(
    at.battle.rosters[side].printedCommands.get(at.battle.rosters[side].army)?.leader ?? "",
  );

export function refuseDemand(at: Position, side: Side): Refusal | undefined {
  const { armyStatus } = armyOf(at, side);
  const refuse = (message: string): Refusal => new Refusal("NO_PANIC_DEMAND", message, PANIC);
  if (!armyStatus || armyStatus.demandsLeft === 0) return refuse("You have no panic demand left to make.");
  if (armyStatus.demanding) return refuse("You are already making one this turn.");
  // In double-blind play his absence is a secret, so the demand is taken and wasted.
  return playing(at, DOUBLE_BLIND) || commanderHasCome(at, enemyOf(side))
    ? undefined
    : refuse("The enemy's commander is not yet on the field.");
}

export function demandPanic(umpire: Umpire, side: Side): Refusal | undefined {
  const refusal = refuseDemand(umpire, side);
  if (!refusal)
    changeStatus(umpire, side, { demanding: true }, "A panic demand will be made when this game turn ends.");
  return refusal;
}

function rollForPanic(umpire: Umpire, side: Side, status: number): void {
  const table = tableOf(umpire, side);
  const { appeared, fallen } = armyOf(umpire, side);
  const wrecked = wreckedDivisions(umpire, side);
  const steady = table.steadyCorps.filter((id) => {
    const divisions = subordinatesOf(umpire, side, commandOf(umpire, side, id)).filter(
      ({ level }) => level === "division",
    );
    return appeared.includes(`${id} HQ`) || divisions.some(({ leader }) => appeared.includes(leader ?? ""))
      ? !divisions.some((division) => wrecked.includes(division.id))
      : false;
  });
  const shifts = steady
    .slice(0, table.mostShifts)
    .flatMap((id) => when(true, PANIC, `one column left: ${id} has no wrecked division`, -1));
  const losses = table.leaderLosses.flatMap(({ leaders, atLeast, value }) => {
    const lost = leaders.filter((id) => fallen.includes(id));
    return when(lost.length >= atLeast, PANIC, `to the dice: ${lost.join(" and ")} lost`, value);
  });
  const column = Math.max(0, bandOf(table.wreckedDivisions, wrecked.length) + net(shifts));
  const needs = cell(status === 1 ? table.needsAtStatus1 : table.needsAtStatus2, column);
  const dice = umpire.roll(side, 2);
  const passed = sum(dice) + net(losses) < needs;
  const why = [
    ruled(PANIC, String(needs), {
      table: "panic",
      column: `${cell(table.wreckedDivisions, column)}+`,
      modifiers: [...shifts, ...losses],
      dice,
    }),
  ];
  umpire.confide(side, "cwb.panicRolled", { passed }, `The army ${passed ? "keeps its nerve" : "panics"}.`, why);
  if (!passed)
    umpire.confide(
      side,
      "cwb.specialRuleApplied",
      { key: PANIC, value: "panicked" },
      "The whole army is to leave the field.",
    );
}

function makeDemand(umpire: Umpire, side: Side, { demandsLeft }: ArmyStatus): void {
  const enemy = enemyOf(side);
  const shift = sum(umpire.battle.rules.map((rule) => rule.demandShift?.(umpire, side) ?? 0));
  changeStatus(
    umpire,
    side,
    { demanding: false, demandsLeft: demandsLeft - 1 },
    `${demandsLeft - 1} panic demands are left.`,
  );
  umpire.report("public", side, "cwb.panicDemanded", {}, `The ${sideName(side)} player makes a panic demand.`);
  if (!commanderHasCome(umpire, enemy) || hasPanicked(umpire, enemy)) return;
  const before = must(armyOf(umpire, enemy).armyStatus, STATUS).status;
  if (shift !== 0)
    changeStatus(umpire, enemy, { status: before + shift }, "The shock of the demand lowers the army's status.", [
      ruled(PANIC, String(shift)),
    ]);
  const { status } = must(armyOf(umpire, enemy).armyStatus, STATUS);
  if (status <= 2) rollForPanic(umpire, enemy, status);
}

/** As a game turn ends. */
export function testArmies(umpire: Umpire): void {
  for (const side of SIDES) {
    const { armyStatus } = armyOf(umpire, side);
    if (armyStatus && onTheHour(turnOf(umpire))) checkStatus(umpire, side, armyStatus);
  }
  for (const side of SIDES) {
    const { armyStatus } = armyOf(umpire, side);
    if (armyStatus?.demanding) makeDemand(umpire, side, armyStatus);
  }
}

/** Each Command Phase after a panic: free orders, that cannot be lost, to every command that lacks one. */
export function orderTheRetreat(umpire: Umpire, side: Side): void {
  if (!hasPanicked(umpire, side)) return;
  for (const head of headsOf(umpire, side)) {
    const anchor = anchorOf(umpire, side, head);
    const leaving = ownOrder(umpire, side, head)?.steps.every(({ task }) => task === "exit");
    const sent = ordersTo(umpire, side, head.id).some(
      ({ source, status }) => source === "panic" && ["carried", "accepted"].includes(status),
    );
    const exit =
      anchor &&
      least(panicExits(umpire, side), (name) =>
        distanceToNearest(hexOf(umpire, anchor), [must(exitHex(umpire, name), name)]),
      );
    if (exit === undefined || leaving || sent) continue;
    for (const order of ordersTo(umpire, side, head.id)) {
      if (order.status === "carried" || order.status === "held") progress(umpire, side, order, { status: "cancelled" });
    }
    cancelPending(umpire, side, head.id, undefined, true);
    const ride = rideTo(umpire, side, head);
    const arrives = umpire.state.turn + (typeof ride === "number" ? ride : 0);
    const provenance = {
      source: "panic",
      status: "carried",
      goal: head.level !== "corps" && head.level !== "army",
      kind: "complex",
      arrives,
    } as const;
    writeOrder(
      umpire,
      side,
      { command: head.id, steps: [{ task: "exit", objective: exit }] },
      { ...provenance, sender: armyCommand(umpire, side).leader },
    );
  }
}
