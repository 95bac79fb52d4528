/** A new invitation to a seat whose invitation or token was lost, leaked or abandoned. */
import { randomUUID } from "node:crypto";
import { GameError, unknown } from "../engine/errors";
import type { GameEventData } from "../engine/events/declared";
import { seatOf, type GameMeta, type Seat } from "../engine/meta";
import { vacateSeat } from "../engine/opening";
import { eventCited } from "../engine/procedures/situation";
import { isRefusal, isSubordinate, sideOf, type SeatId } from "../kernel";
import { stampsAt } from "./append";
import type { Invitation } from "./keys";
import type { LoadedGame } from "./loaded-game";
import { derivePass } from "./passes";
import { isPlayerToken, parsePlayerToken } from "./players/tokens";
import { randomSecret } from "./random";

const MOST_REISSUES = 100;

type Reissuer = GameEventData<"game.seatReissued">["reissuedBy"];

export interface ReissueRequest {
  readonly seat: string;
  readonly creatorKey?: string;
  readonly retryKey?: string;
}

export interface Credentials {
  readonly token?: string;
  readonly isOperator?: boolean;
}

/** Whether the seat's invitation is still one that the game's creator was given, and has never been used. */
export const isCreators = ({ id, firstClaim, reissue }: Seat, { terms }: GameMeta): boolean =>
  terms.seats.some((planned) => planned.id === id) && !firstClaim && (reissue?.by ?? "creator") === "creator";

/** A token, and the seat that it has been found to hold. */
export interface Holder {
  readonly seat: SeatId;
  readonly token: string;
}

/** Whether a seat was taken by the game's creator, whose key its token then stands for. */
export function seatsCreator({ keys, history }: LoadedGame, id: SeatId): boolean {
  const seat = seatOf(history.present.meta.seats, id);
  return seat !== undefined && keys.grants.isCreators(seat);
}

type Standing = Pick<Credentials, "isOperator"> & { readonly holder?: Holder };

/** Which seat a player who holds several is taken to mean: the referee's if he has it, or else the commander's. */
export function reissuerFor({ keys, history }: LoadedGame, { seat }: ReissueRequest, token?: string): SeatId {
  const held = isPlayerToken(token)
    ? keys.grants.seatsOf(parsePlayerToken(token).playerId, history.present.meta.seats)
    : [];
  return isSubordinate(seat) && !held.includes("referee") ? sideOf(seat) : "referee";
}

function reissuerOf(
  loaded: LoadedGame,
  { seat, creatorKey }: ReissueRequest,
  { holder, isOperator }: Standing,
): Reissuer {
  if (isOperator) return "operator";
  const own = holder && !loaded.isRevoked(holder.token) ? holder.seat : undefined;
  if (own === "referee") return "referee";
  if (isSubordinate(seat) && own === sideOf(seat)) return "commander";
  if (creatorKey !== undefined && loaded.keys.isCreatorKey(creatorKey)) return "creator";
  if (own && seatsCreator(loaded, own)) return "creator";
  throw new GameError(
    "FORBIDDEN",
    "Only the referee, the operator, the game's creator or a subordinate's commander may issue a seat again.",
  );
}

function checkedSeat({ history }: LoadedGame, id: string, by: Reissuer): Seat {
  const { seats, status } = history.present.meta;
  const people = seats.filter(({ bot }) => bot === undefined);
  const seat = people.find((each) => each.id === id);
  if (!seat)
    throw unknown(
      "seat",
      id,
      people.map((each) => each.id),
    );
  if (status === "FINISHED") throw new GameError("GAME_OVER", "The game is over.");
  if (by === "creator" && !isCreators(seat, history.present.meta)) {
    throw new GameError("FORBIDDEN", "A game's creator may issue again only an invitation of his that was never used.");
  }
  if (by === seat.id)
    throw new GameError("FORBIDDEN", "The referee cannot issue his own seat again: use replaceToken.");
  if ((seat.reissue?.count ?? 0) >= MOST_REISSUES) {
    throw new GameError("TOO_MANY_TOKENS_ISSUED", `A seat may be issued again ${MOST_REISSUES} times.`);
  }
  return seat;
}

export async function reissueSeat(loaded: LoadedGame, request: ReissueRequest, caller: Standing): Promise<Invitation> {
  const { id: gameId, keys, history } = loaded;
  const by = reissuerOf(loaded, request, caller);
  const code = derivePass(gameId, request.retryKey ?? randomSecret(), `reissue:${gameId}:${request.seat}`);
  const doneBefore = (): Invitation | undefined => {
    const { seat, reissueEventId } = keys.invitation(code) ?? {};
    const isLogged = reissueEventId !== undefined && !isRefusal(eventCited(history.present, "referee", reissueEventId));
    return seat && isLogged ? { seat, code } : undefined;
  };
  const earlier = doneBefore();
  if (earlier) return earlier;

  const invitation = { seat: checkedSeat(loaded, request.seat, by).id, code };
  // As with a token, the invitation is written first, and counts only once the event that it names is in the log.
  await keys.invite(invitation, randomUUID());
  await loaded.commit((append) => {
    const eventId = keys.invitation(code)?.reissueEventId;
    if (eventId === undefined || doneBefore()) return;
    const { id: seat } = checkedSeat(loaded, request.seat, reissuerOf(loaded, request, caller));
    append.add(
      vacateSeat(history.prepared, append.game, { seat, reissuedBy: by, eventId }, stampsAt(loaded.now().time)),
    );
  });
  return invitation;
}
