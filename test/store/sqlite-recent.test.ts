import { randomUUID } from "node:crypto";
import { SqliteStore } from "../../src/store/sqlite/store";
import { scratchFolders, until } from "../support/service";

const newFolder = scratchFolders();

it("a follower of all streams gets its own process's appends and another's, once each and in order", async () => {
  const folder = newFolder();
  const [here, there] = [await SqliteStore.open(folder), await SqliteStore.open(folder)];
  const written: string[] = [];
  const write = async (store: SqliteStore, stream: string, size = 10) => {
    const records = [1, 2].map(() => ({ id: randomUUID(), type: "test", body: "x".repeat(size) }));
    const { length } = await store.read(stream);
    const append = () => store.append(stream, length, records);
    expect([await append(), await append()]).toEqual(["appended", "appended"]);
    expect(await store.append(stream, length, [{ id: randomUUID(), type: "test", body: "" }])).toBe("conflict");
    if (stream.startsWith("game-"))
      written.push(...records.map(({ id }, index) => `${stream} ${length + index} ${id}`));
  };
  const follow = (seen: string[] = []) => {
    here.followAll("game-", undefined, (records) => {
      seen.push(...records.map(({ stream, revision, id }) => `${stream} ${revision} ${id}`));
    });
    return seen;
  };

  const early = follow();
  for (const size of [10, 300_000, 10]) {
    for (const store of [here, here, there, here, here, here]) {
      await write(store, "game-a", size);
      await write(store, "keys-a");
      await write(here, "game-b");
    }
  }
  const late = follow();
  await until(() => early.length >= written.length && late.length >= written.length);
  expect([early, late]).toEqual([written, written]);
  await Promise.all([here.close(), there.close()]);
});
