/** Rule 16: planning the move that a player asks for, and making it. */
import type { Direction, Hex } from "../../../geometry";
import { counted, isRefusal, refuse, ruled, type Refusal, type Ruling, type Side } from "../../../kit";
import { anchoredBy, commandOf, headOver } from "../command/chain";
import { overrun } from "../command/leaders";
import { touchBase } from "../command/order-log";
import { reviewOrder } from "../command/order-review";
import { nameOf } from "../names";
import { DOUBLE_BLIND } from "../options";
import { idsOf, isLeader, isUnit, type Piece } from "../pieces";
import { hexNamed, piecesNamed, playing, stackAt, survivors, type Position } from "../position";
import type { CwbDeed, CwbRecorder } from "../recorder";
import { watchMarch } from "../sight/lookout";
import { MET_THE_ENEMY, pullUp, untilContact } from "./contact";
import { closeUpInHex } from "./extended-line";
import { keepingTouch, shortOfOverrun } from "./keeping-touch";
import { pathOf, type Leg } from "./leg";
import { March, refuseMovers } from "./march";
import { barRefund, isPrize } from "./no-refund";
import { asTheyLeave, refusePause, shareBeforeLeaving } from "./pausing";
import { relocate } from "./relocate";
import { tailOf } from "./road-columns";

export interface MoveRequest {
  readonly pieces: readonly string[];
  readonly to?: string | undefined;
  readonly path?: readonly string[] | undefined;
  readonly facing?: Direction | undefined;
  readonly offRoad?: boolean | undefined;
}

/** With `overstacking`, it may end in a hex that must be cleared again before the phase ends. */
export function marchOf(
  at: Position,
  side: Side,
  { pieces, offRoad }: MoveRequest,
  overstacking = true,
): March | Refusal {
  const named = piecesNamed(at, side, pieces);
  if (isRefusal(named)) return named;
  const refusal = refuseMovers(at, side, named);
  if (refusal) return refusal;
  const movers = asTheyLeave(at, side, named).toSorted((a, b) => a.layer - b.layer);
  return new March(at, side, movers, {
    offRoad,
    refuseOverstack: overstacking ? (there, leg) => refusePause(at, side, there, movers, leg) : undefined,
    refuseAlso: keepingTouch(at, side, movers),
  });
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
  recorder: CwbRecorder,
  march: March,
  planned: Leg,
  facing?: Direction,
  rulings: readonly Ruling[] = [],
  payment: "paid" | "free" = "paid",
): void {
  const { side, movers } = march;
  const blind = playing(recorder, DOUBLE_BLIND);
  const leg = blind ? shortOfOverrun(recorder, side, movers, untilContact(recorder, march, planned)) : planned;
  const path = pathOf(leg);
  if (path.length > 0) {
    if (blind) watchMarch(recorder, side, movers, path);
    const points = Math.max(...leg.paid);
    const details = {
      manner: "march" as const,
      costs: leg.paid.map((cost) => (payment === "paid" ? cost : 0)),
      usedRoad: leg.byRoad,
      tail: tailOf(recorder, side, movers, leg),
      halted: leg.halted,
      facing,
    };
    const verb = movers.length > 1 ? "move" : "moves";
    const price = payment === "paid" ? `, for ${counted(points, "movement point")}` : "";
    const contact = leg === planned ? "" : `, and ${movers.length > 1 ? "are" : "is"} halted by an unseen enemy`;
    const summary = `${nameOf(recorder, side, ...movers)} ${verb} to ${leg.hex.name}${price}${contact}.`;
    const why = [
      ...(rulings.length > 0 ? rulings : [ruled("16.2", `${points} MP`)]),
      ...(leg === planned ? [] : [MET_THE_ENEMY]),
    ];
    if (path.some((hex) => isPrize(recorder, side, hex))) barRefund(recorder, side, movers);
    relocate(recorder, side, movers, path, details, summary, why);
    afterMarch(recorder, side, movers, path);
  }
  if (leg !== planned && (path.length === 0 || !movers.some(isUnit))) pullUp(recorder, side, movers);
}

/** Everything that follows from pieces having come along a path. */
export function afterMarch(recorder: CwbRecorder, side: Side, movers: readonly Piece[], path: readonly Hex[]): void {
  const names = path.map(({ name }) => name);
  if (movers.some(isUnit)) {
    recorder.marched = { side, path: names };
    for (const hex of names) overrun(recorder, side, hex);
    closeUpInHex(recorder, side, names.at(-1) ?? "");
  }
  for (const one of survivors(recorder, side, idsOf(movers))) {
    const command = commandOf(recorder, side, one.command);
    if (isLeader(one) || one.kind === "hq") {
      const leader = survivors(recorder, side, [command.leader ?? ""])[0];
      if (leader) touchBase(recorder, side, command, isLeader(one) ? names : [leader.hex]);
    }
    const anchored = anchoredBy(recorder, side, one);
    if (anchored) reviewOrder(recorder, side, anchored.id, path);
    else if (isUnit(one)) reviewOrder(recorder, side, headOver(recorder, side, one).id, []);
  }
}

export function move(at: Position, side: Side, request: MoveRequest): CwbDeed | Refusal {
  const march = marchOf(at, side, request);
  if (isRefusal(march)) return march;
  const leg = planLeg(at, march, request);
  if (isRefusal(leg)) return leg;
  return (recorder) => {
    shareBeforeLeaving(recorder, side, march.movers);
    // Only a unit that could turn the stack anyway may turn it by arriving.
    const turns =
      march.movers.some(isUnit) && stackAt(recorder, side, leg.hex.name).every(({ morale }) => morale !== "routed");
    makeMove(recorder, march, leg, turns ? request.facing : undefined);
  };
}
