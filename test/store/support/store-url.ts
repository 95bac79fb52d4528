import { TestServer } from "./test-server";

export interface TestStore {
  readonly url: string;
  /** Absent when the URL is a real server's, which has no switches for faults and may hold other tests' streams. */
  readonly server?: TestServer;
  stop(): void;
}

/** An EventStoreDB URL for a test: the one in ADJUTANT_TEST_STORE, or else that of a new test server. */
export async function startTestStore(): Promise<TestStore> {
  const url = process.env.ADJUTANT_TEST_STORE;
  if (url) return { url, stop: () => undefined };
  const server = await TestServer.start();
  return { url: server.url, server, stop: () => server.stop() };
}
