import type { IncomingMessage } from "node:http";
import { GraphQLError, OperationTypeNode, type ExecutionArgs } from "graphql";
import type { SubscribePayload } from "graphql-ws";
import type { Visitor } from "./access";
import { contextOf, type Services } from "./context";
import { prepare } from "./execution/operation";
import { LimitExceeded, LIMITS } from "./limits/limits";
import type { ValidQuery } from "./limits/query-reader";
import type { Message, SocketLine } from "./socket-line";
import { SocketOperation } from "./socket-operation";

/** The operations under way on one socket. A client may use an id again before its last operation has ended. */
export class SocketSession {
  private readonly operations = new Set<SocketOperation>();
  private subscriptions = 0;
  private visitor: Visitor;

  constructor(
    private readonly services: Services,
    private readonly upgrade: IncomingMessage,
    private readonly line: SocketLine,
  ) {
    this.visitor = services.access.identify(upgrade);
  }

  get isBusy(): boolean {
    return this.line.isBusy || this.operations.size > this.subscriptions;
  }

  identify(authorization: unknown): void {
    this.visitor = this.services.access.identify(this.upgrade, authorization);
  }

  /** The arguments' `rootValue` is the operation. */
  async begin(id: string, payload: SubscribePayload): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const message = this.line.takeMessage();
    const begun = await this.admit(id, payload, message).catch((error: Error) => [
      error instanceof GraphQLError ? error : new GraphQLError(error.message, { originalError: error }),
    ]);
    // The library keeps the payload for as long as the operation lasts.
    Object.assign(payload, { variables: undefined, extensions: undefined });
    if (!("schema" in begun)) message.answered();
    return begun;
  }

  async close(): Promise<void> {
    await Promise.all([...this.operations].map((operation) => operation.return()));
  }

  private async admit(
    id: string,
    payload: SubscribePayload,
    message: Message,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const { services, line } = this;
    const { job } = message;
    services.access.admitRequest(this.upgrade);
    const query = await services.queries.read(payload.query, job.giveWay);
    if (Array.isArray(query)) return query;
    const { document } = query;
    const prepared = await prepare(services, contextOf(services, this.visitor, job), query, payload);
    if (!("schema" in prepared)) return prepared;

    const isSubscription = prepared.operation.operation === OperationTypeNode.SUBSCRIPTION;
    const ended = isSubscription ? this.addSubscription(query, message) : services.monitor.time("ws");
    const operation: SocketOperation = new SocketOperation(services, line, id, message, prepared, () => {
      this.operations.delete(operation);
      ended();
    });
    this.operations.add(operation);
    return { schema: services.schema, document, operationName: payload.operationName, rootValue: operation };
  }

  private addSubscription(query: ValidQuery, { length }: Message): () => void {
    const most = LIMITS.subscriptionsPerSocket;
    if (this.subscriptions >= most) {
      throw new LimitExceeded("TOO_MANY_SUBSCRIPTIONS", `A socket may have at most ${most} subscriptions at once.`);
    }
    const release = this.services.capacity.subscribe(this.visitor.address, query, length);
    this.subscriptions++;
    return () => {
      this.subscriptions--;
      release();
    };
  }
}
