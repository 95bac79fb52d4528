import type { Catalogue } from "../src/scenarios/catalogue";
import type { LoadedGame } from "../src/service/loaded-game";
import { Games, MemoryStore } from "./built";
import type { Recording } from "./recording";

/**
 * A copy of a recorded game, loaded as far as one of its actions. Its states are new objects, so nothing that the
 * rules remember of another copy's can serve it.
 */
export async function loadCopy(catalogue: Catalogue, recording: Recording, actions = Infinity): Promise<LoadedGame> {
  const store = new MemoryStore();
  const { id } = await recording.copyTo(store, catalogue, recording.logAfter(actions));
  return new Games(store, catalogue).load(id);
}

/** Brings a copy forward, in memory alone, until so many actions have been played. */
export function advance({ history }: LoadedGame, recording: Recording, actions: number): void {
  history.extend(recording.records.slice(history.length, recording.plays[actions]?.start));
}
