import type { Server } from "node:http";
import { ApolloServer } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { ApolloServerPluginDrainHttpServer } from "@apollo/server/plugin/drainHttpServer";
import { expressMiddleware } from "@as-integrations/express5";
import express, { type ErrorRequestHandler, type RequestHandler, type Router } from "express";
import type { GraphQLSchema } from "graphql";
import type { Logger } from "pino";
import { contextOf, type Context, type Services } from "./context";
import { explained, explainFault, presentError } from "./errors";

export const MAX_REQUEST_BYTES = 1_000_000;

/** GraphQL over HTTP. Stopping it closes `server`, once the requests in hand are answered. */
export async function startHttp(
  server: Server,
  schema: GraphQLSchema,
  services: Services,
  log: Logger,
): Promise<{ router: Router; stop: () => Promise<void> }> {
  const apollo = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: (_formatted, error) => presentError(error, log),
    plugins: [
      ApolloServerPluginDrainHttpServer({ httpServer: server }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const router = express.Router().use(
    express.json({ limit: MAX_REQUEST_BYTES }),
    prepareForApollo,
    expressMiddleware(apollo, {
      context: ({ req }) => Promise.resolve(contextOf(services, req.headers.authorization)),
    }),
  );
  return { router, stop: () => apollo.stop() };
}

const prepareForApollo: RequestHandler = (request, response, next) => {
  // With no body at all, Apollo would blame the server's set-up instead of the request.
  request.body ??= {};
  // What an answer holds depends on the token.
  response.set("Cache-Control", "no-store");
  next();
};

const isClientError = (error: unknown): error is Error & { status: number } =>
  typeof error === "object" && error !== null && "expose" in error && error.expose === true;

/** Express's own handler would answer in HTML, with a stack. */
export const answerErrorsInJson =
  (log: Logger): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (!isClientError(error)) return void response.status(500).json({ errors: [explainFault(error, log)] });
    const explanation = explained("BAD_REQUEST", `The request cannot be read: ${error.message}`);
    response.status(error.status).json({ errors: [explanation] });
  };
