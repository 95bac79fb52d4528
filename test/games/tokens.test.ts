import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH } from "../support/picket-line";
import { COUNTERSIGN, gameInPlay, node } from "../support/service";

const DEAD = { code: "UNAUTHENTICATED" };

describe("replacing a token", () => {
  it("shows no viewer anything, and keeps the seat's command ids", async () => {
    const game = await gameInPlay();
    const answer = await game.act("union", COUNTERSIGN, "word");
    const log = async () => (await game.games.load(game.id)).history.head;
    const before = await log();
    game.tokens.union = (await game.games.replaceToken(game.tokens.union)).token;
    expect([await game.act("union", COUNTERSIGN, "word"), await log()]).toEqual([answer, before]);
  });

  it("on two nodes at once gives one new token", async () => {
    const store = new MemoryStore();
    const { tokens } = await gameInPlay(node(store));
    const rivals = await Promise.allSettled([1, 2].map(() => node(store).replaceToken(tokens.union)));
    expect(rivals.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });

  it("cannot be undone by retrying the claim, or an earlier replacement", async () => {
    const games = node();
    const { invitations } = await games.create({ scenario: NIGHT_WATCH });
    const claim = { code: invitations[0]!.code, retryKey: "claim" };
    const first = await games.claim(claim);
    const second = await games.replaceToken(first.token, "second");
    await games.replaceToken(second.token);
    await expect(games.claim(claim)).rejects.toMatchObject({ code: "INVITATION_SPENT" });
    await expect(games.replaceToken(first.token, "second")).rejects.toMatchObject(DEAD);
  });

  it("keeps the old token's feed from an update that another feed has made", async () => {
    const game = await gameInPlay();
    const { cursor } = await game.look("union");
    const feed = await game.games.updates(game.id, cursor, { token: game.tokens.union });
    game.tokens.union = (await game.games.replaceToken(game.tokens.union)).token;
    const answer = await game.act("union", COUNTERSIGN);
    expect(() => feed.skipTo(answer.cursor)).toThrow(expect.objectContaining(DEAD));
    await feed.return();
  });

  it("ends the old token's feed before a later secret, however late the news of the keys comes", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const follow = store.follow.bind(store);
    jest
      .spyOn(store, "follow")
      .mockImplementation((stream, from, handle) =>
        follow(stream, from, stream.startsWith("keys-") ? () => {} : handle),
      );
    const feed = await node(store).updates(game.id, (await game.look("union")).cursor, { token: game.tokens.union });
    const ended = expect(feed.next()).rejects.toMatchObject(DEAD);
    game.tokens.union = (await game.games.replaceToken(game.tokens.union)).token;
    await game.act("union", COUNTERSIGN);
    await ended;
    expect(store.waiting).toBe(0);
  });
});
