import { adjacent, between, CostField, distance, HexGrid, type Hex } from "../../../src/geometry";
import { hexNames, type BattleMap } from "../../../src/rulesets/cwb/scenario/battle-map";

/** Whether a map bears out one of the facts that a booklet's set-ups and orders imply about the ground. */
export function holds(map: BattleMap, constraint: any): boolean {
  const hexes = (line: string) => hexNames(line).map((name) => map.hex(name));
  const feature = (id: string) => map.features.find((each) => each.id === id)!;
  const roadsAt = (hex: Hex) => adjacent(hex).map((next) => map.sideBetween(hex, next).road);
  // A hex where two sheets meet is on both, whichever of its names it goes by.
  const sheetOf = (sheet: string) =>
    new HexGrid(
      map.file.rows,
      map.file.sheets.filter(({ id }) => id === sheet),
    );

  function crossings(water: string, from: Hex, to: Hex): number {
    const chain = [
      from,
      ...[...between(from, to)].map((crossing) => crossing.map((point) => map.grid.at(point)).find(Boolean)!),
      to,
    ];
    const isWet = (a: Hex, b: Hex) => feature(water).sides.some((side) => side.includes(a) && side.includes(b));
    return chain.slice(1).filter((hex, index) => isWet(hex, chain[index])).length;
  }

  const beside = (sign: number) => (constraint) =>
    hexes(constraint.hexes).every((hex) => {
      const line = feature(constraint.feature).hexes;
      const across = line.filter((mark) => Math.abs(mark.across - hex.across) <= 1);
      return (
        (constraint.or_on && line.includes(hex)) ||
        (across.length > 0 && across.every((mark) => sign * (hex.row - mark.row) > 0))
      );
    });

  const HOLDS: Record<string, (constraint: any) => boolean> = {
    includes: (c) => hexes(c.hexes).every((hex) => feature(c.feature).hexes.includes(hex)),
    "on-road": (c) =>
      hexes(c.hexes).every((hex) => roadsAt(hex).some((road) => road === "primary" || road === "secondary")),
    run(c) {
      const [first, last] = hexes(c.ends).map((hex) => feature(c.feature).hexes.indexOf(hex));
      return Math.min(first, last) >= 0 && Math.abs(first - last) + 1 >= c.min_hexes;
    },
    meets: (c) =>
      c.others.split(" ").every((id) => feature(id).hexes.some((hex) => feature(c.feature).hexes.includes(hex))),
    route(c) {
      const sheet = c.sheet ? sheetOf(c.sheet) : map.grid;
      const onSheet = (hex: Hex) => !!sheet.at(hex);
      const avoided = (c.avoid?.split(" ") ?? []).flatMap((id) => feature(id).sides);
      const isOpen = (a: Hex, b: Hex) => !avoided.some((side) => side.includes(a) && side.includes(b));
      const field = new CostField(hexes(c.hexes).slice(0, 1), (from, _side, to) =>
        map.sideBetween(from, to).road && onSheet(to) && isOpen(from, to) ? 1 : Infinity,
      );
      return hexes(c.hexes).every((hex) => field.at(hex) < Infinity);
    },
    "at-crossing": (c) =>
      hexes(c.hexes).every((hex) =>
        feature(c.water).sides.some(([a, b]) => [a, b].includes(hex) && map.sideBetween(a, b).crossing),
      ),
    divides(c) {
      const nearest = (hex: Hex, others: Hex[]) => others.toSorted((a, b) => distance(hex, a) - distance(hex, b))[0];
      const apart = (these: string, those: string) =>
        hexes(these).every((hex) => crossings(c.water, hex, nearest(hex, hexes(those))) % 2 === 1);
      return apart(c.a, c.b) && apart(c.b, c.a);
    },
    "north-of": beside(-1),
    "south-of": beside(1),
    higher: (c) => hexes(c.than).every((hex) => map.level(map.hex(c.hex)) > map.level(hex)),
  };

  return HOLDS[constraint.type](constraint);
}
