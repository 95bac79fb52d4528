import { readOffered } from "../../src/scenarios";
import { ruleSets } from "../../src/rulesets";
import { contentOf, faultsOf, folderOf, FORD, SCENARIO, type Files } from "./support";

const extended = (text: string, more: Files = {}): Files => ({
  ...FORD,
  ...more,
  "own/mine.scenario.yaml": `extends: ../${SCENARIO}\nid: test/mine\n${text}`,
});
const mine = (files: Files) => contentOf(files, "test/mine");

describe("a file that extends another", () => {
  it("merges fields, takes out null ones, and finds inherited files beside the file that named them", () => {
    const { scenario, map } = mine(extended("union: { ammunition: 5, orders: null }"));
    const base = contentOf(FORD);
    expect(scenario).toEqual({
      ...base.scenario,
      id: "test/mine",
      union: { ...base.scenario.union, ammunition: 5, orders: [] },
    });
    expect(map).toEqual(base.map);
  });

  it("removes, changes and adds rows", () => {
    const text = `union:
  setUp:
    add: [{ pieces: [Grant], hex: 21.10 }]
    change: [{ pieces: [Adams, 1-1], hex: 18.10, extend: null }]
    remove: [2-1]
  lostLeaders: { add: [Adams] }`;
    const { setUp, lostLeaders } = mine(extended(text)).scenario.union;
    expect(setUp).toEqual([
      { pieces: ["1-1", "Adams"], hex: "18.10" },
      { pieces: ["Grant"], hex: "21.10" },
    ]);
    expect(lostLeaders).toEqual(["Adams"]);
  });

  it("replaces a list that it writes whole", () => {
    const { setUp } = mine(extended("union: { setUp: [{ pieces: [2-1], hex: 3.03 }] }")).scenario.union;
    expect(setUp).toEqual([{ pieces: ["2-1"], hex: "3.03" }]);
  });

  it("has each fault traced to the file that holds it", async () => {
    const map = "extends: ../map.yaml\nrows: 19\nfeatures:\n  change:\n    - { id: pikes, class: trail }";
    const faults = await faultsOf(extended("uses: { map: mine.yaml }", { "own/mine.yaml": map }));
    expect(faults.map((fault) => fault.split(" is not")[0])).toEqual([
      `${SCENARIO}:13 "20.10"`,
      `${SCENARIO}:13 "20.11"`,
      'map.yaml:15 "20.10"',
      'mine.yaml:5 The extended list has no "pikes". Did you mean "pike"?',
    ]);
  });

  it("takes the place of a shipped scenario whose id it keeps", () => {
    const folder = folderOf({ [SCENARIO]: "extends: august-fury/brawner-farm\ntitle: Groveton" });
    const same = readOffered(ruleSets, folder).filter(({ id }) => id === "august-fury/brawner-farm");
    expect(same.map(({ title }) => title)).toEqual(["Groveton"]);
  });
});

describe("a roster in a spreadsheet", () => {
  const TIDY = "id,side,commander,strength,plus_weapons\n2-1,USA,Baker,18,no\nA-D,CSA,,16,\n";
  const withTable = (text: string | Buffer): Files =>
    extended("uses: { forces: roster.csv }", { "own/roster.csv": text });
  const tidy = mine(withTable(TIDY));

  it("changes the cells that it fills, and marks them as a player's", () => {
    const { union, confederate } = contentOf(FORD).forces;
    expect(tidy.forces.union.brigades).toEqual([
      union.brigades[0],
      { ...union.brigades[1], strength: 18, plus: undefined, basis: "roster" },
    ]);
    expect(tidy.forces.confederate.brigades).toEqual([{ ...confederate.brigades[0], strength: 16, basis: "roster" }]);
  });

  it.each([
    ["semicolons", TIDY.replaceAll(",", ";").replace("18", "18,0")],
    ["tabs in UTF-16", Buffer.from(`\ufeff${TIDY.replaceAll(",", "\t")}`, "utf16le")],
    ["a title", `sep=,\n"My roster, revised",,,\n\n${TIDY}`],
    ["empty rows", TIDY.replaceAll("\n", "\r\n,,,,\r\n\r\n")],
    ["its own headings", 'Plus weapons, Side ,ID,Strength,Notes\nNo,Union,2-1,18,"a, b"\n,csa,A-D, 16 ,'],
  ])("gives the same content with %s", (_, text) => {
    expect(JSON.stringify(mine(withTable(text)))).toBe(JSON.stringify(tidy));
  });

  it.each([
    [`Title\n\n${TIDY.replace("16", "1.000")}`, '5 "1.000" will not do for strength.'],
    [TIDY.replace("strength", "strenght"), '1 No column is called "strenght". Did you mean "strength"?'],
    [`${TIDY}2-1,USA,,19,`, '4 "2-1" is also on line 2.'],
    [`${TIDY}Total,,,34,`, '4 "" is not a side.'],
    [TIDY.replace("Baker", "Baker, Jr."), "2 This row has 6 cells, under 5 headings."],
    [TIDY.replace("Baker", '"Baker'), "2 Quote Not Closed"],
    ["unit,men\n2-1,1800", "1 No row holds the headings of a table."],
  ])("is refused at the line at fault in %j", async (text, fault) => {
    expect(await faultsOf(withTable(text))).toEqual([expect.stringContaining(`roster.csv:${fault}`)]);
  });

  it("adds divisions, leaders, brigades and guns", async () => {
    const files = extended("uses: { forces: more.yaml }", {
      "own/more.yaml": "extends: ../forces.yaml\ntables: [d.csv, l.csv, b.csv, a.csv]",
      "own/d.csv": "id,side,corps,leader,wrecked_at\n2,USA,,Cole,1",
      "own/l.csv": "name,side,role,rating,rank\nCole,USA,division,2,1\nRepl,USA,replacement,1,0",
      "own/b.csv":
        "id,side,corps,division,commander,morale,strength,wrecked_at\n1-2,USA,,2,Dix,b,9,4\nInd,USA,,,Eno,C,5,2",
      "own/a.csv": "id,side,belongs_to,gun_points,count,basis\n2b,USA,2,5,2,printed",
    });
    const { commands, leaders, brigades, batteries, replacementRating } = mine(files).forces.union;
    expect(commands[2]).toEqual({
      id: "2",
      level: "division",
      superior: "Army",
      leader: "Cole",
      wreckedAt: 1,
      basis: "roster",
    });
    expect([leaders[2], replacementRating]).toEqual([{ id: "Cole", rating: 2, rank: 1, basis: "roster" }, 1]);
    expect(brigades.slice(2).map(({ command, morale }: any) => command + morale)).toEqual(["2B", "ArmyC"]);
    expect(batteries).toEqual(["2b-1", "2b-2"].map((id) => ({ id, command: "2", gunPoints: 5, basis: "printed" })));
    expect(await faultsOf(files)).toEqual([]);
  });
});
