/** Small files that describe something huge. test/operations/huge-content.test.ts tries real processes. */
import { HexGrid } from "../../src/geometry";
import { shippedCatalogue } from "../support/catalogue";
import { contentOf, edited, faultsOf, FORD, SCENARIO, type Files } from "./support";

const times = (count: number, row: (index: number) => string, joint = ", ") =>
  Array.from({ length: count }, (_, index) => row(index)).join(joint);
const sheets = (ids: string) =>
  times(
    ids.length,
    (index) => `{ id: "${ids[index].trim()}", offset: ${index * 99}, oddRows: [1, 99], evenRows: [1, 99] }`,
  );
const wide = (ids: string) =>
  edited(
    "map.yaml",
    `21\nsheets: [{ id: "", offset: 0, oddRows: [1, 12], evenRows: [1, 12] }]`,
    `200\nsheets: [${sheets(ids)}]`,
  );
const extending = (id: string, more: string, files: Files = {}): Files => ({
  "own.scenario.yaml": `extends: ${id}\nid: test/own\n${more}\n`,
  ...files,
});
const tableMap = (id: string, map: string, more: string) =>
  extending(id, "uses: { map: own.yaml }", { "own.yaml": `extends: ${map}\n${more}\n` });
const FURY = ["fire-and-fury/fredericksburg", "fire-and-fury/fredericksburg-map.yaml"] as const;
const HOLLER = ["then-holler/matthews-hill", "then-holler/matthews-hill.map.yaml"] as const;
const woods = (count: number, corners: number) =>
  `features: [${times(count, (index) => `{ name: w${index}, kind: woods, polygon: [${times(corners, () => "[1, 1]")}] }`)}]`;
const guns = (rows: number, count: number) => ({
  ...edited("forces.yaml", "union:", "tables: guns.csv\nunion:"),
  "guns.csv": `id,side,belongs_to,gun_points,count\n${times(rows, (index) => `G${index},union,1,5,${count}`, "\n")}`,
});

test.each<[string, Files, string]>([
  [
    "a wide row",
    edited("map.yaml", "oddRows: [1, 12]", "oddRows: [1, 2000000]"),
    "map.yaml:3 A row cannot run from 1 to 2000000.",
  ],
  ["many sheets", wide(" AB"), "map.yaml:3 The sheets have 59400 hexes, and the limit is 40000."],
  [
    "runs of hexes",
    edited("map.yaml", "sides: 9.03/9.04", `hexes: ${times(2100, () => "1.01-99", " ")}`),
    "map.yaml:4 The features name 207906 hexes, and the limit is 200000.",
  ],
  [
    "set-up zones",
    edited(
      SCENARIO,
      `{ pieces: [A-D], hex: "5.05" }`,
      times(3, () => `{ pieces: [A-D], hex: "5.05", within: 999 }`, "\n    - "),
      wide(" "),
    ),
    `${SCENARIO}:19 The lines of this set-up cover 59400 hexes, and the limit is 50000.`,
  ],
  [
    "many counters in a wide zone",
    {
      ...guns(2, 50),
      "map.yaml": wide(" ")["map.yaml"],
      [SCENARIO]: edited(SCENARIO, `"19.10",`, `"19.10", within: 999,`)[SCENARIO],
    },
    `${SCENARIO}:14 106 counters in 19800 hexes make 2098800 placings, and the limit is 2000000.`,
  ],
  ["centuries", edited(SCENARIO, "last: 1862", "last: 9862"), `${SCENARIO}:9 The scenario lasts over 31 days.`],
  [
    "a turn that no later time follows",
    edited(SCENARIO, "1862-08-28 17:00\nlast: 1862-08-28 18:00", "9999-12-31 23:00\nlast: 9999-12-31 23:30"),
    `${SCENARIO}:9 The scenario lasts over 31 days.`,
  ],
  [
    "a strength",
    edited("forces.yaml", "strength: 20,", "strength: 2000000,"),
    `forces.yaml:9 "strength" is 2000000, and the limit is 10000.`,
  ],
  [
    "a name",
    edited("forces.yaml", "Abel", "A".repeat(501)),
    "forces.yaml:9 This has 501 characters, and the limit is 500.",
  ],
  [
    "a list",
    edited("booklet.yaml", "[]", `[${times(5001, () => "a")}]`),
    "booklet.yaml:3 This list has 5001 rows, and the limit is 5000.",
  ],
  ["a spreadsheet's batteries", guns(11, 50), `"batteries" has 550 rows, and the limit is 500.`],
  ["a spreadsheet's counts", guns(41, 50), "guns.csv:42 The table gives over 2000 rows."],
  [
    "spreadsheets",
    edited("forces.yaml", "union:", `tables: [${times(51, () => "a.csv")}]\nunion:`),
    "forces.yaml:1 A file may name at most 50 tables.",
  ],
  ["an outline", tableMap(...FURY, woods(1, 2001)), `own.yaml:2 "polygon" has 2001 rows, and the limit is 2000.`],
  [
    "outlines",
    tableMap(
      ...HOLLER,
      `features: [&w { name: w, kind: woods, polygon: [${times(2000, () => "[1, 1]")}] }${", *w".repeat(10)}]`,
    ),
    "own.yaml:2 The features have 22000 points, and the limit is 20000.",
  ],
  [
    "half a character",
    edited("forces.yaml", "Abel", String.raw`"Abel \ud83d"`),
    String.raw`forces.yaml:9 \ud83d is only half of a character.`,
  ],
  [
    "half of one in a field's name",
    edited("map.yaml", `"20.10"`, String.raw`"\udc00"`),
    String.raw`map.yaml:15 \udc00 is only half`,
  ],
  [
    "half of one in UTF-16",
    { ...FORD, "booklet.yaml": Buffer.from(`\ufeff${FORD["booklet.yaml"]}# \ud83d\n`, "utf16le") },
    String.raw`booklet.yaml:4 \ud83d is only half`,
  ],
])("check refuses %s", async (_, files, fault) => {
  expect(await faultsOf(files)).toEqual([expect.stringContaining(fault)]);
});

test("a whole emoji may be written as two escapes", () => {
  const files = edited("forces.yaml", "Abel", String.raw`"Abel \ud83d\ude00"`);
  expect(contentOf(files).forces.union.brigades[0].name).toBe("Abel 😀");
});

test("a zone of any radius is the hexes of the map within it, in the same order", () => {
  const grid = new HexGrid(3, [{ id: "", offset: 0, oddRows: [1, 3], evenRows: [1, 3] }]);
  const names = (radius: number) => grid.within(grid.hex("1.01"), radius).map(({ name }) => name);
  expect(names(2_000_000_000)).toEqual(["1.01", "1.02", "1.03", "2.01", "2.02", "2.03", "3.01", "3.02", "3.03"]);
  expect(names(3)).toEqual(names(2_000_000_000));
});

describe("content that has been through no check, as from a store", () => {
  function prepare(id: string, edit: (content: any) => void) {
    const { ruleSet, content } = shippedCatalogue().find((entry) => entry.id === id)!;
    const copy = JSON.parse(JSON.stringify(content));
    edit(copy);
    return ruleSet.prepare(copy);
  }
  const CWB = "shiloh/hornets-nest";

  test.each<[string, (content: any) => void, string]>([
    [CWB, ({ map }) => (map.sheets[0].oddRows[1] = 2e6), "in the map file, at sheets.0.oddRows: A row cannot run"],
    [CWB, ({ map }) => (map.sheets[0].offset = 2e9), "at sheets.0.offset: A sheet cannot lie"],
    [CWB, ({ map }) => (map.rows = 2e6), `"rows" is 2000000, and the limit is 200`],
    [CWB, ({ scenario }) => (scenario.last = "9999-01-01 12:00"), "in the scenario file, at last: The scenario lasts"],
    [FURY[0], ({ forces }) => (forces.union.brigades[0].stands = 2e9), "at union.brigades.0.stands"],
    [FURY[0], ({ map }) => (map.width = 2e9), `"width" is 2000000000, and the limit is 1000`],
    [HOLLER[0], ({ scenario }) => (scenario.passes = 2e9), `"passes" is 2000000000, and the limit is 100`],
    [HOLLER[0], ({ forces }) => (forces.union[0].regiments[0].stands = 2e9), "at union.0.regiments.0.stands"],
    [
      HOLLER[0],
      ({ forces }) => (forces.union = Array(11).fill({ regiments: Array(50).fill(forces.union[0].regiments[0]) })),
      "This side has 550 regiments, and the limit is 500",
    ],
  ])("is refused by the rules of %s (%#)", (id, edit, message) => {
    expect(() => prepare(id, edit)).toThrow(message);
  });

  test("Fire and Fury's day ends at midnight, even in the year 9999", () => {
    const rules = prepare(FURY[0], ({ scenario }) =>
      Object.assign(scenario, { first: "9999-12-31 23:00", last: "23:30" }),
    );
    expect(rules.moment(rules.initial).lastTurn).toBe(2);
  });
});
