/**
 * A plug-in whose declarations GraphQL cannot take stops `serve` with one line.
 *
 * @jest-environment node
 */
import { PassThrough } from "node:stream";
import { scratchFolders } from "../support/service";

const EXAMPLE = "../../examples/ford/index.js";
const folder = scratchFolders();

jest.mock("adjutant/kit", () => jest.requireActual("../../src/kit"), { virtual: true });

/** A process has one schema, so each case loads the modules afresh. `fields` go in a new event of The Ford's. */
async function serveWith(fields: (kit: any) => object): Promise<[number, string]> {
  jest.resetModules();
  const kit = jest.requireActual("../../src/kit");
  const { Catalogue } = jest.requireActual("../../src/scenarios/catalogue");
  const [ford] = jest.requireActual(EXAMPLE).ruleSets;
  const faulty = { ...ford, events: { ...ford.events, "ford.rained": kit.event("Rain.", fields(kit)) } };
  const innocent = { ...ford, id: "old-ford", events: {} };
  let said = "";
  const out = new PassThrough({ encoding: "utf8" }).on("data", (text) => (said += text));
  const surroundings = { catalogue: () => new Catalogue([innocent, faulty], []), stdout: out, stderr: out };
  const args = ["serve", "--port", "0", "--data", folder()];
  return [await jest.requireActual("../../src/cli/program").run(args, surroundings), said];
}

it.each<[string, (kit: any) => object, string]>([
  ["two shapes of one name", (kit) => ({ at: kit.oneOf("Ford", "Another.", ["deep"]) }), "both named Ford_Ford"],
  ["a shape named as an event", (kit) => ({ at: kit.shape("Rained", "Wet.", { on: kit.flag("On.") }) }), "Ford_Rained"],
  ["a shape with no fields", (kit) => ({ at: kit.shape("Nothing", "Empty.", {}) }), "Ford_Nothing"],
])("%s", async (_what, fields, reason) => {
  const line = new RegExp(`^error: The rule set "ford" cannot be served\\. .*${reason}.*\\n$`);
  expect(await serveWith(fields)).toEqual([1, expect.stringMatching(line)]);
});
