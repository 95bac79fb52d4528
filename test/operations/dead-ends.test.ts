/** Bloating, wrong clocks, outages, cancelling and lost seats, on real processes under a memory cap. */
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { adjutant } from "../archives/support/archives";
import { catalogue } from "../disputes/battle";
import { ACT, CLAIM, createAndSeat, dataOf } from "../support/client";
import { NIGHT_WATCH } from "../support/picket-line";
import { scratchFolders } from "../support/service";
import { ADJUTANT, killAllNodes, NodeProcess } from "./support/node-process";

const folder = scratchFolders();
const scenario = "august-fury/brawner-farm";
const KEY = "the-operators-own-key";
const END_PHASE = { cwb: { endPhase: true } };
const data = folder();
const shiftFile = join(folder(), "shift");
const shiftClock = (seconds: number) => writeFileSync(shiftFile, String(seconds));

function start(hasWrongClock = false): Promise<NodeProcess> {
  const preload = hasWrongClock ? ` --require "${join(__dirname, "support/wrong-clock.cjs")}"` : "";
  const env = { NODE_OPTIONS: `--max-old-space-size=256${preload}`, CLOCK_SHIFT_FILE: shiftFile };
  return NodeProcess.start({ program: ADJUTANT, args: ["--data", data, "--operator-key", KEY], env });
}

let wrong: NodeProcess;
let right: NodeProcess;
let commands = 0;

beforeAll(async () => {
  shiftClock(0);
  [wrong, right] = await Promise.all([start(true), start()]);
});
afterAll(killAllNodes);

const seated = (terms = {}) =>
  createAndSeat((query, variables) => right.http(query, variables, KEY), { scenario, ...terms });

async function act(node: NodeProcess, { id, tokens }: any, seat: string, action: object): Promise<any> {
  const input = { gameId: id, commandId: `${++commands}`, action };
  return dataOf(await node.http(ACT, { input }, tokens[seat])).act.refusal;
}

const claimOnTime = (node: NodeProcess, game: any) => act(node, game, "union", { claimOnTime: true });

/** Leaves the Confederates alone awaited, on a clock that `node` started. */
async function confederatesToMove(node: NodeProcess, secondsPerMove: number) {
  const game = await createAndSeat((query, variables) => node.http(query, variables, KEY), {
    scenario,
    secondsPerMove,
  });
  expect(await act(node, game, "union", END_PHASE)).toBeNull();
  return game;
}

it("an order padded to 800 KB is refused, and stores nothing", async () => {
  const game = await seated();
  const waypoints = Array(80).fill(`B20.10${" ".repeat(9980)}`);
  const padded = { command: "3v", steps: [{ task: "move", objective: "B20.10", waypoints }] };
  const stored = () => statSync(join(data, "events.sqlite-wal")).size;
  const before = stored();
  for (let count = 0; count < 30; count++) {
    const { code, message } = await act(right, game, "union", { cwb: { writeOpeningOrder: padded } });
    expect([code, message.includes("steps.0.waypoints")]).toEqual(["MALFORMED_ACTION", true]);
  }
  expect(stored() - before).toBeLessThan(800_000);
});

it("a seat that keeps on acting is stopped while a new node can still load its game", async () => {
  const game = await seated();
  const query = `mutation ($input: ActAllInput!) { actAll(input: $input) { refusal { code } } }`;
  const pair = [{ cwb: { setStandingOrders: { formLine: "ask" } } }, { takeBack: true }];
  let refusal;
  while (!refusal) {
    const input = { gameId: game.id, commandId: `${++commands}`, actions: Array(200).fill(pair).flat() };
    ({ refusal } = dataOf(await right.http(query, { input }, game.tokens.union)).actAll);
  }
  expect(refusal.code).toBe("GAME_TOO_LARGE");
  expect(await act(wrong, game, "confederate", END_PHASE)).toBeNull();
});

it("a proposal to rewind goes with the move that is taken back, and another can be made and withdrawn", async () => {
  const node = await NodeProcess.start({ args: ["--data", folder()] });
  const game = await createAndSeat((...request) => node.http(...request), { scenario: NIGHT_WATCH });
  for (const side of ["union", "confederate"]) await act(node, game, side, { picketLine: { endPhase: true } });
  const move = { picketLine: { move: { post: "u1", to: { yards: 5 } } } };
  const proposal = async () =>
    dataOf(await node.http(`{ game(id: "${game.id}") { rewindProposal { side } } }`)).game.rewindProposal;
  async function moveAndPropose() {
    const input = { gameId: game.id, commandId: `${++commands}`, action: move };
    const beforeEvent = dataOf(await node.http(ACT, { input }, game.tokens.union)).act.events.at(-1).id;
    expect(await act(node, game, "confederate", { proposeRewind: { beforeEvent, note: "Again?" } })).toBeNull();
    expect(await proposal()).toEqual({ side: "confederate" });
  }
  await moveAndPropose();
  expect(await act(node, game, "union", { takeBack: true })).toBeNull();
  expect(await proposal()).toBeNull();
  await moveAndPropose();
  expect(await act(node, game, "confederate", { withdrawRewind: true })).toBeNull();
  expect(await proposal()).toBeNull();
});

it("a game of 2,000 standing orders and as many take-backs is loaded by another node", async () => {
  const game = await seated();
  const query = `mutation ($input: ActAllInput!) { actAll(input: $input) { done } }`;
  for (const action of [{ cwb: { setStandingOrders: { formLine: "ask" } } }, { takeBack: true }]) {
    for (let sent = 0; sent < 2000; sent += 500) {
      const input = { gameId: game.id, commandId: `${++commands}`, actions: Array(500).fill(action) };
      expect(dataOf(await right.http(query, { input }, game.tokens.union)).actAll.done).toBe(500);
    }
  }
  expect((await act(wrong, game, "union", { takeBack: true })).code).toBe("CANNOT_TAKE_BACK");
});

it("a move that began on a slow clock is not overdue on any node, even once that clock is put right", async () => {
  shiftClock(-3600);
  const game = await confederatesToMove(wrong, 600);
  await pause(500);
  const fromAnother = await claimOnTime(right, game);
  shiftClock(0);
  const owed = { code: "NOT_OVERDUE", message: expect.stringContaining("its clock was wrong") };
  expect([fromAnother, await claimOnTime(wrong, game)]).toMatchObject([owed, owed]);
});

it("a game whose second player never comes is cancelled, and counts in no analytics", async () => {
  const create = `mutation { createGame(input: { scenario: "${scenario}" }) { game { id } invitations { code } } }`;
  const { game, invitations } = dataOf(await right.http(create, {}, KEY)).createGame;
  const { token } = dataOf(await right.http(CLAIM, { input: invitations[0] })).claimSeat;
  expect(await act(right, { id: game.id, tokens: { union: token } }, "union", { cancelGame: true })).toBeNull();
  const query = `{
    game(id: "${game.id}") { status outcome { winner cancelled } view { json } report timeline { cursor } }
    analytics { games }
  }`;
  for (const node of [right, wrong]) {
    expect(dataOf(await node.http(query))).toMatchObject({
      game: { status: "FINISHED", outcome: { winner: null, cancelled: true }, report: [], timeline: [] },
      analytics: { games: 0 },
    });
  }
});

it("the operator issues a seat again, over the API or from the command line", async () => {
  const game = await seated();
  const reissue = `mutation { reissueSeat(input: { gameId: "${game.id}", seat: "union" }) { code } }`;
  expect((await right.http(reissue)).errors![0].extensions.code).toBe("FORBIDDEN");
  const overApi = dataOf(await right.http(reissue, {}, KEY)).reissueSeat;
  const { stdout } = await adjutant(["reissue", game.id, "confederate", "--data", data, "--json"], () => catalogue);
  const look = (token: string) => wrong.http(`{ game(id: "${game.id}") { viewer } }`, {}, token);
  for (const [seat, { code }] of Object.entries({ union: overApi, confederate: JSON.parse(stdout) })) {
    expect((await look(game.tokens[seat]!)).errors![0].extensions.code).toBe("UNAUTHENTICATED");
    const { token } = dataOf(await right.http(CLAIM, { input: { code } })).claimSeat;
    expect(dataOf(await look(token)).game.viewer).toBe(seat);
  }
});

it("a move that ran out while the service was down can be claimed only after a move's time", async () => {
  const game = await confederatesToMove(right, 4);
  await Promise.all([right.end("SIGKILL"), wrong.end("SIGKILL"), pause(4000)]);
  right = await start();
  const { code, message } = await claimOnTime(right, game);
  expect(code).toBe("NOT_OVERDUE");
  await pause(Date.parse(/until (.*)\.$/.exec(message)![1]!) - Date.now() + 50);
  expect(await claimOnTime(right, game)).toBeNull();
});
