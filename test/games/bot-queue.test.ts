import { setImmediate as nextTurn } from "node:timers/promises";
import { SIDES } from "../../src/kernel";
import { Perspective } from "../../src/engine/views/perspective";
import { BotRunner, type RunnerOptions } from "../../src/service/bots/runner";
import { callingThread, WorkerUnavailable, type Thinker } from "../../src/service/bots/thinker";
import { deleteGame } from "../../src/service/deletions";
import { Games } from "../../src/service/games";
import type { LoadedGame } from "../../src/service/loaded-game";
import { MemoryStore } from "../../src/store/memory";
import { NIGHT_WATCH, nightWatch } from "../support/picket-line";
import { COUNTERSIGN, END_PHASE, node, picketCatalogue, seatedGame, until } from "../support/service";

const BOTS = SIDES.map((side) => ({ side, kind: "tactical" }));
const AGAINST_A_BOT = { bots: [{ side: "confederate", kind: "tactical" }] };

const runners: BotRunner[] = [];
afterEach(() => Promise.all(runners.splice(0).map((runner) => runner.stop())));

/** `asked` lists the game of each choice. `before` may delay a choice, or fail it. */
function withBots(games: Games, options: RunnerOptions = {}, before?: (loaded: LoadedGame) => unknown) {
  const faults: any[] = [];
  const asked: string[] = [];
  const newThinker = (): Thinker => {
    const thinker = callingThread();
    const choose: Thinker["choose"] = async (loaded, request) => {
      asked.push(loaded.id);
      const action = await thinker.choose(loaded, request);
      await before?.(loaded);
      return action;
    };
    return { ...thinker, choose };
  };
  const runner = new BotRunner(games.cache, (fault) => faults.push(fault), { ...options, newThinker });
  runners.push(runner);
  const idle = () => until(() => runner.census.busy + runner.census.queued === 0);
  return { runner, faults, asked, idle };
}

async function botOnlyGames(games: Games, count: number): Promise<string[]> {
  const ids: string[] = [];
  while (ids.length < count) ids.push((await games.create({ scenario: NIGHT_WATCH, bots: BOTS })).game.gameId);
  return ids;
}

const statusOf = async (games: Games, id: string) => (await games.look(id))?.meta.status;
const endless = () => new Games(new MemoryStore(), picketCatalogue(nightWatch({ turns: 1e9 })));

describe("bot-only games", () => {
  it("are played oldest first, no more at once than the cap, and all finish", async () => {
    const games = node();
    let most = 0;
    const bots = withBots(games, { botOnlyGames: 2 }, () => (most = Math.max(most, bots.runner.census.busy)));
    const ids = await botOnlyGames(games, 7);
    await bots.idle();
    expect([...new Set(bots.asked)]).toEqual(ids);
    expect(most).toBe(2);
    expect(await Promise.all(ids.map((id) => statusOf(games, id)))).toEqual(Array(7).fill("FINISHED"));
  });

  it("wait by id: the cache may drop one, and it is loaded again when its turn comes", async () => {
    const games = new Games(new MemoryStore(), picketCatalogue(), { games: 2 });
    const created = new Set<LoadedGame>();
    const played = new Set<LoadedGame>();
    const bots = withBots(games, { botOnlyGames: 1 }, (loaded) => played.add(loaded));
    for (let count = 0; count < 6; count++) created.add(await games.load((await botOnlyGames(games, 1))[0]));
    await bots.idle();
    expect([...played].map(({ id }) => id)).toEqual([...created].map(({ id }) => id));
    expect(played.has([...created][2])).toBe(false);
  });

  it("are not played by a node whose cap is 0, though people's games are", async () => {
    const games = node();
    const { runner, asked } = withBots(games, { botOnlyGames: 0 });
    await botOnlyGames(games, 3);
    const game = await seatedGame(games, AGAINST_A_BOT);
    await until(() => asked.length > 0 && runner.census.busy === 0);
    expect([asked, runner.census.queued]).toEqual([[game.id], 3]);
  });

  it("go to the back of the queue if another node has begun them", async () => {
    const store = new MemoryStore();
    const [taken, free] = await botOnlyGames(node(store), 2);
    const { runner, asked, idle } = withBots(node(store), { botOnlyGames: 1 });
    const { history } = await node(store).load(taken);
    runner.resume(taken, history.present.meta, history.length - 1);
    runner.resume(free, history.present.meta, history.length);
    await idle();
    expect([...new Set(asked)]).toEqual([free, taken]);
  });

  it("give way while a person plays against a bot", async () => {
    const games = endless();
    const { asked } = withBots(games);
    await botOnlyGames(games, 4);
    await until(() => asked.length > 40);
    const game = await seatedGame(games, AGAINST_A_BOT);
    const start = asked.length;
    for (let turn = 1; turn <= 30; turn++) {
      await game.act("union", END_PHASE);
      while (!(await game.look()).awaiting.includes("union")) await nextTurn();
    }
    // On equal terms they would have had at least one choice for each of his bot's.
    const since = asked.slice(start);
    const his = since.filter((id) => id === game.id).length;
    expect(since.length - his).toBeLessThan(his);
  });
});

it("one visitor's forty games against a bot do not come before another's one", async () => {
  const games = node();
  const { runner, asked, idle } = withBots(games);
  const play = async (address: string) => {
    const { id } = await seatedGame(games, AGAINST_A_BOT);
    runner.noteVisitor(id, address);
    return id;
  };
  await Promise.all(Array.from({ length: 40 }, () => play("greedy")));
  const modest = await play("modest");
  const start = asked.length;
  await idle();
  expect(asked).toHaveLength(41);
  expect(start).toBeLessThan(20);
  expect(asked.indexOf(modest) - start).toBeLessThanOrEqual(4);
});

describe("a bot", () => {
  it("chooses again if its side learns something while it thinks", async () => {
    const games = node();
    let game: Awaited<ReturnType<typeof seatedGame>> | undefined = undefined;
    const { asked, faults, idle } = withBots(games, {}, () => asked.length === 1 && game!.act("union", END_PHASE));
    game = await seatedGame(games, AGAINST_A_BOT);
    await idle();
    expect([asked.length, faults, (await game.look()).moment?.turn]).toEqual([2, [], 1]);
  });

  it("does not choose again for the enemy's secrets", async () => {
    const games = node();
    let game: Awaited<ReturnType<typeof seatedGame>> | undefined = undefined;
    const { asked, faults, idle } = withBots(games, {}, () => game!.act("union", COUNTERSIGN));
    game = await seatedGame(games, AGAINST_A_BOT);
    await idle();
    expect([asked.length, faults, (await game.look()).awaiting]).toEqual([1, [], ["union"]]);
  });

  it("waits for a worker that cannot start, and nothing is played in its place", async () => {
    const games = node();
    const { asked, faults, idle } = withBots(games, {}, () => {
      if (asked.length === 3) throw new WorkerUnavailable("No more processes");
    });
    const [id] = await botOnlyGames(games, 1);
    await idle();
    expect(faults).toEqual([expect.any(WorkerUnavailable)]);
    const shots = (await games.look(id))!.events().filter(({ type }) => type === "picket-line.fired");
    expect(shots).toHaveLength(6);
  });

  it.each(["at once", "late"])("stops quietly when its game is deleted and the node hears %s", async (when) => {
    const store = new MemoryStore();
    const games = node(store);
    if (when === "at once") games.cache.start(() => undefined);
    const { asked, faults, idle } = withBots(games, { botOnlyGames: 1 }, async (loaded) => {
      if (asked.length !== 2) return;
      await deleteGame(store, loaded.id);
      if (when === "at once") await until(() => loaded.isWithdrawn);
    });
    const [deleted, next] = await botOnlyGames(games, 2);
    await idle();
    await games.cache.close();
    expect([asked.filter((id) => id === deleted).length, faults]).toEqual([2, []]);
    expect(await statusOf(games, next)).toBe("FINISHED");
  });

  it("is not started for a game that has gone, or whose bots are a user's modules", async () => {
    const [elsewhere, games] = [node(), node()];
    const { id, history } = await elsewhere.load((await botOnlyGames(elsewhere, 1))[0]);
    const { runner, asked, faults, idle } = withBots(games);
    const seats = SIDES.map((side) => ({ id: side, bot: "module:mine" }));
    runner.resume(id, { ...history.present.meta, seats }, history.length);
    expect(runner.census.queued).toBe(0);
    runner.resume(id, history.present.meta, history.length);
    expect(runner.census.queued).toBe(1);
    await idle();
    expect([asked, faults]).toEqual([[], []]);
  });

  it("stops when its seat has used up its share of the game, and tries no other action", async () => {
    const catalogue = picketCatalogue(nightWatch({ turns: 1e9 }));
    const games = new Games(new MemoryStore(), catalogue, {}, { seat: 10_000, game: 1e9 });
    const { asked, faults, idle } = withBots(games);
    const [id] = await botOnlyGames(games, 1);
    await idle();
    const taken = new Perspective(await games.load(id), "referee")
      .events()
      .filter(({ type }) => type === "game.actionTaken");
    expect(asked).toHaveLength(taken.length + 1);
    expect(faults.map(({ message }) => message)).toEqual([expect.stringMatching(/has stopped \(GAME_TOO_LARGE\)/)]);
  });
});
