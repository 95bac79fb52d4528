/** What the bot knows: its seat's view, and the answers to its questions. */
import { distance, nearestOf, type Point, type Pose, type TableMap, type Zone } from "../../../../geometry/table";
import { isRefusal, must, sum, type Action, type BotSeat, type Side } from "../../../../kit";
import type { InputOf, Kind } from "../../actions/declared";
import type { AnswerOf, ArgsOf, Question } from "../../questions/declared";
import type { FuryView, UnitView } from "../../view/declared";

export type Plays = Generator<Action, void, undefined>;

export const act = <K extends Kind>(kind: K, input: InputOf<K>): Action => ({ kind, input });

/** A unit that is on the table. */
export type Placed = UnitView & { readonly pose: Pose };

const isPlaced = (unit: UnitView): unit is Placed => unit.whereabouts === "onTable";

export const isBrigade = ({ arm }: UnitView): boolean => arm !== "artillery";

export const standsOf = (units: readonly UnitView[]): number => sum(units.map(({ stands }) => stands));

export const nearestTo = (point: Point, units: readonly Placed[]): Placed | undefined =>
  nearestOf(units, ({ pose }) => distance(point, pose));

export const around = (point: Point, reach: number, units: readonly Placed[]): Placed[] =>
  units.filter(({ pose }) => distance(point, pose) <= reach);

/** To the middle of its nearest stand, which is close enough to plan by and far cheaper than measuring. */
export const reachTo = (point: Point, { footprint, pose }: Placed): number =>
  Math.min(...(footprint?.stands ?? [pose]).map((stand) => distance(point, stand)));

export class Desk {
  readonly side: Side;
  readonly map: TableMap;
  readonly objectives: readonly Zone[];
  view: FuryView;

  constructor(private readonly seat: BotSeat) {
    this.side = seat.side;
    this.view = seat.view() as FuryView;
    this.map = must(this.ask("map", {}), "map");
    this.objectives = this.ask("zones", {}) ?? [];
  }

  look(): void {
    this.view = this.seat.view() as FuryView;
  }

  /** Undefined if it is refused, as a preview of something illegal is. */
  ask<Q extends Question>(name: Q, args: ArgsOf<Q>): AnswerOf<Q> | undefined {
    const answer = this.seat.ask(name, args);
    return isRefusal(answer) ? undefined : (answer as AnswerOf<Q>);
  }

  placed(id: string): Placed | undefined {
    const unit = this.view.units.find((each) => each.id === id);
    return unit && isPlaced(unit) ? unit : undefined;
  }

  get friends(): Placed[] {
    return this.view.units.filter(isPlaced).filter(({ side }) => side === this.side);
  }

  get enemies(): Placed[] {
    return this.view.units.filter(isPlaced).filter(({ side }) => side !== this.side);
  }

  /** The nearest point on the table. */
  clamp({ x, y }: Point): Point {
    return { x: Math.min(Math.max(x, 0), this.map.width), y: Math.min(Math.max(y, 0), this.map.depth) };
  }
}
