/** Writes a whole game as JSON Lines: a header, the pinned content, each event exactly as stored, and a trailer. */
import { must } from "../../kernel";
import { ARCHIVE_VERSION, type ContentFile, type Header, type Trailer } from "../../archives/format";
import { ContentStore } from "../content";
import { GameError } from "../../engine/errors";
import type { EventStore } from "../event-store";
import { gameStream } from "../streams";
import type { LoadedGame } from "../loaded-game";

const isOver = ({ history }: LoadedGame): boolean => history.present.meta.status === "FINISHED";

async function stillInPlay(store: EventStore, gameIds: readonly string[] = []): Promise<string[] | undefined> {
  const inPlay: string[] = [];
  for (const id of gameIds) {
    const log = await store.read(gameStream(id));
    if (log.length > 0 && !log.some(({ type }) => type === "game.ended")) inPlay.push(id);
  }
  return inPlay.length > 0 ? inPlay : undefined;
}

/** Of any game. That of a live one holds its dice secret, so it is for the operator's command line alone. */
export async function operatorsArchiveLines(store: EventStore, loaded: LoadedGame): Promise<string[]> {
  // All taken before the first wait, for the game may move on.
  const { id: gameId, history, keys } = loaded;
  const diceSecret = isOver(loaded) ? undefined : keys.diceSecret;
  const { scenario, fork } = history.present.meta.terms;
  const trailer: Trailer = { type: "archive.trailer", gameId, count: history.length, head: must(history.head, "head") };

  const withheldFor = await stillInPlay(store, fork?.withheldFor);
  const header: Header = { type: "archive.header", version: ARCHIVE_VERSION, gameId, diceSecret, withheldFor };
  const content = new ContentStore(store);
  const files: ContentFile[] = [];
  for (const { kind, hash } of scenario.files) {
    files.push({ type: "archive.content", kind, hash, text: await content.get(hash) });
  }
  const events = (await store.read(gameStream(gameId))).slice(0, trailer.count).map(({ body }) => body);
  return [...[header, ...files].map((line) => JSON.stringify(line)), ...events, JSON.stringify(trailer)];
}

/** Of a finished game, for anyone who may look at it. */
export async function archiveLines(store: EventStore, loaded: LoadedGame): Promise<string[]> {
  if (!isOver(loaded)) throw new GameError("FORBIDDEN", "An archive holds every secret, so it waits for the end.");
  return operatorsArchiveLines(store, loaded);
}
