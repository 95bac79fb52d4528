/** Whether play slows as a battle goes on. An early game and a late one take turns, an action at a time. */
import { arrivalsOf, playTogether, type Exchange } from "../match";
import { RecordedMatch, stage } from "../recorded-match";
import { table, type Findings } from "../report";
import { ServerProcess } from "../server-process";
import { median } from "../statistics";
import type { Workshop } from "../workshop";

export async function growth(workshop: Workshop): Promise<Findings> {
  const { catalogue } = workshop;
  const recordings = await workshop.recordings();
  const { data, stock } = await workshop.stocked((store) =>
    Promise.all(
      recordings.map(async (recording) => {
        const tenth = Math.floor(recording.plays.length / 10);
        // The very last action is left, for ending a game sets the analytics to work on it.
        const starts = [0, 4 * tenth, recording.plays.length - 1 - tenth];
        return { tenth, games: await Promise.all(starts.map((played) => stage(store, catalogue, recording, played))) };
      }),
    ),
  );
  const server = await ServerProcess.adjutant(data);
  const battles: ({ tenth: number } & Record<"first" | "middle" | "last", RecordedMatch>)[] = [];
  for (const { tenth, games } of stock) {
    const matches = await RecordedMatch.joinAll(server.url, games);
    const [first, middle, last] = matches as [RecordedMatch, RecordedMatch, RecordedMatch];
    battles.push({ tenth, first, middle, last });
  }
  // This warms the server up, on a part of the battle that is not measured.
  await Promise.all(battles.map(({ tenth, middle }) => playTogether([middle], 2 * tenth)));
  const [early, late]: [Exchange[], Exchange[]] = [[], []];
  for (const { tenth, first, middle, last } of battles) {
    for (let played = 0; played < tenth; played++) {
      early.push(await first.play());
      late.push(await last.play());
    }
    await Promise.all([first, middle, last].map((match) => match.close()));
  }
  await server.stop();

  const compare = (counts: (exchange: Exchange) => boolean): { earlyMs: number; lateMs: number; ratio: number } => {
    const medianOf = (exchanges: Exchange[]): number =>
      median(arrivalsOf(exchanges.filter(counts)).map(({ ms }) => ms));
    return { earlyMs: medianOf(early), lateMs: medianOf(late), ratio: medianOf(late) / medianOf(early) };
  };
  const [moves, all] = [compare(({ kind }) => kind === "move"), compare(() => true)];
  return {
    figures: { lateVsEarly: moves.ratio, growth: { moves, all } },
    table: table(
      ["Median of", "First tenth, ms", "Last tenth, ms", "Ratio"],
      [
        ["`move` actions", ...Object.values(moves)],
        ["All actions", ...Object.values(all)],
      ],
    ),
  };
}
