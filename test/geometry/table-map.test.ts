import { battlefieldOf, mapFile, placeOn, tableMapOf } from "../../src/geometry/table";
import { checkMap, drawTable, Notes, svgOf } from "../../src/kit";
import { type Flaw } from "../../src/kernel";

const HILL = {
  name: "Knob",
  kind: "hill",
  polygon: [
    [2, 2],
    [8, 2],
    [8, 8],
    [2, 8],
  ],
};
const ROAD = {
  name: "Pike",
  kind: "road",
  width: 1,
  line: [
    [0, 10],
    [24, 10],
  ],
};

const fileWith = (...features: object[]) =>
  mapFile.parse({ name: "Farm", credit: "Ours", basis: "house", width: 24, depth: 12, features });

function flawsOf(...features: object[]) {
  const flaws: Flaw[] = [];
  checkMap(new Notes(flaws, "map"), fileWith(...features), ["hill", "road"]);
  return flaws.map(({ path, message }) => `${path.slice(1).join(".")}: ${message}`);
}

it("a sound map has no flaws", () => expect(flawsOf(HILL, ROAD)).toEqual([]));

it.each([
  [
    {
      ...HILL,
      polygon: [
        [2, 2],
        [8, 8],
        [8, 2],
        [2, 8],
      ],
    },
    "1.polygon: This outline crosses itself.",
  ],
  [
    {
      ...HILL,
      polygon: [
        [2, 2],
        [4, 4],
        [8, 8],
      ],
    },
    "1.polygon: These corners lie in one line.",
  ],
  [{ ...HILL, polygon: [...HILL.polygon, [2, 2]] }, "1.polygon.4: This corner is given twice."],
  [
    {
      ...HILL,
      polygon: [
        [2, 2],
        [8, 2],
        [8, 13],
      ],
    },
    "1.polygon.2: (8, 13) is off the table.",
  ],
  [{ ...HILL, polygon: undefined }, "1: Knob is nowhere on the table."],
  [{ ...HILL, width: 2 }, "1.width: A feature of kind hill has no width."],
  [{ ...HILL, kind: "town" }, "1.kind: These rules have no town."],
  [{ ...ROAD, name: "Lane", width: undefined }, "1: Lane has no width."],
  [
    {
      ...ROAD,
      name: "Lane",
      line: [
        [1, 1],
        [1, 1],
      ],
    },
    "1.line.1: This point is given twice.",
  ],
  [ROAD, '1: "Pike" is used twice.'],
])("a flaw is named with its place: %j", (feature, flaw) => expect(flawsOf(ROAD, feature)).toEqual([flaw]));

it("analytics measure from the north edge, and gather losses by square", () => {
  const map = tableMapOf(fileWith(ROAD, HILL));
  expect(battlefieldOf(map).features.map(({ kind, paths }) => [kind, paths[0][0]])).toEqual([
    ["field", { x: 0, y: 0 }],
    ["rise", { x: 2, y: 10 }],
    ["road", { x: 0, y: 2 }],
  ]);
  expect(placeOn(map, { x: 3.2, y: 3.9 })).toEqual({ place: "Knob", x: 3.5, y: 8.5 });
  expect(placeOn(map, { x: 30, y: -2 })).toEqual({ x: 23.5, y: 11.5 });
});

it("a drawing keeps names as text, and keys only what it shows", () => {
  const footprint = { standWidth: 1, standDepth: 1, stands: [{ x: 5, y: 5, facing: 90 }] };
  const figures = [{ side: "union" as const, name: "<b>1st</b>", footprint }];
  const svg = svgOf(
    drawTable({ title: "T", description: "D", events: [], map: tableMapOf(fileWith(HILL)), zones: [], figures }),
  );
  expect(["&#60;b&#62;1st", ">Hill<", "<b>", ">Road<", "NaN"].map((text) => svg.includes(text))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});
