/** What is built on the store, run through the EventStoreDB adapter. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "csv-parse/sync";
import { GameList } from "../../src/projections/game-list";
import { openStore } from "../../src/store";
import { adjutant, allViews, finishedGame, liveGame, saved } from "../archives/support/archives";
import { NIGHT_WATCH } from "../support/picket-line";
import { testServer } from "../support/server";
import { END_PHASE, fireAt, node } from "../support/service";
import { closedAfterwards, stoppedAfterwards, temporaryDirectory, until } from "./support/fixtures";
import { TestServer } from "./support/test-server";

/** Never a real server, whose other games the analytics would count. */
async function database() {
  const { url, log } = stoppedAfterwards(await TestServer.start());
  return { url, log, store: closedAfterwards(await openStore({ store: url })) };
}

it("a disputed game and its fork are played on one database, imported into another, and counted there", async () => {
  const [here, there, folder] = [await database(), await database(), temporaryDirectory()];
  const game = await liveGame({ referee: true }, here.store);
  const play = async (seat: string, action: Record<string, unknown>) => {
    const { refusal, events } = await game.act(seat, action);
    expect(refusal).toBeUndefined();
    return events[1].id;
  };
  const note = "Too far.";
  await play("union", { picketLine: { move: { post: "u2", to: { yards: 5 } } } });
  await play("union", { takeBack: true });
  const shot = await play("union", fireAt("c2"));
  await play("union", END_PHASE);
  const dispute = await play("confederate", { raiseDispute: { event: shot, note } });
  await play("referee", { answerDispute: { dispute, note: "Agreed." } });
  await play("referee", { rewind: { beforeEvent: shot, note } });
  await play("referee", { correct: { note, picketLine: { place: { post: "u2", to: { yards: 9 } } } } });
  const fork = (await game.games.fork({ gameId: game.id }, game.tokens.referee)).game.gameId;
  await play("referee", { adjudicate: { winner: "union", note } });
  await play("referee", { amendVerdict: { winner: "confederate", note } });

  for (const id of [game.id, fork]) {
    const { stdout } = await adjutant(["export", id, "--store", here.url]);
    const file = saved(folder, stdout.trimEnd().split("\n"));
    const importing = async () => JSON.parse((await adjutant(["import", file, "--store", there.url, "--json"])).stdout);
    const { events, added } = await importing();
    expect([added, (await importing()).added]).toEqual([events, 0]);
  }
  const imported = node(there.store);
  expect(await allViews(imported, game.id)).toEqual(await allViews(game.games, game.id));
  expect((await imported.look(game.id))!.disputes).toMatchObject([{ eventId: shot, answer: "Agreed." }]);
  expect((await imported.look(fork))!.meta.terms.fork).toMatchObject({ parent: game.id });

  const exported = await adjutant(["analytics", "export", "--store", there.url, "--out", folder, "--format", "csv"]);
  expect(exported).toMatchObject({ status: 0, stderr: "" });
  const table = (name: string) => parse<any>(readFileSync(join(folder, `${name}.csv`)), { columns: true, bom: true });
  expect(table("games")).toMatchObject([{ game_id: game.id, winner: "confederate", amended: "true" }]);
  const thrownFor = table("rolls").map(({ event_id }) => event_id);
  expect([thrownFor.length > 0, thrownFor.includes(shot)]).toEqual([true, false]);
});

it("two nodes take both players' claims, and then their actions, at the same moment", async () => {
  const { url, log, store } = await database();
  const nodes = [node(store), node(closedAfterwards(await openStore({ store: url })))];
  const { game, invitations } = await nodes[0]!.create({ scenario: NIGHT_WATCH });
  /** The first write cannot be read until both nodes have had time to make theirs. */
  async function atOnce<Result>(request: (index: number) => Promise<Result>): Promise<Result[]> {
    log.stall();
    const results = Promise.all([request(0), request(1)]);
    await Promise.race([results, until(() => log.pending.length > 0).then(() => sleep(200))]);
    log.resume("committed");
    return results;
  }
  const seats = await atOnce((n) => nodes[n]!.claim({ code: invitations[n]!.code }));
  const answers = await atOnce((n) =>
    nodes[n]!.act(game.gameId, seats[n]!.token, { commandId: "1", action: END_PHASE }),
  );
  expect(answers.map(({ refusal }) => refusal)).toEqual([undefined, undefined]);

  expect(log.all.filter(({ contentType }) => contentType !== "application/json")).toEqual([]);
  const events = log.stream(`game-${game.gameId}`);
  const actions = events.filter(({ type }) => type === "game.actionTaken").map(({ id }) => id);
  const afterActions = events.filter((_, index) => actions.includes(events[index - 1]?.id ?? ""));
  expect(actions).toHaveLength(2);
  expect(afterActions.map(({ metadata }) => JSON.parse(Buffer.from(metadata!).toString()))).toEqual(
    actions.map((id) => ({ $correlationId: id, $causationId: id })),
  );
});

it("a deleted game is in no check, list or analytics, though the log of all streams still holds it", async () => {
  const [{ url, log, store }, folder] = [await database(), temporaryDirectory()];
  const [deleted, kept] = [await finishedGame({}, store), await finishedGame({}, store)];
  const request = { scenario: NIGHT_WATCH, retryKey: "a key that is long enough to be a secret" };
  const unplayed = (await node(store).create(request)).game.gameId;
  for (const id of [deleted.id, unplayed]) {
    expect(await adjutant(["delete", id, "--store", url])).toMatchObject({
      status: 0,
      stdout: `Deleted game ${id}.\n`,
    });
  }
  expect(log.all.filter(({ stream }) => stream === `game-${deleted.id}`).map(({ type }) => type)).toContain(
    "game.ended",
  );

  expect(await adjutant(["check", "--store", url])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 game"),
  });
  const report = jest.fn();
  const list = stoppedAfterwards(new GameList(store, report));
  expect(await list.page({}, 10)).toMatchObject({ totalCount: 1, games: [{ id: kept.id }] });
  expect(report).not.toHaveBeenCalled();
  const exported = await adjutant(["analytics", "export", "--store", url, "--out", folder, "--format", "csv"]);
  expect(exported).toMatchObject({ status: 0, stderr: "" });
  const rows = parse<any>(readFileSync(join(folder, "games.csv")), { columns: true, bom: true });
  expect(rows.map(({ game_id }) => game_id)).toEqual([kept.id]);

  const server = stoppedAfterwards(await testServer(undefined, store));
  const retry = "mutation ($input: CreateGameInput!) { createGame(input: $input) { game { id } } }";
  expect((await server.http(retry, { input: request })).errors?.[0].extensions).toEqual({ code: "DELETED_GAME" });
});
