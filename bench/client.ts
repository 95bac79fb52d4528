/** Clients of Adjutant's API, which use the libraries that anyone would. */
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { createClient, type Client } from "graphql-ws";
import { WebSocket } from "ws";

/** Enough to keep a view current, to tell the story and to know whose turn it is. */
const FOLLOW = `subscription ($gameId: ID!, $after: Int!) {
  gameUpdates(gameId: $gameId, after: $after) { cursor status awaiting events { type summary } patch }
}`;

const agent = new Agent({ keepAlive: true });

interface Answer {
  readonly data?: unknown;
  readonly errors?: readonly unknown[];
}

function dataOf<Data>({ data, errors }: Answer): Data {
  if (errors) throw new Error(`The server answered ${JSON.stringify(errors)}`);
  return data as Data;
}

export async function post<Data>(url: string, query: string, variables = {}, token?: string): Promise<Data> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const answer = await new Promise((resolve, reject) =>
    request(url, { method: "POST", agent, headers }, (response) => resolve(json(response)))
      .on("error", reject)
      .end(JSON.stringify({ query, variables })),
  );
  return dataOf(answer as Answer);
}

export interface Received {
  /** By `performance.now`. */
  readonly at: number;
  readonly message: Buffer;
}

/** A socket that follows one game, as a seat or, with no token, as a spectator. */
export class Follower {
  private readonly client: Client;
  private lastMessage: Buffer = Buffer.alloc(0);
  private readonly due: { cursor: number; resolve: (received: Received) => void; reject: (fault: unknown) => void }[] =
    [];

  static async connect(url: string, gameId: string, after: number, token?: string): Promise<Follower> {
    const follower = new Follower(url, gameId, after, token);
    // A subscription is not acknowledged, but one sent before a query is under way by the time of the answer.
    await follower.send("query ($gameId: ID!) { game(id: $gameId) { cursor } }", { gameId });
    return follower;
  }

  private constructor(url: string, gameId: string, after: number, token?: string) {
    this.client = createClient({
      url: url.replace("http", "ws"),
      webSocketImpl: WebSocket,
      connectionParams: token === undefined ? {} : { authorization: `Bearer ${token}` },
      retryAttempts: 0,
      on: {
        opened: (socket) =>
          (socket as WebSocket).prependListener("message", (data: Buffer) => (this.lastMessage = data)),
      },
    });
    this.client.subscribe(
      { query: FOLLOW, variables: { gameId, after } },
      { next: (answer) => this.receive(answer), error: (fault) => this.fail(fault), complete: () => undefined },
    );
  }

  async send<Data>(query: string, variables: Record<string, unknown>): Promise<Data> {
    let answer: Answer = {};
    await new Promise<void>((complete, error) =>
      this.client.subscribe({ query, variables }, { next: (given) => (answer = given), error, complete }),
    );
    return dataOf(answer);
  }

  /** The next update that is not yet expected, which must bring the viewer to this cursor. */
  expect(cursor: number): Promise<Received> {
    return new Promise((resolve, reject) => this.due.push({ cursor, resolve, reject }));
  }

  async close(): Promise<void> {
    await this.client.dispose();
  }

  private receive({ data, errors }: Answer): void {
    const cursor = (data as { gameUpdates: { cursor: number } } | undefined)?.gameUpdates.cursor;
    if (errors || cursor !== this.due[0]?.cursor) return this.fail(errors ?? `an update to cursor ${cursor}`);
    this.due.shift()?.resolve({ at: performance.now(), message: this.lastMessage });
  }

  private fail(cause: unknown): void {
    const fault = new Error("A subscription did not go as recorded", { cause });
    if (!this.due[0]) throw fault;
    this.due[0].reject(fault);
  }
}
