/** Subscribers share an answer, and requests a plan, only where nothing could make them differ. */
import { Executor } from "../../src/api/execution/executor";
import { NIGHT_WATCH } from "../support/picket-line";
import { ACT, createAndSeat, dataOf, sendOver, testServer, type TestServer } from "../support/server";
import { COUNTERSIGN, END_PHASE } from "../support/service";

let server: TestServer;
beforeAll(async () => void (server = await testServer()));
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

const follow = (selection: string, more = "") =>
  `subscription ($id: ID!, $after: Int ${more}) { gameUpdates(gameId: $id, after: $after) { ${selection} } }`;

async function gameInPlay() {
  const { id, tokens } = await createAndSeat(server.http, { scenario: NIGHT_WATCH });
  let commands = 0;
  const act = async (seat: string, action: object) =>
    dataOf(await server.http(ACT, { input: { gameId: id, commandId: `c${commands++}`, action } }, tokens[seat])).act;
  await act("union", END_PHASE);
  await act("confederate", END_PHASE);
  const cursor = async (token?: string): Promise<number> =>
    dataOf(await server.http("query ($id: ID!) { game(id: $id) { cursor } }", { id }, token)).game.cursor;
  return { id, tokens, act, cursor };
}

const first = async (query: string, variables: Record<string, unknown>, token?: string) =>
  dataOf(await server.ws(query, variables, token)).gameUpdates;

it("an update is executed once for spectators who ask alike, wherever each began", async () => {
  const { id, act, cursor } = await gameInPlay();
  const query = follow("cursor events { id summary } patch");
  const before = await cursor();
  await act("union", END_PHASE);
  const after = await cursor();
  const early = server.connect().iterate({ query, variables: { id, after: before } });
  await early.next();
  await act("confederate", END_PHASE);
  const { value } = await early.next();

  const run = jest.spyOn(Executor.prototype, "run");
  expect(await first(query, { id, after })).toEqual(dataOf(value).gameUpdates);
  expect(run).not.toHaveBeenCalled();
});

it("a crowd that is waiting for an update has it executed once", async () => {
  const { id, act, cursor } = await gameInPlay();
  const subscription = { query: follow("cursor events { id }"), variables: { id, after: await cursor() } };
  const socket = server.connect();
  const updates = Array.from({ length: 40 }, () => socket.iterate(subscription).next());
  await sendOver(socket, "query ($id: ID!) { game(id: $id) { cursor } }", { id });
  const run = jest.spyOn(Executor.prototype, "run");
  await act("union", END_PHASE);
  const sent = (await Promise.all(updates)).map(({ value }) => dataOf(value).gameUpdates.cursor);
  expect(run.mock.calls.filter(([update]) => update !== undefined)).toHaveLength(1);
  expect(sent).toEqual(Array(40).fill(await cursor()));
});

it("no viewer is sent another's answer, nor that of another game or cursor", async () => {
  const query = follow("events { id }");
  for (const { id, tokens, act, cursor } of [await gameInPlay(), await gameInPlay()]) {
    await act("union", COUNTERSIGN);
    await act("union", END_PHASE);
    await act("confederate", END_PHASE);
    for (const token of [tokens.union, tokens.confederate, undefined]) {
      const log = "query ($id: ID!) { game(id: $id) { events { id } } }";
      const { events } = dataOf(await server.http(log, { id }, token)).game;
      const socket = server.connect(token);
      for (let after = 0, last = await cursor(token); after < last; after++) {
        const sent = dataOf(await sendOver(socket, query, { id, after })).gameUpdates.events;
        expect(sent).toEqual(events.slice(after, after + Math.max(sent.length, 1)));
      }
    }
  }
});

it("documents, operations and variables each have their own answers", async () => {
  const { id } = await gameInPlay();
  const keys = async (query: string, more = {}) => Object.keys(await first(query, { id, ...more }));
  expect([await keys(follow("cursor")), await keys(follow("status"))]).toEqual([["cursor"], ["status"]]);

  const either = follow("cursor @include(if: $it) status @skip(if: $it)", "$it: Boolean!");
  expect([await keys(either, { it: true }), await keys(either, { it: false })]).toEqual([["cursor"], ["status"]]);

  const query = ["cursor", "status"]
    .map((name) => `subscription ${name}($id: ID!) { gameUpdates(gameId: $id) { ${name} } }`)
    .join(" ");
  for (const operationName of ["cursor", "status"]) {
    const { value } = await server.connect().iterate({ query, operationName, variables: { id } }).next();
    expect(Object.keys(dataOf(value).gameUpdates)).toEqual([operationName]);
  }
});

it("a query's plan is not used for other conditions, and holds no arguments", async () => {
  const { id } = await gameInPlay();
  const query = `query ($id: ID!, $n: Int, $it: Boolean!) { game(id: $id) { events(first: $n) { cursor } ...F } }
    fragment F on Game { viewer @include(if: $it) }`;
  const ask = async (n: number, it: boolean) => dataOf(await server.http(query, { id, n, it })).game;
  expect(await ask(1, true)).toEqual({ events: [{ cursor: 1 }], viewer: "spectator" });
  expect(await ask(1, false)).toEqual({ events: [{ cursor: 1 }] });
  expect(await ask(2, false)).toEqual({ events: [{ cursor: 1 }, { cursor: 2 }] });
});

it("a replaced token is not sent the answer that was made for its successor", async () => {
  const { id, tokens, act, cursor } = await gameInPlay();
  const subscription = { query: follow("cursor"), variables: { id, after: await cursor(tokens.union) } };
  const socket = server.connect(tokens.union);
  const ended = socket
    .iterate(subscription)
    .next()
    .catch((errors: unknown) => errors);
  await sendOver(socket, "query ($id: ID!) { game(id: $id) { cursor } }", { id });
  tokens.union = dataOf(await server.http("mutation { replaceToken { token } }", {}, tokens.union)).replaceToken.token;
  const acted = await act("union", COUNTERSIGN);
  expect(await first(subscription.query, subscription.variables, tokens.union)).toEqual({ cursor: acted.cursor });
  expect(await ended).toMatchObject([{ extensions: { code: "UNAUTHENTICATED" } }]);
});
