import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { StoreMisconfigured, StoreUnavailable, type StoredRecord } from "../../src/service/event-store";
import { openStore } from "../../src/store";
import { connect } from "../../src/store/sqlite/driver";
import { DATABASE_FILE } from "../../src/store/sqlite/schema";
import { SqliteStore } from "../../src/store/sqlite/store";
import {
  afterThisTest,
  closedAfterwards,
  failureOf,
  followed,
  followedAll,
  record,
  records,
  stored,
  temporaryDirectory,
  until,
} from "./support/fixtures";

let data: string;
let file: string;

beforeEach(() => {
  data = temporaryDirectory();
  file = join(data, DATABASE_FILE);
});

function execute(sql: string): void {
  const database = connect(file);
  database.exec(sql);
  database.close();
}

it("summarizes streams by their milestones and lengths, in a database made before it indexed them too", async () => {
  const [created, ended] = [
    { ...record(), type: "game.created" },
    { ...record(), type: "game.ended" },
  ];
  const older = await openStore({ data });
  await older.append("game-a", 0, [created, ...records(2)]);
  await older.append("other", 0, [created]);
  await older.append("game-b", 0, records(1));
  await older.append("game-a", 3, [ended, ...records(1)]);
  await older.close();
  execute("DROP INDEX milestones; PRAGMA user_version = 1");
  const { milestones, ...summary } = await closedAfterwards(await SqliteStore.open(data)).summarize("game-");
  const found: StoredRecord[] = [];
  for await (const page of milestones) found.push(...page);
  expect(found).toEqual([...stored("game-a", [created]), ...stored("game-a", [ended], 3)]);
  expect(summary).toEqual({
    last: { stream: "game-a", revision: 4, id: expect.any(String) },
    lengths: new Map([
      ["game-a", 5],
      ["game-b", 1],
    ]),
    checkpoint: "7",
  });
});

it("leaves everything in the one file when it is closed", async () => {
  const [store, written, elsewhere] = [await openStore({ data }), records(3), temporaryDirectory()];
  await store.append("s", 0, written);
  await store.close();
  copyFileSync(file, join(elsewhere, DATABASE_FILE));
  expect(await closedAfterwards(await openStore({ data: elsewhere })).read("s")).toEqual(stored("s", written));
});

describe("opening", () => {
  const expectRefusal = async (directory: string, pattern: RegExp) => {
    const error = await failureOf(openStore({ data: directory }));
    expect(error).toBeInstanceOf(StoreMisconfigured);
    expect(error.message).toMatch(pattern);
    expect(error.message).not.toContain("\n");
  };

  it("makes a directory that only its owner can read", async () => {
    closedAfterwards(await openStore({ data: join(data, "new") }));
    expect(statSync(join(data, "new")).mode & 0o777).toBe(0o700);
  });

  it("refuses a database from a newer version", async () => {
    await (await openStore({ data })).close();
    execute("PRAGMA user_version = 99");
    await expectRefusal(data, /from a newer Adjutant \(schema 99/);
  });

  it("refuses a file that is no database", async () => {
    writeFileSync(file, "General Orders No. 191\n".repeat(50));
    await expectRefusal(data, /is not an SQLite database/);
  });

  it("refuses another program's database, and leaves it as it was", async () => {
    execute("CREATE TABLE recipes (name TEXT)");
    const before = readFileSync(file);
    await expectRefusal(data, /another program's database/);
    expect(readFileSync(file).equals(before)).toBe(true);
  });

  it("refuses a directory that cannot be made or written", async () => {
    writeFileSync(join(data, "file"), "");
    await expectRefusal(join(data, "file", "below"), /^Cannot write to the data directory/);
    mkdirSync(file);
    await expectRefusal(data, /^Cannot write to the data directory/);
  });
});

describe("appends that wait together", () => {
  /** A commit adds at least one page to the write-ahead log. */
  const pagesLogged = () => statSync(`${file}-wal`).size / 4096;

  it("share one commit", async () => {
    const store = closedAfterwards(await openStore({ data }));
    await Promise.all(Array.from({ length: 100 }, (_, n) => store.append(`s${n}`, 0, records(1))));
    expect(await store.streams("s")).toHaveLength(100);
    expect(pagesLogged()).toBeLessThan(20);
  });

  it("each have their own outcome", async () => {
    const store = closedAfterwards(await openStore({ data }));
    execute("CREATE TRIGGER fault BEFORE INSERT ON records WHEN new.body = '0' BEGIN SELECT RAISE(ABORT, 'no'); END");
    const outcomes = await Promise.allSettled([
      store.append("a", 0, records(1)),
      store.append("a", 0, records(1)),
      store.append("b", 0, [record(), record("0")]),
      store.append("a", 1, records(1)),
    ]);
    expect(outcomes).toEqual([
      { status: "fulfilled", value: "appended" },
      { status: "fulfilled", value: "conflict" },
      { status: "rejected", reason: expect.any(StoreUnavailable) },
      { status: "fulfilled", value: "appended" },
    ]);
    expect(await store.streams("")).toEqual(["a"]);
  });

  it("are written before the store closes", async () => {
    const store = await openStore({ data });
    const written = records(2);
    expect(await Promise.all([store.append("s", 0, written), store.close()])).toEqual(["appended", undefined]);
    expect(await closedAfterwards(await openStore({ data })).read("s")).toEqual(stored("s", written));
  });
});

it("tells a follower of its own process's appends without polling", async () => {
  const store = closedAfterwards(await SqliteStore.open(data, { pollMs: 3_600_000 }));
  const followers = [followed(store, "s"), followedAll(store, "s")];
  await until(() => store.waiting === 2);
  await store.append("s", 0, records(1));
  await until(() => followers.every((seen) => seen.length > 0));
  expect(followers.flat()).toHaveLength(2);
});

it("goes on reading while another writer holds the lock, and appends when it is free", async () => {
  const hasty = closedAfterwards(await SqliteStore.open(data, { lockPatienceMs: 30 }));
  const patient = closedAfterwards(await SqliteStore.open(data, { lockPatienceMs: 60_000 }));
  const other = connect(file);
  other.exec("BEGIN IMMEDIATE");
  const outcome = patient.append("s", 0, records(1));
  await expect(hasty.append("s", 0, records(1))).rejects.toThrow(StoreUnavailable);
  expect(await patient.read("s")).toEqual([]);
  other.close();
  expect(await outcome).toBe("appended");
});

describe("several processes on one directory", () => {
  function startWriter(appends: number) {
    const [hook, program] = ["typescript-hook.cjs", "racing-writer.ts"].map((name) => join(__dirname, "support", name));
    const child = spawn(process.execPath, ["--require", hook!, program!, data, "s", String(appends)], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    afterThisTest(() => child.kill());
    const acknowledged: string[] = [];
    createInterface(child.stdout).on("line", (id) => acknowledged.push(id));
    return { child, acknowledged, ended: once(child, "close") };
  }

  /** The first id of each append, having checked that none is torn. */
  function appendsIn(held: StoredRecord[]): string[] {
    const pairs = Array(Math.ceil(held.length / 2)).fill(["First", "Second"]);
    expect(held.map(({ type }) => type)).toEqual(pairs.flat());
    return held.filter(({ type }) => type === "First").map(({ id }) => id);
  }

  it("create it together and lose no append", async () => {
    const writers = [startWriter(150), startWriter(150)];
    expect(await Promise.all(writers.map(({ ended }) => ended))).toEqual(Array(2).fill([0, null]));
    const held = await closedAfterwards(await openStore({ data })).read("s");
    expect(appendsIn(held).sort()).toEqual(writers.flatMap(({ acknowledged }) => acknowledged).sort());
    expect(held).toHaveLength(600);
  });

  it("follow each other, and keep what a killed one had acknowledged", async () => {
    const store = closedAfterwards(await openStore({ data }));
    const followers = [followed(store, "s"), followedAll(store, "s")];
    const { child, acknowledged, ended } = startWriter(100_000);
    await until(() => acknowledged.length >= 100);
    child.kill("SIGKILL");
    await ended;
    const held = await store.read("s");
    expect(appendsIn(held).slice(0, acknowledged.length)).toEqual(acknowledged);
    await until(() => followers.every((seen) => seen.length >= held.length));
    expect(followers).toEqual([held, held]);
  });

  it("can be backed up while they write", async () => {
    const { acknowledged } = startWriter(100_000);
    await until(() => acknowledged.length >= 100);
    const before = acknowledged.slice();
    const backup = temporaryDirectory();
    execute(`PRAGMA busy_timeout = 5000; VACUUM INTO '${join(backup, DATABASE_FILE)}'`);
    const restored = closedAfterwards(await openStore({ data: backup }));
    const held = await restored.read("s");
    expect(appendsIn(held).slice(0, before.length)).toEqual(before);
    expect(await restored.append("s", held.length, records(1))).toBe("appended");
  });
});

it("does not give out again the positions of an erased stream, which a follower would skip", async () => {
  const store = closedAfterwards(await SqliteStore.open(data));
  await store.append("game-a", 0, records(3));
  const { checkpoint } = await store.summarize("game-");
  await store.erase("game-a");
  const later = records(2);
  await store.append("game-b", 0, later);
  const found: StoredRecord[] = [];
  store.followAll("game-", checkpoint, (batch) => void found.push(...batch));
  await until(() => found.length > 0);
  expect(found).toEqual(stored("game-b", later));
});

it("stops a page soon after the length asked for", async () => {
  const store = closedAfterwards(await SqliteStore.open(data));
  await store.append(
    "s",
    0,
    Array.from({ length: 8 }, () => record("x".repeat(100_000))),
  );
  expect(await store.read("s", 1, 250_000)).toHaveLength(3);
});
