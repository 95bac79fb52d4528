/** A recorded game, played again on the server. Both seats follow it, as two players' clients would. */
import type { EventStore } from "../src/service/event-store";
import type { Catalogue } from "../src/scenarios/catalogue";
import { must } from "./built";
import { Follower, post } from "./client";
import type { Exchange, Match } from "./match";
import type { BySide, Play, Recording, StoredGame } from "./recording";

const ACT = "mutation ($input: ActInput!) { act(input: $input) { cursor refusal { code message } } }";

const ACT_ALL = "mutation ($input: ActAllInput!) { actAll(input: $input) { done cursor refusal { code message } } }";

interface ActedAll {
  readonly actAll: Acted["act"] & { readonly done: number };
}

interface Acted {
  readonly act: { readonly cursor: number; readonly refusal: object | null };
}

/** A stored copy of a recording, in which so many actions have been played. */
export interface Staged extends StoredGame {
  readonly recording: Recording;
  readonly played: number;
}

export async function stage(
  store: EventStore,
  catalogue: Catalogue,
  recording: Recording,
  played: number,
): Promise<Staged> {
  return { ...(await recording.copyTo(store, catalogue, recording.logAfter(played))), recording, played };
}

export class RecordedMatch implements Match {
  /** How actions are sent. Updates always come by the socket. */
  transport: "ws" | "http" = "ws";
  private played: number;

  static async join(url: string, game: Staged): Promise<RecordedMatch> {
    const { id, tokens, recording, played } = game;
    const { before } = must(recording.plays[played], "action to play");
    const union = await Follower.connect(url, id, before.union, tokens.union);
    const confederate = await Follower.connect(url, id, before.confederate, tokens.confederate);
    return new RecordedMatch(url, game, { union, confederate });
  }

  /** One at a time, for a server that is loading many battles at once is slow to greet the next socket. */
  static async joinAll(url: string, games: readonly Staged[]): Promise<RecordedMatch[]> {
    const matches: RecordedMatch[] = [];
    for (const game of games) matches.push(await RecordedMatch.join(url, game));
    return matches;
  }

  private constructor(
    private readonly url: string,
    private readonly game: Staged,
    private readonly seats: BySide<Follower>,
  ) {
    this.played = game.played;
  }

  get next(): Play {
    return must(this.game.recording.plays[this.played], "action left in the recording");
  }

  async play(): Promise<Exchange> {
    const play = this.next;
    const [exchange] = await Promise.all([this.expect(play), this.submit(play, `bench-${this.played++}`)]);
    return exchange;
  }

  /** Plays so many actions, sending each run of one side's by `actAll`. */
  async playInRuns(actions: number): Promise<Exchange[]> {
    const end = this.played + actions;
    const exchanges: Exchange[] = [];
    while (this.played < end) {
      const { side } = this.next;
      const left = this.game.recording.plays.slice(this.played, end);
      const change = left.findIndex((play) => play.side !== side);
      const run = change < 0 ? left : left.slice(0, change);
      const [told] = await Promise.all([Promise.all(run.map((play) => this.expect(play))), this.submitAll(run)]);
      exchanges.push(...told);
    }
    return exchanges;
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.seats).map((seat) => seat.close()));
  }

  /** Resolves once both players have what the action shows them. */
  private async expect({ side, kind, before, after }: Play): Promise<Exchange> {
    const opponent = side === "union" ? "confederate" : "union";
    const start = performance.now();
    const [told] = await Promise.all([
      after[opponent] > before[opponent] ? this.seats[opponent].expect(after[opponent]) : undefined,
      this.seats[side].expect(after[side]),
    ]);
    return { kind, told: told && { ms: told.at - start, bytes: told.message.length } };
  }

  /** `actAll` stops at a prompt or a full append, and the rest is then sent again. */
  private async submitAll(run: readonly Play[]): Promise<void> {
    for (let rest = run; rest[0];) {
      const { side, before } = rest[0];
      const actions = rest.map(({ action }) => action);
      const input = { gameId: this.game.id, commandId: `bench-${this.played}`, expectedCursor: before[side], actions };
      const { actAll } = await this.seats[side].send<ActedAll>(ACT_ALL, { input });
      if (actAll.refusal || actAll.cursor !== rest[actAll.done - 1]?.after[side]) {
        throw new Error(`${JSON.stringify(actions)} did not go as recorded: ${JSON.stringify(actAll)}`);
      }
      this.played += actAll.done;
      rest = rest.slice(actAll.done);
    }
  }

  private async submit({ side, action, before, after }: Play, commandId: string): Promise<void> {
    const input = { gameId: this.game.id, commandId, expectedCursor: before[side], action };
    const { act } = await (this.transport === "ws"
      ? this.seats[side].send<Acted>(ACT, { input })
      : post<Acted>(this.url, ACT, { input }, this.game.tokens[side]));
    if (act.refusal || act.cursor !== after[side]) {
      throw new Error(`${JSON.stringify(action)} did not go as recorded: ${JSON.stringify(act)}`);
    }
  }
}
