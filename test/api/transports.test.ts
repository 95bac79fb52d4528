import { once } from "node:events";
import { connect } from "node:net";
import { StoreUnavailable } from "../../src/service/event-store";
import { Catalogue } from "../../src/scenarios/catalogue";
import { shape, text } from "../../src/kernel";
import { NIGHT_WATCH, nightWatch, picketLine } from "../support/picket-line";
import { ACT, CLAIM, CREATE, createAndSeat, dataOf, testServer, type Send, type TestServer } from "../support/server";

/** A second rule set, under which no game here is played. */
const outpost = {
  ...picketLine,
  id: "outpost",
  events: {},
  view: shape("OutpostView", "A view.", { clock: text("Now.") }),
};

const catalogue = new Catalogue([picketLine, outpost], [nightWatch()]);

let server: TestServer;
beforeAll(async () => (server = await testServer(catalogue)));
afterAll(() => server.stop());
afterEach(() => jest.restoreAllMocks());

describe.each(["http", "ws"] as const)("over %s", (transport) => {
  const send: Send = (...request) => server[transport](...request);
  const seated = () => createAndSeat(send, { scenario: NIGHT_WATCH, options: null });

  it("scenarios come with their options and bots", async () => {
    expect(dataOf(await send("{ scenarios { id ruleSet sides description options { id } bots } }")).scenarios).toEqual([
      {
        id: NIGHT_WATCH,
        ruleSet: "picket-line",
        sides: ["union", "confederate"],
        description: "Drive in the other side's pickets.",
        options: [{ id: "rain" }, { id: "drought" }],
        bots: ["tactical", "random", "mutinous"],
      },
    ]);
  });

  it("a game just created is listed, and a player's name stays as he gave it", async () => {
    const name = '<b>"Stonewall"</b> ✯';
    const { game, invitations } = dataOf(await send(CREATE, { input: { scenario: NIGHT_WATCH } })).createGame;
    const { code } = invitations[1];
    const preview = await send("query ($code: String!) { invitation(code: $code) { seat game { id } } }", { code });
    expect(dataOf(preview).invitation).toEqual({ seat: "confederate", game });
    await send(CLAIM, { input: { code, name } });
    const { games } = dataOf(
      await send("{ games(filter: { status: WAITING }) { games { id seats { name claimed } } } }"),
    );
    const seats = [
      { name: null, claimed: false },
      { name, claimed: true },
    ];
    expect(games.games).toContainEqual({ id: game.id, seats });
  });

  it("actions, events, views, choices and questions are typed", async () => {
    const { id, tokens } = await seated();
    const move = `mutation ($id: ID!) {
      act(input: { gameId: $id, commandId: 1, action: { picketLine: { move: { post: "u1", to: { yards: 9, cover: stoneWall } } } } }) {
        events { __typename audience ... on PicketLineMoved { post to { cover } } }
      }
    }`;
    expect(dataOf(await send(move, { id }, tokens.union)).act.events).toEqual([
      { __typename: "GameActionTaken", audience: "union" },
      { __typename: "PicketLineMoved", audience: "public", post: "u1", to: { cover: "stoneWall" } },
    ]);
    const look = `query ($id: ID!) { game(id: $id) {
      viewer moment { turn } diceSecret head receipts { turn }
      view { version ... on PicketView { posts { spot { yards } } } }
      picketLine { range(from: { yards: 2, cover: null }, to: "u1") }
      outpost { range(from: { yards: 2 }, to: "u1") }
      legalActions { kind category example picketLine { target } }
    } }`;
    const { view, legalActions, ...rest } = dataOf(await send(look, { id }, tokens.union)).game;
    expect(rest).toEqual({
      viewer: "union",
      moment: { turn: 0 },
      diceSecret: null,
      head: null,
      receipts: [{ turn: 0 }],
      picketLine: { range: 7 },
      outpost: null,
    });
    expect([view.version, view.posts[0]]).toEqual([2, { spot: { yards: 9 } }]);
    expect(legalActions.filter(({ kind }: any) => kind === "endPhase" || kind === "resign")).toEqual([
      { kind: "endPhase", category: "PLAY", example: { picketLine: { endPhase: true } }, picketLine: { target: null } },
      { kind: "resign", category: "META", example: { resign: true }, picketLine: null },
    ]);
  });

  it("a value out of bounds is refused by its place", async () => {
    const { id, tokens } = await seated();
    const action = { picketLine: { move: { post: "u1", to: { yards: 100 } } } };
    const { refusal } = dataOf(await send(ACT, { input: { gameId: id, commandId: "1", action } }, tokens.union)).act;
    expect(refusal).toEqual({
      code: "MALFORMED_ACTION",
      message: expect.stringMatching(/^move\.to\.yards: /),
      rule: null,
    });
  });

  it("a refused question is an error with its rule, and spares those asked with it", async () => {
    const { id } = await seated();
    const query = `query ($id: ID!) { game(id: $id) { picketLine {
      good: range(from: { yards: 5 }, to: "c1") bad: range(from: { yards: 5 }, to: "c9")
    } } }`;
    const { data, errors } = await send(query, { id });
    expect(data.game.picketLine).toEqual({ good: 5, bad: null });
    expect(errors?.map(({ extensions }) => extensions)).toEqual([{ code: "NO_SUCH_POST", rule: "3.1" }]);
  });

  const twoActions = { gameId: "x", commandId: "1", action: { resign: true, offerDraw: true } };
  const longBot = { scenario: NIGHT_WATCH, bots: [{ side: "union", kind: "x".repeat(201) }] };
  it.each([
    ["GRAPHQL_PARSE_FAILED", "Syntax Error", "{", {}, undefined],
    ["GRAPHQL_VALIDATION_FAILED", '"secrets"', "{ secrets }", {}, undefined],
    ["OPERATION_RESOLUTION_FAILURE", "operation", "query A { __typename } query B { __typename }", {}, undefined],
    ["BAD_USER_INPUT", "Exactly one key", ACT, { input: twoActions }, undefined],
    ["BAD_USER_INPUT", "bots.0.kind must be shorter", CREATE, { input: longBot }, undefined],
    ["BAD_USER_INPUT", "first must not be greater than 500", "{ games(first: 501) { next } }", {}, undefined],
    ["BAD_USER_INPUT", "after must not be less", "{ game(id: ID) { events(after: -1) { id } } }", {}, undefined],
    ["BAD_CURSOR", "from 0 to 5", "{ game(id: ID) { view(at: 6) { clock } } }", {}, undefined],
    ["UNKNOWN_SCENARIO", NIGHT_WATCH, CREATE, { input: { scenario: "shiloh" } }, undefined],
    ["UNKNOWN_VIEWER", "spectator", '{ game(id: ID, as: "lincoln") { id } }', {}, undefined],
    ["FORBIDDEN", "referee", '{ game(id: ID, as: "union") { id } }', {}, undefined],
    ["UNAUTHENTICATED", "token", "{ game(id: ID) { id } }", {}, "nonsense"],
  ])("bad input gets %s: %s", async (code, words, query, variables, token) => {
    const { id } = await seated();
    const { errors } = await send(query.replace("id: ID", `id: "${id}"`), variables, token);
    expect(errors?.map(({ message, extensions }) => ({ message, extensions }))).toEqual([
      { message: expect.stringContaining(words), extensions: { code } },
    ]);
  });

  it("an unknown game is null", async () => {
    expect(await send('{ game(id: "../keys") { id } }')).toEqual({ data: { game: null } });
  });

  it.each([
    ["INTERNAL_SERVER_ERROR", new Error("the insides")],
    ["STORE_UNAVAILABLE", new StoreUnavailable("the insides")],
  ])("a fault is logged, and the client is told only %s", async (code, fault) => {
    const { id } = await seated();
    const read = server.store.read.bind(server.store);
    // The game list reads in the background, and might take a fault that was meant for the next read.
    const failing = jest
      .spyOn(server.store, "read")
      .mockImplementation((stream, ...rest) =>
        stream === `keys-${id}` ? Promise.reject(fault) : read(stream, ...rest),
      );
    const result = await send(`{ game(id: "${id}") { id } }`);
    failing.mockRestore();
    expect(result.errors?.[0].extensions).toEqual({ code });
    expect(JSON.stringify(result)).not.toContain("the insides");
    expect(server.logged.pop().err.message).toBe("the insides");
  });

  it("a subscription that cannot be served says why", async () => {
    const { errors } = await send('subscription { gameUpdates(gameId: "none") { cursor } }');
    expect(errors?.[0].extensions).toEqual({ code: transport === "http" ? "BAD_REQUEST" : "UNKNOWN_GAME" });
  });
});

it.each([
  [400, "application/json", "{ not json"],
  [400, "application/json", "{}"],
  [400, "application/xml", "<query/>"],
  [413, "application/json", JSON.stringify({ query: " ".repeat(2_000_000) })],
])("an unreadable request gets a %d in JSON (%#)", async (status, type, body) => {
  const response = await fetch(server.url, { method: "POST", headers: { "content-type": type }, body });
  const { errors } = JSON.parse(await response.text());
  const code = status === 413 ? "REQUEST_TOO_LARGE" : "BAD_REQUEST";
  expect([response.status, errors[0].extensions]).toEqual([status, { code }]);
});

it("a browser's spare connection does not keep the server from stopping", async () => {
  const other = await testServer(catalogue);
  const spare = connect(Number(new URL(other.url).port), "127.0.0.1").resume();
  const closed = once(spare, "close");
  await other.http("{ __typename }");
  await other.stop();
  expect(await closed).toEqual([false]);
});

it("the web client is served at the root, under a policy that lets it load only its own files", async () => {
  const page = await fetch(server.webUrl);
  const policy = page.headers.get("content-security-policy");
  expect(policy).toMatch(/default-src 'none'; script-src 'self';/);
  expect(policy).not.toContain("unsafe");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await page.text())!;
  const { status, headers } = await fetch(new URL(script!, server.webUrl));
  expect([status, headers.get("cache-control")]).toEqual([200, expect.stringContaining("immutable")]);
});

it("GraphiQL is served with every file that it names, from this server alone", async () => {
  const page = await fetch(server.graphiqlUrl);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  const files = [...(await page.text()).matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, path]) => path!);
  expect(files).toHaveLength(5);
  for (const path of files) {
    expect(path).toMatch(/^graphiql\//);
    const response = await fetch(new URL(path, server.graphiqlUrl));
    expect([path, response.status, (await response.text()).length > 0]).toEqual([path, 200, true]);
  }
});
