import { Arrivals } from "../service/transfer/arrivals";
import { unseal } from "../engine/events/envelope";
import { GameError } from "../engine/errors";
import {
  MILESTONES,
  type EventStore,
  type Summary,
  type StoredRecord,
  type Subscription,
} from "../service/event-store";
import { gameEvents } from "../engine/events/declared";
import { evolveMeta, isTaken, openMeta, type GameMeta, type Status } from "../engine/meta";
import { GAME_STREAMS, gameIdOf, gameStream } from "../service/streams";
import type { LoadedGame } from "../service/loaded-game";
import { must } from "../kernel";
import { pacer } from "../service/pacing";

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

/** All of these are public, so nothing in the list can move when a side does something secret. */
const LISTED_EVENTS = new Set(MILESTONES);

/** Sorts as the games were created, and never changes, so pages stay true while games are added. */
const placeOf = ({ id, meta }: ListedGame): string => `${meta.createdAt}/${id}`;
const PLACE = /^\d{4}-\d\d-\d\dT[\d:.]+Z\/\w+$/;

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

/** Every game in the store, in brief. It lives in memory and is rebuilt from the store at each start. */
export class GameList {
  private readonly games = new Map<string, ListedGame>();
  /** How many of each game's events are accounted for, so that none counts twice. */
  private readonly lengths = new Map<string, number>();
  private readonly arrivals: Arrivals;
  /** Newest first. No game ever leaves the list, so this is out of date only if it is shorter. */
  private order: { readonly id: string; readonly place: string }[] = [];
  private following?: Subscription;
  private backlog?: Promise<void>;
  private onProgress?: () => void;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    private readonly report: (fault: unknown, gameId: string) => void,
  ) {
    this.arrivals = new Arrivals(store);
    if (!store.summarize) this.follow(undefined);
  }

  /** Takes a game straight from this node's copy, so that a caller finds his own change listed at once. */
  note({ id, history }: LoadedGame): void {
    if (history.length <= (this.lengths.get(id) ?? 0)) return;
    this.lengths.set(id, history.length);
    this.games.set(id, { id, meta: history.present.meta });
  }

  /** Newest first. */
  async page(filter: GameFilter, first: number, after?: string): Promise<GamePage> {
    if (after !== undefined && !PLACE.test(after)) {
      throw new GameError("BAD_CURSOR", "after must be the value of next from an earlier page.");
    }
    const all = (await this.matching(filter)).filter((game) => !this.isWithheld(game));
    const start = after === undefined ? 0 : all.findIndex((game) => placeOf(game) < after);
    const games = start < 0 ? [] : all.slice(start, start + first);
    const last = games.at(-1);
    return { games, totalCount: all.length, next: last && last !== all.at(-1) ? placeOf(last) : undefined };
  }

  /** Newest first. */
  async matching(filter: GameFilter): Promise<ListedGame[]> {
    this.backlog ??= this.readBacklog().catch((fault: unknown) => {
      this.backlog = undefined;
      throw fault;
    });
    await this.backlog;
    const found: ListedGame[] = [];
    for (const game of this.newestFirst().filter(({ meta }) => matches(meta, filter))) {
      // An import writes the closing event in its last append.
      if (game.meta.closing || (await this.arrivals.isWhole(game.id, this.lengthOf(game.id)))) found.push(game);
    }
    return found;
  }

  /** It counts hidden events too, so it is never served. */
  lengthOf(gameId: string): number {
    return this.lengths.get(gameId) ?? 0;
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.onProgress?.();
    await this.following?.stop();
  }

  private newestFirst(): ListedGame[] {
    if (this.order.length < this.games.size) {
      const added = [...this.games.values()]
        .slice(this.order.length)
        .map((game) => ({ id: game.id, place: placeOf(game) }));
      this.order = [...added, ...this.order].sort((one, other) => (one.place < other.place ? 1 : -1));
    }
    return this.order.map(({ id }) => must(this.games.get(id), "listed game"));
  }

  private follow(checkpoint: string | undefined): void {
    this.following = this.store.followAll(GAME_STREAMS, checkpoint, (records) => {
      this.apply(records);
      this.onProgress?.();
    });
  }

  private async readBacklog(): Promise<void> {
    const outline = await this.store.summarize?.(GAME_STREAMS);
    return outline ? this.beginFrom(outline) : this.readThrough();
  }

  /** A few records of each game, where its log may hold thousands. */
  private async beginFrom({ milestones, lengths, checkpoint }: Summary): Promise<void> {
    const giveWay = pacer();
    for await (const page of milestones) {
      this.apply(page);
      await giveWay();
    }
    for (const [stream, length] of lengths) {
      const id = gameIdOf(stream);
      this.lengths.set(id, Math.max(length, this.lengthOf(id)));
    }
    if (!this.stopped) this.follow(checkpoint);
  }

  /** A fork of a game in play is its referee's alone. */
  private isWithheld({ meta: { terms } }: ListedGame): boolean {
    const isInPlay = (id: string): boolean => (this.games.get(id)?.meta.status ?? "FINISHED") !== "FINISHED";
    return terms.fork?.withheldFor.some(isInPlay) ?? false;
  }

  /** A subscription does not say when it has caught up. So wait until it has met every game, then top up the live ones. */
  private async readThrough(): Promise<void> {
    const ids = (await this.store.streams(GAME_STREAMS)).map(gameIdOf);
    for (const id of ids) {
      while (!this.stopped && !this.lengths.has(id)) await new Promise<void>((resolve) => (this.onProgress = resolve));
    }
    for (const id of ids) {
      if (this.stopped || this.games.get(id)?.meta.status === "FINISHED") continue;
      this.apply(await this.store.read(gameStream(id), this.lengths.get(id)));
    }
  }

  private apply(records: readonly StoredRecord[]): void {
    for (const record of records) {
      const id = gameIdOf(record.stream);
      if (record.revision < (this.lengths.get(id) ?? 0)) continue;
      this.lengths.set(id, record.revision + 1);
      try {
        if (LISTED_EVENTS.has(record.type)) this.evolve(id, record);
      } catch (fault) {
        // One unreadable game must not hold up the list of all the others.
        this.report(fault, id);
      }
    }
  }

  private evolve(id: string, record: StoredRecord): void {
    const event = unseal(record, gameEvents);
    const before = this.games.get(id)?.meta;
    if (record.revision === 0) this.games.set(id, { id, meta: openMeta(event) });
    else if (before) this.games.set(id, { id, meta: evolveMeta(before, event) });
  }
}
