import { BotPatrol } from "../projections/bot-patrol";
import { BotRunner } from "../service/bots/runner";
import type { Backend } from "./backend";
import type { Monitor } from "./monitor";

/** Plays the bots' turns on this node, until stopped. */
export function startBots({ games, list }: Backend, monitor: Monitor): { stop: () => Promise<void> } {
  const report = monitor.reportFault.bind(monitor);
  const runner = new BotRunner(games.cache, report);
  const patrol = new BotPatrol(list, runner, report);
  monitor.gauge("busy_bots", "Games in which a bot is at work.", () => runner.busy);
  return { stop: async () => void (await Promise.all([runner.stop(), patrol.stop()])) };
}
