import { verifyArchive } from "../../src/archives/verifying";
import { GameList } from "../../src/projections/game-list";
import { operatorsArchiveLines } from "../../src/service/transfer/exporting";
import { importArchive } from "../../src/service/transfer/importing";
import { MemoryStore } from "../../src/store/memory";
import { read } from "../archives/support/archives";
import { NIGHT_WATCH } from "../support/picket-line";
import { END_PHASE, fireAt, gameInPlay, node, picketCatalogue, seatedGame } from "../support/service";

const CANCEL = { cancelGame: true };
const MOVE = { picketLine: { move: { post: "u1", to: { yards: 5 } } } };
const OPERATOR = { isOperator: true };
const codeOf = (attempt: Promise<unknown>) =>
  attempt.then(
    () => "done",
    ({ code }) => code,
  );

/** Only the Union has come. */
async function waitingGame(terms = {}) {
  const store = new MemoryStore();
  const games = node(store);
  const { game, invitations, creatorKey } = await games.create({ scenario: NIGHT_WATCH, ...terms });
  const codes = Object.fromEntries(invitations.map(({ seat, code }) => [seat, code]));
  const { token } = await games.claim({ code: codes.union! });
  const act = (action: any, as = token) => games.act(game.gameId, as, { commandId: JSON.stringify(action), action });
  return { store, games, id: game.gameId, codes, creatorKey, token, act };
}

describe("cancelling", () => {
  it("closes a game that has not begun, for good", async () => {
    const game = await waitingGame();
    expect((await game.act(CANCEL)).events.map(({ type }) => type).slice(1)).toEqual(["game.cancelled", "game.ended"]);
    const seen = (await node(game.store).look(game.id))!;
    expect([seen.meta.status, seen.meta.closing?.ending, seen.moment, seen.awaiting]).toEqual([
      "FINISHED",
      "cancellation",
      undefined,
      [],
    ]);
    expect(await game.games.invitation(game.codes.confederate!)).toBeUndefined();
    expect(await codeOf(game.games.claim({ code: game.codes.confederate! }))).toBe("UNKNOWN_INVITATION");
    expect(await codeOf(game.games.fork({ gameId: game.id }))).toBe("NOTHING_TO_FORK");
    expect((await game.act({ resign: true })).refusal?.code).toBe("GAME_OVER");

    const lines = await operatorsArchiveLines(game.store, await game.games.load(game.id));
    expect(await verifyArchive(await read(lines), picketCatalogue())).toMatchObject({
      status: "FINISHED",
      differences: [],
    });
  });

  it("is open to a seated referee, who cannot then give the game a winner", async () => {
    const game = await waitingGame({ referee: true });
    const { token } = await game.games.claim({ code: game.codes.referee! });
    expect((await game.act(CANCEL, token)).refusal).toBeUndefined();
    expect((await game.act({ amendVerdict: { winner: "union", note: "Why not." } }, token)).refusal?.code).toBe(
      "GAME_OVER",
    );
  });

  it("is no way out of a game that has begun", async () => {
    expect((await (await seatedGame()).act("union", CANCEL)).refusal?.code).toBe("ALREADY_STARTED");
  });
});

describe("issuing a seat again", () => {
  it("takes it from its holder, in everyone's sight, and gives it to the new one", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store), { referee: true });
    await game.act("union", MOVE, "1");
    const replaced = (await game.games.replaceToken(game.tokens.union)).token;
    const updates = await node(store).updates(game.id, (await game.look(undefined)).cursor + 2, { token: replaced });
    const next = codeOf(updates.next());

    const { code } = await game.games.reissue(game.id, { seat: "union" }, { token: game.tokens.referee });
    expect(await next).toBe("UNAUTHENTICATED");
    for (const token of [game.tokens.union, replaced]) {
      expect(await codeOf(node(store).look(game.id, { token }))).toBe("UNAUTHENTICATED");
      expect(await codeOf(game.games.replaceToken(token))).toBe("UNAUTHENTICATED");
    }
    expect((await game.games.invitation(code))?.seat).toBe("union");
    game.tokens.union = (await game.games.claim({ code, name: "Meade" })).token;
    expect(
      (await game.look())
        .events()
        .slice(-2)
        .map(({ summary }) => summary),
    ).toEqual([
      "The referee issues a new invitation to the Union seat. Its holder loses it.",
      "The Union seat changes hands.",
    ]);
    // The new holder cannot know which command ids were used.
    expect((await game.act("union", END_PHASE, "1")).refusal).toBeUndefined();

    const list = new GameList(store, () => undefined);
    const [listed] = (await list.page({}, 1)).games;
    await list.stop();
    expect(listed!.meta.seats[0]!.claim?.name).toBe("Meade");
  });

  it("changes no die, and leaves an archive that verifies and can be played on elsewhere", async () => {
    const store = new MemoryStore();
    const [game, twin] = [
      await gameInPlay(node(store), { seed: "s" }, "e"),
      await gameInPlay(node(), { seed: "s" }, "e"),
    ];
    const { code } = await game.games.reissue(game.id, { seat: "union" }, OPERATOR);
    game.tokens.union = (await game.games.claim({ code, entropy: "loaded" })).token;
    const rollsOf = async ({ act }: typeof game) => (await act("union", fireAt("c1"))).events[1]!.rolls;
    expect(await rollsOf(game)).toEqual(await rollsOf(twin));

    await game.games.reissue(game.id, { seat: "confederate" }, OPERATOR);
    const archive = async () => operatorsArchiveLines(store, await game.games.load(game.id));
    const elsewhere = new MemoryStore();
    const { invitations } = await importArchive(elsewhere, picketCatalogue(), await read(await archive()));
    const seats = [];
    for (const invitation of invitations) seats.push((await node(elsewhere).claim(invitation)).seat);
    expect(seats).toEqual(["union", "confederate"]);

    await game.act("union", { resign: true });
    expect(await verifyArchive(await read(await archive()), picketCatalogue())).toMatchObject({
      dice: 2,
      differences: [],
    });
    expect(await codeOf(game.games.reissue(game.id, { seat: "union" }, OPERATOR))).toBe("GAME_OVER");
  });

  it("is open to the creator only for his own unused invitations", async () => {
    const { games, id, codes, creatorKey } = await waitingGame({ referee: true });
    const reissue = (seat: string) => games.reissue(id, { seat, creatorKey }, {});
    const { code } = await reissue("confederate");
    expect(await codeOf(games.claim({ code: codes.confederate! }))).toBe("UNKNOWN_INVITATION");
    await games.claim({ code });
    expect((await games.look(id))!.meta.status).toBe("PLAYING");
    expect(await codeOf(reissue("confederate"))).toBe("FORBIDDEN");
    for (const seat of ["union", "referee"]) {
      await games.reissue(id, { seat }, OPERATOR);
      expect(await codeOf(reissue(seat))).toBe("FORBIDDEN");
    }
  });

  it("is open to nobody else, and never takes a bot's seat", async () => {
    const { games, id, token } = await waitingGame({ bots: [{ side: "confederate", kind: "random" }], referee: true });
    const other = await games.create({ scenario: NIGHT_WATCH });
    const attempts = [
      games.reissue(id, { seat: "referee" }, {}),
      games.reissue(id, { seat: "referee" }, { token }),
      games.reissue(id, { seat: "referee", creatorKey: other.creatorKey }, {}),
      games.reissue(id, { seat: "confederate" }, OPERATOR),
    ];
    expect(await Promise.all(attempts.map(codeOf))).toEqual(["FORBIDDEN", "FORBIDDEN", "FORBIDDEN", "UNKNOWN_SEAT"]);
  });

  it("is safe to repeat, even after the new invitation is used", async () => {
    const game = await gameInPlay();
    const reissue = () => game.games.reissue(game.id, { seat: "union", retryKey: "0123456789abcdef" }, OPERATOR);
    const [first, second] = await Promise.all([reissue(), reissue()]);
    game.tokens.union = (await game.games.claim(first)).token;
    expect([second, await reissue()]).toEqual([first, first]);
    const types = (await game.look("union")).events().map(({ type }) => type);
    expect(types.filter((type) => type === "game.seatReissued")).toHaveLength(1);
  });

  it("stops an action that the old holder had sent but that was not yet stored", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store));
    const append = store.append.bind(store);
    jest.spyOn(store, "append").mockImplementationOnce(async (...request) => {
      await node(store).reissue(game.id, { seat: "union" }, OPERATOR);
      return append(...request);
    });
    expect(await codeOf(game.act("union", { resign: true }))).toBe("UNAUTHENTICATED");
  });
});

describe("copies of invitations", () => {
  async function createdBy(playersToken?: (games: ReturnType<typeof node>) => Promise<string>) {
    const store = new MemoryStore();
    const games = node(store);
    const { game, invitations, creatorKey } = await games.create({ scenario: NIGHT_WATCH, referee: true });
    const codes = Object.fromEntries(invitations.map(({ seat, code }) => [seat, code]));
    const player = await playersToken?.(games);
    const { token } = await games.claim({ code: codes.union!, creatorKey }, player);
    const copies = (as = player ?? token) => node(store).copyInvitations(game.gameId, as);
    return { games, id: game.gameId, codes, token, copies };
  }

  it("are the same on each of the creator's devices, record nothing, and leave the first ones good", async () => {
    const { games, id, codes, copies } = await createdBy(
      async (on) => (await on.players.create({ name: "Lee" })).token,
    );
    const { cursor } = (await games.look(id))!;
    const [confederate, referee] = await copies();
    expect([confederate!.seat, referee!.seat]).toEqual(["confederate", "referee"]);
    expect(await copies()).toEqual([confederate, referee]);
    expect((await games.look(id))!.cursor).toBe(cursor);
    await games.claim(confederate!);
    expect(await codeOf(games.claim({ code: codes.confederate! }))).toBe("INVITATION_SPENT");
    await games.claim({ code: codes.referee! });
    expect(await copies()).toEqual([]);
  });

  it("stop working when the creator, by his seat alone, issues the seat again", async () => {
    const { games, id, token, copies } = await createdBy();
    const [old] = await copies();
    await games.reissue(id, { seat: "confederate" }, { token });
    expect(await codeOf(games.claim(old!))).toBe("UNKNOWN_INVITATION");
    expect((await games.claim((await copies())[0]!)).seat).toBe("confederate");
  });

  it("go only to whoever issued the invitation", async () => {
    const { games, id, codes, copies } = await createdBy();
    const { token: referee } = await games.claim({ code: codes.referee! });
    expect(await copies(referee)).toEqual([]);
    await games.reissue(id, { seat: "confederate" }, { token: referee });
    expect([await copies(), (await copies(referee)).map(({ seat }) => seat)]).toEqual([[], ["confederate"]]);
    const { token: successor } = await games.claim(await games.reissue(id, { seat: "union" }, OPERATOR));
    expect([await copies(successor), await codeOf(copies())]).toEqual([[], "UNAUTHENTICATED"]);
  });

  it("are not for one who was only invited, nor for one with another game's key", async () => {
    const { games, id, token, codes } = await waitingGame();
    expect(await games.copyInvitations(id, token)).toEqual([]);
    const { creatorKey } = await games.create({ scenario: NIGHT_WATCH });
    expect(await codeOf(games.claim({ code: codes.confederate!, creatorKey }))).toBe("FORBIDDEN");
  });
});

describe("a moment named by its event", () => {
  it("is in the middle of the action for every viewer, and cannot be an event that the caller never saw", async () => {
    const game = await gameInPlay();
    const [record, moved] = (await game.act("union", END_PHASE)).events;
    const [union, enemy] = [await game.look("union"), await game.look("confederate")];
    expect([union.at({ event: record!.id }).cursor, union.at({ event: moved!.id }).cursor]).toEqual([
      record!.cursor,
      record!.cursor + 1,
    ]);
    expect(() => enemy.at({ event: record!.id })).toThrow(/no event/);
  });
});

describe("a proposal to rewind", () => {
  const propose = (beforeEvent: string) => ({ proposeRewind: { beforeEvent, note: "Again?" } });

  it("goes when its move is taken back, and not when a later one is", async () => {
    const game = await gameInPlay();
    const target = (await game.act("union", MOVE)).events[1]!.id;
    await game.act("confederate", propose(target));
    await game.act("union", MOVE);
    await game.act("union", { takeBack: true });
    expect((await game.look()).rewindProposal?.beforeEvent).toBe(target);
    await game.act("union", { takeBack: true });
    expect((await game.look()).rewindProposal).toBeUndefined();
    expect((await game.act("union", propose((await game.act("union", MOVE)).events[1]!.id))).refusal).toBeUndefined();
  });

  it("can be withdrawn by its proposer alone", async () => {
    const game = await gameInPlay();
    await game.act("union", propose((await game.act("union", fireAt("c1"))).events[1]!.id));
    expect((await game.act("confederate", { withdrawRewind: true })).refusal?.code).toBe("NO_REWIND_PROPOSED");
    expect((await game.act("union", { withdrawRewind: true })).refusal).toBeUndefined();
    expect((await game.act("confederate", { acceptRewind: true })).refusal?.code).toBe("NO_REWIND_PROPOSED");
  });

  it("goes when a referee sits down, since it could no longer be accepted", async () => {
    const game = await waitingGame({ referee: true });
    await game.games.claim({ code: game.codes.confederate! });
    await game.act(propose((await game.act(MOVE)).events[1]!.id));
    await game.games.claim({ code: game.codes.referee! });
    expect((await game.games.look(game.id))!.rewindProposal).toBeUndefined();
  });
});
