/** A game's companion stream, which is never served: the dice secret, and the hashes of invitations and tokens. */
import { randomUUID } from "node:crypto";
import { must } from "../kernel";
import type { EventStore, NewRecord, StoredRecord, Subscription } from "./event-store";
import type { SeatId } from "../engine/events/declared";
import { sha256 } from "../engine/hashing";
import { seatOf, type Seat } from "../engine/meta";
import { keysStream } from "./streams";

export interface Invitation {
  readonly seat: SeatId;
  readonly code: string;
}

/** What an import sets out to write. It is stored before the log, which may take many appends. */
export interface ImportPlan {
  /** How many events the archive holds, and the hash of the last. */
  readonly count: number;
  readonly head: string;
}

type Key =
  | ({ readonly type: "keys.importBegan" } & ImportPlan)
  | { readonly type: "keys.diceSecretChosen"; readonly secret: string }
  | { readonly type: "keys.invitationIssued"; readonly seat: SeatId; readonly hash: string }
  | { readonly type: "keys.tokenIssued"; readonly seat: SeatId; readonly hash: string; readonly claimEventId: string }
  | { readonly type: "keys.tokenReplaced"; readonly seat: SeatId; readonly hash: string; readonly oldHash: string };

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
    imported?: ImportPlan,
  ): Promise<Keys> {
    await store.append(keysStream(gameId), 0, [
      recordOf({ type: "keys.diceSecretChosen", secret }),
      ...(imported ? [recordOf({ type: "keys.importBegan", ...imported })] : []),
      ...invitations.map(({ seat, code }) => recordOf({ type: "keys.invitationIssued", seat, hash: sha256(code) })),
    ]);
    return Keys.load(store, gameId);
  }

  get diceSecret(): string {
    return must(this.all("keys.diceSecretChosen")[0], `dice secret in ${this.stream}`).secret;
  }

  get exist(): boolean {
    return this.keys.length > 0;
  }

  get imported(): ImportPlan | undefined {
    return this.all("keys.importBegan")[0];
  }

  async invite({ seat, code }: Invitation): Promise<void> {
    await this.addWhile(() => true, { type: "keys.invitationIssued", seat, hash: sha256(code) });
  }

  /** Only an imported log can hold a claim that has no token here. */
  lacksToken({ claim }: Seat): boolean {
    return claim !== undefined && !this.all("keys.tokenIssued").some((key) => key.claimEventId === claim.eventId);
  }

  /** Gives such a claim its token, unless a rival has done so first. */
  async restoreToken(seat: Seat, token: string): Promise<void> {
    const claimEventId = must(seat.claim, "claim").eventId;
    const key = { type: "keys.tokenIssued", seat: seat.id, hash: sha256(token), claimEventId } as const;
    await this.addWhile(() => this.lacksToken(seat), key);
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
    await this.addWhile(() => true, { type: "keys.tokenIssued", seat, hash: sha256(token), claimEventId });
  }

  /** Does nothing if a rival has replaced the old token first. */
  async replaceToken(seat: SeatId, old: string, token: string): Promise<void> {
    const key = { type: "keys.tokenReplaced", seat, hash: sha256(token), oldHash: sha256(old) } as const;
    await this.addWhile(() => !this.isReplaced(old), key);
  }

  isReplaced(token: string): boolean {
    // Every update asks this, and few games have a replaced token to be worth the hash.
    const replacements = this.all("keys.tokenReplaced");
    if (replacements.length === 0) return false;
    const hash = sha256(token);
    return replacements.some(({ oldHash }) => oldHash === hash);
  }

  seatHolding(token: string, seats: readonly Seat[]): SeatId | undefined {
    if (this.isReplaced(token)) return undefined;
    const hash = sha256(token);
    const claimed = this.all("keys.tokenIssued").filter(
      ({ seat, claimEventId }) => claimEventId === seatOf(seats, seat)?.claim?.eventId,
    );
    return [...claimed, ...this.all("keys.tokenReplaced")].find((key) => key.hash === hash)?.seat;
  }

  async catchUp(): Promise<void> {
    this.absorb(await this.store.read(this.stream, this.keys.length));
  }

  /** Keeps up with what any node writes, until stopped. */
  follow(onChange: () => void): Subscription {
    return this.store.follow(this.stream, this.keys.length, (records) => {
      this.absorb(records);
      onChange();
    });
  }

  private async addWhile(wanted: () => boolean, key: Key): Promise<void> {
    const record = recordOf(key);
    while (wanted()) {
      const { length } = this.keys;
      const outcome = await this.store.append(this.stream, length, [record]);
      await this.catchUp();
      if (outcome === "appended") return;
      if (this.keys.length === length) throw new Error(`The store has lost events of ${this.stream}`);
    }
  }

  private all<T extends Key["type"]>(type: T): Extract<Key, { type: T }>[] {
    return this.keys.filter((key): key is Extract<Key, { type: T }> => key.type === type);
  }

  private absorb(records: readonly StoredRecord[]): void {
    for (const { revision, body } of records) this.keys[revision] = JSON.parse(body) as Key;
  }
}
