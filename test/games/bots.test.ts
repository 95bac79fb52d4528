import { SIDES } from "../../src/kernel";
import { BotRunner } from "../../src/service/bots/runner";
import { Games } from "../../src/service/games";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH, nightWatch } from "../support/picket-line";
import { END_PHASE, node, picketCatalogue, seatedGame, until } from "../support/service";

const runners: BotRunner[] = [];
afterEach(() => Promise.all(runners.splice(0).map((runner) => runner.stop())));

function withBots(games = node()) {
  const faults: unknown[] = [];
  const runner = new BotRunner(games.cache, (fault) => faults.push(fault));
  runners.push(runner);
  return { games, runner, faults };
}

const botGame = async (games: Games, kind: string, seed?: string) =>
  (await games.create({ scenario: NIGHT_WATCH, seed, bots: SIDES.map((side) => ({ side, kind })) })).game.gameId;

async function storyOf(games: Games, id: string) {
  await until(async () => (await games.look(id))?.meta.status === "FINISHED");
  return (await games.look(id, { as: "referee" }))!.events().map(({ type, data, rolls }) => ({ type, data, rolls }));
}

describe("a bot", () => {
  it("answers a player", async () => {
    const { games, faults } = withBots();
    const game = await seatedGame(games, { bots: [{ side: "confederate", kind: "tactical" }] });
    for (const turn of [1, 2]) {
      await game.act("union", END_PHASE);
      await until(async () => (await game.look()).moment?.turn === turn);
    }
    expect((await game.look()).events().filter(({ type }) => type === "picket-line.fired")).toHaveLength(1);
    expect(faults).toEqual([]);
  });

  it("plays the same game from the same seed", async () => {
    const { games } = withBots();
    const [first, again, other] = await Promise.all(
      ["a", "a", "b"].map(async (seed) => storyOf(games, await botGame(games, "random", seed))),
    );
    expect(again).toEqual(first);
    expect(other?.slice(1, -1)).not.toEqual(first?.slice(1, -1));
  });

  it("is resumed after a restart, and its turn is played once though two nodes take it up", async () => {
    const alone = withBots();
    const expected = await storyOf(alone.games, await botGame(alone.games, "random", "a"));
    const store = new MemoryStore();
    const id = await botGame(node(store), "random", "a");
    const nodes = [withBots(node(store)), withBots(node(store))];
    const { history } = await node(store).load(id);
    for (const { runner } of nodes) runner.resume(id, history.present.meta, history.length);
    expect(await storyOf(node(store), id)).toEqual(expected);
    expect(nodes.flatMap(({ faults }) => faults)).toEqual([]);
  });

  it("lets a short game finish while a long one goes on", async () => {
    const { games } = withBots(new Games(new MemoryStore(), picketCatalogue(nightWatch({ turns: 1e9 }))));
    const long = await botGame(games, "tactical");
    const short = await seatedGame(games);
    await until(async () => (await games.look(long))!.cursor > 50);
    expect((await short.act("union", { resign: true })).refusal).toBeUndefined();
    expect((await games.look(long))?.meta.status).toBe("PLAYING");
  });

  it("whose action is refused is reported, and its phase is ended for it", async () => {
    const { games, faults } = withBots();
    const story = await storyOf(games, await botGame(games, "mutinous"));
    const taken = story.filter(({ type }) => type === "game.actionTaken").map(({ data }: any) => data.actionInput);
    expect(taken).toEqual(Array(8).fill(END_PHASE));
    expect(faults).toHaveLength(8);
    expect(faults[0]).toMatchObject({
      message: expect.stringMatching(/^The mutinous bot playing union failed at cursor \d+$/),
      cause: { message: expect.stringMatching(/u99.* was refused \(CANNOT_FIRE\)/) },
    });
  });
});
