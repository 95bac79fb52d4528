/** What the commands that look back over one archived game have in common. */
import { availableParallelism } from "node:os";
import { Option } from "commander";
import type { Archive } from "../archives/checking";
import { rebuild } from "../archives/rebuilding";
import { GameError } from "../engine/errors";
import type { History } from "../engine/history/history";
import { must } from "../kernel";
import { DEFAULT_PLAYOUTS, DEFAULT_STAGES } from "../projections/chances/estimate";
import type { Chances } from "../projections/chances/figures";
import { estimateOnWorkers } from "../projections/chances/workers";
import { readArchiveFile } from "./archives/archive-file";
import { wholeNumber } from "./options";
import { Progress } from "./progress";
import type { Surroundings } from "./surroundings";

interface FinishedGame {
  readonly archive: Archive;
  readonly history: History;
}

export async function readFinishedGame(path: string, surroundings: Surroundings): Promise<FinishedGame> {
  const archive = await readArchiveFile(path);
  const history = await rebuild(archive, surroundings.catalogue());
  const { closing, hasBegun } = history.present.meta;
  if (!closing || !hasBegun) throw new GameError("NOT_FINISHED", "Its game has not been played to an end.");
  return { archive, history };
}

export interface ChancesOptions {
  readonly chances?: boolean;
  readonly playouts?: number;
  readonly stages?: number;
  readonly jobs: number;
}

export const chancesOptions = (): Option[] => [
  new Option("--chances", "have bots play its positions out, for each side's chance and the biggest swings"),
  new Option("--playouts <n>", `how often to play each out; by default, ${DEFAULT_PLAYOUTS}`).argParser(
    wholeNumber(1, 10_000),
  ),
  new Option("--stages <n>", `the most turns to estimate after; by default, ${DEFAULT_STAGES}`).argParser(
    wholeNumber(1, 1000),
  ),
  new Option("--jobs <n>", "how many playouts at once")
    .argParser(wholeNumber(1, 256))
    .default(availableParallelism(), "one for each core"),
];

export async function chancesIfAsked(
  { archive, history }: FinishedGame,
  options: ChancesOptions,
  surroundings: Surroundings,
): Promise<Chances | undefined> {
  if (!(options.chances ?? options.playouts ?? options.stages)) return undefined;
  const { jobs, playouts = DEFAULT_PLAYOUTS, stages = DEFAULT_STAGES } = options;
  const progress = new Progress(surroundings.stderr, 1, true);
  const get = async (hash: string): Promise<string> =>
    must(archive.files.find((file) => file.hash === hash)?.text, "scenario file");
  const onProgress = (share: number): void => progress.showShare(share, "playouts");
  const workforce = { jobs, plugIns: surroundings.catalogue().plugIns, content: { get }, onProgress };
  return estimateOnWorkers(history, { playouts, stages }, workforce).finally(() => progress.clear());
}
