// Tries the examples and the plug-ins' entry points in a project where the package is installed.
/* global fetch */
const { equal, match, ok } = require("node:assert/strict");
const { execFileSync, spawn, spawnSync } = require("node:child_process");
const { once } = require("node:events");
const { cpSync, readdirSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const CONSUMER = `import type { SpecialRule } from "adjutant/cwb";
import { when, type PlugIn } from "adjutant/kit";
import { checkLaws, type Match } from "adjutant/testing";
const mud: SpecialRule = { fireShifts: (_at, _shot, shifts) => [...shifts, ...when(true, "1", "mud", -1)] };
export default { specialRules: { cwb: { mud } } } satisfies PlugIn;
export const offers = (match: Match): number => checkLaws(match).offers;
// @ts-expect-error There is no such hook.
export const wrong: SpecialRule = { onMud() {} };
`;

const IMPORTER = `import plugIn from "adjutant-ford";
import { checkLaws, readScenarios } from "adjutant/testing";
const [entry] = readScenarios(plugIn.ruleSets[0], "ford/scenarios");
console.log(checkLaws({ entry, seed: "a", bots: { union: "random", confederate: "random" } }).offers);`;

/** Plays the Confederates against the default bot, and gives the game's id. */
async function playOverGraphql(url) {
  const ask = async (query, variables, token) => {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const answer = await (
      await fetch(url, { method: "POST", headers, body: JSON.stringify({ query, variables }) })
    ).json();
    ok(!answer.errors, JSON.stringify(answer.errors));
    return Object.values(answer.data)[0];
  };
  const { game, invitations } = await ask(
    `mutation { createGame(input: { scenario: "ford/dawn", bots: [{ side: "union" }] }) { game { id } invitations { code } } }`,
  );
  const { token } = await ask(`mutation { claimSeat(input: { code: "${invitations[0].code}" }) { token } }`);
  const look = `{ game(id: "${game.id}") { status awaiting view { ... on Ford_View { ford_across } } } }`;
  const guard = `mutation($id: ID!) { act(input: { gameId: "${game.id}", commandId: $id, action: { x_ford: { guard: { at: upper } } } }) {
    events { ... on Ford_GuardPlaced { ford_at } } } }`;
  for (let count = 0, now; (now = await ask(look, {}, token)).status !== "FINISHED"; count++) {
    ok(count < 20_000 && Number.isInteger(now.view.ford_across));
    if (!now.awaiting.includes("confederate")) continue;
    const { events } = await ask(guard, { id: `guard-${count}` }, token);
    ok(events.some((event) => event.ford_at === "upper"));
  }
  const seen = await ask(`{ analytics { scenarios { games } } }`);
  equal(seen.scenarios[0].games, 1);
  return game.id;
}

module.exports = async function checkPlugIns(project) {
  const installed = join(project, "node_modules/adjutant");
  const main = join(installed, "dist/cli/main.js");
  const node = (...args) => execFileSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const attempt = (...args) => spawnSync(process.execPath, [main, ...args], { cwd: project }).output.join("");
  cpSync(join(installed, "examples"), project, { recursive: true, filter: (path) => !path.endsWith("tsconfig.json") });
  cpSync(join(project, "ford"), join(project, "node_modules/adjutant-ford"), { recursive: true });

  match(node("ford/laws.js"), /keeps every law/);
  ok(Number(node("--input-type=module", "--eval", IMPORTER)) > 0);
  for (const script of readdirSync(project).filter((name) => name.startsWith("library."))) ok(node(script));
  node(main, "simulate", "august-fury/brawner-farm", "--union", "./bot-module.js");
  match(node(main, "simulate", "downpour/brawner-farm", "--rules", "./downpour/index.mjs", "--log"), /It rains/);

  for (const name of ["consumer.mts", "consumer.cts"]) writeFileSync(join(project, name), CONSUMER);
  const strictly = ["--noEmit", "--strict", "--skipLibCheck", "--module", "node20"];
  node(require.resolve("typescript/bin/tsc"), ...strictly, "consumer.mts", "consumer.cts");

  const env = { ...process.env, ADJUTANT_RULES: "adjutant-ford,./downpour/index.mjs" };
  const args = [main, "serve", "--port", "0", "--data", "data", "--log-level", "warn"];
  const server = spawn(process.execPath, args, { cwd: project, env, stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const ready = String(await Promise.race([once(server.stdout, "data"), ended]));
    match(ready, /ready at/);
    const id = await playOverGraphql(ready.match(/http\S+/)[0]);
    node(main, "export", id, "--data", "data", "--out", "game.jsonl", "--rules", "adjutant-ford");
    match(node(main, "check", "--data", "data"), /1 sound/);
    match(attempt("verify", "game.jsonl"), /rule set "ford".*--rules/);
    match(attempt("analytics", "rebuild", "--data", "data", "--analytics", "figures"), /rule set "ford".*--rules/);
    const again = ["--data", "data", "--analytics", "figures", "--rules", "adjutant-ford", "--out", "tables"];
    match(attempt("analytics", "export", ...again), /\b1 game\b/);
    console.log(node(main, "verify", "game.jsonl", "--rules", "adjutant-ford"));
  } finally {
    server.kill();
    await ended;
  }
};
