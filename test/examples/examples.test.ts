import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ADJUTANT, killAllNodes, NodeProcess } from "../operations/support/node-process";
import { dataOf } from "../support/client";
import { scratchFolders, until } from "../support/service";

const ROOT = join(__dirname, "../..");
const BOT = ["--require", "./test/store/support/typescript-hook.cjs", "examples/bot.ts"];
const run = (program: string, args: string[]) => promisify(execFile)(program, args, { cwd: ROOT, timeout: 100_000 });

const data = scratchFolders();
let [node, folder]: [NodeProcess, string] = [undefined as any, ""];
const serve = async (port = "0") =>
  (node = await NodeProcess.start({ program: ADJUTANT, args: ["--data", folder, "--port", port] }));

beforeAll(() => ((folder = data()), serve()));
afterAll(killAllNodes);

const newest = async () => dataOf(await node.http("{ games(first: 1) { games { id } } }")).games.games[0].id;

it("the TypeScript bot plays to the end through a restart, and is told each event once", async () => {
  const playing = run(process.execPath, [...BOT, node.url]);
  let printed = "";
  playing.child.stdout!.on("data", (text) => (printed += text));
  await until(() => printed.split("\n").length > 30);
  await node.end("SIGKILL");
  await serve(new URL(node.url).port);
  const { stdout, stderr } = await playing;

  const [lines, told] = [stdout.trimEnd().split("\n"), await everyEvent(await newest())];
  expect(stderr).toBe("The connection was lost.\n");
  // It prints nothing of what came before its first look, which is the set-up at most.
  expect(lines).toEqual(told.slice(-lines.length));
  expect(told.slice(0, -lines.length).filter((summary) => / (moves|fires) /.test(summary))).toEqual([]);
}, 120_000);

async function everyEvent(id: string): Promise<string[]> {
  const summaries: string[] = [];
  for (;;) {
    const look = `{ game(id: "${id}", as: "confederate") { events(after: ${summaries.length}) { summary } } }`;
    const { events } = dataOf(await node.http(look)).game;
    if (events.length === 0) return summaries;
    summaries.push(...events.map(({ summary }) => summary));
  }
}

it("the TypeScript bot says why it cannot begin", async () => {
  await expect(run(process.execPath, [...BOT, node.url, "nonsense"])).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/invitation/),
  });
});

it("the guide quotes the examples as they are", () => {
  const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
  const bare = (code: string) => code.replace(/\s+/g, "");
  const guide = bare(read("docs/clients.md"));
  const files = ["short-bot.mjs", "page/index.html", "page/main.js"];
  expect(files.filter((file) => !guide.includes(bare(read(`examples/${file}`))))).toEqual([]);
  expect(read("examples/short-bot.mjs").trimEnd().split("\n").length).toBeLessThanOrEqual(20);
});
