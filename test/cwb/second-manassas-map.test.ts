import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { adjacent, type Hex } from "../../src/geometry";
import { BattleMap } from "../../src/rulesets/cwb/scenario/battle-map";
import { holds } from "./support/map-constraints";
import { catalogue } from "./support/shipped";

const map = new BattleMap(catalogue.find(({ id }) => id === "august-fury/brawner-farm")!.content.map as any);
const constraints = parse(readFileSync(join(__dirname, "second-manassas-constraints.yaml"), "utf8"));

const feature = (id: string) => map.features.find((each) => each.id === id)!;
const roadsAt = (hex: Hex) => adjacent(hex).map((next) => map.sideBetween(hex, next).road);

test.each<any>(constraints)("the map meets the booklet: $type $feature $hexes", (constraint) => {
  expect(holds(map, constraint)).toBe(true);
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
