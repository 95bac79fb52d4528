import { z } from "zod";
import { operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { importArchive } from "../../src/service/transfer/importing";
import { StoreUnavailable, type EventStore } from "../../src/service/event-store";
import { Games } from "../../src/service/games";
import { sha256 } from "../../src/engine/hashing";
import { Catalogue } from "../../src/scenarios/catalogue";
import type { RuleSet } from "../../src/kernel";
import { MemoryStore } from "../../src/store/memory";
import { dataOf, testServer } from "../support/server";
import { END_PHASE, fireAt, node, picketCatalogue, seatedGame } from "../support/service";
import { NIGHT_WATCH, nightWatch, picketLine } from "../support/picket-line";
import { allViews, finishedGame, forged, liveGame, ofType, read } from "./support/archives";

const importInto = async (store: EventStore, lines: string[]) =>
  importArchive(store, picketCatalogue(), await read(lines));

async function everythingIn(store: EventStore) {
  return Promise.all((await store.streams("")).map((stream) => store.read(stream)));
}

it("gives every viewer the same views at every cursor, and a repeat writes nothing", async () => {
  const [game, store] = [await finishedGame(), new MemoryStore()];
  const { events, added, invitations } = await importInto(store, game.lines);
  expect([added, invitations]).toEqual([events, []]);
  expect(await allViews(node(store), game.id)).toEqual(await allViews(game.games, game.id));

  for (const holder of [store, game.store]) {
    const before = await everythingIn(holder);
    expect(await importInto(holder, game.lines)).toMatchObject({ added: 0, invitations: [] });
    expect(await everythingIn(holder)).toEqual(before);
  }
});

it("refuses another log under the same id, and changes nothing", async () => {
  const game = await liveGame();
  const earlier = await game.archive();
  await game.act("union", { resign: true });
  const later = await game.archive();
  const rewritten = forged(later, (all) => (all[1].summary = "Otherwise."));
  for (const [first, second, words] of [
    [later, rewritten, "differs from the archive's at line 4"],
    [earlier, later, "with only"],
  ] as const) {
    const store = new MemoryStore();
    await importInto(store, first);
    const before = await everythingIn(store);
    const clash = { code: "GAME_ID_TAKEN", message: expect.stringContaining(words) };
    await expect(importInto(store, second)).rejects.toMatchObject(clash);
    expect(await everythingIn(store)).toEqual(before);
  }
});

it("writes nothing of a forgery that is well chained but is no game", async () => {
  const { lines } = await finishedGame();
  const text = JSON.stringify({ turns: "many" });
  const badFile = forged(lines, (all) => (all[0].data.scenario.files[0].hash = sha256(text))).with(
    1,
    JSON.stringify({ type: "archive.content", kind: "scenario", hash: sha256(text), text }),
  );
  const store = new MemoryStore();
  for (const [copy, words] of [
    [badFile, /^line 2: .*scenario file \(turns:/],
    [forged(lines, (all) => (all[0].data.scenario.ruleSet = "chess")), /^line 3: .*rule set "chess"/],
    [forged(lines, (all) => (ofType(all, "picket-line.posted").data.posts = 1)), /^line 7: .*posts:/],
    [forged(lines, (all) => (all[1].summary = "x".repeat(1_000_000))), /^line 4: .*at most 900000 bytes/],
    [forged(lines, (all) => (ofType(all, "game.actionTaken").data.actionInput = null)), /^line 8: .*does not fit/],
  ] as const) {
    await expect(importInto(store, copy)).rejects.toThrow(words);
  }
  expect(await everythingIn(store)).toEqual([]);
});

describe("a log too long for one append", () => {
  const padded = (lines: string[], pad = "x") =>
    forged(lines, (all) => all.forEach((event) => (event.summary += pad.repeat(100_000))));

  /** A store that goes down after so many appends. */
  function failingAfter(store: EventStore, appends: number): EventStore {
    const append: EventStore["append"] = (...request) =>
      appends-- > 0 ? store.append(...request) : Promise.reject(new StoreUnavailable("The store is down."));
    return Object.assign(Object.create(store), { append });
  }

  it("is neither served nor listed wherever its import stops, and a repeat finishes it", async () => {
    const game = await finishedGame();
    const lines = padded(game.lines);
    const query = `{ game(id: "${game.id}") { head } games { totalCount } }`;
    const halfWritten: number[] = [];
    for (let appends = 0; ; appends++) {
      const store = new MemoryStore();
      const imported = await importInto(failingAfter(store, appends), lines).catch(() => undefined);
      if (imported) break;
      const { length } = await store.read(`game-${game.id}`);
      const server = await testServer(picketCatalogue(), store);
      try {
        expect(dataOf(await server.http(query))).toEqual({ game: null, games: { totalCount: 0 } });
        if (length > 0) {
          halfWritten.push(length);
          await expect(importInto(store, padded(game.lines, "y"))).rejects.toMatchObject({ code: "GAME_ID_TAKEN" });
        }
        const { events, added } = await importInto(store, lines);
        expect(added).toBe(events - length);
        expect(dataOf(await server.http(query)).game).toEqual({ head: sha256(lines.at(-2)!) });
        expect(dataOf(await server.http(query)).games).toEqual({ totalCount: 1 });
      } finally {
        await server.stop();
      }
    }
    expect(halfWritten.length).toBeGreaterThan(1);
  });

  it("is stored once when imports race, and whole when rivals do", async () => {
    const game = await finishedGame();
    const store = new MemoryStore();
    const copies = [padded(game.lines), padded(game.lines), padded(game.lines, "y")];
    const outcomes = await Promise.allSettled(copies.map((lines) => importInto(store, lines)));
    expect(outcomes.map(({ status }) => status)).toEqual(["fulfilled", "fulfilled", "rejected"]);
    expect(await operatorsArchiveLines(store, await node(store).load(game.id))).toEqual(copies[0]);
  });
});

describe("a live game", () => {
  it("plays on under new invitations, with the dice that it would have had", async () => {
    const [game, store] = [await liveGame({ referee: true }), new MemoryStore()];
    const lines = await game.archive();
    for (const token of Object.values(game.tokens)) {
      for (const key of [token, sha256(token)]) expect(lines.join()).not.toContain(key);
    }
    const { invitations } = await importInto(store, lines);
    const games = node(store);
    await expect(games.look(game.id, { token: game.tokens.union })).rejects.toMatchObject({ code: "UNAUTHENTICATED" });

    const tokens: Record<string, string> = {};
    for (const { seat, code } of invitations) {
      expect((await games.invitation(code))?.seat).toBe(seat);
      tokens[seat] = (await games.claim({ code, retryKey: "k", entropy: "too late" })).token;
      expect((await games.claim({ code, retryKey: "k" })).token).toBe(tokens[seat]);
      await expect(games.claim({ code })).rejects.toMatchObject({ code: "INVITATION_SPENT" });
    }
    expect(await allViews(games, game.id, tokens.referee)).toEqual(
      await allViews(game.games, game.id, game.tokens.referee),
    );
    const here = await games.act(game.id, tokens.union, { commandId: "next", action: fireAt("c2") });
    expect(here.events[1]!.rolls).toEqual((await game.act("union", fireAt("c2"))).events[1]!.rolls);
  });

  it("imported again, has new invitations for the unclaimed seats only, and keeps the play since", async () => {
    const [game, store] = [await liveGame(), new MemoryStore()];
    const lines = await game.archive();
    const [union, lost] = (await importInto(store, lines)).invitations;
    const games = node(store);
    const { token } = await games.claim({ code: union!.code });
    const { cursor } = await games.act(game.id, token, { commandId: "next", action: END_PHASE });

    const { added, invitations } = await importInto(store, lines);
    expect([added, invitations.map(({ seat }) => seat)]).toEqual([0, ["confederate"]]);
    expect((await games.look(game.id, { token }))!.cursor).toBe(cursor);
    const claims = [lost!, invitations[0]!].map(({ code }) => node(store).claim({ code }));
    expect((await Promise.allSettled(claims)).map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  it("gives out no seat where it was created, nor any bot's", async () => {
    const home = new MemoryStore();
    const { game } = await node(home).create({ scenario: NIGHT_WATCH, bots: [{ side: "union", kind: "tactical" }] });
    const lines = await operatorsArchiveLines(home, await node(home).load(game.gameId));
    expect((await importInto(home, lines)).invitations).toEqual([]);

    const store = new MemoryStore();
    const { status, invitations } = await importInto(store, lines);
    expect([status, invitations.map(({ seat }) => seat)]).toEqual(["WAITING", ["confederate"]]);
    await node(store).claim({ code: invitations[0]!.code });
    expect((await node(store).look(game.gameId))!.meta.status).toBe("PLAYING");
  });
});

it("upcasts the files that an old game pinned, so that their schemas can change", async () => {
  const game = await finishedGame();
  const scenario = z.strictObject({ length: z.int(), posts: z.int() });
  const later: RuleSet = {
    ...picketLine,
    files: { scenario },
    contentUpcasts: [({ scenario: old }: any) => ({ scenario: { length: old.turns, posts: old.posts } })],
    prepare(content) {
      const { length, posts } = scenario.parse(content.scenario);
      return picketLine.prepare({ scenario: { turns: length, posts } });
    },
  };
  const entry = { ...nightWatch(), ruleSet: later, content: { scenario: { length: 9, posts: 2 } } };
  const [store, catalogue] = [new MemoryStore(), new Catalogue([later], [entry])];
  await importArchive(store, catalogue, await read(game.lines));
  expect(await allViews(new Games(store, catalogue), game.id)).toEqual(await allViews(game.games, game.id));

  const newer = await seatedGame(new Games(store, catalogue));
  expect((await newer.look()).meta.terms.scenario.contentVersion).toBe(2);
  await expect(node(store).look(newer.id)).rejects.toMatchObject({ code: "UNREADABLE_GAME" });
});
