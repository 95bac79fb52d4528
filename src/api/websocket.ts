import type { Server } from "node:http";
import { getOperationAST, GraphQLError, parse, validate, type DocumentNode, type GraphQLSchema } from "graphql";
import { useServer } from "graphql-ws/use/ws";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { WebSocketServer } from "ws";
import { contextOf, type Services } from "./context";
import { presentError } from "./errors";
import { MAX_REQUEST_BYTES } from "./http";

const QUERY_CHARACTERS_KEPT = 1_000_000;

const coded = (code: string, { message, source, positions }: GraphQLError): GraphQLError =>
  new GraphQLError(message, { source, positions, extensions: { code } });

/** The errors carry the codes that Apollo gives them over HTTP. */
function readDocument(schema: GraphQLSchema, query: string): DocumentNode | GraphQLError[] {
  try {
    const document = parse(query);
    const errors = validate(schema, document);
    return errors.length > 0 ? errors.map((error) => coded("GRAPHQL_VALIDATION_FAILED", error)) : document;
  } catch (error) {
    return [
      coded("GRAPHQL_PARSE_FAILED", error instanceof GraphQLError ? error : new GraphQLError("The query is too deep.")),
    ];
  }
}

/** GraphQL over graphql-ws. None of Apollo's handling reaches it, so it parses, validates and masks for itself. */
export function startWebSocket(
  server: Server,
  path: string,
  schema: GraphQLSchema,
  services: Services,
  log: Logger,
): { stop: () => Promise<void> } {
  const documents = new LRUCache<string, DocumentNode>({
    maxSize: QUERY_CHARACTERS_KEPT,
    sizeCalculation: (_document, query) => query.length,
  });
  const sockets = new WebSocketServer({ server, path, maxPayload: MAX_REQUEST_BYTES });
  const served = useServer(
    {
      // GraphiQL passes its headers on as they were typed.
      context: ({ connectionParams: given }) => contextOf(services, given?.authorization ?? given?.Authorization),
      onSubscribe: (_connection, _id, { query, operationName, variables }) => {
        const document = documents.get(query) ?? readDocument(schema, query);
        if (Array.isArray(document)) return document;
        documents.set(query, document);
        if (!getOperationAST(document, operationName)) {
          return [coded("OPERATION_RESOLUTION_FAILURE", new GraphQLError("operationName must name one operation."))];
        }
        return { schema, document, operationName, variableValues: variables };
      },
      onNext: (_connection, _id, _payload, _args, { data, errors }) =>
        errors && { data, errors: errors.map((error) => presentError(error, log)) },
      onError: (_connection, _id, _payload, errors) => errors.map((error) => presentError(error, log)),
    },
    sockets,
  );
  return { stop: async () => served.dispose() };
}
