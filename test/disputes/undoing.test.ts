import { MemoryStore } from "../../src/store/memory";
import { COUNTERSIGN, END_PHASE, fireAt, gameInPlay, node, withoutEventIds } from "../support/service";

type Game = Awaited<ReturnType<typeof gameInPlay>>;

const TAKE_BACK = { takeBack: true };
const moveTo = (post: string, yards: number) => ({ picketLine: { move: { post, to: { yards } } } });
const rewindTo = (beforeEvent: string) => ({ rewind: { beforeEvent, note: "Again." } });
const propose = (beforeEvent: string) => ({ proposeRewind: { beforeEvent, note: "Please." } });
const told = ({ events }: { events: readonly any[] }) => events.map(({ type, audience }) => `${type} ${audience}`);
const viewOf = async (game: Game, seat?: string) => (await game.look(seat)).view();
const codeOf = async (answer: ReturnType<Game["act"]>) => (await answer).refusal?.code;

describe("a take-back", () => {
  it("restores the position, and erases nothing", async () => {
    const game = await gameInPlay();
    const before = await viewOf(game, "union");
    const moved = await game.act("union", moveTo("u1", 50));
    const answer = await game.act("union", TAKE_BACK);
    expect(told(answer)).toEqual(["game.actionTaken union", "game.undone public", "game.undone union"]);
    expect(answer.events.slice(1).map(({ summary }) => summary)).toEqual([
      "An action is taken back.",
      "The Union side's secret part of an action is taken back.",
    ]);
    const now = await game.look("union");
    expect(now.view()).toEqual(before);
    expect(now.view(moved.cursor)).not.toEqual(before);
    expect(now.events().filter(({ undone }) => undone)).toEqual(
      moved.events.map((each) => ({ ...each, undone: true })),
    );
  });

  it("can be repeated, until it meets what the other side played", async () => {
    const game = await gameInPlay();
    const before = await viewOf(game);
    for (const yards of [50, 60]) await game.act("union", moveTo("u1", yards));
    const codes = [];
    for (let times = 0; times < 3; times++) codes.push(await codeOf(game.act("union", TAKE_BACK)));
    expect(codes).toEqual([undefined, undefined, "CANNOT_TAKE_BACK"]);
    expect(await viewOf(game)).toEqual(before);
  });

  it.each([
    ["a public die", fireAt("c1"), /rolled dice/],
    ["a secret die", COUNTERSIGN, /rolled dice/],
    ["the end of a phase", END_PHASE, /other side has had the chance/],
    ["what the rule set says was revealing", moveTo("u1", 99), /revealed/],
  ])("is refused, and not offered, after %s", async (_, action, reason) => {
    const game = await gameInPlay();
    await game.act("union", action);
    expect((await game.look("union")).legalActions().map(({ kind }) => kind)).not.toContain("takeBack");
    expect((await game.act("union", TAKE_BACK)).refusal).toMatchObject({ message: expect.stringMatching(reason) });
  });

  it("neither betrays nor undoes what the other side did in secret meanwhile", async () => {
    const play = async (secrets: boolean) => {
      const game = await gameInPlay(node(), { seed: "twin" });
      await game.act("union", moveTo("u1", 50), "move");
      if (secrets) await game.act("confederate", COUNTERSIGN);
      const { events, ...answer } = await game.act("union", TAKE_BACK, "back");
      const seen = { answer, events: events.map(({ type, data }) => [type, data]), view: await viewOf(game, "union") };
      return { seen: withoutEventIds(seen), theirs: (await viewOf(game, "confederate")) as any };
    };
    const [plain, secretive] = [await play(false), await play(true)];
    expect(secretive.seen).toEqual(plain.seen);
    expect(secretive.theirs).toEqual({ ...plain.theirs, countersigns: [expect.any(Number)] });
  });
});

describe("the referee's rewind", () => {
  it("is told to all, and each learns only of his own events undone", async () => {
    const game = await gameInPlay(node(), { referee: true });
    const before = await game.look("referee");
    const { events } = await game.act("union", fireAt("c1"));
    await game.act("confederate", COUNTERSIGN);
    const watched = (await game.look()).cursor;
    expect(told(await game.act("referee", rewindTo(events[1]!.id)))).toEqual([
      "game.refereeActed referee",
      "game.rewound public",
      "game.undone public",
      "game.undone union",
      "game.undone confederate",
    ]);
    expect(told({ events: (await game.look()).events(watched) })).toEqual([
      "game.rewound public",
      "game.undone public",
    ]);
    expect(await viewOf(game, "referee")).toEqual(before.view());
  });

  it("gives dice that have not been seen", async () => {
    const start = () => gameInPlay(node(), { referee: true, seed: "dice" });
    const word = async (game: Game) => (await game.act("union", COUNTERSIGN)).events[1]!;
    const [straight, rewound] = [await start(), await start()];
    const words = [(await word(straight)).rolls, (await word(straight)).rolls];
    const first = await word(rewound);
    await rewound.act("referee", rewindTo(first.id));
    expect([first.rolls, (await word(rewound)).rolls]).toEqual(words);
    expect(words[0]).not.toEqual(words[1]);
  });

  it("refuses an action aimed at the undone position, and does not play a retry again", async () => {
    const game = await gameInPlay(node(), { referee: true });
    const before = await viewOf(game);
    const moved = await game.act("union", moveTo("u1", 50), "move");
    await game.act("referee", rewindTo(moved.events[0]!.id));
    const late = { commandId: "late", expectedCursor: moved.cursor, action: END_PHASE };
    expect(await codeOf(game.games.act(game.id, game.tokens.union, late))).toBe("STALE_CURSOR");
    expect(await game.act("union", moveTo("u1", 50), "move")).toEqual(moved);
    expect(await viewOf(game)).toEqual(before);
  });

  it("does not bring back an action that was taken back, on this node or another", async () => {
    const store = new MemoryStore();
    const game = await gameInPlay(node(store), { referee: true });
    const before = await viewOf(game, "referee");
    await game.act("union", moveTo("u1", 50));
    const { events } = await game.act("confederate", COUNTERSIGN);
    await game.act("union", TAKE_BACK);
    await game.act("referee", rewindTo(events[0]!.id));
    expect(await viewOf(game, "referee")).toEqual(before);
    expect((await node(store).look(game.id, { token: game.tokens.referee }))!.view()).toEqual(before);
  });

  it("undoes a correction, and bars taking back what came before", async () => {
    const game = await gameInPlay(node(), { referee: true });
    await game.act("union", moveTo("u1", 50));
    const before = await viewOf(game);
    const correct = { note: "Misplaced.", picketLine: { place: { post: "u2", to: { yards: 9 } } } };
    const corrected = await game.act("referee", { correct });
    expect(told(corrected)).toEqual(["game.refereeActed referee", "game.corrected public", "picket-line.moved public"]);
    await game.act("referee", rewindTo(corrected.events[1]!.id));
    expect(await viewOf(game)).toEqual(before);
    expect((await game.act("union", TAKE_BACK)).refusal?.message).toMatch(/rewound since/);
  });

  it("is his alone, and must name play that stands", async () => {
    const game = await gameInPlay(node(), { referee: true });
    const { id } = (await game.act("union", moveTo("u1", 50))).events[0]!;
    expect(await codeOf(game.act("union", rewindTo(id)))).toBe("NOT_THE_REFEREE");
    expect(await codeOf(game.act("union", propose(id)))).toBe("REFEREE_DECIDES");
    expect(await codeOf(game.act("referee", rewindTo("nothing")))).toBe("UNKNOWN_EVENT");
    expect(await codeOf(game.act("referee", rewindTo((await game.look()).events()[0]!.id)))).toBe("NOT_PLAY");
    expect(await codeOf(game.act("referee", { rewind: { beforeEvent: id, note: " " } }))).toBe("MALFORMED_ACTION");
    await game.act("referee", rewindTo(id));
    expect(await codeOf(game.act("referee", rewindTo(id)))).toBe("ALREADY_UNDONE");
  });
});

describe("with no referee, a rewind", () => {
  it("needs the other side's agreement", async () => {
    const game = await gameInPlay();
    const before = await viewOf(game);
    const [record, shot] = (await game.act("union", fireAt("c1"))).events;
    await game.act("union", END_PHASE);
    await game.act("union", propose(record!.id));
    expect((await game.look()).rewindProposal).toMatchObject({ side: "union", beforeEvent: shot!.id });
    expect(await codeOf(game.act("union", { acceptRewind: true }))).toBe("NO_REWIND_PROPOSED");
    expect(await codeOf(game.act("confederate", propose(shot!.id)))).toBe("REWIND_ALREADY_PROPOSED");
    await game.act("confederate", { declineRewind: true });
    expect((await game.look()).awaiting).toEqual(["confederate"]);

    await game.act("confederate", propose(shot!.id));
    await game.act("union", { acceptRewind: true });
    const now = await game.look();
    expect([now.view(), now.awaiting, now.rewindProposal]).toEqual([before, ["union"], undefined]);
  });

  it("cannot be to a secret action, and lapses", async () => {
    const game = await gameInPlay();
    const secret = (await game.act("union", COUNTERSIGN)).events[1]!.id;
    expect(await codeOf(game.act("union", propose(secret)))).toBe("SECRET_ACTION");
    expect(await codeOf(game.act("confederate", propose(secret)))).toBe("UNKNOWN_EVENT");
    await game.act("union", propose((await game.act("union", fireAt("c1"))).events[1]!.id));
    for (const side of ["union", "confederate", "union", "confederate"]) await game.act(side, END_PHASE);
    expect(await codeOf(game.act("confederate", { acceptRewind: true }))).toBe("NO_REWIND_PROPOSED");
  });
});
