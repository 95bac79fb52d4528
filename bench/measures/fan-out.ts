/** One game in mid-battle, watched by a crowd. After each action a bare server sends the same bytes to as many. */
import { BareCrowd } from "../bare-crowd";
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

  const bare = await ServerProcess.bare();
  const bareCrowd = await BareCrowd.join(bare.url, spectators);

  /** For each of so many public actions, how long it was until the last spectator had it. */
  const play = async (actions: number): Promise<number[]> => {
    const times: number[] = [];
    while (times.length < actions) {
      const { before, after } = match.next;
      const told = after.spectator > before.spectator ? crowd.map((each) => each.expect(after.spectator)) : [];
      const start = performance.now();
      const [received] = await Promise.all([Promise.all(told), match.play()]);
      if (!received[0]) continue;
      times.push(Math.max(...received.map(({ at }) => at)) - start);
      await bareCrowd.tell(received[0].message);
    }
    return times;
  };
  await play(warmUps);
  const [cpuBefore, bareBefore] = [await server.cpuMs(), await bare.cpuMs()];
  const times = await server.profiled(settings.profile, "fanOut", () => play(counted));
  const cpuMsPerAction = ((await server.cpuMs()) - cpuBefore) / counted;
  const bareCpuMsPerAction = ((await bare.cpuMs()) - bareBefore) / counted;
  await Promise.all([match, bareCrowd, ...crowd].map((each) => each.close()));
  await Promise.all([server.stop(), bare.stop()]);

  const figures = {
    spectators,
    p50Ms: median(times),
    p99Ms: percentile(times, 0.99),
    cpuMsPerAction,
    bareCpuMsPerAction,
  };
  return {
    figures: { fanOutVsBareSend: cpuMsPerAction / bareCpuMsPerAction, fanOut: figures },
    table: table(
      ["Spectators", "Until the last has it, p50, ms", "p99, ms", "CPU an action, ms", "Bare sockets' CPU, ms"],
      [Object.values(figures)],
    ),
  };
}
