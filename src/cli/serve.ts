import { Command } from "commander";
import { pino } from "pino";
import { DEFAULT_DATA_DIRECTORY, openStore } from "../store";
import { dataOption, storeOption, wholeNumber } from "./options";
import type { Surroundings } from "./surroundings";

interface ServeOptions {
  readonly port: number;
  readonly host: string;
  readonly data?: string;
  readonly store?: string;
}

const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** Resolves at the first signal. A second one is left to end the process at once. */
function toldToStop(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      for (const signal of STOP_SIGNALS) process.off(signal, stop);
      resolve();
    };
    for (const signal of STOP_SIGNALS) process.on(signal, stop);
  });
}

async function serve({ port, host, data, store: url }: ServeOptions, surroundings: Surroundings): Promise<void> {
  // The API takes a second to load, which no other command should wait for.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would need Node's ES module loader
  const { startServer } = require("../api/server") as typeof import("../api/server");
  const log = pino(surroundings.stderr);
  const library = surroundings.library();
  const store = await openStore({
    data,
    store: url,
    onFault: (fault) => log.error({ err: fault }, "The store failed"),
  });
  try {
    const server = await startServer({ store, library, host, port, log });
    const stopping = toldToStop();
    surroundings.stdout.write(`Adjutant is ready at ${server.url}\nTry it in a browser at ${server.graphiqlUrl}\n`);
    await stopping;
    await server.stop();
  } finally {
    await store.close();
  }
}

export const serveCommand = (surroundings: Surroundings): Command =>
  new Command("serve")
    .description("serve the GraphQL API, and GraphiQL to try it with")
    .option("--port <n>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535), 4000)
    .option("--host <host>", "the address to listen on", "127.0.0.1")
    .addOption(dataOption(`keep games in SQLite, in this directory (default: "${DEFAULT_DATA_DIRECTORY}")`))
    .addOption(storeOption())
    .action((options: ServeOptions) => serve(options, surroundings));
