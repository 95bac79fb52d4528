import { RecordsUnreadable } from "../../src/service/event-store";
import { GameDeleted } from "../../src/service/deletions";
import { gameTooLarge } from "../../src/service/integrity/errors";
import { GameCache } from "../../src/service/game-cache";
import { dataOf, testServer, type TestServer } from "../support/server";
import { COUNTERSIGN, until } from "../support/service";
import { finishedGame, liveGame, textOf } from "./support/archives";

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.stop());

const get = (path: string, token?: string) =>
  fetch(new URL(path, server.url), { headers: token ? { authorization: `Bearer ${token}` } : {} });
const links = async (id: string, token?: string) =>
  dataOf(await server.http(`{ game(id: "${id}") { archiveUrl transcriptUrl } }`, {}, token)).game;
async function refusal(path: string, token?: string) {
  const response = await get(path, token);
  return [response.status, ((await response.json()) as any).errors[0].extensions.code];
}

it("anyone may have the archive of a finished game", async () => {
  const game = await finishedGame({}, server.store);
  const response = await get((await links(game.id)).archiveUrl);
  expect(response.headers.get("content-disposition")).toBe(`attachment; filename=${game.id}.jsonl`);
  expect(await response.text()).toBe(textOf(game.lines));
});

it("nobody may have that of a live one, not even its referee", async () => {
  const { id, tokens } = await liveGame({ referee: true }, server.store);
  for (const token of [undefined, tokens.union, tokens.referee]) {
    expect((await links(id, token)).archiveUrl).toBeNull();
    expect(await refusal(`/games/${id}/archive`, token)).toEqual([403, "FORBIDDEN"]);
  }
});

it("a transcript holds the viewer's events and receipts, and nothing that moves with the other side's secrets", async () => {
  const game = await liveGame({}, server.store);
  const { transcriptUrl } = await links(game.id, game.tokens.union);
  const download = async () => (await get(transcriptUrl, game.tokens.union)).text();
  const text = await download();
  const seen = await game.look("union");
  expect(
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    { type: "transcript.header", version: 1, gameId: game.id, viewer: "union" },
    ...seen.events().map(({ previous, endsBatch, bookkeeping, ...shown }) => shown),
    { type: "transcript.trailer", count: seen.cursor, receipts: seen.receipts() },
  ]);
  expect(text).not.toContain(JSON.parse((await game.archive())[0]!).diceSecret);
  await game.act("confederate", COUNTERSIGN);
  expect(await download()).toBe(text);
});

it("refuses another's transcript, a bad token, and an unknown game or viewer", async () => {
  const { id, tokens } = await liveGame({}, server.store);
  const path = `/games/${id}/transcript`;
  expect(await refusal(`${path}?as=confederate`, tokens.union)).toEqual([403, "FORBIDDEN"]);
  expect(await refusal(`${path}?as=referee`)).toEqual([403, "FORBIDDEN"]);
  expect(await refusal(path, "wrong")).toEqual([401, "UNAUTHENTICATED"]);
  expect(await refusal(`${path}?as=lee`)).toEqual([400, "UNKNOWN_VIEWER"]);
  expect(await refusal(`${path}?as=union&as=referee`, tokens.union)).toEqual([400, "BAD_USER_INPUT"]);
  expect(await refusal("/games/nope/archive")).toEqual([404, "UNKNOWN_GAME"]);
  expect(server.logged).toEqual([]);
});

it("reads for two of an address's files at once, queues 30 more, and frees the places of readers who leave", async () => {
  const { id } = await finishedGame({}, server.store);
  const url = new URL(`/games/${id}/archive`, server.url);
  await (await fetch(url)).text();
  const read = server.store.read.bind(server.store);

  /** Asks for one file too many while the store is stalled, and gives a way to let the others go on. */
  async function fill(signal?: AbortSignal) {
    const waiting: (() => void)[] = [];
    const spy = jest.spyOn(server.store, "read").mockImplementation(async (...request) => {
      await new Promise<void>((resolve) => waiting.push(resolve));
      return read(...request);
    });
    const downloads = Array.from({ length: 33 }, () => fetch(url, { signal }).then((response) => response.text()));
    const outcomes = Promise.allSettled(downloads);
    expect(await Promise.race(downloads)).toContain("TOO_MANY_DOWNLOADS");
    expect(await refusal(url.pathname)).toEqual([429, "TOO_MANY_DOWNLOADS"]);
    expect(waiting).toHaveLength(2);
    spy.mockRestore();
    return { outcomes, release: () => waiting.forEach((resolve) => resolve()) };
  }

  const leaving = new AbortController();
  const abandoned = await fill(leaving.signal);
  leaving.abort();
  await abandoned.outcomes;
  abandoned.release();
  await until(async () => (await (await fetch(url)).text()).includes("archive.trailer"));

  const patient = await fill();
  patient.release();
  const whole = (await patient.outcomes).filter((each) => "value" in each && each.value.includes("archive.trailer"));
  expect(whole).toHaveLength(32);
  expect(server.logged).toEqual([]);
});

it.each([
  [500, gameTooLarge("any", 1)],
  [404, new GameDeleted()],
])("a game that cannot be had gets a %i", async (status, fault) => {
  const { id } = await finishedGame({}, server.store);
  for (const file of ["archive", "transcript"]) {
    jest.spyOn(GameCache.prototype, "open").mockRejectedValueOnce(fault);
    expect(await refusal(`/games/${id}/${file}`)).toEqual([status, fault.code]);
  }
});

it("damage that came after a game was loaded gets a 500, and no part of the archive", async () => {
  const { id } = await finishedGame({}, server.store);
  await links(id);
  const read = server.store.read.bind(server.store);
  const spy = jest.spyOn(server.store, "read").mockImplementation(async (stream, from, pageLength) => {
    if (stream === `game-${id}` && from === 0) throw new RecordsUnreadable("A page is torn.");
    return read(stream, from, pageLength);
  });
  expect(await refusal(`/games/${id}/archive`)).toEqual([500, "DAMAGED_GAME"]);
  spy.mockRestore();
});
