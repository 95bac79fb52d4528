/** One game in mid-battle, watched by a crowd. Each spectator has a socket of his own. */
import { Follower } from "../client";
import { RecordedMatch, stage } from "../recorded-match";
import { table, type Findings } from "../report";
import { ServerProcess } from "../server-process";
import { median, percentile } from "../statistics";
import type { Workshop } from "../workshop";

const JOINING_AT_ONCE = 50;

export async function fanOut(workshop: Workshop): Promise<Findings> {
  const { catalogue, settings } = workshop;
  const [spectators, warmUps, counted] = settings.quick ? [50, 1, 5] : [1000, 10, 50];
  const recording = await workshop.recording();
  const halfway = Math.floor(recording.plays.length / 2);
  const { data, stock: game } = await workshop.stocked((store) => stage(store, catalogue, recording, halfway));
  const server = await ServerProcess.adjutant(data);
  const match = await RecordedMatch.join(server.url, game);
  const crowd: Follower[] = [];
  while (crowd.length < spectators) {
    const join = (): Promise<Follower> => Follower.connect(server.url, game.id, match.next.before.spectator);
    crowd.push(...(await Promise.all(Array.from({ length: JOINING_AT_ONCE }, join))));
  }

  /** For each of so many public actions, how long it was until the last spectator had it. */
  const play = async (actions: number): Promise<number[]> => {
    const times: number[] = [];
    while (times.length < actions) {
      const { before, after } = match.next;
      const told = after.spectator > before.spectator ? crowd.map((each) => each.expect(after.spectator)) : [];
      const start = performance.now();
      const [received] = await Promise.all([Promise.all(told), match.play()]);
      if (received.length > 0) times.push(Math.max(...received.map(({ at }) => at)) - start);
    }
    return times;
  };
  await play(warmUps);
  const cpuBefore = await server.cpuMs();
  const times = await server.profiled(settings.profile, "fanOut", () => play(counted));
  const cpuMsPerAction = ((await server.cpuMs()) - cpuBefore) / counted;
  await Promise.all([match, ...crowd].map((each) => each.close()));
  await server.stop();

  const figures = { spectators, p50Ms: median(times), p99Ms: percentile(times, 0.99), cpuMsPerAction };
  return {
    figures: { fanOut: figures },
    table: table(
      ["Spectators", "Until the last has it, p50, ms", "p99, ms", "CPU an action, ms"],
      [Object.values(figures)],
    ),
  };
}
