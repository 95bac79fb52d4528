/** What orders and radius allow a move to do, and the record of turns in which a command did less than it was told. */
import { distanceToNearest, type Hex } from "../../../geometry";
import { houseRuled, Refusal, sum, type Side } from "../../../kernel";
import { firstRuling } from "../booklet/booklet-rule";
import { nameOf } from "../names";
import { isLeader, isTroops, isUnit, type Piece } from "../pieces";
import { armyOf, hexOf, stackAt, type Position } from "../position";
import { knownEnemy } from "../sight/enemy";
import type { Umpire } from "../umpire";
import { anchoredBy, anchorOf, commandName, commandOf, headOver, headsOf, piecesUnder } from "./chain";
import type { Command } from "./command";
import { hasArrived, isUnderWay, missionOf, toGo, waypointsPassed } from "./mission";
import type { Bound } from "./order";
import { brokenLinks, inRadius, reaches, tetherOf } from "./radius";

/** House ruling: a lone unit on a goal may move about this near its objective, as a brigade may about its leader. */
const LONE_UNIT_LEEWAY = 3;
export const RETREAT_POINTS = { emergencyRetreat: 6, deepRetreat: 12 };

export interface Destination {
  readonly hex: Hex;
  path(): readonly Hex[];
  paidBy(one: Piece): number;
}

export type DestinationTest = (to: Destination) => Refusal | undefined;

/** Whether a unit may enter an enemy ZOC or close combat. */
export function mayEngage(at: Position, side: Side, one: Piece): boolean {
  if (at.battle.rosters[side].isIndependent(one.command)) return true;
  const head = headOver(at, side, one);
  if ((head.attackedOn ?? -Infinity) >= at.state.turn - 1) return true;
  const mission = missionOf(at, side, head);
  if (!mission?.started || mission.step.task === "defend" || mission.step.task === "await") return false;
  return mission.order.kind === "complex";
}

export const noOrderToEngage = (what: string): Refusal =>
  new Refusal(
    "NO_ORDER_TO_ENGAGE",
    `${what} needs a complex order, unless the command took small-arms fire this turn or last.`,
    "10.1a",
  );

export function boundsOn(at: Position, side: Side, one: Piece): readonly Bound[] {
  if (!isUnit(one) && !anchoredBy(at, side, one)) return [];
  const mission = missionOf(at, side, headOver(at, side, one));
  if (mission?.order.source === "looseCannon") return [];
  return [...at.battle.scenario[side].bounds, ...(mission?.step.bounds ?? [])];
}

export const outOfBounds = (hex: Hex, { keep, of }: Bound): Refusal =>
  new Refusal("OUT_OF_BOUNDS", `${hex.name} is out of bounds: the orders are to keep ${keep} of ${of}.`, "10.1c");

/** With no enemy known, any way is rearward. */
export function rearwardOf(at: Position, side: Side, start: Hex): (hex: Hex) => boolean {
  const { units } = knownEnemy(at, side);
  return (hex) => units.length === 0 || distanceToNearest(hex, units) > distanceToNearest(start, units);
}

function fallingBack(at: Position, side: Side, anchor: Piece, duty: NonNullable<Command["duty"]>): DestinationTest {
  const rearward = rearwardOf(at, side, hexOf(at, anchor));
  const needed = duty === "withdraw" || isUnit(anchor) ? 0 : RETREAT_POINTS[duty];
  return (to) => {
    if (rearward(to.hex) && anchor.spent + to.paidBy(anchor) >= needed) return undefined;
    const far = needed > 0 ? ` by at least ${needed} movement points` : "";
    const rule = duty === "withdraw" ? "10.3b" : "10.4";
    return new Refusal("MUST_FALL_BACK", `${anchor.id} may only fall back from the enemy${far}.`, rule);
  };
}

function servingAsHq(at: Position, side: Side, anchor: Piece, command: Command): DestinationTest | undefined {
  if (at.battle.rosters[side].isIndependent(command.id)) return undefined;
  if (command.duty) return fallingBack(at, side, anchor, command.duty);
  const start = hexOf(at, anchor);
  const mission = missionOf(at, side, command);
  const moving = isUnderWay(mission) && !hasArrived(mission, start) ? mission : undefined;
  const left = moving && toGo(at, moving);
  const post = command.post === undefined ? [] : [at.battle.map.hex(command.post)];
  const posts = command.level !== "unit" ? [] : isUnderWay(mission) ? mission.objective : post;
  const joining = isLeader(anchor) && firstRuling(at, (rule) => rule.joinsTroops?.(at, side, anchor) || undefined);
  const refusal = moving
    ? new Refusal("OFF_ROUTE", `${anchor.id} must gain ground along the route of order ${moving.order.id}.`, "10.1h")
    : new Refusal("NO_ORDER_TO_MOVE", `${anchor.id} serves as an HQ, and has no order to move.`, "10.1h");
  return (to) => {
    if (moving && left && (left(to.hex) < left(start) || waypointsPassed(moving, to.path()) > 0)) return undefined;
    if (distanceToNearest(to.hex, posts) <= LONE_UNIT_LEEWAY) return undefined;
    const withTroops = (one: Piece): boolean => isTroops(one) && one.command === anchor.command;
    return joining && stackAt(at, side, to.hex.name).some(withTroops) ? undefined : refusal;
  };
}

function closerTo(at: Position, mover: Piece, goal: Piece): (hex: Hex) => boolean {
  const field = at.battle.ground.toward([hexOf(at, goal)]);
  return (hex) => field.at(hex) < field.at(hexOf(at, mover));
}

function keepingRadius(at: Position, side: Side, one: Piece, movers: readonly Piece[]): DestinationTest | undefined {
  const own = tetherOf(at, side, one);
  // A brigade of a division may stray, and it is only noted; whatever is tied to a corps HQ may not.
  const strict = own && !(isTroops(one) && commandOf(at, side, one.command).level === "division");
  const broken = one.outOfRadius ? brokenLinks(at, side, one) : [];
  const links = broken.length > 0 ? broken : own && (strict || one.outOfRadius) ? [own] : [];
  const staying = links.filter(({ to }) => !movers.includes(to));
  const [first] = staying;
  if (!first) return undefined;
  const refusal = one.outOfRadius
    ? new Refusal("OUT_OF_RADIUS", `${one.id} is out of command radius, and must move toward ${first.to.id}.`, "10.5a")
    : new Refusal(
        "LEAVES_RADIUS",
        `${one.id} would leave the radius of ${first.to.id}, which must move first.`,
        "10.5a",
      );
  return ({ hex }) =>
    staying.some((link) => reaches(at, side, link, hex) || closerTo(at, one, link.to)(hex)) ? undefined : refusal;
}

/** The HQ to which a leader must ride, to put an accepted order into force (10.0a) or to take up his post (25.4). */
export function rideOwedBy(at: Position, side: Side, leader: Piece): Piece | undefined {
  const command = commandOf(at, side, leader.command);
  if (!isLeader(leader) || command.level === "division") return undefined;
  const { orders, notes } = armyOf(at, side);
  const accepted = orders.some((order) => order.command === command.id && order.status === "accepted");
  const hq = anchorOf(at, side, command);
  return (accepted || notes[promotionOf(leader.id)] === "riding") && hq?.hex !== leader.hex ? hq : undefined;
}

export const promotionOf = (leader: string): string => `promotion of ${leader}`;

function ridingToHq(at: Position, side: Side, leader: Piece): DestinationTest | undefined {
  const hq = rideOwedBy(at, side, leader);
  if (!hq) return undefined;
  const closer = closerTo(at, leader, hq);
  const refusal = new Refusal("MUST_RIDE_TO_HQ", `${leader.id} must ride to ${hq.id} at ${hq.hex} first.`, "10.0a");
  return (to) => (closer(to.hex) || to.path().includes(hexOf(at, hq)) ? undefined : refusal);
}

/** Everything that orders and radius say about where these pieces may end a move together. */
export function commandLimits(at: Position, side: Side, movers: readonly Piece[]): DestinationTest[] {
  return movers
    .flatMap((one) => {
      const command = anchoredBy(at, side, one);
      const asHq = command && servingAsHq(at, side, one, command);
      return [asHq, keepingRadius(at, side, one, movers), ridingToHq(at, side, one)];
    })
    .filter((test) => test !== undefined);
}

function lapsesOf(at: Position, side: Side, head: Command): string[] {
  const mission = missionOf(at, side, head);
  if (!isUnderWay(mission) || mission.step.task === "defend" || mission.step.task === "await") return [];
  const anchor = anchorOf(at, side, head);
  const force = piecesUnder(at, side, head).filter((one) => isUnit(one) || one === anchor);
  const left = toGo(at, mission);
  const gain = sum(force.map((one) => Math.sign(left(at.battle.map.hex(one.origin)) - left(hexOf(at, one))) || 0));
  const there = force.some((one) => hasArrived(mission, hexOf(at, one))) && mission.step.task === "attack";
  const fresh = mission.order.since === at.state.turn && force.some(({ movedOn }) => movedOn === at.state.turn);
  const fought = head.foughtOn === at.state.turn || head.attackedOn === at.state.turn;
  const strays = force.filter((one) => isTroops(one) && !one.excused && !inRadius(at, side, one));
  return [
    ...(gain > 0 || there || fresh || fought ? [] : ["neither closed on its objective nor fought"]),
    ...(strays.length > 0 ? [`left ${nameOf(at, side, ...strays)} out of radius`] : []),
  ].map((lapse) => `${lapse}, under order ${mission.order.id}`);
}

export function noteDisobedience(umpire: Umpire, side: Side): void {
  for (const head of headsOf(umpire, side)) {
    for (const note of lapsesOf(umpire, side, head)) {
      const summary = `${commandName(umpire, side, head)} ${note}.`;
      umpire.confide(side, "cwb.obedienceNoted", { commandId: head.id, note }, summary, [houseRuled("10.1", "noted")]);
    }
  }
}
