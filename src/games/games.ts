import { must, VIEWERS, type Viewer } from "../kernel";
import { act, type Answer, type Command } from "./acting";
import { ContentStore } from "./content";
import { createGame, type Created, type NewGame } from "./creating";
import { badToken, GameError, unknown, unknownGame } from "./errors";
import type { EventStore } from "./event-store";
import { forkGame, type NewFork } from "./forking";
import type { PinnedScenario, SeatId } from "./game-events";
import type { Invitation } from "./keys";
import type { Edition, Library } from "./library";
import { gameOfPass } from "./passes";
import { Perspective } from "./perspective";
import { claimSeat, isVacant, replaceToken, seatLeft, type Claim } from "./seating";
import type { Table } from "./table";
import { Tables, type CacheLimits } from "./tables";
import { UpdateFeed } from "./updates";

/** Who is asking: the token that he holds, if any, and whose eyes he wants to look through, if not his own. */
export interface Caller {
  readonly token?: string;
  readonly as?: string;
}

export interface Opened {
  readonly game: Perspective;
  readonly invitations: Invitation[];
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

  async create(request: NewGame): Promise<Opened> {
    return this.opened(await createGame(this.store, this.library, this.content, request));
  }

  async fork(request: NewFork, token?: string): Promise<Opened> {
    const parent = await this.table(request.gameId);
    const own = await this.admit(parent, token);
    if (!own) throw unknownGame(request.gameId);
    return this.opened(await forkGame(this.store, parent, own, await this.withheldFor(parent), request));
  }

  /** What an invitation is for, unless it is unknown or spent. */
  async invitation(code: string): Promise<{ seat: SeatId; game: Perspective } | undefined> {
    const table = await this.tables.open(gameOfPass(code));
    const seat = table?.keys.seatInvited(code);
    const isOpen = table && seat && (isVacant(table, seat) || seatLeft(table, seat));
    return isOpen ? { seat, game: new Perspective(table, "spectator") } : undefined;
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
    return table && this.perspective(table, caller);
  }

  /** Whether a game has no secret left: it is over, and is not withheld for another that goes on. */
  async isOpenToAll(gameId: string): Promise<boolean> {
    return (await this.look(gameId))?.proceedings.status === "FINISHED";
  }

  async act(gameId: string, token: string | undefined, command: Command): Promise<Answer> {
    if (token === undefined) throw new GameError("UNAUTHENTICATED", "Acting needs a seat's token.");
    const table = await this.table(gameId);
    const seat = await this.seatAt(table, token);
    if (!seat) throw new GameError("FORBIDDEN", "That token is for a seat in another game.");
    return act(table, seat, command);
  }

  async updates(gameId: string, after: number, caller: Caller = {}): Promise<UpdateFeed> {
    const table = await this.table(gameId);
    const game = await this.perspective(table, caller);
    if (!game) throw unknownGame(gameId);
    return new UpdateFeed(this.tables, table, game.viewer, game.checkCursor("after", after), caller.token);
  }

  /** It asks nobody's right to the game. Whatever is served to a caller must come through `look`. */
  async table(gameId: string): Promise<Table> {
    const table = await this.tables.open(gameId);
    if (!table) throw unknownGame(gameId);
    return table;
  }

  private async opened({ id, invitations }: Created): Promise<Opened> {
    return { game: new Perspective(must(await this.tables.open(id), "new game"), "spectator"), invitations };
  }

  /** The games still in play whose secrets a fork holds. One that is not here had ended before the import. */
  private async withheldFor({ history }: Table): Promise<string[]> {
    const ids = history.present.proceedings.terms.fork?.withheldFor ?? [];
    const forebears = await Promise.all(ids.map((id) => this.tables.open(id)));
    return ids.filter((_, index) => {
      const status = forebears[index]?.history.present.proceedings.status;
      return status !== undefined && status !== "FINISHED";
    });
  }

  /** Who a caller is at a table. To all but its own seats, a fork that is withheld does not exist. */
  private async admit(table: Table, token?: string): Promise<Viewer | undefined> {
    const seat = token === undefined ? undefined : await this.seatAt(table, token);
    return seat ?? ((await this.withheldFor(table)).length === 0 ? "spectator" : undefined);
  }

  /** Undefined for a good token of another game. A bad one is an error, lest a player take a spectator's view for his. */
  private async seatAt(table: Table, token: string): Promise<SeatId | undefined> {
    const home = gameOfPass(token) === table.id ? table : await this.tables.open(gameOfPass(token));
    const seat = home?.seatHolding(token);
    if (!seat) throw badToken();
    return home === table ? seat : undefined;
  }

  private async perspective(table: Table, { token, as }: Caller): Promise<Perspective | undefined> {
    const own = await this.admit(table, token);
    if (!own) return undefined;
    const viewer = VIEWERS.find((candidate) => candidate === (as ?? own));
    if (!viewer) throw unknown("viewer", as ?? own, VIEWERS);
    const seesAll = own === "referee" || table.history.present.proceedings.status === "FINISHED";
    if (seesAll || viewer === own || viewer === "spectator") {
      return new Perspective(table, viewer, undefined, seesAll ? "referee" : own);
    }
    throw new GameError("FORBIDDEN", "Until the game is over, only its referee may look as another viewer.");
  }
}
