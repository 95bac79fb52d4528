/** A game's companion stream, which is never served: the dice secret, and the hashes of invitations and tokens. */
import { randomUUID } from "node:crypto";
import { must } from "../kernel";
import { readFrom, type EventStore, type NewRecord, type StoredRecord } from "./event-store";
import type { StreamLength, Subscription } from "./event-store";
import type { SeatId } from "../engine/events/declared";
import { seatOf, type Seat } from "../engine/meta";
import { sha256 } from "./hashing";
import { Grants, type GrantKey } from "./players/grants";
import { isPlayerToken, isReadOnlyToken, parsePlayerToken } from "./players/tokens";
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

interface IssuedInvitation {
  readonly seat: SeatId;
  /** The `game.seatReissued` that it goes with. Absent for a seat that had never been issued again. */
  readonly reissueEventId?: string;
}

interface IssuedToken {
  readonly seat: SeatId;
  /** The claim that it stems from, through any replacements. Each retry of a claim adds an id, of which one is logged. */
  readonly claimEventIds: string[];
  readonly replacements: number;
  isReplaced: boolean;
}

/** What is known of whoever takes a seat. */
interface Claimant {
  readonly playerId?: string;
  readonly isCreator?: true;
}

type Key =
  | GrantKey
  | ({ readonly type: "keys.importBegan" } & ImportPlan)
  | { readonly type: "keys.diceSecretChosen"; readonly secret: string }
  | { readonly type: "keys.creatorKeyIssued"; readonly hash: string }
  | ({ readonly type: "keys.invitationIssued"; readonly hash: string } & IssuedInvitation)
  | ({
      readonly type: "keys.tokenIssued";
      readonly seat: SeatId;
      readonly hash: string;
      readonly claimEventId: string;
    } & Claimant)
  | { readonly type: "keys.tokenReplaced"; readonly seat: SeatId; readonly hash: string; readonly oldHash: string };

const recordOf = (key: Key): NewRecord => ({ id: randomUUID(), type: key.type, body: JSON.stringify(key) });

export class Keys {
  readonly grants = new Grants();
  private readonly keys: Key[] = [];
  /** Both by hash. */
  private readonly invitations = new Map<string, IssuedInvitation>();
  private readonly tokens = new Map<string, IssuedToken>();
  private anyReplaced = false;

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
    creatorKey?: string,
  ): Promise<Keys> {
    await store.append(keysStream(gameId), 0, [
      recordOf({ type: "keys.diceSecretChosen", secret }),
      ...(imported ? [recordOf({ type: "keys.importBegan", ...imported })] : []),
      ...(creatorKey ? [recordOf({ type: "keys.creatorKeyIssued", hash: sha256(creatorKey) })] : []),
      ...invitations.map(({ seat, code }) => recordOf({ type: "keys.invitationIssued", seat, hash: sha256(code) })),
    ]);
    return Keys.load(store, gameId);
  }

  get diceSecret(): string {
    return must(this.all("keys.diceSecretChosen")[0], `dice secret in ${this.stream}`).secret;
  }

  /** How much of the stream this copy has. */
  get extent(): StreamLength {
    return { stream: this.stream, length: this.keys.length };
  }

  get exist(): boolean {
    return this.keys.length > 0;
  }

  get imported(): ImportPlan | undefined {
    return this.all("keys.importBegan")[0];
  }

  isCreatorKey(key: string): boolean {
    return this.all("keys.creatorKeyIssued")[0]?.hash === sha256(key);
  }

  /** Does nothing if that code has been issued already. */
  async invite({ seat, code }: Invitation, reissueEventId: string | undefined): Promise<void> {
    const key = { type: "keys.invitationIssued", seat, hash: sha256(code), reissueEventId } as const;
    await this.addWhile(() => !this.invitation(code), key);
  }

  get invitationCount(): number {
    return this.invitations.size;
  }

  invitation(code: string): IssuedInvitation | undefined {
    return this.invitations.get(sha256(code));
  }

  /** Only an imported log can hold a claim that has no token here. */
  lacksToken({ claim }: Seat): boolean {
    return claim !== undefined && !this.all("keys.tokenIssued").some((key) => key.claimEventId === claim.eventId);
  }

  /** Gives such a claim its token, unless a rival has done so first. */
  async restoreToken(seat: Seat, token: string, playerId?: string): Promise<void> {
    const claimEventId = must(seat.claim, "claim").eventId;
    const key = { type: "keys.tokenIssued", seat: seat.id, hash: sha256(token), claimEventId, playerId } as const;
    await this.addWhile(() => this.lacksToken(seat), key);
  }

  seatInvited(code: string, seats: readonly Seat[]): Seat | undefined {
    const invitation = this.invitation(code);
    return seats.find(({ id, reissue }) => id === invitation?.seat && reissue?.eventId === invitation.reissueEventId);
  }

  /**
   * No append spans two streams. So a token is written first, and counts only once the claim that it names is in
   * the game's log. That of a claim which lost a race, or was cut short by a crash, never does.
   */
  async issueToken(seat: SeatId, token: string, claimEventId: string, claimant?: Claimant): Promise<void> {
    await this.addWhile(() => true, { type: "keys.tokenIssued", seat, hash: sha256(token), claimEventId, ...claimant });
  }

  /** Does nothing if a rival has replaced the old token first. */
  async replaceToken(seat: SeatId, old: string, token: string): Promise<void> {
    const key = { type: "keys.tokenReplaced", seat, hash: sha256(token), oldHash: sha256(old) } as const;
    await this.addWhile(() => this.tokens.get(key.oldHash)?.isReplaced === false, key);
  }

  /** How many tokens came before this one, since its seat was claimed. */
  replacementsOf(token: string): number {
    return this.tokens.get(sha256(token))?.replacements ?? 0;
  }

  seatHolding(token: string, seats: readonly Seat[]): SeatId | undefined {
    const issued = this.tokens.get(sha256(token));
    const holds = issued && !issued.isReplaced && this.isSeated(issued, seats);
    return holds ? issued.seat : undefined;
  }

  /**
   * Whether a token that was good no longer is. Every update asks, so a seat's is hashed only if any has been revoked.
   * A player's must name its seat, and only the player's own stream says whether it has been replaced.
   */
  isRevoked(token: string, seats: readonly Seat[]): boolean {
    if (isReadOnlyToken(token)) return !this.grants.seatReadBy(token, seats);
    if (isPlayerToken(token)) {
      const { playerId, seat } = parsePlayerToken(token);
      return !this.grants.seatsOf(playerId, seats).some((held) => held === seat);
    }
    const anyRevoked = this.anyReplaced || seats.some(({ reissue }) => reissue);
    return anyRevoked && this.tokens.has(sha256(token)) && !this.seatHolding(token, seats);
  }

  async catchUp(): Promise<void> {
    this.absorb(await readFrom(this.store, this.stream, this.keys.length));
  }

  /** Keeps up with what any node writes, until stopped. */
  follow(onChange: () => void): Subscription {
    return this.store.follow(this.stream, this.keys.length, (records) => {
      this.absorb(records);
      onChange();
    });
  }

  /** Stores a key, unless it is no longer wanted once what other nodes have stored is known. */
  async addWhile(wanted: () => boolean, key: Key): Promise<void> {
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

  private isSeated({ seat, claimEventIds }: IssuedToken, seats: readonly Seat[]): boolean {
    const claim = seatOf(seats, seat)?.claim;
    return claim !== undefined && claimEventIds.includes(claim.eventId);
  }

  private absorb(records: readonly StoredRecord[]): void {
    for (const { revision, body } of records) {
      if (revision < this.keys.length) continue;
      const key = JSON.parse(body) as Key;
      this.keys[revision] = key;
      this.index(key);
    }
  }

  private index(key: Key): void {
    if (key.type === "keys.invitationIssued") this.invitations.set(key.hash, key);
    if (key.type === "keys.readOnlyTokenIssued" || key.type === "keys.readOnlyTokenRevoked") this.grants.apply(key);
    if (key.type === "keys.tokenIssued") {
      if (key.playerId !== undefined) this.grants.seatPlayer(key.claimEventId, key.playerId);
      if (key.isCreator) this.grants.seatCreator(key.claimEventId);
      const issued = this.tokens.get(key.hash) ?? {
        seat: key.seat,
        claimEventIds: [],
        replacements: 0,
        isReplaced: false,
      };
      issued.claimEventIds.push(key.claimEventId);
      this.tokens.set(key.hash, issued);
    }
    const old = key.type === "keys.tokenReplaced" && this.tokens.get(key.oldHash);
    if (!old) return;
    this.tokens.set(key.hash, { ...old, replacements: old.replacements + 1 });
    old.isReplaced = this.anyReplaced = true;
  }
}
