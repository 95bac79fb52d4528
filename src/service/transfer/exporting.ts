/** Writes a whole game as JSON Lines: a header, the pinned content, each event exactly as stored, and a trailer. */
import { archiveFrame } from "../../archives/writing";
import { GameError } from "../../engine/errors";
import type { NewRecord } from "../../engine/events/records";
import { sha256 } from "../hashing";
import type { GameMeta } from "../../engine/meta";
import { findWithheldFor } from "../../engine/withholding";
import { must } from "../../kernel";
import { ContentStore } from "../content";
import { Deletions, GameDeleted, isInPlay } from "../deletions";
import type { EventStore } from "../event-store";
import { Chain } from "../integrity/chain";
import { blameGame, DamagedStream } from "../integrity/errors";
import { unbrokenPagesOf } from "../integrity/records";
import { readGame } from "../integrity/stored-game";
import type { LoadedGame } from "../loaded-game";
import { gameStream } from "../streams";

/** An archive of a live game holds its dice secret, so it is for the operator's command line alone. */
type Reader = "operator" | "anyone";

/** What an archive is made from, besides the store. A loaded game is one. */
interface Source extends Pick<LoadedGame, "id" | "diceSecret"> {
  readonly history: {
    readonly length: number;
    readonly head: string | null;
    readonly present: { readonly meta: Pick<GameMeta, "status" | "terms"> };
  };
}

/** For a game whose rules are not at hand. Its chain and its keys are checked, but it is not played through. */
export async function readWithoutRules(store: EventStore, id: string): Promise<Source> {
  let [last, hasEnded] = ["", false];
  const take = (batch: readonly NewRecord[]): void => {
    last = must(batch.at(-1), "record").body;
    hasEnded ||= batch.some(({ type }) => type === "game.ended");
  };
  const { terms, events, diceSecret } = must(await readGame(store, id, { take }), "game");
  const meta = { terms, status: hasEnded ? "FINISHED" : "PLAYING" } as const;
  return { id, diceSecret, history: { length: events, head: sha256(last), present: { meta } } };
}

const isOver = ({ history }: Source): boolean => history.present.meta.status === "FINISHED";

/** The store may have been damaged since the game was loaded, so the chain is checked again as it is read. */
async function* eventLines(store: EventStore, gameId: string, count: number, head: string): AsyncGenerator<string[]> {
  const stream = gameStream(gameId);
  const chain = new Chain();
  for await (const page of unbrokenPagesOf(store, stream)) {
    const records = page.slice(0, count - chain.length);
    chain.add(records);
    yield records.map(({ body }) => body);
    if (chain.length === count) break;
  }
  if (chain.length < count) throw new DamagedStream(stream, chain.length, "the record is missing");
  if (chain.head !== head) throw new DamagedStream(stream, count - 1, "the record was changed");
}

/** Gives a function that reads the archive of the game as it stands now, some lines at a time. */
function archiveOf(store: EventStore, loaded: Source, reader: Reader): () => AsyncGenerator<string[]> {
  const hasEnded = isOver(loaded);
  if (!hasEnded && reader !== "operator") {
    throw new GameError("FORBIDDEN", "An archive holds every secret, so it waits for the end.");
  }
  const { id: gameId, history } = loaded;
  const diceSecret = hasEnded ? undefined : loaded.diceSecret;
  const { terms } = history.present.meta;
  const [count, head] = [history.length, must(history.head, "head")];

  return async function* () {
    try {
      const inPlay = await findWithheldFor(terms, (id) => isInPlay(store, id));
      const withheldFor = inPlay.length > 0 ? inPlay : undefined;
      const content = new ContentStore(store);
      const files = await Promise.all(
        terms.scenario.files.map(async ({ kind, hash }) => ({ kind, hash, text: await content.get(hash) })),
      );
      const { before, after } = archiveFrame({ gameId, diceSecret, withheldFor, count, head }, files);
      yield before;
      yield* eventLines(store, gameId, count, head);
      yield [after];
    } catch (fault) {
      const error = blameGame(gameId, fault);
      if ((await Deletions.read(store)).has(gameId)) throw new GameDeleted();
      throw hasEnded ? error.withDetail() : error;
    }
  };
}

/** The archive as text, of which it holds a page at a time. It is read through first, so damage is refused at once. */
export async function archiveText(store: EventStore, loaded: Source, reader: Reader): Promise<AsyncIterable<string>> {
  const pages = archiveOf(store, loaded, reader);
  for (const trial = pages(); !(await trial.next()).done;);
  return (async function* () {
    for await (const lines of pages()) yield `${lines.join("\n")}\n`;
  })();
}

async function collect(pages: () => AsyncGenerator<string[]>): Promise<string[]> {
  const found: string[][] = [];
  for await (const lines of pages()) found.push(lines);
  return found.flat();
}

/** Of any game. */
export const operatorsArchiveLines = async (store: EventStore, loaded: LoadedGame): Promise<string[]> =>
  collect(archiveOf(store, loaded, "operator"));

/** Of a finished game, for anyone who may look at it. */
export const archiveLines = async (store: EventStore, loaded: LoadedGame): Promise<string[]> =>
  collect(archiveOf(store, loaded, "anyone"));
