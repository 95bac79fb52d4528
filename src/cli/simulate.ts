import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { bySide, SIDES, type Moment, type Side } from "../kernel";
import { archiveLines } from "../service/transfer/exporting";
import { textOf } from "../archives/lines";
import type { EventStore } from "../service/event-store";
import { Games } from "../service/games";
import type { Catalogue } from "../scenarios/catalogue";
import { Perspective } from "../engine/views/perspective";
import { playToEnd, type BattleResult } from "../service/bots/simulation";
import type { LoadedGame } from "../service/loaded-game";
import { openStore } from "../store";
import { MemoryStore } from "../store/memory";
import { collect, dataOption, scenariosOption, storeOption, wholeNumber } from "./options";
import { indented, print } from "./printing";
import { Progress } from "./progress";
import type { Surroundings } from "./surroundings";

interface SimulateOptions extends Partial<Record<Side, string>> {
  readonly games: number;
  readonly seed?: string;
  readonly bot: string;
  readonly option?: readonly string[];
  readonly scenarios?: string;
  readonly out?: string;
  readonly data?: string;
  readonly store?: string;
  readonly log?: boolean;
  readonly logAll?: boolean;
  readonly json?: boolean;
}

interface Played extends BattleResult {
  readonly seed?: string;
  /** The path of its archive. */
  readonly archive?: string;
  readonly log?: readonly string[];
}

const botsOf = (options: SimulateOptions): Record<Side, string> => bySide((side) => options[side] ?? options.bot);

/** Any game of a series can be played again alone, by giving its own seed. */
const seedOf = (seed: string | undefined, game: number): string | undefined =>
  seed === undefined || game === 1 ? seed : `${seed}-${game}`;

/** What happened, secrets included. The story of a battle reads better without its bookkeeping. */
const logOf = (loaded: LoadedGame, withBookkeeping = false): string[] =>
  new Perspective(loaded, "referee")
    .events()
    .filter(({ bookkeeping }) => withBookkeeping || !bookkeeping)
    .map(({ summary }) => summary);

async function writeArchive(store: EventStore, loaded: LoadedGame, folder: string): Promise<string> {
  const path = join(folder, `${loaded.id}.jsonl`);
  await writeFile(path, textOf(await archiveLines(store, loaded)));
  return path;
}

async function playOne(
  store: EventStore,
  catalogue: Catalogue,
  scenario: string,
  options: SimulateOptions,
  onProgress: (moment: Moment) => void,
): Promise<Played> {
  const { seed, out } = options;
  const games = new Games(store, catalogue);
  const bots = SIDES.map((side) => ({ side, kind: botsOf(options)[side] }));
  const { game } = await games.create({ scenario, options: options.option, bots, seed });
  const loaded = await games.load(game.gameId);
  const result = await playToEnd(loaded, onProgress).catch((cause: unknown) => {
    throw new Error(`The game could not be finished${seed === undefined ? "" : ` (seed ${seed})`}`, { cause });
  });
  const archive = out === undefined ? undefined : await writeArchive(store, loaded, out);
  return { ...result, seed, archive, log: options.log || options.logAll ? logOf(loaded, options.logAll) : undefined };
}

function describeGame({ seed, summary, turns, events, report, archive, log = [] }: Played, game: number): string[] {
  return [
    ...log,
    `Game ${game}${seed === undefined ? "" : ` (seed ${seed})`}: ${summary}`,
    ...indented([...report, `${turns} turns, ${events} events.`]),
    ...(archive === undefined ? [] : [`  Archive: ${archive}`]),
  ];
}

async function simulate(scenario: string, options: SimulateOptions, surroundings: Surroundings): Promise<void> {
  const catalogue = surroundings.catalogue(options.scenarios);
  const { title } = catalogue.scenario(scenario);
  if (options.out !== undefined) await mkdir(options.out, { recursive: true });
  const kept = (options.data ?? options.store) === undefined ? undefined : await openStore(options);
  const progress = new Progress(surroundings.stderr, options.games);
  const games: Played[] = [];
  try {
    for (let game = 1; game <= options.games; game++) {
      // A game that is not to be kept gets a store of its own, so that a long series does not fill memory.
      const store = kept ?? new MemoryStore();
      const seeded = { ...options, seed: seedOf(options.seed, game) };
      const played = await playOne(store, catalogue, scenario, seeded, (moment) => progress.show(game, moment));
      games.push(played);
      progress.clear();
      if (!options.json) print(surroundings, describeGame(played, game));
    }
  } finally {
    progress.clear();
    await kept?.close();
  }

  const bots = botsOf(options);
  const count = (winner: Side | null): number => games.filter((game) => game.winner === winner).length;
  const wins = bySide(count);
  const draws = count(null);
  const score = `Union (${bots.union}) ${wins.union}, Confederate (${bots.confederate}) ${wins.confederate}, drawn ${draws}`;
  print(surroundings, [options.json ? JSON.stringify({ scenario, bots, wins, draws, games }) : `${title}: ${score}.`]);
}

export const simulateCommand = (surroundings: Surroundings): Command =>
  new Command("simulate")
    .description("have bots play a scenario to the end, and report how it went")
    .argument("<scenario>", "a scenario's id, such as august-fury/brawner-farm")
    .option("--games <n>", "how many games to play", wholeNumber(1, 1_000_000), 1)
    .option("--seed <seed>", "fix the dice and the bots, so that the same games can be played again")
    .option("--bot <kind>", "the bot for both sides: tactical or random", "tactical")
    .option("--union <kind>", "the bot for the Union, in place of --bot")
    .option("--confederate <kind>", "the bot for the Confederates, in place of --bot")
    .option("--option <id>", "an optional rule or variant to play with; may be repeated", collect)
    .addOption(scenariosOption())
    .option("--out <dir>", "write each game's archive to this directory")
    .addOption(dataOption("keep the games in SQLite, in this directory; by default they are not kept"))
    .addOption(storeOption())
    .option("--log", "print each game's events, secrets included, less the bookkeeping")
    .option("--log-all", "print every event, the bookkeeping too")
    .option("--json", "print the results as one JSON object")
    .action((scenario: string, options: SimulateOptions) => simulate(scenario, options, surroundings));
