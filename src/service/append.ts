import { randomUUID } from "node:crypto";
import { seal, type Sealed } from "../engine/events/envelope";
import type { Stamps } from "../engine/evolve";
import type { Game } from "../engine/game";
import type { History } from "../engine/history/history";
import { peek } from "../engine/stack";
import { must } from "../kernel";
import { bodyBytes, MAX_APPEND_BYTES, RECORDS_PER_APPEND, type NewRecord } from "./event-store";
import { sha256 } from "./hashing";

export const stampsAt = (time: string): Stamps => ({ time, newId: randomUUID });

/** The batches of one append, while they are being decided. Nothing of them is kept unless the append succeeds. */
export class Append {
  /** The length of the log that it was decided on. */
  readonly start: number;
  /** The game as the batches so far leave it. */
  game: Game;
  readonly records: NewRecord[] = [];
  private readonly batches: { readonly game: Game; readonly sealed: Sealed }[] = [];
  private head: string | null;
  private bytes = 0;

  constructor(private readonly history: History) {
    this.start = history.length;
    this.game = history.present;
    this.head = history.head;
  }

  /** Takes the game one batch on. False, with nothing changed, if the append has no room for that batch. */
  add(game: Game): boolean {
    const sealed = seal(must(peek(game.log), "new batch").events, this.history.prepared.eventTypes, this.head, sha256);
    const bytes = this.bytes + bodyBytes(sealed.records);
    const isTooMany = this.records.length > 0 && this.records.length + sealed.records.length > RECORDS_PER_APPEND;
    if (bytes > MAX_APPEND_BYTES || isTooMany) return false;
    this.batches.push({ game, sealed });
    this.records.push(...sealed.records);
    this.game = game;
    this.head = sealed.head;
    this.bytes = bytes;
    return true;
  }

  /** Once it is stored. A subscription may have brought some of it first, and then those batches are passed over. */
  keep(): void {
    for (const [index, { game, sealed }] of this.batches.entries()) {
      if (game.length > this.history.length) this.history.add(game, sealed, { continuesAppend: index > 0 });
    }
  }
}
