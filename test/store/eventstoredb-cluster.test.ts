/** What a real cluster does and a lone, idle server does not. */
import { setTimeout as sleep } from "node:timers/promises";
import { StoreUnavailable } from "../../src/service/event-store";
import { open, start } from "./support/eventstoredb";
import { failureOf, followed, followedAll, records, stoppedAfterwards, stored, until } from "./support/fixtures";
import { Relay } from "./support/relay";

const urlOf = (...members: { port: number }[]) =>
  `kurrentdb://${members.map(({ port }) => `127.0.0.1:${port}`).join(",")}?tls=false`;

async function silentMember() {
  const relay = stoppedAfterwards(await Relay.start((await start()).url));
  relay.silent = true;
  return relay;
}

describe.each(["batchAppend", "append"] as const)("a write by %s that cannot be read yet", (method) => {
  /** Two nodes append at the same place, and the second has been told of the conflict. */
  async function rivals() {
    const server = await start({ batchAppend: method === "batchAppend" });
    const [first, second] = [await open(server.url, { callMs: 10_000, patienceMs: 0 }), await open(server.url)];
    const [early, late] = [records(2), records(1)];
    server.log.stall();
    const written = first.append("s", 0, early).catch(() => "failed");
    await until(() => server.log.pending.length === 1);
    const seen = second.append("s", 0, late).then(async (outcome) => [outcome, await second.read("s")]);
    await Promise.race([seen, until(() => server.received[method] >= 3)]);
    return { server, early, late, outcomes: Promise.all([written, seen]) };
  }

  it("is read by the loser as soon as he hears of the conflict", async () => {
    const { server, early, outcomes } = await rivals();
    server.log.resume("committed");
    expect(await outcomes).toEqual(["appended", ["conflict", stored("s", early)]]);
  });

  it("is no conflict if an election loses it", async () => {
    const { server, late, outcomes } = await rivals();
    server.log.resume("lost");
    expect(await outcomes).toEqual(["failed", ["appended", stored("s", late)]]);
  });

  it("makes the store unavailable if it is never committed", async () => {
    const { server, outcomes } = await rivals();
    const error = await failureOf(
      (await open(server.url, { callMs: 10_000, patienceMs: 0 })).append("s", 0, records(1)),
    );
    expect(error).toBeInstanceOf(StoreUnavailable);
    expect(error.message).toMatch(/a write to s cannot be read yet/);
    server.log.resume("committed");
    await outcomes;
  });
});

it("a stream that two nodes erase at once is gone when either is told so", async () => {
  const server = await start();
  const store = await open(server.url);
  await store.append("s", 0, records(1));
  server.log.stall();
  void server.log.tombstone("s");
  const seen = store.erase("s").then(() => store.read("s"));
  await Promise.race([seen, sleep(200)]);
  server.log.resume("committed");
  expect(await seen).toEqual([]);
});

describe("a cluster", () => {
  it("is never read from a follower that is behind", async () => {
    const follower = await start();
    const store = await open(follower.url);
    follower.follow(await start({ log: follower.log }));
    const written = records(2);
    await store.append("s", 0, written);
    const seen = followedAll(store, "s");
    expect(await store.read("s")).toEqual(stored("s", written));
    await until(() => seen.length >= 2);
    expect(await store.streams("")).toEqual(["s"]);
  });

  it("is followed to its new leader", async () => {
    const first = await start();
    const second = await start({ log: first.log });
    second.follow(first);
    const store = await open(`esdb://127.0.0.1:${first.port},127.0.0.1:${second.port}?tls=false`, { callMs: 1000 });
    const written = records(2);
    const seen = followed(store, "s");
    await store.append("s", 0, written.slice(0, 1));
    first.stop();
    second.following = undefined;
    expect(await store.append("s", 1, written.slice(1))).toBe("appended");
    await until(() => seen.length >= 2);
    expect(seen).toEqual(stored("s", written));
  });

  it("is reached without waiting for a silent member, wherever the URL lists it", async () => {
    const [leader, silent] = [await start(), await silentMember()];
    const follower = await start({ log: leader.log });
    follower.follow(leader);
    const orders = [
      [silent, follower],
      [follower, silent],
      [silent, leader, follower],
    ];
    for (const [length, members] of [...orders, ...orders, ...orders].entries()) {
      // One attempt, and a shorter one than the client would spend on the silent member.
      const store = await open(urlOf(...members), { callMs: 2_900, patienceMs: 0 });
      expect(await store.append("s", length, records(1))).toBe("appended");
    }
    expect(follower.received).toEqual({ append: 0, batchAppend: 0 });
    await until(() => silent.connections === 0);
  });

  it("is not misled by a member who still takes a silent one for the leader", async () => {
    const [elected, silent] = [await start(), await silentMember()];
    const behind = await start({ log: elected.log });
    behind.follow(silent);
    elected.follow(undefined);
    const opening = open(urlOf(behind, elected), { callMs: 30_000, patienceMs: 0 });
    await until(() => silent.accepted > 0);
    elected.following = undefined;
    expect(await (await opening).append("s", 0, records(1))).toBe("appended");
  });

  it("is found by one name that stands for it", async () => {
    const [leader, follower] = [await start(), await start()];
    follower.follow(leader);
    const store = await open(follower.url.replace("://", "+discover://"));
    await store.append("s", 0, records(1));
    expect(leader.log.stream("s")).toHaveLength(1);
  });

  it("is named when no member answers", async () => {
    const members = [await silentMember(), await silentMember()];
    for (const member of members) member.refusing = true;
    const error = await failureOf(open(urlOf(...members), { callMs: 30_000, patienceMs: 0 }));
    expect(error.message).toMatch(/^The store at 127\.0\.0\.1:\d+,127\.0\.0\.1:\d+ cannot be reached: \w/);
  });
});

it.each(["unavailable", "silent"] as const)(
  "a store that is %s for a while is left no more connections",
  async (state) => {
    const server = await start();
    const relay = stoppedAfterwards(await Relay.start(server.url));
    const store = await open(relay.url, { callMs: 100 });
    const seen = followed(store, "s");
    if (state === "silent") relay.stall();
    server.faults.notReady = true;
    relay.silent = state === "silent";
    const enough = relay.accepted + 12;
    await until(async () => !(await store.reachable()) && relay.accepted >= enough);
    relay.silent = server.faults.notReady = false;
    await store.append("s", 0, records(1));
    await until(() => seen.length === 1 && relay.connections === 1);
    await store.close();
    await until(() => relay.connections === 0);
    expect(server.subscriptions.size).toBe(0);
  },
);

describe("writing", () => {
  it.each([11_000, 86_400_000, -86_400_000])("works when the database's clock is %i ms ahead", async (ahead) => {
    const server = await start();
    server.faults.clockAheadMs = ahead;
    const store = await open(server.url, { callMs: 10_000, patienceMs: 0 });
    expect(await store.append("s", 0, records(1))).toBe("appended");
    expect(server.received).toEqual({ append: 0, batchAppend: 1 });
  });

  it("that times out gives a reason, and the store is not ready though nobody has tried to write", async () => {
    const server = await start();
    const store = await open(server.url, { patienceMs: 0 });
    await until(() => store.reachable());
    server.faults.appends = Array(1000).fill("timeOut");
    expect(await store.reachable()).toBe(false);
    const error = await failureOf(
      (await open(server.url, { callMs: 10_000, patienceMs: 0 })).append("s", 0, records(1)),
    );
    expect(error.message).toMatch(/cannot be reached: deadline exceeded$/);
    server.faults.appends = [];
    await until(() => store.reachable());
  });

  it("that is never committed makes the store not ready, until it would be", async () => {
    const server = await start();
    const store = await open(server.url, { patienceMs: 0 });
    await until(() => store.reachable());
    server.log.stall();
    await expect(store.append("s", 0, records(1))).rejects.toThrow(StoreUnavailable);
    expect([await store.reachable(), await store.reachable()]).toEqual([false, false]);
    server.log.resume("lost");
    await until(() => store.reachable());
    expect(await store.streams("")).toEqual([]);
  });

  it("is not repeated for each readiness check of a healthy store", async () => {
    const server = await start();
    const store = await open(server.url, { callMs: 10_000 });
    await store.append("s", 0, records(1));
    const { commits } = server.log;
    for (let check = 0; check < 5; check++) expect(await store.reachable()).toBe(true);
    expect(server.log.commits).toBe(commits);
  });
});
