/**
 * Past views against present ones. A view is cached once made, so each is asked for once: the present ones of a copy
 * of the game as it reaches each moment, and the past ones of a finished copy, in random order.
 */
import type { LoadedGame } from "../../src/service/loaded-game";
import type { Side } from "../../src/kernel";
import { must, Perspective, SIDES } from "../built";
import { advance, loadCopy } from "../replay";
import { table, type Findings } from "../report";
import { median, seededRandom } from "../statistics";
import type { Workshop } from "../workshop";

const MOMENTS = 60;

interface Timing {
  readonly made: number;
  /** Made and written as JSON, as the API must. */
  readonly written: number;
}

function timeView(game: LoadedGame, side: Side, at?: number): Timing {
  const start = performance.now();
  const view = new Perspective(game, side).view(at);
  const made = performance.now() - start;
  JSON.stringify(view);
  return { made, written: performance.now() - start };
}

export async function views(workshop: Workshop): Promise<Findings> {
  const { catalogue, settings } = workshop;
  const recording = await workshop.recording();
  const random = seededRandom(1862);
  const [present, past]: [Timing[], Timing[]] = [[], []];
  // Round 0 warms up.
  for (let round = 0; round <= (settings.quick ? 1 : 5); round++) {
    const picked = new Set(Array.from({ length: MOMENTS }, () => Math.floor(random() * recording.plays.length)));
    const moments = [...picked].map((index, order) => {
      const { before, after } = must(recording.plays[index], "action");
      const side = must(SIDES[order % SIDES.length], "side");
      return { index, side, cursor: before[side] + Math.ceil(random() * (after[side] - before[side])) };
    });
    const growing = await loadCopy(catalogue, recording, 0);
    const presents = moments
      .toSorted((one, other) => one.index - other.index)
      .map(({ index, side }) => {
        advance(growing, recording, index + 1);
        return timeView(growing, side);
      });
    const finished = await loadCopy(catalogue, recording);
    const pasts = moments.map(({ side, cursor }) => timeView(finished, side, cursor));
    if (round === 0) continue;
    present.push(...presents);
    past.push(...pasts);
  }
  const compare = (part: keyof Timing): { pastMs: number; presentMs: number; ratio: number } => {
    const pastMs = median(past.map((timing) => timing[part]));
    const presentMs = median(present.map((timing) => timing[part]));
    return { pastMs, presentMs, ratio: pastMs / presentMs };
  };
  const [made, written] = [compare("made"), compare("written")];
  return {
    figures: { pastVsPresentView: made.ratio, views: { made, written } },
    table: table(
      ["A side's view", "Past, ms", "Present, ms", "Ratio"],
      [
        ["Made", ...Object.values(made)],
        ["Made and written as JSON", ...Object.values(written)],
      ],
    ),
  };
}
