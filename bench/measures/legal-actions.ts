/** What it costs to list the legal actions of the side that is about to act, through the battle and at its worst. */
import { must, Perspective } from "../built";
import type { Recording } from "../recording";
import { advance, loadCopy } from "../replay";
import { table, type Findings } from "../report";
import { median, milliseconds, percentile } from "../statistics";
import type { Workshop } from "../workshop";

const EVERY = 10;
/** The slowest are timed again, so that a pause of the collector's is not taken for the worst position. */
const RETIMED = 10;

async function timeAt({ catalogue }: Workshop, recording: Recording, actions: readonly number[]): Promise<number[]> {
  const game = await loadCopy(catalogue, recording, 0);
  return actions.map((index) => {
    advance(game, recording, index);
    const { side } = must(recording.plays[index], "action");
    return milliseconds(() => new Perspective(game, side).legalActions());
  });
}

export async function legalActions(workshop: Workshop): Promise<Findings> {
  const recording = await workshop.recording();
  const { plays } = recording;
  // There is most to choose from as a phase begins.
  const sampled = [...plays.keys()].filter((index) => index % EVERY === 0 || plays[index - 1]?.kind === "endPhase");
  const times = await timeAt(workshop, recording, sampled);
  const threshold = percentile(times, 1 - RETIMED / times.length);
  const slowest = sampled.filter((_, order) => (times[order] ?? 0) >= threshold);
  const again: number[][] = [];
  for (let run = 0; run < 3; run++) again.push(await timeAt(workshop, recording, slowest));
  const retimed = slowest.map((_, order) => median(again.map((run) => run[order] ?? 0)));
  const worstMs = Math.max(...retimed);

  const index = must(slowest[retimed.indexOf(worstMs)], "worst position");
  const worst = new Perspective(
    await loadCopy(workshop.catalogue, recording, index),
    must(plays[index], "action").side,
  );
  const { turn, phase } = must(worst.moment, "moment");
  const figures = { positions: times.length, p50Ms: median(times), p99Ms: percentile(times, 0.99), worstMs };
  const worstAt = `turn ${turn}, ${phase}, ${worst.legalActions().length} actions`;
  return {
    figures: { legalActions: { ...figures, worstAt } },
    table: table(["Positions", "p50, ms", "p99, ms", "Worst, ms", "Worst at"], [[...Object.values(figures), worstAt]]),
  };
}
