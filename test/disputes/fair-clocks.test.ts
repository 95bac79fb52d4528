/**
 * Nobody loses on time for what he could not help.
 *
 * @jest-environment node
 */
import { StoreUnavailable } from "../../src/service/event-store";
import { MemoryStore } from "../../src/store/memory";
import { END_PHASE, gameInPlay, node, seatedGame } from "../support/service";

const HOUR = 3600;
const pass = (seconds: number) => jest.advanceTimersByTime(seconds * 1000);
const setClockBy = (seconds: number) => jest.setSystemTime(Date.now() + seconds * 1000);

beforeEach(() => jest.useFakeTimers({ doNotFake: ["nextTick", "setImmediate", "queueMicrotask"] }));
afterEach(() => jest.useRealTimers());

async function timedGame(secondsPerMove = 60, terms = {}) {
  const store = new MemoryStore();
  const game = await gameInPlay(node(store), { secondsPerMove, ...terms });
  /** The Confederates' claim fails now and until so many seconds have passed, and then succeeds. */
  const expectUnionToHave = async (seconds: number, claimant = "confederate", on = game.games) => {
    const claim = async () => (await game.act(claimant, { claimOnTime: true }, "claim", on)).refusal?.code;
    const answers = [await claim()];
    for (const wait of [seconds - 1, 2]) {
      pass(wait);
      answers.push(await claim());
    }
    expect(answers).toEqual(["NOT_OVERDUE", "NOT_OVERDUE", undefined]);
  };
  return { ...game, store, expectUnionToHave };
}

it("a move that began while the clock was an hour slow gets its time once the clock is put right", async () => {
  const game = await timedGame();
  await game.act("union", END_PHASE);
  setClockBy(-HOUR);
  await game.act("confederate", END_PHASE);
  setClockBy(HOUR);
  await game.expectUnionToHave(60);
});

it("a clock that jumps ahead takes no time from a move", async () => {
  const game = await timedGame();
  setClockBy(HOUR);
  expect((await game.look("confederate")).legalActions().map(({ kind }) => kind)).not.toContain("claimOnTime");
  await game.expectUnionToHave(60);
});

it("a move that the service was down for gets its time after the restart", async () => {
  const game = await timedGame();
  pass(HOUR);
  await game.expectUnionToHave(60, "confederate", node(game.store));
});

it("a restart adds at most a day, and nothing to a move that has longer left", async () => {
  const [late, early] = [await timedGame(7 * 24 * HOUR), await timedGame(40 * 24 * HOUR)];
  pass(30 * 24 * HOUR);
  const restarted = node(early.store);
  await late.expectUnionToHave(24 * HOUR, "confederate", node(late.store));
  await early.expectUnionToHave(9 * 24 * HOUR - 1, "confederate", restarted);
});

it("a move that the store would not take gets its time again", async () => {
  const game = await timedGame();
  pass(59);
  jest.spyOn(game.store, "append").mockRejectedValueOnce(new StoreUnavailable("The disk is full."));
  await expect(game.act("union", END_PHASE)).rejects.toThrow(StoreUnavailable);
  await game.expectUnionToHave(60);
});

it("a seat that changes hands gets its time from when it is taken", async () => {
  const game = await timedGame();
  pass(HOUR);
  const invitation = await game.games.reissue(game.id, { seat: "union" }, { isOperator: true });
  expect((await game.act("confederate", { claimOnTime: true })).refusal?.code).toBe("NOT_OVERDUE");
  pass(30);
  await game.games.claim(invitation);
  await game.expectUnionToHave(60);
});

it("issuing one seat again gives the other no time", async () => {
  const game = await timedGame();
  pass(50);
  game.tokens.confederate = (
    await game.games.claim(await game.games.reissue(game.id, { seat: "confederate" }, { isOperator: true }))
  ).token;
  await game.expectUnionToHave(10);
});

it("a bot that the service has not got round to does not lose", async () => {
  const game = await seatedGame(node(), { secondsPerMove: 60, bots: [{ side: "confederate", kind: "tactical" }] });
  await game.act("union", END_PHASE);
  pass(HOUR);
  expect((await game.act("union", { claimOnTime: true })).refusal?.code).toBe("NOT_OVERDUE");
});
