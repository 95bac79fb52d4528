/** Loading a game in which a side gave standing orders many times over, and then took them all back. */
import { Games, MemoryStore } from "../built";
import { table, type Findings } from "../report";
import { median, millisecondsUntil } from "../statistics";
import { SHORT_BATTLE, type Workshop } from "../workshop";

const ORDERS = { cwb: { setStandingOrders: { retreat: "ask" } } };
const TAKE_BACK = { takeBack: true };

/** Gives a function that times one loading of the game. */
async function gameWith(workshop: Workshop, count: number): Promise<() => Promise<number>> {
  const { catalogue } = workshop;
  const recording = await workshop.recording(SHORT_BATTLE);
  const store = new MemoryStore();
  const { id, tokens } = await recording.copyTo(store, catalogue, recording.logAfter(0));
  const games = new Games(store, catalogue);
  for (let sent = 0; sent < 2 * count; sent++) {
    const action = sent < count ? ORDERS : TAKE_BACK;
    const { refusal } = await games.act(id, tokens.union, { commandId: `bench-${sent}`, action });
    if (refusal) throw new Error(`${JSON.stringify(action)} was refused: ${refusal.message}`);
  }
  return () => millisecondsUntil(() => new Games(store, catalogue).load(id));
}

export async function takeBacks(workshop: Workshop): Promise<Findings> {
  const [few, many, counted] = workshop.settings.quick ? [60, 600, 1] : [600, 6000, 7];
  const [loadShort, loadLong] = [await gameWith(workshop, few), await gameWith(workshop, many)];
  const rounds: { short: number; long: number }[] = [];
  while (rounds.length <= counted) rounds.push({ short: await loadShort(), long: await loadLong() });
  // The first round warms up.
  const shortMs = median(rounds.slice(1).map(({ short }) => short));
  const longMs = median(rounds.slice(1).map(({ long }) => long));
  const heading = (count: number): string => `${count.toLocaleString("en-US")} of each, ms`;
  return {
    figures: { manyVsFewTakeBacks: longMs / shortMs, takeBacks: { [few]: shortMs, [many]: longMs } },
    table: table([heading(few), heading(many), "Ratio"], [[shortMs, longMs, longMs / shortMs]]),
  };
}
