/** Works out a regiment's move, or why it cannot be made (TH-26 to TH-35, TH-43, TH-44, TH-48 to TH-51). */
import {
  bearing,
  isIn,
  legsOf,
  normalFacing,
  slideThrough,
  toward,
  type Point,
  type Pose,
} from "../../../geometry/table";
import { isRefusal, refuse, type Refusal, when, type Modifier } from "../../../kit";
import { enemyNamed, touching } from "../combat/contact";
import {
  blocksOf,
  CONTACT,
  drawnUp,
  formationFor,
  frontRankOf,
  nearestPointOf,
  reaches,
  type Formation,
} from "../formation";
import { isFielded, type FieldedRegiment, type Regiment } from "../pieces";
import { meetsSmoke } from "../smoke";
import { enemiesOf, type Position, type State } from "../state";
import { climbs, groundCrossed } from "../terrain";
import { edgeNearest, refuseOverhang, refuseOverlap } from "./room";
import { MOVE, refuseLength, refuseWay, routeThrough, startOf } from "./route";

export const ROAD_BONUS = 2;

export interface MoveRequest extends Partial<Formation> {
  readonly to?: Point;
  readonly via?: readonly Point[];
  readonly facing?: number;
  readonly charge?: string;
}

export interface March {
  /** As the move leaves it, but for the fatigue. */
  readonly unit: FieldedRegiment;
  readonly route: Point[];
  readonly allowance: number;
  readonly byRoad: boolean;
  readonly costs: Modifier[];
  readonly charged: readonly FieldedRegiment[];
}

/** How far it may go off the road, with any Push that it has made on this card. */
export const allowanceOf = ({ order }: State, { id }: Regiment): number =>
  MOVE + (order?.unit === id ? (order.push ?? 0) : 0);

export const startsOnRoad = ({ battle }: Position, unit: Regiment): boolean =>
  !unit.pose || isIn(battle.map, "road", unit.pose);

/** Straight at the nearest part of the enemy, to a halt just short of him. */
function chargeEnd(unit: Regiment, formation: Formation, from: Point, enemy: FieldedRegiment, facing?: number): Pose {
  const heading = bearing(from, nearestPointOf(enemy, from));
  const pose = { ...from, facing: facing ?? heading };
  const touches = blocksOf({ pose, stands: unit.stands, ...formation }).flatMap((own) =>
    blocksOf(enemy).flatMap((other) => slideThrough(own, heading, other)?.[0] ?? []),
  );
  const run = touches.length > 0 ? Math.min(...touches) - CONTACT / 2 : 0;
  return { ...toward(from, heading, run), facing: pose.facing };
}

/** A line keeps its facing. A column, or a regiment that is entering, faces the way that it was going. */
function usualFacing({ battle }: Position, unit: Regiment, { frontage }: Formation, route: readonly Point[]): number {
  const last = legsOf(route).at(-1);
  if (last && (frontage === 1 || !unit.pose)) return bearing(...last);
  return unit.pose?.facing ?? (unit.entry ? edgeNearest(battle.map, unit.entry).inward : 0);
}

function draft(at: Position, unit: Regiment, request: MoveRequest): Pick<March, "unit" | "route"> | Refusal {
  const start = startOf(unit);
  if (isRefusal(start)) return start;
  const formation = formationFor(unit, request);
  if (isRefusal(formation)) return formation;
  const { via = [], to, charge } = request;
  if (to && charge !== undefined) {
    return refuse("MALFORMED_ACTION", "Give a place to move to or an enemy to charge, not both.", "TH-27");
  }
  const enemy = charge === undefined ? undefined : enemyNamed(at.state, unit, charge, "charge");
  if (isRefusal(enemy)) return enemy;
  const halt = enemy && chargeEnd(unit, formation, via.at(-1) ?? start, enemy, request.facing);
  const route = routeThrough(start, [...via, halt ?? to ?? via.at(-1) ?? start]);
  const facing = normalFacing(request.facing ?? halt?.facing ?? usualFacing(at, unit, formation, route));
  return { route, unit: drawnUp(unit, { ...formation, pose: { ...(route.at(-1) ?? start), facing } }) };
}

function refuseCharge(unit: FieldedRegiment, charged: readonly FieldedRegiment[]): Refusal | undefined {
  const brushed = charged.find((enemy) => !reaches(enemy, frontRankOf(unit), CONTACT));
  if (brushed) {
    const message = `${unit.name} may end within ${CONTACT}" of ${brushed.name} only by charging with its front rank.`;
    return refuse("TOO_CLOSE", message, "TH-44");
  }
  return unit.disordered && charged.length > 0
    ? refuse("DISORDERED", `${unit.name} is disordered, and cannot charge.`, "TH-51")
    : undefined;
}

const isUnchanged = (before: Regiment, { unit, route }: Pick<March, "unit" | "route">): boolean =>
  route.length === 1 &&
  unit.pose.facing === before.pose?.facing &&
  unit.frontage === before.frontage &&
  unit.lead === before.lead;

function costsOf({ battle: { map }, state }: Position, march: Omit<March, "costs">): Modifier[] {
  const { unit, route, byRoad, charged } = march;
  return [
    ...when(!byRoad, "TH-29", `a Frontage of ${unit.frontage}`, unit.frontage - 1, "published"),
    ...groundCrossed(map, route).flatMap(({ name, moveCost }) => when(true, "TH-33", name, moveCost, "published")),
    ...when(climbs(map, route), "TH-33", "going uphill", 1, "published"),
    ...when(meetsSmoke(state, route), "TH-71", "through smoke", 1, "stated"),
    ...when(charged.length > 0, "TH-43", "charging", 1, "published"),
  ];
}

/** Whose card it is plays no part here, so a move can be tried out at any time. */
export function planMarch(at: Position, before: Regiment, request: MoveRequest): March | Refusal {
  const { battle, state } = at;
  const drafted = draft(at, before, request);
  if (isRefusal(drafted)) return drafted;
  const { unit, route } = drafted;
  // A disordered regiment may re-form just as it stands.
  if (isUnchanged(before, drafted) && !before.disordered) {
    return refuse("NO_CHANGE", `That would not change the place, facing or formation of ${unit.name}.`, "TH-30");
  }
  const byRoad = startsOnRoad(at, before) && isIn(battle.map, "road", unit.pose);
  const allowance = allowanceOf(state, before) + (byRoad ? ROAD_BONUS : 0);
  const barred =
    refuseLength(unit, route, allowance, byRoad ? "TH-31" : "TH-26") ??
    refuseWay(at, route, enemiesOf(state, unit), "TH-28") ??
    refuseOverhang(battle.map, unit, before.pose ? undefined : before.entry) ??
    refuseOverlap(state, unit, "TH-28");
  if (barred) return barred;

  const [engaged, met] = [isFielded(before) ? touching(state, before) : [], touching(state, unit)];
  const charged = met.filter((enemy) => !engaged.includes(enemy));
  const disordered = engaged.length > 0 && !engaged.some((enemy) => met.includes(enemy));
  const march = { unit: { ...unit, disordered }, route, allowance, byRoad, charged };
  return refuseCharge(unit, charged) ?? { ...march, costs: costsOf(at, march) };
}
