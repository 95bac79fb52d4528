/** The real server on a loopback port, and clients for it. */
import { createClient, type Client } from "graphql-ws";
import { pino } from "pino";
import { WebSocket } from "ws";
import { startServer } from "../../src/api/server";
import type { EventStore } from "../../src/games/event-store";
import type { Library } from "../../src/games/library";
import { MemoryStore } from "../../src/store/memory";
import { picketLibrary } from "./service";

export interface Result {
  readonly data?: any;
  readonly errors?: readonly any[];
}

export type Send = (query: string, variables?: Record<string, unknown>, token?: string) => Promise<Result>;

export function dataOf({ data, errors }: Result): any {
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

export async function sendOver(socket: Client, query: string, variables?: Record<string, unknown>): Promise<Result> {
  try {
    for await (const result of socket.iterate({ query, variables })) return result;
  } catch (errors) {
    if (Array.isArray(errors)) return { errors };
    throw errors;
  }
  throw new Error("The operation ended with no result");
}

export async function testServer(library: Library = picketLibrary(), store: EventStore = new MemoryStore()) {
  const logged: any[] = [];
  const log = pino({ level: "error" }, { write: (line) => logged.push(JSON.parse(line)) });
  const server = await startServer({ store, library, host: "127.0.0.1", port: 0, log });
  const sockets: Client[] = [];

  const connect = (token?: string): Client => {
    const socket = createClient({
      url: server.url.replace("http", "ws"),
      webSocketImpl: WebSocket,
      connectionParams: token === undefined ? {} : { authorization: `Bearer ${token}` },
      retryAttempts: 0,
    });
    sockets.push(socket);
    return socket;
  };
  const http: Send = async (query, variables, token) => {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(server.url, { method: "POST", headers, body: JSON.stringify({ query, variables }) });
    return JSON.parse(await response.text());
  };
  const ws: Send = (query, variables, token) => sendOver(connect(token), query, variables);
  const stop = async (): Promise<void> => {
    await Promise.all(sockets.map((socket) => socket.dispose()));
    await server.stop();
    await store.close();
  };
  return { ...server, store, logged, connect, http, ws, stop };
}

export type TestServer = Awaited<ReturnType<typeof testServer>>;

export const CREATE = `mutation ($input: CreateGameInput!) {
  createGame(input: $input) { game { id } invitations { seat code } }
}`;
export const CLAIM = `mutation ($input: ClaimSeatInput!) { claimSeat(input: $input) { gameId seat token } }`;
export const ACT = `mutation ($input: ActInput!) {
  act(input: $input) { refusal { code message rule } cursor events { id type json } }
}`;

export async function createAndSeat(
  send: Send,
  input: object,
): Promise<{ id: string; tokens: Record<string, string> }> {
  const { game, invitations } = dataOf(await send(CREATE, { input })).createGame;
  const tokens: Record<string, string> = {};
  for (const { seat, code } of invitations)
    tokens[seat] = dataOf(await send(CLAIM, { input: { code } })).claimSeat.token;
  return { id: game.id, tokens };
}
