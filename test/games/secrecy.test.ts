import { applyPatch } from "fast-json-patch";
import { MemoryStore } from "../../src/store/memory";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node, until, withoutEventIds } from "../support/service";

type Game = Awaited<ReturnType<typeof gameInPlay>>;

const copy = (value: unknown) => JSON.parse(JSON.stringify(value));

async function skirmish(game: Game, between: () => Promise<unknown>): Promise<void> {
  for (const turn of [1, 2]) {
    for (const [side, target] of [
      ["union", `c${turn}`],
      ["confederate", `u${turn}`],
    ] as const) {
      await game.act(side, fireAt(target), `fire-${turn}`);
      await between();
      await game.act(side, END_PHASE, `end-${turn}`);
    }
  }
}

async function updatesSoFar(game: Game, seat?: string, after = 0) {
  const { cursor } = await game.look(seat);
  const updates = [];
  for await (const update of await game.games.updates(game.id, after, { token: seat && game.tokens[seat] })) {
    updates.push(update);
    if (update.cursor === cursor) return updates;
  }
  throw new Error("The feed ended");
}

describe("what a viewer knows", () => {
  it.each(["union", undefined])(
    "is the same for %s in twin games that differ in the other side's secrets",
    async (seat) => {
      const seen = async (secrets: boolean) => {
        const game = await gameInPlay(node(), { seed: "twin" });
        const after = (await game.look(seat)).cursor;
        await skirmish(game, async () => secrets && game.act("confederate", COUNTERSIGN));
        const now = await game.look(seat);
        const updates = (await updatesSoFar(game, seat, after)).map(({ events, receipts, ...rest }) => ({
          ...rest,
          events: events.map(({ cursor, type, data, summary, rolls }) => ({ cursor, type, data, summary, rolls })),
          receipts: receipts.map(({ turn }) => turn),
        }));
        const legalActions = withoutEventIds(now.legalActions());
        return { updates, view: now.view(), legalActions, cursor: now.cursor, head: now.head };
      };
      expect(await seen(true)).toEqual(await seen(false));
    },
  );

  it("is open to the referee, and to everyone at the end", async () => {
    const game = await gameInPlay(node(), { referee: true });
    await game.act("union", COUNTERSIGN);
    const known = async (seat?: string, as?: string, at?: number) =>
      ((await game.look(seat, as)).view(at) as any).countersigns.length;
    const { cursor } = await game.look("confederate");
    expect([await known("referee"), await known("referee", "confederate"), await known()]).toEqual([1, 0, 0]);
    await expect(game.look("confederate", "union")).rejects.toMatchObject({ code: "FORBIDDEN" });
    await expect(game.look(undefined, "referee")).rejects.toMatchObject({ code: "FORBIDDEN" });

    await game.act("union", { resign: true });
    expect([await known("confederate"), await known("confederate", undefined, cursor)]).toEqual([1, 0]);
    const sawSecret = async (as?: string) =>
      (await game.look(undefined, as)).events().some(({ type }) => type === "picket-line.countersignChosen");
    expect([await sawSecret(), await sawSecret("union")]).toEqual([false, true]);
  });

  it("does not change under a caller who is part way through reading it", async () => {
    const game = await gameInPlay();
    const union = await game.look("union");
    const read = () => [union.cursor, union.view(), union.events().length, union.awaiting, union.head];
    const before = read();
    await game.act("union", { resign: true });
    expect(read()).toEqual(before);
  });
});

describe("updates", () => {
  it("lead by patches through every view that was seen live, and resume from any cursor", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const live = new Map<number, unknown>();
    await skirmish(game, async () => {
      await game.act("union", COUNTERSIGN);
      await game.act("confederate", COUNTERSIGN);
      const union = await game.look("union");
      live.set(union.cursor, copy(union.view()));
    });
    await game.act("union", { resign: true });

    const reloaded = (await node(store).look(game.id, { as: "union" }))!;
    for (const [cursor, view] of live) expect(reloaded.view(cursor)).toEqual(view);
    for (let after = 0; after < reloaded.cursor; after++) {
      const updates = await updatesSoFar(game, "union", after);
      expect(updates.flatMap(({ events }) => events)).toEqual(reloaded.events(after));
      const patch = copy(updates.flatMap((update) => update.patch));
      expect(applyPatch(copy(reloaded.view(after)), patch).newDocument).toEqual(reloaded.view());
    }
    await expect(game.games.updates(game.id, 999)).rejects.toMatchObject({ code: "BAD_CURSOR" });
  });

  it("come from other nodes, with nothing at all for a secret", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const feed = await node(store).updates(game.id, (await game.look()).cursor);
    const next = feed.next();
    await game.act("union", COUNTERSIGN);
    await game.act("union", END_PHASE);
    expect((await next).value.events.map(({ type }: any) => type)).toEqual(["picket-line.phaseEnded"]);
    await feed.return();
  });

  it("never show half an action, however the store cuts it", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const follow = store.follow.bind(store);
    jest.spyOn(store, "follow").mockImplementation((stream, from, handle) =>
      follow(stream, from, async (records) => {
        for (const record of records) await handle([record]);
      }),
    );
    const feed = await node(store).updates(game.id, (await game.look()).cursor);
    const next = feed.next();
    await game.act("union", { resign: true });
    expect((await next).value).toMatchObject({
      status: "FINISHED",
      events: [{ type: "game.resigned" }, { type: "game.ended" }],
    });
    await feed.return();
  });

  it("share one subscription to the log and one to the keys, which end when the last reader leaves", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const { cursor } = await game.look();
    const feeds = [await game.games.updates(game.id, cursor), await game.games.updates(game.id, cursor)];
    const waits = feeds.map((feed) => feed.next());
    await until(() => store.waiting === 2);
    for (const feed of feeds) await feed.return();
    expect((await Promise.all(waits)).map(({ done }) => done)).toEqual([true, true]);
    expect(store.waiting).toBe(0);
  });
});
