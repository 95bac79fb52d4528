import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { adjacent, between, CostField, distance, type Hex } from "../../src/geometry";
import { BattleMap, hexNames } from "../../src/rulesets/cwb/scenario/battle-map";
import { catalogue } from "./support/shipped";

const map = new BattleMap(catalogue.find(({ id }) => id === "august-fury/brawner-farm")!.content.map as any);
const constraints = parse(readFileSync(join(__dirname, "second-manassas-constraints.yaml"), "utf8"));

const hexes = (line: string) => hexNames(line).map((name) => map.hex(name));
const feature = (id: string) => map.features.find((each) => each.id === id)!;
const roadsAt = (hex: Hex) => adjacent(hex).map((next) => map.sideBetween(hex, next).road);

function crossings(water: string, from: Hex, to: Hex): number {
  const chain = [
    from,
    ...between(from, to).map((crossing) => crossing.map((point) => map.grid.at(point)).find(Boolean)!),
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
    const onSheet = (hex: Hex) => !c.sheet || hex.name.startsWith(c.sheet) || hex === map.hex("B35.00");
    const field = new CostField(hexes(c.hexes).slice(0, 1), (from, _side, to) =>
      map.sideBetween(from, to).road && onSheet(to) ? 1 : Infinity,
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

test.each<any>(constraints)("the map meets the booklet: $type $feature $hexes", (constraint) => {
  expect(HOLDS[constraint.type](constraint)).toBe(true);
});

test("two sheets of 52 rows share their edge hexes on even rows", () => {
  expect(map.grid.hexes).toHaveLength(26 * 68 + 26 * 69);
});

test("every entry is a road hex on the edge", () => {
  const bad = map.file.entries.filter(({ hex }) => !map.onEdge(map.hex(hex)) || !roadsAt(map.hex(hex)).some(Boolean));
  expect(bad).toEqual([]);
});

test("no road crosses Bull Run without a bridge or a ford", () => {
  const sides = feature("bull-run").sides.map(([a, b]) => map.sideBetween(a, b));
  expect(sides.filter(({ road }) => road).map(({ crossing }) => crossing)).toEqual(["ford", "bridge"]);
});
