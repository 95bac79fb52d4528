/** `adjutant study`: many games of a scenario, alone or paired by seed with a second. */
import { writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command, Option } from "commander";
import { bySide, must } from "../../kernel";
import { counted, listed } from "../../kit";
import { FEWEST_SAMPLES } from "../../projections/analytics/statistics";
import type { Catalogue } from "../../scenarios/catalogue";
import { inColumns } from "../columns";
import { wholeNumber } from "../options";
import { print, printable } from "../printing";
import { Progress } from "../progress";
import type { WithPlugIns } from "../rules-option";
import { kindOf } from "../simulation/bot-modules";
import { botsOf, withBotOptions, type BotOptions } from "../simulation/bot-options";
import type { GameFigures } from "../simulation/figures";
import { playSeries } from "../simulation/series";
import { findingsOf } from "./findings";
import { fingerprintOf, Journal } from "./journal";
import { studyPage } from "./page";
import { subjectsOf, type Subjects } from "./subjects";
import { keyTo, tableOf, verdictOn } from "./wording";

const STUDIES = "adjutant-studies";

interface StudyOptions extends BotOptions {
  readonly games: number;
  readonly jobs: number;
  readonly seed: string;
  readonly against?: string;
  readonly out?: string;
  readonly json?: boolean;
}

async function play(
  subjects: Subjects,
  catalogue: Catalogue,
  options: StudyOptions,
  journal: Journal,
  progress: Progress,
): Promise<void> {
  const { games, jobs, seed } = options;
  // The last game that is kept is played again, so that the journal can tell if the rules or the bots have changed.
  const first = Math.max(1, Math.min(games, journal.pairs.length));
  const schedule = { games, first, jobs, seed, onProgress: progress.show.bind(progress) };
  const variants = subjects.map(({ series }) => series);
  let pair: GameFigures[] = [];
  try {
    for await (const played of playSeries(variants, catalogue, schedule)) {
      pair.push(must(played.figures, "figures"));
      if (pair.length < subjects.length) continue;
      await journal.add(played.game, must(played.seed, "seed"), pair);
      pair = [];
    }
  } finally {
    progress.clear();
  }
}

async function study(name: string, options: StudyOptions, surroundings: WithPlugIns): Promise<void> {
  const { games, seed, option = [] } = options;
  const { stderr } = surroundings;
  const catalogue = surroundings.catalogue(options.scenarios);
  const subjects = subjectsOf(name, options, catalogue, surroundings);
  const [{ scales, series }, against] = subjects;
  const fingerprint = await fingerprintOf(subjects, seed);
  const out = options.out ?? join(STUDIES, `${series.scenario.id.replace(/\W+/g, "-")}-${fingerprint.slice(0, 8)}`);
  const journal = await Journal.open(out, fingerprint);
  const kept = journal.pairs.length;
  const note = kept > 0 ? `Resuming after game ${Math.min(kept, games)}` : "If stopped, the same command will resume";
  stderr.write(`${printable(`${note} from ${out}.`)}\n`);
  await play(subjects, catalogue, options, journal, new Progress(stderr, games, true));

  const pairs = journal.pairs.slice(0, games);
  const findings = findingsOf(subjects, pairs);
  const bots = bySide((side) => kindOf(botsOf(options)[side]));
  const heading =
    `${counted(games, "game")} of ${name}${option.length > 0 ? ` with ${listed(option)}` : ""}` +
    `${against ? `, each played again with the same seed (${against.name})` : ""}. ` +
    `Union ${bots.union}, Confederate ${bots.confederate}; seed ${seed}.`;
  const page = join(out, "study.html");
  await writeFile(page, studyPage(heading, subjects, pairs, findings));
  const verdict = verdictOn(findings);
  if (options.json) {
    const result = { scenario: series.scenario.id, games, seed, bots, verdict, ...findings, out, page };
    return print(surroundings, [JSON.stringify(result)]);
  }
  const table = inColumns(tableOf(findings, scales));
  print(surroundings, [heading, "", ...table, "", verdict, keyTo(scales), `Charts: ${page}`]);
}

export const studyCommand = (surroundings: WithPlugIns): Command =>
  withBotOptions(new Command("study"))
    .argument("<scenario>", "a scenario's id or file")
    .option("--against <option|file>", "play each game again with this option, or in this scenario's file or id")
    .option("--games <n>", "how many games to play, of each", wholeNumber(FEWEST_SAMPLES, 100_000), 100)
    .option("--seed <seed>", "fixes the dice and the bots, as simulate's does", "study")
    .addOption(
      new Option("--jobs <n>", "how many to play at once, on worker threads")
        .argParser(wholeNumber(1, 256))
        .default(availableParallelism(), "one for each core"),
    )
    .option("--out <dir>", `keep the games and the page here; by default, in a folder of ${STUDIES}`)
    .option("--json", "print the result as one JSON object")
    .action((name: string, options: StudyOptions) => study(name, options, surroundings));
