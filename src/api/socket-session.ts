import type { IncomingMessage } from "node:http";
import { getOperationAST, GraphQLError, OperationTypeNode, validate } from "graphql";
import type { DocumentNode, ExecutionArgs } from "graphql";
import type { OperationResult, SubscribePayload } from "graphql-ws";
import { contextOf, type Services } from "./context";
import { checkOperation } from "./limits/cost";
import { LimitExceeded, LIMITS } from "./limits/limits";

const validDocuments = new WeakSet<DocumentNode>();

/** The errors carry the codes that Apollo gives them over HTTP. */
const coded = (code: string, { message, source, positions }: GraphQLError): GraphQLError =>
  new GraphQLError(message, { source, positions, extensions: { code } });

/**
 * The operations under way on one socket. None of Apollo's handling reaches them, so it validates them itself. They
 * are known by their payloads, since a client may use an id again before its last operation has ended.
 */
export class SocketSession {
  private readonly subscriptions = new Map<SubscribePayload, AsyncIterator<unknown> | undefined>();
  /** For each query and mutation in hand, what to call when it is answered. */
  private readonly requests = new Map<SubscribePayload, () => void>();

  constructor(
    private readonly services: Services,
    private readonly upgrade: IncomingMessage,
  ) {}

  get isBusy(): boolean {
    return this.requests.size > 0;
  }

  begin(payload: SubscribePayload, authorization: unknown): ExecutionArgs | GraphQLError[] {
    try {
      return this.admit(payload, authorization);
    } catch (error) {
      const originalError = error as Error;
      return [new GraphQLError(originalError.message, { originalError })];
    }
  }

  started(payload: SubscribePayload, result: Awaited<OperationResult>): void {
    if (Symbol.asyncIterator in result) this.subscriptions.set(payload, result[Symbol.asyncIterator]());
  }

  finished(payload: SubscribePayload): void {
    this.subscriptions.delete(payload);
    this.requests.get(payload)?.();
    this.requests.delete(payload);
  }

  async close(): Promise<void> {
    await Promise.all([...this.subscriptions.values()].map((updates) => updates?.return?.()));
  }

  private admit(payload: SubscribePayload, authorization: unknown): ExecutionArgs | GraphQLError[] {
    const { schema, queryLimits, access, monitor } = this.services;
    const { query, operationName, variables } = payload;
    access.admitRequest(this.upgrade);
    const document = queryLimits.read(query);
    if (document instanceof GraphQLError) return [coded("GRAPHQL_PARSE_FAILED", document)];
    const errors = validDocuments.has(document) ? [] : validate(schema, document);
    if (errors.length > 0) return errors.map((error) => coded("GRAPHQL_VALIDATION_FAILED", error));
    validDocuments.add(document);

    const operation = getOperationAST(document, operationName);
    if (!operation) {
      return [coded("OPERATION_RESOLUTION_FAILURE", new GraphQLError("operationName must name one operation."))];
    }
    checkOperation(schema, { document, operation, variables });
    if (operation.operation === OperationTypeNode.SUBSCRIPTION) this.addSubscription(payload);
    else this.requests.set(payload, monitor.time("ws"));
    const contextValue = contextOf(this.services, access.identify(this.upgrade, authorization));
    return { schema, document, operationName, variableValues: variables, contextValue };
  }

  private addSubscription(payload: SubscribePayload): void {
    const most = LIMITS.subscriptionsPerSocket;
    if (this.subscriptions.size >= most) {
      throw new LimitExceeded("TOO_MANY_SUBSCRIPTIONS", `A socket may have at most ${most} subscriptions at once.`);
    }
    this.subscriptions.set(payload, undefined);
  }
}
