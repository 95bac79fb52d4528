import { deleteGame } from "../../src/service/deletions";
import { SqliteStore } from "../../src/store/sqlite/store";
import { NIGHT_WATCH } from "../support/picket-line";
import { CLAIM, CREATE, dataOf, testServer, type TestServer } from "../support/server";
import { COUNTERSIGN, END_PHASE, picketCatalogue, scratchFolders, until } from "../support/service";
import { codeOf, FOLLOW_ALL, gather, INBOX, inboxOf, mailGame, newPlayer } from "./support";

const folder = scratchFolders()();
const start = async () => testServer(picketCatalogue(), await SqliteStore.open(folder));
let one: TestServer, other: TestServer;
beforeAll(async () => ([one, other] = [await start(), await start()]));
afterAll(() => Promise.all([one.stop(), other.stop()]));
afterEach(() => expect([...one.logged, ...other.logged]).toEqual([]));

const KEY = "a key of sixteen or more";
const ME = "{ me { id name } }";
const REPLACE = `mutation ($key: String) { replacePlayerToken(retryKey: $key) { token } }`;
const REISSUE = `mutation ($input: ReissueSeatInput!) { reissueSeat(input: $input) { code } }`;
const following = (id: string) => `subscription { gameUpdates(gameId: "${id}") { cursor events { type } } }`;

describe("a player", () => {
  it("is made once for a retry key, and is known by his token on any node", async () => {
    const lee = await newPlayer(one.http, "Lee", KEY);
    expect(await newPlayer(other.http, "Lee", KEY)).toEqual(lee);
    expect((await newPlayer(other.http, "Lee")).id).not.toBe(lee.id);
    expect(dataOf(await other.ws(ME, {}, lee.token)).me).toEqual({ id: lee.id, name: "Lee" });
    expect(dataOf(await one.http(ME)).me).toBeNull();
    for (const token of [`player.${lee.id}.${"0".repeat(64)}`, lee.token.slice(0, -1)])
      expect(codeOf(await one.http(ME, {}, token))).toBe("UNAUTHENTICATED");
  });

  it.each(["", " Lee", "two\nlines", "x".repeat(101)])("cannot be named %j", async (name) => {
    await expect(newPlayer(one.http, name)).rejects.toThrow(/name must be.*BAD_USER_INPUT/);
  });

  it("opens his own seat, and is a spectator elsewhere", async () => {
    const [lee, pope] = [await newPlayer(one.http, "Lee"), await newPlayer(one.http, "Pope")];
    const game = await mailGame(one.http, { confederate: lee.token });
    expect([await game.viewer(lee.token), await game.viewer(pope.token)]).toEqual(["confederate", "spectator"]);
    expect(codeOf(await game.look(lee.token, "union"))).toBe("FORBIDDEN");
    expect(codeOf(await game.look(`${lee.token}/union`))).toBe("FORBIDDEN");
    expect(codeOf(await game.tryAct(pope.token, END_PHASE))).toBe("FORBIDDEN");
    expect(dataOf(await game.tryAct(lee.token, END_PHASE, other.http)).act.refusal).toBeNull();
    expect(dataOf(await other.http(`{ game(id: "${game.id}") { awaiting seats { name playerId } } }`)).game).toEqual({
      awaiting: ["union"],
      seats: [
        { name: null, playerId: null },
        { name: "Lee", playerId: lee.id },
      ],
    });
  });

  it("gains nothing from an invitation that is spent", async () => {
    const pope = await newPlayer(one.http, "Pope");
    const game = await mailGame(one.http);
    expect(codeOf(await one.http(CLAIM, { input: { code: game.invitations[0].code } }, pope.token))).toBe(
      "INVITATION_SPENT",
    );
    expect([await game.viewer(pope.token), (await inboxOf(one.http, pope.token)).totalCount]).toEqual(["spectator", 0]);
  });

  it("who holds both sides must say which he means", async () => {
    const { token } = await newPlayer(one.http, "Solitaire");
    const game = await mailGame(one.http, { union: token, confederate: token });
    expect([codeOf(await game.look(token)), codeOf(await game.tryAct(token, END_PHASE))]).toEqual([
      "AMBIGUOUS_SEAT",
      "AMBIGUOUS_SEAT",
    ]);
    expect([await game.viewer(`${token}/union`), await game.viewer(token, "confederate")]).toEqual([
      "union",
      "confederate",
    ]);
    dataOf(await game.tryAct(`${token}/union`, END_PHASE));
    expect((await inboxOf(one.http, token)).games.map(({ seat, needs }) => [seat, needs])).toEqual([
      ["confederate", ["MOVE"]],
      ["union", []],
    ]);
  });

  it("can replace his token, and the old one is shown nothing done since, on any node", async () => {
    const lee = await newPlayer(one.http, "Jackson", KEY);
    const game = await mailGame(one.http, { union: lee.token });
    const [updates, all] = [following(game.id), FOLLOW_ALL].map((query) => gather(other.connect(lee.token), query));
    await game.act("union", COUNTERSIGN);
    await until(() => all.items.length === 1 && JSON.stringify(updates.items).includes("countersignChosen"));
    const heard = updates.items.length;

    const { token } = dataOf(await one.http(REPLACE, { key: KEY }, lee.token)).replacePlayerToken;
    await game.act("union", END_PHASE, other.http);
    await until(() => updates.error === "UNAUTHENTICATED" && all.error === "UNAUTHENTICATED");
    expect([updates.items.length, all.items.length]).toEqual([heard, 1]);
    expect(codeOf(await game.tryAct(lee.token, COUNTERSIGN, other.http))).toBe("UNAUTHENTICATED");
    expect(await game.viewer(token)).toBe("union");
    expect(dataOf(await other.http(REPLACE, { key: KEY }, lee.token)).replacePlayerToken.token).toBe(token);
    expect(codeOf(await other.http(REPLACE, {}, lee.token))).toBe("UNAUTHENTICATED");
    await expect(newPlayer(one.http, "Jackson", KEY)).rejects.toThrow("UNAUTHENTICATED");
  });

  it("loses a seat that is issued again, which he may do as referee", async () => {
    const [lee, judge] = [await newPlayer(one.http, "Lee"), await newPlayer(one.http, "Judge")];
    const game = await mailGame(one.http, { union: lee.token, referee: judge.token }, { referee: true });
    const [updates, all] = [following(game.id), FOLLOW_ALL].map((query) => gather(other.connect(lee.token), query));
    await until(() => all.items.length === 1 && updates.items.length > 0);
    const input = { gameId: game.id, seat: "union" };
    expect(codeOf(await one.http(REISSUE, { input }, lee.token))).toBe("FORBIDDEN");
    dataOf(await one.http(REISSUE, { input }, judge.token));
    await until(() => all.items.length === 2 && updates.error === "UNAUTHENTICATED");
    expect(all.items[1]).toEqual({ ...input, playerGame: null });
    expect([await game.viewer(lee.token), (await inboxOf(other.http, lee.token)).totalCount]).toEqual(["spectator", 0]);
  });

  it("leaves no trace in a game without players", async () => {
    const { id } = await mailGame(one.http, {}, { tags: [] });
    const records = [...(await one.store.read(`game-${id}`)), ...(await one.store.read(`keys-${id}`))];
    expect(records.filter(({ body }) => /playerId|"tags"|"title":null/.test(body))).toEqual([]);
  });
});

describe("his games", () => {
  it("come with those that need him first, by deadline, a page at a time", async () => {
    const { token } = await newPlayer(one.http, "Lee");
    const as = (title: string, terms = {}, others = {}) =>
      mailGame(one.http, { union: token, ...others }, { title, ...terms });
    await (await as("over")).act("union", { resign: true });
    await as("slow", { secondsPerMove: 9000 });
    await as("quick", { secondsPerMove: 600 });
    const offered = await as("offered");
    await offered.act("union", END_PHASE);
    await offered.act("confederate", { offerDraw: true });
    await as("untimed");
    const theirs = await as("theirs", { secondsPerMove: 60 });
    const [ended] = (await theirs.act("union", END_PHASE)).slice(-1);
    await theirs.act("confederate", { raiseDispute: { event: ended.id, note: "Too soon" } });
    await as("vacant", {}, { confederate: null });

    const first = await inboxOf(other.http, token, { first: 4 });
    const second = await inboxOf(one.http, token, { first: 4, after: first.next });
    const games = [...first.games, ...second.games];
    expect(games.map(({ game, needs, deadline }) => [game.title, ...needs, deadline !== null])).toEqual([
      ["quick", "MOVE", true],
      ["slow", "MOVE", true],
      ["theirs", "REPLY", false],
      ["untimed", "MOVE", false],
      ["offered", "PROPOSAL", false],
      ["vacant", false],
      ["over", false],
    ]);
    expect(games[2]).toMatchObject({
      openDisputes: [{ side: "confederate", note: "Too soon" }],
      game: { awaiting: ["confederate"] },
    });
    expect([first.totalCount, first.awaitedCount, second.next]).toEqual([7, 5, null]);
    expect(codeOf(await one.http(INBOX, { after: "x" }, token))).toBe("BAD_CURSOR");
  });

  it("are all followed by one subscription, from joining to deletion", async () => {
    const { token } = await newPlayer(one.http, "Lee");
    await (await mailGame(one.http, { union: token }, { title: "old" })).act("union", { resign: true });
    const first = await mailGame(one.http, { union: token }, { title: "first" });
    const all = gather(other.connect(token), FOLLOW_ALL);
    const last = () => all.items.at(-1)?.playerGame;
    await until(() => last()?.game.title === "first");
    const second = await mailGame(one.http, { confederate: token }, { title: "second" });
    await until(() => last().game.title === "second" && last().needs[0] === "MOVE");
    await first.act("union", END_PHASE);
    await until(() => last().game.title === "first" && last().needs.length === 0);
    await first.act("confederate", { resign: true });
    await until(() => last().game.outcome?.winner === "union");
    await deleteGame(one.store, second.id);
    await until(() => last() === null);
    expect(all.items.at(-1).gameId).toBe(second.id);
    expect(all.items.filter(({ playerGame }) => playerGame?.game.title === "old")).toEqual([]);
    expect(codeOf(await one.ws(FOLLOW_ALL, {}, first.tokens.union))).toBe("UNAUTHENTICATED");
  });
});

describe("a read-only token", () => {
  const MAKE = `mutation ($input: CreateReadOnlyTokenInput!) { createReadOnlyToken(input: $input) { token readOnlyToken { id } } }`;
  const LIST = `query ($gameId: ID!) { readOnlyTokens(gameId: $gameId) { id label } }`;
  const REVOKE = `mutation ($gameId: ID!, $id: ID!) { revokeReadOnlyToken(gameId: $gameId, id: $id) }`;
  const make = async (gameId: string, token: string, more = {}) =>
    dataOf(await one.http(MAKE, { input: { gameId, ...more } }, token)).createReadOnlyToken;

  it("sees what its seat sees, and is refused every mutation that there is", async () => {
    const game = await mailGame(one.http, {}, { referee: true });
    const gameId = game.id;
    const { token, readOnlyToken } = await make(gameId, game.tokens.referee);
    expect([await game.viewer(token), await game.viewer(token, "union")]).toEqual(["referee", "union"]);
    const command = `gameId: "${gameId}", commandId: "c"`;
    const action = `{ adjudicate: { note: "Mine" } }`;
    const attempts = {
      act: `(input: { ${command}, action: ${action} }) { cursor }`,
      actAll: `(input: { ${command}, actions: [${action}] }) { cursor }`,
      addWebhook: `(input: { url: "http://127.0.0.1/" }) { secret }`,
      removeWebhook: `(id: "any")`,
      resumeWebhook: `(id: "any") { id }`,
      claimSeat: `(input: { code: "${game.invitations[0].code}" }) { token }`,
      copyInvitations: `(gameId: "${gameId}") { code }`,
      createGame: `(input: { scenario: "${NIGHT_WATCH}" }) { creatorKey }`,
      createPlayer: `(input: { name: "Bot" }) { token }`,
      createReadOnlyToken: `(input: { gameId: "${gameId}" }) { token }`,
      estimateChances: `(gameId: "${gameId}") { __typename }`,
      inviteSubordinate: `(input: { gameId: "${gameId}", commands: ["any"] }) { code }`,
      forkGame: `(input: { gameId: "${gameId}" }) { creatorKey }`,
      reissueSeat: `(input: { gameId: "${gameId}", seat: "union" }) { code }`,
      replacePlayerToken: `{ token }`,
      replaceToken: `{ token }`,
      revokeReadOnlyToken: `(gameId: "${gameId}", id: "${readOnlyToken.id}")`,
    };
    const { fields } = dataOf(await one.http(`{ __type(name: "Mutation") { fields { name } } }`)).__type;
    for (const { name } of fields) {
      const code = codeOf(await other.http(`mutation { ${name} ${attempts[name]} }`, {}, token));
      expect([name, code]).toEqual([name, name === "replacePlayerToken" ? "UNAUTHENTICATED" : "FORBIDDEN"]);
    }
  });

  it("is listed and revoked by its own seat alone", async () => {
    const lee = await newPlayer(one.http, "Lee");
    const game = await mailGame(one.http, { union: lee.token });
    const gameId = game.id;
    const made = await make(gameId, lee.token, { label: "Stream", retryKey: KEY });
    expect(await make(gameId, game.tokens.union, { label: "Stream", retryKey: KEY })).toEqual(made);
    const { id } = made.readOnlyToken;
    const listed = async (token: string) => dataOf(await other.http(LIST, { gameId }, token)).readOnlyTokens;
    expect([await listed(lee.token), await listed(game.tokens.confederate)]).toEqual([[{ id, label: "Stream" }], []]);
    expect(codeOf(await one.http(REVOKE, { gameId, id }, game.tokens.confederate))).toBe("UNKNOWN_TOKEN");

    const updates = gather(other.connect(made.token), following(gameId));
    await game.act("union", COUNTERSIGN);
    await until(() => JSON.stringify(updates.items).includes("countersignChosen"));
    dataOf(await one.http(REVOKE, { gameId, id }, lee.token));
    await until(() => updates.error === "UNAUTHENTICATED");
    expect([codeOf(await game.look(made.token)), await listed(lee.token)]).toEqual(["UNAUTHENTICATED", []]);
  });

  it("ends with its maker's hold on the seat, and a seat has at most 20", async () => {
    const game = await mailGame(one.http, {}, { referee: true });
    const { token } = await make(game.id, game.tokens.union);
    for (let count = 1; count < 20; count++) await make(game.id, game.tokens.union);
    await expect(make(game.id, game.tokens.union)).rejects.toThrow("TOO_MANY_TOKENS_ISSUED");
    const { code } = dataOf(
      await one.http(REISSUE, { input: { gameId: game.id, seat: "union" } }, game.tokens.referee),
    ).reissueSeat;
    dataOf(await one.http(CLAIM, { input: { code } }));
    expect(codeOf(await game.look(token))).toBe("UNAUTHENTICATED");
  });
});

describe("the list", () => {
  const LIST = `query ($filter: GameFilterInput) { games(filter: $filter) { totalCount games { title tags awaiting } } }`;

  it("filters by player, tag and open dispute, and says whose move it is, also after a restart", async () => {
    const lee = await newPlayer(one.http, "Lee");
    const club = { tags: ["club"], referee: true };
    const open = await mailGame(
      one.http,
      { union: lee.token },
      { ...club, title: "open", tags: ["club", "final", "club"] },
    );
    const answered = await mailGame(one.http, {}, { ...club, title: "answered" });
    const secret = await mailGame(one.http, {}, { ...club, title: "secret" });
    await mailGame(one.http, { confederate: lee.token }, { title: "friendly" });
    const dispute = async (game: typeof open, action: object) => {
      const event = (await game.act("union", action)).at(-1).id;
      return (await game.act("union", { raiseDispute: { event, note: "No" } })).at(-1).id;
    };
    await dispute(open, END_PHASE);
    await dispute(secret, COUNTERSIGN);
    await answered.act("referee", { answerDispute: { dispute: await dispute(answered, END_PHASE), note: "Yes" } });

    const restarted = await start();
    for (const { http } of [one, restarted]) {
      const find = async (filter: object) => dataOf(await http(LIST, { filter })).games;
      const titles = async (filter: object) => (await find(filter)).games.map(({ title }) => title);
      expect(await titles({ player: lee.id })).toEqual(["friendly", "open"]);
      expect(await titles({ tag: "club", hasOpenDispute: false })).toEqual(["secret", "answered"]);
      expect(await titles({ tag: "club", hasOpenDispute: true })).toEqual(["open"]);
      expect(await titles({ tag: "Club" })).toEqual([]);
      expect(await find({ tag: "club", player: lee.id })).toEqual({
        totalCount: 1,
        games: [{ title: "open", tags: ["club", "final"], awaiting: ["confederate"] }],
      });
    }
    await restarted.stop();
  });

  it.each([
    { title: "x".repeat(101) },
    { title: "" },
    { tags: ["x".repeat(41)] },
    { tags: [..."abcdefghijk"] },
    { tags: ["a\nb"] },
  ])("takes no game with %j", async (terms) => {
    expect(codeOf(await one.http(CREATE, { input: { scenario: NIGHT_WATCH, ...terms } }))).toBe("BAD_USER_INPUT");
  });
});
