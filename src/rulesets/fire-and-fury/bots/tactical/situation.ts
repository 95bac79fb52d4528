/** What the bot knows: its seat's view, and the answers to its questions. */
import { distance, nearestOf, type Point, type Pose, type TableMap, type Zone } from "../../../../geometry/table";
import { sum, type Side } from "../../../../kit";
import type { FuryView, UnitView } from "../../view/declared";
import type { FurySeat } from "../seat";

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

export class Situation {
  readonly side: Side;
  readonly map: TableMap;
  readonly objectives: readonly Zone[];
  view: FuryView;

  constructor(readonly seat: FurySeat) {
    this.side = seat.side;
    this.view = seat.view();
    this.map = seat.mustAsk("map", {});
    this.objectives = seat.tryAsk("zones", {}) ?? [];
  }

  /** Call after each action, to see what came of it. */
  look(): void {
    this.view = this.seat.view();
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
