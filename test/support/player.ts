/** A client that knows no rule. It plays from `legalActions`, and keeps its view current by patches alone. */
import { createHash } from "node:crypto";
import { applyPatch } from "fast-json-patch";
import type { Client } from "graphql-ws";
import { ACT, dataOf, sendOver } from "./server";

const UPDATES = `subscription ($id: ID!) { gameUpdates(gameId: $id) { cursor events { cursor } patch status awaiting } }`;
const OPENING = `query ($id: ID!) { game(id: $id) { view(at: 0) { json } } }`;
const VIEW = `query ($id: ID!, $at: Int!) { game(id: $id) { view(at: $at) { json } } }`;
const OFFERS = `query ($id: ID!) { game(id: $id) { cursor legalActions { kind category example } } }`;

/** How often it ends a phase when it could do something else. */
const HASTE = 0.2;
const UPDATES_BETWEEN_CHECKS = 10;

export class Player {
  readonly kindsPlayed = new Set<string>();
  private draws = 0;
  private cursor = 0;

  constructor(
    private readonly socket: Client,
    private readonly id: string,
    private readonly side: string,
  ) {}

  /** Resolves at the end of the game, with the view that its patches have built. */
  async play(): Promise<unknown> {
    let view = (await this.ask(OPENING)).game.view.json;
    let updates = 0;
    for await (const result of this.socket.iterate({ query: UPDATES, variables: { id: this.id } })) {
      const { cursor, events, patch, status, awaiting } = dataOf(result).gameUpdates;
      expect(events.map((event: any) => event.cursor)).toEqual(events.map(() => ++this.cursor));
      expect(cursor).toBe(this.cursor);
      view = applyPatch(view, patch, true).newDocument;
      if (status === "FINISHED" || ++updates % UPDATES_BETWEEN_CHECKS === 0) {
        expect(view).toEqual((await this.ask(VIEW, { at: cursor })).game.view.json);
      }
      if (status === "FINISHED") return view;
      if (awaiting.includes(this.side)) await this.move();
    }
    throw new Error("The updates ended before the game did");
  }

  private async move(): Promise<void> {
    const { cursor, legalActions } = (await this.ask(OFFERS)).game;
    // The update that it is answering is already out of date, and the next one is on its way.
    if (cursor !== this.cursor) return;
    const plays = legalActions.filter(({ category }: any) => category === "PLAY");
    const endPhase = plays.find(({ kind }: any) => kind === "endPhase");
    const { kind, example } =
      endPhase && this.random() < HASTE ? endPhase : plays[Math.floor(this.random() * plays.length)];
    const input = { gameId: this.id, commandId: `at-${cursor}`, expectedCursor: cursor, action: example };
    const { refusal } = dataOf(await sendOver(this.socket, ACT, { input })).act;
    // While both sides are awaited, the other may get in first.
    if (refusal?.code === "STALE_CURSOR") return;
    expect({ example, refusal }).toEqual({ example, refusal: null });
    this.kindsPlayed.add(kind);
  }

  private async ask(query: string, variables: object = {}): Promise<any> {
    return dataOf(await sendOver(this.socket, query, { id: this.id, ...variables }));
  }

  private random(): number {
    return createHash("sha256").update(`${this.side}:${this.draws++}`).digest().readUInt32BE() / 2 ** 32;
  }
}
