/** What the service itself keeps track of in a game: who sits where, and whether it is over. All of it is public. */
import type { EventOf, Outcome } from "../kernel";
import type { StoredEvent } from "./events/envelope";
import type { GameEventData, gameEvents, SeatId } from "./events/declared";

export const STATUSES = ["WAITING", "PLAYING", "FINISHED"] as const;
export type Status = (typeof STATUSES)[number];

export interface Seat {
  readonly id: SeatId;
  readonly bot?: string;
  readonly claim?: { readonly eventId: string; readonly name?: string; readonly entropy?: string };
}

export interface GameMeta {
  readonly terms: GameEventData<"game.created">;
  readonly createdAt: string;
  readonly seats: readonly Seat[];
  readonly status: Status;
  readonly drawOffer?: GameEventData<"game.drawOffered">;
  readonly rewindProposal?: GameEventData<"game.rewindProposed">;
  readonly closing?: GameEventData<"game.ended">;
  /** The referee's latest word on the result. `outcomeOf` prefers it to the closing event's. */
  readonly amendment?: GameEventData<"game.verdictAmended">;
  readonly endedAt?: string;
}

const NOTHING_PENDING = { drawOffer: undefined, rewindProposal: undefined };

export function openMeta(created: StoredEvent): GameMeta {
  const terms = created.data as GameEventData<"game.created">;
  return { terms, createdAt: created.time, seats: terms.seats, status: "WAITING" };
}

export function evolveMeta(meta: GameMeta, stored: StoredEvent): GameMeta {
  const event = stored as EventOf<typeof gameEvents>;
  switch (event.type) {
    case "game.seatClaimed": {
      const claim = { eventId: stored.id, name: event.data.playerName, entropy: event.data.entropy };
      return { ...meta, seats: withClaim(meta.seats, event.data.seat, claim) };
    }
    case "game.started":
      return { ...meta, status: "PLAYING" };
    case "game.drawOffered":
      return { ...meta, drawOffer: event.data };
    case "game.drawDeclined":
      return { ...meta, drawOffer: undefined };
    case "game.rewindProposed":
      return { ...meta, rewindProposal: event.data };
    case "game.rewindDeclined":
      return { ...meta, rewindProposal: undefined };
    case "game.rewound":
      return { ...meta, ...NOTHING_PENDING };
    case "game.ended":
      return { ...meta, ...NOTHING_PENDING, status: "FINISHED", closing: event.data, endedAt: stored.time };
    case "game.verdictAmended":
      return { ...meta, amendment: event.data };
    default:
      return meta;
  }
}

export const withClaim = (seats: readonly Seat[], id: SeatId, claim: Seat["claim"]): Seat[] =>
  seats.map((seat) => (seat.id === id ? { ...seat, claim } : seat));

export const isTaken = (seat: Seat): boolean => seat.bot !== undefined || seat.claim !== undefined;

export const seatOf = (seats: readonly Seat[], id: SeatId): Seat | undefined => seats.find((seat) => seat.id === id);

export function outcomeOf({ closing, amendment }: GameMeta): Outcome | undefined {
  const result = amendment ?? closing;
  return result && { winner: result.winner ?? null, summary: result.verdict };
}
