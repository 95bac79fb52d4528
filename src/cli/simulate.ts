import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command, Option } from "commander";
import { bySide, type Side } from "../kernel";
import { counted } from "../kit";
import { readArchive } from "../archives/checking";
import { textOf } from "../archives/lines";
import { GameError } from "../engine/errors";
import type { When } from "../engine/hindsight/moments";
import type { Catalogue } from "../scenarios/catalogue";
import type { BattleResult } from "../service/bots/simulation";
import type { EventStore } from "../service/event-store";
import { importArchive } from "../service/transfer/importing";
import { openStore } from "../store";
import { aboutFile } from "./archives/archive-file";
import { dataOption, storeOption, wholeNumber } from "./options";
import { indented, print, printable } from "./printing";
import { Progress } from "./progress";
import { kindOf } from "./simulation/bot-modules";
import { botsOf, withBotOptions, type BotOptions } from "./simulation/bot-options";
import { findOrigin } from "./simulation/origin";
import { playSeries } from "./simulation/series";
import { plainScenario, scenarioOf, type Series } from "./simulation/simulator";
import { Spool } from "./simulation/spool";
import type { Surroundings } from "./surroundings";

interface SimulateOptions extends BotOptions, Pick<When, "turn" | "time" | "phase" | "before"> {
  readonly games: number;
  readonly jobs: number;
  readonly seed?: string;
  readonly from?: string;
  readonly at?: number;
  readonly out?: string;
  readonly data?: string;
  readonly store?: string;
  readonly log?: boolean;
  readonly logAll?: boolean;
  readonly json?: boolean;
}

/** One of the `games` that `--json` prints. */
interface GameReport extends BattleResult {
  readonly seed?: string;
  /** The path of its archive. */
  readonly archive?: string;
  readonly log?: readonly string[];
}

/** What `--json` prints. */
interface Results {
  readonly scenario: string;
  readonly bots: Record<Side, string>;
  readonly wins: Record<Side, number>;
  readonly draws: number;
  readonly games: readonly GameReport[];
}

const isToBeKept = ({ data, store }: SimulateOptions): boolean => (data ?? store) !== undefined;

async function startOf(
  catalogue: Catalogue,
  scenario: string | undefined,
  { from: path, at: cursor, turn, time, phase, before, option, pace }: SimulateOptions,
): Promise<Pick<Series, "scenario" | "options" | "pace" | "from">> {
  const when = { cursor, turn, time, phase, before };
  const misused = (message: string): GameError => new GameError("BAD_USER_INPUT", message);
  if (path !== undefined) {
    if (scenario !== undefined) throw misused("Give a scenario or --from, not both: an archive has its own scenario.");
    const { from, entry } = await aboutFile(path, () => findOrigin(path, when, catalogue));
    return { from, scenario: plainScenario(entry) };
  }
  if (scenario === undefined) throw misused("Name a scenario, or give an archive with --from.");
  if (Object.values(when).some((part) => part !== undefined)) throw misused("A moment needs an archive: give --from.");
  return { scenario: scenarioOf(catalogue, scenario), options: option, pace };
}

/** A game reaches the store only once it is over, so a service on that store never takes up its bots. */
async function keep(store: EventStore, catalogue: Catalogue, archive: readonly string[]): Promise<void> {
  const bytes = Array.from(textOf(archive), (text) => Buffer.from(text));
  await importArchive(store, catalogue, await readArchive(bytes));
}

async function writeArchive(folder: string, id: string, archive: readonly string[]): Promise<string> {
  const path = join(folder, `${id}.jsonl`);
  await writeFile(path, textOf(archive));
  return path;
}

function describeGame({ seed, summary, turns, events, report, archive, log = [] }: GameReport, game: number): string[] {
  return [
    ...log,
    `Game ${game}${seed === undefined ? "" : ` (seed ${seed})`}: ${summary}`,
    ...indented([...report, `${counted(turns, "turn")}, ${events} events.`]),
    ...(archive === undefined ? [] : [`  Archive: ${archive}`]),
  ];
}

/** The games come from the spool. */
async function printResults(stdout: Surroundings["stdout"], results: Results, spool: Spool): Promise<void> {
  stdout.write(printable(JSON.stringify(results).slice(0, -"]}".length)));
  await spool.copyTo(stdout);
  stdout.write("]}\n");
}

async function simulate(name: string | undefined, options: SimulateOptions, surroundings: Surroundings): Promise<void> {
  const { stdout, stderr } = surroundings;
  const { out } = options;
  const catalogue = surroundings.catalogue(options.scenarios);
  const series: Series = {
    ...(await startOf(catalogue, name, options)),
    bots: botsOf(options),
    log: options.logAll ? "all" : options.log ? "story" : undefined,
    wantsArchives: out !== undefined || isToBeKept(options),
  };
  const scenario = series.scenario.id;
  if (out !== undefined) await mkdir(out, { recursive: true });
  // The JSON object gives the score before the games, and a long series of those would fill memory.
  const spool = options.json ? await Spool.open() : undefined;
  const progress = new Progress(stderr, options.games);
  const wins = bySide(() => 0);
  let draws = 0;
  let store: EventStore | undefined;
  try {
    if (isToBeKept(options)) store = await openStore(options);
    const schedule = { ...options, onProgress: progress.show.bind(progress) };
    for await (const { game, seed, result, log, archive = [] } of playSeries([series], catalogue, schedule)) {
      if (store) await keep(store, catalogue, archive);
      const path = out === undefined ? undefined : await writeArchive(out, result.id, archive);
      const report: GameReport = { ...result, seed, archive: path, log };
      if (result.winner === null) draws++;
      else wins[result.winner]++;
      progress.clear();
      if (spool) await spool.add((game > 1 ? "," : "") + printable(JSON.stringify(report)));
      else print(surroundings, describeGame(report, game));
      // Waits for a slow reader, so that unread output does not gather in memory.
      await new Promise((resolve) => stdout.write("", resolve));
    }

    const bots = bySide((side) => kindOf(series.bots[side]));
    if (spool) {
      await printResults(stdout, { scenario, bots, wins, draws, games: [] }, spool);
    } else {
      const score = `Union (${bots.union}) ${wins.union}, Confederate (${bots.confederate}) ${wins.confederate}`;
      print(surroundings, [`${series.scenario.title}: ${score}, drawn ${draws}.`]);
    }
  } finally {
    progress.clear();
    await Promise.all([store?.close(), spool?.close()]);
  }
}

export const simulateCommand = (surroundings: Surroundings): Command =>
  withBotOptions(new Command("simulate"))
    .argument("[scenario]", "a scenario's id, such as august-fury/brawner-farm")
    .option("--games <n>", "how many games to play", wholeNumber(1, 1_000_000), 1)
    .option("--jobs <n>", "how many to play at once, on worker threads", wholeNumber(1, 256), 1)
    .option("--seed <seed>", "fix the dice and the bots, so that the same games can be played again")
    .addOption(
      new Option("--from <archive>", "begin at a moment of this game; by default, its last").conflicts([
        "option",
        "pace",
      ]),
    )
    .option("--turn <n>", "with --from: as this turn began", wholeNumber(0, 2 ** 31 - 1))
    .option("--time <time>", "with --from: when the game's clock first read so")
    .option("--phase <phase>", "with --from: as this phase began; give --turn or --time too, or it is the first")
    .addOption(
      new Option("--at <n>", "with --from: at this cursor of the referee's, as replay counts them")
        .argParser(wholeNumber(0, 2 ** 31 - 1))
        .conflicts(["turn", "time", "phase", "before"]),
    )
    .addOption(
      new Option("--before <event>", "with --from: just before this event's action").conflicts([
        "turn",
        "time",
        "phase",
      ]),
    )
    .option("--out <dir>", "write each game's archive to this directory")
    .addOption(dataOption("keep the games in SQLite, in this directory; by default they are not kept"))
    .addOption(storeOption())
    .option("--log", "print each game's events, secrets included, less the bookkeeping")
    .option("--log-all", "print every event, the bookkeeping too")
    .option("--json", "print the results as one JSON object")
    .action((scenario: string | undefined, options: SimulateOptions) => simulate(scenario, options, surroundings));
