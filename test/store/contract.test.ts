import {
  AppendTooLarge,
  bodyLength,
  MAX_APPEND_BYTES,
  PAGE_LENGTH,
  pagesOf,
  StoreMisconfigured,
  StoreUnavailable,
  StreamErased,
  type EventStore,
  type StoredRecord,
} from "../../src/service/event-store";
import { openStore } from "../../src/store";
import { MemoryStore } from "../../src/store/memory";
import {
  closedAfterwards,
  failureOf,
  followed,
  followedAll,
  record,
  recordOfSize,
  records,
  stoppedAfterwards,
  stored,
  temporaryDirectory,
  uniqueName,
  until,
} from "./support/fixtures";
import { startTestStore } from "./support/store-url";
import { TestServer } from "./support/test-server";

const stores: Record<string, () => Promise<EventStore>> = {
  memory: async () => new MemoryStore(),
  SQLite: () => openStore({ data: temporaryDirectory() }),
  [process.env.ADJUTANT_TEST_STORE ? "a real EventStoreDB" : "the test server, by BatchAppend"]: async () =>
    openStore({ store: stoppedAfterwards(await startTestStore()).url }),
  "the test server, by Append": async () =>
    openStore({ store: stoppedAfterwards(await TestServer.start({ batchAppend: false })).url }),
};

describe.each(Object.entries(stores))("the store port on %s", (_, open) => {
  let store: EventStore & { readonly waiting?: number };
  let stream: string;

  beforeEach(async () => {
    store = closedAfterwards(await open());
    stream = uniqueName();
  });

  describe("append and read", () => {
    it("numbers records from 0 and reads from any of them", async () => {
      const written = records(5);
      expect(await store.append(stream, 0, written.slice(0, 2))).toBe("appended");
      expect(await store.append(stream, 2, written.slice(2))).toBe("appended");
      expect(await store.read(stream)).toStrictEqual(stored(stream, written));
      expect(await store.read(stream, 3)).toEqual(stored(stream, written).slice(3));
      expect(await store.read(stream, 5)).toEqual([]);
      expect(await store.read(stream, 9)).toEqual([]);
      expect(await store.read(uniqueName())).toEqual([]);
    });

    it("gives the whole of a long stream in pages", async () => {
      const written = [...records(300), recordOfSize(300_000), recordOfSize(300_000), ...records(3)];
      await store.append(stream, 0, written);
      const found: StoredRecord[] = [];
      for await (const page of pagesOf(store, stream)) found.push(...page);
      expect(found).toEqual(stored(stream, written));
    });

    it.each([
      [1, 1],
      [10_000, 1],
      [10_001, 2],
      [30_000, 3],
      [50_001, 5],
    ])("stops a page of %i characters at record %i of five that hold 10,000 each", async (pageLength, count) => {
      const written = Array.from({ length: 6 }, () => recordOfSize(10_000));
      await store.append(stream, 0, written);
      expect(await store.read(stream, 1, pageLength)).toEqual(stored(stream, written).slice(1, 1 + count));
    });

    it("never stops a page early, however short the records", async () => {
      const written = [record(""), record(""), ...Array.from({ length: 300 }, () => record("{}"))];
      await store.append(stream, 0, written);
      for (const pageLength of [1, 500]) {
        const page = await store.read(stream, 0, pageLength);
        expect(page).toEqual(stored(stream, written).slice(0, page.length));
        expect(bodyLength(page)).toBeGreaterThanOrEqual(pageLength);
      }
      expect(await store.read(stream, 0, 601)).toEqual(stored(stream, written));
    });

    it("erases a stream for good, as often as it is asked, and no other", async () => {
      const other = `${stream}-other`;
      await store.append(other, 0, records(1));
      await store.append(stream, 0, records(70));
      await store.erase(stream);
      await store.erase(stream);
      expect([await store.read(stream), await store.streams(stream)]).toEqual([[], [other]]);
      for (const length of [0, 70]) {
        const refusal = await failureOf(store.append(stream, length, records(1)));
        expect(refusal).toBeInstanceOf(StreamErased);
        expect(refusal.message).toContain(`${stream} has been erased`);
      }
    });

    it("returns bodies byte for byte", async () => {
      const bodies = [
        '{ "b":1.0,\n"2":1e3, "b":9007199254740993 }',
        '"\\u00e9 é \\ud800 🐎 \\u0000"',
        "\ufeff[]",
        "007",
      ];
      const written = bodies.map((body) => record(body));
      const [live, all] = [followed(store, stream), followedAll(store, stream)];
      await store.append(stream, 0, written);
      await until(() => live.length >= 4 && all.length >= 4);
      for (const seen of [await store.read(stream), live, all]) expect(seen).toEqual(stored(stream, written));
    });

    it.each([0, 1, 3])("writes nothing when a stream of 2 is expected to hold %i", async (expected) => {
      await store.append(stream, 0, records(2));
      expect(await store.append(stream, expected, records(2))).toBe("conflict");
      expect(await store.read(stream)).toHaveLength(2);
    });

    it("does not create a stream that was expected to exist", async () => {
      expect(await store.append(stream, 1, records(1))).toBe("conflict");
      expect(await store.streams(stream)).toEqual([]);
    });

    it("takes a repeated append as done, even after later ones", async () => {
      const [first, second] = [records(2), records(2)];
      await store.append(stream, 0, first);
      await store.append(stream, 2, second);
      expect(await store.append(stream, 0, first)).toBe("appended");
      expect(await store.append(stream, 2, second)).toBe("appended");
      expect(await store.read(stream)).toEqual(stored(stream, [...first, ...second]));
    });

    it("takes a repeat that goes on differently as a conflict", async () => {
      const [first, second] = [record(), record()];
      await store.append(stream, 0, [first, second]);
      expect(await store.append(stream, 0, [first, record()])).toBe("conflict");
      expect(await store.append(stream, 0, [first, second, record()])).toBe("conflict");
    });

    it("lets exactly one of many rivals win", async () => {
      const rivals = Array.from({ length: 40 }, () => records(3));
      const outcomes = await Promise.all(rivals.map((rival) => store.append(stream, 0, rival)));
      const winners = rivals.filter((_, index) => outcomes[index] === "appended");
      expect(winners).toHaveLength(1);
      expect(await store.read(stream)).toEqual(stored(stream, winners.flat()));
    });

    it("takes an append at the limit and refuses one a byte over", async () => {
      const full = [recordOfSize(MAX_APPEND_BYTES - 10), recordOfSize(10)];
      const over = [recordOfSize(MAX_APPEND_BYTES - 3), record('"é"')];
      await expect(store.append(stream, 0, over)).rejects.toThrow(AppendTooLarge);
      expect(await store.append(stream, 0, full)).toBe("appended");
      expect(await store.read(stream)).toEqual(stored(stream, full));
    });
  });

  describe("follow", () => {
    it("delivers the past from a revision, then what is new, and no other stream", async () => {
      const written = records(6);
      await store.append(stream, 0, written.slice(0, 4));
      const seen = followed(store, stream, 2);
      await until(() => seen.length >= 2);
      await store.append(`${stream}-other`, 0, records(1));
      await store.append(stream, 4, written.slice(4));
      await until(() => seen.length >= 4);
      expect(seen).toEqual(stored(stream, written).slice(2));
    });

    it("waits for a revision that is yet to be written", async () => {
      const written = records(4);
      const seen = followed(store, stream, 3);
      for (const [index, each] of written.entries()) await store.append(stream, index, [each]);
      await until(() => seen.length >= 1);
      expect(seen).toEqual(stored(stream, written).slice(3));
    });

    it("loses and repeats nothing for those who join during appends", async () => {
      const written = records(25);
      const followers: StoredRecord[][] = [];
      for (const [index, each] of written.entries()) {
        followers.push(followed(store, stream));
        await store.append(stream, index, [each]);
      }
      await until(() => followers.every((seen) => seen.length >= written.length));
      for (const seen of followers) expect(seen).toEqual(stored(stream, written));
    });

    it("holds back for a slow handler, and no one else", async () => {
      const written = records(700);
      const slow: StoredRecord[] = [];
      let release!: () => void;
      const released = new Promise<void>((resolve) => (release = resolve));
      store.follow(stream, 0, (batch) => (slow.push(...batch), released));
      const quick = followed(store, stream);
      await store.append(stream, 0, written.slice(0, 1));
      await until(() => slow.length >= 1);
      await store.append(stream, 1, written.slice(1));
      await until(() => quick.length >= written.length);
      expect(slow).toHaveLength(1);
      release();
      await until(() => slow.length >= written.length);
      expect(slow).toEqual(stored(stream, written));
    });

    it("delivers a batch again if its handler throws", async () => {
      const written = records(1);
      await store.append(stream, 0, written);
      const batches: StoredRecord[][] = [];
      store.follow(stream, 0, (batch) => {
        if (batches.push(batch) < 3) throw new Error("not yet");
      });
      await until(() => batches.length >= 3);
      expect(batches).toEqual(Array(3).fill(stored(stream, written)));
    });

    it("can be stopped by its own handler, and then delivers no more", async () => {
      let batches = 0;
      const subscription = store.follow(stream, 0, async () => {
        await subscription.stop();
        batches++;
      });
      const witness = followed(store, stream);
      await store.append(stream, 0, records(1));
      await until(() => batches >= 1);
      await store.append(stream, 1, records(1));
      await until(() => witness.length >= 2);
      expect(batches).toBe(1);
    });

    it("serves 1,000 followers, and keeps none of them once they stop", async () => {
      let served = 0;
      const subscriptions = Array.from({ length: 1000 }, (_, n) =>
        store.follow(`${stream}-${n % 125}`, 0, () => void served++),
      );
      await Promise.all(Array.from({ length: 125 }, (_, n) => store.append(`${stream}-${n}`, 0, records(1))));
      await until(() => served >= 1000 && store.waiting === 1000);
      await Promise.all(subscriptions.map((subscription) => subscription.stop()));
      expect({ served, waiting: store.waiting }).toEqual({ served: 1000, waiting: 0 });
    });
  });

  describe("followAll", () => {
    it("delivers the streams with a prefix in the order of writing", async () => {
      const [a, b, c] = [records(2), records(1), records(1)];
      await store.append(`${stream}_a`, 0, a);
      await store.append(`${stream}-not`, 0, records(1));
      await store.append(`${stream}_b`, 0, b);
      const seen = followedAll(store, `${stream}_`);
      await until(() => seen.length >= 3);
      await store.append(`${stream}_a`, 2, c);
      await until(() => seen.length >= 4);
      expect(seen).toEqual([...stored(`${stream}_a`, a), ...stored(`${stream}_b`, b), ...stored(`${stream}_a`, c, 2)]);
    });

    it("resumes from any checkpoint with exactly what was not yet handled", async () => {
      const written = records(300);
      const seen: StoredRecord[] = [];
      const saved: { checkpoint: string; handled: number }[] = [];
      for (let length = 0; length < written.length; length += 100) {
        await store.append(stream, length, written.slice(length, length + 100));
        await store.append(uniqueName(), 0, records(150));
      }
      // Each batch is slow enough for the server's later checkpoints to arrive before their events are handled.
      store.followAll(stream, undefined, async (batch, checkpoint) => {
        await store.read(stream, written.length);
        saved.push({ checkpoint, handled: seen.push(...batch) });
      });
      await until(() => seen.length >= written.length);
      const checkpoints = saved.slice();
      const last = record();
      await store.append(stream, written.length, [last]);

      for (const { checkpoint, handled } of checkpoints) {
        const rest: StoredRecord[] = [];
        const resumed = store.followAll(stream, checkpoint, (batch) => void rest.push(...batch));
        await until(() => rest.at(-1)?.id === last.id);
        await resumed.stop();
        expect(rest).toEqual(stored(stream, [...written, last]).slice(handled));
      }
    });

    it("refuses a checkpoint that it could not have given", () => {
      expect(() => store.followAll(stream, "elsewhere", () => undefined)).toThrow(StoreMisconfigured);
    });
  });

  it.each(["follow", "followAll"])("%s ends a batch at the record that fills a page, past or new", async (method) => {
    const written = Array.from({ length: 25 }, () => recordOfSize(100_000));
    const write = async (...starts: number[]) => {
      for (const at of starts) await store.append(stream, at, written.slice(at, at + 5));
    };
    const batches: StoredRecord[][] = [];
    let busy = Promise.resolve();
    const handle = (batch: StoredRecord[]) => (batches.push(batch), busy);
    await write(0, 5);
    if (method === "follow") store.follow(stream, 0, handle);
    else store.followAll(stream, undefined, handle);
    await until(() => batches.flat().length >= 10);
    // The handler is kept waiting, so that new records pile up.
    await (busy = write(10, 15, 20));
    await until(() => batches.flat().length >= 25);
    expect(batches.flat().map(({ id }) => id)).toEqual(written.map(({ id }) => id));
    expect(Math.max(...batches.map((batch) => bodyLength(batch.slice(0, -1))))).toBeLessThan(PAGE_LENGTH);
    expect(await store.streams(stream)).toEqual([stream]);
  });

  it("lists the streams with a prefix, oldest first", async () => {
    for (const name of ["_z", "_a", "-not"]) await store.append(stream + name, 0, records(1));
    expect(await store.streams(`${stream}_`)).toEqual([`${stream}_z`, `${stream}_a`]);
    await store.append(`${stream}_z`, 1, records(1));
    await store.append(`${stream}_m`, 0, records(1));
    expect(await store.streams(`${stream}_`)).toEqual([`${stream}_z`, `${stream}_a`, `${stream}_m`]);
    expect(await store.streams("$")).toEqual([]);
  });

  it("is reachable until it is closed", async () => {
    expect(await store.reachable()).toBe(true);
    await store.close();
    expect(await store.reachable()).toBe(false);
    await expect(store.read(stream)).rejects.toThrow(StoreUnavailable);
    await expect(store.append(stream, 0, records(1))).rejects.toThrow(StoreUnavailable);
  });
});
