/** Chooses and opens a store. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { StoreMisconfigured, type EventStore } from "../service/event-store";
import type { FaultListener } from "./deliveries";
import { parseAddress } from "./eventstoredb/address";
import { DATABASE_FILE } from "./sqlite/schema";
import { SqliteStore } from "./sqlite/store";

export const DEFAULT_DATA_DIRECTORY = "adjutant-data";

export interface StoreOptions {
  /** The directory of an SQLite store, used unless `store` is given. */
  readonly data?: string;
  /** An `esdb://` or `kurrentdb://` URL. */
  readonly store?: string;
  readonly onFault?: FaultListener;
}

export async function openStore({ data = DEFAULT_DATA_DIRECTORY, store, onFault }: StoreOptions): Promise<EventStore> {
  if (store === undefined) return SqliteStore.open(data, { onFault });
  const address = parseAddress(store);
  // The client is slow to load, and its native addon is not built for every platform that SQLite runs on.
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- `import()` would need Node's ES module loader
  const { EventStoreDbStore } = require("./eventstoredb/store") as typeof import("./eventstoredb/store");
  return EventStoreDbStore.open(address, { onFault });
}

/** For commands that only read, to which a mistyped directory must not look like an empty store. */
export async function openExistingStore(options: StoreOptions): Promise<EventStore> {
  const { data = DEFAULT_DATA_DIRECTORY, store } = options;
  if (store === undefined && !existsSync(join(data, DATABASE_FILE))) {
    throw new StoreMisconfigured(`There is no store in ${data}.`);
  }
  return openStore(options);
}
