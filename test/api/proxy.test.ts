/** The service behind a real proxy, which serves it under a prefix that it strips. */
import { once } from "node:events";
import { createServer, request, type IncomingMessage } from "node:http";
import { connect, type AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { runInNewContext } from "node:vm";
import { getIntrospectionQuery } from "graphql";
import { createClient } from "graphql-ws";
import { WebSocket } from "ws";
import { finishedGame } from "../archives/support/archives";
import { dataOf, post, sendOver, testServer, type TestServer } from "../support/server";

const PREFIX = "/club/adjutant";

let server: TestServer;
let base: string;
const stripped = ({ url = "" }: IncomingMessage) => (url.startsWith(`${PREFIX}/`) ? url.slice(PREFIX.length) : "");

const proxy = createServer((asked, response) => {
  const { method, headers } = asked;
  if (!stripped(asked)) return void response.writeHead(404).end();
  const passed = request(new URL(stripped(asked), server.url), { method, headers }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
  );
  asked.pipe(passed);
}).on("upgrade", (asked, socket) => {
  const passed = connect(Number(new URL(server.url).port), "127.0.0.1");
  const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  passed.write(`GET ${stripped(asked)} HTTP/1.1\r\n${headers.join("")}\r\n`);
  pipeline(socket, passed, socket, () => undefined);
});

beforeAll(async () => {
  server = await testServer();
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  base = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}${PREFIX}/`;
});
afterAll(async () => {
  proxy.close().closeAllConnections();
  await server.stop();
});

async function filesOf(page: string): Promise<string[]> {
  const html = await (await fetch(base + page)).text();
  return [...html.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, path]) => new URL(path!, base + page).href);
}

it.each(["", "graphiql", "graphiql/", "graphiql?query=/"])("the page at /%s finds every file", async (page) => {
  const files = await filesOf(page);
  expect(files.length).toBeGreaterThan(1);
  for (const file of files) {
    const response = await fetch(file);
    expect([file, response.status, (await response.text()).length > 0]).toEqual([file, 200, true]);
  }
});

it("GraphiQL finds the API on both transports", async () => {
  const src = (await filesOf("graphiql")).at(-1)!;
  const createFetcher = jest.fn();
  runInNewContext(await (await fetch(src)).text(), {
    URL,
    document: { currentScript: { src }, getElementById: jest.fn() },
    GraphiQL: { createFetcher },
    React: { createElement: jest.fn() },
    ReactDOM: { createRoot: () => ({ render: jest.fn() }) },
  });
  const { url, subscriptionUrl } = createFetcher.mock.calls[0][0];
  const socket = createClient({ url: subscriptionUrl, webSocketImpl: WebSocket, retryAttempts: 0 });
  const served = { data: { __typename: "Query" } };
  expect([await post(url, "{ __typename }"), await sendOver(socket, "{ __typename }")]).toEqual([served, served]);
  await socket.dispose();
});

it("a folder is not redirected to a path outside the prefix", async () => {
  expect((await fetch(`${base}assets`, { redirect: "manual" })).status).toBe(404);
});

describe.each(["gzip", "br"])("to a client that takes %s", (encoding) => {
  async function get(path: string, accepted = encoding) {
    const response = await fetch(base + path.replace(/^\//, ""), { headers: { "accept-encoding": accepted } });
    return { status: response.status, encoding: response.headers.get("content-encoding"), text: await response.text() };
  }

  it("answers, downloads and files are compressed", async () => {
    const { id } = await finishedGame({}, server.store);
    const links = dataOf(await post(`${base}graphql`, `{ game(id: "${id}") { archiveUrl transcriptUrl } }`)).game;
    const answer = `graphql?${new URLSearchParams({ query: getIntrospectionQuery() })}`;
    for (const path of [answer, links.archiveUrl, links.transcriptUrl, "graphiql/react.production.min.js"]) {
      const plain = await get(path, "identity");
      expect([plain.status, plain.encoding]).toEqual([200, null]);
      expect(await get(path)).toEqual({ ...plain, encoding });
    }
  });

  it("a short answer is not", async () => {
    expect((await get("graphql?query={__typename}")).encoding).toBeNull();
  });
});

it("an idle connection is kept for longer than the ten minutes that the most patient proxies keep theirs", async () => {
  const kept = (await fetch(server.webUrl, { method: "GET" })).headers.get("keep-alive");
  expect(Number(/timeout=(\d+)/.exec(kept!)![1])).toBeGreaterThan(600);
});
