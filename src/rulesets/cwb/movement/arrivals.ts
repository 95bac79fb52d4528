/** Rule 16.6: which reinforcements fall due, and with what orders. */
import { ruled, type Side } from "../../../kernel";
import { amended } from "../booklet/booklet-rule";
import { belongsTo, commandOf } from "../command/chain";
import { ordersTo } from "../command/order-log";
import { listed } from "../names";
import { idsOf, marchFormation, newPiece, isUnit, type Piece } from "../pieces";
import { armyOf, playing, turnOf, type Position } from "../position";
import type { Arrival } from "../scenario/files";
import { giveOpeningOrder } from "../set-up/deployment";
import type { Umpire } from "../umpire";

const arrivalKey = ({ id }: Arrival): string => `arrival ${id}`;

export const isStillToCome = (at: Position, side: Side, arrival: Arrival): boolean =>
  armyOf(at, side).notes[arrivalKey(arrival)] === undefined;

/** Null if it is not to come, as far as is yet settled. */
export function timeOf(at: Position, side: Side, arrival: Arrival): string | null {
  const { option, unlessOption } = arrival;
  const wanted =
    (option === undefined || playing(at, option, side)) && !(unlessOption && playing(at, unlessOption, side));
  return wanted
    ? amended<string | null>(at, arrival.time, (rule, time) => rule.arrivalTime?.(at, side, arrival, time))
    : null;
}

/** Those that have never been on the map, and those that have marched off it. */
function piecesOf(at: Position, side: Side, { pieces: names, except = [] }: Arrival): string[] {
  const roster = at.battle.rosters[side];
  const { appeared, exited, reinforcements } = armyOf(at, side);
  const named = names.flatMap((name) => roster.expand(name)).filter((id) => !except.includes(id));
  const goesWith = (one: Piece): boolean =>
    named.includes(one.id) ||
    named.some((id) => roster.counters.get(id)?.command === one.command && !roster.counters.has(one.id));
  const waiting = reinforcements.flatMap(({ pieces }) => pieces);
  const coming = [...named.filter((id) => !appeared.includes(id)), ...idsOf(exited.filter(goesWith))];
  return [...new Set(coming)].filter((id) => !waiting.includes(id));
}

/** A piece that is waiting to enter, rested and in march formation. */
export function waitingPiece(at: Position, side: Side, id: string): Piece | undefined {
  const { exited, commands } = armyOf(at, side);
  const led = commands.find(({ leader }) => leader === id);
  const known =
    exited.find((one) => one.id === id) ??
    at.battle.rosters[side].counters.get(id) ??
    (led && newPiece({ id, kind: "leader", command: led.id, hex: "" }));
  if (!known) return undefined;
  const { kind, command, brigade, gunPoints, load } = known;
  return newPiece({
    id,
    kind,
    command,
    hex: "",
    brigade,
    gunPoints,
    load,
    formation: isUnit(known) ? marchFormation(known) : undefined,
  });
}

export function callReinforcements(umpire: Umpire, side: Side): void {
  for (const arrival of umpire.battle.arrivals[side]) {
    const time = isStillToCome(umpire, side, arrival) ? timeOf(umpire, side, arrival) : null;
    if (time === null || time > turnOf(umpire).time) continue;
    const pieces = piecesOf(umpire, side, arrival);
    const note =
      pieces.length > 0
        ? `Reinforcements are due at ${arrival.entry}.`
        : `Nobody is left to come by ${arrival.entry} now.`;
    umpire.confide(side, "cwb.specialRuleApplied", { key: arrivalKey(arrival), value: "due" }, note);
    if (pieces.length === 0) continue;
    const data = { arrival: arrival.id, entry: arrival.entry, due: umpire.state.turn, pieces };
    umpire.confide(side, "cwb.reinforcementsDue", data, `Waiting to enter: ${listed(pieces)}.`, [ruled("16.6", "due")]);
    for (const order of arrival.orders ?? []) {
      const comes = pieces.some((id) =>
        belongsTo(umpire, side, waitingPiece(umpire, side, id) as Piece, order.command),
      );
      // One written during set-up stands in for the booklet's.
      const forestalled = ordersTo(umpire, side, order.command).some(
        ({ id, written }) => written === 0 && id === commandOf(umpire, side, order.command).order,
      );
      if (comes && !(forestalled && !pieces.some((id) => armyOf(umpire, side).appeared.includes(id))))
        giveOpeningOrder(umpire, side, order);
    }
    for (const rule of umpire.battle.rules) rule.onArrival?.(umpire, side, arrival);
  }
}
