import { AppendTooLarge, StoreMisconfigured, StoreUnavailable } from "../../src/service/event-store";
import { openStore } from "../../src/store";
import type { EventStoreDbSettings } from "../../src/store/eventstoredb/store";
import { open, start } from "./support/eventstoredb";
import {
  failureOf,
  followed,
  followedAll,
  record,
  records,
  stoppedAfterwards,
  stored,
  uniqueName,
  until,
} from "./support/fixtures";
import { Relay } from "./support/relay";
import { SEARCH_WINDOW } from "./support/server/reads";
import { startTestStore } from "./support/store-url";

describe.each(["batchAppend", "append"] as const)("an append by %s", (method) => {
  const batchAppend = method === "batchAppend";

  it.each(["hang", "timeOut", "writeThenHang", "writeThenTimeOut"] as const)(
    "is written once after %s",
    async (fault) => {
      const server = await start({ batchAppend });
      const store = await open(server.url);
      const written = records(3);
      server.faults.appends = [fault];
      expect(await store.append("s", 0, written)).toBe("appended");
      expect(server.received[method]).toBeGreaterThanOrEqual(2);
      expect(await store.read("s")).toEqual(stored("s", written));
    },
  );

  it("is a conflict if a rival wrote while its outcome was unknown", async () => {
    const server = await start({ batchAppend });
    const store = await open(server.url);
    server.faults.appends = Array(100).fill("hang");
    const outcome = store.append("s", 0, records(1));
    await until(() => server.received[method] >= 1);
    await server.log.append("s", -1, [{ ...record(), contentType: "application/json", data: Buffer.from("{}") }]);
    server.faults.appends = [];
    expect(await outcome).toBe("conflict");
  });

  it("is unavailable once patience runs out, and can then be repeated", async () => {
    const server = await start({ batchAppend });
    const hasty = await open(server.url, { callMs: 10_000, patienceMs: 0 });
    const written = records(2);
    server.faults.appends = ["writeThenTimeOut"];
    await expect(hasty.append("s", 0, written)).rejects.toThrow(StoreUnavailable);
    expect(await hasty.append("s", 0, written)).toBe("appended");
    expect(await hasty.read("s")).toEqual(stored("s", written));
  });

  it("survives the store closing as it sets out", async () => {
    const store = await open((await start({ batchAppend })).url);
    const failure = failureOf(store.append("s", 0, records(1)));
    await Promise.resolve();
    await store.close();
    expect(await failure).toBeInstanceOf(StoreUnavailable);
  });

  it("is too large if the server says so", async () => {
    const store = await open((await start({ batchAppend })).url, { callMs: 10_000 });
    await expect(store.append("s", 0, [{ ...record(), type: "T".repeat(600_000) }])).rejects.toThrow(AppendTooLarge);
  });

  it("is refused by a stream that has been erased", async () => {
    const store = await open((await start({ batchAppend })).url);
    await store.erase("s");
    const error = await failureOf(store.append("s", 0, records(1)));
    expect(error).toBeInstanceOf(StoreMisconfigured);
    expect(error.message).toMatch(/s has been erased, and can never be written again/);
  });

  it("is a conflict even when the URL turns the client's errors off", async () => {
    const store = await open(`${(await start({ batchAppend })).url}&throwOnAppendFailure=false`);
    expect(await store.append("s", 1, records(1))).toBe("conflict");
  });
});

it.each(["hang", "failHalfway"] as const)("a read returns the whole stream after %s", async (fault) => {
  const server = await start();
  const store = await open(server.url);
  const written = records(10);
  await store.append("s", 0, written);
  server.faults.reads = [fault];
  expect(await store.read("s")).toEqual(stored("s", written));
  expect(server.faults.reads).toEqual([]);
});

it("an erased stream is gone for every node, and its followers go on", async () => {
  const { url } = stoppedAfterwards(await startTestStore());
  const faults: unknown[] = [];
  const [store, other] = [await open(url), await open(url, { onFault: (fault) => faults.push(fault) })];
  const prefix = uniqueName();
  const [gone, kept] = [`${prefix}-gone`, `${prefix}-kept`];
  const [before, after] = [records(2), records(1)];
  await store.append(gone, 0, before);
  const [ofStream, ofAll] = [followed(other, gone), followedAll(other, prefix)];
  await until(() => ofStream.length >= 2 && ofAll.length >= 2);
  expect(await other.streams(prefix)).toEqual([gone]);

  for (const stream of [gone, gone, `${prefix}-unwritten`]) await store.erase(stream);
  const [late, ofKept] = [followed(other, gone), followed(other, kept)];
  await store.append(kept, 0, after);
  await until(() => ofAll.length >= 3 && ofKept.length >= 1);
  expect([await other.read(gone), await other.streams(prefix), late]).toEqual([[], [kept], []]);
  expect(ofStream).toEqual(stored(gone, before));
  expect(ofAll).toEqual([...stored(gone, before), ...stored(kept, after)]);
  expect(faults.filter((fault) => fault instanceof StoreMisconfigured)).toEqual([]);
});

it("a stream whose first records are gone shows the gap, and is followed without repeats", async () => {
  const server = await start();
  const store = await open(server.url);
  const written = records(5);
  await store.append("s", 0, written.slice(0, 4));
  server.log.truncatedBefore.set("s", 2);
  const seen = followed(store, "s");
  await until(() => seen.length >= 2);
  await store.append("s", 4, written.slice(4));
  await until(() => seen.at(-1)?.revision === 4);
  for (const read of [seen, await store.read("s")]) expect(read).toEqual(stored("s", written).slice(2));
});

describe("a subscription", () => {
  it.each(["end", "fail", "stall"] as const)("goes on where it was when the server's calls %s", async (fault) => {
    const server = await start();
    const store = await open(server.url);
    const written = records(6);
    const followers = [followed(store, "s"), followedAll(store, "s")];
    for (let length = 0; length < written.length; length += 2) {
      await until(() => server.subscriptions.size === 2);
      server.breakSubscriptions(fault);
      await store.append("s", length, written.slice(length, length + 2));
      await until(() => followers.every((seen) => seen.length >= length + 2));
    }
    for (const seen of followers) expect(seen).toEqual(stored("s", written));
  });

  it("is given checkpoints while nothing matches", async () => {
    const store = await open((await start()).url);
    await store.append("other", 0, records(SEARCH_WINDOW));
    const batch = await new Promise((resolve) => store.followAll("s", undefined, (...given) => resolve(given)));
    expect(batch).toEqual([[], expect.stringMatching(/^\d+\/\d+$/)]);
  });

  it("reports the failures that it retries", async () => {
    const server = await start();
    const faults: unknown[] = [];
    const store = await open(server.url, { onFault: (fault) => faults.push(fault) });
    server.faults.denyAccess = true;
    const seen = followedAll(store, "s");
    await until(() => faults.some((fault) => fault instanceof StoreMisconfigured));
    server.faults.denyAccess = false;
    await store.append("s", 0, records(1));
    await until(() => seen.length >= 1);
    expect(seen).toHaveLength(1);
  });

  it("leaves nothing on the server, 1,000 times over", async () => {
    const server = await start();
    const store = await open(server.url, { callMs: 10_000, quietMs: 60_000 });
    for (let round = 0; round < 20; round++) {
      const ofStreams = Array.from({ length: 45 }, (_, n) => store.follow(`s${n}`, 0, () => undefined));
      const ofAll = Array.from({ length: 5 }, () => store.followAll("s", undefined, () => undefined));
      // Every other round stops before the server has answered.
      if (round % 2 === 1) await until(() => server.subscriptions.size === ofAll.length + 1);
      await Promise.all([...ofStreams, ...ofAll].map((subscription) => subscription.stop()));
    }
    await until(() => server.subscriptions.size === 0);
    expect([store.waiting, server.log.listenerCount("written")]).toEqual([0, 0]);
  });
});

describe("through a relay", () => {
  const relayed = async (settings?: Partial<EventStoreDbSettings>) => {
    const relay = stoppedAfterwards(await Relay.start(stoppedAfterwards(await startTestStore()).url));
    return { relay, store: await open(relay.url, settings), stream: uniqueName() };
  };

  it.each([
    ["cut", "before"],
    ["cut", "after"],
    ["stall", "before"],
    ["stall", "after"],
  ] as const)("a %s %s an append loses and doubles nothing", async (mishap, moment) => {
    const { relay, store, stream } = await relayed();
    const written = records(4);
    const followers = [followed(store, stream), followedAll(store, stream)];
    await store.append(stream, 0, written.slice(0, 1));
    const sprung = relay.atAppend(moment, mishap);
    expect(await store.append(stream, 1, written.slice(1, 3))).toBe("appended");
    await sprung;
    await store.append(stream, 3, written.slice(3));
    await until(() => followers.every((seen) => seen.length >= written.length));
    for (const seen of [...followers, await store.read(stream)]) expect(seen).toEqual(stored(stream, written));
  });

  it("a follower finds out by itself that its slow connection has stalled", async () => {
    const { relay, store, stream } = await relayed();
    const written = records(2);
    relay.delayMs = 10;
    const seen = followed(store, stream);
    await store.append(stream, 0, written.slice(0, 1));
    await until(() => seen.length >= 1);
    relay.stall();
    await (await open(relay.url)).append(stream, 1, written.slice(1));
    await until(() => seen.length >= 2);
    expect(seen).toEqual(stored(stream, written));
  });

  it("a crowd of large appends outlives a stall", async () => {
    const { relay, store, stream } = await relayed({ callMs: 1000 });
    await store.append(stream, 0, records(1));
    relay.stall();
    const crowd = Array.from({ length: 60 }, (_, n) => store.append(`${stream}-${n}`, 0, [record("1".repeat(20_000))]));
    expect(new Set(await Promise.all(crowd))).toEqual(new Set(["appended"]));
  });

  it("the store is unreachable during an outage, and recovers", async () => {
    const { relay, store, stream } = await relayed();
    relay.refusing = true;
    relay.cut();
    const outcome = store.append(stream, 0, records(1));
    expect(await store.reachable()).toBe(false);
    relay.refusing = false;
    expect(await outcome).toBe("appended");
    await until(() => store.reachable());
  });
});

describe("opening", () => {
  const expectOneSafeLine = (error: Error, pattern: RegExp) => {
    expect(error).toBeInstanceOf(StoreMisconfigured);
    expect(error.message).toMatch(pattern);
    expect(error.message).not.toMatch(/hunter2|\n/);
  };

  it.each([
    ["postgres://admin:hunter2@127.0.0.1", /must look like/],
    ["admin:hunter2", /must look like/],
    ["kurrentdb://admin:hunter2", /bad port or option/],
    ["kurrentdb://admin:x@hunter2@127.0.0.1", /must look like/],
    ["kurrentdb://admin:hunter2@127.0.0.1:port", /bad port or option/],
    ["kurrentdb://admin:hunter2@127.0.0.1:65536", /bad port or option/],
    ["kurrentdb://admin:hunter2%@127.0.0.1", /URL-encoded/],
    ["kurrentdb://admin:hunter2@127.0.0.1?userCertFile=package.json", /certificate/],
    ["kurrentdb://admin:hunter2@127.0.0.1?tls=perhaps", /bad port or option/],
    ["kurrentdb://admin:hunter2@127.0.0.1?tsl=false", /unknown option/],
    ["kurrentdb://admin:hunter2@127.0.0.1?tlsCAFile=missing.crt", /certificate/],
    ["kurrentdb://admin:hunter2@127.0.0.1?nodePreference=follower", /must be leader/],
  ])("refuses %s", async (store, pattern) => {
    expectOneSafeLine(await failureOf(openStore({ store })), pattern);
  });

  it("names a store that does not answer", async () => {
    const relay = stoppedAfterwards(await Relay.start((await start()).url));
    relay.refusing = true;
    const error = await failureOf(open(relay.url.replace("//", "//admin:hunter2@"), { patienceMs: 0 }));
    expectOneSafeLine(error, /^The store at 127\.0\.0\.1:\d+ cannot be reached/);
  });

  it("says when access is denied", async () => {
    const server = await start();
    server.faults.denyAccess = true;
    expectOneSafeLine(await failureOf(open(server.url.replace("//", "//admin:hunter2@"))), /denies access/);
  });
});
