/** `adjutant simulate` on one thread and on two, in turns, from the command's start to its end. */
import { runCommand } from "../command";
import { table, type Findings } from "../report";
import { median, millisecondsUntil } from "../statistics";
import { SHORT_BATTLE, type Workshop } from "../workshop";

export async function jobs({ settings }: Workshop): Promise<Findings> {
  const [games, count] = settings.quick ? [2, 1] : [40, 3];
  const { scenario, seed } = SHORT_BATTLE;
  const secondsWith = async (threads: number): Promise<number> => {
    const args = ["simulate", scenario, "--seed", seed, "--games", `${games}`, "--jobs", `${threads}`];
    return (await millisecondsUntil(() => runCommand(args))) / 1000;
  };
  const rounds: { one: number; two: number }[] = [];
  while (rounds.length < count) rounds.push({ one: await secondsWith(1), two: await secondsWith(2) });
  const figures = {
    games,
    oneJobSeconds: median(rounds.map(({ one }) => one)),
    twoJobsSeconds: median(rounds.map(({ two }) => two)),
    ratio: median(rounds.map(({ one, two }) => one / two)),
  };
  return {
    figures: { twoJobsVsOne: figures.ratio, jobs: figures },
    table: table(["Games", "One job, s", "Two jobs, s", "Ratio"], [Object.values(figures)]),
  };
}
