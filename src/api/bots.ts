import { BotPatrol } from "../projections/bot-patrol";
import { BotRunner, type RunnerOptions } from "../service/bots/runner";
import type { Backend } from "./backend";
import type { Monitor } from "./monitor";

export type BotOptions = RunnerOptions;

export type Bots = Pick<BotRunner, "noteVisitor" | "stop">;

/** Plays the bots' turns on this node, until stopped. */
export function startBots({ games, list }: Backend, monitor: Monitor, options: BotOptions): Bots {
  const report = monitor.reportFault.bind(monitor);
  const runner = new BotRunner(games.cache, report, options);
  const patrol = new BotPatrol(list, runner, report);
  monitor.gauge("busy_bots", "Games in which a bot is at work.", () => runner.census.busy);
  monitor.gauge("queued_bot_games", "Games that are waiting for a bot to be free.", () => runner.census.queued);
  return {
    noteVisitor: runner.noteVisitor.bind(runner),
    stop: async () => void (await Promise.all([runner.stop(), patrol.stop()])),
  };
}
