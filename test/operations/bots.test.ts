import { SIDES } from "../../src/kernel";
import { ACT, createAndSeat, dataOf } from "../support/client";
import { NIGHT_WATCH } from "../support/picket-line";
import { END_PHASE, scratchFolders } from "../support/service";
import { commandLines } from "./support/command-lines";
import { killAllNodes, NodeProcess } from "./support/node-process";

const folder = scratchFolders();
afterAll(killAllNodes);
jest.setTimeout(300_000);

const start = (data: string, turns: number, args: string[] = [], env = {}) =>
  NodeProcess.start({
    args: ["--data", data, ...args],
    env: { NODE_OPTIONS: "--max-old-space-size=256", PICKET_SCENARIO: JSON.stringify({ turns }), ...env },
  });

/** Each try is a request, so it waits longer between them than `until` does. */
async function eventually(holds: () => boolean | Promise<boolean>): Promise<void> {
  while (!(await holds())) await new Promise((resolve) => setTimeout(resolve, 50));
}

const look = async (node: NodeProcess, id: string, fields: string) =>
  dataOf(await node.http(`{ game(id: "${id}") { ${fields} } }`)).game;

/** A person takes the Union side, and does nothing but end his phases. */
async function against(node: NodeProcess, kind: string) {
  const { id, tokens } = await createAndSeat(node.http, {
    scenario: NIGHT_WATCH,
    bots: [{ side: "confederate", kind }],
  });
  let commands = 0;
  const botHasPlayed = () =>
    eventually(async () => !(await look(node, id, "awaiting")).awaiting.includes("confederate"));
  async function endPhase(): Promise<void> {
    await botHasPlayed();
    const input = { gameId: id, commandId: `${commands++}`, action: END_PHASE };
    expect(dataOf(await node.http(ACT, { input }, tokens.union)).act.refusal).toBeNull();
  }
  return { id, token: tokens.union, endPhase, botHasPlayed };
}

const workersOf = (nodePid: number): string[] =>
  commandLines().filter((line) => line.includes(`workers/main.ts ${nodePid} `));

it("fifty bot-only games are capped and queued, keep no person waiting, and outlast their node", async () => {
  const data = folder();
  const node = await start(data, 1e9);
  await eventually(() => node.log.length > 0);
  expect(workersOf(node.log[0].pid)).toEqual([]);

  const creations = Array.from({ length: 50 }, (_, n) => `g${n}: createGame(input: $input) { game { id cursor } }`);
  const input = { scenario: NIGHT_WATCH, bots: SIDES.map((side) => ({ side })) };
  const answer = await node.http(`mutation ($input: CreateGameInput!) { ${creations.join(" ")} }`, { input });
  const games = Object.values<any>(dataOf(answer)).map(({ game }) => game);
  const cursorsOn = async (on: NodeProcess): Promise<number[]> => {
    const all = games.map(({ id }, n) => `g${n}: game(id: "${id}") { cursor }`);
    return Object.values<any>(dataOf(await on.http(`{ ${all.join(" ")} }`))).map(({ cursor }) => cursor);
  };
  const unplayed = games[49].cursor;
  const begunOn = async (on: NodeProcess) => (await cursorsOn(on)).flatMap((cursor, n) => (cursor > unplayed ? n : []));

  const person = await against(node, "tactical");
  for (let turn = 0; turn < 5; turn++) await person.endPhase();
  await person.botHasPlayed();
  await eventually(async () => (await begunOn(node)).length >= 4);
  expect(await begunOn(node)).toEqual([0, 1, 2, 3]);
  // The patrol queues the person's game too, for a moment, once it is still.
  const census = async () => [await node.metric("adjutant_busy_bots"), await node.metric("adjutant_queued_bot_games")];
  await eventually(async () => (await census()).join() === "4,46");
  await node.end("SIGKILL");

  const next = await start(data, 1e9, [], { ADJUTANT_BOT_ONLY_GAMES: "50" });
  await eventually(async () => (await next.metric("adjutant_busy_bots")) >= 50);
  await eventually(async () => (await begunOn(next)).length === 50);
  expect(await next.end("SIGTERM")).toBe(0);
  expect(workersOf(next.log[0].pid)).toEqual([]);
  expect([...node.log, ...next.log].map(({ msg }) => msg)).toEqual(["Serving", "Serving", "Stopping"]);
});

it("one address's games against a bot leave room for another's", async () => {
  const node = await start(folder(), 1, ["--proxies", "1", "--bot-timeout", "3600"]);
  const addresses = [...Array(6).fill("192.0.2.1"), "192.0.2.2"];
  const lastMoves: (() => Promise<unknown>)[] = [];
  for (const address of addresses) {
    const { id, token, endPhase } = await against(node, "looping");
    await endPhase();
    const headers = {
      "content-type": "application/json",
      authorization: `Bearer ${token}`,
      "x-forwarded-for": address,
    };
    const body = JSON.stringify({
      query: ACT,
      variables: { input: { gameId: id, commandId: "last", action: END_PHASE } },
    });
    lastMoves.push(() => fetch(node.url, { method: "POST", headers, body }));
  }
  // The first bot never answers, so every game stays where the queue put it.
  for (const move of lastMoves) await move();
  await eventually(async () => (await node.metric("adjutant_busy_bots")) >= 5);
  expect([await node.metric("adjutant_busy_bots"), await node.metric("adjutant_queued_bot_games")]).toEqual([5, 2]);
  expect(await node.end("SIGTERM")).toBe(0);
});

describe("a node outlives a bot", () => {
  let node: NodeProcess;
  beforeAll(async () => void (node = await start(folder(), 1, ["--bot-timeout", "2"])));

  const faultsIn = (id: string): string[] =>
    node.log.filter(({ gameId }) => gameId === id).map(({ err }) => err.message);

  /** The bot misbehaves in the one turn that there is, so the game ends only if something is played for it. */
  async function faultsOf(kind: string): Promise<string[]> {
    const { id, endPhase } = await against(node, kind);
    await endPhase();
    await endPhase();
    await eventually(async () => (await look(node, id, "status")).status === "FINISHED");
    return faultsIn(id);
  }

  it("that throws, and logs none of its secrets", async () => {
    expect(await faultsOf("throwing")).toEqual([expect.stringMatching(/^The throwing bot .* failed at cursor \d+$/)]);
    expect(node.stdout + node.stderr).not.toContain("secret plan");
  });

  it("that loops", async () => {
    expect(await faultsOf("looping")).toEqual([expect.stringMatching(/: it did not answer within 2 s$/)]);
  });

  it("that has looped before, and other bots do not wait for it", async () => {
    const [bad, good] = [await against(node, "looping"), await against(node, "tactical")];
    for (const { endPhase } of [bad, good, bad, good]) await endPhase();
    await good.botHasPlayed();
    expect([faultsIn(bad.id), faultsIn(good.id)]).toEqual([[], []]);
    await bad.botHasPlayed();
  });

  it("that fills its heap", async () => {
    // On a busy machine its time may run out first.
    expect((await faultsOf("hungry")).at(-1)).toMatch(/runs out of memory$|did not answer within 2 s$/);
  });

  it("and a worker that is looping does not outlive its node", async () => {
    const { endPhase } = await against(node, "looping");
    await endPhase();
    await endPhase();
    const { pid } = node.log[0];
    expect(workersOf(pid)).not.toEqual([]);
    await node.metric("adjutant_busy_bots");
    await node.end("SIGKILL");
    await eventually(() => workersOf(pid).length === 0);
  });
});
