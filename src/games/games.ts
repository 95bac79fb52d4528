import { isSide, must, Refusal, VIEWERS, type Viewer } from "../kernel";
import { act, type Answer, type Command } from "./acting";
import { ContentStore } from "./content";
import { createGame, type NewGame } from "./creating";
import { badToken, GameError, unknown } from "./errors";
import type { EventStore } from "./event-store";
import type { PinnedScenario, SeatId } from "./game-events";
import type { Invitation } from "./keys";
import type { Edition, Library } from "./library";
import { gameOfPass } from "./passes";
import { Perspective } from "./perspective";
import { claimSeat, isVacant, replaceToken, type Claim } from "./seating";
import type { Table } from "./table";
import { Tables, type CacheLimits } from "./tables";
import { UpdateFeed } from "./updates";

/** Who is asking: the token that he holds, if any, and whose eyes he wants to look through, if not his own. */
export interface Caller {
  readonly token?: string;
  readonly as?: string;
}

/** The service's front door. It settles who a caller is and what he may see, and hands the work on. */
export class Games {
  readonly tables: Tables;
  private readonly content: ContentStore;

  constructor(
    private readonly store: EventStore,
    readonly library: Library,
    cacheLimits?: Partial<CacheLimits>,
  ) {
    this.content = new ContentStore(store);
    this.tables = new Tables(store, library, this.content, cacheLimits);
  }

  edition(scenario: PinnedScenario): Promise<Edition> {
    return this.library.edition(scenario, this.content);
  }

  async create(request: NewGame): Promise<{ game: Perspective; invitations: Invitation[] }> {
    const { id, invitations } = await createGame(this.store, this.library, this.content, request);
    return { game: new Perspective(must(await this.tables.open(id), "new game"), "spectator"), invitations };
  }

  /** What an invitation is for, unless it is unknown or spent. */
  async invitation(code: string): Promise<{ seat: SeatId; game: Perspective } | undefined> {
    const table = await this.tables.open(gameOfPass(code));
    const seat = table?.keys.seatInvited(code);
    return table && seat && isVacant(table, seat) ? { seat, game: new Perspective(table, "spectator") } : undefined;
  }

  async claim(claim: Claim): Promise<{ gameId: string; seat: SeatId; token: string }> {
    const table = await this.tables.open(gameOfPass(claim.code));
    const seat = table?.keys.seatInvited(claim.code);
    if (!table || !seat) throw new GameError("UNKNOWN_INVITATION", "There is no such invitation.");
    return { gameId: table.id, seat, token: await claimSeat(table, seat, claim) };
  }

  async replaceToken(old?: string, retryKey?: string): Promise<{ gameId: string; seat: SeatId; token: string }> {
    if (old === undefined) throw new GameError("UNAUTHENTICATED", "Replacing a token needs the present one.");
    const table = await this.tables.open(gameOfPass(old));
    const replaced = table && (await replaceToken(table, old, retryKey));
    if (!replaced) throw badToken();
    return { gameId: table.id, ...replaced };
  }

  async look(gameId: string, caller: Caller = {}): Promise<Perspective | undefined> {
    const table = await this.tables.open(gameId);
    return table && new Perspective(table, await this.viewerAt(table, caller));
  }

  async act(gameId: string, token: string | undefined, command: Command): Promise<Answer> {
    if (token === undefined) throw new GameError("UNAUTHENTICATED", "Acting needs a seat's token.");
    const table = await this.table(gameId);
    const seat = await this.seatAt(table, token);
    if (!seat) throw new GameError("FORBIDDEN", "That token is for a seat in another game.");
    if (isSide(seat)) return act(table, seat, command);
    const refusal = new Refusal("NOT_A_SIDE", "The referee commands neither side.");
    return { refusal, cursor: table.history.cursor(seat), events: [] };
  }

  async updates(gameId: string, after: number, caller: Caller = {}): Promise<UpdateFeed> {
    const table = await this.table(gameId);
    const viewer = await this.viewerAt(table, caller);
    const cursor = new Perspective(table, viewer).checkCursor("after", after);
    return new UpdateFeed(this.tables, table, viewer, cursor, caller.token);
  }

  async table(gameId: string): Promise<Table> {
    const table = await this.tables.open(gameId);
    if (!table) throw new GameError("UNKNOWN_GAME", `There is no game ${JSON.stringify(gameId)}.`);
    return table;
  }

  /** Undefined for a good token of another game. A bad one is an error, lest a player take a spectator's view for his. */
  private async seatAt(table: Table, token: string): Promise<SeatId | undefined> {
    const home = gameOfPass(token) === table.id ? table : await this.tables.open(gameOfPass(token));
    const seat = home?.seatHolding(token);
    if (!seat) throw badToken();
    return home === table ? seat : undefined;
  }

  private async viewerAt(table: Table, { token, as }: Caller): Promise<Viewer> {
    const own = (token === undefined ? undefined : await this.seatAt(table, token)) ?? "spectator";
    if (as === undefined) return own;
    const viewer = VIEWERS.find((candidate) => candidate === as);
    if (!viewer) throw unknown("viewer", as, VIEWERS);
    const seesAll = own === "referee" || table.history.present.proceedings.status === "FINISHED";
    if (seesAll || viewer === own || viewer === "spectator") return viewer;
    throw new GameError("FORBIDDEN", "Until the game is over, only its referee may look as another viewer.");
  }
}
