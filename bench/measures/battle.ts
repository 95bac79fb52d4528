/** Bots play the whole battle in this process, with the store in memory. It is never taken from a recording. */
import { playBattle } from "../recording";
import { table, type Findings } from "../report";
import type { Workshop } from "../workshop";

export async function battle(workshop: Workshop): Promise<Findings> {
  const terms = workshop.terms(1);
  const start = performance.now();
  const cpuBefore = process.cpuUsage();
  const { records, turns } = await playBattle(workshop.catalogue, terms);
  const seconds = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuBefore);
  const cpuSeconds = (user + system) / 1e6;
  const actions = workshop.keep(terms, records).plays.length;
  return {
    figures: { fullBattleSeconds: seconds, battle: { turns, actions, events: records.length, cpuSeconds } },
    table: table(
      ["Turns", "Actions", "Events", "Seconds", "CPU seconds"],
      [[turns, actions, records.length, seconds, cpuSeconds]],
    ),
  };
}
