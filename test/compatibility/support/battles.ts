/** Plays the games that a release keeps, under any rule set. */
import { committedDice, NO_ROLLS } from "../../../src/engine/dice";
import type { RuleSet, Side } from "../../../src/kernel";
import type { Catalogue } from "../../../src/scenarios/catalogue";
import { Games } from "../../../src/service/games";
import { MemoryStore } from "../../../src/store/memory";
import { Sitting, type Bots } from "./sitting";

/** A take-back, a rewind, an answered dispute, an open one and a replaced token. */
async function quarrel(games: Games, game: Sitting): Promise<void> {
  let taker: Side = "union";
  const canTakeBack = (side: Side): boolean => !game.now.refusalOf({ takeBack: true }, (taker = side));
  if (!(await game.playUntil(canTakeBack))) throw new Error("No action of the whole game could be taken back");
  await game.act(taker, { takeBack: true });

  await game.playActions(1);
  const { id: beforeEvent } = game.now.events().at(-1)!;
  await game.act("referee", { rewind: { beforeEvent, note: "Again, please." } });

  const { id: event } = game.now.events().findLast(({ audience }) => audience === "public")!;
  const [, raised] = await game.act("union", { raiseDispute: { event, note: "Why so?" } });
  await game.act("referee", { answerDispute: { dispute: raised.id, note: "It stands." } });
  await game.act("confederate", { raiseDispute: { event, note: "Does it?" } });
  game.tokens.union = (await games.replaceToken(game.tokens.union)).token;
}

interface Match {
  readonly scenario: string;
  readonly seed: string;
  readonly bots?: Bots;
}

async function begin(games: Games, { scenario, seed, bots }: Match): Promise<Sitting> {
  const game = await Sitting.at(games, await games.create({ scenario, seed, referee: true }), bots);
  await quarrel(games, game);
  return game;
}

const EARLY_STOP = 4;
const SEEDS = 6;

const playToInterruption = (game: Sitting, lastTurn = Infinity): Promise<boolean> =>
  game.playUntil(() => game.turn > lastTurn || (game.isUnderWay && game.interrupted));

/** Whether play stops for a choice is up to the bots and the dice, so they are tried in memory, for an early stop first. */
async function interruptedMatch(catalogue: Catalogue, ruleSet: RuleSet, scenario: string): Promise<Match | undefined> {
  const kinds = Object.keys(ruleSet.bots).filter((kind) => kind !== "veteran");
  const pairs = kinds.flatMap((union) => kinds.map((confederate) => ({ union, confederate })));
  for (const lastTurn of [EARLY_STOP, Infinity]) {
    for (let attempt = 1; attempt <= SEEDS; attempt++) {
      for (const bots of pairs) {
        const match = { scenario, seed: `unfinished-${attempt}`, bots };
        const game = await begin(new Games(new MemoryStore(), catalogue), match);
        if ((await playToInterruption(game, lastTurn)) && game.turn <= lastTurn) return match;
      }
    }
  }
  return undefined;
}

/** The least in turns times forces, which is roughly what a log grows with. */
export async function shortestScenario(games: Games, ruleSet: RuleSet): Promise<string> {
  const lengths = [];
  for (const scenario of games.catalogue.scenarios.filter((each) => each.ruleSet === ruleSet.id)) {
    const { rules } = await games.prepare(scenario);
    const { state } = rules.begin([], committedDice("", "", NO_ROLLS));
    lengths.push({ id: scenario.id, length: rules.moment(state).lastTurn * JSON.stringify(state).length });
  }
  if (lengths.length === 0) throw new Error(`${ruleSet.title} has no scenario`);
  return lengths.sort((a, b) => a.length - b.length)[0].id;
}

/** Fixtures are kept for good, so the referee ends a battle that runs longer. */
const MOST_EVENTS = 500;

/** The parent comes before its fork, as an import needs. */
export async function playBattles(games: Games, ruleSet: RuleSet, scenario: string) {
  const finished = await begin(games, { scenario, seed: "finished" });
  if (await finished.playUntil(() => finished.loaded.history.length >= MOST_EVENTS)) {
    await finished.act("referee", { adjudicate: { winner: "confederate", note: "We are out of time." } });
  }

  const match = await interruptedMatch(games.catalogue, ruleSet, scenario);
  const unfinished = await begin(games, match ?? { scenario, seed: "unfinished" });
  const stopped = match ? playToInterruption(unfinished) : unfinished.playUntil(() => unfinished.isUnderWay);
  if (!(await stopped)) throw new Error(`${scenario} ended before it could be left unfinished`);

  const forked = await games.fork(
    { gameId: unfinished.loaded.id, referee: true, seed: "fork" },
    unfinished.tokens.referee,
  );
  const fork = await Sitting.at(games, forked);
  await fork.playActions(2);
  return { finished, unfinished, fork };
}
