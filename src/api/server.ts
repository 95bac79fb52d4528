import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import express from "express";
import type { Logger } from "pino";
import { BotRunner } from "../games/bot-runner";
import type { EventStore } from "../games/event-store";
import { Games } from "../games/games";
import type { Library } from "../games/library";
import { GameList } from "../projections/game-list";
import { graphiql } from "./graphiql";
import { answerErrorsInJson, startHttp } from "./http";
import { schemaFor } from "./schema";
import { startWebSocket } from "./websocket";

const API_PATH = "/graphql";
const GRAPHIQL_PATH = "/graphiql";

export interface ServerOptions {
  /** It stays the caller's to close, after the server has stopped. */
  readonly store: EventStore;
  readonly library: Library;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  readonly log: Logger;
}

export interface RunningServer {
  /** Of the API, for HTTP and graphql-ws alike. */
  readonly url: string;
  readonly graphiqlUrl: string;
  stop(): Promise<void>;
}

function originOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

/** Puts the service together, and resolves once it is listening. */
export async function startServer({ store, library, host, port, log }: ServerOptions): Promise<RunningServer> {
  const schema = schemaFor(library.ruleSets);
  const report = (fault: unknown, gameId?: string): void => log.error({ err: fault, gameId }, "Background work failed");
  const games = new Games(store, library);
  const list = new GameList(store, report);
  const bots = new BotRunner(games.tables, report);
  games.tables.observe((table) => list.note(table));

  const app = express();
  const server = createServer(app);
  const http = await startHttp(server, schema, { games, list }, log);
  app
    .disable("x-powered-by")
    .use(API_PATH, http.router)
    .use(GRAPHIQL_PATH, graphiql(library.scenarios[0]?.id ?? ""))
    .get("/", (_request, response) => response.redirect(GRAPHIQL_PATH))
    .use(answerErrorsInJson(log));
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await Promise.all([http.stop(), list.stop()]);
    throw error;
  }
  const webSocket = startWebSocket(server, API_PATH, schema, { games, list }, log);
  const resuming = list
    .matching({ status: "PLAYING", hasBot: true })
    .then((unfinished) => bots.resume(unfinished.map(({ id }) => id)))
    .catch(report);

  const stop = async (): Promise<void> => {
    await Promise.all([bots.stop(), webSocket.stop(), http.stop()]);
    await Promise.all([list.stop(), games.tables.close(), resuming]);
  };
  return { url: originOf(server) + API_PATH, graphiqlUrl: originOf(server) + GRAPHIQL_PATH, stop };
}
