import fc from "fast-check";
import { field, type Arrangement } from "../support/field";

const hexAt = (row: number, number: number) => `${row}.${String(number).padStart(2, "0")}`;

function sees(plan: Arrangement, from: string, to: string) {
  const game = field(plan);
  const [there, back] = [
    { from, to },
    { from: to, to: from },
  ].map((line) => game.ask("spectator", "sight", line).clear);
  expect(back).toBe(there);
  return there;
}

/**
 * A cross-section of row 10, a word a hex: its level, then f, o, t or w for forest, orchard, town or wooded swamp,
 * u for a unit, and * for each end of the line.
 */
function across(section: string) {
  const hexes = section.split(" ").map((word, index) => ({ word, at: hexAt(10, index + 1) }));
  const marked = (letter: string) => hexes.filter(({ word }) => word.includes(letter)).map(({ at }) => at);
  const kinds = { f: "forest", o: "orchard", t: "town", w: "wooded-swamp" };
  const plan = {
    levels: Object.fromEntries(hexes.map(({ word, at }) => [at, Number(word[0])])),
    features: Object.entries(kinds).flatMap(([letter, kind]) => marked(letter).map((at) => ({ kind, hexes: at }))),
    union: marked("u").map((at, index) => ({ id: `M${index}`, at })),
  };
  const [from, to] = marked("*");
  return sees(plan, from, to);
}

test.each([
  ["19: adjacent hexes always see each other", "0f* 5f*", true],
  ["19: forest adds a level", "0* 0f 0*", false],
  ["19: so does an orchard", "0* 0o 0*", false],
  ["19: so does a town", "0* 0t 0*", false],
  ["19: so does a unit", "0* 0u 0*", false],
  ["16.2 [H]: so does wooded swamp", "0* 0w 0*", false],
  ["19 [H]: a unit in forest adds only one", "1* 0fu 1*", true],
  ["19: the ends hide nothing", "0fu* 0 0tu*", true],
  ["19: and count at bare level", "0fu* 1 0fu*", false],
  ["19.2c 1: a height above both ends blocks", "2* 1 3 0 0*", false],
  ["19.2c 2: ends on one level see each other over a dip and a rise", "2* 0 2 1f 2*", true],
  ["19.2c 2: and across a plateau", "0 2* 2 2 2 2*", true],
  ["19.2c 3: a height equal to the higher end blocks beyond lower ground", "2* 1 2 0 0*", false],
  ["19.2c 3: trees count for that height", "2* 1 1f 0 0 0*", false],
  ["19.2c 3: but not where they stand on the first lower ground", "0 2* 1f 0 0 0*", true],
  ["19.2c 3: behind the crest, where the ground drops nearer behind", "1 2* 2 1 1*", false],
  ["19.2c 3: even if it drops only at the lower end", "1 2* 2 1*", false],
  ["19.2c 3: on the crest, where it drops as near ahead", "1 2 2* 2 1 1*", true],
  ["19.2c 3: before the crest", "1 2 2 2* 2 1 1*", true],
  ["19.2c 3: with higher ground behind", "1 3 2* 2 2 2 1*", true],
  ["19.2c 4: a middle height nearer the lower end blocks beyond lower ground", "2* 0 0 1 0*", false],
  ["19.2c 4: trees count for that height", "2* 0 0 0f 0*", false],
  ["19.2c 4: so do units", "2* 0 0 0u 0*", false],
  ["19.2c 4: not half way", "2* 0 1 0 0*", true],
  ["19.2c 4: not nearer the higher end", "2* 0 1 0 0 0*", true],
  ["19.2c 4: not on a steady slope", "3* 2 2 1 0*", true],
  ["19.2c 4: not at the lower end's own level", "3* 0 0 1 1*", true],
])("%s: %s", (_name, section, clear) => {
  expect(across(section)).toBe(clear);
});

describe("19.3b, f: along the hexside between 11.05 and 11.06", () => {
  const area = (kind: string, hexes: string) => ({ features: [{ kind, hexes }] });
  const units = (...hexes: string[]) => hexes.map((at, index) => ({ id: `M${index}`, at }));

  test.each<[string, Arrangement, boolean]>([
    ["a hill on one side", { levels: { "11.05": 1 } }, true],
    ["a hill on both", { levels: { "11.05": 1, "11.06": 1 } }, false],
    ["forest on one side", area("forest", "11.06"), false],
    ["an orchard on one side", area("orchard", "11.05"), false],
    ["a town on one side", area("town", "11.05"), true],
    ["a town on both", area("town", "11.05-06"), false],
    ["a unit on one side", { union: units("11.05") }, true],
    ["a unit on both", { union: units("11.05", "11.06") }, false],
  ])("%s", (_name, plan, clear) => {
    expect(sees(plan, "10.05", "12.05")).toBe(clear);
  });

  test("an enemy on one side blocks fire, and a friend does not", () => {
    const game = field({ union: units("11.05") });
    const line = { from: "10.05", to: "12.05" };
    expect(game.ask("confederate", "sight", line)).toMatchObject({ clear: false, rule: "19.3f", blockedAt: "11.05" });
    expect(game.ask("union", "sight", line).clear).toBe(true);
  });

  test("each hexside of a longer line may be passed by a different flank", () => {
    // To the west of the first hexside is a dip, and to the east of the second a hill; the east of the first is level.
    const levels = { "10.05": 3, "11.05": 0, "11.06": 1, "12.05": 1, "13.05": 1, "13.06": 4, "14.05": 0 };
    expect(sees({ levels }, "10.05", "14.05")).toBe(true);
    expect(sees({ levels: { ...levels, "11.06": 0 } }, "10.05", "14.05")).toBe(false);
  });
});

test("19.3d: nobody fires over friends who are next to the target", () => {
  const fromAHill = (friend: string) =>
    field({
      phase: "offensiveFire",
      levels: { "10.05": 3, "10.09": 3 },
      union: [
        { id: "G", at: "10.05", gunPoints: 5, formation: "unlimbered" },
        { id: "M", at: friend },
      ],
      confederate: [{ id: "T", at: "10.09" }],
    });
  const fire = { firers: ["G"], target: "10.09" };
  expect(fromAHill("10.08").refusal("union", "fire", fire)).toBe("NO_LINE_OF_SIGHT 19.3d");
  expect(fromAHill("10.07").ask("union", "targets", { firers: ["G"] })).toMatchObject([{ hex: "10.09" }]);
});

test("5.1: leaders and wagons are not units, and hide nothing", () => {
  const union = [
    { id: "U-Army", at: "10.06" },
    { id: "W", at: "10.07", kind: "wagon" as const },
  ];
  expect(sees({ union }, "10.05", "10.08")).toBe(true);
});

test.each([
  ["19:30", 8, "19.4"],
  ["20:00", 3, "19.4"],
  ["21:00", 1, "29.0"],
])("19.4, 29: at %s sight reaches %d and no farther", (time, reach, rule) => {
  const look = (range: number) => field({ time }).ask("union", "sight", { from: "10.01", to: hexAt(10, 1 + range) });
  expect([look(reach), look(reach + 1)]).toMatchObject([{ clear: true }, { clear: false, rule }]);
});

test("19.4: by day it has no limit", () => {
  expect(sees({}, "10.01", "10.30")).toBe(true);
});

describe("19: on any ground", () => {
  const PATCH = Array.from({ length: 81 }, (_, index) => hexAt(8 + Math.floor(index / 9), 8 + (index % 9)));
  const hex = fc.constantFrom(...PATCH);
  const ground = fc.record({
    levels: fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 81, maxLength: 81 }),
    areas: fc.array(fc.record({ kind: fc.constantFrom("forest", "orchard", "town"), hexes: hex }), { maxLength: 10 }),
    units: fc.uniqueArray(hex, { minLength: 2, maxLength: 10 }),
  });

  test("sight is mutual, and troops never open a line that the ground shuts", () => {
    const outcomes = new Set();
    const property = fc.property(ground, ({ levels, areas, units }) => {
      const plan = { features: areas, levels: Object.fromEntries(PATCH.map((at, index) => [at, levels[index]])) };
      const counters = units.map((at, index) => ({ id: `M${index}`, at }));
      const [bare, manned] = [field(plan), field({ ...plan, union: counters.slice(1), confederate: [counters[0]] })];
      const clear = (game, from: string, to: string) => game.ask("spectator", "sight", { from, to }).clear;
      const faults = units.flatMap((from) =>
        PATCH.filter((to) => {
          const seen = clear(manned, from, to);
          outcomes.add(seen);
          return seen !== clear(manned, to, from) || (seen && !clear(bare, to, from));
        }).map((to) => `${from} to ${to}`),
      );
      expect(faults).toEqual([]);
    });
    fc.assert(property, { seed: 1862, numRuns: 40 });
    expect(outcomes.size).toBe(2);
  });
});
