import type { SeatId } from "../../engine/events/declared";
import type { Seat } from "../../engine/meta";
import { sha256 } from "../hashing";

export interface ReadOnlyToken {
  readonly id: string;
  readonly label?: string;
  readonly createdAt: string;
}

export type GrantKey =
  /** `claim` is the id of the event by which its maker took the seat. */
  | ({ readonly type: "keys.readOnlyTokenIssued"; readonly claim: string; readonly hash: string } & ReadOnlyToken)
  | { readonly type: "keys.readOnlyTokenRevoked"; readonly id: string };

type Issued = Extract<GrantKey, { type: "keys.readOnlyTokenIssued" }>;

/** Who may use a seat besides its own token: a player, and read-only tokens. Each lasts only as long as its claim. */
export class Grants {
  private readonly playerByClaim = new Map<string, string>();
  private readonly creatorsClaims = new Set<string>();
  private readonly issuedById = new Map<string, Issued>();
  /** Those that have not been revoked. */
  private readonly liveByHash = new Map<string, Issued>();

  playerIn({ claim }: Seat): string | undefined {
    return claim && this.playerByClaim.get(claim.eventId);
  }

  /** Whether its holder showed the creator's key as he took it. */
  isCreators({ claim }: Seat): boolean {
    return claim !== undefined && this.creatorsClaims.has(claim.eventId);
  }

  seatsOf(playerId: string, seats: readonly Seat[]): SeatId[] {
    return seats.filter((seat) => this.playerIn(seat) === playerId).map(({ id }) => id);
  }

  seatReadBy(token: string, seats: readonly Seat[]): SeatId | undefined {
    const issued = this.liveByHash.get(sha256(token));
    return issued && seats.find(({ claim }) => claim?.eventId === issued.claim)?.id;
  }

  /** Oldest first, revoked ones included. */
  readOnlyTokensOf(claim: string): (ReadOnlyToken & { readonly isRevoked: boolean })[] {
    return [...this.issuedById.values()]
      .filter((issued) => issued.claim === claim)
      .map(({ id, label, createdAt, hash }) => ({ id, label, createdAt, isRevoked: !this.liveByHash.has(hash) }));
  }

  seatPlayer(claim: string, playerId: string): void {
    this.playerByClaim.set(claim, playerId);
  }

  seatCreator(claim: string): void {
    this.creatorsClaims.add(claim);
  }

  apply(key: GrantKey): void {
    if (key.type === "keys.readOnlyTokenRevoked") {
      this.liveByHash.delete(this.issuedById.get(key.id)?.hash ?? "");
    } else {
      this.issuedById.set(key.id, key);
      this.liveByHash.set(key.hash, key);
    }
  }
}
