import { randomUUID } from "node:crypto";
import { isSide, sideName } from "../kernel";
import type { Draft } from "../engine/events/envelope";
import { GameError } from "../engine/errors";
import { gameEvent, type SeatId } from "../engine/events/declared";
import { randomSecret } from "../engine/hashing";
import { opening } from "../engine/opening";
import { derivePass } from "./passes";
import { isTaken, withClaim, type Seat } from "../engine/meta";
import type { LoadedGame } from "./loaded-game";

export interface Claim {
  readonly code: string;
  readonly name?: string;
  readonly entropy?: string;
  readonly retryKey?: string;
}

export const isVacant = ({ history }: LoadedGame, id: SeatId): boolean =>
  history.present.meta.seats.some((seat) => seat.id === id && !isTaken(seat));

/** In an imported game, a seat that was taken elsewhere waits for its player to come back to it. */
export const seatLeft = ({ history, keys }: LoadedGame, id: SeatId): Seat | undefined =>
  history.present.meta.seats.find((seat) => seat.id === id && keys.lacksToken(seat));

function seatingEvents(
  { history, keys }: LoadedGame,
  seat: SeatId,
  eventId: string,
  { name, entropy }: Claim,
): Draft[] {
  if (!isSide(seat)) {
    const claimed = gameEvent("game.seatClaimed", "public", { seat, playerName: name }, "The referee's seat is taken.");
    return [{ ...claimed, id: eventId }];
  }
  const { terms, seats } = history.present.meta;
  const summary = `The ${sideName(seat)} seat is taken.`;
  return [
    { ...gameEvent("game.seatClaimed", "public", { seat, playerName: name, entropy }, summary), id: eventId },
    ...opening(history.prepared.rules, terms, withClaim(seats, seat, { eventId, entropy }), keys.diceSecret),
  ];
}

/** Spends the invitation to a seat, and gives the seat's token. */
export async function claimSeat(loaded: LoadedGame, seat: SeatId, claim: Claim): Promise<string> {
  const token = derivePass(loaded.id, claim.code, `token:${claim.retryKey ?? randomSecret()}`);
  const left = seatLeft(loaded, seat);
  if (left) await loaded.keys.restoreToken(left, token);
  if (isVacant(loaded, seat)) {
    const eventId = randomUUID();
    await loaded.keys.issueToken(seat, token, eventId);
    await loaded.commit(() => (isVacant(loaded, seat) ? seatingEvents(loaded, seat, eventId, claim) : []));
  }
  // True whether this call took the seat or an earlier one with the same retry key did.
  if (loaded.seatHolding(token) === seat) return token;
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
  if (holder) await loaded.keys.replaceToken(holder, old, token);
  // Found whether this call replaced it or an earlier one with the same retry key did.
  const seat = loaded.seatHolding(token);
  return seat && { seat, token };
}
