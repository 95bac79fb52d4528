import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH, nightWatch } from "../support/picket-line";
import { END_PHASE, node, picketCatalogue, seatedGame } from "../support/service";

const terms = { scenario: NIGHT_WATCH };

/** Makes the next append to a game's log fail for good, as a crash would. */
function crashBeforeLog(store: MemoryStore): void {
  const append = store.append.bind(store);
  const spy = jest.spyOn(store, "append").mockImplementation((stream, ...rest) => {
    if (!stream.startsWith("game-")) return append(stream, ...rest);
    spy.mockRestore();
    throw new Error("Crash");
  });
}

describe("creating a game", () => {
  it("invites each seat that no bot plays", async () => {
    const bots = [{ side: "union", kind: "random" }];
    const { game, invitations } = await node().create({ ...terms, bots, referee: true, options: ["rain", "rain"] });
    expect(invitations.map(({ seat }) => seat)).toEqual(["confederate", "referee"]);
    expect([game.meta.status, game.options, game.awaiting]).toEqual(["WAITING", ["rain"], []]);
  });

  it.each([
    ["UNKNOWN_SCENARIO", { scenario: "gettysburg" }],
    ["UNKNOWN_OPTION", { options: ["snow"] }],
    ["OPTIONS_CLASH", { options: ["rain", "drought"] }],
    ["UNKNOWN_SIDE", { bots: [{ side: "referee", kind: "random" }] }],
    ["UNKNOWN_BOT", { bots: [{ side: "union", kind: "constructor" }] }],
    ["DUPLICATE_BOT", { bots: ["random", "tactical"].map((kind) => ({ side: "union", kind })) }],
  ])("fails with %s, and stores nothing", async (code, change) => {
    const store = new MemoryStore();
    await expect(node(store).create({ ...terms, ...change })).rejects.toMatchObject({ code });
    expect(await store.streams("")).toEqual([]);
  });

  it("gives a retry the same game and invitations, on any node and after a crash", async () => {
    const store = new MemoryStore();
    const create = (change = {}) => node(store).create({ ...terms, retryKey: "key", ...change });
    crashBeforeLog(store);
    await expect(create()).rejects.toThrow("Crash");
    const [first, second] = await Promise.all([create(), create()]);
    expect([second.game.gameId, second.invitations]).toEqual([first.game.gameId, first.invitations]);
    expect(await store.streams("game-")).toHaveLength(1);
    expect((await create({ options: ["rain"] })).game.gameId).not.toBe(first.game.gameId);
  });

  it("pins the scenario once, however large, so that editing it changes no game", async () => {
    const store = new MemoryStore();
    const games = new Games(store, picketCatalogue(nightWatch({ turns: 7, notes: '"🎖'.repeat(400_000) })));
    const { id } = await seatedGame(games);
    await seatedGame(games);
    expect(await store.streams("content-")).toHaveLength(1);
    expect((await node(store).look(id))?.moment?.lastTurn).toBe(7);
  });
});

describe("claiming a seat", () => {
  const invited = async (store = new MemoryStore()) => {
    const games = node(store);
    const { game, invitations } = await games.create({ ...terms, referee: true });
    return { games, id: game.gameId, codes: invitations.map(({ code }) => code) as [string, string, string] };
  };

  it("begins play once both sides are seated, with or without the referee", async () => {
    const { games, id, codes } = await invited();
    const { token } = await games.claim({ code: codes[0], name: "Pope" });
    expect((await games.act(id, token, { commandId: "1", action: END_PHASE })).refusal?.code).toBe("NOT_STARTED");
    await games.claim({ code: codes[1] });
    await games.claim({ code: codes[2] });
    expect((await games.look(id))?.events().map(({ type }) => type)).toEqual([
      "game.created",
      "game.seatClaimed",
      "game.seatClaimed",
      "game.started",
      "picket-line.posted",
      "game.seatClaimed",
    ]);
  });

  it("spends the invitation, which a preview does not", async () => {
    const { games, codes } = await invited();
    expect((await games.invitation(codes[0]))?.seat).toBe("union");
    await games.claim({ code: codes[0] });
    expect(await games.invitation(codes[0])).toBeUndefined();
    await expect(games.claim({ code: codes[0] })).rejects.toMatchObject({ code: "INVITATION_SPENT" });
    await expect(games.claim({ code: `${codes[1]}0` })).rejects.toMatchObject({ code: "UNKNOWN_INVITATION" });
  });

  it("gives the same token to a retry with the same key, and none to another key", async () => {
    const store = new MemoryStore();
    const { codes } = await invited(store);
    const claim = (retryKey: string) => node(store).claim({ code: codes[0], retryKey });
    const [first, rival] = await Promise.all([claim("key"), claim("key")]);
    expect([rival, await claim("key")]).toEqual([first, first]);
    await expect(claim("other")).rejects.toMatchObject({ code: "INVITATION_SPENT" });
  });

  it("seats only one of two rivals", async () => {
    const store = new MemoryStore();
    const { codes } = await invited(store);
    const claims = await Promise.allSettled([node(store), node(store)].map((games) => games.claim({ code: codes[0] })));
    expect(claims.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  it("leaves the invitation good after a crash, and the first attempt's token worthless", async () => {
    const store = new MemoryStore();
    const { games, codes } = await invited(store);
    crashBeforeLog(store);
    await expect(games.claim({ code: codes[0], retryKey: "lost" })).rejects.toThrow("Crash");
    expect((await games.claim({ code: codes[0] })).seat).toBe("union");
    await expect(games.claim({ code: codes[0], retryKey: "lost" })).rejects.toMatchObject({ code: "INVITATION_SPENT" });
  });

  it("stores no invitation and no token", async () => {
    const store = new MemoryStore();
    const { games, codes } = await invited(store);
    const { token } = await games.claim({ code: codes[0] });
    const stored = JSON.stringify(await Promise.all((await store.streams("")).map((stream) => store.read(stream))));
    for (const pass of [token, ...codes]) expect(stored).not.toContain(pass.split(".")[1]);
  });
});
