/** What a bot knows: its latest view, and measurements of the map. All of it comes through the seat. */
import { distance, distanceToNearest, type Point } from "../../../geometry";
import { enemyOf, memo, missing, must, type Side } from "../../../kit";
import type { Kind } from "../actions/declared";
import type { Choices } from "../actions/offer";
import { sameItems } from "../caches";
import type { Order, Step } from "../command/order";
import type { Face } from "../pieces";
import type { AnswerTo } from "../questions/declared";
import type { ArmyView, CommandView, CwbView, PieceView } from "../view/declared";
import type { CwbSeat } from "./seat";

const atlas = memo((map: AnswerTo<"map">) => new Map(map.hexes.map((hex) => [hex.name, hex])));
const cover = memo(
  (map: AnswerTo<"map">) => new Set(map.hexsides.filter(({ protective }) => protective).map(({ hex }) => hex)),
);

/** A view's lists keep their identity while they are unchanged. */
const indexById = memo((rows: readonly { readonly id: string }[]) => new Map(rows.map((row) => [row.id, row]))) as <
  T extends { readonly id: string },
>(
  rows: readonly T[],
) => ReadonlyMap<string, T>;

export class Situation {
  readonly side: Side;
  readonly map: AnswerTo<"map">;
  view!: CwbView;
  army!: ArmyView;
  /** The enemy's stacks that hold units. */
  enemies: Face[] = [];
  private readonly hexes: ReturnType<typeof atlas>;
  private enemyHexes: Point[] = [];
  private readonly dangers = new Map<string, number>();

  constructor(readonly seat: CwbSeat) {
    this.side = seat.side;
    this.map = seat.mustAsk("map", {});
    this.hexes = atlas(this.map);
    this.look();
  }

  /** Call after each action, to see what came of it. */
  look(): void {
    this.view = this.seat.view();
    this.army = must(
      this.view.armies.find(({ side }) => side === this.side),
      "the bot's own army",
    );
    const enemies = this.view.stacks.filter(({ side, top }) => side === enemyOf(this.side) && top !== undefined);
    if (sameItems(enemies, this.enemies)) return;
    this.enemies = enemies;
    this.enemyHexes = enemies.map(({ hex }) => this.at(hex));
    this.dangers.clear();
  }

  can(piece: string, kind: Kind): Choices | undefined {
    return this.seat.tryAsk("offers", { piece, kind })?.[0]?.choices;
  }

  at(hex: string): Point & { level: number; terrain: string } {
    return this.hexes.get(hex) ?? missing(`hex ${hex}`);
  }

  hasCover(hex: string): boolean {
    return cover(this.map).has(hex);
  }

  range(a: string, b: string): number {
    return distance(this.at(a), this.at(b));
  }

  enemiesNear(hex: string, range: number): Face[] {
    const here = this.at(hex);
    return this.danger(hex) > range
      ? []
      : this.enemies.filter((_, index) => distance(here, this.enemyHexes[index] as Point) <= range);
  }

  /** Hexes to the nearest enemy unit in sight; 99 with none. */
  danger(hex: string): number {
    let range = this.dangers.get(hex);
    if (range === undefined)
      this.dangers.set(hex, (range = Math.min(99, distanceToNearest(this.at(hex), this.enemyHexes))));
    return range;
  }

  sees(from: string, to: string): boolean {
    return this.range(from, to) <= 1 || this.seat.tryAsk("sight", { from, to })?.clear === true;
  }

  piece(id: string | undefined): PieceView | undefined {
    return id === undefined ? undefined : indexById(this.army.pieces).get(id);
  }

  command(id: string): CommandView {
    return indexById(this.army.commands).get(id) ?? missing(`command ${id}`);
  }

  headOver(one: PieceView): CommandView {
    return this.command(this.command(one.command).head);
  }

  piecesUnder(head: CommandView): PieceView[] {
    return this.army.pieces.filter((one) => this.command(one.command).head === head.id);
  }

  orderOf({ order }: CommandView): Order | undefined {
    const found = order === undefined ? undefined : indexById(this.army.orders).get(order);
    return found?.status === "inForce" ? found : undefined;
  }

  /** Nothing while it waits for its time. */
  stepOf(head: CommandView): Step | undefined {
    const order = this.orderOf(head);
    const step = order?.steps[order.step - 1];
    return step?.startAt !== undefined && step.startAt > this.view.time ? undefined : step;
  }

  isWrecked({ brigade }: PieceView): boolean {
    return brigade !== undefined && indexById(this.army.lossChart).get(brigade)?.wrecked === true;
  }
}
