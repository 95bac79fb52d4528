/** Making a move that has been planned, and meeting whatever the mover could not see. */
import type { Direction, Hex } from "../../../geometry";
import { houseRuled, isRefusal, Refusal, ruled, type Ruling, type Side } from "../../../kernel";
import { anchoredBy, commandOf, headOver } from "../command/chain";
import { overrun } from "../command/leaders";
import { reviewOrder, touchBase } from "../command/order-log";
import { counted, nameOf } from "../names";
import { DOUBLE_BLIND } from "../options";
import { isLeader, isUnit, type Piece } from "../pieces";
import { hexNamed, piecesNamed, playing, stackAt, survivors, type Position } from "../position";
import { knownEnemy, trueEnemy } from "../sight/enemy";
import type { Umpire } from "../umpire";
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
    return new Refusal("NO_DESTINATION", "Give a hex to go to, or a path that ends there.");
  }
  if (!path) return march.to(end);
  // People write a path both with and without the hex that it starts from.
  const steps = hexes[0] === march.start.hex ? hexes.slice(1) : hexes;
  if (steps.length === 0) return march.to(end);
  const leg = march.along(steps);
  return isRefusal(leg) ? leg : (march.refuseEnd(leg) ?? leg);
}

/** Double-blind: a move stops short of an unseen enemy, or in his unseen ZOC. */
function untilContact(at: Position, { side, movers }: March, planned: Leg): Leg {
  if (!playing(at, DOUBLE_BLIND)) return planned;
  const [known, real] = [knownEnemy(at, side), trueEnemy(at, side)];
  const hasUnits = movers.some(isUnit);
  let end = planned;
  for (let leg = planned; leg.before; leg = leg.before) {
    const ambushed = real.zoc(leg.hex) && !known.zoc(leg.hex);
    const escorted = stackAt(at, side, leg.hex.name).some(isUnit);
    if (hasUnits ? real.holds(leg.hex) : real.at(leg.hex) || (ambushed && !escorted)) end = leg.before;
    else if (hasUnits && ambushed) end = { ...leg, halted: true };
  }
  return end;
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
  const leg = untilContact(umpire, march, planned);
  const path = pathOf(leg);
  const names = nameOf(umpire, side, ...movers);
  const cut = leg.hex !== planned.hex || leg.halted !== planned.halted;
  const why = [...rulings, ...(cut ? [houseRuled("9.0", "halted by an unseen enemy")] : [])];
  if (path.length === 0) {
    // It is one step from what stopped it, and will see that now.
    umpire.confide(
      side,
      "cwb.faced",
      { hex: leg.hex.name, facing: movers[0]?.facing ?? "E" },
      `${names} cannot get on.`,
      why,
    );
    return;
  }
  const details = {
    manner: "march" as const,
    costs: leg.paid.map((cost) => (payment === "paid" ? cost : 0)),
    usedRoad: leg.byRoad,
    tail: tailOf(umpire, side, movers, leg),
    halted: leg.halted,
    facing,
  };
  const verb = movers.length > 1 ? "move" : "moves";
  const summary = `${names} ${verb} to ${leg.hex.name}, for ${counted(Math.max(...leg.paid), "movement point")}.`;
  relocate(
    umpire,
    side,
    movers,
    path,
    details,
    summary,
    why.length > 0 ? why : [ruled("16.2", `${Math.max(...leg.paid)} MP`)],
  );
  afterMarch(umpire, side, movers, path);
}

/** Everything that follows from pieces having come along a path. */
export function afterMarch(umpire: Umpire, side: Side, movers: readonly Piece[], path: readonly Hex[]): void {
  const names = path.map(({ name }) => name);
  const units = movers.filter(isUnit);
  if (units.length > 0) {
    umpire.marched = { side, path: names };
    for (const hex of names) overrun(umpire, side, hex);
    closeUpInHex(umpire, side, names.at(-1) ?? "");
  }
  for (const one of survivors(
    umpire,
    side,
    movers.map(({ id }) => id),
  )) {
    const command = commandOf(umpire, side, one.command);
    if (isLeader(one) || one.kind === "hq") {
      const leader = survivors(umpire, side, [command.leader ?? ""])[0];
      if (leader) touchBase(umpire, side, command, isLeader(one) ? names : [leader.hex]);
    }
    const anchored = anchoredBy(umpire, side, one);
    if (anchored || isUnit(one))
      reviewOrder(umpire, side, (anchored ?? headOver(umpire, side, one)).id, anchored ? path : []);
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

export function refuseFacing(at: Position, side: Side, hex: Hex): Refusal | undefined {
  const [top] = stackAt(at, side, hex.name).filter(isUnit);
  if (!top) return new Refusal("NO_UNIT_THERE", `You have no unit in ${hex.name}.`);
  return top.morale === "routed"
    ? new Refusal("ROUTED", `${top.id} is routed, and does not turn by choice.`, "24.1b")
    : undefined;
}

export function face(umpire: Umpire, side: Side, hex: string, facing: Direction): void {
  umpire.confide(side, "cwb.faced", { hex, facing }, `The stack at ${hex} faces ${facing}.`, [
    ruled("13", "turning is free"),
  ]);
}
