/** `adjutant delete`, and what becomes of the things that depended on the game. */
import { join } from "node:path";
import { Analytics } from "../../src/projections/analytics/analytics";
import { GameList } from "../../src/projections/game-list";
import { deleteGame } from "../../src/service/deletions";
import { StoreUnavailable, type EventStore } from "../../src/service/event-store";
import { openStore } from "../../src/store";
import { MemoryStore } from "../../src/store/memory";
import { adjutant, botGame, seat } from "../analytics/support/play";
import { closedAfterwards, stoppedAfterwards } from "../store/support/fixtures";
import { TestServer } from "../store/support/test-server";
import { NIGHT_WATCH as scenario } from "../support/picket-line";
import { gameInPlay, node, picketCatalogue, scratchFolders } from "../support/service";
import { HARMS, sql } from "./support/damage";

const folder = scratchFolders();
const run = (...args: string[]) => adjutant(picketCatalogue(), ...args);
const json = async (...args: string[]) => JSON.parse((await run(...args, "--json")).stdout);

/** The games that a node which starts now would list, and would count. */
async function shown(store: EventStore) {
  const faults: unknown[] = [];
  const report = (fault: unknown) => void faults.push(fault);
  const [list, analytics] = [new GameList(store, report), new Analytics({ store, games: node(store), report })];
  await analytics.catchUp();
  const listed = (await list.page({}, 10)).games.map(({ id }) => id);
  const counted = (await analytics.select()).games.map(({ gameId }) => gameId);
  await Promise.all([list.stop(), analytics.stop()]);
  expect(faults).toEqual([]);
  return { listed, counted };
}

async function finishedForkOfLiveGame(store: EventStore) {
  const games = node(store);
  const parent = await seat(games, await games.create({ scenario, referee: true }));
  const fork = await seat(games, await games.fork({ gameId: parent.id }, parent.tokens.referee));
  await fork.act("union", { resign: true });
  return { parent, fork };
}

describe.each([
  ["memory", async () => new MemoryStore()],
  ["SQLite", () => openStore({ data: folder() })],
  ["EventStoreDB", async () => openStore({ store: stoppedAfterwards(await TestServer.start()).url })],
])("on %s", (_, open) => {
  it("a fork stays withheld for a parent deleted in play, and not for one deleted after its end", async () => {
    const store = closedAfterwards<EventStore>(await open());
    const [inPlay, ended] = [await finishedForkOfLiveGame(store), await finishedForkOfLiveGame(store)];
    await ended.parent.act("union", { resign: true });
    for (const { parent } of [inPlay, ended]) await deleteGame(store, parent.id);

    expect(await shown(store)).toEqual({ listed: [ended.fork.id], counted: [ended.fork.id] });
    const games = node(store);
    expect([await games.look(inPlay.parent.id), await games.look(inPlay.fork.id)]).toEqual([undefined, undefined]);
    expect(await games.look(inPlay.fork.id, { token: inPlay.fork.tokens.union })).toBeDefined();
    expect(await games.look(ended.fork.id)).toBeDefined();
  });
});

it("a deletion that is interrupted has already hidden the game, and a repeat erases the rest", async () => {
  const store = new MemoryStore();
  const id = await botGame(node(store), { scenario });
  jest.spyOn(store, "erase").mockRejectedValueOnce(new StoreUnavailable());
  await expect(deleteGame(store, id)).rejects.toThrow(StoreUnavailable);
  expect([await node(store).look(id), await shown(store)]).toEqual([undefined, { listed: [], counted: [] }]);
  expect(await deleteGame(store, id)).toEqual({ gameId: id, hadEnded: true, alreadyDeleted: true });
  expect((await store.streams("")).filter((stream) => stream.includes(id))).toEqual([]);
});

it("a damaged game is replaced by deleting it and importing its archive, which gives it a new id", async () => {
  const [data, archive] = [folder(), join(folder(), "game.jsonl")];
  const id = await botGame(node(closedAfterwards(await openStore({ data }))), { scenario });
  const { head } = await json("export", id, "--data", data, "--out", archive);
  await run("analytics", "rebuild", "--data", data);
  HARMS.deleted(data, `game-${id}`, 3);
  expect((await run("import", archive, "--data", data)).stderr).toContain(`adjutant delete ${id}`);

  expect(await run("delete", id, "--data", data)).toEqual({ status: 0, stdout: `Deleted game ${id}.\n`, stderr: "" });
  expect(sql(data, "SELECT game FROM games UNION SELECT game FROM pages", "analytics.sqlite")).toEqual([]);
  expect(await run("delete", id, "--data", data)).toMatchObject({
    status: 0,
    stdout: `Game ${id} was already deleted.\n`,
  });
  const { gameId, formerId } = await json("import", archive, "--data", data);
  expect([formerId, gameId === id]).toEqual([id, false]);
  expect(await json("import", archive, "--data", data)).toMatchObject({ gameId, added: 0 });
  expect(await json("export", gameId, "--data", data, "--out", archive)).toMatchObject({ head });
  expect(await json("analytics", "report", "--data", data, "--out", join(data, "r.html"))).toMatchObject({ games: 1 });
});

it("a game that the store never had is an error", async () => {
  const data = folder();
  await (await openStore({ data })).close();
  for (const id of ["0".repeat(24), "nonsense"]) {
    expect(await run("delete", id, "--data", data)).toMatchObject({
      status: 1,
      stderr: `error: There is no game "${id}".\n`,
    });
  }
});

it("a copy neither makes public a fork of a deleted or damaged game, nor deletes from its target", async () => {
  const [data, target] = [folder(), folder()];
  const store = closedAfterwards(await openStore({ data }));
  const backedUp = await gameInPlay(node(store));
  await run("store", "copy", "--from", data, "--to", target);
  const [deleted, damaged] = [await finishedForkOfLiveGame(store), await finishedForkOfLiveGame(store)];
  for (const { id } of [backedUp, deleted.parent]) await deleteGame(store, id);
  HARMS.deleted(data, `game-${damaged.parent.id}`, 1);

  expect(await json("store", "copy", "--from", data, "--to", target)).toMatchObject({ withheld: [damaged.fork.id] });
  const copy = closedAfterwards(await openStore({ data: target }));
  expect(await shown(copy)).toEqual({ listed: [backedUp.id], counted: [] });
  expect(await node(copy).look(deleted.fork.id, { token: deleted.fork.tokens.union })).toBeDefined();
});
