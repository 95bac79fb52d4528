/** Test servers, and stores on them, that last for one test. */

import { parseAddress } from "../../../src/store/eventstoredb/address";
import { EventStoreDbStore, type EventStoreDbSettings } from "../../../src/store/eventstoredb/store";
import { closedAfterwards, stoppedAfterwards } from "./fixtures";
import { TestServer, type TestServerOptions } from "./test-server";

/** Quick to find a hang, yet so patient that a slow machine only causes more retries. */
const QUICK = { callMs: 300, quietMs: 200, patienceMs: 30_000 };

export const open = async (url: string, settings: Partial<EventStoreDbSettings> = {}) =>
  closedAfterwards(await EventStoreDbStore.open(parseAddress(url), { ...QUICK, ...settings }));

export const start = async (options?: TestServerOptions) => stoppedAfterwards(await TestServer.start(options));
