/** A recorded game, played again on the server. Both seats follow it, as two players' clients would. */
import type { EventStore } from "../src/service/event-store";
import type { Catalogue } from "../src/scenarios/catalogue";
import { must } from "./built";
import { Follower, post } from "./client";
import type { Exchange, Match } from "./match";
import type { BySide, Play, Recording, StoredGame } from "./recording";

const ACT = "mutation ($input: ActInput!) { act(input: $input) { cursor refusal { code message } } }";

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
    const { side, kind, before, after } = play;
    const opponent = side === "union" ? "confederate" : "union";
    const start = performance.now();
    const [told] = await Promise.all([
      after[opponent] > before[opponent] ? this.seats[opponent].expect(after[opponent]) : undefined,
      this.seats[side].expect(after[side]),
      this.submit(play, `bench-${this.played++}`),
    ]);
    return { kind, told: told && { ms: told.at - start, bytes: told.bytes } };
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.seats).map((seat) => seat.close()));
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
