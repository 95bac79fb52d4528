/** Bot games, recorded so that they can be played again through the API with no bot at work. */
import { randomUUID } from "node:crypto";
import type { ActionInput } from "../src/engine/actions/input";
import type { StoredEvent } from "../src/engine/events/envelope";
import type { EventStore, NewRecord } from "../src/service/event-store";
import type { GameEventData } from "../src/engine/events/declared";
import type { Catalogue } from "../src/scenarios/catalogue";
import type { Side } from "../src/kernel";
import { BotPlayer, ContentStore, deriveGameId, derivePass, seededSecret, Games, gameStream, Keys } from "./built";
import { mayKnow, MemoryStore, must, SIDES } from "./built";

export interface Terms {
  readonly scenario: string;
  readonly options: readonly string[];
  readonly seed: string;
}

export type BySide<T> = Readonly<Record<Side, T>>;

export interface Play {
  readonly side: Side;
  readonly action: ActionInput;
  /** Such as `move`. */
  readonly kind: string;
  /** The length of the log before the action. */
  readonly start: number;
  /** Each viewer's cursor before the action and after it. */
  readonly before: Cursors;
  readonly after: Cursors;
}

type Cursors = Readonly<Record<Side | "spectator", number>>;

export interface StoredGame {
  readonly id: string;
  readonly tokens: BySide<string>;
}

/** Keeps an append within the store's limit. */
const RECORDS_AN_APPEND = 200;

/** Two tactical bots play to the end. They sit in claimed seats, so that no server takes over a copy of the game. */
export async function playBattle(catalogue: Catalogue, terms: Terms): Promise<{ records: NewRecord[]; turns: number }> {
  const store = new MemoryStore();
  const games = new Games(store, catalogue);
  const { game, invitations } = await games.create(terms);
  for (const { code } of invitations) await games.claim({ code });
  const loaded = await games.load(game.gameId);
  const { history } = loaded;
  const { rules } = history.prepared;
  const player = new BotPlayer(loaded);
  while (history.present.meta.status === "PLAYING") {
    await player.play({ side: must(rules.awaiting(history.present.position)[0], "awaited side"), kind: "tactical" });
  }
  const records = (await store.read(gameStream(loaded.id))).map(({ id, type, body }) => ({ id, type, body }));
  return { records, turns: rules.moment(history.present.position).turn };
}

async function pin(store: EventStore, texts: ReadonlyMap<string, string>): Promise<void> {
  const content = new ContentStore(store);
  for (const [hash, text] of texts) await content.put(hash, text);
}

export class Recording {
  readonly plays: Play[] = [];
  private readonly pinnedIn = new WeakMap<EventStore, Promise<void>>();
  private readonly claims: { readonly side: Side; readonly eventId: string }[] = [];

  constructor(
    readonly terms: Terms,
    readonly records: readonly NewRecord[],
  ) {
    const cursors = { union: 0, confederate: 0, spectator: 0 };
    let begun: Omit<Play, "after"> | undefined;
    for (const [start, { body }] of records.entries()) {
      const { id, type, data, audience, endsBatch } = JSON.parse(body) as StoredEvent;
      if (type === "game.seatClaimed") this.claims.push({ side: (data as { seat: Side }).seat, eventId: id });
      if (type === "game.actionTaken") {
        const { side, actionInput } = data as GameEventData<"game.actionTaken">;
        const action = actionInput as ActionInput;
        const kind = must(Object.keys(Object.values(action)[0] as object)[0], "kind of action");
        begun = { side, action, kind, start, before: { ...cursors } };
      }
      for (const viewer of [...SIDES, "spectator"] as const) if (mayKnow(viewer, audience)) cursors[viewer]++;
      if (endsBatch && begun) this.plays.push({ ...begun, after: { ...cursors } });
    }
  }

  /** The log as it was once so many actions had been played. */
  logAfter(actions: number): readonly NewRecord[] {
    return this.records.slice(0, this.plays[actions]?.start);
  }

  /** Stores a copy of the game, as far as `log` goes, under an id and with tokens of its own. */
  async copyTo(store: EventStore, catalogue: Catalogue, log = this.records): Promise<StoredGame> {
    if (!this.pinnedIn.has(store)) this.pinnedIn.set(store, pin(store, catalogue.texts(this.terms.scenario)));
    await this.pinnedIn.get(store);
    const id = deriveGameId(randomUUID());
    const tokens = { union: derivePass(id, randomUUID(), ""), confederate: derivePass(id, randomUUID(), "") };
    const keys = await Keys.create(store, id, seededSecret(this.terms.seed), []);
    for (const { side, eventId } of this.claims) await keys.issueToken(side, tokens[side], eventId);
    for (let from = 0; from < log.length; from += RECORDS_AN_APPEND) {
      await store.append(gameStream(id), from, log.slice(from, from + RECORDS_AN_APPEND));
    }
    return { id, tokens };
  }
}
