import { setImmediate as nextTurn } from "node:timers/promises";
import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { Catalogue } from "../../src/scenarios/catalogue";
import { bloat } from "../operations/support/damage";
import { picketLine } from "../support/picket-line";
import { END_PHASE, gameInPlay, node, picketCatalogue, seatedGame, until } from "../support/service";

it.each([{ games: 2 }, { bytes: 250_000 }])(
  "the cache keeps to %j, and a game that it lets go plays on",
  async (limit) => {
    const games = new Games(new MemoryStore(), picketCatalogue(), limit);
    const first = await seatedGame(games);
    for (let more = 0; more < 4; more++) await seatedGame(games);
    expect(games.cache.census.cached).toBe(2);
    expect((await first.act("union", END_PHASE)).refusal).toBeUndefined();
  },
);

it("a node follows only so many games, and has room again when one is let go", async () => {
  const games = new Games(new MemoryStore(), picketCatalogue(), { watchedGames: 1 });
  const [first, second] = [await seatedGame(games), await seatedGame(games)];
  const feeds = [await games.updates(first.id, 0), await games.updates(first.id, 0)];
  await expect(games.updates(second.id, 0)).rejects.toMatchObject({ code: "TOO_MANY_SUBSCRIPTIONS" });
  for (const feed of feeds) await feed.return();
  await (await games.updates(second.id, 0)).return();
  expect(games.cache.census).toMatchObject({ watched: 0, listeners: 0 });
});

it("watched games are counted in bytes too, and the largest is dropped when they outgrow their share", async () => {
  const store = new MemoryStore();
  const games = new Games(store, picketCatalogue(), { bytes: 290_000 });
  const [small, growing, third] = [await gameInPlay(games), await gameInPlay(games), await gameInPlay(games)];
  const [kept, dropped] = [await games.updates(small.id, 0), await games.updates(growing.id, 0)];
  await expect(games.updates(third.id, 0)).rejects.toMatchObject({ code: "TOO_MANY_SUBSCRIPTIONS" });
  await bloat(store, growing.id, 1, 40_000);
  await until(() => games.cache.census.watched === 1);
  await expect(dropped.next()).rejects.toMatchObject({ code: "TOO_MANY_SUBSCRIPTIONS" });
  expect((await kept.next()).done).toBe(false);
  expect(await games.look(growing.id)).toBeDefined();
  await kept.return();
});

describe("a game that cannot be loaded is told of once, and is not read again", () => {
  const failing = {
    ...picketLine,
    prepare: (content: any) => ({
      ...picketLine.prepare(content),
      evolve: () => {
        throw new Error("the countersign is Vicksburg");
      },
    }),
  };

  it.each([
    ["too large", "GAME_TOO_LARGE", picketCatalogue(), /max-old-space-size/],
    ["under rules that throw", "UNREADABLE_GAME", new Catalogue([failing], []), /Vicksburg/],
    ["of an absent rule set", "UNREADABLE_GAME", new Catalogue([], []), /picket-line/],
  ])("%s", async (_, code, catalogue, reason) => {
    const store = new MemoryStore();
    const { id } = await gameInPlay(node(store));
    if (code === "GAME_TOO_LARGE") await bloat(store, id, 3, 200_000);
    const games = new Games(store, catalogue, { bytes: 1_000_000 });
    const told: string[] = [];
    games.cache.start(({ detail }) => told.push(detail));
    const expected = { code, message: expect.stringMatching(new RegExp(`^Game ${id} (?!.*Vicksburg)`)) };
    await Promise.all([1, 2].map(() => expect(games.look(id)).rejects.toMatchObject(expected)));
    const reads = jest.spyOn(store, "read");
    await expect(games.look(id)).rejects.toMatchObject(expected);
    expect([told, reads.mock.calls]).toEqual([[expect.stringMatching(reason)], []]);
    await games.cache.close();
  });
});

it("a short game is served while a long one is loading", async () => {
  const store = new MemoryStore();
  const [long, short] = [await gameInPlay(node(store)), await gameInPlay(node(store))];
  await bloat(store, long.id, 20, 300_000);
  const [games, served] = [node(store), [] as string[]];
  const serve = async (id: string) => served.push((await games.load(id)).id);
  await Promise.all([serve(long.id), nextTurn().then(() => serve(short.id))]);
  expect(served).toEqual([short.id, long.id]);
});
