/** One visitor cannot hold up or end a node. `npm run bench:hold-up` times the same floods on the longest battle. */
import { once } from "node:events";
import { connect } from "node:net";
import { LIMITS } from "../../src/api/limits/limits";
import { CLAIM, dataOf } from "../support/client";
import { scratchFolders, until } from "../support/service";
import { subscribe } from "./support/dropping";
import { aliased, labours, refusals, times, wholeLog } from "./support/floods";
import { ADJUTANT, killAllNodes, NodeProcess } from "./support/node-process";
import { outcomeOf, playBattle, Visitor } from "./support/visitor";

const CROWD = 4;
const PING = "{ __typename }";

const folder = scratchFolders();
let node: NodeProcess;
let battle: { id: string; events: number };
let visitor: Visitor;
let bystander: Visitor;

beforeAll(async () => {
  const data = folder();
  battle = playBattle(data, "august-fury/afternoon-of-the-30th", "--option", "no-panic");
  const env = { NODE_OPTIONS: "--max-old-space-size=256" };
  node = await NodeProcess.start({ program: ADJUTANT, args: ["--data", data, "--proxies", "1"], env });
  [visitor, bystander] = [new Visitor(node, "visitor"), new Visitor(node, "bystander")];
}, 300_000);
afterAll(killAllNodes);

const game = (fields: string) => `{ game(id: "${battle.id}", as: "referee") { ${fields} } }`;
const floods = (id = "", events = 0) => [...refusals(id), ...labours(id, events)];

it.each(floods().map(({ name, outcome }) => [name, outcome]))(
  "%s: %s",
  async (name, outcome) => {
    const flood = floods(battle.id, battle.events).find((each) => each.name === name)!;
    const outcomes = flood.send(visitor, CROWD);
    await bystander.askDuring(outcomes, game("cursor"));
    expect(new Set(await outcomes)).toEqual(new Set([outcome]));
  },
  180_000,
);

describe.each(["http", "ws"] as const)("over %s", (transport) => {
  it("others are answered in the middle of one long request", async () => {
    const differences = aliased(24, (n) => `difference(from: { cursor: ${n} }) { patch events { id summary } }`);
    const work = transport === "http" ? visitor.overHttp([game(differences)]) : visitor.overSocket([game(differences)]);
    // Were it done in one run, only those before it and after it would be.
    expect(await bystander.askDuring(work, PING)).toBeGreaterThan(8);
    expect(await work).toEqual(["served"]);
  });

  it("the whole log is served, with every field", async () => {
    const { events } = dataOf(await node[transport](wholeLog(battle.id).replace(")", ', as: "referee")'))).game;
    expect(events.map(({ cursor }: any) => cursor)).toEqual(Array.from({ length: battle.events }, (_, n) => n + 1));
  });

  it.each([
    ["a variable", CLAIM, { input: { code: "x", entropy: "ab\ud83c" } }, "variables.input.entropy, at character 3,"],
    ["a variable's name", PING, { input: { "\ud83c": 1 } }, "A name in variables.input, at character 1,"],
    ["a literal", '{\n game(id: "a\ud83c") { id } }', {}, "The query, at 2:13,"],
    ["an escape", '{ game(id: "a\\ud83c") { id } }', {}, "The query, at 1:14,"],
  ])("half a character in %s is refused by its place", async (_what, query, variables, place) => {
    const message = `${place} is half a character: the lone surrogate U+D83C.`;
    expect((await node[transport](query, variables)).errors).toEqual([
      { message, extensions: { code: "ILL_FORMED_TEXT" } },
    ]);
  });

  it("a whole character is not, however it is written", async () => {
    const query = 'query ($id: ID!) { a: game(id: "🎺\\ud83c\\udfba") { id } b: game(id: $id) { id } }';
    expect(await node[transport](query, { id: "🎺" })).toEqual({ data: { a: null, b: null } });
  });
});

it("an address's subscriptions may hold only so much, and it is free again when they end", async () => {
  const padded = (n: number) =>
    `subscription { gameUpdates(gameId: "${battle.id}", as: "referee", after: ${battle.events}) { cursor } } # ${n}`;
  const large = times(20, (n) => padded(n).padEnd(900_000));
  expect(await visitor.overSocket(large, 1)).toEqual(["TOO_MANY_SUBSCRIPTIONS"]);
  await until(async () => (await node.metric("adjutant_subscriptions")) === 0);
  expect(await visitor.overSocket([...large.slice(0, 10), PING], 1)).toEqual(["served"]);
});

it("readers who stop reading are dropped before their answers fill the node", async () => {
  const query = game(`view { ${aliased(199, () => "json")} }`);
  const { length } = (await visitor.fetch("/graphql", { query })).body;
  const sockets = await Promise.all(
    times(Math.ceil((2 * LIMITS.nodeBacklogBytes) / length), String).map(() => visitor.socket()),
  );
  for (const socket of sockets) {
    socket.pause();
    subscribe(socket, 1, query);
  }
  const dropped = until(async () => (await node.metric("adjutant_sockets")) < sockets.length);
  await bystander.askDuring(dropped, PING);
  await dropped;
  for (const socket of sockets) socket.terminate();
});

it("a connection that sends requests faster than they can be answered is cut, and frees its places", async () => {
  const ask = `GET /graphql?query={__typename} HTTP/1.1\r\nHost: node\r\nX-Forwarded-For: visitor\r\n\r\n`;
  for (let sent = 0; sent <= LIMITS.requestsPerAddress; sent += LIMITS.pipelined) {
    const socket = connect(Number(new URL(node.url).port), "127.0.0.1");
    socket.on("error", () => undefined).write(ask.repeat(200));
    await new Promise((closed) => socket.resume().on("close", closed));
  }
  expect(outcomeOf(await visitor.ask(PING))).toBe("served");
});

it("mutations sent down one socket take effect in their order", async () => {
  const create = 'mutation { createGame(input: { scenario: "august-fury/brawner-farm" }) { invitations { code } } }';
  const [{ code }] = dataOf(await visitor.ask(create)).createGame.invitations;
  const claim = `claimSeat(input: { code: "${code}" }) { seat }`;
  const socket = await visitor.socket();
  const results: Record<string, string> = {};
  socket.on("message", (message) => {
    const { id, payload } = JSON.parse(String(message));
    if (payload) results[id] = outcomeOf(payload);
  });
  // The first takes many turns to read.
  subscribe(socket, 1, `mutation { ${claim} ${"__typename ".repeat(300)} } ${"#\n".repeat(19_000)}`);
  subscribe(socket, 2, `mutation { ${claim} }`);
  await until(() => Object.keys(results).length === 2);
  expect(results).toEqual({ 1: "served", 2: expect.not.stringMatching("served") });
  socket.close();
  await once(socket, "close");
});

it("none of this was logged as a fault, and the node stops cleanly", async () => {
  expect(await node.end("SIGTERM")).toBe(0);
  expect(node.log.filter(({ level }) => level >= 50 || level === "error")).toEqual([]);
});
