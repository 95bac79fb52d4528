import type { Server } from "node:http";
import { ApolloServer, type ApolloServerOptions, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { ApolloServerPluginDrainHttpServer } from "@apollo/server/plugin/drainHttpServer";
import { expressMiddleware } from "@as-integrations/express5";
import cors from "cors";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import { GraphQLError } from "graphql";
import { GameError } from "../engine/errors";
import { contextOf, type Context, type Services } from "./context";
import { presentError } from "./errors";
import { checkOperation } from "./limits/cost";
import { documentCache } from "./limits/document-cache";
import { LimitExceeded, LIMITS } from "./limits/limits";
import type { Monitor } from "./monitor";

const PREFLIGHT_KEPT_SECONDS = 7200;

/** GraphQL over HTTP. Stopping it closes `server`, once the requests in hand are answered. */
export async function startHttp(
  server: Server,
  services: Services,
): Promise<{ router: Router; stop: () => Promise<void> }> {
  const { schema, access, monitor } = services;
  const apollo = new ApolloServer<Context>({
    schema,
    logger: monitor.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // No cookie is ever read and a GET cannot mutate, so a forged request gains nothing.
    csrfPrevention: false,
    persistedQueries: false,
    documentStore: documentStore(),
    formatError: (_formatted, error) => presentError(error, monitor),
    plugins: [
      limitOperations,
      answerLegacyClientsWith200,
      ApolloServerPluginDrainHttpServer({ httpServer: server }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const router = express.Router().use(
    cors<Request>((request, decide) =>
      decide(null, {
        origin: access.allowsOrigin(request),
        methods: ["GET", "POST"],
        exposedHeaders: ["Retry-After"],
        maxAge: PREFLIGHT_KEPT_SECONDS,
      }),
    ),
    admit(services),
    express.json({ limit: LIMITS.requestBytes }),
    screenQuery(services),
    expressMiddleware(apollo, { context: ({ req }) => Promise.resolve(contextOf(services, access.identify(req))) }),
  );
  return { router, stop: () => apollo.stop() };
}

/** Apollo's own weighs a document without its comments, so a few padded queries could fill memory. */
function documentStore(): ApolloServerOptions<Context>["documentStore"] {
  const documents = documentCache();
  return {
    get: async (key) => documents.get(key),
    set: async (key, document) => void documents.set(key, document),
    delete: async (key) => documents.delete(key),
  };
}

const admit =
  ({ access, monitor }: Services): RequestHandler =>
  (request, response, next) => {
    // What an answer holds depends on the token.
    response.set("Cache-Control", "no-store").once("finish", monitor.time("http"));
    access.admitRequest(request);
    next();
  };

const screenQuery =
  ({ queryLimits }: Services): RequestHandler =>
  (request, _response, next) => {
    // With no body at all, Apollo would blame the server's set-up instead of the request.
    request.body ??= {};
    const { query } = (request.method === "GET" ? request.query : request.body) as { query?: unknown };
    // Apollo reports a syntax error, or a query that is not text.
    if (typeof query === "string") queryLimits.read(query);
    next();
  };

const limitOperations: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request }) {
      try {
        if (operation) checkOperation(schema, { document, operation, variables: request.variables });
      } catch (error) {
        const originalError = error as Error;
        // Apollo reads the status from the error, and would otherwise take it for a fault of ours.
        throw new GraphQLError(originalError.message, { originalError, extensions: { http: { status: 400 } } });
      }
    },
  }),
};

/** GraphQL over HTTP has a well-formed request answered with 200, unless the client takes the newer media type. */
const answerLegacyClientsWith200: ApolloServerPlugin<Context> = {
  requestDidStart: async () => ({
    async willSendResponse({ request, response, source }) {
      const modern = request.http?.headers.get("accept")?.includes("application/graphql-response+json");
      if (!modern && source !== undefined && response.http.status === 400) response.http.status = 200;
    },
  }),
};

const isClientError = (error: unknown): error is Error & { status: number } =>
  typeof error === "object" && error !== null && "expose" in error && error.expose === true;

function asRefusal({ status, message }: Error & { status: number }): GameError {
  return status === 413
    ? new GameError("REQUEST_TOO_LARGE", `A request may have at most ${LIMITS.requestBytes} bytes.`)
    : new GameError("BAD_REQUEST", `The request cannot be read: ${message}`);
}

/** Express's own handler would answer in HTML, with a stack. */
export const answerErrorsInJson =
  (monitor: Monitor): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    const status = error instanceof LimitExceeded || isClientError(error) ? error.status : 500;
    if (status === 429) response.set("Retry-After", "1");
    response.status(status).json({ errors: [presentError(isClientError(error) ? asRefusal(error) : error, monitor)] });
  };
