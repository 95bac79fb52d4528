/**
 * Games whose logs hold undos, corrections, time limits, verdicts and forks.
 *
 * @jest-environment node
 */
import { archiveLines, operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { importArchive } from "../../src/service/transfer/importing";
import { replayArchive } from "../../src/archives/replaying";
import { verifyArchive } from "../../src/archives/verifying";
import type { ActionInput } from "../../src/engine/actions/input";
import type { EventStore } from "../../src/service/event-store";
import type { Games } from "../../src/service/games";
import type { Invitation } from "../../src/service/keys";
import { VIEWERS } from "../../src/kernel";
import { MemoryStore } from "../../src/store/memory";
import { dataOf, testServer } from "../support/server";
import { COUNTERSIGN, END_PHASE, fireAt, node, picketCatalogue } from "../support/service";
import { allViews, forged, liveGame, ofType, read } from "./support/archives";

const catalogue = picketCatalogue();
const note = "As agreed.";
const MOVE = { picketLine: { move: { post: "u2", to: { yards: 50 } } } };

const importInto = async (store: EventStore, lines: string[]) => importArchive(store, catalogue, await read(lines));

/** Gives a function that plays an action, insists on its acceptance, and returns the id of its last event. */
function playing(games: Games, id: string, tokens: Record<string, string>) {
  let commands = 0;
  return async (seat: string, action: ActionInput) => {
    const { refusal, events } = await games.act(id, tokens[seat], { commandId: `play-${commands++}`, action });
    expect(refusal).toBeUndefined();
    return events.at(-1)!.id;
  };
}

async function claimAll(games: Games, invitations: readonly Invitation[]) {
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations) tokens[seat] = (await games.claim({ code, entropy: seat })).token;
  return tokens;
}

/** Verifies, replays and imports a finished game's archive, and compares each with the service that it came from. */
async function expectToTravel(games: Games, store: EventStore, id: string) {
  const lines = await archiveLines(store, await games.load(id));
  const archive = await read(lines);
  const seen = (await games.look(id))!;
  const witnesses = { head: seen.head!, receipts: seen.receipts().map(({ code }) => code) };
  const verified = await verifyArchive(archive, catalogue, witnesses);
  const { head, differences } = verified;
  expect([head, differences]).toEqual([seen.head, []]);

  for (const as of VIEWERS) {
    const perspective = (await games.look(id, { as }))!;
    for (let at = 0; at <= perspective.cursor; at++) {
      expect((await replayArchive(archive, catalogue, as, at)).replayed.view).toEqual(perspective.view(at));
    }
  }
  const empty = new MemoryStore();
  await importInto(empty, lines);
  expect(await allViews(node(empty), id)).toEqual(await allViews(games, id));
  return { lines, verified };
}

it("a game with a take-back, a correction, a rewind, an adjudication and an amended verdict travels", async () => {
  const { games, store, id, tokens } = await liveGame({ referee: true });
  const play = playing(games, id, tokens);
  await play("union", MOVE);
  await play("union", { takeBack: true });
  const shot = await play("union", fireAt("c2"));
  await play("confederate", COUNTERSIGN);
  await play("union", END_PHASE);
  await play("confederate", END_PHASE);
  const dispute = await play("confederate", { raiseDispute: { event: shot, note } });
  await play("referee", { answerDispute: { dispute, note } });
  await play("referee", { rewind: { beforeEvent: shot, note } });
  await play("referee", { correct: { note, picketLine: { place: { post: "u2", to: { yards: 9 } } } } });
  await play("union", fireAt("c3"));
  await play("referee", { adjudicate: { winner: "union", note } });
  await play("confederate", { raiseDispute: { event: shot, note } });
  await play("referee", { amendVerdict: { note } });

  const { lines, verified } = await expectToTravel(games, store, id);
  expect(verified).toMatchObject({ dice: 11, unvouched: 4 });
  const strayUndo = forged(lines, (all) => (ofType(all, "game.undone").data.firstUndone = "nothing"));
  await expect(importInto(new MemoryStore(), strayUndo)).rejects.toThrow(/^line \d+: .*which an undo names/);
});

it("a game with an agreed rewind, claimed on time, is judged by the clock of its day", async () => {
  jest.useFakeTimers({ advanceTimers: true });
  const { games, store, id, tokens } = await liveGame({ secondsPerMove: 3600 });
  const play = playing(games, id, tokens);
  const shot = await play("union", fireAt("c2"));
  await play("confederate", { proposeRewind: { beforeEvent: shot, note } });
  await play("union", { acceptRewind: true });
  const { time: rewoundAt } = (await games.look(id))!.events().at(-1)!;
  jest.advanceTimersByTime(3_700_000);
  await play("confederate", { claimOnTime: true }).finally(() => jest.useRealTimers());

  const { lines } = await expectToTravel(games, store, id);
  const early = forged(lines, (all) => all.slice(-3).forEach((event) => (event.time = rewoundAt)));
  expect((await verifyArchive(await read(early), catalogue)).differences).toMatchObject([
    { refusal: { code: "NOT_OVERDUE" } },
  ]);
});

describe("a fork of a live game", () => {
  async function finishedFork() {
    const parent = await liveGame({ referee: true });
    const { games } = parent;
    const { game, invitations } = await games.fork({ gameId: parent.id, referee: true }, parent.tokens.referee);
    const tokens = await claimAll(games, invitations);
    const play = playing(games, game.gameId, tokens);
    await play("union", fireAt("c2"));
    await play("union", { resign: true });
    return { parent, id: game.gameId, tokens };
  }

  it("is given to no stranger, even when it is over, until its parent ends", async () => {
    const { parent, id, tokens } = await finishedFork();
    const server = await testServer(catalogue, parent.store);
    const statuses = (token?: string) =>
      Promise.all(
        ["archive", "transcript"].map(async (file) => {
          const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
          const response = await fetch(new URL(`/games/${id}/${file}`, server.url), { headers });
          await response.text();
          return response.status;
        }),
      );
    try {
      expect(await statuses()).toEqual([404, 404]);
      expect(await statuses(parent.tokens.union)).toEqual([404, 404]);
      expect(await statuses(tokens.referee)).toEqual([200, 200]);
      await parent.act("union", { resign: true });
      expect(await statuses()).toEqual([200, 200]);
    } finally {
      await server.stop();
    }
  });

  it("is imported only after its parent, and stays withheld there until that ends", async () => {
    const { parent, id } = await finishedFork();
    const lines = await operatorsArchiveLines(parent.store, await parent.games.load(id));
    const store = new MemoryStore();
    await expect(importInto(store, lines)).rejects.toThrow(`game ${parent.id}, which was still in play`);
    expect(await store.streams("")).toEqual([]);

    const games = node(store);
    const parentsTokens = await claimAll(games, (await importInto(store, await parent.archive())).invitations);
    const tokens = await claimAll(games, (await importInto(store, lines)).invitations);
    const server = await testServer(catalogue, store);
    const query = `{ game(id: "${id}") { status } games { totalCount } }`;
    try {
      expect(dataOf(await server.http(query))).toEqual({ game: null, games: { totalCount: 1 } });
      expect(dataOf(await server.http(query, {}, tokens.referee)).game).toEqual({ status: "FINISHED" });
      await playing(games, parent.id, parentsTokens)("union", { resign: true });
      expect(dataOf(await server.http(query)).game).toEqual({ status: "FINISHED" });
    } finally {
      await server.stop();
    }
  });

  it("travels alone once its parent has ended", async () => {
    const { parent, id } = await finishedFork();
    await parent.act("union", { resign: true });
    const { verified } = await expectToTravel(parent.games, parent.store, id);
    expect(verified).toMatchObject({ dice: 2, reviewed: 3 });
  });
});
