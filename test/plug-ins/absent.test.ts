/** Games that were made with a plug-in, in a store that is then opened without it. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ruleSets } from "../../src/rulesets";
import { Catalogue } from "../../src/scenarios/catalogue";
import { ruleSetsWith } from "../../src/scenarios/plug-in-rules";
import { Games } from "../../src/service/games";
import { openStore } from "../../src/store";
import { adjutant } from "../analytics/support/play";
import { sql } from "../operations/support/damage";
import { shippedCatalogue } from "../support/catalogue";
import { nightWatch, picketLine } from "../support/picket-line";
import { dataOf, testServer, type TestServer } from "../support/server";
import { gameInPlay, scratchFolders, seatedGame } from "../support/service";

const folder = scratchFolders();
const data = folder();

const farm = shippedCatalogue().find(({ id }) => id === "august-fury/brawner-farm")!;
const variant = (id: string, changes: object) => ({
  ...farm,
  id,
  content: { ...farm.content, scenario: { ...(farm.content.scenario as object), id, ...changes } },
});
const withPlugIn = new Catalogue(
  ruleSetsWith([{ module: "mine", ruleSets: [picketLine], specialRules: { cwb: { mud: { onPhase() {} } } } }]),
  [farm, variant("mine/muddy", { rules: ["mud"] }), variant("mine/damaged", { title: "To be damaged" }), nightWatch()],
);
const without = new Catalogue(ruleSets, [farm]);

const ids = { ours: "", muddy: "", damaged: "", inPlay: "", ended: "" };
let server: TestServer;

beforeAll(async () => {
  const store = await openStore({ data });
  const games = new Games(store, withPlugIn);
  ids.ours = (await seatedGame(games, { scenario: farm.id })).id;
  ids.muddy = (await seatedGame(games, { scenario: "mine/muddy" })).id;
  ids.damaged = (await seatedGame(games, { scenario: "mine/damaged" })).id;
  ids.inPlay = (await gameInPlay(games)).id;
  const ended = await gameInPlay(games);
  await ended.act("union", { resign: true });
  ids.ended = ended.id;
  await store.close();
  sql(data, "UPDATE records SET body = replace(body, 'To be damaged', 'It is damaged') WHERE type = 'content.part'");
  server = await testServer(without, await openStore({ data }));
});
afterAll(() => server.stop());

it("every game is listed, and one that cannot be read has no options", async () => {
  const query = "{ games(first: 10) { games { id scenario { ruleSetTitle bots options { id } } } } }";
  const { games } = dataOf(await server.http(query)).games;
  const offered = dataOf(await server.http("{ scenarios { options { id } } }")).scenarios[0].options;
  expect(offered).not.toEqual([]);
  expect(Object.fromEntries(games.map(({ id, scenario }) => [id, scenario.options]))).toEqual({
    ...Object.fromEntries(Object.values(ids).map((id) => [id, []])),
    [ids.ours]: offered,
  });
});

it.each([
  ["inPlay", 'The rule set "picket-line" is not loaded.'],
  ["muddy", 'The scenario mine/muddy needs the special rule "mud", which is not loaded.'],
] as const)("reading the game %s names what is missing", async (game, reason) => {
  const { errors } = await server.http(`{ game(id: "${ids[game]}") { status } }`);
  expect(errors).toMatchObject([
    { message: expect.stringContaining(`${reason} Load its plug-in`), extensions: { code: "UNREADABLE_GAME" } },
  ]);
  const transcript = await adjutant(without, "export", ids[game], "--data", data, "--as", "union");
  expect(transcript).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(reason) });
});

it.each([
  ["inPlay", true],
  ["muddy", true],
  ["ended", false],
] as const)("the archive of the game %s is exported as it would be with the plug-in", async (game, isSecret) => {
  const out = join(folder(), "game.jsonl");
  const { status, stderr } = await adjutant(without, "export", ids[game], "--data", data, "--out", out);
  expect([status, stderr.includes("holds the secrets")]).toEqual([0, isSecret]);
  if (isSecret && process.platform !== "win32") expect(statSync(out).mode & 0o777).toBe(0o600);
  expect(readFileSync(out, "utf8")).toBe((await adjutant(withPlugIn, "export", ids[game], "--data", data)).stdout);
  expect((await adjutant(withPlugIn, "verify", out)).status).toBe(0);
});
