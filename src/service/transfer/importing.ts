/**
 * Puts an archive's game into a store. A long log takes many appends, so the keys go first and say how long it will
 * be, and the game is not served until it is. What the store holds tells a repeat where to resume.
 */
import { ContentStore } from "../content";
import { GameError } from "../../engine/errors";
import { MAX_APPEND_BYTES, RECORDS_PER_APPEND, type EventStore, type NewRecord } from "../event-store";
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
  const held = await store.read(gameStream(header.gameId));
  const differing = entries.slice(0, held.length).find(({ record }, index) => record.body !== held[index]?.body);
  if (differing) throw clash(archive, `whose log differs from the archive's at line ${differing.line}`);

  const { imported, exist } = await Keys.load(store, header.gameId);
  if (imported?.head === trailer.head) return Math.min(held.length, entries.length);
  if (imported && held.length < imported.count) {
    throw clash(archive, `half imported from another archive, whose head is ${imported.head}`);
  }
  if (held.length >= entries.length) return entries.length;
  if (exist) throw clash(archive, `with only ${held.length} of the archive's ${entries.length} events`);
  return 0;
}

/** A service withholds a fork for the games that it can see are in play. Without them, the fork would be public. */
async function checkForebears(games: Games, { header }: Archive): Promise<void> {
  for (const id of header.withheldFor ?? []) {
    const status = (await games.cache.open(id))?.history.present.meta.status;
    if (status === "PLAYING" || status === "FINISHED") continue;
    const reason = `This fork holds the secrets of game ${id}, which was still in play. Import that game first.`;
    throw new GameError("PARENT_MISSING", reason);
  }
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

/** Only hashes are kept, so a repeat issues more. That also serves the operator who lost the first ones. */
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

export async function importArchive(store: EventStore, catalogue: Catalogue, archive: Archive): Promise<Imported> {
  const { header, terms, files, trailer, diceSecret } = archive;
  const { gameId } = header;
  const { count, head } = trailer;
  const { meta } = (await rebuild(archive, catalogue)).present;
  const games = new Games(store, catalogue);
  await checkForebears(games, archive);

  if ((await eventsHeld(store, archive)) < count) {
    const content = new ContentStore(store);
    for (const { hash, text } of files) await content.put(hash, text);
    // If a rival's keys get there first, they stand, and the clash is found before any event is written.
    await Keys.create(store, gameId, diceSecret, [], { count, head });
  }
  const added = await writeLog(store, archive);
  const invitations = await invite(games, gameId);
  return { gameId, scenario: terms.scenario.id, status: meta.status, events: count, added, invitations };
}
