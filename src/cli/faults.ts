/** How the commands name the games that they could not read. */
import type { UnloadableGame } from "../service/integrity/errors";

export const describeFaults = (faults: readonly UnloadableGame[]): string[] =>
  faults.map(({ detail, code }) => `${detail} (${code})`);

export const faultsAsJson = (faults: readonly UnloadableGame[]): object[] =>
  faults.map(({ gameId, code, damage, detail }) => ({ gameId, code, ...damage, reason: detail }));
