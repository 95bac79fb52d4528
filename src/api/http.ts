import type { Server } from "node:http";
import { promisify } from "node:util";
import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { ApolloServerPluginDrainHttpServer } from "@apollo/server/plugin/drainHttpServer";
import { expressMiddleware } from "@as-integrations/express5";
import cors from "cors";
import express from "express";
import type { ErrorRequestHandler, Request, RequestHandler, Response, Router } from "express";
import { GameError } from "../engine/errors";
import { answerOperations, stringifyResult, type HttpContext } from "./apollo-plugin";
import { contextOf, type Services } from "./context";
import { presentError } from "./errors";
import { Job } from "./limits/job";
import { LimitExceeded, LIMITS } from "./limits/limits";
import type { Monitor } from "./monitor";

const PREFLIGHT_KEPT_SECONDS = 7200;

/** GraphQL over HTTP. Stopping it closes `server`, once the requests in hand are answered. */
export async function startHttp(
  server: Server,
  services: Services,
): Promise<{ router: Router; stop: () => Promise<void> }> {
  const { schema, access, monitor } = services;
  const apollo = new ApolloServer<HttpContext>({
    schema,
    logger: monitor.log,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    // No cookie is ever read and a GET cannot mutate, so a forged request gains nothing.
    csrfPrevention: false,
    persistedQueries: false,
    documentStore: null,
    stringifyResult,
    formatError: (_formatted, error) => presentError(error, monitor),
    plugins: [
      answerOperations(services),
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
    serve(services, expressMiddleware(apollo, { context: async ({ res }) => res.locals.context as HttpContext })),
  );
  return { router, stop: () => apollo.stop() };
}

/** Of a request as it will be parsed. One that is compressed, or sent in chunks, may prove as long as any. */
function lengthOf({ headers, url }: Request): number {
  const isUnknown = headers["content-encoding"] !== undefined || headers["transfer-encoding"] !== undefined;
  return url.length + (isUnknown ? LIMITS.requestBytes : Number(headers["content-length"] ?? 0));
}

const readText = promisify(express.text({ type: "application/json", limit: LIMITS.requestBytes }));

/** Express's own JSON reader would parse a body the moment it came, out of turn. */
async function bodyOf(request: Request, response: Response, job: Job): Promise<unknown> {
  await readText(request, response);
  const text = (request.body as string | undefined) ?? "";
  job.noteLength(request.url.length + text.length);
  if (job.isDue) await job.giveWay();
  try {
    // With no body at all, Apollo would blame the server's set-up instead of the request.
    return (JSON.parse(text || "{}") as unknown) ?? {};
  } catch (error) {
    throw new LimitExceeded("BAD_REQUEST", `The request cannot be read: ${(error as Error).message}`);
  }
}

function serve(services: Services, apollo: RequestHandler): RequestHandler {
  const { access, capacity, monitor, queries } = services;
  return async (request, response, next) => {
    // What an answer holds depends on the token.
    response.set("Cache-Control", "no-store").once("finish", monitor.time("http"));
    access.admitRequest(request);
    const visitor = access.identify(request);
    const job = new Job(capacity, visitor.address);
    const context: HttpContext = { ...contextOf(services, visitor, job), response };
    response.locals.context = context;
    response.once("close", () => job.cancel());
    try {
      await job.beginRequest(lengthOf(request));
      request.body = await bodyOf(request, response, job);
      if (job.isDue) await job.giveWay();
      const { query } = (request.method === "GET" ? request.query : request.body) as { query?: unknown };
      // Apollo reports a query that is not text.
      if (typeof query === "string") context.query = await queries.read(query, job.giveWay);
      await apollo(request, response, next);
    } catch (error) {
      if (!job.isCancelled) throw error;
    } finally {
      job.end();
      request.body = response.locals.context = context.query = undefined;
    }
  };
}

/** GraphQL over HTTP has a well-formed request answered with 200, unless the client takes the newer media type. */
const answerLegacyClientsWith200: ApolloServerPlugin<HttpContext> = {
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
