import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { END_PHASE, picketCatalogue, seatedGame } from "../support/service";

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
