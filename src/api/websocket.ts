import type { Server } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import type { ExecutionArgs } from "graphql";
import { handleProtocols, makeServer, type Server as Protocol } from "graphql-ws";
import { WebSocketServer } from "ws";
import type { Services } from "./context";
import { presentError } from "./errors";
import { LIMITS } from "./limits/limits";
import { Tally } from "./limits/tally";
import { SocketLine } from "./socket-line";
import type { SocketOperation } from "./socket-operation";
import { SocketSession } from "./socket-session";

const GOING_AWAY = 1001;
const TOO_MANY_REQUESTS = 429;
/** On stopping: how long the requests in hand may take, and then how long clients have to hang up. */
const ANSWER_GRACE_MS = 10_000;
const CLOSE_GRACE_MS = 1000;
const POLL_MS = 20;
/** The library allows 3 s, which a node that is loading many battles after a restart can use up by itself. */
const GREETING_MS = 30_000;

/** The library keeps the protocol. An operation sends its own results, which are JSON already. */
function protocolFor({ monitor }: Services): Protocol<SocketSession> {
  const operationIn = ({ rootValue }: ExecutionArgs): SocketOperation => rootValue as SocketOperation;
  return makeServer<Record<string, unknown>, SocketSession>({
    connectionInitWaitTimeout: GREETING_MS,
    onConnect: (connection) => {
      const given = connection.connectionParams;
      // GraphiQL passes its headers on as they were typed.
      connection.extra.identify(given?.authorization ?? given?.Authorization);
      // The library would keep whatever else was sent for as long as the socket is open.
      Object.assign(connection, { connectionParams: undefined });
    },
    onSubscribe: ({ extra }, id, payload) => extra.begin(id, payload),
    execute: operationIn,
    subscribe: operationIn,
    onError: (_connection, _id, _payload, errors) => errors.map((error) => presentError(error, monitor)),
  });
}

async function waitAtMost(milliseconds: number, done: () => boolean): Promise<void> {
  const deadline = performance.now() + milliseconds;
  while (!done() && performance.now() < deadline) await pause(POLL_MS);
}

/** GraphQL over graphql-ws. Stopping it closes the sockets, once the requests in hand are answered. */
export function startWebSocket(server: Server, path: string, services: Services): { stop: () => Promise<void> } {
  const { access, monitor } = services;
  const protocol = protocolFor(services);
  const sessions = new Map<SocketLine, SocketSession>();
  const open = new Tally<string>();
  const sockets = new WebSocketServer({
    server,
    path,
    handleProtocols,
    maxPayload: LIMITS.requestBytes,
    // One frame a turn of the event loop, or a flood of tiny ones would be handled in a single run.
    allowSynchronousEvents: false,
    verifyClient: ({ req }, decide) => {
      // Browsers apply no CORS to a socket.
      if (!access.allowsOrigin(req)) decide(false);
      else decide(open.of(access.addressOf(req)) < LIMITS.socketsPerAddress, TOO_MANY_REQUESTS);
    },
  });
  monitor.gauge("sockets", "Open WebSockets.", () => sessions.size);

  sockets.on("error", (fault) => monitor.reportFault(fault));
  sockets.on("connection", (socket, upgrade) => {
    const address = access.addressOf(upgrade);
    open.add(address, 1);
    socket.once("close", () => open.add(address, -1));
    const line = new SocketLine(socket, upgrade.socket, address, services);
    const session = new SocketSession(services, upgrade, line);
    sessions.set(line, session);
    const closed = protocol.opened(line, session);
    line.ended
      .then(() => Promise.all([session.close(), closed()]))
      .catch((fault: unknown) => monitor.reportFault(fault))
      .finally(() => sessions.delete(line));
  });

  const stop = async (): Promise<void> => {
    sockets.close();
    for (const line of sessions.keys()) line.stopListening();
    await waitAtMost(ANSWER_GRACE_MS, () => ![...sessions.values()].some(({ isBusy }) => isBusy));
    for (const line of sessions.keys()) line.close(GOING_AWAY, "Going away");
    await waitAtMost(CLOSE_GRACE_MS, () => sockets.clients.size === 0);
    for (const socket of sockets.clients) socket.terminate();
  };
  return { stop };
}
