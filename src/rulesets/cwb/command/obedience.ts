/** What orders and radius allow a move to do. */
import { distanceToNearest, type CostField, type Hex } from "../../../geometry";
import { refuse, type Refusal, type Side } from "../../../kit";
import { firstRuling } from "../booklet/booklet-rule";
import { gaitOf } from "../movement/ground";
import { isLeader, isTroops, isUnit, type Piece } from "../pieces";
import { armyOf, hexOf, stackAt, type Position } from "../position";
import { placeName } from "../scenario/places";
import { hqOf } from "../scenario/roster";
import { knownEnemy } from "../sight/enemy";
import { anchoredBy, anchorOf, commandOf, headOver, isLooseCannon } from "./chain";
import type { Command } from "./command";
import type { Destination, DestinationTest } from "./destination";
import {
  allowsOffence,
  beyond,
  hasArrived,
  isUnderWay,
  missionOf,
  toGo,
  WAYPOINT_REACH,
  waypointsPassed,
  type Mission,
} from "./mission";
import { SURPRISE_RULE } from "./optional-rules";
import type { Bound } from "./order";
import { acceptedOrder, isCompulsory } from "./order-log";
import { brokenLinks, reachOf, tetherOf } from "./radius";
import { isBanking } from "./surprise-orders";

/** House ruling: a lone unit on a goal may move about this near its objective, as a brigade may about its leader. */
const LONE_UNIT_LEEWAY = 3;
/** House ruling: a move that is owed must gain this share of what it costs, which leaves room to go round things. */
const DETOUR = 0.5;
/** House ruling: so near the end of a march that it cannot refuse, a unit may take up what position it likes. */
const NEAR_ENOUGH = 2;
export const RETREAT_POINTS = { emergencyRetreat: 6, deepRetreat: 12 };

/** A bare refusal holds for every hex, which spares a search for one that would do. */
export type Limit = DestinationTest | Refusal;

/** Whether a unit may enter an enemy ZOC or close combat. */
export function mayEngage(at: Position, side: Side, one: Piece): boolean {
  if (at.battle.rosters[side].isIndependent(one.command)) return true;
  const head = headOver(at, side, one);
  const underFire = ({ attackedOn = -Infinity }: Command): boolean => attackedOn >= at.state.turn - 1;
  return underFire(head) || underFire(commandOf(at, side, one.command)) || allowsOffence(missionOf(at, side, head));
}

export const noOrderToEngage = (what: string): Refusal =>
  refuse(
    "NO_ORDER_TO_ENGAGE",
    `${what} needs a complex order, unless the command took small-arms fire this turn or last.`,
    "10.1a",
  );

export function boundsOn(at: Position, side: Side, one: Piece): readonly Bound[] {
  if (!isUnit(one) && !anchoredBy(at, side, one)) return [];
  const head = headOver(at, side, one);
  const mission = missionOf(at, side, head);
  if (head.duty || (mission && isMarchedFor(at, side, mission))) return [];
  return [...at.battle.scenario[side].bounds, ...(mission?.step.bounds ?? [])];
}

export const outOfBounds = ({ battle }: Position, hex: Hex, { keep, of }: Bound): Refusal =>
  refuse(
    "OUT_OF_BOUNDS",
    `${hex.name} is out of bounds: the orders are to keep ${keep} of ${placeName(battle.map, of)}.`,
    "10.1c",
  );

/** With no enemy known, any way is rearward. */
export function rearwardOf(at: Position, side: Side, start: Hex): (hex: Hex) => boolean {
  const { units } = knownEnemy(at, side);
  return (hex) => units.length === 0 || distanceToNearest(hex, units) > distanceToNearest(start, units);
}

/** How far a piece would be from where it began the phase. Riding in circles takes it no farther. */
export function fromOrigin(at: Position, one: Piece): (hex: Hex) => number {
  const field = at.battle.ground.toward([at.battle.map.hex(one.origin)]);
  return (hex) => field.at(hex);
}

function fallingBack(at: Position, side: Side, anchor: Piece, duty: NonNullable<Command["duty"]>): DestinationTest {
  const rearward = rearwardOf(at, side, hexOf(at, anchor));
  const needed = duty === "withdraw" || isUnit(anchor) ? 0 : RETREAT_POINTS[duty];
  const gone = fromOrigin(at, anchor);
  const far = needed > 0 ? `, by at least ${needed} movement points` : "";
  const rule = duty === "withdraw" ? "10.3b" : "10.4";
  const refusal = refuse("MUST_FALL_BACK", `${anchor.id} may only fall back from the enemy${far}.`, rule);
  return ({ hex }) => (rearward(hex) && gone(hex) >= needed ? undefined : refusal);
}

/** Passing a waypoint is a gain, unless the rest of the move throws it away. */
function gainsOnRoute(at: Position, mission: Mission, start: Hex): (to: Destination) => boolean {
  const left = toGo(at, mission);
  return (to) => {
    const path = mission.waypoints.length > 0 ? to.path() : [];
    const passed = waypointsPassed(mission, path);
    if (passed === 0) return left(to.hex) < left(start);
    const onward = toGo(at, beyond(mission, passed));
    const turningPoint = path.find((_, index) => waypointsPassed(mission, path.slice(0, index + 1)) === passed);
    const stillThere = distanceToNearest(to.hex, mission.waypoints[passed - 1] ?? []) <= WAYPOINT_REACH;
    return stillThere || onward(to.hex) < onward(turningPoint ?? start);
  };
}

function servingAsHq(at: Position, side: Side, anchor: Piece, command: Command): Limit | undefined {
  if (at.battle.rosters[side].isIndependent(command.id)) return undefined;
  const special = firstRuling(at, (rule) => rule.hqLimit?.(at, side, anchor, command));
  if (special) return special;
  if (command.duty) return fallingBack(at, side, anchor, command.duty);
  if (isBanking(at, side, command)) {
    return refuse("BANKING", `${anchor.id} stands idle until its surprise move is sprung.`, SURPRISE_RULE);
  }
  const start = hexOf(at, anchor);
  const ordered = missionOf(at, side, command);
  // Only a command's own HQ can tick off its waypoints.
  const mission = ordered && !anchorOf(at, side, command) ? { ...ordered, waypoints: [] } : ordered;
  const moving = isUnderWay(mission) && !hasArrived(mission, start) ? mission : undefined;
  const gains = moving && gainsOnRoute(at, moving, start);
  const post = command.post === undefined ? [] : [at.battle.map.hex(command.post)];
  const posts = command.level !== "unit" ? [] : isUnderWay(mission) ? mission.objective : post;
  const joining = isLeader(anchor) && firstRuling(at, (rule) => rule.joinsTroops?.(at, side, anchor) || undefined);
  const fixed = anchor.kind === "hq" ? "has no order to move" : "serves as an HQ, and has no order to move";
  const refusal = moving
    ? refuse("OFF_ROUTE", `${anchor.id} must gain ground along the route of order ${moving.order.id}.`, "10.1h")
    : refuse("NO_ORDER_TO_MOVE", `${anchor.id} ${fixed}.`, "10.1h");
  if (!gains && posts.length === 0 && !joining) return refusal;
  return (to) => {
    if (gains?.(to) || distanceToNearest(to.hex, posts) <= LONE_UNIT_LEEWAY) return undefined;
    const withTroops = (one: Piece): boolean => isTroops(one) && one.command === anchor.command;
    return joining && stackAt(at, side, to.hex.name).some(withTroops) ? undefined : refusal;
  };
}

/** 10.5d: under the order of a corps that has no HQ on the map or about to enter, each division leader serves as one. */
function hqStoodInFor(at: Position, side: Side, one: Piece): Command | undefined {
  if (!isLeader(one) || commandOf(at, side, one.command).level !== "division") return undefined;
  const head = headOver(at, side, one);
  const coming = armyOf(at, side).reinforcements.some(({ pieces }) => pieces.includes(hqOf(head.id)));
  return anchorOf(at, side, head) || coming ? undefined : head;
}

/**
 * Whether a move brings a piece nearer to a goal, by at least a share of what it pays. Without that, a player could
 * burn up the points of a move that he owes, and leave none for the service to make it with.
 */
function headsFor(at: Position, mover: Piece, goal: readonly Hex[], share: number): (to: Destination) => boolean {
  let field: CostField | undefined;
  const from = hexOf(at, mover);
  return (to) => {
    // Most moves keep within radius, and never need this search.
    field ??= at.battle.ground.toward(goal, gaitOf(mover));
    const [start, end] = [field.at(from), field.at(to.hex)];
    return end < start && start - end >= share * to.paidBy(mover);
  };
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
    ? refuse("OUT_OF_RADIUS", `${one.id} is out of command radius, and must move toward ${first.to.id}.`, "10.5a")
    : refuse("LEAVES_RADIUS", `${one.id} would leave the radius of ${first.to.id}, which must move first.`, "10.5a");
  const tests = staying.map((link) => ({
    within: reachOf(at, side, link),
    nearer: headsFor(at, one, [hexOf(at, link.to)], DETOUR),
  }));
  return (to) => (tests.some(({ within, nearer }) => within(to.hex) || nearer(to)) ? undefined : refusal);
}

/** The service makes this march if the player does not: a loose cannon's, or a way off the map that is compelled. */
export const isMarchedFor = (at: Position, side: Side, { order, step }: Mission): boolean =>
  order.source === "looseCannon" || (step.task === "exit" && isCompulsory(at, side, order));

/** A unit on a march that the player cannot refuse spends its movement on it, radius or no radius. */
function marchingAsTold(at: Position, side: Side, one: Piece): DestinationTest | undefined {
  const head = headOver(at, side, one);
  const mission = isUnit(one) && !head.duty ? missionOf(at, side, head) : undefined;
  if (!isUnderWay(mission) || !isMarchedFor(at, side, mission)) return undefined;
  const goal = mission.waypoints[0] ?? mission.objective;
  const onward = headsFor(at, one, goal, DETOUR);
  const rule = isLooseCannon(at, side, head) ? "10.2g" : "10.1g";
  const refusal = refuse("OFF_ROUTE", `${one.id} must press on under order ${mission.order.id}.`, rule);
  return (to) => (onward(to) || distanceToNearest(to.hex, goal) <= mission.radius + NEAR_ENOUGH ? undefined : refusal);
}

/** The HQ to which a leader must ride, to put an accepted order into force (10.0a) or to take up his post (25.4). */
export function rideOwedBy(at: Position, side: Side, leader: Piece): Piece | undefined {
  const command = commandOf(at, side, leader.command);
  if (!isLeader(leader) || command.level === "division") return undefined;
  const hq = anchorOf(at, side, command);
  return (command.promoted || acceptedOrder(at, side, command)) && hq?.hex !== leader.hex ? hq : undefined;
}

function ridingToHq(at: Position, side: Side, leader: Piece): DestinationTest | undefined {
  const hq = rideOwedBy(at, side, leader);
  if (!hq) return undefined;
  const straight = headsFor(at, leader, [hexOf(at, hq)], 1);
  const refusal = refuse("MUST_RIDE_TO_HQ", `${leader.id} must ride straight to ${hq.id} at ${hq.hex}.`, "10.0a");
  return (to) => (straight(to) || to.path().includes(hexOf(at, hq)) ? undefined : refusal);
}

/** Everything that orders and radius say about where these pieces may end a move together. */
export function commandLimits(at: Position, side: Side, movers: readonly Piece[]): Limit[] {
  return movers
    .flatMap((one) => {
      const command = anchoredBy(at, side, one) ?? hqStoodInFor(at, side, one);
      return [
        command && servingAsHq(at, side, one, command),
        marchingAsTold(at, side, one) ?? keepingRadius(at, side, one, movers),
        ridingToHq(at, side, one),
      ];
    })
    .filter((test) => test !== undefined);
}
