/** Rules 14 and 16: where pieces can go. The same steps plan a route, list the hexes in reach and check a path. */
import { cheapestFirst, type Hex } from "../../../geometry";
import { isRefusal, listed, refuse, type Refusal, type Side } from "../../../kit";
import type { PieceIndex } from "../army-index";
import type { BookletRule } from "../booklet/booklet-rule";
import type { StepTest } from "../booklet/hooks";
import { headOver } from "../command/chain";
import type { Limit } from "../command/destination";
import { barredFromEngaging, noOrderToEngage } from "../command/engagement";
import { boundsOn, commandLimits, outOfBounds } from "../command/obedience";
import { SURPRISE_RULE } from "../command/optional-rules";
import type { Bound } from "../command/order";
import { isBanking } from "../command/surprise-orders";
import { isDeployed, isUnit, type Piece } from "../pieces";
import { hexOf, indexAt, type Position } from "../position";
import { inBounds } from "../scenario/places";
import { knownEnemy, type Enemy } from "../sight/enemy";
import { blamingBridge } from "./barred-bridge";
import { chartFor, GAIT_WORDS, gaitOf } from "./ground";
import { pathOf, type Leg } from "./leg";
import { refuseRoadCrowding } from "./road-columns";
import { refuseStack } from "./stacking";

export const FORCED_MARCH_POINTS = 2;

export const allowanceOf = (one: Pick<Piece, "kind" | "formation" | "morale" | "forcedMarches">): number =>
  chartFor(gaitOf(one)).allowance / (one.morale === "disorganized" ? 2 : 1) +
  (one.formation === "column" ? FORCED_MARCH_POINTS * one.forcedMarches : 0);

export const pointsLeft = (one: Piece): number => Math.max(0, allowanceOf(one) - one.spent);

export interface Terms {
  /** Pay no road rates, so as to be free to stack with those who did. */
  readonly offRoad?: boolean | undefined;
  /** A move that the rules force: orders and radius do not limit where it ends. */
  readonly forced?: boolean;
  /** Turns of movement to spend, for a surprise move. */
  readonly turns?: number;
  /** Decides whether the move may overstack its last hex for a while. Without this it may not. */
  readonly refuseOverstack?: ((there: readonly Piece[], leg: Leg) => Refusal | undefined) | undefined;
  /** A further limit on where it ends. */
  readonly refuseAlso?: ((leg: Leg) => Refusal | undefined) | undefined;
}

/** Why a step cannot be taken. Searching meets thousands of these, so they become refusals only when asked for. */
type Bar = "halted" | "enemy" | "zocToZoc" | "unescorted" | "noOrder" | "terrain" | "points" | Bound | Refusal;

/** Leaders and HQs take up no room on a road. */
const rides = ({ kind }: Piece): boolean => kind === "leader" || kind === "hq";

/** Why pieces cannot start a move at all. */
export function refuseMovers(at: Position, side: Side, movers: readonly Piece[]): Refusal | undefined {
  for (const one of movers) {
    if (one.hex !== movers[0]?.hex)
      return refuse("NOT_TOGETHER", "Pieces that move together must start in one hex.", "16.1");
    if (!isUnit(one)) continue;
    if (one.morale === "routed") return refuse("ROUTED", `${one.id} is routed, and does not move by choice.`, "24.1b");
    if (one.formation === "unlimbered") return refuse("UNLIMBERED", `${one.id} must limber before it moves.`, "11");
    if (isBanking(at, side, headOver(at, side, one))) {
      return refuse("BANKING", `${one.id} stands idle until its surprise move is sprung.`, SURPRISE_RULE);
    }
  }
  return undefined;
}

export class March {
  readonly start: Leg;
  private readonly enemy: Enemy;
  private readonly rates: readonly Float32Array[];
  private readonly openRates: readonly Float32Array[];
  private readonly left: readonly number[];
  private readonly hasUnits: boolean;
  private readonly lacksOrder: (hex: Hex) => boolean;
  private readonly bounds: readonly Bound[];
  private readonly friends: PieceIndex;
  private readonly routed: readonly Hex[];
  /** Which of the movers the way is chosen for. */
  private readonly lead: number;
  private readonly specialRules: readonly BookletRule[];
  private readonly stepLimits: readonly StepTest[];
  private limits: Limit[] | undefined;

  constructor(
    private readonly at: Position,
    readonly side: Side,
    readonly movers: readonly Piece[],
    private readonly terms: Terms = {},
  ) {
    const units = movers.filter(isUnit);
    // 12.2: two columns could not end a road march together, so together they keep off the road.
    const offRoad = terms.offRoad || units.filter(({ formation }) => !isDeployed(formation)).length > 1;
    const costs = movers.map((one) => at.battle.ground.costs(gaitOf(one)));
    this.openRates = costs.map(({ acrossCountry }) => acrossCountry);
    this.rates = costs.map(({ best, acrossCountry }, index) =>
      offRoad && !rides(movers[index] as Piece) ? acrossCountry : best,
    );
    this.left = movers.map((one) => (terms.turns === undefined ? pointsLeft(one) : allowanceOf(one) * terms.turns));
    this.enemy = knownEnemy(at, side);
    this.friends = indexAt(at, side).pieces;
    this.routed = this.friends.routed.map((one) => hexOf(at, one));
    this.lead = Math.max(0, movers.findIndex(isUnit));
    this.specialRules = at.battle.rules.filter((rule) => "refuseDestination" in rule);
    this.stepLimits = at.battle.rules.flatMap((rule) => rule.stepLimit?.(at, side, movers) ?? []);
    this.hasUnits = units.length > 0;
    this.lacksOrder = barredFromEngaging(at, side, units);
    this.bounds = movers.flatMap((one) => boundsOn(at, side, one));
    const halted = units.some((one) => one.halted);
    this.start = {
      hex: hexOf(at, movers[0] as Piece),
      paid: movers.map(() => 0),
      byRoad: false,
      halted,
      cost: 0,
      before: undefined,
    };
  }

  private barredByEnemy(from: Hex, to: Hex): Bar | undefined {
    const { enemy } = this;
    if (this.hasUnits ? enemy.holds(to) : enemy.at(to)) return "enemy";
    if (!enemy.zoc(to)) return undefined;
    if (!this.hasUnits) return this.friends.stackAt(to.name)?.pieces.some(isUnit) ? undefined : "unescorted";
    return enemy.zoc(from) ? "zocToZoc" : this.lacksOrder(to) ? "noOrder" : undefined;
  }

  private step(leg: Leg, side: number, to: Hex): Leg | Bar {
    if (leg.halted) return "halted";
    const { map } = this.at.battle;
    const bar = this.barredByEnemy(leg.hex, to);
    if (bar) return bar;
    for (const bound of this.bounds) {
      // One that finds itself beyond a bound may move about there, and so back inside.
      if (!inBounds(map, bound, to) && inBounds(map, bound, leg.hex)) return bound;
    }
    for (const limit of this.stepLimits) {
      const refusal = limit(leg.hex, to);
      if (refusal) return refusal;
    }

    const edge = leg.hex.index * 6 + side;
    const fording = map.terrain(to) === "ford" || map.terrain(leg.hex) === "ford";
    const paid = new Array<number>(this.movers.length);
    let { byRoad } = leg;
    for (let index = 0; index < this.movers.length; index++) {
      const one = this.movers[index] as Piece;
      const rate = this.rates[index]?.[edge] ?? Infinity;
      if (rate === Infinity) return "terrain";
      // A ford hex takes the whole allowance, be it halved or added to.
      const cost = fording ? allowanceOf(one) / 2 : rate;
      const total = (leg.paid[index] ?? 0) + cost;
      const left = this.left[index] ?? 0;
      // 16.1e: a piece that has spent nothing may always move one hex.
      if (total > left && (leg.before || one.spent > 0)) return "points";
      paid[index] = Math.min(total, left);
      byRoad ||= !rides(one) && rate < (this.openRates[index]?.[edge] ?? Infinity);
    }
    // 24.3: whoever comes among routed troops routs too, and so goes no farther.
    const halted = this.hasUnits && (this.enemy.zoc(to) || this.routed.includes(to));
    // At the same cost the way across country wins, since it leaves them free to stack.
    return { hex: to, paid, byRoad, halted, cost: (paid[this.lead] ?? 0) + (byRoad ? 0.01 : 0), before: leg };
  }

  private described(): string {
    return listed([...new Set(this.movers.map((one) => GAIT_WORDS[gaitOf(one)]))]);
  }

  private explain(bar: Bar, from: Hex, to: Hex): Refusal {
    if (typeof bar === "object") return isRefusal(bar) ? bar : outOfBounds(this.at, to, bar);
    const step = `from ${from.name} to ${to.name}`;
    return {
      halted: refuse("HALTED", `Movement ended at ${from.name}, in an enemy ZOC or among routed troops.`, "14"),
      enemy: refuse("ENEMY_IN_THE_WAY", `The enemy is in ${to.name}. Only close combat enters such a hex.`, "23"),
      zocToZoc: refuse("ZOC_TO_ZOC", `Units may not step ${step}, out of one enemy ZOC and into another.`, "14"),
      unescorted: refuse(
        "NO_ESCORT",
        `${to.name} is in an enemy ZOC. Leaders, HQs and wagons enter one only with a unit, or to join one.`,
        "14",
      ),
      noOrder: noOrderToEngage(`Entering the enemy ZOC at ${to.name}`),
      terrain: refuse("IMPASSABLE", `The way ${step} is impassable to ${this.described()}.`, "16.2"),
      points: refuse("NOT_ENOUGH_MOVEMENT", `There are not enough movement points for the step ${step}.`, "16.1"),
    }[bar];
  }

  along(path: readonly Hex[]): Leg | Refusal {
    let leg = this.start;
    for (const to of path) {
      const side = leg.hex.neighbours.indexOf(to);
      if (side < 0) return refuse("BROKEN_PATH", `${to.name} is not next to ${leg.hex.name}.`, "16.1");
      const next = this.step(leg, side, to);
      if (typeof next === "string" || !("hex" in next)) return this.explain(next, leg.hex, to);
      leg = next;
    }
    return leg;
  }

  /** The cheapest way to each hex that they can enter, nearest first, whether or not they may stop there. */
  *legs(): Generator<Leg> {
    const queue = cheapestFirst<Leg>();
    const settled = new Uint8Array(this.at.battle.map.grid.hexes.length);
    for (let leg: Leg | undefined = this.start; leg; leg = queue.pop()) {
      if (settled[leg.hex.index]) continue;
      settled[leg.hex.index] = 1;
      if (leg.before) yield leg;
      for (let side = 0; side < 6 && !leg.halted; side++) {
        const to = leg.hex.neighbours[side];
        const next = to && !settled[to.index] ? this.step(leg, side, to) : undefined;
        if (typeof next === "object" && "hex" in next) queue.push(next);
      }
    }
  }

  private othersAt(hex: Hex): Piece[] {
    return this.friends.stackAt(hex.name)?.pieces.filter(({ id }) => !this.movers.some((one) => one.id === id)) ?? [];
  }

  overstacks({ hex }: Leg): boolean {
    return this.hasUnits && !!refuseStack(this.at, this.side, [...this.othersAt(hex), ...this.movers], hex.name);
  }

  refuseRoom(leg: Leg): Refusal | undefined {
    const { at, side, movers } = this;
    if (at.battle.map.terrain(leg.hex) === "ford") {
      return refuse("IMPASSABLE", `No move may end in midstream, at ${leg.hex.name}.`, "16.2");
    }
    const there = this.othersAt(leg.hex);
    const { refuseOverstack } = this.terms;
    const stacked = this.hasUnits && there.length + movers.length > 1;
    return (
      (stacked
        ? refuseStack(
            at,
            side,
            [...there, ...movers],
            leg.hex.name,
            refuseOverstack && (() => refuseOverstack(there, leg)),
          )
        : undefined) ?? refuseRoadCrowding(at, side, movers, there, leg)
    );
  }

  refuseEnd(leg: Leg): Refusal | undefined {
    const { at, side, movers } = this;
    const refusal = this.refuseRoom(leg);
    if (refusal || this.terms.forced) return refusal;
    const to = { hex: leg.hex, path: () => pathOf(leg), paidBy: (one: Piece) => leg.paid[movers.indexOf(one)] ?? 0 };
    for (const limit of (this.limits ??= commandLimits(at, side, movers))) {
      const broken = typeof limit === "function" ? limit(to) : limit;
      if (broken) return broken;
    }
    for (const rule of this.specialRules) {
      const broken = rule.refuseDestination?.(at, side, movers, leg.hex);
      if (broken) return broken;
    }
    return this.terms.refuseAlso?.(leg);
  }

  /** The hexes in which they may end this move, for no more than `within` movement points. */
  *destinations(within = Infinity): Generator<Leg> {
    for (const leg of this.legs()) {
      if ((leg.paid[this.lead] ?? 0) > within) return;
      if (!this.refuseEnd(leg)) yield leg;
      else if (this.limits?.some(isRefusal)) return;
    }
  }

  firstDestination(): Leg | undefined {
    return this.destinations().next().value as Leg | undefined;
  }

  to(goal: Hex): Leg | Refusal {
    for (const leg of this.legs()) if (leg.hex === goal) return this.refuseEnd(leg) ?? leg;
    if (goal === this.start.hex) return refuse("NO_CHANGE", `The move would end where it began, in ${goal.name}.`);
    // The plainest way there shows what stands in the way.
    const lead = this.movers.find(isUnit) ?? (this.movers[0] as Piece);
    const way = this.at.battle.ground.route(this.start.hex, [goal], gaitOf(lead));
    const tried = way.length > 0 ? this.along(way) : undefined;
    if (tried && !isRefusal(tried)) return this.refuseEnd(tried) ?? tried;
    const refusal = tried ?? refuse("IMPASSABLE", `There is no way to ${goal.name} for ${this.described()}.`, "16.2");
    const isTooFar = !tried || refusal.code === "NOT_ENOUGH_MOVEMENT";
    return isTooFar ? blamingBridge(this.at, gaitOf(lead), this.start.hex, goal, refusal) : refusal;
  }
}
