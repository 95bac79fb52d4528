/** Opens subscriptions and drops them, in each of the ways that a client can. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket } from "ws";
import { until } from "../../support/until";
import type { NodeProcess } from "./node-process";

const PER_SOCKET = 100;

/** A socket that has been let in, for tests that need to misuse the protocol or the connection. */
export async function bareSocket(node: NodeProcess, options?: WebSocket.ClientOptions): Promise<WebSocket> {
  const socket = new WebSocket(node.socketUrl, "graphql-transport-ws", options);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "connection_init" }));
  await once(socket, "message");
  return socket;
}

export const subscribe = (socket: WebSocket, id: number, query: string): void =>
  socket.send(JSON.stringify({ type: "subscribe", id: String(id), payload: { query } }));

const complete = (socket: WebSocket, id: number): void =>
  socket.send(JSON.stringify({ type: "complete", id: String(id) }));

/** Throws unless the node is left with no subscription, followed game or socket. */
export async function dropSubscriptions(node: NodeProcess, gameId: string, count: number): Promise<void> {
  const query = `subscription { gameUpdates(gameId: "${gameId}") { cursor } }`;
  const ids = Array.from({ length: PER_SOCKET }, (_, id) => id);
  const subscriptionsAre = (wanted: number) =>
    until(async () => (await node.metric("adjutant_subscriptions")) === wanted);
  const established = (socket: WebSocket) => {
    for (const id of ids) subscribe(socket, id, query);
    return subscriptionsAre(PER_SOCKET);
  };
  const ways: ((socket: WebSocket) => Promise<void>)[] = [
    async (socket) => {
      await established(socket);
      for (const id of ids) complete(socket, id);
      await subscriptionsAre(0);
      socket.close();
    },
    (socket) => established(socket).then(() => socket.close()),
    (socket) => established(socket).then(() => socket.terminate()),
    // Before they are established, and with each id used again at once.
    async (socket) => {
      for (const id of ids.slice(0, PER_SOCKET / 2)) {
        subscribe(socket, id, query);
        complete(socket, id);
        subscribe(socket, id, query);
      }
      await once(socket, "message");
      socket.terminate();
    },
  ];
  for (let round = 0; round * PER_SOCKET < count; round++) {
    await ways[round % ways.length]!(await bareSocket(node));
    await until(async () => (await node.metric("adjutant_sockets")) === 0);
    await subscriptionsAre(0);
  }
  assert.equal(await node.metric("adjutant_followed_games"), 0);
}
