/** How the commands name the games, players and webhooks that they could not read. */
import type { DamagedStream, UnloadableGame } from "../service/integrity/errors";

export const describeFaults = (faults: readonly UnloadableGame[]): string[] =>
  faults.map(({ detail, code }) => `${detail} (${code})`);

export interface FaultJson {
  readonly gameId: string;
  readonly code: string;
  readonly stream?: string;
  readonly revision?: number;
  readonly reason: string;
}

export interface StreamsJson {
  readonly damagedStreams?: readonly Pick<DamagedStream, "stream" | "revision" | "reason">[];
}

export const faultsAsJson = (faults: readonly UnloadableGame[]): FaultJson[] =>
  faults.map(({ gameId, code, damage, detail }) => ({ gameId, code, ...damage, reason: detail }));

export const describeStreams = (damaged: readonly DamagedStream[]): string[] =>
  damaged.map(({ stream, revision, reason }) => `The stream ${stream} is damaged at revision ${revision}: ${reason}.`);

/** Fields to add to a command's JSON: none, if no stream is damaged. */
export const streamsAsJson = (damaged: readonly DamagedStream[]): StreamsJson =>
  damaged.length === 0
    ? {}
    : { damagedStreams: damaged.map(({ stream, revision, reason }) => ({ stream, revision, reason })) };
