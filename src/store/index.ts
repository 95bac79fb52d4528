/** Chooses and opens a store. */

import { StoreMisconfigured, type EventStore } from "../games/event-store";
import type { FaultListener } from "./deliveries";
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
  throw new StoreMisconfigured("The store URL must begin with esdb:// or kurrentdb://.");
}
