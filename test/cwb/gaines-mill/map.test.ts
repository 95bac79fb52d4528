import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { adjacent, DIRECTIONS } from "../../../src/geometry";
import { holds } from "../support/map-constraints";
import { Game } from "./support";

const { map } = new Game(7).battle;
const constraints = parse(readFileSync(join(__dirname, "map-constraints.yaml"), "utf8"));

test.each<any>(constraints)("the map meets the booklet: $type $feature $hexes", (constraint) => {
  expect(holds(map, constraint)).toBe(true);
});

test("three sheets of 62 rows share their edge hexes on odd rows", () => {
  expect(map.hex("A35.35")).toBe(map.hex("B35.01"));
  expect(map.grid.hexes).toHaveLength(31 * (3 * 35 - 2) + 31 * 3 * 34);
});

test("every entry is a road hex on the edge", () => {
  for (const hex of map.file.entries.map((entry) => map.hex(entry.hex))) {
    expect(map.onEdge(hex) && adjacent(hex).some((next) => map.sideBetween(hex, next).road)).toBe(true);
  }
});

test("1.2: there is no extreme slope", () => {
  expect(map.grid.hexes.filter((hex) => DIRECTIONS.some((side) => map.slope(hex, side) === "extreme"))).toEqual([]);
});

test("a slope that the map lists is one, though it rises a single level", () => {
  const [low, high] = [map.hex("B52.23"), map.hex("B52.24")];
  expect([map.level(high) - map.level(low), map.slope(high, "W")]).toEqual([1, "slope"]);
});
