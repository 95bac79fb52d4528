/** How errors reach a client, on either transport: with a code, and with nothing of the service's insides. */
import type { ValidationError } from "class-validator";
import { GraphQLError, type GraphQLFormattedError } from "graphql";
import { ArgumentValidationError } from "type-graphql";
import { GameError } from "../engine/errors";
import { GameDeleted } from "../service/deletions";
import { StoreUnavailable, StreamErased } from "../service/event-store";
import { UnloadableGame } from "../service/integrity/errors";
import type { Monitor } from "./monitor";
import { redact } from "./redact";

interface Explanation {
  readonly message: string;
  readonly extensions: { readonly code: string; readonly rule?: string };
}

const explained = (code: string, message: string, rule?: string): Explanation => ({
  message,
  extensions: rule === undefined ? { code } : { code, rule },
});

/** class-validator begins each message with the field's own name; this puts the path to it in front. */
const complaints = (errors: readonly ValidationError[], path = ""): string[] =>
  errors.flatMap(({ property, constraints = {}, children = [] }) => [
    ...Object.values(constraints).map((message) => path + message),
    ...complaints(children, `${path}${property}.`),
  ]);

function explainFault(fault: unknown, monitor: Monitor): Explanation {
  if (fault instanceof StreamErased) return explain(new GameDeleted(), monitor);
  monitor.log.error({ err: fault }, "A request failed");
  return fault instanceof StoreUnavailable
    ? explained("STORE_UNAVAILABLE", "The event store did not answer. It is safe to send the same request again.")
    : explained("INTERNAL_SERVER_ERROR", "The service failed. The cause is in its log.");
}

function explain(error: unknown, monitor: Monitor): Explanation {
  if (error instanceof UnloadableGame) monitor.reportFault(error);
  if (error instanceof GameError) return explained(error.code, error.message, error.rule);
  if (!(error instanceof GraphQLError)) return explainFault(error, monitor);
  const cause = error.originalError;
  if (cause instanceof GameError) return explain(cause, monitor);
  if (cause instanceof ArgumentValidationError) {
    return explained("BAD_USER_INPUT", complaints(cause.extensions.validationErrors).join("; "));
  }
  // An error with no path arose before any field ran, so it is about the request itself.
  const { code = "BAD_USER_INPUT" } = error.extensions;
  const aboutRequest = error.path === undefined && (!cause || cause instanceof GraphQLError);
  return aboutRequest ? explained(String(code), error.message) : explainFault(cause ?? error, monitor);
}

export function presentError(error: unknown, monitor: Monitor): GraphQLFormattedError {
  const location = error instanceof GraphQLError ? { locations: error.locations, path: error.path } : {};
  const { message, extensions } = explain(error, monitor);
  monitor.countError(extensions.code);
  // A complaint about a variable quotes its whole value, and clients log their errors.
  return { message: redact(message), extensions, ...location };
}
