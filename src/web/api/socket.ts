import { createClient, type Client } from "graphql-ws";
import { authorization, serviceUrl } from "./http";
import { ApiError, dataOf, unreachable, type Operation, type Result, type Send } from "./operation";
import { retrying } from "./retry";

const PING_EVERY_MS = 10_000;
const ANSWER_WITHIN_MS = 10_000;

/** What a game is followed and played over. */
export interface Line {
  /** Waits out a lost connection, for as long as the line is open. */
  readonly send: Send;
  /** Throws when the connection is lost. */
  subscribe<Data, Variables>(operation: Operation<Data, Variables>, variables: Variables): AsyncIterable<Data>;
  close(): void;
}

function connect(token: string | undefined, onConnection: (up: boolean) => void): Client {
  let silence: ReturnType<typeof setTimeout> | undefined;
  const client = createClient({
    url: serviceUrl("graphql").replace(/^http/, "ws"),
    connectionParams: authorization(token),
    // The library would subscribe again from the first cursor, not from the last one applied.
    retryAttempts: 0,
    lazyCloseTimeout: PING_EVERY_MS,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: ANSWER_WITHIN_MS,
    on: {
      connected: () => onConnection(true),
      closed() {
        clearTimeout(silence);
        onConnection(false);
      },
      // A tablet that has slept keeps a socket that looks open and is dead.
      ping(received) {
        if (!received) silence = setTimeout(() => client.terminate(), ANSWER_WITHIN_MS);
      },
      pong(received) {
        if (received) clearTimeout(silence);
      },
    },
  });
  return client;
}

export function openLine(token: string | undefined, onConnection: (up: boolean) => void): Line {
  const client = connect(token, onConnection);
  let closed = false;

  async function* subscribe<Data, Variables>(
    query: Operation<Data, Variables>,
    variables: Variables,
  ): AsyncGenerator<Data> {
    if (closed) throw unreachable();
    try {
      for await (const result of client.iterate({ query, variables: variables as Record<string, unknown> })) {
        yield dataOf<Data>(result as Result);
      }
    } catch (error) {
      // An operation refused outright comes as a list of errors; anything else is the socket's own event.
      if (Array.isArray(error)) dataOf({ errors: error });
      throw error instanceof ApiError ? error : unreachable();
    }
  }

  const once: Send = async (operation, variables) => {
    for await (const data of subscribe(operation, variables)) return data;
    throw unreachable();
  };

  return {
    subscribe,
    send: (operation, variables) =>
      retrying(
        () => once(operation, variables),
        () => !closed,
      ),
    close() {
      closed = true;
      // It rejects if a connection was being tried and fails, which no longer matters.
      Promise.resolve(client.dispose()).catch(() => undefined);
    },
  };
}
