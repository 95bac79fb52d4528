/** Each kind of damage, as the service and the commands meet it. */
import { cpSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StoredRecord } from "../../src/service/event-store";
import { openStore } from "../../src/store";
import { adjutant, botGame } from "../analytics/support/play";
import { NIGHT_WATCH as scenario } from "../support/picket-line";
import { gameInPlay, node, picketCatalogue, scratchFolders } from "../support/service";
import { HARMS, PAGE_BYTES, pageHolding, scribble, sql } from "./support/damage";

const folder = scratchFolders();
const catalogue = picketCatalogue();
const original = folder();
const run = (...args: string[]) => adjutant(catalogue, ...args);
const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);

let live: string;
let finished: string;
let other: string;
let log: StoredRecord[];
let content: string;

beforeAll(async () => {
  const store = await openStore({ data: original });
  const games = node(store);
  live = (await gameInPlay(games)).id;
  [finished, other] = [await botGame(games, { scenario, seed: "a" }), await botGame(games, { scenario, seed: "b" })];
  log = await store.read(`game-${finished}`);
  [content] = await store.streams("content-");
  await store.close();
});

function copyOf(directory = original): string {
  const data = folder();
  cpSync(directory, data, { recursive: true });
  return data;
}

async function failureOf(data: string, gameId: string): Promise<unknown> {
  const store = await openStore({ data });
  return node(store)
    .look(gameId)
    .then(
      () => "served",
      (error) => error,
    )
    .finally(() => store.close());
}

const endOfBatch = () => log.findIndex(({ body }, revision) => revision > 8 && JSON.parse(body).endsBatch);

it("a sound store passes the check", async () => {
  const { status, stdout } = await run("check", "--data", original);
  expect([status, stdout]).toEqual([0, "Checked 3 games: 3 sound, 0 damaged.\n"]);
});

it.each([
  ["deleted", "first", () => 0],
  ["deleted", "middle", () => 7],
  ["deleted", "last of a batch", endOfBatch],
  ["cut short", "first", () => 0],
  ["cut short", "middle", () => 7],
  ["cut short", "last", () => log.length - 1],
  ["changed", "first", () => 0],
  ["changed", "middle", () => 7],
  ["doubled", "middle", () => 7],
  ["doubled", "last", () => log.length],
] as const)("an event %s (%s) is named by game and revision, and spares the other games", async (harm, _, at) => {
  const [data, revision, stream] = [copyOf(), at(), `game-${finished}`];
  HARMS[harm](data, stream, revision);
  const named = expect.stringContaining(`Game ${finished} is damaged at revision ${revision} of ${stream}`);
  const damaged = [{ gameId: finished, code: "DAMAGED_GAME", stream, revision, reason: named }];

  expect(await failureOf(data, finished)).toMatchObject({ code: "DAMAGED_GAME", message: named });
  expect(await json("check", "--data", data)).toEqual({ games: 3, sound: 2, incomplete: [], damaged });
  const out = join(data, "game.jsonl");
  expect(await run("export", finished, "--data", data, "--out", out)).toEqual({ status: 1, stdout: "", stderr: named });
  expect(existsSync(out)).toBe(false);
  expect(await json("analytics", "rebuild", "--data", data)).toEqual({
    games: 1,
    unreadable: [{ gameId: finished, code: "DAMAGED_GAME", reason: named }],
  });
  const target = folder();
  expect(await run("store", "copy", "--from", data, "--to", target)).toMatchObject({ status: 1, stdout: named });
  expect(await json("check", "--data", target)).toMatchObject({ games: 2, sound: 2 });
});

it("a log that ends in mid-action, or is gone, is damaged", async () => {
  const [cut, gone] = [copyOf(), copyOf()];
  HARMS.deleted(cut, `game-${finished}`, log.length - 1);
  sql(gone, `DELETE FROM records WHERE stream = 'game-${live}'`);
  expect((await json("check", "--data", cut)).damaged).toMatchObject([{ gameId: finished, revision: log.length - 1 }]);
  expect((await json("check", "--data", gone)).damaged).toMatchObject([{ gameId: live, revision: 0 }]);
});

// The keys are the dice secret, the creator's key, two invitations and two tokens.
it.each([
  ["deleted", 0],
  ["deleted", 2],
  ["deleted", 5],
  ["cut short", 4],
  ["changed", 4],
  ["doubled", 5],
] as const)(
  "a key %s at revision %i is told to the operator, and its revision to no player",
  async (harm, revision) => {
    const [data, stream] = [copyOf(), `keys-${live}`];
    HARMS[harm](data, stream, revision);
    const message = `Game ${live} is damaged in the store. The service's log says where.`;
    expect(await failureOf(data, live)).toMatchObject({ code: "DAMAGED_GAME", message });
    const named = expect.stringContaining(`at revision ${revision} of ${stream}`);
    expect(await run("check", "--data", data)).toMatchObject({ status: 1, stdout: named });
    expect(await run("export", live, "--data", data)).toEqual({ status: 1, stdout: "", stderr: named });
  },
);

it.each([
  ["deleted", 0],
  ["cut short", 0],
  ["changed", 0],
  ["doubled", 1],
] as const)("a scenario file %s fails the check and the export, until an archive mends it", async (harm, revision) => {
  const [data, archive] = [copyOf(), join(folder(), "game.jsonl")];
  await run("export", other, "--data", data, "--out", archive);
  HARMS[harm](data, content, revision);
  const { damaged } = await json("check", "--data", data);
  expect(damaged).toMatchObject([live, finished, other].map((gameId) => ({ gameId, stream: content, revision })));
  expect(await run("export", finished, "--data", data)).toMatchObject({ status: 1, stdout: "" });
  await run("import", archive, "--data", data);
  const target = folder();
  await run("store", "copy", "--from", data, "--to", target);
  expect(await json("check", "--data", target)).toMatchObject({ sound: 3, damaged: [] });
});

it("a page of the store that is overwritten harms only the game on it", async () => {
  const data = copyOf();
  const file = join(data, "events.sqlite");
  scribble(file, pageHolding(file, log[Math.floor(log.length / 2)].body.slice(0, 60)));
  expect(await failureOf(data, finished)).toMatchObject({ code: "DAMAGED_GAME" });
  expect(await json("check", "--data", data)).toMatchObject({ sound: 2, damaged: [{ gameId: finished }] });
  expect(await json("analytics", "rebuild", "--data", data)).toMatchObject({ games: 1 });
  const archive = join(folder(), "game.jsonl");
  expect((await run("export", other, "--data", data, "--out", archive)).status).toBe(0);
  // The game is deleted as soon as that is recorded, although SQLite cannot then erase the rows on that page.
  await run("delete", finished, "--data", data);
  expect(await json("check", "--data", data)).toMatchObject({ games: 2, damaged: [] });
});

it("the analytics are made again, whichever page of their file is overwritten or value is changed", async () => {
  const sound = copyOf();
  const exported = async (data: string) => {
    const out = join(data, "tables");
    const { status } = await run("analytics", "export", "--data", data, "--format", "csv", "--out", out);
    return [status, ...["games", "rolls"].map((table) => readFileSync(join(out, `${table}.csv`), "utf8"))];
  };
  const expected = await exported(sound);
  sql(sound, "PRAGMA wal_checkpoint(TRUNCATE)", "analytics.sqlite");
  const pages = statSync(join(sound, "analytics.sqlite")).size / PAGE_BYTES;
  expect(pages).toBeGreaterThan(10);
  for (let page = 0; page < pages; page++) {
    const [queried, rebuilt] = [copyOf(sound), copyOf(sound)];
    for (const data of [queried, rebuilt]) scribble(join(data, "analytics.sqlite"), page);
    expect([page, await exported(queried)]).toEqual([page, expected]);
    expect([page, await json("analytics", "rebuild", "--data", rebuilt)]).toEqual([page, { games: 2, unreadable: [] }]);
  }
  const changed = copyOf(sound);
  const file = join(changed, "analytics.sqlite");
  writeFileSync(file, readFileSync(file, "latin1").replaceAll('"faces":6', '"faces":7'), "latin1");
  expect(readFileSync(file, "latin1")).toContain('"faces":7');
  expect(await exported(changed)).toEqual(expected);
});
