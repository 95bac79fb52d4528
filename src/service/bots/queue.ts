import { LRUCache } from "lru-cache";
import { RoundRobin } from "./round-robin";

/** A game with a bot at work stays in memory, so only this many people's games have one at a time. */
const PEOPLES_GAMES = 32;
const GAMES_OF_A_VISITOR = 4;
const VISITORS_KEPT = 50_000;

/** Stands for the visitor of a game in which nobody has acted through this node. */
const UNKNOWN_VISITOR = "";

/** A game that may be waiting for a bot. It is named and not held, so a long queue takes little memory. */
export interface QueuedGame {
  readonly id: string;
  readonly isBotOnly: boolean;
  /** Of its log, when it joined the queue. */
  readonly length: number;
}

/** Decides which games have a bot at work, and which wait. */
export class BotQueue {
  private readonly waiting = new Map<string, { readonly game: QueuedGame; visitor: string }>();
  private readonly people = new RoundRobin<QueuedGame>();
  private readonly botOnly = new Set<QueuedGame>();
  private readonly working = { people: new Set<string>(), botOnly: new Set<string>() };
  private readonly visitors = new LRUCache<string, string>({ max: VISITORS_KEPT });

  constructor(private readonly botOnlyGames: number) {}

  get census(): { people: number; botOnly: number; queued: number } {
    return { people: this.working.people.size, botOnly: this.working.botOnly.size, queued: this.waiting.size };
  }

  /** A game that is already waiting keeps its turn. */
  add(game: QueuedGame): void {
    const { id, isBotOnly } = game;
    if (this.waiting.has(id) || this.working.people.has(id) || this.working.botOnly.has(id)) return;
    const visitor = this.visitorOf(id);
    this.waiting.set(id, { game, visitor });
    if (isBotOnly) this.botOnly.add(game);
    else this.people.add(visitor, game);
  }

  /** The next game that there is room for. It counts as at work until it is released. */
  take(): QueuedGame | undefined {
    const game = this.takePersons() ?? this.takeBotOnly();
    if (!game) return undefined;
    this.waiting.delete(game.id);
    this.working[game.isBotOnly ? "botOnly" : "people"].add(game.id);
    return game;
  }

  release({ id, isBotOnly }: QueuedGame): void {
    this.working[isBotOnly ? "botOnly" : "people"].delete(id);
  }

  visitorOf(gameId: string): string {
    return this.visitors.get(gameId) ?? UNKNOWN_VISITOR;
  }

  noteVisitor(gameId: string, visitor: string): void {
    this.visitors.set(gameId, visitor);
    const waiting = this.waiting.get(gameId);
    if (!waiting || waiting.game.isBotOnly || waiting.visitor === visitor) return;
    this.people.delete(waiting.visitor, waiting.game);
    this.people.add((waiting.visitor = visitor), waiting.game);
  }

  private takePersons(): QueuedGame | undefined {
    if (this.working.people.size >= PEOPLES_GAMES) return undefined;
    const served = [...this.working.people].map((id) => this.visitorOf(id));
    return this.people.take((visitor) => served.filter((each) => each === visitor).length < GAMES_OF_A_VISITOR);
  }

  private takeBotOnly(): QueuedGame | undefined {
    const [oldest] = this.botOnly;
    if (!oldest || this.working.botOnly.size >= this.botOnlyGames) return undefined;
    this.botOnly.delete(oldest);
    return oldest;
  }
}
