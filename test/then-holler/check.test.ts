import { svgOf } from "../../src/kit";
import { thenHoller } from "../../src/rulesets/then-holler";
import { catalogue, entryOf } from "./support";

const { authoring } = thenHoller;

/** Matthews Hill with a mistake in it, as "FILE:PATH MESSAGE". */
function flawsAfter(spoil: (files: any) => unknown): string[] {
  const files = JSON.parse(JSON.stringify(entryOf("matthews-hill").content));
  spoil(files);
  return authoring!.check(files).map(({ kind, path, message }) => `${kind}:${path.join(".")} ${message}`);
}

test.each(catalogue.map((entry) => [entry.id, entry] as const))(
  "%s has no flaw, and draws all who start on the table",
  (_id, { content }) => {
    expect(authoring!.check(content)).toEqual([]);
    const { union, confederate } = content.scenario as any;
    const svg = svgOf(authoring!.draw(content));
    for (const { id } of [...union.setUp, ...confederate.setUp]) expect(svg).toContain(`>${id}<`);
  },
);

const placing = (index: number, changes: object) => (files: any) =>
  Object.assign(files.scenario.confederate.setUp[index], changes);
const arriving = (changes: object) => (files: any) => Object.assign(files.scenario.union.reinforcements[0], changes);

// prettier-ignore
const MISTAKES: [string, (files: any) => unknown][] = [
  ["map:features.0.kind These rules have no canal.", ({ map }) => (map.features[0].kind = "canal")],
  ['forces:confederate.0.regiments.0.id The id "A/4 SC" is used twice.',
    ({ forces }) => (forces.union[0].regiments[0].id = "a/4 sc")],
  ['forces:confederate.1.leader.id The id "Burnside" is used twice.',
    ({ forces }) => (forces.confederate[1].leader.id = "Burnside")],
  ['forces:confederate.0.id The id "Porter" is used twice.', ({ forces }) => (forces.confederate[0].id = "Porter")],
  ['scenario:objective.feature There is no area on the map called "Sudley Road".',
    ({ scenario }) => (scenario.objective.feature = "Sudley Road")],
  ['scenario:objective "Matthews Hill" is nowhere on the table.', ({ scenario }) => delete scenario.objective.feature],
  ['scenario:objective "Matthews Hill" has both a feature and a polygon.',
    ({ scenario }) => (scenario.objective.polygon = [[1, 1], [2, 1], [2, 2]])],
  ["scenario:union.zone.polygon This outline crosses itself.",
    ({ scenario }) => (scenario.union.zone = { name: "Bow", polygon: [[1, 1], [5, 5], [5, 1], [1, 5]] })],
  ['scenario:confederate.setUp.0.id There is no Confederate regiment or leader "Evens".', placing(0, { id: "Evens" })],
  ['scenario:confederate.setUp.1.id There is no Confederate regiment or leader "1 RI".', placing(1, { id: "1 RI" })],
  ['scenario:confederate.setUp.5 "Evans" is used twice.',
    ({ scenario }) => scenario.confederate.setUp.push({ id: "Evans", at: [15, 15] })],
  ["scenario:confederate.setUp.1.at (40, 20) is off the table.", placing(1, { at: [40, 20] })],
  ["scenario:confederate.setUp.0.facing Evans is a leader, and has no facing.", placing(0, { facing: 0 })],
  ["scenario:confederate.setUp.1 A/4 SC has no facing.", placing(1, { facing: undefined })],
  ["scenario:confederate.setUp.1.frontage A/4 SC has only 2 stands.", placing(1, { frontage: 3 })],
  ["scenario:confederate.setUp.4.lead B/1 LA has a front rank of 1.", placing(4, { lead: 2 })],
  ["scenario:confederate B/1 LA would never reach the table.", ({ scenario }) => scenario.confederate.setUp.pop()],
  ["scenario:confederate Bee, 4 AL and 2 MS would never reach the table.",
    ({ scenario }) => scenario.confederate.reinforcements.pop()],
  ['scenario:union.reinforcements.0.command There is no Union command "Bee".', arriving({ command: "Bee" })],
  ['scenario:union.reinforcements.0.entry There is no landmark "North".', arriving({ entry: "North" })],
  ['scenario:union.reinforcements.2 "Porter" is used twice.',
    ({ scenario }) => scenario.union.reinforcements.push({ command: "Porter", entry: "South entry" })],
  ["scenario:union.reinforcements.0.entry North entry is not at an edge of the table.",
    ({ map }) => (map.landmarks[0].at = [14, 34.9])],
  ["scenario:confederate.reinforcements.2 All of Evans starts on the table.",
    ({ scenario }) => scenario.confederate.reinforcements.push({ command: "Evans", entry: "South entry" })],
  ["scenario:confederate.setUp.0 Evans must set up wholly within Evans's zone.", placing(0, { at: [2, 2] })],
  ["scenario:confederate.setUp.1 Company A of the 4th South Carolina must set up wholly within Evans's zone.",
    placing(1, { at: [19.5, 22.6] })],
  ["scenario:confederate.setUp.4 Company B of the 1st Louisiana would overlap Company D of the 1st Louisiana.",
    placing(4, { at: [12, 21] })],
  ["scenario:union.setUp.0 Part of 1st Rhode Island would be off the table.",
    ({ scenario }) => scenario.union.setUp.push({ id: "1 RI", at: [1, 30], facing: 0 })],
  ["scenario:confederate.setUp.3 Company D of the 1st Louisiana would start in contact with 14th US.",
    ({ scenario }) => {
      scenario.union.reinforcements.pop();
      scenario.union.setUp.push({ id: "14 US", at: [11, 22.5], facing: 180 });
    }],
  ["scenario:union.setUp.0 Burnside would be in the ranks of Company B of the 1st Louisiana.",
    ({ scenario }) => scenario.union.setUp.push({ id: "Burnside", at: [12, 17.5] })],
];

test.each(MISTAKES)("%s", (flaw, spoil) => {
  expect(flawsAfter(spoil)[0]).toBe(flaw);
});

test("a misspelt id makes one flaw, with the names that would do", () => {
  const files = JSON.parse(JSON.stringify(entryOf("matthews-hill").content));
  placing(0, { id: "Evens" })(files);
  expect(authoring!.check(files)).toMatchObject([{ word: "Evens", known: expect.arrayContaining(["Evans"]) }]);
});
