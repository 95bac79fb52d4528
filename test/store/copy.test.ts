import { existsSync } from "node:fs";
import { join } from "node:path";
import { storeCommand } from "../../src/cli/store";
import { endsBatch } from "../../src/engine/events/envelope";
import { StoreUnavailable, type EventStore, type NewRecord } from "../../src/service/event-store";
import { gameStream } from "../../src/service/streams";
import { openStore } from "../../src/store";
import { CopyFailed, copyStreams } from "../../src/store/copy";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH } from "../support/picket-line";
import { node } from "../support/service";
import { closedAfterwards, record, records, stoppedAfterwards, temporaryDirectory } from "./support/fixtures";
import { TestServer } from "./support/test-server";

/** The records of one action, each a little over the size given. */
const action = (...sizes: number[]): NewRecord[] =>
  sizes.map((size, index) => record(JSON.stringify({ data: "x".repeat(size), endsBatch: index === sizes.length - 1 })));

async function write(store: EventStore, stream: string, ...appends: NewRecord[][]): Promise<void> {
  for (const append of appends) await store.append(stream, (await store.read(stream)).length, append);
}

describe("copying streams", () => {
  let source: MemoryStore;
  let target: MemoryStore;
  const copy = (...names: string[]) =>
    copyStreams(
      source,
      target,
      names.map((name) => ({ name, endsBatch })),
    );
  const appendLengths = () => jest.mocked(target.append).mock.calls.map(([, , appended]) => appended.length);
  const realAppend = (...request: Parameters<EventStore["append"]>) =>
    MemoryStore.prototype.append.apply(target, request);

  beforeEach(() => {
    source = new MemoryStore();
    target = new MemoryStore();
    jest.spyOn(target, "append");
  });

  it("fills each append with whole actions", async () => {
    await write(source, "g", action(10), action(300_000, 300_000), action(200_000, 200_000), action(10));
    expect(await copy("g")).toEqual({ streams: 1, copied: 6, checked: 6 });
    expect(appendLengths()).toEqual([3, 3]);
    expect(await target.read("g")).toEqual(await source.read("g"));
  });

  it("bounds the number of small records in an append", async () => {
    await write(source, "g", ...Array.from({ length: 400 }, () => action(1, 1, 1)));
    await copy("g");
    expect(appendLengths()).toEqual([600, 600]);
  });

  it("splits a batch only if no append could hold it", async () => {
    await write(source, "g", ...action(400_000, 400_000, 400_000).map((each) => [each]));
    await copy("g");
    expect(appendLengths()).toEqual([2, 1]);
  });

  it("resumes where it was cut short", async () => {
    await write(source, "g", action(600_000), action(600_000), action(10));
    jest.mocked(target.append).mockImplementationOnce(realAppend).mockRejectedValueOnce(new StoreUnavailable());
    await expect(copy("g")).rejects.toThrow(StoreUnavailable);
    expect(await copy("g")).toEqual({ streams: 1, copied: 2, checked: 3 });
    expect(await copy("g")).toEqual({ streams: 1, copied: 0, checked: 3 });
  });

  it("writes nothing to a target in which any stream has diverged", async () => {
    const shared = action(1);
    await write(source, "a", action(1));
    await write(source, "b", shared, action(1));
    await write(target, "b", shared, action(1));
    await expect(copy("a", "b")).rejects.toEqual(
      new CopyFailed("The target's b differs from the source's at record 1."),
    );
    expect(await target.streams("")).toEqual(["b"]);
  });

  it("leaves alone a stream that has been played on in the target", async () => {
    await write(source, "g", action(1));
    await copy("g");
    await write(target, "g", action(1));
    expect(await copy("g")).toEqual({ streams: 1, copied: 0, checked: 1 });
  });

  it("finds a record that the target altered", async () => {
    await write(source, "g", action(1));
    jest
      .mocked(target.append)
      .mockImplementation((stream, length, [first]) => realAppend(stream, length, [{ ...first!, body: "{}" }]));
    await expect(copy("g")).rejects.toThrow(/differs from the source's at record 0/);
  });

  it.each([
    ["source", /grew during the copy/],
    ["target", /Something else is writing/],
  ])("says so if the %s is written meanwhile", async (side, message) => {
    await write(source, "g", action(1));
    jest.mocked(target.append).mockImplementationOnce(async (...request) => {
      await write(side === "source" ? source : target, "g", action(1));
      return realAppend(...request);
    });
    await expect(copy("g")).rejects.toThrow(message);
  });
});

describe("adjutant store copy", () => {
  async function run(...args: string[]): Promise<string> {
    let printed = "";
    const output = { writeOut: (text: string) => (printed += text), writeErr: () => undefined };
    const command = storeCommand();
    for (const each of command.commands) each.exitOverride().configureOutput(output);
    await command.parseAsync(["copy", ...args], { from: "user" });
    return printed;
  }

  /** It holds six records: the scenario, the first event, and the keys' dice secret, creator's key and invitations. */
  async function storeWithGame(retryKey: string) {
    const data = temporaryDirectory();
    const store = closedAfterwards(await openStore({ data }));
    const { game } = await node(store).create({ scenario: NIGHT_WATCH, retryKey });
    return { data, store, id: game.gameId };
  }

  it("takes games to a shared server and back, and nothing else", async () => {
    const { data, store } = await storeWithGame("one");
    const { url } = stoppedAfterwards(await TestServer.start());
    expect(await run("--from", data, "--to", url)).toMatch(/^Copied 6 records/);

    const shared = closedAfterwards(await openStore({ store: url }));
    for (const foreign of ["orders-1", "keys-office", "content-news"]) await write(shared, foreign, records(1));
    for (const foreign of ["game-chess", `game-${"0".repeat(24)}`]) await write(shared, foreign, [record("1. e4")]);
    const back = temporaryDirectory();
    expect(JSON.parse(await run("--from", url, "--to", back, "--json"))).toEqual({ streams: 3, copied: 6, checked: 6 });

    const copy = closedAfterwards(await openStore({ data: back }));
    const streams = await store.streams("");
    expect(await copy.streams("")).toEqual(streams);
    for (const stream of streams) expect(await copy.read(stream)).toEqual(await store.read(stream));
  });

  it("adds to a store that has pinned the same content for itself", async () => {
    const [one, two] = [await storeWithGame("one"), await storeWithGame("two")];
    await run("--from", one.data, "--to", two.data);
    expect(await two.store.streams(gameStream(""))).toEqual([gameStream(two.id), gameStream(one.id)]);
  });

  it("exits with 1 if the target has diverged", async () => {
    const [one, rival] = [await storeWithGame("one"), await storeWithGame("one")];
    await expect(run("--from", one.data, "--to", rival.data)).rejects.toMatchObject({
      exitCode: 1,
      message: expect.stringContaining(`keys-${one.id} differs`),
    });
  });

  it("makes no store of a mistyped source or URL", async () => {
    const missing = join(temporaryDirectory(), "missing");
    await expect(run("--from", missing, "--to", missing)).rejects.toThrow(`There is no store in ${missing}.`);
    expect(existsSync(missing)).toBe(false);
    const { data } = await storeWithGame("one");
    await expect(run("--from", data, "--to", "kurrent:/admin:pw@127.0.0.1")).rejects.toThrow(/URL must look like/);
  });
});
