/** One game played through a cluster by a client that knows no rule, with a record of all that it was told. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { CLAIM, CREATE } from "../../support/client";
import { pick, type Cluster } from "./cluster";
import { Watcher } from "./watcher";

const EVENT = "id cursor type json rolls { faces value }";
const ACT = `mutation ($input: ActInput!) { act(input: $input) { refusal { code } cursor events { ${EVENT} } } }`;
const OFFERS = `query ($id: ID!) {
  game(id: $id) { status awaiting moment { turn } legalActions { kind category example } }
}`;
const EVENTS = `query ($id: ID!, $as: ID, $after: Int!) {
  game(id: $id, as: $as) { events(after: $after, first: 1000) { ${EVENT} } }
}`;

const BOT_PAUSE_MS = 200;

export interface Terms {
  readonly scenario: string;
  readonly seed: string;
  readonly bots: readonly { side: string }[];
}

export interface Command {
  readonly side: string;
  readonly commandId: string;
  readonly action: unknown;
}

export const hasDice = ({ events }: any): boolean => events.some(({ rolls }: any) => rolls.length > 0);

export class Match {
  readonly acknowledged: { readonly command: Command; readonly answer: any }[] = [];
  /** The Union's subscriber and a spectator's. */
  watchers: Record<string, Watcher> = {};
  /** The latest turn that the client was told of. */
  turn = 0;
  /** Whether the battle came to its own end, with no resignation. */
  playedOut = false;
  private side = "union";

  static async create(cluster: Cluster, terms: Terms): Promise<Match> {
    const { game, invitations } = (await cluster.send(CREATE, { input: { ...terms, retryKey: randomUUID() } }))
      .createGame;
    const tokens: Record<string, string> = {};
    for (const { seat, code } of invitations) {
      tokens[seat] = (await cluster.send(CLAIM, { input: { code, retryKey: randomUUID() } })).claimSeat.token;
    }
    return new Match(cluster, terms, game.id, tokens);
  }

  private constructor(
    private readonly cluster: Cluster,
    readonly terms: Terms,
    readonly id: string,
    private readonly tokens: Record<string, string>,
  ) {}

  watch(): void {
    const { cluster, id, tokens } = this;
    this.watchers = { union: new Watcher(cluster, id, tokens.union), spectator: new Watcher(cluster, id) };
  }

  /** Takes one action if it has the move. False once the game is over. */
  async step(): Promise<boolean> {
    const { status, awaiting, moment, legalActions } = (
      await this.cluster.send(OFFERS, { id: this.id }, this.tokens[this.side])
    ).game;
    this.turn = moment?.turn ?? this.turn;
    this.playedOut = status === "FINISHED";
    if (this.playedOut) return false;
    const awaited = awaiting.find((side: string) => side in this.tokens);
    if (awaited === undefined) await pause(BOT_PAUSE_MS);
    else if (awaited !== this.side) this.side = awaited;
    else await this.play(legalActions.filter(({ category }: any) => category === "PLAY"));
    return true;
  }

  /** Ends the game, if it has not ended. */
  async resign(): Promise<void> {
    const refusal = await this.attempt({ side: "union", commandId: "resign", action: { resign: true } });
    assert([undefined, "GAME_OVER"].includes(refusal), `Resigning was refused: ${refusal}`);
  }

  /** It gives no expected cursor, which would hide a doubled action behind a refusal. */
  async send({ side, ...command }: Command): Promise<any> {
    return (await this.cluster.send(ACT, { input: { gameId: this.id, ...command } }, this.tokens[side])).act;
  }

  /** Only once the game is over. */
  async eventsShownTo(viewer: string): Promise<any[]> {
    const all: any[] = [];
    for (;;) {
      const { events } = (await this.cluster.send(EVENTS, { id: this.id, as: viewer, after: all.length })).game;
      if (events.length === 0) return all;
      all.push(...events);
    }
  }

  /** A kind is drawn before a piece, or a large army's moves would crowd out its fire and the ends of its phases. */
  private async play(offers: readonly any[]): Promise<void> {
    const kind = pick([...new Set(offers.map((offer) => offer.kind))]);
    const { example } = pick(offers.filter((offer) => offer.kind === kind));
    const refusal = await this.attempt({ side: this.side, commandId: randomUUID(), action: example });
    // A bot that is awaited at the same time may get in first.
    assert(!refusal || this.terms.bots.length > 0, `${JSON.stringify(example)} was refused: ${refusal}`);
  }

  /** Gives the code of the refusal, if there is one. */
  private async attempt(command: Command): Promise<string | undefined> {
    const answer = await this.send(command);
    if (!answer.refusal) this.acknowledged.push({ command, answer });
    return answer.refusal?.code;
  }
}
