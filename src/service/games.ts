import { must, VIEWERS, viewerOf, type Viewer } from "../kernel";
import { act, actAll, type Answer, type BatchAnswer, type BatchCommand, type Command } from "./acting";
import { Availability } from "./availability";
import { ContentStore } from "./content";
import { copyInvitations } from "./copying-invitations";
import { createGame, type Created, type NewGame } from "./creating";
import { badToken, GameError, unknown, unknownGame } from "../engine/errors";
import type { EventStore } from "./event-store";
import { forkGame, type NewFork } from "./forking";
import type { PinnedScenario, SeatId } from "../engine/events/declared";
import { inviteSubordinate, type NewSubordinate } from "./inviting";
import type { Invitation } from "./keys";
import type { PreparedRules } from "../engine/prepared-rules";
import type { Catalogue } from "../scenarios/catalogue";
import { gameOfPass } from "./passes";
import { PlayerFeed } from "./players/player-feed";
import { seatOfPlayer } from "./players/player-seats";
import { Players } from "./players/players";
import type { HeldSeat } from "./players/read-only-tokens";
import { checkNotReadOnly, isPlayerToken, tokenForSeat } from "./players/tokens";
import { seatOf } from "../engine/meta";
import { Perspective } from "../engine/views/perspective";
import { findWithheldFor } from "../engine/withholding";
import { DEFAULT_QUOTA, type Quota } from "./quota";
import { reissuerFor, reissueSeat, type Credentials, type ReissueRequest } from "./reissuing";
import { claimSeat, isOpen, replaceToken, seatInvited, type Claim } from "./seating";
import type { LoadedGame } from "./loaded-game";
import { GameCache, type CacheLimits } from "./game-cache";
import { UpdateFeed, type Update } from "./updates";

/** Who is asking: the token that he holds, if any, and whose eyes he wants to look through, if not his own. */
export interface Caller {
  readonly token?: string;
  readonly as?: string;
}

export interface Opened extends Omit<Created, "id"> {
  readonly game: Perspective;
}

/** The service's entry point. It settles who a caller is and what he may see, and hands the work on. */
export class Games {
  readonly cache: GameCache;
  readonly availability = new Availability();
  readonly players: Players;
  private readonly content: ContentStore;

  constructor(
    private readonly store: EventStore,
    readonly catalogue: Catalogue,
    cacheLimits?: Partial<CacheLimits>,
    quota: Quota = DEFAULT_QUOTA,
  ) {
    this.players = new Players(store);
    this.content = new ContentStore(store);
    this.cache = new GameCache(store, catalogue, this.content, { availability: this.availability, quota }, cacheLimits);
  }

  prepare(scenario: PinnedScenario): Promise<PreparedRules> {
    return this.catalogue.prepare(scenario, this.content);
  }

  async create(request: NewGame): Promise<Opened> {
    return this.opened(await createGame(this.store, this.catalogue, this.content, request));
  }

  async fork(request: NewFork, token?: string): Promise<Opened> {
    checkNotReadOnly(token);
    const parent = await this.load(request.gameId);
    const own = await this.admit(parent, token);
    if (!own) throw unknownGame(request.gameId);
    return this.opened(await forkGame(this.store, parent, viewerOf(own), await this.withheldFor(parent), request));
  }

  /** What an invitation is for, unless it is unknown or spent. */
  async invitation(code: string): Promise<{ seat: SeatId; game: Perspective } | undefined> {
    const loaded = await this.cache.open(gameOfPass(code));
    const seat = loaded && seatInvited(loaded, code);
    return loaded && seat && isOpen(loaded, seat)
      ? { seat: seat.id, game: new Perspective(loaded, "spectator") }
      : undefined;
  }

  /** With a player's token, it makes the seat that player's. Any other token has no bearing on it. */
  async claim(claim: Claim, token?: string): Promise<{ gameId: string; seat: SeatId; token: string }> {
    checkNotReadOnly(token);
    const player = isPlayerToken(token) ? await this.players.holding(token) : undefined;
    const loaded = await this.cache.open(gameOfPass(claim.code));
    const seat = loaded && seatInvited(loaded, claim.code);
    if (!loaded || !seat)
      throw new GameError(
        "UNKNOWN_INVITATION",
        "There is no such invitation. Its seat may have been issued again, or its game cancelled.",
      );
    return { gameId: loaded.id, seat: seat.id, token: await claimSeat(loaded, seat, claim, player) };
  }

  async replaceToken(old?: string, retryKey?: string): Promise<{ gameId: string; seat: SeatId; token: string }> {
    if (old === undefined) throw new GameError("UNAUTHENTICATED", "Replacing a token needs the present one.");
    if (isPlayerToken(old)) throw new GameError("FORBIDDEN", "That is a player's token: use replacePlayerToken.");
    checkNotReadOnly(old);
    const loaded = await this.cache.open(gameOfPass(old));
    const replaced = loaded && (await replaceToken(loaded, old, retryKey));
    if (!replaced) throw badToken();
    return { gameId: loaded.id, ...replaced };
  }

  async reissue(gameId: string, request: ReissueRequest, caller: Credentials): Promise<Invitation> {
    const { token, isOperator } = caller;
    checkNotReadOnly(token);
    const loaded = await this.load(gameId);
    const isKnown = isOperator || (request.creatorKey !== undefined && loaded.keys.isCreatorKey(request.creatorKey));
    // To one who is known otherwise, a bad token makes no difference.
    const own = await this.admit(loaded, token, reissuerFor(loaded, request, token)).catch((fault: unknown) => {
      if (!(isKnown && fault instanceof GameError)) throw fault;
    });
    if (!isKnown && !own) throw unknownGame(gameId);
    const holder =
      token !== undefined && own && own !== "spectator" ? { seat: own, token: tokenForSeat(token, own) } : undefined;
    return reissueSeat(loaded, request, { isOperator, holder });
  }

  async invite(gameId: string, token: string | undefined, request: NewSubordinate): Promise<Invitation> {
    const [loaded, seat, held] = await this.seated(gameId, token);
    return inviteSubordinate(loaded, { seat, token: held }, request);
  }

  async copyInvitations(gameId: string, token: string | undefined): Promise<Invitation[]> {
    if (token === undefined) throw new GameError("UNAUTHENTICATED", "This needs a seat's token.");
    const { loaded, seat } = await this.heldSeat(gameId, token);
    return copyInvitations(loaded, { seat, token: tokenForSeat(token, seat) });
  }

  async look(gameId: string, caller: Caller = {}): Promise<Perspective | undefined> {
    const loaded = await this.cache.open(gameId);
    return loaded && this.perspective(loaded, caller);
  }

  /** Whether a game has no secret left: it is over, and is not withheld for another that goes on. */
  async isOpenToAll(gameId: string): Promise<boolean> {
    return (await this.look(gameId))?.meta.status === "FINISHED";
  }

  async act(gameId: string, token: string | undefined, command: Command): Promise<Answer> {
    const [loaded, seat, held] = await this.seated(gameId, token);
    return act(loaded, seat, { ...command, token: held });
  }

  async actAll(gameId: string, token: string | undefined, command: BatchCommand): Promise<BatchAnswer> {
    const [loaded, seat, held] = await this.seated(gameId, token);
    return actAll(loaded, seat, { ...command, token: held });
  }

  /** The seat that a token may act for, by all that any node has stored. */
  async heldSeat(gameId: string, token: string | undefined): Promise<HeldSeat> {
    if (token === undefined) throw new GameError("UNAUTHENTICATED", "This needs a seat's token.");
    await this.load(gameId);
    const [loaded, seat] = await this.seated(gameId, token);
    return { loaded, seat, claim: must(seatOf(loaded.history.present.meta.seats, seat)?.claim, "claim").eventId };
  }

  async updates(gameId: string, after: number, caller: Caller = {}): Promise<UpdateFeed | PlayerFeed<Update>> {
    const loaded = await this.load(gameId);
    const game = await this.perspective(loaded, caller);
    if (!game) throw unknownGame(gameId);
    const feed = (token?: string): UpdateFeed =>
      new UpdateFeed(this.cache, loaded, game.seat, game.checkCursor("after", after), token);
    const { token, as } = caller;
    // A token for another game has no bearing on this feed.
    if (!isPlayerToken(token)) return feed(token !== undefined && gameOfPass(token) === gameId ? token : undefined);
    const player = await this.players.holding(token);
    const seat = seatOfPlayer(loaded, token, as);
    // He may have lost the seat while his token was being read.
    if (!seat && game.viewer !== "spectator" && !game.meta.closing) throw badToken();
    return new PlayerFeed(feed(seat && tokenForSeat(token, seat)), player, token);
  }

  /** It asks nobody's right to the game. Whatever is served to a caller must come through `look`. */
  async load(gameId: string): Promise<LoadedGame> {
    const loaded = await this.cache.open(gameId);
    if (!loaded) throw unknownGame(gameId);
    return loaded;
  }

  private async opened({ id, ...passes }: Created): Promise<Opened> {
    return { game: new Perspective(must(await this.cache.open(id), "new game"), "spectator"), ...passes };
  }

  /** It also gives the token in the form that `isRevoked` takes. */
  private async seated(gameId: string, token: string | undefined): Promise<[LoadedGame, SeatId, string]> {
    if (token === undefined) throw new GameError("UNAUTHENTICATED", "Acting needs a seat's token.");
    // The commit finds out if this copy is behind. But a token that it does not know may be new, so then it reads.
    const cached = this.cache.peek(gameId);
    const held = cached?.seatHolding(token);
    if (cached && held) return [cached, held, token];
    checkNotReadOnly(token);
    const loaded = await this.load(gameId);
    const seat = await this.seatAt(loaded, token);
    if (seat) return [loaded, seat, tokenForSeat(token, seat)];
    const reason = isPlayerToken(token)
      ? "This player holds no seat in that game."
      : "That token is for a seat in another game.";
    throw new GameError("FORBIDDEN", reason);
  }

  private withheldFor({ history }: LoadedGame): Promise<string[]> {
    return findWithheldFor(history.present.meta.terms, (id) => this.cache.isInPlay(id));
  }

  /** Who a caller is in a game. To all but its own seats, a fork that is withheld does not exist. */
  private async admit(loaded: LoadedGame, token?: string, as?: string): Promise<SeatId | "spectator" | undefined> {
    const seat = token === undefined ? undefined : await this.seatAt(loaded, token, as);
    return seat ?? ((await this.withheldFor(loaded)).length === 0 ? "spectator" : undefined);
  }

  /** Undefined for a good token of another game. A bad one is an error, lest a player take a spectator's view for his. */
  private async seatAt(loaded: LoadedGame, token: string, as?: string): Promise<SeatId | undefined> {
    if (isPlayerToken(token)) return this.players.holding(token).then(() => seatOfPlayer(loaded, token, as));
    const home = gameOfPass(token) === loaded.id ? loaded : await this.cache.open(gameOfPass(token));
    const seat = home?.seatHolding(token) ?? home?.keys.grants.seatReadBy(token, home.history.present.meta.seats);
    if (!seat) throw badToken();
    return home === loaded ? seat : undefined;
  }

  private async perspective(loaded: LoadedGame, { token, as }: Caller): Promise<Perspective | undefined> {
    const own = await this.admit(loaded, token, as);
    if (!own) return undefined;
    const { seats, status } = loaded.history.present.meta;
    const known = (): (Viewer | SeatId)[] => [...new Set([...VIEWERS, ...seats.map(({ id }) => id)])];
    // To name his own side is not to ask for its commander's seat.
    const seat = as === undefined || as === viewerOf(own) ? own : known().find((candidate) => candidate === as);
    if (!seat) throw unknown("viewer", as ?? own, known());
    const seesAll = own === "referee" || status === "FINISHED";
    if (seesAll || viewerOf(seat) === viewerOf(own) || seat === "spectator") {
      return new Perspective(loaded, seat, undefined, seesAll ? "referee" : viewerOf(own));
    }
    throw new GameError("FORBIDDEN", "Until the game is over, only its referee may look as another viewer.");
  }
}
