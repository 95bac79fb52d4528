import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import express from "express";
import type { Logger } from "pino";
import { BotRunner } from "../games/bot-runner";
import type { EventStore } from "../games/event-store";
import { Games } from "../games/games";
import type { Library } from "../games/library";
import { Analytics } from "../projections/analytics/analytics";
import { BotPatrol } from "../projections/bot-patrol";
import { GameList } from "../projections/game-list";
import { Door, type DoorPolicy } from "./door";
import { downloads } from "./downloads";
import { graphiql } from "./graphiql";
import { answerErrorsInJson, startHttp } from "./http";
import { Screen } from "./limits/screen";
import { Monitor } from "./monitor";
import { probes } from "./probes";
import { schemaFor } from "./schema";
import { webClient } from "./web-client";
import { startWebSocket } from "./websocket";

const API_PATH = "/graphql";
const GRAPHIQL_PATH = "/graphiql";

export interface ServerOptions extends DoorPolicy {
  /** It stays the caller's to close, after the server has stopped. */
  readonly store: EventStore;
  readonly library: Library;
  readonly host: string;
  /** 0 picks a free one. */
  readonly port: number;
  readonly log: Logger;
  /** The directory to keep the analytics in. Without one they are kept in memory, and made when first asked for. */
  readonly analytics?: string;
}

export interface RunningServer {
  /** Of the API, for HTTP and graphql-ws alike. */
  readonly url: string;
  readonly webUrl: string;
  readonly graphiqlUrl: string;
  stop(): Promise<void>;
}

function originOf(server: Server): string {
  const { address, family, port } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

function publishGauges(monitor: Monitor, { tables }: Games, bots: BotRunner): void {
  monitor.gauge("cached_games", "Games in the cache.", () => tables.census.cached);
  monitor.gauge("followed_games", "Games that have a subscriber.", () => tables.census.watched);
  monitor.gauge("subscriptions", "Open subscriptions to games.", () => tables.census.listeners);
  monitor.gauge("busy_bots", "Games in which a bot is at work.", () => bots.busy);
}

/** Puts the service together, and resolves once it is listening. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { store, library, host, port, log } = options;
  const schema = schemaFor(library.ruleSets);
  const monitor = new Monitor(log);
  const report = monitor.reportFault.bind(monitor);
  const games = new Games(store, library);
  const list = new GameList(store, report);
  const bots = new BotRunner(games.tables, report);
  games.tables.observe((table) => list.note(table));
  const analytics = new Analytics({ store, games, report }, options.analytics);
  games.tables.observe((table) => analytics.note(table));
  publishGauges(monitor, games, bots);
  const services = { schema, screen: new Screen(schema), door: new Door(options), monitor, games, list, analytics };
  let stopping = false;

  const app = express();
  const server = createServer(app);
  const http = await startHttp(server, services);
  app
    .disable("x-powered-by")
    // An answer is never cached, so hashing it would be wasted.
    .disable("etag")
    .use(API_PATH, http.router)
    .use(downloads(services, store))
    .use(probes(services, store, () => stopping))
    .use(GRAPHIQL_PATH, graphiql(library.scenarios[0]?.id ?? ""))
    .use(webClient())
    .use(answerErrorsInJson(monitor));
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    await Promise.all([http.stop(), list.stop()]);
    throw error;
  }
  const webSocket = startWebSocket(server, API_PATH, services);
  const patrol = new BotPatrol(list, bots, report);
  if (options.analytics !== undefined) analytics.follow();

  const stop = async (): Promise<void> => {
    stopping = true;
    // Sockets come first, because draining HTTP would take them for idle connections and cut them.
    const drained = webSocket.stop().then(http.stop);
    await Promise.all([drained.then(() => list.stop()), bots.stop(), patrol.stop()]);
    await analytics.stop();
    await games.tables.close();
  };
  const origin = originOf(server);
  return { url: origin + API_PATH, webUrl: `${origin}/`, graphiqlUrl: origin + GRAPHIQL_PATH, stop };
}
