import type { IncomingMessage, Server } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { handleProtocols, makeServer, type Server as Protocol } from "graphql-ws";
import { WebSocketServer } from "ws";
import type { Services } from "./context";
import { presentError } from "./errors";
import { LIMITS } from "./limits/limits";
import { SocketLine } from "./socket-line";
import { SocketSession } from "./socket-session";

const GOING_AWAY = 1001;
/** On stopping: how long the requests in hand may take, and then how long clients have to hang up. */
const ANSWER_GRACE_MS = 10_000;
const CLOSE_GRACE_MS = 1000;
const POLL_MS = 20;
/** The library allows 3 s, which a node that is loading many battles after a restart can use up by itself. */
const GREETING_MS = 30_000;

function protocolFor({ monitor }: Services): Protocol<SocketSession> {
  return makeServer<Record<string, unknown>, SocketSession>({
    connectionInitWaitTimeout: GREETING_MS,
    onSubscribe: ({ extra, connectionParams: given }, _id, payload) =>
      // GraphiQL passes its headers on as they were typed.
      extra.begin(payload, given?.authorization ?? given?.Authorization),
    onOperation: async ({ extra }, _id, payload, _args, result) => extra.started(payload, await result),
    onComplete: ({ extra }, _id, payload) => extra.finished(payload),
    onNext: (_connection, _id, _payload, _args, { data, errors }) =>
      errors && { data, errors: errors.map((error) => presentError(error, monitor)) },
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
  const sockets = new WebSocketServer({
    server,
    path,
    handleProtocols,
    maxPayload: LIMITS.requestBytes,
    // Browsers apply no CORS to a socket.
    verifyClient: ({ req }: { req: IncomingMessage }) => access.allowsOrigin(req),
  });
  monitor.gauge("sockets", "Open WebSockets.", () => sessions.size);

  sockets.on("error", (fault) => monitor.reportFault(fault));
  sockets.on("connection", (socket, upgrade) => {
    const line = new SocketLine(socket, upgrade.socket, monitor);
    const session = new SocketSession(services, upgrade);
    sessions.set(line, session);
    const closed = protocol.opened(line, session);
    line.ended
      .then(() => Promise.all([closed(), session.close()]))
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
