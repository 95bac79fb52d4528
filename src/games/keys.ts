/** A game's companion stream, which is never served: the dice secret, and the hashes of invitations and tokens. */
import { randomUUID } from "node:crypto";
import { must } from "../kernel";
import type { EventStore, NewRecord } from "./event-store";
import type { SeatId } from "./game-events";
import { sha256 } from "./hashing";
import { seatOf, type Seat } from "./proceedings";
import { append, keysStream } from "./streams";

export interface Invitation {
  readonly seat: SeatId;
  readonly code: string;
}

type Key =
  | { readonly type: "keys.diceSecretChosen"; readonly secret: string }
  | { readonly type: "keys.invitationIssued"; readonly seat: SeatId; readonly hash: string }
  | { readonly type: "keys.tokenIssued"; readonly seat: SeatId; readonly hash: string; readonly claimEventId: string };

const recordOf = (key: Key): NewRecord => ({ id: randomUUID(), type: key.type, body: JSON.stringify(key) });

export class Keys {
  private readonly keys: Key[] = [];

  private constructor(
    private readonly store: EventStore,
    private readonly stream: string,
  ) {}

  static async load(store: EventStore, gameId: string): Promise<Keys> {
    const keys = new Keys(store, keysStream(gameId));
    await keys.catchUp();
    return keys;
  }

  /** If an earlier attempt to create this game got as far as its keys, those stand. */
  static async create(
    store: EventStore,
    gameId: string,
    secret: string,
    invitations: readonly Invitation[],
  ): Promise<Keys> {
    await append(store, keysStream(gameId), 0, [
      recordOf({ type: "keys.diceSecretChosen", secret }),
      ...invitations.map(({ seat, code }) => recordOf({ type: "keys.invitationIssued", seat, hash: sha256(code) })),
    ]);
    return Keys.load(store, gameId);
  }

  get diceSecret(): string {
    return must(this.all("keys.diceSecretChosen")[0], `dice secret in ${this.stream}`).secret;
  }

  seatInvited(code: string): SeatId | undefined {
    const hash = sha256(code);
    return this.all("keys.invitationIssued").find((key) => key.hash === hash)?.seat;
  }

  /**
   * No append spans two streams. So a token is written first, and counts only once the claim that it names is in
   * the game's log. That of a claim which lost a race, or was cut short by a crash, never does.
   */
  async issueToken(seat: SeatId, token: string, claimEventId: string): Promise<void> {
    const record = recordOf({ type: "keys.tokenIssued", seat, hash: sha256(token), claimEventId });
    while ((await append(this.store, this.stream, this.keys.length, [record])) === "conflict") await this.catchUp();
    await this.catchUp();
  }

  async seatHolding(token: string, seats: readonly Seat[]): Promise<SeatId | undefined> {
    const hash = sha256(token);
    const holder = (): SeatId | undefined =>
      this.all("keys.tokenIssued").find(
        (key) => key.hash === hash && key.claimEventId === seatOf(seats, key.seat)?.claim?.eventId,
      )?.seat;
    // Another node may have issued it since the keys were read.
    if (!holder()) await this.catchUp();
    return holder();
  }

  private all<T extends Key["type"]>(type: T): Extract<Key, { type: T }>[] {
    return this.keys.filter((key): key is Extract<Key, { type: T }> => key.type === type);
  }

  private async catchUp(): Promise<void> {
    for (const { revision, body } of await this.store.read(this.stream, this.keys.length)) {
      this.keys[revision] = JSON.parse(body) as Key;
    }
  }
}
