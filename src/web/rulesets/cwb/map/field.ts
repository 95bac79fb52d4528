/** The answer to the `map` question, indexed for drawing and pointing. */
import type { MapAnswer } from "../types";
import {
  apart,
  beside,
  boxAround,
  centreOf,
  DIRECTIONS,
  keyOf,
  ROW,
  WIDTH,
  type Box,
  type Cell,
  type Point,
} from "./geometry";

export type Hex = MapAnswer["hexes"][number] & Point;
export type Feature = MapAnswer["features"][number];

export type Hexside = MapAnswer["hexsides"][number] & {
  readonly from: Hex;
  readonly to: Hex | undefined;
  /** Its place in DIRECTIONS. */
  readonly index: number;
};

export class Field {
  readonly hexes: readonly Hex[];
  readonly hexsides: readonly Hexside[];
  readonly box: Box;
  private readonly byName: ReadonlyMap<string, Hex>;
  private readonly byCell: ReadonlyMap<string, Hex>;

  constructor(readonly map: MapAnswer) {
    this.hexes = map.hexes.map((hex) => ({ ...hex, ...centreOf(hex) }));
    this.byName = new Map(this.hexes.map((hex) => [hex.name, hex]));
    this.byCell = new Map(this.hexes.map((hex) => [keyOf(hex), hex]));
    this.box = boxAround(this.hexes, 1.5 * WIDTH);
    this.hexsides = map.hexsides.flatMap((hexside) => {
      const [from, index] = [this.hex(hexside.hex), DIRECTIONS.indexOf(hexside.direction)];
      return from ? [{ ...hexside, from, index, to: this.at(beside(from, index)) }] : [];
    });
  }

  hex(name: string | null | undefined): Hex | undefined {
    return this.byName.get(name ?? "");
  }

  all(names: readonly string[]): Hex[] {
    return names.flatMap((name) => this.hex(name) ?? []);
  }

  at(cell: Cell): Hex | undefined {
    return this.byCell.get(keyOf(cell));
  }

  under(point: Point): Hex | undefined {
    const [across, row] = [Math.floor((2 * point.x) / WIDTH), Math.floor(point.y / ROW)];
    const near = [0, 1].flatMap((down) => [0, 1].map((east) => ({ across: across + east, row: row + down })));
    const parity = ((this.hexes[0]?.across ?? 0) + (this.hexes[0]?.row ?? 0)) % 2;
    const [nearest] = near
      .filter((cell) => Math.abs(cell.across + cell.row) % 2 === parity)
      .sort((a, b) => apart(centreOf(a), point) - apart(centreOf(b), point));
    return nearest && this.at(nearest);
  }

  /** The hexes of anything that an order may name: a hex, a place, or a feature by id or name. */
  named(name: string): Hex[] {
    const is = (other: string): boolean => other.toLowerCase() === name.trim().toLowerCase();
    const feature = this.map.features.find((each) => is(each.id) || is(each.name));
    const place = this.map.places.find((each) => is(each.name));
    return this.all(feature?.hexes ?? [place?.hex ?? name.trim().toUpperCase()]);
  }

  /** Orders may hold a feature's id, which is not what a player calls it. */
  spoken(name: string): string {
    return this.map.features.find(({ id }) => id === name)?.name ?? name;
  }

  namesAt({ name }: Hex): string[] {
    const { places, features } = this.map;
    const all = [...places.filter(({ hex }) => hex === name), ...features.filter(({ hexes }) => hexes.includes(name))];
    return [...new Set(all.map((each) => each.name))];
  }
}
