import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { openStore } from "../../src/store";
import { connect } from "../../src/store/sqlite/driver";
import { DATABASE_FILE } from "../../src/store/sqlite/schema";
import { Relay } from "../store/support/relay";
import { TestServer } from "../store/support/test-server";
import { ACT, CLAIM, CREATE, createAndSeat, dataOf } from "../support/client";
import { NIGHT_WATCH } from "../support/picket-line";
import { END_PHASE, scratchFolders, until } from "../support/service";
import { bareSocket } from "./support/dropping";
import { killAllNodes, NodeProcess, type Launch } from "./support/node-process";

const KEY = "the-operator's-own-key";
const UI = "https://ui.example";

const folder = scratchFolders();
afterAll(killAllNodes);

describe("a node that cannot start says why in one line", () => {
  async function complaint(launch: Launch): Promise<string> {
    const node = new NodeProcess(launch);
    expect([await node.exited, node.stdout, node.stderr]).toEqual([1, "", expect.stringMatching(/^error: .*\n$/)]);
    return node.stderr;
  }

  it("for a busy port", async () => {
    const holder = createServer().listen(0, "127.0.0.1");
    await once(holder, "listening");
    const { port } = holder.address() as AddressInfo;
    const line = await complaint({ args: ["--port", String(port), "--data", folder()] }).finally(() => holder.close());
    expect(line).toContain(`already in use 127.0.0.1:${port}`);
  });

  it("for a directory that cannot be written", async () => {
    const file = join(folder(), "file");
    writeFileSync(file, "");
    expect(await complaint({ env: { ADJUTANT_DATA: join(file, "data") } })).toContain("Cannot write to the data");
  });

  it("for a database from a newer version", async () => {
    const data = folder();
    await (await openStore({ data })).close();
    const database = connect(join(data, DATABASE_FILE));
    database.exec("PRAGMA user_version = 1000");
    database.close();
    expect(await complaint({ args: ["--data", data] })).toContain("from a newer Adjutant");
  });

  it.each([
    [{ ADJUTANT_STORE: "postgres://user:hunter2@127.0.0.1" }, "must look like kurrentdb://"],
    [{ ADJUTANT_OPERATOR_KEY: "hunter2" }, "at least 16 characters"],
    [{ ADJUTANT_PORT: "http" }, "ADJUTANT_PORT"],
    [{ ADJUTANT_HOST: "" }, "must not be empty"],
    [{ ADJUTANT_ORIGINS: `${UI}/page` }, "origins such as"],
    [{ ADJUTANT_DATA: "a", ADJUTANT_STORE: "b" }, "ADJUTANT_DATA cannot be used with ADJUTANT_STORE"],
  ])("for %j, and repeats no secret", async (env, words) => {
    const line = await complaint({ env });
    expect(line).toContain(words);
    expect(line).not.toContain("hunter2");
  });
});

describe("a node with an operator key and a list of origins", () => {
  const data = folder();
  let node: NodeProcess;
  beforeAll(async () => {
    const env = { ADJUTANT_OPERATOR_KEY: KEY, ADJUTANT_ORIGINS: UI, ADJUTANT_STORE: "overridden by the flag" };
    node = await NodeProcess.start({ args: ["--data", data, "--log-level", "debug"], env });
  });

  it("prints its URL, and keeps games where its flag says", () => {
    expect(node.stdout).toMatch(/^Adjutant is ready at http:\/\/127\.0\.0\.1:\d+\/graphql\n/);
    expect(existsSync(join(data, DATABASE_FILE))).toBe(true);
  });

  it.each(["http", "ws"] as const)("needs the key to create a game over %s, but not to join one", async (transport) => {
    const create = (key?: string) => node[transport](CREATE, { input: { scenario: NIGHT_WATCH } }, key);
    for (const key of [undefined, `${KEY}!`]) {
      expect((await create(key)).errors?.[0].extensions.code).toBe("UNAUTHENTICATED");
    }
    const { game, invitations } = dataOf(await create(KEY)).createGame;
    expect(dataOf(await node[transport](CLAIM, { input: { code: invitations[0].code } })).claimSeat.seat).toBe("union");
    expect(dataOf(await node[transport](`{ game(id: "${game.id}") { viewer } }`, {}, KEY)).game.viewer).toBe(
      "spectator",
    );
  });

  it("needs the key to fork a game, unless its referee does", async () => {
    const created = await node.http(CREATE, { input: { scenario: NIGHT_WATCH, referee: true } }, KEY);
    const { game, invitations } = dataOf(created).createGame;
    const tokens = [];
    for (const { code } of invitations)
      tokens.push(dataOf(await node.http(CLAIM, { input: { code } })).claimSeat.token);
    const fork = (token: string) =>
      node.http(`mutation { forkGame(input: { gameId: "${game.id}" }) { game { status } } }`, {}, token);
    expect((await fork(tokens[0])).errors?.[0].extensions.code).toBe("UNAUTHENTICATED");
    expect((await fork(KEY)).errors?.[0].extensions.code).toBe("FORBIDDEN");
    expect(dataOf(await fork(tokens[2])).forkGame.game.status).toBe("WAITING");
  });

  it("needs the key for its metrics, but not for its probes", async () => {
    const statuses = await Promise.all(
      ["/healthz", "/readyz", "/metrics"].map(async (p) => (await node.get(p)).status),
    );
    expect(statuses).toEqual([200, 200, 401]);
    const metrics = await node.get("/metrics", { headers: { authorization: `Bearer ${KEY}` } });
    expect(await metrics.text()).toMatch(/^adjutant_request_seconds_count\{transport="ws"\} [1-9]/m);
  });

  it("lets in pages from those origins alone", async () => {
    const preflight = async (origin: string) => {
      const headers = { origin, "access-control-request-headers": "authorization" };
      const answer = (await node.get("", { method: "OPTIONS", headers })).headers;
      return ["origin", "headers"].map((name) => answer.get(`access-control-allow-${name}`));
    };
    expect(await preflight(UI)).toEqual([UI, "authorization"]);
    expect(await preflight("https://other.example")).toEqual([null, null]);
    (await bareSocket(node, { origin: UI })).close();
    await expect(bareSocket(node, { origin: "https://other.example" })).rejects.toThrow("401");
  });

  it("repeats no secret in an error or in its log", async () => {
    const { invitations } = dataOf(await node.http(CREATE, { input: { scenario: NIGHT_WATCH } }, KEY)).createGame;
    const { code } = invitations[0];
    const { token } = dataOf(await node.http(CLAIM, { input: { code } })).claimSeat;
    const mistakes = [
      await node.http(CLAIM, { input: { code, retryKey: "hunter2", colour: "blue" } }),
      await node.ws(ACT, { input: { gameId: token, commandId: "1", action: END_PHASE } }, token),
    ];
    expect(mistakes.map(({ errors }) => errors?.[0].extensions.code)).toEqual(["BAD_USER_INPUT", "UNKNOWN_GAME"]);
    await node.end("SIGTERM");
    for (const secret of [KEY, code, token, "hunter2"]) {
      expect(JSON.stringify([mistakes, node.log])).not.toContain(secret);
    }
  });
});

describe("a node whose store is out of reach", () => {
  let node: NodeProcess;
  let relay: Relay;
  let store: TestServer;
  beforeEach(async () => {
    store = await TestServer.start();
    relay = await Relay.start(store.url);
    node = await NodeProcess.start({ env: { ADJUTANT_STORE: relay.url } });
  });
  afterEach(async () => {
    await node.end("SIGKILL");
    await relay.stop();
    store.stop();
  });

  it("is alive but not ready, until the store is back", async () => {
    relay.refusing = true;
    relay.cut();
    expect([(await node.get("/healthz")).status, (await node.get("/readyz")).status]).toEqual([200, 503]);
    relay.refusing = false;
    await until(async () => (await node.get("/readyz")).ok);
    expect(await node.metric("adjutant_store_up")).toBe(1);
  });

  it.each(["http", "ws"] as const)("answers a request in hand over %s before it stops", async (transport) => {
    const { id, tokens } = await createAndSeat(node.http, { scenario: NIGHT_WATCH });
    const closed = once(await bareSocket(node), "close");
    const stalled = relay.atAppend("after", "stall");
    const answer = node[transport](ACT, { input: { gameId: id, commandId: "1", action: END_PHASE } }, tokens.union);
    await stalled;
    const exited = node.end("SIGTERM");
    expect(dataOf(await answer).act.refusal).toBeNull();
    expect([await exited, (await closed)[0]]).toEqual([0, 1001]);
  });
});
