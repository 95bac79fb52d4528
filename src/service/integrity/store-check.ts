/** Checks every game in a store. */
import { isGameId } from "../../engine/game-id";
import { ContentStore } from "../content";
import { Deletions } from "../deletions";
import { recordFrom, RecordsUnreadable, type EventStore } from "../event-store";
import { GAME_STREAMS, gameStream, keysStream } from "../streams";
import { blameGame, type UnloadableGame } from "./errors";
import { readGame, type StoredGame } from "./stored-game";

export interface StoreCheck {
  /** The games found sound, oldest first, each with the game's `fork` if it is one. */
  readonly sound: ReadonlyMap<string, Pick<StoredGame["terms"], "fork">>;
  /** Those whose creation or import is under way, or was interrupted. */
  readonly incomplete: readonly string[];
  readonly faults: readonly UnloadableGame[];
}

/** On a shared server another program may use names like ours, so a game is known by the types of its records. */
async function isOurs(store: EventStore, gameId: string): Promise<boolean> {
  try {
    if ((await recordFrom(store, keysStream(gameId)))?.type.startsWith("keys.")) return true;
    return (await recordFrom(store, gameStream(gameId)))?.type === "game.created";
  } catch (fault) {
    if (fault instanceof RecordsUnreadable) return true;
    throw fault;
  }
}

/** Those that have a log or keys, and have not been deleted. */
export async function storedGameIds(store: EventStore): Promise<string[]> {
  const named = new Set<string>();
  for (const prefix of [GAME_STREAMS, keysStream("")]) {
    for (const stream of await store.streams(prefix)) named.add(stream.slice(prefix.length));
  }
  const deletions = await Deletions.read(store);
  const ids: string[] = [];
  for (const id of named) if (isGameId(id) && !deletions.has(id) && (await isOurs(store, id))) ids.push(id);
  return ids;
}

export async function checkStore(store: EventStore): Promise<StoreCheck> {
  const content = new ContentStore(store);
  const soundContent = new Set<string>();
  const sound = new Map<string, Pick<StoredGame["terms"], "fork">>();
  const incomplete: string[] = [];
  const faults: UnloadableGame[] = [];
  for (const gameId of await storedGameIds(store)) {
    try {
      const game = await readGame(store, gameId);
      for (const { hash } of game?.terms.scenario.files ?? []) {
        if (!soundContent.has(hash)) await content.get(hash);
        soundContent.add(hash);
      }
      if (game) sound.set(gameId, { fork: game.terms.fork });
      else incomplete.push(gameId);
    } catch (fault) {
      faults.push(blameGame(gameId, fault));
    }
  }
  // A game that was deleted while it was being read looks damaged.
  const deletions = await Deletions.read(store);
  return { sound, incomplete, faults: faults.filter(({ gameId }) => !deletions.has(gameId)) };
}
