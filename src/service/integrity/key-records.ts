/** Checks a game's keys. They have no hash chain, so they are checked for their form, and against the game's log. */
import { commitmentTo } from "../../engine/dice";
import type { GameEventData } from "../../engine/events/declared";
import type { EventStore, StoredRecord } from "../event-store";
import { keysStream } from "../streams";
import { DamagedStream } from "./errors";
import { fieldsOf, unbrokenPagesOf } from "./records";

const HASH = /^[0-9a-f]{64}$/;
const HASH_FIELDS = ["secret", "hash", "oldHash", "head"];

/** Far more than any real game has. It bounds the memory that checking one with millions would take. */
const IDS_KEPT = 10_000;

/** What a game's log says that its keys must hold. */
export interface Expectations {
  readonly terms: Pick<GameEventData<"game.created">, "diceCommitment" | "seats">;
  /** The `game.seatClaimed` events. */
  readonly claims: readonly Pick<StoredRecord, "id" | "revision">[];
}

export class KeyRecords {
  length = 0;
  bodyLength = 0;
  /** How many events an import set out to write. 0 for a game that was created here. */
  importedCount = 0;
  secret = "";
  private invitations = 0;
  private readonly ids = new Set<string>();
  private readonly claimsWithTokens = new Set<unknown>();

  private constructor(private readonly stream: string) {}

  /** It stops early once it has read more than `maxLength`. */
  static async read(store: EventStore, gameId: string, maxLength: number): Promise<KeyRecords> {
    const keys = new KeyRecords(keysStream(gameId));
    for await (const page of unbrokenPagesOf(store, keys.stream)) {
      for (const record of page) keys.add(record);
      if (keys.bodyLength > maxLength) break;
    }
    return keys;
  }

  /** Whether they hold anything that is written only once the log is stored: a token, or an import's invitation. */
  get followLog(): boolean {
    return this.claimsWithTokens.size > 0 || (this.importedCount > 0 && this.invitations > 0);
  }

  checkAgainst({ terms, claims }: Expectations): void {
    const missing = (what: string): DamagedStream => new DamagedStream(this.stream, this.length, `${what} is missing`);
    if (this.length === 0) throw missing("the dice secret");
    if (commitmentTo(this.secret) !== terms.diceCommitment) {
      throw new DamagedStream(this.stream, 0, "the dice secret is not the one that the game committed to");
    }
    // An archive holds no tokens, and no invitations.
    if (claims.some(({ id, revision }) => revision >= this.importedCount && !this.claimsWithTokens.has(id))) {
      throw missing("a seat's token");
    }
    const people = terms.seats.filter(({ bot }) => bot === undefined).length;
    if (this.importedCount === 0 && this.invitations + claims.length < people) throw missing("an invitation");
  }

  private add(record: StoredRecord): void {
    const { id, type, revision, body } = record;
    const key = fieldsOf(record);
    if (this.ids.has(id)) throw new DamagedStream(this.stream, revision, "the record is doubled");
    if (key.type !== type || HASH_FIELDS.some((field) => field in key && !HASH.test(String(key[field])))) {
      throw new DamagedStream(this.stream, revision, "the record was changed");
    }
    if (this.ids.size < IDS_KEPT) this.ids.add(id);
    this.length++;
    this.bodyLength += body.length;
    if (revision === 0) this.secret = String(key.secret);
    if (type === "keys.importBegan") this.importedCount = Number(key.count);
    if (type === "keys.invitationIssued") this.invitations++;
    if ("claimEventId" in key) this.claimsWithTokens.add(key.claimEventId);
  }
}
