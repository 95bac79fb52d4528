/** Damaged, bloated and deleted games, on real processes under a memory cap. */
import { openStore } from "../../src/store";
import { adjutant, botGame, BOTS } from "../analytics/support/play";
import { CREATE, dataOf, type Result } from "../support/client";
import { NIGHT_WATCH as scenario } from "../support/picket-line";
import { END_PHASE, gameInPlay, node, picketCatalogue, scratchFolders, seatedGame, until } from "../support/service";
import { bloat, HARMS, sql } from "./support/damage";
import { killAllNodes, NodeProcess } from "./support/node-process";

jest.setTimeout(300_000);
afterAll(killAllNodes);

const folder = scratchFolders();
const GAME = "query ($id: ID!) { game(id: $id) { status } }";
const UPDATES = "subscription ($id: ID!) { gameUpdates(gameId: $id) { cursor } }";
const ANALYTICS = "{ analytics { games scenarios { id } luck { side } } }";

const start = (data: string, env = {}) =>
  NodeProcess.start({ args: ["--data", data], env: { NODE_OPTIONS: "--max-old-space-size=256", ...env } });
const run = (...args: string[]) => adjutant(picketCatalogue(), ...args);
const codeOf = ({ errors }: Result): string | undefined => errors?.[0].extensions.code;
const listed = async (server: NodeProcess): Promise<string[]> =>
  dataOf(await server.http("{ games(first: 100) { games { id } } }")).games.games.map(({ id }: any) => id);

/** Resolves once the first update has come, with how the subscription will end. */
async function subscribe(server: NodeProcess, id: string): Promise<{ ending: Promise<string | undefined> }> {
  const updates = server.connect().iterate({ query: UPDATES, variables: { id } });
  const next = (): Promise<Result> =>
    updates.next().then(
      ({ value }) => value ?? { errors: [{ extensions: {} }] },
      (errors) => ({ errors }),
    );
  const untilError = async (result: Result): Promise<string | undefined> =>
    result.errors ? codeOf(result) : untilError(await next());
  return { ending: untilError(await next()) };
}

describe("a store with damaged and bloated games", () => {
  const data = folder();
  const heavy: string[] = [];
  let server: NodeProcess;
  let ids: Record<"huge" | "large" | "live" | "finished" | "sound" | "later", string>;

  beforeAll(async () => {
    const store = await openStore({ data });
    const games = node(store);
    const bloated = async (actions: number, bots = BOTS.slice(1)) => {
      const { id, act } = await seatedGame(games, { bots });
      await act("union", END_PHASE);
      await bloat(store, id, actions);
      return id;
    };
    const finished = () => botGame(games, { scenario });
    ids = {
      huge: await bloated(375),
      large: await bloated(50),
      live: (await gameInPlay(games)).id,
      finished: await finished(),
      sound: await finished(),
      later: await finished(),
    };
    // Each can be loaded, but together they are more than the heap.
    while (heavy.length < 28) heavy.push(await bloated(13, []));
    await store.close();
    for (const id of [ids.live, ids.finished]) HARMS.deleted(data, `game-${id}`, 5);
    server = await start(data);
  });

  it("sets aside the bloated games that have a bot, and names each game once", async () => {
    await until(async () => (await server.metric("adjutant_games_set_aside")) >= 3);
    const codes = { huge: "GAME_TOO_LARGE", large: "GAME_TOO_LARGE", live: "DAMAGED_GAME", finished: "DAMAGED_GAME" };
    for (const [name, code] of Object.entries(codes)) {
      const id = ids[name as keyof typeof ids];
      for (const send of [server.http, server.ws]) expect(codeOf(await send(GAME, { id }))).toBe(code);
      await until(() => server.stderr.includes(id));
      expect(server.log.filter(({ gameId }) => gameId === id)).toMatchObject([{ code }]);
    }
  });

  it("tells a revision to the operator, and to a caller only if the game has ended", async () => {
    const messageFor = async (id: string) => (await server.http(GAME, { id })).errors![0].message;
    expect(await messageFor(ids.finished)).toContain(`Game ${ids.finished} is damaged at revision 5`);
    expect(await messageFor(ids.live)).toBe(`Game ${ids.live} is damaged in the store. The service's log says where.`);
    expect(server.log).toContainEqual(expect.objectContaining({ gameId: ids.live, revision: 5 }));
  });

  it("serves the list, the analytics and the other games", async () => {
    expect(await listed(server)).toHaveLength(34);
    expect(dataOf(await server.http(ANALYTICS)).analytics.games).toBe(2);
    const answers = await Promise.all(heavy.map((id) => server.http(GAME, { id })));
    expect(answers).toEqual(heavy.map(() => ({ data: { game: { status: "PLAYING" } } })));
  });

  it("follows no more games than it has memory for", async () => {
    const { ending } = await subscribe(server, heavy[0]);
    expect(await (await subscribe(server, heavy[1])).ending).toBe("TOO_MANY_SUBSCRIPTIONS");
    await run("delete", heavy[0], "--data", data);
    expect(await ending).toBe("DELETED_GAME");
  });

  it("refuses the archive of a game that was damaged after it was loaded", async () => {
    dataOf(await server.http(GAME, { id: ids.later }));
    HARMS.changed(data, `game-${ids.later}`, 4);
    const { errors } = (await (await server.get(`/games/${ids.later}/archive`)).json()) as Result;
    expect(errors).toMatchObject([
      { extensions: { code: "DAMAGED_GAME" }, message: expect.stringContaining("revision 4") },
    ]);
    await run("delete", ids.later, "--data", data);
    await until(async () => dataOf(await server.http(ANALYTICS)).analytics.games === 1);
  });

  it("makes the analytics again when they are damaged while it runs", async () => {
    const before = await server.http(ANALYTICS);
    expect(dataOf(before).analytics.luck).not.toEqual([]);
    for (const harm of ["UPDATE pages SET json = '[]'", "DROP TABLE games"]) {
      sql(data, harm, "analytics.sqlite");
      expect(await server.http(ANALYTICS)).toEqual(before);
    }
    await until(() => server.stderr.match(/The analytics were damaged/g)?.length === 2);
  });

  it("forgets a bloated game and a damaged one that are deleted", async () => {
    for (const id of [ids.huge, ids.live]) {
      expect((await run("delete", id, "--data", data)).status).toBe(0);
      await until(async () => !(await listed(server)).includes(id));
      expect(await server.http(GAME, { id })).toEqual({ data: { game: null } });
    }
    expect(await server.end("SIGTERM")).toBe(0);
  });
});

describe("a node at work", () => {
  const data = folder();
  let server: NodeProcess;

  beforeAll(async () => {
    server = await start(data, { PICKET_SCENARIO: JSON.stringify({ turns: 1e9 }) });
  });

  it("stops the bots of a deleted game, ends its subscriptions, and does not create it again", async () => {
    const input = {
      scenario,
      retryKey: "a key that is sent twice",
      bots: BOTS.map(({ side }) => ({ side, kind: "random" })),
    };
    const { id } = dataOf(await server.http(CREATE, { input })).createGame.game;
    const { ending } = await subscribe(server, id);
    await until(async () => (await server.metric("adjutant_busy_bots")) === 1);
    await run("delete", id, "--data", data);

    expect(await ending).toBe("DELETED_GAME");
    await until(async () => (await server.metric("adjutant_busy_bots")) === 0);
    expect(codeOf(await server.http(CREATE, { input }))).toBe("DELETED_GAME");
    expect([await listed(server), await server.metric("adjutant_followed_games")]).toEqual([[], 0]);
    expect(server.log.filter(({ level }) => level >= 40)).toEqual([]);
  });
});
