import fc from "fast-check";
import { chainsOf, waysOf } from "../../src/web/rulesets/cwb/map/courses";
import { Field } from "../../src/web/rulesets/cwb/map/field";
import { toward, WIDTH } from "../../src/web/rulesets/cwb/map/geometry";
import { borderOf } from "../../src/web/rulesets/cwb/map/regions";
import { fireResultWords, halves, spokenTime } from "../../src/web/rulesets/cwb/words";
import { ShippedGame } from "../cwb/support/shipped-game";

describe.each(["gaines-mill/lees-first-offensive", "antietam/burnsides-bridge"])("the map of %s", (scenario) => {
  const field = new Field(new ShippedGame(scenario).ask("spectator", "map"));

  test("a click anywhere within a hex finds that hex", () => {
    const clicks = fc.tuple(fc.nat(field.hexes.length - 1), fc.nat(359), fc.nat(WIDTH / 2 - 1));
    fc.assert(
      fc.property(clicks, ([index, angle, length]) => {
        const hex = field.hexes[index];
        expect(field.under(toward(hex, angle, length))?.name).toBe(hex.name);
      }),
      { seed: 1, numRuns: 500 },
    );
    expect(field.under(field.box)).toBeUndefined();
  });

  test("water is drawn along each of its hexsides once", () => {
    const water = field.hexsides.filter((hexside) => hexside.water && hexside.to);
    expect(chainsOf(water).reduce((sides, chain) => sides + chain.length - 1, 0)).toBe(water.length / 2);
  });

  test("smoothing leaves a road in its own hexes", () => {
    const { junction } = waysOf(field);
    const roads = field.hexsides.filter(({ road }) => road).map(({ from }) => from);
    expect(roads.length).toBeGreaterThan(0);
    expect(roads.filter((hex) => field.under(junction(hex)) !== hex)).toEqual([]);
  });
});

test("the border of a ring of hexes is an outer loop of 18 sides and an inner one of 6", () => {
  const ring = [
    [2, 0],
    [1, 1],
    [-1, 1],
    [-2, 0],
    [-1, -1],
    [1, -1],
  ].map(([across, row]) => ({ across, row }));
  const loops = borderOf(ring).split("Z").slice(0, -1);
  expect(loops.map((loop) => loop.split("L").length).sort((a, b) => a - b)).toEqual([6, 18]);
});

test("figures are written as a player would say them", () => {
  expect([0.5, 1, 1.5, 10.5, 0.25].map(halves)).toEqual(["½", "1", "1½", "10½", "0.25"]);
  expect(["-", "m", "m-2", "0.5", "1", "1.5"].map((result) => fireResultWords(result, false))).toEqual([
    "No effect",
    "Morale check",
    "Morale check −2",
    "0 or 100 men",
    "100 men",
    "100 or 200 men",
  ]);
  expect(["1", "1.5"].map((result) => fireResultWords(result, true))).toEqual(["1 gun point", "1 or 2 gun points"]);
  expect(["1862-08-28 00:30", "1862-08-28 12:00"].map(spokenTime)).toEqual(["12:30am, 28 Aug", "12:00pm, 28 Aug"]);
});
