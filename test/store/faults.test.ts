/** What the service makes of a store that fails. */
import { join } from "node:path";
import { openStore } from "../../src/store";
import { MemoryStore } from "../../src/store/memory";
import { adjutant } from "../archives/support/archives";
import { pageHolding, scribble, sql } from "../operations/support/damage";
import { gameInPlay, node } from "../support/service";
import { temporaryDirectory } from "./support/fixtures";

it.each(["game-", "keys-", "deleted-games"])("no unexpected fault in reading %s sets a game aside", async (prefix) => {
  const store = new MemoryStore();
  const { id } = await gameInPlay(node(store));
  const read = store.read.bind(store);
  const spy = jest.spyOn(store, "read");
  // Each of the reads that opening the game takes is failed in turn.
  for (let failing = 1; ; failing++) {
    let reads = 0;
    spy.mockImplementation(async (stream, ...rest) => {
      if (stream.startsWith(prefix) && ++reads === failing) throw new TypeError("The driver slipped.");
      return read(stream, ...rest);
    });
    const games = node(store);
    const fault = await games.load(id).then(
      () => undefined,
      (error: Error) => error.message,
    );
    if (reads < failing) return expect(failing).toBeGreaterThan(1);
    expect([fault, (await games.load(id)).id, games.cache.census.setAside]).toEqual(["The driver slipped.", id, 0]);
  }
});

it("delete erases what it can of a game on a damaged page, and says what is left", async () => {
  const data = temporaryDirectory();
  const store = await openStore({ data });
  const { id } = await gameInPlay(node(store));
  // A body that fills pages of its own, so that no other stream is harmed.
  const body = JSON.stringify({ padding: `${"x".repeat(10_000)}TORN${"x".repeat(20_000)}` });
  const keys = `keys-${id}`;
  await store.append(keys, (await store.read(keys)).length, [{ id: "padding", type: "keys.padding", body }]);
  await store.close();
  sql(data, "PRAGMA wal_checkpoint(TRUNCATE)");
  const file = join(data, "events.sqlite");
  scribble(file, pageHolding(file, "TORN"));

  const { status, stderr } = await adjutant(["delete", id, "--data", data]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(`is deleted, but .* ${keys} are still .* store copy`)]);
  expect(sql(data, `SELECT revision FROM records WHERE stream = 'game-${id}' AND revision >= 0`)).toEqual([]);
  expect((await adjutant(["check", "--data", data])).status).toBe(0);
});
