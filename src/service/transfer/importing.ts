/**
 * Puts an archive's game into a store. A long log takes many appends, so the keys go first and say how long it will
 * be, and the game is not served until it is. What the store holds tells a repeat where to resume.
 */
import { ContentStore } from "../content";
import { GameError } from "../../engine/errors";
import { Deletions } from "../deletions";
import { deriveGameId } from "../../engine/game-id";
import { blameGame } from "../integrity/errors";
import { readGame } from "../integrity/stored-game";
import { MAX_APPEND_BYTES, pagesOf, RECORDS_PER_APPEND, type EventStore, type NewRecord } from "../event-store";
import { Games } from "../games";
import { randomSecret } from "../random";
import { Keys, type Invitation } from "../keys";
import type { Catalogue } from "../../scenarios/catalogue";
import { derivePass } from "../passes";
import { isTaken, seatOf, type Status } from "../../engine/meta";
import { gameStream } from "../streams";
import type { Archive } from "../../archives/checking";
import type { Entry } from "../../archives/reading";
import { batchesOf, bytesOf, rebuild } from "../../archives/rebuilding";

export interface Imported {
  readonly gameId: string;
  /** The id in the archive, if that game was deleted from this store. A deleted game's id is never used again. */
  readonly formerId?: string;
  readonly scenario: string;
  /** As of the archive. */
  readonly status: Status;
  readonly events: number;
  /** How many of them this import wrote: none, if the store had them all. */
  readonly added: number;
  /** For a game that is not open to all: one for each person's seat that nobody holds here yet. */
  readonly invitations: readonly Invitation[];
}

const clash = ({ header }: Archive, what: string): GameError =>
  new GameError("GAME_ID_TAKEN", `The store already has a game ${header.gameId}, ${what}. It was left as it is.`);

/** How many of the archive's events the store holds. It is a clash unless the store has them all or awaits the rest. */
async function eventsHeld(store: EventStore, archive: Archive): Promise<number> {
  const { header, entries, trailer } = archive;
  let held = 0;
  for await (const page of pagesOf(store, gameStream(header.gameId))) {
    for (const { body } of page) {
      const entry = entries[held++];
      if (entry && entry.record.body !== body)
        throw clash(archive, `whose log differs from the archive's at line ${entry.line}`);
    }
  }

  const { imported, exist } = await Keys.load(store, header.gameId);
  if (imported?.head === trailer.head) return Math.min(held, entries.length);
  if (imported && held < imported.count) {
    throw clash(archive, `half imported from another archive, whose head is ${imported.head}`);
  }
  if (held >= entries.length) return entries.length;
  if (exist) throw clash(archive, `with only ${held} of the archive's ${entries.length} events`);
  return 0;
}

async function checkNotDamaged(store: EventStore, gameId: string): Promise<void> {
  try {
    await readGame(store, gameId);
  } catch (fault) {
    const { code, detail } = blameGame(gameId, fault);
    throw new GameError(code, `${detail} To replace it with the archive's, delete it first: adjutant delete ${gameId}`);
  }
}

/** A fork is withheld only for games that the store knows of. Without them, it would be public. */
async function checkParents(games: Games, deletions: Deletions, { header }: Archive): Promise<void> {
  for (const id of header.withheldFor ?? []) {
    const status = (await games.cache.open(id))?.history.present.meta.status;
    if (status === "PLAYING" || status === "FINISHED" || deletions.has(id)) continue;
    const reason = `This fork holds the secrets of game ${id}, which was still in play. Import that game first.`;
    throw new GameError("PARENT_MISSING", reason);
  }
}

/** The new id is derived from the old, so that a repeated import finds the game that the first one made. */
function unusedId(gameId: string, deletions: Deletions): string {
  let id = gameId;
  while (deletions.has(id)) id = deriveGameId(`imported after deletion:${id}`);
  return id;
}

/** Whole batches, packed from the end, so that the closing event arrives together with the notes that follow it. */
function appendsOf(entries: readonly Entry[]): NewRecord[][] {
  const appends: NewRecord[][] = [];
  let room = 0;
  for (const batch of [...batchesOf(entries)].reverse()) {
    const bytes = bytesOf(batch);
    if (bytes > room || (appends[0]?.length ?? 0) + batch.length > RECORDS_PER_APPEND) {
      appends.unshift([]);
      room = MAX_APPEND_BYTES;
    }
    appends[0]?.unshift(...batch.map(({ record }) => record));
    room -= bytes;
  }
  return appends;
}

/** Gives how many events it wrote. */
async function writeLog(store: EventStore, archive: Archive): Promise<number> {
  const stream = gameStream(archive.header.gameId);
  let length = await eventsHeld(store, archive);
  let added = 0;
  for (const records of appendsOf(archive.entries.slice(length))) {
    if ((await store.append(stream, length, records)) === "conflict") {
      if ((await eventsHeld(store, archive)) <= length) throw new Error(`The store has lost events of ${stream}`);
      return added + (await writeLog(store, archive));
    }
    length += records.length;
    added += records.length;
  }
  return added;
}

/** The store keeps only their hashes, so a repeated import issues new ones. That helps if the first were lost. */
async function invite(games: Games, gameId: string): Promise<Invitation[]> {
  const { keys, history } = await games.load(gameId);
  const { seats } = history.present.meta;
  if (!keys.imported || (await games.isOpenToAll(gameId))) return [];
  const invitations = seats
    .filter((seat) => !isTaken(seat) || keys.lacksToken(seat))
    .map(({ id }) => ({ seat: id, code: derivePass(gameId, randomSecret(), `invitation:${id}`) }));
  for (const invitation of invitations) await keys.invite(invitation, seatOf(seats, invitation.seat)?.reissue?.eventId);
  return invitations;
}

export async function importArchive(store: EventStore, catalogue: Catalogue, original: Archive): Promise<Imported> {
  const { header, terms, files, trailer, diceSecret } = original;
  const deletions = await Deletions.read(store);
  const gameId = unusedId(header.gameId, deletions);
  const formerId = gameId === header.gameId ? undefined : header.gameId;
  const archive = { ...original, header: { ...header, gameId } };
  const { count, head } = trailer;
  const { meta } = (await rebuild(archive, catalogue)).present;
  const games = new Games(store, catalogue);
  await checkParents(games, deletions, archive);
  await checkNotDamaged(store, gameId);

  const held = await eventsHeld(store, archive);
  // Even if the store has the game, for this mends a scenario file that is damaged.
  const content = new ContentStore(store);
  for (const { hash, text } of files) await content.put(hash, text);
  if (held < count) {
    // If a rival's keys get there first, they stand, and the clash is found before any event is written.
    await Keys.create(store, gameId, diceSecret, [], { count, head });
  }
  const added = await writeLog(store, archive);
  const invitations = await invite(games, gameId);
  return { gameId, formerId, scenario: terms.scenario.id, status: meta.status, events: count, added, invitations };
}
