import { GameError } from "../engine/errors";
import { gameEvents } from "../engine/events/declared";
import { unseal, type StoredEvent } from "../engine/events/envelope";
import { evolveMeta, isTaken, openMeta, type GameMeta, type Status } from "../engine/meta";
import { withheldFor } from "../engine/withholding";
import { must, type EventTable } from "../kernel";
import type { Deletion } from "../service/deletions";
import type { EventStore, StoredRecord } from "../service/event-store";
import { blameGame, DamagedStream } from "../service/integrity/errors";
import { fieldsOf } from "../service/integrity/records";
import type { LoadedGame } from "../service/loaded-game";
import { gameIdOf } from "../service/streams";
import { PendingImports } from "../service/transfer/pending-imports";
import { Follower } from "./follower";

export interface ListedGame {
  readonly id: string;
  readonly meta: GameMeta;
}

export interface GameFilter {
  readonly status?: Status;
  readonly scenario?: string;
  readonly ruleSet?: string;
  readonly hasBot?: boolean;
  readonly hasVacantSeat?: boolean;
}

export interface GamePage {
  readonly games: readonly ListedGame[];
  readonly totalCount: number;
  /** Where the next page begins, if there is one. */
  readonly next?: string;
}

/** Sorts as the games were created, and never changes, so pages stay true while games are added. */
const sortKeyOf = ({ id, meta }: ListedGame): string => `${meta.createdAt}/${id}`;
const SORT_KEY = /^\d{4}-\d\d-\d\dT[\d:.]+Z\/\w+$/;

/** The list does not check hash chains, so it checks the form of what it serves. One bad entry would fail a page. */
function eventIn(record: StoredRecord, types: EventTable = gameEvents): StoredEvent {
  const { type, time } = fieldsOf(record);
  const event = type === record.type ? unseal(record, types) : undefined;
  if (event && types[event.type]?.data.safeParse(event.data).success && Date.parse(String(time))) return event;
  throw new DamagedStream(record.stream, record.revision, "the record was changed");
}

function matches({ status, terms, seats }: GameMeta, filter: GameFilter): boolean {
  const is = <T>(wanted: T | undefined, actual: T): boolean => wanted === undefined || wanted === actual;
  const hasBot = seats.some(({ bot }) => bot !== undefined);
  return (
    is(filter.status, status) &&
    is(filter.scenario, terms.scenario.id) &&
    is(filter.ruleSet, terms.scenario.ruleSet) &&
    is(filter.hasBot, hasBot) &&
    is(filter.hasVacantSeat, !seats.every(isTaken))
  );
}

/**
 * Every game in the store, in brief. It lives in memory and is rebuilt from the store at each start. It is made from
 * public events alone, so nothing in it moves when a side does something secret.
 */
export class GameList {
  private readonly games = new Map<string, ListedGame>();
  /** Whether each game has ended, for those that are not listed too: the unreadable and the deleted. */
  private readonly hasEnded = new Map<string, boolean>();
  private readonly follower: Follower;
  private readonly imports: PendingImports;
  /** Newest first, apart from those added since it was last sorted. */
  private order: { readonly id: string; readonly key: string }[] = [];
  private isSorted = true;

  constructor(
    store: EventStore,
    private readonly report: (fault: unknown, gameId: string) => void,
    /** For whatever else must watch the logs, and so needs no subscription of its own. */
    arrived?: (records: readonly StoredRecord[]) => void,
  ) {
    this.imports = new PendingImports(store);
    this.follower = new Follower(store, {
      apply: (milestones) => milestones.forEach((record) => this.apply(record)),
      remove: (deletions) => this.remove(deletions),
      arrived,
      isSettled: (gameId) => this.hasEnded.get(gameId) === true,
    });
  }

  /** Takes a game straight from this node's copy, so that a caller finds his own change listed at once. */
  note({ id, history }: LoadedGame): void {
    const isNews = this.follower.skipTo(id, history.length);
    if (isNews) this.set({ id, meta: history.present.meta });
  }

  /** Newest first. */
  async page(filter: GameFilter, first: number, after?: string): Promise<GamePage> {
    if (after !== undefined && !SORT_KEY.test(after)) {
      throw new GameError("BAD_CURSOR", "after must be the value of next from an earlier page.");
    }
    const isInPlay = (id: string): boolean => !(this.hasEnded.get(id) ?? this.follower.lengthOf(id) === 0);
    const all = (await this.matching(filter)).filter(({ meta }) => withheldFor(meta.terms, isInPlay).length === 0);
    const start = after === undefined ? 0 : all.findIndex((game) => sortKeyOf(game) < after);
    const games = start < 0 ? [] : all.slice(start, start + first);
    const last = games.at(-1);
    return { games, totalCount: all.length, next: last && last !== all.at(-1) ? sortKeyOf(last) : undefined };
  }

  /** Newest first, withheld forks included. */
  async matching(filter: GameFilter): Promise<ListedGame[]> {
    await this.follower.catchUp();
    const found: ListedGame[] = [];
    for (const game of this.newestFirst().filter(({ meta }) => matches(meta, filter))) {
      // An import writes the closing event in its last append.
      if (game.meta.closing || (await this.imports.isComplete(game.id, this.lengthOf(game.id)))) found.push(game);
    }
    return found;
  }

  /** It counts hidden events too, so it is never served. */
  lengthOf(gameId: string): number {
    return this.follower.lengthOf(gameId);
  }

  stop(): Promise<void> {
    return this.follower.stop();
  }

  private newestFirst(): ListedGame[] {
    if (!this.isSorted) this.order.sort((one, other) => (one.key < other.key ? 1 : -1));
    this.isSorted = true;
    return this.order.map(({ id }) => must(this.games.get(id), "listed game"));
  }

  private set(game: ListedGame): void {
    if (!this.games.has(game.id)) {
      this.order.push({ id: game.id, key: sortKeyOf(game) });
      this.isSorted = false;
    }
    this.games.set(game.id, game);
    this.hasEnded.set(game.id, game.meta.status === "FINISHED");
  }

  private apply(record: StoredRecord): void {
    const id = gameIdOf(record.stream);
    const before = this.games.get(id)?.meta;
    try {
      if (record.revision === 0) this.set({ id, meta: openMeta(eventIn(record)) });
      else if (before) this.set({ id, meta: evolveMeta(before, eventIn(record)) });
    } catch (fault) {
      // One unreadable game must not hold up the list of all the others.
      this.report(blameGame(id, fault), id);
    }
    if (record.type === "game.ended") this.hasEnded.set(id, true);
  }

  private remove(deletions: readonly Deletion[]): void {
    for (const { gameId, hadEnded } of deletions) {
      this.games.delete(gameId);
      this.hasEnded.set(gameId, hadEnded);
    }
    this.order = this.order.filter(({ id }) => this.games.has(id));
  }
}
