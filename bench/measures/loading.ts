/** Opening a finished game that is not in memory: its log is read from SQLite, parsed and replayed. */
import { Games, openStore } from "../built";
import { table, type Findings } from "../report";
import { median, milliseconds, millisecondsUntil } from "../statistics";
import type { Workshop } from "../workshop";

const WARM_UPS = 2;

export async function loading(workshop: Workshop): Promise<Findings> {
  const { catalogue, settings } = workshop;
  const recording = await workshop.recording();
  const { data, stock: game } = await workshop.stocked((store) => recording.copyTo(store, catalogue));
  const store = await openStore({ data });
  const runs: { parse: number; load: number }[] = [];
  try {
    for (let run = 0; run < WARM_UPS + (settings.quick ? 1 : 15); run++) {
      const parse = milliseconds(() => recording.records.map(({ body }): unknown => JSON.parse(body)));
      runs.push({ parse, load: await millisecondsUntil(() => new Games(store, catalogue).load(game.id)) });
    }
  } finally {
    await store.close();
  }
  const parseMs = median(runs.slice(WARM_UPS).map(({ parse }) => parse));
  const loadMs = median(runs.slice(WARM_UPS).map(({ load }) => load));
  return {
    figures: { loadVsParse: loadMs / parseMs, loading: { loadMs, parseMs } },
    table: table(
      ["Events", "Loading, ms", "`JSON.parse`, ms", "Ratio"],
      [[recording.records.length, loadMs, parseMs, loadMs / parseMs]],
    ),
  };
}
