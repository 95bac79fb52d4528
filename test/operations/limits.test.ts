import { once } from "node:events";
import { getIntrospectionQuery } from "graphql";
import { auditServer } from "graphql-http";
import { LIMITS } from "../../src/api/limits/limits";
import { ACT, CREATE, createAndSeat, dataOf, type Result, type Send } from "../support/client";
import { NIGHT_WATCH } from "../support/picket-line";
import { END_PHASE, scratchFolders, until } from "../support/service";
import { bareSocket, dropSubscriptions, subscribe } from "./support/dropping";
import { killAllNodes, NodeProcess } from "./support/node-process";

const folder = scratchFolders();
const start = (...args: string[]) =>
  NodeProcess.start({ args: ["--data", folder(), ...args], env: { PICKET_SCENARIO: '{"posts":1800}' } });

let node: NodeProcess;
beforeAll(async () => (node = await start()));
afterAll(killAllNodes);

const PING = "{ __typename }";
const SERVED = { data: { __typename: "Query" } };
const times = (count: number, part: (index: number) => string) => Array.from({ length: count }, (_, i) => part(i));
const codeOf = ({ errors }: Result) => errors?.[0].extensions.code;

const nested = (depth: number) => `{ __type(name: "Game") { ${"ofType { ".repeat(depth)} name ${"}".repeat(depth)} } }`;
const aliased = (count: number, field: string) => times(count, (index) => `a${index}: ${field}`).join(" ");
const withOptions = (count: number) => ({ input: { scenario: NIGHT_WATCH, options: times(count, String) } });
const doubling = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ... on Query { ...F${n + 1} } }`).join(" ");
const PAGES = `query ($n: Int!) { game(id: 1) { ${aliased(150, "events(first: $n) { rulings { modifiers { rule reason } } }")} } }`;

const excesses: [code: string, what: string, query: string, variables?: Record<string, unknown>][] = [
  ["TOO_MANY_TOKENS", "tokens", `{ ${"a ".repeat(LIMITS.tokens)} }`],
  ["QUERY_TOO_DEEP", "fields", nested(LIMITS.depth)],
  ["QUERY_TOO_DEEP", "brackets", `{ game(id: ${"[".repeat(9000)}) { id } }`],
  ["QUERY_TOO_DEEP", "variables", PING, { deep: JSON.parse("[".repeat(100) + "]".repeat(100)) }],
  ["TOO_MANY_ALIASES", "aliases", `{ ${aliased(LIMITS.aliases + 1, "__typename")} }`],
  ["QUERY_TOO_COSTLY", "views", `{ game(id: 1) { ${aliased(100, "view { json }")} } }`],
  ["QUERY_TOO_COSTLY", "pages sized by a variable", PAGES, { n: 1000 }],
  // 317 make 50,086 pairs.
  ["QUERY_TOO_COSTLY", "one field repeated", `{ ${"__typename ".repeat(317)} }`],
  ["QUERY_TOO_COSTLY", "fragments that double", `{ ...F0 } ${doubling} fragment F40 on Query { __typename }`],
  ["TOO_MANY_TOKENS", "lines", PING + "\n".repeat(LIMITS.lines)],
  ["TEXT_TOO_LONG", "a name", `{ ${"a".repeat(LIMITS.nameLength + 1)}: __typename }`],
  [
    "QUERY_TOO_COSTLY",
    "one field repeated by a fragment",
    `{ ...F ...F } fragment F on Query { ${"__typename ".repeat(159)} }`,
  ],
  ["LIST_TOO_LONG", "a variable", CREATE, withOptions(LIMITS.listLength + 1)],
  ["LIST_TOO_LONG", "a literal", `{ game(id: [${"1 ".repeat(LIMITS.listLength + 1)}]) { id } }`],
  ["TEXT_TOO_LONG", "a variable", CREATE, { input: { scenario: "x".repeat(LIMITS.textLength + 1) } }],
  ["TEXT_TOO_LONG", "a literal", `{ game(id: "${"x".repeat(LIMITS.textLength + 1)}") { id } }`],
];

describe.each(["http", "ws"] as const)("over %s", (transport) => {
  const send: Send = (...request) => node[transport](...request);

  it.each(excesses.map(([code, what, query, variables]) => ({ code, what, query, variables })))(
    "$code refuses $what, and the next request is served",
    async ({ code, query, variables }) => {
      expect(await send(query, variables)).toMatchObject({ errors: [{ extensions: { code } }] });
      expect(await send(PING)).toEqual(SERVED);
    },
  );

  it("what is just within a limit is served", async () => {
    const within = [nested(LIMITS.depth - 2), `{ ${aliased(LIMITS.aliases, "__typename")} }`, PAGES];
    for (const query of within) expect((await send(query, { n: 10 })).errors).toBeUndefined();
  });

  it("introspection, a view of 3,600 pieces and a whole log are served", async () => {
    const everything = { specifiedByUrl: true, schemaDescription: true, inputValueDeprecation: true, oneOf: true };
    expect(dataOf(await send(getIntrospectionQuery(everything))).__schema.types.length).toBeGreaterThan(20);
    const { id } = await createAndSeat(send, { scenario: NIGHT_WATCH });
    const { view, events } = dataOf(
      await send(`{ game(id: "${id}") {
        view { json ... on PicketView { posts { id side spot { yards cover } } } }
        events(first: 1000000) { id json rulings { rule dice modifiers { rule reason value } } }
      } }`),
    ).game;
    expect([view.posts.length, events.length]).toEqual([3600, 5]);
  });

  it.each([
    ["--request-rate", PING],
    ["--game-rate", CREATE],
  ])("%s refuses a flood, and serves again once it has passed", async (flag, query) => {
    const strict = await NodeProcess.start({ args: ["--data", folder(), flag, "1"] });
    const ask = () => strict[transport](query, { input: { scenario: NIGHT_WATCH } });
    const codes = new Set<string>();
    while (!codes.has("RATE_LIMITED")) {
      for (const result of await Promise.all(Array.from({ length: 20 }, ask))) codes.add(codeOf(result));
    }
    expect(codes).toEqual(new Set([undefined, "RATE_LIMITED"]));
    await until(async () => (await ask()).errors === undefined);
    await strict.end("SIGKILL");
  });
});

it("a body or a frame that is too large is refused, and the next request is served", async () => {
  const query = PING.padEnd(LIMITS.requestBytes + 1);
  expect(codeOf(await node.http(query))).toBe("REQUEST_TOO_LARGE");
  await expect(node.ws(query)).rejects.toMatchObject({ code: 1009 });
  expect([await node.http(PING), await node.ws(PING)]).toEqual([SERVED, SERVED]);
});

it("a query sent by GET meets the same limits", async () => {
  const response = await node.get(`?query=${encodeURIComponent(nested(LIMITS.depth))}`);
  expect([response.status, codeOf(JSON.parse(await response.text()))]).toEqual([400, "QUERY_TOO_DEEP"]);
});

it("behind a proxy each client has its own rate, whatever he claims to be forwarding", async () => {
  const strict = await start("--request-rate", "1", "--proxies", "1");
  const ask = (forwarded: string) => strict.get("?query={__typename}", { headers: { "x-forwarded-for": forwarded } });
  let response = await ask("first");
  for (let claim = 0; response.ok; claim++) response = await ask(`claim-${claim}, first`);
  expect([response.status, response.headers.get("retry-after")]).toEqual([429, "1"]);
  expect((await ask("second")).status).toBe(200);
});

describe("a socket", () => {
  const updatesOf = (id: string) => `subscription { gameUpdates(gameId: "${id}", after: 5) { cursor } }`;

  it("is refused one subscription too many, and goes on serving", async () => {
    const { id } = await createAndSeat(node.http, { scenario: NIGHT_WATCH });
    const socket = await bareSocket(node);
    const next = async () => JSON.parse(String((await once(socket, "message"))[0]));
    const most = LIMITS.subscriptionsPerSocket;
    for (let count = 0; count <= most; count++) subscribe(socket, count, updatesOf(id));
    const extensions = { code: "TOO_MANY_SUBSCRIPTIONS" };
    expect(await next()).toMatchObject({ id: String(most), type: "error", payload: [{ extensions }] });
    subscribe(socket, most + 1, PING);
    expect((await next()).payload).toEqual(SERVED);
    socket.close();
  });

  it("has a subscription ended by an update that is too large", async () => {
    const { id } = await createAndSeat(node.http, { scenario: NIGHT_WATCH });
    const socket = await bareSocket(node);
    const patches = aliased(LIMITS.aliases, "patch");
    subscribe(socket, 1, `subscription { gameUpdates(gameId: "${id}", after: 4) { ${patches} } }`);
    const { type, payload } = JSON.parse(String((await once(socket, "message"))[0]));
    expect([type, payload[0]?.extensions]).toEqual(["error", { code: "ANSWER_TOO_LARGE" }]);
    socket.close();
  });

  it("that stops reading is dropped, and its client can resume", async () => {
    const { id, tokens } = await createAndSeat(node.http, { scenario: NIGHT_WATCH });
    const socket = await bareSocket(node);
    const closed = once(socket, "close");
    socket.pause();
    const heavy = `subscription { gameUpdates(gameId: "${id}", after: 4) { events { json } patch } }`;
    for (let count = 0; count < LIMITS.subscriptionsPerSocket; count++) subscribe(socket, count, heavy);
    await until(async () => (await node.metric('adjutant_errors_total{code="SLOW_CONSUMER"}')) === 1);
    await until(async () => (await node.metric("adjutant_subscriptions")) === 0);
    socket.resume();
    expect((await closed).map(String)).toEqual(["1013", "SLOW_CONSUMER"]);

    await node.http(ACT, { input: { gameId: id, commandId: "1", action: END_PHASE } }, tokens.union);
    expect(dataOf(await node.ws(updatesOf(id))).gameUpdates).toEqual({ cursor: 6 });
  });

  it("leaves no listener behind when 1,000 subscriptions are dropped", async () => {
    const small = await NodeProcess.start({ args: ["--data", folder()] });
    await dropSubscriptions(small, (await createAndSeat(small.http, { scenario: NIGHT_WATCH })).id, 1000);
    expect(await small.metric("adjutant_subscriptions")).toBe(0);
    expect(small.log.map(({ msg }) => msg)).toEqual(["Serving"]);
  });
});

it("graphql-http's audit passes in full", async () => {
  const results = await auditServer({ url: node.url });
  expect(results.length).toBeGreaterThan(50);
  expect(results.flatMap((result) => (result.status === "ok" ? [] : `${result.name}: ${result.reason}`))).toEqual([]);
});

it("none of these refusals is logged as a fault", () => {
  expect(node.log.map(({ msg }) => msg)).toEqual(["Serving"]);
});
