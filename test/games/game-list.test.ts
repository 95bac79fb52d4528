import { GameList } from "../../src/projections/game-list";
import type { EventStore } from "../../src/service/event-store";
import { openStore } from "../../src/store";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH } from "../support/picket-line";
import { COUNTERSIGN, gameInPlay, node, scratchFolders, seatedGame, until } from "../support/service";

const lists: GameList[] = [];
afterEach(() => Promise.all(lists.splice(0).map((list) => list.stop())));

const folder = scratchFolders();

function listOf(store: EventStore, faults: unknown[] = []): GameList {
  lists.push(new GameList(store, (fault) => faults.push(fault)));
  return lists.at(-1)!;
}

async function threeGames(store: EventStore = new MemoryStore()) {
  const games = node(store);
  const waiting = (await games.create({ scenario: NIGHT_WATCH, bots: [{ side: "union", kind: "random" }] })).game
    .gameId;
  const [playing, finished] = [await seatedGame(games), await seatedGame(games)];
  await finished.act("union", { resign: true });
  return { store, waiting, playing, finished };
}

describe("the list of games", () => {
  it("is whole and filterable as soon as it is asked for", async () => {
    const { store, waiting, playing, finished } = await threeGames();
    const list = listOf(store);
    const ids = async (filter: object) => (await list.page(filter, 10)).games.map(({ id }) => id);
    expect(await ids({ status: "FINISHED" })).toEqual([finished.id]);
    expect(await ids({ status: "PLAYING", scenario: NIGHT_WATCH, ruleSet: "picket-line" })).toEqual([playing.id]);
    expect([await ids({ hasBot: true }), await ids({ hasVacantSeat: true })]).toEqual([[waiting], [waiting]]);
    expect(await ids({ scenario: "another" })).toEqual([]);
  });

  it("begins from a store's summary as it would from the whole logs, and follows on from there", async () => {
    const { store, playing, finished } = await threeGames(await openStore({ data: folder() }));
    await playing.act("union", COUNTERSIGN);
    const withNoSummary = new MemoryStore();
    for (const stream of await store.streams("")) await withNoSummary.append(stream, 0, await store.read(stream));
    const expected = await listOf(withNoSummary).page({}, 10);
    const follow = jest.spyOn(store, "followAll");
    const list = listOf(store);
    expect([await list.page({}, 10), expected.totalCount]).toEqual([expected, 3]);
    for (const { id } of [playing, finished]) expect(list.lengthOf(id)).toBe((await store.read(`game-${id}`)).length);
    expect(Number(follow.mock.calls[0]![1])).toBeGreaterThan(0);

    await playing.act("union", { resign: true });
    await until(async () => (await list.page({ status: "FINISHED" }, 10)).totalCount === 2);
    await store.close();
  });

  it("puts a new game first, and ends at a cursor older than every game", async () => {
    const { store } = await threeGames();
    const list = listOf(store);
    await list.page({}, 10);
    const then = Date.now();
    await until(() => Date.now() > then);
    const { game } = await node(store).create({ scenario: NIGHT_WATCH });
    await until(async () => (await list.page({}, 1)).games[0]!.id === game.gameId);
    expect(await list.page({}, 10, "1862-08-28T17:00:00.000Z/0")).toEqual({ games: [], totalCount: 4 });
  });

  it("comes in pages, newest first", async () => {
    const list = listOf((await threeGames()).store);
    const first = await list.page({}, 2);
    const second = await list.page({}, 2, first.next);
    const games = [...first.games, ...second.games];
    const times = games.map(({ meta }) => meta.createdAt);
    expect([new Set(games.map(({ id }) => id)).size, first.totalCount, second.next]).toEqual([3, 3, undefined]);
    expect(times).toEqual(times.toSorted().reverse());
    await expect(list.page({}, 2, "page two")).rejects.toMatchObject({ code: "BAD_CURSOR" });
  });

  it("does not stir when a side does something secret", async () => {
    const { store, playing } = await threeGames();
    const before = await listOf(store).page({}, 10);
    await playing.act("union", COUNTERSIGN);
    expect(await listOf(store).page({}, 10)).toEqual(before);
  });

  it("is not changed by a batch that is delivered twice, at once or late", async () => {
    const { store } = await threeGames();
    const once = await listOf(store).page({}, 10);
    const follow = jest.spyOn(store, "followAll");
    const list = listOf(store);
    await list.page({}, 10);
    const deliver = follow.mock.calls[0]![2];
    for (const stream of await store.streams("game-")) {
      const records = await store.read(stream);
      for (const batch of [records, records.slice(0, 2)]) await deliver(batch, "0");
    }
    expect(await list.page({}, 10)).toEqual(once);
  });

  it("gives the patrol a game with a bot when it is found and when it grows, and no game that is still", async () => {
    const { store } = await threeGames();
    const withBot = () => seatedGame(node(store), { bots: [{ side: "union", kind: "random" }] });
    const [moving, still] = [await withBot(), await withBot()];
    const list = listOf(store);
    expect([...(await list.takeChangedBotGames())]).toEqual(expect.arrayContaining([moving.id, still.id]));
    expect([...(await list.takeChangedBotGames())]).toEqual([]);

    await seatedGame(node(store));
    const length = list.lengthOf(moving.id);
    await moving.act("confederate", COUNTERSIGN);
    await until(() => list.lengthOf(moving.id) > length);
    expect([...(await list.takeChangedBotGames())]).toEqual([moving.id]);
  });

  it("withholds a fork of a game that it cannot read", async () => {
    const store = new MemoryStore();
    const { games, id, tokens } = await gameInPlay(node(store), { referee: true });
    await games.fork({ gameId: id }, tokens.referee);
    const damaged = new MemoryStore();
    for (const stream of (await store.streams("")).reverse()) {
      const records = await store.read(stream);
      await damaged.append(stream, 0, stream === `game-${id}` ? records.slice(1) : records);
    }
    expect(await listOf(damaged).page({}, 10)).toEqual({ games: [], totalCount: 0 });
  });

  it("follows what other nodes write, and goes on past a game that it cannot read", async () => {
    const store = new MemoryStore();
    const faults: unknown[] = [];
    const list = listOf(store, faults);
    expect((await list.page({}, 10)).totalCount).toBe(0);
    await store.append("game-future", 0, [
      { id: "1", type: "game.created", body: '{"type":"game.created","version":99}' },
    ]);
    await seatedGame(node(store));
    await until(async () => (await list.page({ status: "PLAYING" }, 10)).totalCount === 1);
    expect(faults).toMatchObject([{ code: "UNREADABLE_GAME" }]);
  });
});
