/** A whole game as JSON Lines: a header, the pinned content, each event exactly as stored, and a trailer. */
import { ContentStore } from "./content";
import { GameError } from "./errors";
import type { EventStore } from "./event-store";
import { gameStream } from "./streams";
import type { Table } from "./table";

const ARCHIVE_VERSION = 1;

export async function archiveLines(store: EventStore, { id, history }: Table): Promise<string[]> {
  const { length, head } = history;
  const { terms, status } = history.present.proceedings;
  if (status !== "FINISHED")
    throw new GameError("FORBIDDEN", "An archive holds every secret, so it waits for the end.");
  const lines = [JSON.stringify({ type: "archive.header", version: ARCHIVE_VERSION, gameId: id })];
  const content = new ContentStore(store);
  for (const { kind, hash } of terms.scenario.files) {
    // Kept as text, so that its hash can be checked without agreeing on how JSON is written.
    lines.push(JSON.stringify({ type: "archive.content", kind, hash, text: await content.get(hash) }));
  }
  const events = (await store.read(gameStream(id))).slice(0, length).map(({ body }) => body);
  return [...lines, ...events, JSON.stringify({ type: "archive.trailer", count: length, head })];
}
