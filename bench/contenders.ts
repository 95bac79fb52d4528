/** The servers of the throughput trial, each with its games joined and ready to play. */
import type { Catalogue } from "../src/scenarios/catalogue";
import { must } from "./built";
import { recordFloor } from "./floor/recording";
import { playInTurn, playTogether, type Exchange, type Match } from "./match";
import { PeerMatch } from "./peer-match";
import { installPeerIfMissing } from "./preparing";
import { RecordedMatch, stage, type Staged } from "./recorded-match";
import type { Recording } from "./recording";
import type { Row } from "./rows";
import { ServerProcess } from "./server-process";
import type { Workshop } from "./workshop";

export const GAMES = 20;

export interface Contender {
  readonly server: ServerProcess;
  readonly matches: readonly Match[];
  play(row: Row): Promise<Exchange[]>;
}

const playSingly = (matches: readonly Match[], { how, actions }: Row): Promise<Exchange[]> =>
  (how === "alone" ? playInTurn : playTogether)(matches, actions);

async function openPeer(mode?: string): Promise<Contender> {
  installPeerIfMissing();
  const server = await ServerProcess.peer(mode);
  const matches = await Promise.all(Array.from({ length: GAMES }, () => PeerMatch.join(server.url)));
  return { server, matches, play: (row) => playSingly(matches, row) };
}

/** The games begin at even intervals through the battle, so that every round plays some of each part of it. */
function stageGames(
  workshop: Workshop,
  catalogue: Catalogue,
  recordings: readonly Recording[],
  actions: number,
): Promise<{ data: string; stock: Staged[] }> {
  return workshop.stocked(async (store) => {
    const games: Staged[] = [];
    for (let game = 0; game < GAMES; game++) {
      const recording = must(recordings[game % recordings.length], "recording");
      const latest = recording.plays.length - 1 - actions;
      if (latest < 0) throw new Error(`Each game must play ${actions} actions, and this battle is shorter`);
      games.push(await stage(store, catalogue, recording, Math.floor((latest * game) / (GAMES - 1))));
    }
    return games;
  });
}

async function join(server: ServerProcess, games: readonly Staged[]): Promise<Contender> {
  const matches = await RecordedMatch.joinAll(server.url, games);
  const play = async (row: Row): Promise<Exchange[]> => {
    for (const match of matches) match.transport = row.transport ?? "ws";
    if (row.how !== "inRuns") return playSingly(matches, row);
    return (await Promise.all(matches.map((match) => match.playInRuns(row.actions)))).flat();
  };
  return { server, matches, play };
}

/** `actions` is how many each of its games will play in all. */
export async function openContender(workshop: Workshop, name: Row["server"], actions: number): Promise<Contender> {
  if (name === "peer") return openPeer();
  if (name === "development") return openPeer("development");
  if (name === "floor") {
    const { catalogue, recording } = await recordFloor(actions + GAMES);
    const { data, stock } = await stageGames(workshop, catalogue, [recording], actions);
    return join(await ServerProcess.floor(data), stock);
  }
  const { data, stock } = await stageGames(workshop, workshop.catalogue, await workshop.recordings(), actions);
  return join(await ServerProcess.adjutant(data), stock);
}
