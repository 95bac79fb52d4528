/** What a copy takes from a store. */
import { endsBatch } from "../../engine/events/envelope";
import { findWithheldFor } from "../../engine/withholding";
import { contentStreams, readContent } from "../../service/content";
import { Deletions, isInPlay } from "../../service/deletions";
import { recordFrom, type EventStore } from "../../service/event-store";
import { DamagedStream } from "../../service/integrity/errors";
import type { StoreCheck } from "../../service/integrity/store-check";
import { contentStream, gameStream, keysStream } from "../../service/streams";
import type { StreamToCopy } from "../../store/copy";

/** A damaged copy of a scenario file is left out, and so is another program's stream with a name like ours. */
async function soundContent(store: EventStore): Promise<string[]> {
  const sound: string[] = [];
  for (const stream of await store.streams(contentStream(""))) {
    const [hash = ""] = /[0-9a-f]{64}/.exec(stream) ?? [];
    if (!contentStreams(hash).includes(stream)) continue;
    try {
      await readContent(store, stream, hash);
      sound.push(stream);
    } catch (fault) {
      if (!(fault instanceof DamagedStream)) throw fault;
    }
  }
  return sound;
}

/** The forks that are withheld for a damaged game. Copied without it, they would be public. */
export async function forksOfDamaged(source: EventStore, { sound, faults }: StoreCheck): Promise<string[]> {
  const damaged = new Set(faults.map(({ gameId }) => gameId));
  const isDamagedInPlay = async (id: string): Promise<boolean> => damaged.has(id) && isInPlay(source, id);
  const forks: string[] = [];
  for (const [gameId, terms] of sound)
    if ((await findWithheldFor(terms, isDamagedInPlay)).length > 0) forks.push(gameId);
  return forks;
}

/** In the order of copying, so that no game arrives ahead of what it needs. One that the target deleted is left out. */
export async function streamsToCopy(
  source: EventStore,
  target: EventStore,
  gameIds: string[],
): Promise<StreamToCopy[]> {
  const deleted = await Deletions.read(target);
  const wanted = gameIds.filter((gameId) => !deleted.has(gameId));
  return [
    ...(await soundContent(source)).map((name) => ({ name, endsBatch: () => true, anyIds: true })),
    ...wanted.map((gameId) => ({ name: keysStream(gameId), endsBatch: () => false })),
    ...wanted.map((gameId) => ({ name: gameStream(gameId), endsBatch })),
  ];
}

/** A copy never deletes: a game that the target holds stays, since the target may be the backup to restore it from. */
export async function copyDeletions(source: EventStore, target: EventStore): Promise<void> {
  const recorded = await Deletions.read(target);
  for (const deletion of (await Deletions.read(source)).all) {
    if (!(await recordFrom(target, keysStream(deletion.gameId)))) await recorded.record(deletion);
  }
}
