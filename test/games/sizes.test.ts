import { Catalogue } from "../../src/scenarios/catalogue";
import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { nightWatch, picketLine } from "../support/picket-line";
import { COUNTERSIGN, END_PHASE, gameInPlay, picketCatalogue } from "../support/service";

const MOVE = { picketLine: { move: { post: "u1", to: { yards: 5 } } } };

async function fill(game: any, seat: string, action: object): Promise<[number, string]> {
  for (let done = 0; ; done++) {
    const { refusal } = await game.act(seat, action);
    if (refusal) return [done, refusal.code];
  }
}

const limitedTo = (seat: number, game: number) => new Games(new MemoryStore(), picketCatalogue(), {}, { seat, game });

it("a seat that fills its share of the log is stopped, and its opponent is not", async () => {
  const game = await gameInPlay(limitedTo(20_000, 100_000));
  expect((await fill(game, "confederate", COUNTERSIGN))[1]).toBe("GAME_TOO_LARGE");
  expect((await game.act("union", END_PHASE)).refusal).toBeUndefined();
  expect((await game.act("confederate", { resign: true })).refusal).toBeUndefined();
});

it("a seat's share does not depend on what the other side has done in secret", async () => {
  const [quiet, busy] = [await gameInPlay(limitedTo(20_000, 100_000)), await gameInPlay(limitedTo(20_000, 100_000))];
  await fill(busy, "confederate", COUNTERSIGN);
  expect(await fill(busy, "union", MOVE)).toEqual(await fill(quiet, "union", MOVE));
});

it("a full game can be ended and forked, but not claimed from a side that cannot move", async () => {
  const game = await gameInPlay(limitedTo(100_000, 20_000), { secondsPerMove: 60 });
  await fill(game, "confederate", COUNTERSIGN);
  expect((await game.act("union", END_PHASE)).refusal?.code).toBe("GAME_TOO_LARGE");
  expect((await game.act("confederate", { claimOnTime: true })).refusal?.code).toBe("GAME_TOO_LARGE");
  await game.act("union", { offerDraw: true });
  expect((await game.act("confederate", { acceptDraw: true })).refusal).toBeUndefined();
  expect((await game.games.fork({ gameId: game.id })).invitations).toHaveLength(2);
});

it("no seat can grow a game past what its node can load", async () => {
  const store = new MemoryStore();
  const small = () => new Games(store, picketCatalogue(), { bytes: 400_000 });
  const game = await gameInPlay(small());
  for (const side of ["union", "confederate"]) await fill(game, side, COUNTERSIGN);
  expect((await game.act("union", { resign: true }, "last", small())).refusal).toBeUndefined();
});

describe("under a rule set that bounds nothing", () => {
  /** Its summaries quote the post's id, many times over. */
  const wordy = {
    ...picketLine,
    prepare(content: any) {
      const rules = picketLine.prepare(content);
      const decide = (state: any, side: any, { input }: any, dice: any) => {
        const decision: any = rules.decide(state, side, { kind: "endPhase", input: {} }, dice);
        const events = decision.events.map((event: any) => ({ ...event, summary: input.target?.repeat(20) ?? "" }));
        return { ...decision, events };
      };
      return { ...rules, decide };
    },
  };
  const games = () => new Games(new MemoryStore(), new Catalogue([wordy], [{ ...nightWatch(), ruleSet: wordy }]));

  it.each([
    ["whose events would not fit in an append", 50_000],
    ["that is itself too long", 70_000],
  ])("an action %s is refused", async (_, length) => {
    const game = await gameInPlay(games());
    const { cursor } = await game.look("union");
    const answer = await game.act("union", { picketLine: { fire: { target: `c${"1".repeat(length)}` } } });
    expect([answer.refusal?.code, answer.cursor]).toEqual(["ACTION_TOO_LARGE", cursor]);
    expect((await game.act("union", END_PHASE)).refusal).toBeUndefined();
  });
});

it("a note that ends in half an emoji is refused, and a whole one is not", async () => {
  const game = await gameInPlay();
  const event = (await game.look()).events()[0]!.id;
  const raise = async (note: string) => (await game.act("union", { raiseDispute: { event, note } })).refusal;
  expect(await raise("Hm 🤔".slice(0, -1))).toMatchObject({ code: "MALFORMED_ACTION", message: /raiseDispute\.note/ });
  expect(await raise("Hm 🤔")).toBeUndefined();
});
