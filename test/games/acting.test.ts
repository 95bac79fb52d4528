import { randomUUID } from "node:crypto";
import { sha256 } from "../../src/engine/hashing";
import { StoreUnavailable } from "../../src/service/event-store";
import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node, picketCatalogue, seatedGame } from "../support/service";

describe("an action", () => {
  it("is stored first in its batch, for its own seat, with its command id and the rules version", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const { events } = await game.act("union", END_PHASE, "c-1");
    const stored = (await store.read(`game-${game.id}`)).slice(-events.length).map(({ body }) => JSON.parse(body));
    expect(stored.map(({ id }) => id)).toEqual(events.map(({ id }) => id));
    expect(stored.map(({ type, audience, data, endsBatch }) => [type, audience, data, endsBatch])).toEqual([
      [
        "game.actionTaken",
        "union",
        { side: "union", commandId: "c-1", actionInput: END_PHASE, rulesVersion: 3 },
        false,
      ],
      ["picket-line.phaseEnded", "public", { side: "union" }, true],
    ]);
  });

  it.each([
    ["NOT_YOUR_TURN", "confederate", END_PHASE],
    ["NOT_A_SIDE", "referee", END_PHASE],
    ["UNKNOWN_ACTION", "union", { cwb: { endPhase: true } }],
    ["MALFORMED_ACTION", "union", { resign: false }],
    ["MALFORMED_ACTION", "union", { resign: true, offerDraw: true }],
    ["MALFORMED_ACTION", "union", fireAt("the moon")],
    ["NO_DRAW_OFFERED", "union", { acceptDraw: true }],
  ])("refused with %s changes nothing, and leaves its id free", async (code, seat, action) => {
    const game = await gameInPlay(node(), { referee: true });
    const before = (await game.look("referee")).cursor;
    expect(await game.act(seat, action, "c-1")).toMatchObject({ refusal: { code }, events: [] });
    expect((await game.look("referee")).cursor).toBe(before);
    expect((await game.act("union", END_PHASE, "c-1")).refusal).toBeUndefined();
  });

  it("is refused when the seat has been shown something newer, but not for what is hidden from it", async () => {
    const game = await gameInPlay();
    const expectedCursor = (await game.look("union")).cursor;
    const send = (commandId: string) =>
      game.games.act(game.id, game.tokens.union, { commandId, expectedCursor, action: COUNTERSIGN });
    await game.act("confederate", COUNTERSIGN);
    expect((await send("1")).refusal).toBeUndefined();
    expect((await send("2")).refusal?.code).toBe("STALE_CURSOR");
    expect((await send("1")).refusal).toBeUndefined();
  });

  it("needs a token for this game", async () => {
    const game = await gameInPlay();
    const other = await seatedGame(game.games);
    const send = (token?: string) => game.games.act(game.id, token, { commandId: "1", action: END_PHASE });
    await expect(send()).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
    await expect(send(`${game.id}.guess`)).rejects.toMatchObject({ code: "UNAUTHENTICATED" });
    await expect(send(other.tokens.union)).rejects.toMatchObject({ code: "FORBIDDEN" });
  });

  it("gets its first answer when sent again, on another node and after the end", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const first = await game.act("union", fireAt("c1"), "c-1");
    expect((await game.act("confederate", { resign: true }, "c-1")).refusal).toBeUndefined();
    expect(await game.act("union", fireAt("c1"), "c-1", node(store))).toEqual(first);
    expect((await game.act("union", fireAt("c2"), "c-1")).refusal?.code).toBe("COMMAND_ID_REUSED");
  });

  it("is decided afresh when a rival on another node gets in first", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const other = node(store);
    await other.look(game.id);
    const appends = jest.spyOn(store, "append");
    const answers = await Promise.all([
      game.act("union", fireAt("c1"), "a"),
      game.act("union", fireAt("c2"), "b", other),
    ]);
    expect(await Promise.all(appends.mock.results.map(({ value }) => value))).toEqual(["appended", "conflict"]);
    expect(answers.map(({ refusal }) => refusal?.code).sort()).toEqual(["CANNOT_FIRE", undefined]);
  });

  it("is stored once when its append succeeds but the answer is lost", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const append = store.append.bind(store);
    jest.spyOn(store, "append").mockImplementationOnce(async (...request) => {
      await append(...request);
      throw new StoreUnavailable("No answer");
    });
    await expect(game.act("union", fireAt("c1"), "shot")).rejects.toThrow(StoreUnavailable);
    const { events } = await game.act("union", fireAt("c1"), "shot");
    expect((await game.look("union")).events().slice(-3)).toMatchObject([
      { type: "picket-line.phaseEnded" },
      ...events,
    ]);
  });
});

describe("the end of a game", () => {
  it("comes by resignation, out of turn if need be", async () => {
    const game = await gameInPlay();
    await game.act("confederate", { resign: true });
    const union = await game.look("union");
    expect(union.meta.closing).toMatchObject({ ending: "resignation", winner: "union" });
    expect([union.awaiting, union.legalActions()]).toEqual([[], []]);
    expect((await game.act("union", END_PHASE)).refusal?.code).toBe("GAME_OVER");
  });

  const drawActions = async (game: Awaited<ReturnType<typeof gameInPlay>>, seat: string) =>
    (await game.look(seat)).legalActions().flatMap(({ kind }) => (kind.endsWith("Draw") ? [kind] : []));

  it("comes by a draw that one side offers and the other accepts", async () => {
    const game = await gameInPlay();
    await game.act("union", { offerDraw: true });
    expect(await drawActions(game, "union")).toEqual([]);
    expect(await drawActions(game, "confederate")).toEqual(["acceptDraw", "declineDraw"]);
    await game.act("confederate", { declineDraw: true });
    expect(await drawActions(game, "confederate")).toEqual(["offerDraw"]);
    await game.act("confederate", { offerDraw: true });
    await game.act("union", { acceptDraw: true });
    const { closing } = (await game.look()).meta;
    expect([closing?.ending, closing?.winner]).toEqual(["agreement", undefined]);
  });

  it("does not come by an offer made more than a turn ago", async () => {
    const game = await gameInPlay();
    await game.act("union", { offerDraw: true });
    for (const offeredBy of ["union", undefined]) {
      await game.act("union", END_PHASE);
      await game.act("confederate", END_PHASE);
      expect((await game.look()).drawOfferedBy).toBe(offeredBy);
    }
    expect((await game.act("confederate", { acceptDraw: true })).refusal?.code).toBe("NO_DRAW_OFFERED");
  });
});

describe("a stored game", () => {
  const withMove = async (version: number) => {
    const store = new MemoryStore();
    const { id } = await gameInPlay(node(store));
    const log = await store.read(`game-${id}`);
    const type = "picket-line.moved";
    const { body: last } = log.at(-1)!;
    const [eventId, data] = [randomUUID(), { post: "u1", yards: 40 }];
    const body = JSON.stringify({ ...JSON.parse(last), id: eventId, type, version, data, previous: sha256(last) });
    await store.append(`game-${id}`, log.length, [{ id: eventId, type, body }]);
    return node(store).look(id);
  };

  it("has its old events brought up to date as they are read", async () => {
    const game = (await withMove(1))!;
    expect(game.events().at(-1)?.data).toEqual({ post: "u1", to: { yards: 40 } });
    expect((game.view() as any).posts[0].spot).toEqual({ yards: 40 });
  });

  it("is not guessed at if a newer version wrote it", async () => {
    await expect(withMove(3)).rejects.toMatchObject({ code: "UNREADABLE_GAME" });
  });

  it("is dropped from a full cache, and plays on when loaded again", async () => {
    const games = new Games(new MemoryStore(), picketCatalogue(), { games: 1, events: 1000 });
    const first = await gameInPlay(games);
    const loaded = await games.load(first.id);
    expect(await games.load(first.id)).toBe(loaded);
    await gameInPlay(games);
    expect(await games.load(first.id)).not.toBe(loaded);
    expect((await first.act("union", fireAt("c1"))).refusal).toBeUndefined();
  });
});
