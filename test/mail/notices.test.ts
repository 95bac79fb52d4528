import { bodyOf } from "../../src/service/notices/formats";
import { openStore } from "../../src/store";
import { MemoryStore } from "../../src/store/memory";
import { stoppedAfterwards } from "../store/support/fixtures";
import { TestServer as Database } from "../store/support/test-server";
import { NIGHT_WATCH } from "../support/picket-line";
import { CLAIM, dataOf, testServer, type TestServer } from "../support/server";
import { COUNTERSIGN, END_PHASE, fireAt, picketCatalogue, scratchFolders, until } from "../support/service";
import { ADD, addWebhook, listen, Receiver, REMOVE, webhooksOf } from "./receiver";
import { codeOf, inboxOf, mailGame, newPlayer } from "./support";

const folder = scratchFolders();
const nodes: TestServer[] = [];

async function start(store: any = new MemoryStore(), timing = {}, publicUrl?: string): Promise<TestServer> {
  const noticeTiming = { timeoutMs: 20_000, retryMs: [20, 40], ...timing };
  const node = await testServer(picketCatalogue(), store, { webhookHosts: ["127.0.0.1"], noticeTiming, publicUrl });
  nodes.push(node);
  return node;
}

async function stopNodes(): Promise<void> {
  const stopped = nodes.splice(0);
  await Promise.all(stopped.map((node) => node.stop()));
  expect(stopped.flatMap(({ logged }) => logged)).toEqual([]);
}

const test = (name: string, run: () => Promise<void>) => it(name, () => run().finally(stopNodes));

const stateOf = async ({ http }: TestServer, token: string) => (await webhooksOf(http, token))[0];
const RESUME = `mutation ($id: ID!) { resumeWebhook(id: $id) { status } }`;

test("each seat is told what concerns it, signed, in order, and nothing from before", async () => {
  const { http } = await start();
  const lee = await newPlayer(http, "Lee");
  const game = await mailGame(http, { confederate: lee.token }, { referee: true, title: "Club night" });
  await game.act("confederate", END_PHASE);
  await game.act("union", END_PHASE);
  const [union, confederate, referee] = await Promise.all(
    Object.values(game.tokens).map((token) => listen(http, token)),
  );
  const endsOnly = await listen(http, game.tokens.confederate, { kinds: ["GAME_ENDED"] });

  const event = (await game.act("union", END_PHASE)).at(-1).id;
  await game.act("union", { offerDraw: true });
  const dispute = (await game.act("confederate", { raiseDispute: { event, note: "Too\nsoon" } })).at(-1).id;
  await game.act("referee", { answerDispute: { dispute, note: "It stands" } });
  await game.act("confederate", END_PHASE);
  await game.act("union", { resign: true });
  await until(() => [union, confederate, referee, endsOnly].every(({ types }) => types.includes("gameEnded")));

  expect(union.types).toEqual(["dispute", "dispute", "yourMove", "gameEnded"]);
  expect(confederate.types).toEqual(["yourMove", "proposal", "dispute", "gameEnded"]);
  expect([referee.types, endsOnly.types]).toEqual([["dispute", "gameEnded"], ["gameEnded"]]);
  const [move, , , end] = confederate.verified(confederate.secret);
  expect(move).toEqual({
    type: "notice.yourMove",
    timestamp: expect.stringMatching(/^\d{4}-.*Z$/),
    data: {
      ...{
        gameId: game.id,
        title: "Club night",
        scenario: NIGHT_WATCH,
        seat: "confederate",
        awaiting: ["confederate"],
      },
      ...{ moment: expect.objectContaining({ turn: 1 }), deadline: null, outcome: null, dispatch: null, url: null },
      text: expect.stringMatching(/^Club night \(Union v\. Lee\)\nYour move, Confederate: turn 1 of/),
    },
  });
  expect(end.data.outcome.winner).toBe("confederate");
  expect(referee.verified(referee.secret)[0].data.text).toMatch(/raises a dispute\. “Too soon”$/);
  expect(() => union.verified(confederate.secret)).toThrow("No matching signature");
});

test("a proposal to rewind is told, and so is the move that a rewind gives back", async () => {
  const { http } = await start();
  const game = await mailGame(http);
  await game.act("union", END_PHASE);
  await game.act("confederate", END_PHASE);
  const beforeEvent = (await game.act("union", END_PHASE)).at(-1).id;
  const [union, confederate] = [await listen(http, game.tokens.union), await listen(http, game.tokens.confederate)];
  await game.act("union", { proposeRewind: { beforeEvent, note: "A slip" } });
  await game.act("confederate", { acceptRewind: true });
  await until(() => union.requests.length > 0 && confederate.requests.length > 0);
  expect([union.types, confederate.types]).toEqual([["yourMove"], ["proposal"]]);
});

test("only an owner who asks is sent his dispatch, as it was at the time, and disputes about secrets", async () => {
  const { http } = await start();
  const game = await mailGame(http, {}, { referee: true });
  await game.act("union", END_PHASE);
  await game.act("confederate", END_PHASE);
  await game.act("union", END_PHASE);
  const { union, confederate, referee } = game.tokens;
  const [own, enemy, judge] = await Promise.all(
    [union, confederate, referee].map((token) => listen(http, token, { dispatch: true })),
  );
  const plain = await listen(http, union);
  const after = dataOf(await game.look(union)).game.cursor;
  const secret = (await game.act("union", COUNTERSIGN)).at(-1);
  await game.act("union", { raiseDispute: { event: secret.id, note: "Unfair word" } });
  await game.act("confederate", fireAt("u1"));
  await game.act("confederate", END_PHASE);
  await until(() => [own, judge, plain].every(({ requests }) => requests.length > 0));

  const [{ data }] = own.verified(own.secret);
  const { cursor } = dataOf(await game.look(union)).game;
  expect(data.dispatch).toEqual({ after, cursor, text: data.text.split("\n\n")[1] });
  expect(data.text).toContain("u1 is fired on.");
  expect(judge.verified(judge.secret)[0].data.text).toContain("Unfair word");
  expect(plain.requests[0].body).not.toMatch(/fired on|The word is/);
  await game.act("union", END_PHASE);
  await until(() => enemy.requests.length > 0);
  expect([enemy.types, /word/.test(enemy.requests[0].body)]).toEqual([["yourMove"], false]);
});

test("a deadline is warned of once, with a quarter of the time left", async () => {
  const { http } = await start();
  const game = await mailGame(http, {}, { secondsPerMove: 2 });
  const hook = await listen(http, game.tokens.union);
  await until(() => hook.requests.length > 0);
  const [{ timestamp, data }] = hook.verified(hook.secret);
  expect(Date.parse(data.deadline) - Date.parse(timestamp)).toBe(500);
  expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(timestamp));
  await game.act("union", COUNTERSIGN);
  await game.act("union", { resign: true });
  await until(() => hook.types.includes("gameEnded"));
  expect(hook.types).toEqual(["deadlineNear", "gameEnded"]);
});

describe.each([
  ["SQLite", async () => ({ data: folder() })],
  ["EventStoreDB", async () => ({ store: stoppedAfterwards(await Database.start()).url })],
])("on %s", (_, place) => {
  test("a player's webhook covers games that he joins later, and two nodes deliver each notice once", async () => {
    const options = await place();
    const [one, other] = [await start(await openStore(options)), await start(await openStore(options))];
    const { token } = await newPlayer(one.http, "Lee");
    await (await mailGame(one.http, { union: token })).act("union", { resign: true });
    const hook = await listen(other.http, token);
    const game = await mailGame(one.http, { confederate: token });
    await game.act("confederate", END_PHASE, other.http);
    await game.act("union", END_PHASE);
    await game.act("union", END_PHASE, other.http);
    await game.act("confederate", { resign: true });
    await until(async () => (await stateOf(one, token)).delivered === 3);
    expect((await inboxOf(other.http, token)).totalCount).toBe(2);
    await stopNodes();

    // Nothing is sent again after a restart.
    const restarted = await start(await openStore(options));
    await mailGame(restarted.http, { union: token });
    await until(async () => (await stateOf(restarted, token)).delivered === 4);
    expect(hook.types).toEqual(["yourMove", "yourMove", "gameEnded", "yourMove"]);
    expect(new Set(hook.ids).size).toBe(4);
  });
});

test("a notice whose node stops in mid-delivery is sent by another, under the same id", async () => {
  const data = folder();
  const first = await start(await openStore({ data }), { timeoutMs: 1500 });
  const game = await mailGame(first.http);
  const hook = await listen(first.http, game.tokens.union);
  hook.answer = () => undefined;
  await game.act("confederate", { offerDraw: true });
  await until(() => hook.requests.length > 0);
  await stopNodes();
  hook.answer = 200;
  const second = await start(await openStore({ data }));
  await until(async () => (await stateOf(second, game.tokens.union)).delivered === 1);
  expect(hook.requests.length).toBeGreaterThan(1);
  expect([new Set(hook.ids).size, new Set(hook.requests.map(({ body }) => body)).size]).toEqual([1, 1]);
});

test("a failing webhook is retried, switched off, and once resumed delivers all that it missed", async () => {
  const node = await start();
  const game = await mailGame(node.http);
  const { union } = game.tokens;
  const hook = await listen(node.http, union);
  hook.answer = 500;
  await game.act("confederate", { offerDraw: true });
  await until(async () => (await stateOf(node, union)).status === "SWITCHED_OFF");
  await game.act("confederate", { resign: true });
  expect(await stateOf(node, union)).toMatchObject({
    failures: 3,
    delivered: 0,
    nextAttemptAt: null,
    lastFailure: "The receiver answered with status 500.",
  });
  hook.answer = 200;
  dataOf(await node.http(RESUME, { id: hook.id }, union));
  await until(async () => (await stateOf(node, union)).delivered === 2);
  expect(hook.types).toEqual(["proposal", "proposal", "proposal", "proposal", "gameEnded"]);
  expect(new Set(hook.ids.slice(0, 4)).size).toBe(1);
  expect(await stateOf(node, union)).toMatchObject({ status: "ACTIVE", failures: 0 });
});

test("410 switches it off at once, Retry-After is heeded, and silence is a failure", async () => {
  const node = await start(undefined, { timeoutMs: 1500, retryMs: [60_000] });
  const game = await mailGame(node.http, {}, { referee: true });
  const tokens = Object.values(game.tokens);
  const [gone, busy, silent] = await Promise.all(tokens.map((token) => listen(node.http, token)));
  gone.answer = 410;
  busy.answer = (response) => response.writeHead(429, { "retry-after": "600" }).end();
  silent.answer = () => undefined;
  const before = Date.now();
  await game.act("union", { resign: true });
  const states = () => Promise.all(tokens.map((token) => stateOf(node, token)));
  await until(async () => (await states()).every(({ failures }) => failures === 1));
  const [first, second, third] = await states();
  expect([first.status, second.status, third.lastFailure]).toEqual([
    "SWITCHED_OFF",
    "RETRYING",
    "The receiver did not answer in time.",
  ]);
  expect(Date.parse(second.nextAttemptAt)).toBeGreaterThanOrEqual(before + 600_000);
  expect(Date.parse(third.nextAttemptAt)).toBeGreaterThanOrEqual(before + 60_000);
});

test("a connection that is refused or cut is told in words, with no code of the system's", async () => {
  const node = await start(undefined, { retryMs: [60_000] });
  const game = await mailGame(node.http);
  const tokens = [game.tokens.union, game.tokens.confederate];
  const [closed, cutting] = await Promise.all(tokens.map((token) => listen(node.http, token)));
  closed.stop();
  cutting.answer = (response) => response.destroy();
  await game.act("union", { resign: true });
  const states = () => Promise.all(tokens.map((token) => stateOf(node, token)));
  await until(async () => (await states()).every(({ failures }) => failures === 1));
  expect((await states()).map(({ lastFailure }) => lastFailure)).toEqual([
    "The receiver refused the connection.",
    "The receiver cut the connection.",
  ]);
});

test("receivers that never answer hold up neither play nor another webhook", async () => {
  const node = await start(undefined, { timeoutMs: 600_000 });
  const game = await mailGame(node.http);
  const slow = await Receiver.start();
  slow.answer = () => undefined;
  for (let count = 0; count < 9; count++) await addWebhook(node.http, game.tokens.union, { url: slow.url });
  const quick = await listen(node.http, game.tokens.union);
  await game.act("confederate", { offerDraw: true });
  await until(() => slow.requests.length === 9);
  await game.act("confederate", { resign: true });
  await until(() => quick.requests.length === 2);
  expect([quick.types, slow.requests.length]).toEqual([["proposal", "gameEnded"], 9]);
  expect(codeOf(await node.http(ADD, { input: { url: slow.url } }, game.tokens.union))).toBe("TOO_MANY_WEBHOOKS");
});

test("a webhook is its owner's alone, is added once for a retry key, and is erased when removed", async () => {
  const { http, store } = await start();
  const lee = await newPlayer(http, "Lee");
  const game = await mailGame(http, { union: lee.token });
  const retryKey = "a key of sixteen or more";
  const hook = await listen(http, game.tokens.union, { retryKey });
  const again = () => addWebhook(http, lee.token, { url: hook.url, retryKey, gameId: game.id });
  expect(await again()).toEqual({ id: hook.id, secret: hook.secret });
  const counts = [[game.tokens.union], [lee.token, game.id], [lee.token], [game.tokens.confederate]].map(
    async ([token, gameId]) => (await webhooksOf(http, token, gameId)).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 1, 0, 0]);
  for (const query of [REMOVE, RESUME]) {
    expect(codeOf(await http(query, { id: hook.id }, game.tokens.confederate))).toBe("UNKNOWN_WEBHOOK");
    for (const token of [undefined, "nonsense"])
      expect(codeOf(await http(query, { id: hook.id }, token))).toBe("UNAUTHENTICATED");
  }

  const witness = await listen(http, game.tokens.union);
  for (let repeat = 0; repeat < 2; repeat++) dataOf(await http(REMOVE, { id: hook.id }, game.tokens.union));
  await game.act("union", { resign: true });
  await until(() => witness.requests.length > 0);
  expect([hook.requests, await store.read(`webhook-${hook.id}`)]).toEqual([[], []]);
  await expect(again()).rejects.toThrow("UNKNOWN_WEBHOOK");
});

test("a seat that is issued again takes its webhooks with it", async () => {
  const { http, store } = await start();
  const lee = await newPlayer(http, "Lee");
  const game = await mailGame(http, { union: lee.token }, { referee: true });
  const [ofSeat, ofPlayer] = [await listen(http, game.tokens.union), await listen(http, lee.token)];
  const reissue = `mutation { reissueSeat(input: { gameId: "${game.id}", seat: "union" }) { code } }`;
  const input = dataOf(await http(reissue, {}, game.tokens.referee)).reissueSeat;
  const { token } = dataOf(await http(CLAIM, { input })).claimSeat;
  expect(await webhooksOf(http, token)).toEqual([]);
  const heirs = await listen(http, token);
  await game.act("confederate", { resign: true });
  await until(async () => heirs.requests.length > 0 && (await store.read(`webhook-${ofSeat.id}`)).length === 0);
  expect([ofSeat.requests, ofPlayer.requests]).toEqual([[], []]);
});

test("an action in a game with no webhooks reads and writes nothing of anyone's", async () => {
  const { http, store } = await start();
  const [hooked, plain] = [await mailGame(http), await mailGame(http)];
  const hook = await listen(http, hooked.tokens.union);
  await hooked.act("union", { resign: true });
  await until(async () => (await store.read(`webhook-${hook.id}`)).at(-1)?.type === "webhook.gamePassed");
  const [append, read] = [jest.spyOn(store, "append"), jest.spyOn(store, "read")];
  for (const side of ["union", "confederate", "union"]) await plain.act(side, END_PHASE);
  expect(append.mock.calls.map(([stream]) => stream)).toEqual(Array(3).fill(`game-${plain.id}`));
  expect(read.mock.calls.filter(([stream]) => stream.includes(plain.id) || stream.startsWith("player"))).toEqual([]);
});

describe("a chat's body", () => {
  const title = "@everyone <@1> <!here> **b** [a](https://x.test) `c` &lt;";

  test("holds players' words as text", async () => {
    const { http } = await start();
    const game = await mailGame(http, {}, { title });
    const [discord, slack] = await Promise.all(
      ["DISCORD", "SLACK"].map((format) => listen(http, game.tokens.union, { format })),
    );
    await game.act("confederate", { offerDraw: true });
    await until(() => discord.requests.length > 0 && slack.requests.length > 0);
    expect(discord.verified(discord.secret)[0]).toEqual({
      content:
        "\\@\u200beveryone \\<\\@\u200b1\\> \\<!here\\> \\*\\*b\\*\\* \\[a\\]\\(https\\:\\/\\/x\\.test\\) \\`c\\` &lt; " +
        "\\(Union v\\. Confederate\\)\nThe Confederate side offers a draw\\.",
      allowed_mentions: { parse: [] },
      flags: 4,
    });
    const text =
      "@everyone &lt;@1&gt; &lt;!here&gt; **b** [a](https://x.test) `c` &amp;lt; (Union v. Confederate)\n" +
      "The Confederate side offers a draw.";
    expect(slack.verified(slack.secret)[0]).toMatchObject({
      text,
      mrkdwn: false,
      parse: "none",
      blocks: [{ type: "section", text: { type: "plain_text", text, emoji: false } }],
    });
  });

  test("links to the game if the service knows its public address, and still fits", async () => {
    const { http } = await start(undefined, {}, "https://club.example/acw/");
    const game = await mailGame(http);
    const hooks = await Promise.all(
      ["JSON", "DISCORD", "SLACK"].map((format) => listen(http, game.tokens.union, { format })),
    );
    await game.act("confederate", { offerDraw: true });
    await until(() => hooks.every(({ requests }) => requests.length > 0));
    const [json, discord, slack] = hooks.map((hook) => hook.verified(hook.secret)[0]);
    const url = `https://club.example/acw/#/games/${game.id}`;
    expect([json.data.url, discord.content.split("\n").at(-1)]).toEqual([url, `<${url}>`]);
    expect(slack.blocks[1].text).toEqual({ type: "mrkdwn", text: `<${url}|Open the game>` });
    const { content } = bodyOf("DISCORD", "DISPUTE", "", { text: "a".repeat(3000), url } as any) as any;
    expect([content.length, content.endsWith(`…\n<${url}>`)]).toEqual([2000, true]);
  });

  it.each([
    ["DISCORD", "*", /^(\\\*){999}…$/],
    ["DISCORD", "🎲", /^(🎲){999}…$/u],
    ["SLACK", "&", /^(&amp;){599}…$/],
  ] as const)("is cut to fit %s, never inside a %s", (format, character, fitted) => {
    const { content, text } = bodyOf(format, "DISPUTE", "", { text: character.repeat(2000) } as any) as any;
    expect(content ?? text).toMatch(fitted);
  });
});
