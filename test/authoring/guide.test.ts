import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv/dist/2020";
import { parse } from "yaml";
import { changesSchema, wholeFileSchema } from "../../src/scenarios/editor-schemas";
import { cwb } from "../../src/rulesets/cwb";
import { adjutant, contentOf, faultsOf, folderOf, FORD, SCENARIO } from "./support";

const ID = "my-battles/late-start";
const guide = readFileSync(join(__dirname, "../../docs/authoring.md"), "utf8");
const examples = [...guide.matchAll(/^`my-battles\/(.+)`:\n\n```\w+\n([^`]+)```/gm)];
const files = Object.fromEntries(examples.map(([, name, text]) => [name, text]));

it("the guide's example does what the guide says", () => {
  const { scenario, map, forces } = contentOf(files, ID);
  expect([scenario.first, scenario.last]).toEqual(["1862-08-28 18:00", "1862-08-28 19:30"]);
  expect(scenario.union.setUp[2]).toEqual({ pieces: ["4/1/3v"], hex: "B25.06", extend: ["B25.07"], formation: "line" });
  expect([map.features.at(-1).id, map.levels["B24.08"]]).toEqual(["farm-copse", "55"]);
  expect(forces.union.brigades.find(({ id }: any) => id === "4/1/3v")).toMatchObject({ name: "Gibbon", strength: 19 });
});

it("bots play the guide's example to a verdict", async () => {
  const { stdout, stderr } = await adjutant("simulate", ID, "--scenarios", folderOf(files), "--seed", "s", "--json");
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).games).toMatchObject([{ turns: 4, summary: expect.stringContaining("brigades wrecked") }]);
});

it("the guide's sample fault is what check prints", async () => {
  const name = "late-start.scenario.yaml";
  const [fault] = await faultsOf({ ...files, [name]: files[name].replace("b25.06", "B25.1") });
  expect(guide).toContain(fault.replace(" ", ": "));
});

it("an editor's schemas take good files and underline a slip", () => {
  const accepts = (schema: object, text: string) => new Ajv({ strict: false }).validate(schema, parse(text));
  const [changes, whole] = [changesSchema(cwb.files.scenario), wholeFileSchema(cwb.files.scenario)];
  const example = files["late-start.scenario.yaml"];
  expect(accepts(changes, example)).toBe(true);
  expect(accepts(changes, example.replace("formation", "formaton"))).toBe(false);
  expect(accepts(changesSchema(cwb.files.map), files["map.yaml"])).toBe(true);
  expect(accepts(whole, FORD[SCENARIO].replace('"20.10"', "20.10").replace("17:00", "5pm"))).toBe(true);
  expect(accepts(whole, example)).toBe(false);
});
