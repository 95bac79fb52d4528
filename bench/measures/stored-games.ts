/** Starting, listing and analytics, on a store of many games and on one of ten times as many. */
import { rmSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type { NewRecord } from "../../src/service/event-store";
import { Games, gameStream, MemoryStore } from "../built";
import { post } from "../client";
import type { Recording } from "../recording";
import { table, type Findings } from "../report";
import { ServerProcess } from "../server-process";
import { median, millisecondsUntil } from "../statistics";
import { SHORT_BATTLE, type Workshop } from "../workshop";

const IN_PLAY_ONE_IN = 10;
const STORED_AT_ONCE = 500;
const REPEATS = 5;
/** A server is at rest once it has used less than this share of a core at every look for a while. */
const REST = { share: 0.1, lookMs: 50, forMs: 2000 };

const LIST = "{ games(first: 50) { totalCount games { id status } } }";
const ANALYSE = `{ analytics {
  complete games winRates { winner rate } casualtiesByTurn { turn side casualties } fireEffects(by: [range]) { fires }
} }`;

const STEPS = {
  firstAnalyticsMs: "First start, until the analytics have read every game",
  startUpMs: "Restart, until it serves",
  firstListMs: "Then the first page of `games`",
  firstQueryMs: "Then the first `analytics` query",
  listMs: "A later page of `games`",
  analyticsMs: "A later `analytics` query",
} as const;

type Timings = Readonly<Record<keyof typeof STEPS, number>>;

interface Logs {
  readonly inPlay: readonly NewRecord[];
  readonly finished: readonly NewRecord[];
}

/** The battle as far as its first volley; and the same, resigned. Whole battles by the thousand would take hours. */
async function logsOf({ catalogue }: Workshop, recording: Recording): Promise<Logs> {
  const inPlay = recording.logAfter(recording.plays.findIndex(({ kind }) => kind === "fire") + 1);
  const store = new MemoryStore();
  const { id, tokens } = await recording.copyTo(store, catalogue, inPlay);
  await new Games(store, catalogue).act(id, tokens.union, { commandId: "last", action: { resign: true } });
  return { inPlay, finished: await store.read(gameStream(id)) };
}

async function list({ url }: ServerProcess, stored: number): Promise<void> {
  const { games } = await post<{ games: { totalCount: number } }>(url, LIST);
  if (games.totalCount !== stored) throw new Error(`${games.totalCount} of ${stored} games were listed`);
}

async function analyse({ url }: ServerProcess, finished: number): Promise<void> {
  const { analytics } = await post<{ analytics: { complete: boolean; games: number } }>(url, ANALYSE);
  if (!analytics.complete || analytics.games !== finished) {
    throw new Error(
      `${analytics.games} of ${finished} finished games were counted, with complete ${analytics.complete}`,
    );
  }
}

/** It watches the server's CPU, because an `analytics` query would add work that grows with the games. */
async function millisecondsUntilRest(server: ServerProcess): Promise<number> {
  const start = performance.now();
  let [lastBusy, cpuMs] = [start, await server.cpuMs()];
  while (performance.now() - lastBusy < REST.forMs) {
    await pause(REST.lookMs);
    const before = cpuMs;
    cpuMs = await server.cpuMs();
    if (cpuMs - before > REST.share * REST.lookMs) lastBusy = performance.now();
  }
  return lastBusy - start;
}

async function medianOf(work: () => Promise<void>): Promise<number> {
  const times: number[] = [];
  while (times.length < REPEATS) times.push(await millisecondsUntil(work));
  return median(times);
}

async function timeWith(workshop: Workshop, recording: Recording, logs: Logs, stored: number): Promise<Timings> {
  const { catalogue, settings } = workshop;
  const finished = stored - stored / IN_PLAY_ONE_IN;
  const { data } = await workshop.stocked(async (store) => {
    const waiting = Array.from({ length: stored }, (_, game) => (game % IN_PLAY_ONE_IN ? logs.finished : logs.inPlay));
    while (waiting.length > 0) {
      await Promise.all(waiting.splice(0, STORED_AT_ONCE).map((log) => recording.copyTo(store, catalogue, log)));
    }
  });
  const first = await ServerProcess.adjutant(data);
  const firstAnalyticsMs = await first.profiled(settings.profile, `firstStart-${stored}`, () =>
    millisecondsUntilRest(first),
  );
  await analyse(first, finished);
  await first.stop();

  const start = performance.now();
  const server = await ServerProcess.adjutant(data);
  const startUpMs = performance.now() - start;
  const timings = await server.profiled(settings.profile, `restart-${stored}`, async () => ({
    firstListMs: await millisecondsUntil(() => list(server, stored)),
    firstQueryMs: await millisecondsUntil(() => analyse(server, finished)),
    listMs: await medianOf(() => list(server, stored)),
    analyticsMs: await medianOf(() => analyse(server, finished)),
  }));
  await server.stop();
  rmSync(data, { recursive: true });
  return { firstAnalyticsMs, startUpMs, ...timings };
}

export async function storedGames(workshop: Workshop): Promise<Findings> {
  const recording = await workshop.recording(SHORT_BATTLE);
  const logs = await logsOf(workshop, recording);
  const [few, many] = workshop.settings.quick ? [10, 100] : [1000, 10_000];
  const small = await timeWith(workshop, recording, logs, few);
  const large = await timeWith(workshop, recording, logs, many);
  const rows = (Object.keys(STEPS) as (keyof Timings)[]).map((step) => [
    STEPS[step],
    small[step],
    large[step],
    large[step] / small[step],
  ]);
  const games = (count: number): string => `${count.toLocaleString("en-US")} games, ms`;
  return {
    figures: { storedGames: { eventsPerGame: logs.finished.length, [few]: small, [many]: large } },
    table: table([`Games of ${logs.finished.length} events`, games(few), games(many), "Ratio"], rows),
  };
}
