import { randomUUID } from "node:crypto";
import { isSide, sideName } from "../kernel";
import type { Draft } from "./envelope";
import { GameError } from "./errors";
import { gameFact, type SeatId } from "./game-events";
import { randomSecret } from "./hashing";
import { opening } from "./opening";
import { derivePass } from "./passes";
import { isTaken, withClaim, type Seat } from "./proceedings";
import type { Table } from "./table";

export interface Claim {
  readonly code: string;
  readonly name?: string;
  readonly entropy?: string;
  readonly retryKey?: string;
}

export const isVacant = ({ history }: Table, id: SeatId): boolean =>
  history.present.proceedings.seats.some((seat) => seat.id === id && !isTaken(seat));

/** In an imported game, a seat that was taken elsewhere waits for its player to come back to it. */
export const seatLeft = ({ history, keys }: Table, id: SeatId): Seat | undefined =>
  history.present.proceedings.seats.find((seat) => seat.id === id && keys.lacksToken(seat));

function seatingEvents({ history, keys }: Table, seat: SeatId, eventId: string, { name, entropy }: Claim): Draft[] {
  if (!isSide(seat)) {
    const claimed = gameFact("game.seatClaimed", "public", { seat, playerName: name }, "The referee's seat is taken.");
    return [{ ...claimed, id: eventId }];
  }
  const { terms, seats } = history.present.proceedings;
  const summary = `The ${sideName(seat)} seat is taken.`;
  return [
    { ...gameFact("game.seatClaimed", "public", { seat, playerName: name, entropy }, summary), id: eventId },
    ...opening(history.edition.rules, terms, withClaim(seats, seat, { eventId, entropy }), keys.diceSecret),
  ];
}

/** Spends the invitation to a seat, and gives the seat's token. */
export async function claimSeat(table: Table, seat: SeatId, claim: Claim): Promise<string> {
  const token = derivePass(table.id, claim.code, `token:${claim.retryKey ?? randomSecret()}`);
  const left = seatLeft(table, seat);
  if (left) await table.keys.restoreToken(left, token);
  if (isVacant(table, seat)) {
    const eventId = randomUUID();
    await table.keys.issueToken(seat, token, eventId);
    await table.commit(() => (isVacant(table, seat) ? seatingEvents(table, seat, eventId, claim) : []));
  }
  // True whether this call took the seat or an earlier one with the same retry key did.
  if (table.seatHolding(token) === seat) return token;
  throw new GameError("INVITATION_SPENT", "That invitation has already been used.");
}

/** Gives a seat a new token in place of the one that it holds. Undefined if `old` has no right to one. */
export async function replaceToken(
  table: Table,
  old: string,
  retryKey = randomSecret(),
): Promise<{ seat: SeatId; token: string } | undefined> {
  const token = derivePass(table.id, old, `replacement:${retryKey}`);
  const holder = table.seatHolding(old);
  if (holder) await table.keys.replaceToken(holder, old, token);
  // Found whether this call replaced it or an earlier one with the same retry key did.
  const seat = table.seatHolding(token);
  return seat && { seat, token };
}
