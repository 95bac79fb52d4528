/** Bot modules and worker threads need Node's own module loader, so `simulate` runs here as a process. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GAME_STREAMS } from "../../src/service/streams";
import { openStore } from "../../src/store";
import { adjutant } from "../analytics/support/play";
import { PICKET_ADJUTANT } from "../operations/support/node-process";
import { NIGHT_WATCH } from "../support/picket-line";
import { node, picketCatalogue, scratchFolders } from "../support/service";

const PRELOADS = ["../store/support/typescript-hook.cjs", "../operations/support/native-import.cjs"].flatMap((path) => [
  "--require",
  join(__dirname, path),
]);
const EXAMPLE = join(__dirname, "../../examples/bot-module.js");
const PASS = 'function* () { yield { kind: "endPhase", input: {} }; }';

const folder = scratchFolders();
const cwd = folder();
jest.setTimeout(180_000);

function start(...args: string[]) {
  const child = spawn(process.execPath, [...PRELOADS, PICKET_ADJUTANT, "simulate", NIGHT_WATCH, ...args], {
    cwd,
  });
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text) => (printed[name] += text));
  }
  const ended = once(child, "close").then(([status, signal]) => ({ status: status ?? signal, ...printed }));
  return { child, ended };
}

const simulate = (...args: string[]) => start(...args).ended;

function botFile(name: string, text: string): string {
  writeFileSync(join(cwd, name), text);
  return `./${name}`;
}

it("--jobs changes no result, and games of a module's are kept and verify", async () => {
  const series = ["--games", "20", "--seed", "s", "--union", EXAMPLE, "--confederate", "random", "--log", "--json"];
  const [out, data] = [folder(), folder()];
  const alone = await simulate(...series);
  const together = await simulate(...series, "--jobs", "2", "--out", out, "--data", data);
  expect([alone.status, alone.stderr, together.status, together.stderr]).toEqual([0, "", 0, ""]);
  const lessIds = (json: string) => json.replace(/"(id|head|archive)":"[^"]*",/g, "");
  expect(lessIds(together.stdout)).toBe(lessIds(alone.stdout));

  const { bots, games } = JSON.parse(together.stdout);
  expect(bots).toEqual({ union: "module:bot-module", confederate: "random" });
  expect(games.map(({ seed }) => seed)).toEqual(["s", ...Array.from({ length: 19 }, (_, n) => `s-${n + 2}`)]);
  expect(readdirSync(out)).toHaveLength(20);
  const [{ id, head, archive }] = games;
  expect(readFileSync(archive, "utf8")).not.toContain("examples");
  expect((await adjutant(picketCatalogue(), "verify", archive, "--head", head)).status).toBe(0);
  const store = await openStore({ data });
  const kept = await node(store).look(id);
  expect([kept?.head, kept?.meta.seats.map(({ bot }) => bot)]).toEqual([head, ["module:bot-module", "random"]]);
  await store.close();
});

it("takes an ES module and TypeScript's CommonJS, each for its own side though they have one name", async () => {
  const union = botFile("bot.mjs", `await null; export default ${PASS}`);
  const confederate = botFile(
    "bot.js",
    `Object.defineProperty(exports, "__esModule", { value: true });
    exports.default = function* (seat) {
      if (seat.view().clock === "1:00") yield { kind: "fire", input: { target: "u1" } };
      yield { kind: "endPhase", input: {} };
    };`,
  );
  const { status, stdout } = await simulate("--union", union, "--confederate", confederate, "--log");
  expect([status, stdout.match(/.* is fired on/g)]).toEqual([0, ["u1 is fired on"]]);
  expect(stdout).toContain("Union (module:bot) 0, Confederate (module:bot)");
});

it.each([
  ["broken.mjs", "export default function* ( {", /^error: The bot module \S+ could not be loaded: SyntaxError.*\n$/],
  ["named.mjs", `export const bot = ${PASS}`, /^error: The bot module \S+ must have a function as its default.*\n$/],
  ["async.cjs", `module.exports = async ${PASS}`, /^error: .*module:async bot playing union failed.*not async\.\n$/],
])("says what is wrong with %s", async (name, text, complaint) => {
  const outcome = await simulate("--bot", botFile(name, text));
  expect(outcome).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(complaint) });
});

it("says that a module is missing", async () => {
  const { status, stderr } = await adjutant(picketCatalogue(), "simulate", NIGHT_WATCH, "--union", "./absent.js");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: The bot module \S+ was not found.*\n$/)]);
});

it("stops at the first game whose bot throws, with the same output for any --jobs, and keeps no part of it", async () => {
  const rash = botFile(
    "rash.cjs",
    `module.exports = function* (seat) {
      if (seat.random() < 0.03) throw new RangeError("Out of ideas");
      yield { kind: "endPhase", input: {} };
    };`,
  );
  const data = folder();
  const series = ["--games", "500", "--seed", "s", "--union", rash];
  const alone = await simulate(...series);
  expect(await simulate(...series, "--jobs", "2", "--data", data)).toEqual(alone);
  const finished = alone.stdout.match(/^Game /gm)!.length;
  const complaint = `^error: .*seed s-${finished + 1}.*union failed.*RangeError: Out of ideas\n.*rash.cjs:2:[^]{0,60}$`;
  expect([alone.status, alone.stderr]).toEqual([1, expect.stringMatching(complaint)]);
  const store = await openStore({ data });
  expect(await store.streams(GAME_STREAMS)).toHaveLength(finished);
  await store.close();
});

it("Ctrl-C ends it, though its threads are busy", async () => {
  const stuck = botFile("stuck.cjs", 'module.exports = () => { require("fs").writeSync(1, "stuck"); for (;;); };');
  const { child, ended } = start("--games", "2", "--jobs", "2", "--bot", stuck);
  await Promise.race([once(child.stdout, "data"), ended]);
  child.kill("SIGINT");
  expect((await ended).status).toBe("SIGINT");
});
