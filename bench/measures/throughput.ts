/** Adjutant against boardgame.io. The two take turns, so that whatever else the machine is doing falls on both. */
import { must } from "../built";
import { arrivalsOf, playInTurn, playTogether, type Exchange, type Match } from "../match";
import { PeerMatch } from "../peer-match";
import { installPeerIfMissing } from "../preparing";
import { RecordedMatch, stage, type Staged } from "../recorded-match";
import { table, type Findings } from "../report";
import { ServerProcess } from "../server-process";
import { mean, median, percentile, total } from "../statistics";
import type { Workshop } from "../workshop";

const GAMES = 20;

/** `actions` is how many each game plays in a round. */
const SETUPS = {
  peer: { title: "boardgame.io", via: "peer", atOnce: GAMES, actions: 100 },
  webSocket: { title: "Adjutant, WebSocket", via: "ws", atOnce: GAMES, actions: 100 },
  http: { title: "Adjutant, HTTP", via: "http", atOnce: GAMES, actions: 25 },
  peerInDevelopment: { title: "boardgame.io, development mode", via: "development", atOnce: GAMES, actions: 25 },
  peerAlone: { title: "boardgame.io", via: "peer", atOnce: 1, actions: 15 },
  webSocketAlone: { title: "Adjutant, WebSocket", via: "ws", atOnce: 1, actions: 15 },
  httpAlone: { title: "Adjutant, HTTP", via: "http", atOnce: 1, actions: 10 },
} as const;

const isOurs = (via: string): via is "ws" | "http" => via === "ws" || via === "http";

type Name = keyof typeof SETUPS;
const NAMES = Object.keys(SETUPS) as Name[];

interface Round {
  /** Of the actions that the opponent was told of. Secret ones take their time too, but are not counted. */
  readonly perSecond: number;
  readonly cpuMs: number;
  readonly exchanges: readonly Exchange[];
}

interface Summary {
  readonly actionsPerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly cpuMsPerAction: number;
  readonly bytesToOpponent: number;
  readonly secretShare: number;
}

async function timeRound(server: ServerProcess, play: () => Promise<Exchange[]>): Promise<Round> {
  const cpuBefore = await server.cpuMs();
  const start = performance.now();
  const exchanges = await play();
  const seconds = (performance.now() - start) / 1000;
  return { perSecond: arrivalsOf(exchanges).length / seconds, cpuMs: (await server.cpuMs()) - cpuBefore, exchanges };
}

function summarise(rounds: readonly Round[]): Summary {
  const exchanges = rounds.flatMap((round) => round.exchanges);
  const arrivals = arrivalsOf(exchanges);
  const times = arrivals.map(({ ms }) => ms);
  return {
    actionsPerSecond: median(rounds.map(({ perSecond }) => perSecond)),
    p50Ms: median(times),
    p99Ms: percentile(times, 0.99),
    cpuMsPerAction: total(rounds.map(({ cpuMs }) => cpuMs)) / exchanges.length,
    bytesToOpponent: mean(arrivals.map(({ bytes }) => bytes)),
    secretShare: 1 - arrivals.length / exchanges.length,
  };
}

/** The games begin at even intervals through the battle, so that every round plays some of each part of it. */
async function stageGames(workshop: Workshop, actions: number): Promise<{ data: string; stock: Staged[] }> {
  const recordings = await workshop.recordings();
  return workshop.stocked(async (store) => {
    const games: Staged[] = [];
    for (let game = 0; game < GAMES; game++) {
      const recording = must(recordings[game % recordings.length], "recording");
      const latest = recording.plays.length - 1 - actions;
      if (latest < 0) throw new Error(`Each game must play ${actions} actions, and this battle is shorter`);
      games.push(await stage(store, workshop.catalogue, recording, Math.floor((latest * game) / (GAMES - 1))));
    }
    return games;
  });
}

async function openPeer(mode?: string): Promise<{ server: ServerProcess; matches: Match[] }> {
  const server = await ServerProcess.peer(mode);
  return { server, matches: await Promise.all(Array.from({ length: GAMES }, () => PeerMatch.join(server.url))) };
}

export async function throughput(workshop: Workshop): Promise<Findings> {
  installPeerIfMissing();
  const { quick, profile } = workshop.settings;
  const [warmUps, counted] = quick ? [1, 1] : [2, 5];
  const actionsARound = total(Object.values(SETUPS).map(({ via, actions }) => (isOurs(via) ? actions : 0)));
  const { data, stock } = await stageGames(workshop, (warmUps + counted) * actionsARound);
  const server = await ServerProcess.adjutant(data);
  const ours = { server, matches: await RecordedMatch.joinAll(server.url, stock) };
  const fields = { ws: ours, http: ours, peer: await openPeer(), development: await openPeer("development") };

  const rounds = new Map(NAMES.map((name) => [name, [] as Round[]]));
  for (let round = 1 - warmUps; round <= counted; round++) {
    for (const name of NAMES) {
      const { via, atOnce, actions } = SETUPS[name];
      const { server, matches } = fields[via];
      if (isOurs(via)) for (const match of ours.matches) match.transport = via;
      const play = (): Promise<Exchange[]> => (atOnce === 1 ? playInTurn : playTogether)(matches, actions);
      const timed = await server.profiled(round > 0 ? profile : undefined, `${name}-${round}`, () =>
        timeRound(server, play),
      );
      if (round > 0) rounds.get(name)?.push(timed);
    }
  }
  for (const { server, matches } of new Set(Object.values(fields))) {
    await Promise.all(matches.map((match) => match.close()));
    await server.stop();
  }
  return findingsOf((name) => rounds.get(name) ?? []);
}

function findingsOf(roundsOf: (name: Name) => readonly Round[]): Findings {
  const ratios = roundsOf("webSocket").map(
    ({ perSecond }, round) => perSecond / must(roundsOf("peer")[round], "peer's round").perSecond,
  );
  const summaries = Object.fromEntries(NAMES.map((name) => [name, summarise(roundsOf(name))])) as Record<Name, Summary>;
  const rows = NAMES.map((name) => {
    const { actionsPerSecond, p50Ms, p99Ms, cpuMsPerAction, bytesToOpponent } = summaries[name];
    return [SETUPS[name].title, SETUPS[name].atOnce, actionsPerSecond, p50Ms, p99Ms, cpuMsPerAction, bytesToOpponent];
  });
  return {
    figures: {
      vsBoardgameIo: median(ratios),
      bytesPerAction: summaries.webSocket.bytesToOpponent,
      throughput: { ...summaries, ratios },
    },
    table: table(["Server", "Games", "Actions a second", "p50, ms", "p99, ms", "CPU an action, ms", "Bytes"], rows),
  };
}
