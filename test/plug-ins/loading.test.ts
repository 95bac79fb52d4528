/** Two strangers' rule sets, written to clash. They load in a process of their own, since Jest cannot `import()`. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findModule } from "../../src/scenarios/plug-in-modules";

const root = resolve(__dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "adjutant-plug-ins-"));
afterAll(() => rmSync(folder, { recursive: true }));

function fordAs(file: string, id: string, change = (text: string) => text): string {
  const text = readFileSync(join(root, "examples/ford/index.js"), "utf8")
    .replace('"adjutant/kit"', JSON.stringify(join(root, "src/kit")))
    .replace(/"ford(?=[".])/g, `"${id}`);
  writeFileSync(join(folder, file), change(text));
  return join(folder, file);
}

const PROGRAM = `
const { parse, validate } = require("graphql");
const { loadRuleSets } = require("./src/scenarios/plug-ins");
const [query, ...lists] = JSON.parse(process.argv[1]);
const errorsIn = (loaded) => validate(require("./src/api/schema").schemaFor(loaded), parse(query)).join();
Promise.all(lists.map((list) => loadRuleSets(list).then(errorsIn, (fault) => fault.message)))
  .then((results) => console.log(JSON.stringify(results)));`;

test("clashing names share one schema, and what cannot be made safe is refused", () => {
  const view = fordAs("view.cjs", "view");
  const resign = fordAs("resign.cjs", "resign", (text) =>
    text
      .replace("crossed: flag(", "crossed: whole(")
      .replace("module.exports =", "exports.__esModule = true; exports.default ="),
  );
  const query = `mutation { act(input: { gameId: "g", commandId: "c", action: { x_resign: { cross: { at: upper } } } }) {
    events { ... on View_CrossingTried { view_crossed } ... on Resign_CrossingTried { resign_crossed } } } }`;
  const empty = fordAs("empty.cjs", "empty", () => "");
  const lists = [
    [view, resign],
    [view, fordAs("again.cjs", "view")],
    [fordAs("cwb.cjs", "cwb")],
    [fordAs("game.cjs", "game")],
    [empty],
  ];
  const hooks = ["store/support/typescript-hook.cjs", "operations/support/native-import.cjs"];
  const args = [
    ...hooks.flatMap((hook) => ["--require", `./test/${hook}`]),
    "--eval",
    PROGRAM,
    JSON.stringify([query, ...lists]),
  ];
  expect(JSON.parse(execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" }))).toEqual([
    "",
    expect.stringMatching(/again.cjs cannot be loaded.*view.cjs has a rule set with the id "view" too/),
    expect.stringContaining('Adjutant has a rule set with the id "cwb" too'),
    expect.stringContaining('cannot have the id "game"'),
    expect.stringContaining("Its default export must be a rule set"),
  ]);
});

test("a folder with no module to load is told apart from a path that leads nowhere", () => {
  expect(() => findModule(folder)).toThrow("The folder has no index.js");
  expect(() => findModule("./nowhere")).toThrow("No such module or package");
});
