import { randomUUID } from "node:crypto";
import { GameError } from "../engine/errors";
import type { SeatId } from "../engine/events/declared";
import { isCancelled, isTaken, type Seat } from "../engine/meta";
import { takeSeat } from "../engine/opening";
import { stampsAt } from "./append";
import { AppendTooLarge } from "./event-store";
import type { LoadedGame } from "./loaded-game";
import { derivePass } from "./passes";
import type { Player } from "./players/player";
import { randomSecret } from "./random";

/** Each is kept for good, so that the old token is known for a replaced one. */
const MOST_REPLACEMENTS = 1000;

export interface Claim {
  readonly code: string;
  readonly name?: string;
  readonly entropy?: string;
  readonly creatorKey?: string;
  readonly retryKey?: string;
}

/** The seat that an invitation is for, unless that seat has been issued again since. It may be spent. */
export const seatInvited = ({ keys, history }: LoadedGame, code: string): Seat | undefined =>
  isCancelled(history.present.meta) ? undefined : keys.seatInvited(code, history.present.meta.seats);

/** In an imported game, a seat that was taken elsewhere waits for its player to come back to it. */
export const isOpen = ({ keys }: LoadedGame, seat: Seat): boolean => !isTaken(seat) || keys.lacksToken(seat);

/** Spends the invitation to a seat, and gives the seat's token. */
export async function claimSeat(loaded: LoadedGame, seat: Seat, claim: Claim, player?: Player): Promise<string> {
  const { keys, history, diceSecret } = loaded;
  const { code, name = player?.name, entropy, creatorKey, retryKey = randomSecret() } = claim;
  if (creatorKey !== undefined && !keys.isCreatorKey(creatorKey)) {
    throw new GameError("FORBIDDEN", "That is not the key of this game's creator.");
  }
  const token = derivePass(loaded.id, code, `token:${retryKey}`);
  if (isOpen(loaded, seat)) await player?.join(loaded.id, history.length);
  if (keys.lacksToken(seat)) await keys.restoreToken(seat, token, player?.id);
  if (!isTaken(seat)) {
    const eventId = randomUUID();
    await keys.issueToken(seat.id, token, eventId, { playerId: player?.id, ...(creatorKey && { isCreator: true }) });
    await loaded.commit((append) => {
      const now = seatInvited(loaded, code);
      if (!now || isTaken(now)) return;
      const seating = { seat: seat.id, eventId, name, entropy, playerId: player?.id };
      const game = takeSeat(history.prepared, append.game, seating, diceSecret, stampsAt(loaded.now().time));
      if (!append.add(game)) throw new AppendTooLarge("The opening of play does not fit in one append.");
    });
  }
  // True whether this call took the seat or an earlier one with the same retry key did.
  if (loaded.seatHolding(token) === seat.id) return token;
  throw new GameError("INVITATION_SPENT", "That invitation has already been used.");
}

/** Gives a seat a new token in place of the one that it holds. Undefined if `old` has no right to one. */
export async function replaceToken(
  loaded: LoadedGame,
  old: string,
  retryKey = randomSecret(),
): Promise<{ seat: SeatId; token: string } | undefined> {
  const token = derivePass(loaded.id, old, `replacement:${retryKey}`);
  const holder = loaded.seatHolding(old);
  if (holder && loaded.keys.replacementsOf(old) >= MOST_REPLACEMENTS) {
    throw new GameError("TOO_MANY_TOKENS_ISSUED", `A seat's holder may replace his token ${MOST_REPLACEMENTS} times.`);
  }
  if (holder) await loaded.keys.replaceToken(holder, old, token);
  // Found whether this call replaced it or an earlier one with the same retry key did.
  const seat = loaded.seatHolding(token);
  return seat && { seat, token };
}
