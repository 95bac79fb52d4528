/**
 * What is left out to start quickly must make no difference.
 *
 * @jest-environment node
 */
import { appendFileSync, cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { readPrebuilt, writePrebuilt } from "../../src/cli/prebuilt-scenarios";
import { program } from "../../src/cli/program";
import { ruleSets } from "../../src/rulesets";
import { readCatalogue, SHIPPED_SCENARIOS } from "../../src/scenarios";
import { Catalogue } from "../../src/scenarios/catalogue";
import { picketCatalogue, scratchFolders } from "../support/service";

const newFolder = scratchFolders();
const surroundings = { catalogue: () => picketCatalogue(), stdout: process.stdout, stderr: process.stderr };

it("the list of commands is the same whether or not they are loaded", () => {
  expect(program(surroundings, []).helpInformation()).toBe(program(surroundings).helpInformation());
});

it("--help and --version load no rule set, engine or store", () => {
  jest.isolateModules(() => {
    const loaded: string[] = [];
    for (const name of ["zod", "yaml", "@photostructure/sqlite"]) jest.doMock(name, () => loaded.push(name));
    jest
      .requireActual<typeof import("../../src/cli/program")>("../../src/cli/program")
      .program(surroundings, ["--help"]);
    for (const name of ["zod", "yaml", "@photostructure/sqlite"]) jest.dontMock(name);
    expect(loaded).toEqual([]);
  });
});

it("prebuilt scenarios pin the same files as their YAML, and are not used once that is edited", () => {
  const [scenarios, built] = [newFolder(), newFolder()];
  cpSync(join(SHIPPED_SCENARIOS, "then-holler"), scenarios, { recursive: true });
  writePrebuilt(ruleSets, scenarios, built);
  const pinned = new Catalogue(ruleSets, readCatalogue(ruleSets, scenarios)).scenarios;
  expect(pinned).not.toEqual([]);
  expect(new Catalogue(ruleSets, readPrebuilt(ruleSets, scenarios, built)!).scenarios).toEqual(pinned);

  const edited = readdirSync(scenarios).find((name) => name.endsWith(".yaml"))!;
  appendFileSync(join(scenarios, edited), "\n# A note\n");
  expect(readPrebuilt(ruleSets, scenarios, built)).toBeUndefined();
});
