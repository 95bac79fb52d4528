import { Command } from "commander";
import { WorkerThinker } from "../service/bots/workers/worker-thinker";
import { ContentStore } from "../service/content";
import { openStore } from "../store";
import { analyticsDirectory } from "./analytics/place";
import { serveOptions, settingsOf, type ServeSettings } from "./serve-settings";
import type { Surroundings } from "./surroundings";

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

async function serve(settings: ServeSettings, surroundings: Surroundings): Promise<void> {
  // The API takes a second to load, which no other command should wait for.
  /* eslint-disable @typescript-eslint/no-require-imports -- `import()` would need Node's ES module loader */
  const { createLog } = require("../api/log") as typeof import("../api/log");
  const { startServer } = require("../api/server") as typeof import("../api/server");
  /* eslint-enable @typescript-eslint/no-require-imports */
  const log = createLog(settings.logLevel, surroundings.stderr);
  const catalogue = surroundings.catalogue(settings.scenarios);
  const store = await openStore({ ...settings, onFault: (fault) => log.warn({ err: fault }, "The store failed") });
  try {
    const workers = { plugIns: catalogue.plugIns, content: new ContentStore(store), seconds: settings.botTimeout };
    const server = await startServer({
      ...settings,
      store,
      catalogue,
      log,
      analytics: analyticsDirectory(settings),
      newThinker: (onHoldUp) => new WorkerThinker(workers, onHoldUp),
    });
    const stopping = toldToStop();
    surroundings.stdout.write(`Adjutant is ready at ${server.url}\nPlay in a browser at ${server.webUrl}\n`);
    log.info({ url: server.url }, "Serving");
    await stopping;
    log.info("Stopping");
    await server.stop();
  } finally {
    await store.close();
  }
}

export function serveCommand(surroundings: Surroundings): Command {
  const command = new Command("serve");
  for (const option of serveOptions()) command.addOption(option);
  return command.action(() => serve(settingsOf(command), surroundings));
}
