/** Rule 16: planning the move that a player asks for, and making it. */
import type { Direction, Hex } from "../../../geometry";
import { counted, isRefusal, refuse, type Refusal, ruled, type Ruling, type Side } from "../../../kit";
import { anchoredBy, commandOf, headOver } from "../command/chain";
import { overrun } from "../command/leaders";
import { touchBase } from "../command/order-log";
import { reviewOrder } from "../command/order-review";
import { nameOf } from "../names";
import { DOUBLE_BLIND } from "../options";
import { idsOf, isLeader, isUnit, type Piece } from "../pieces";
import { hexNamed, piecesNamed, playing, stackAt, survivors, type Position } from "../position";
import { watchMarch } from "../sight/lookout";
import type { Umpire } from "../umpire";
import { MET_THE_ENEMY, pullUp, untilContact } from "./contact";
import { closeUpInHex } from "./extended-line";
import { March, pathOf, refuseMovers, type Leg } from "./march";
import { relocate } from "./relocate";
import { tailOf } from "./road-columns";

export interface MoveRequest {
  readonly pieces: readonly string[];
  readonly to?: string | undefined;
  readonly path?: readonly string[] | undefined;
  readonly facing?: Direction | undefined;
  readonly offRoad?: boolean | undefined;
}

export function marchOf(at: Position, side: Side, { pieces, offRoad }: MoveRequest): March | Refusal {
  const movers = piecesNamed(at, side, pieces);
  if (isRefusal(movers)) return movers;
  const inStackOrder = movers.toSorted((a, b) => a.layer - b.layer);
  return refuseMovers(at, side, movers) ?? new March(at, side, inStackOrder, { offRoad });
}

export function planLeg(at: Position, march: March, { to, path }: Pick<MoveRequest, "to" | "path">): Leg | Refusal {
  const named = (path ?? (to === undefined ? [] : [to])).map((name) => hexNamed(at, name));
  const unknown = named.find(isRefusal);
  if (unknown) return unknown;
  const hexes = named as Hex[];
  const end = hexes.at(-1);
  if (!end || (path && to !== undefined && hexNamed(at, to) !== end)) {
    return refuse("MALFORMED_ACTION", "Give a hex to go to, or a path that ends there.");
  }
  if (!path) return march.to(end);
  // People write a path both with and without the hex that it starts from.
  const steps = hexes[0] === march.start.hex ? hexes.slice(1) : hexes;
  if (steps.length === 0) return march.to(end);
  const leg = march.along(steps);
  return isRefusal(leg) ? leg : (march.refuseEnd(leg) ?? leg);
}

export function makeMove(
  umpire: Umpire,
  march: March,
  planned: Leg,
  facing?: Direction,
  rulings: readonly Ruling[] = [],
  payment: "paid" | "free" = "paid",
): void {
  const { side, movers } = march;
  const blind = playing(umpire, DOUBLE_BLIND);
  const leg = blind ? untilContact(umpire, march, planned) : planned;
  const path = pathOf(leg);
  if (path.length > 0) {
    if (blind) watchMarch(umpire, side, movers, path);
    const points = Math.max(...leg.paid);
    const details = {
      manner: "march" as const,
      costs: leg.paid.map((cost) => (payment === "paid" ? cost : 0)),
      usedRoad: leg.byRoad,
      tail: tailOf(umpire, side, movers, leg),
      halted: leg.halted,
      facing,
    };
    const verb = movers.length > 1 ? "move" : "moves";
    const price = payment === "paid" ? `, for ${counted(points, "movement point")}` : "";
    const summary = `${nameOf(umpire, side, ...movers)} ${verb} to ${leg.hex.name}${price}.`;
    const why = [
      ...(rulings.length > 0 ? rulings : [ruled("16.2", `${points} MP`)]),
      ...(leg === planned ? [] : [MET_THE_ENEMY]),
    ];
    relocate(umpire, side, movers, path, details, summary, why);
    afterMarch(umpire, side, movers, path);
  }
  if (leg !== planned && (path.length === 0 || !movers.some(isUnit))) pullUp(umpire, side, movers);
}

/** Everything that follows from pieces having come along a path. */
export function afterMarch(umpire: Umpire, side: Side, movers: readonly Piece[], path: readonly Hex[]): void {
  const names = path.map(({ name }) => name);
  if (movers.some(isUnit)) {
    umpire.marched = { side, path: names };
    for (const hex of names) overrun(umpire, side, hex);
    closeUpInHex(umpire, side, names.at(-1) ?? "");
  }
  for (const one of survivors(umpire, side, idsOf(movers))) {
    const command = commandOf(umpire, side, one.command);
    if (isLeader(one) || one.kind === "hq") {
      const leader = survivors(umpire, side, [command.leader ?? ""])[0];
      if (leader) touchBase(umpire, side, command, isLeader(one) ? names : [leader.hex]);
    }
    const anchored = anchoredBy(umpire, side, one);
    if (anchored) reviewOrder(umpire, side, anchored.id, path);
    else if (isUnit(one)) reviewOrder(umpire, side, headOver(umpire, side, one).id, []);
  }
}

export function move(umpire: Umpire, side: Side, request: MoveRequest): Refusal | undefined {
  const march = marchOf(umpire, side, request);
  if (isRefusal(march)) return march;
  const leg = planLeg(umpire, march, request);
  if (isRefusal(leg)) return leg;
  // Only a unit that could turn the stack anyway may turn it by arriving.
  const turns =
    march.movers.some(isUnit) && stackAt(umpire, side, leg.hex.name).every(({ morale }) => morale !== "routed");
  makeMove(umpire, march, leg, turns ? request.facing : undefined);
  return undefined;
}
