import { verifyArchive } from "../../src/archives/verifying";
import { RECORDS_PER_APPEND } from "../../src/service/event-store";
import { operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { MemoryStore } from "../../src/store/memory";
import { read } from "../archives/support/archives";
import { battle } from "../disputes/battle";
import { createAndSeat, dataOf, testServer } from "../support/server";
import { NIGHT_WATCH } from "../support/picket-line";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node, picketCatalogue } from "../support/service";

const moveTo = (yards: number, post = "u1") => ({ picketLine: { move: { post, to: { yards } } } });
const story = (events: readonly any[]) =>
  events.filter(({ type }) => type !== "game.actionTaken").map(({ type, data, rolls }) => ({ type, data, rolls }));

async function setUp() {
  const store = new MemoryStore();
  const game = await gameInPlay(node(store), { seed: "batches" });
  const actAll = (actions: any[], commandId = "lot", more = {}, games = game.games) =>
    games.actAll(game.id, game.tokens.union, { commandId, actions, ...more });
  return { ...game, store, actAll };
}

it("does what the same actions would do one by one, in one append, each a batch of its own", async () => {
  const actions = [moveTo(5), fireAt("c1"), COUNTERSIGN, END_PHASE];
  const [together, apart] = [await setUp(), await setUp()];
  const append = jest.spyOn(together.store, "append");
  const answer = await together.actAll(actions);
  const singly = [];
  for (const action of actions) singly.push(...(await apart.act("union", action)).events);

  expect([answer.done, answer.refusal, answer.stop, answer.cursor]).toEqual([
    4,
    undefined,
    undefined,
    singly.at(-1)!.cursor,
  ]);
  expect(story(answer.events)).toEqual(story(singly));
  expect(append).toHaveBeenCalledTimes(1);
  const stored = append.mock.calls[0]![2].map(({ body }) => JSON.parse(body));
  expect(stored.map(({ endsBatch }) => endsBatch)).toEqual(actions.flatMap(() => [false, true]));

  const lines = await operatorsArchiveLines(together.store, await together.games.load(together.id));
  expect((await verifyArchive(await read(lines), picketCatalogue())).differences).toEqual([]);
});

it("stops at a refusal, and what was done stands", async () => {
  const game = await setUp();
  const answer = await game.actAll([fireAt("c1"), fireAt("c2"), END_PHASE]);
  expect(answer).toMatchObject({ done: 1, stop: "REFUSAL", refusal: { code: "CANNOT_FIRE" } });
  const now = await game.look("union");
  expect([now.cursor, now.awaiting]).toEqual([answer.cursor, ["union"]]);
});

it("changes nothing, and keeps its id free, if its first action is refused", async () => {
  const game = await setUp();
  const { cursor } = await game.look("union");
  const stale = await game.actAll([moveTo(5)], "lot", { expectedCursor: cursor - 1 });
  expect(stale).toMatchObject({ done: 0, cursor, events: [], refusal: { code: "STALE_CURSOR" } });
  expect(await game.actAll([moveTo(6), moveTo(7)], "lot", { expectedCursor: cursor })).toMatchObject({ done: 2 });
});

it("gives the first answer again, on any node and however the game has moved on", async () => {
  const game = await setUp();
  const actions = [moveTo(5), fireAt("u1"), END_PHASE];
  const first = await game.actAll(actions);
  await game.act("union", END_PHASE);
  const { cursor } = await game.look("union");
  expect(first.refusal?.code).toBe("NO_SUCH_POST");
  expect(await game.actAll(actions, "lot", {}, node(game.store))).toEqual(first);
  expect((await game.look("union")).cursor).toBe(cursor);
});

it("refuses its id for other actions, even if they begin alike", async () => {
  const game = await setUp();
  await game.actAll([moveTo(5), fireAt("u1")]);
  await game.act("union", moveTo(9), "single");
  const again = [
    await game.actAll([moveTo(5), fireAt("c1")]),
    await game.actAll([moveTo(5)]),
    await game.act("union", moveTo(5), "lot"),
    await game.actAll([moveTo(9)], "single"),
  ];
  expect(again.map(({ refusal }) => refusal?.code)).toEqual(again.map(() => "COMMAND_ID_REUSED"));
});

describe("beyond one append", () => {
  const FIT = RECORDS_PER_APPEND / 2;
  const actions = [...Array.from({ length: FIT }, (_, n) => moveTo(n % 90)), fireAt("c1"), moveTo(5)];

  async function cutShort() {
    const game = await setUp();
    const append = game.store.append.bind(game.store);
    jest.spyOn(game.store, "append").mockImplementationOnce(append).mockRejectedValueOnce(new Error("Gone"));
    await expect(game.actAll(actions)).rejects.toThrow("Gone");
    return game;
  }

  it("goes on in another, since stopping before an action would betray what came of it", async () => {
    const game = await setUp();
    const append = jest.spyOn(game.store, "append");
    const answer = await game.actAll(actions);
    expect([answer.done, answer.stop, append.mock.calls.length]).toEqual([actions.length, undefined, 2]);
    expect(await game.actAll(actions)).toEqual(answer);
  });

  it("is finished by a repeat if the second fails, with each action done once", async () => {
    const [whole, repeated] = [await (await setUp()).actAll(actions), await (await cutShort()).actAll(actions)];
    expect([repeated.done, story(repeated.events)]).toEqual([actions.length, story(whole.events)]);
  });

  it("is not finished by a repeat once the game has moved on", async () => {
    const game = await cutShort();
    await game.act("union", moveTo(7));
    expect(await game.actAll(actions)).toMatchObject({ done: FIT, stop: "INTERRUPTED" });
  });
});

it("is decided again whole if a rival gets in first", async () => {
  const game = await setUp();
  const append = game.store.append.bind(game.store);
  jest.spyOn(game.store, "append").mockImplementationOnce(async (...request) => {
    await game.act("union", fireAt("c2"), "rival", node(game.store));
    return append(...request);
  });
  expect(await game.actAll([moveTo(5), fireAt("c1")])).toMatchObject({ done: 1, refusal: { code: "CANNOT_FIRE" } });
});

describe("in CWB", () => {
  const ORDERS = { cwb: { setStandingOrders: { formLine: "ask" } } };

  /** Plays a twin by the bot until an action does what is wanted, then sends that action with another after it. */
  async function stopAfter(terms: object, wanted: (events: any[], side: string) => boolean) {
    const [ahead, game] = [await battle(terms), await battle(terms)];
    for (const each of [ahead, game]) {
      for (const side of ["union", "confederate"])
        await each.act(side, { cwb: { setStandingOrders: { retreat: "ask" } } });
    }
    for (let count = 0; ; count++) {
      const events = await ahead.step();
      const { side, actionInput } = events[0]!.data as any;
      const isIt = wanted(events, side);
      const actions = isIt ? [actionInput, ORDERS] : [actionInput];
      const send = () => game.games.actAll(game.id, game.tokens[side], { commandId: `${count}`, actions });
      const answer = await send();
      if (!isIt) continue;
      expect(await send()).toEqual(answer);
      return [answer.done, answer.stop, answer.refusal];
    }
  }

  it("stops at a prompt", async () => {
    const prompts = (events: any[]) => events.some(({ type }) => type === "cwb.choiceAwaited");
    expect(await stopAfter({}, prompts)).toEqual([1, "PROMPT", undefined]);
  });

  it("stops at a new sighting", async () => {
    const sights = (events: any[], side: string) =>
      events[0].data.actionInput.cwb.move &&
      events.some(
        ({ type, audience, data }) => type === "cwb.stacksSighted" && audience === side && data.stacks.length > 0,
      );
    expect(await stopAfter({ options: ["double-blind"] }, sights)).toEqual([1, "SIGHTING", undefined]);
  });
});

it("is served as the contract has it", async () => {
  const server = await testServer();
  try {
    const { id, tokens } = await createAndSeat(server.http, { scenario: NIGHT_WATCH });
    const query = `mutation ($input: ActAllInput!) {
      actAll(input: $input) { done stop refusal { code } cursor events { cursor type } }
    }`;
    const send = (actions: object[]) =>
      server.http(query, { input: { gameId: id, commandId: "1", actions } }, tokens.union);
    expect((await send([])).errors![0].extensions.code).toBe("BAD_USER_INPUT");
    const { actAll } = dataOf(await send([moveTo(5), END_PHASE, END_PHASE]));
    expect(actAll).toMatchObject({ done: 2, stop: "REFUSAL", refusal: { code: "NOT_YOUR_TURN" } });
    expect(actAll.events.map(({ type }: any) => type.split(".")[1])).toEqual([
      "actionTaken",
      "moved",
      "actionTaken",
      "phaseEnded",
    ]);
    expect(actAll.cursor).toBe(actAll.events.at(-1).cursor);
  } finally {
    await server.stop();
  }
});
