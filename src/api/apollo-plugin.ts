/** Apollo keeps GraphQL over HTTP: methods, media types and statuses. Reading and executing are shared with sockets. */
import type { ServerResponse } from "node:http";
import { HeaderMap, type ApolloServerPlugin, type GraphQLResponse } from "@apollo/server";
import { Kind, type FormattedExecutionResult, type GraphQLError } from "graphql";
import type { Context, Services } from "./context";
import { presentError } from "./errors";
import { answer, prepare, type Asked } from "./execution/operation";
import type { ValidQuery } from "./limits/query-reader";

const STALLED_AFTER_MS = 30_000;
const NEWLINE = Buffer.from("\n");

export interface HttpContext extends Context {
  readonly response: ServerResponse;
  query?: ValidQuery | GraphQLError[];
}

/** Apollo passes what this gives straight to Express, which takes bytes as well as text. */
export const stringifyResult = (result: FormattedExecutionResult): string =>
  (result.extensions?.written as string | undefined) ?? `${JSON.stringify(result)}\n`;

const respond = (status: number, singleResult: FormattedExecutionResult): GraphQLResponse => ({
  http: { status, headers: new HeaderMap() },
  body: { kind: "single", singleResult },
});

function holdUntilSent({ capacity, monitor }: Services, { response, visitor }: HttpContext, bytes: number): void {
  if (response.closed) return;
  const drop = (): void => {
    monitor.countError("SLOW_CONSUMER");
    response.req.socket.destroy();
  };
  const connection = { address: visitor.address, drop };
  response.once("close", () => capacity.backlog.set(connection, 0));
  if (bytes > response.writableHighWaterMark) response.setTimeout(STALLED_AFTER_MS, drop);
  capacity.backlog.set(connection, bytes);
}

async function responseTo(services: Services, context: HttpContext, asked: Asked): Promise<GraphQLResponse> {
  const { query = [], job } = context;
  const present = (errors: readonly unknown[]): FormattedExecutionResult => ({
    errors: job.isCancelled ? [] : errors.map((error) => presentError(error, services.monitor)),
  });
  if (Array.isArray(query)) return respond(400, present(query));
  const prepared = await prepare(services, context, query, asked).catch((error: unknown) => [error]);
  if (!("schema" in prepared)) return respond(400, present(prepared));
  try {
    const written = Buffer.concat([...(await answer(services, prepared)), NEWLINE]);
    holdUntilSent(services, context, written.length);
    return respond(200, { extensions: { written } });
  } catch (error) {
    return respond(200, { ...present([error]), data: null });
  }
}

export const answerOperations = (services: Services): ApolloServerPlugin<HttpContext> => ({
  requestDidStart: async () => ({
    // Apollo neither parses nor validates when it has a document. An empty one stands in for one that is refused.
    async didResolveSource(request) {
      const { query = [] } = request.contextValue;
      const document = Array.isArray(query) ? { kind: Kind.DOCUMENT, definitions: [] } : query.document;
      Object.assign(request, { document });
    },
    responseForOperation: ({ contextValue, request }) => responseTo(services, contextValue, request),
  }),
});
