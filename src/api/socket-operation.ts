import { createSourceEventStream, Kind, OperationTypeNode } from "graphql";
import type { Update, UpdateFeed } from "../service/updates";
import type { Services } from "./context";
import { presentError } from "./errors";
import { answer } from "./execution/operation";
import { questionOf, type Prepared } from "./execution/sharing";
import type { Message, SocketLine } from "./socket-line";

const DONE = { done: true, value: undefined } as const;
const END = Buffer.from("}");

/**
 * One query, mutation or subscription on a socket. graphql-ws reads it as a stream that gives nothing, for it sends
 * its own results. The library then says that it is complete, or sends the error that it throws.
 */
export class SocketOperation implements AsyncIterableIterator<never> {
  private updates?: UpdateFeed;
  private isStopped = false;
  private hasBegun = false;
  /** What comes before the payload in each of its results. */
  private readonly start: Buffer;

  constructor(
    private readonly services: Services,
    private readonly line: SocketLine,
    id: string,
    private readonly message: Message,
    private readonly prepared: Prepared,
    private onEnd?: () => void,
  ) {
    this.start = Buffer.from(`{"id":${JSON.stringify(id)},"type":"next","payload":`);
  }

  get isSubscription(): boolean {
    return this.prepared.operation.operation === OperationTypeNode.SUBSCRIPTION;
  }

  async next(): Promise<IteratorResult<never>> {
    this.hasBegun = true;
    try {
      await (this.isSubscription ? this.follow() : this.answerOnce());
    } catch (error) {
      if (!this.isStopped) throw error;
    } finally {
      this.message.job.end();
      this.end();
      await this.updates?.return();
    }
    return DONE;
  }

  async return(): Promise<IteratorResult<never>> {
    this.isStopped = true;
    this.message.job.cancel();
    // A mutation runs on to its end, but a subscription's place is free for the very next message.
    if (this.isSubscription || !this.hasBegun) this.end();
    await this.updates?.return();
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private end(): void {
    this.onEnd?.();
    this.onEnd = undefined;
  }

  private answerOnce(): Promise<void> {
    const answering = answer(this.services, this.prepared).catch((error: unknown) => this.failure([error], null));
    this.message.begun();
    return answering.then((result) => this.send(result, this.message.answered));
  }

  private async follow(): Promise<void> {
    const { answered } = this.message;
    const { schema, operation, fragments, contextValue, variableValues } = this.prepared;
    const document = { kind: Kind.DOCUMENT, definitions: [operation, ...Object.values(fragments)] } as const;
    const opening = createSourceEventStream({ schema, document, contextValue, variableValues });
    this.message.begun();
    const opened = await opening.finally(answered);
    if (!(Symbol.asyncIterator in opened)) return this.send(this.failure(opened.errors ?? []), answered);
    const updates = (this.updates = opened as UpdateFeed);
    const question = questionOf(this.prepared);
    while (!this.isStopped) {
      await (updates.isReady ? this.sendUpdate(updates, `${updates.key} ${question}`) : updates.changed());
    }
  }

  /** Apart from the loop, so that a subscription holds no update while it waits for the next, or for its turn. */
  private async sendUpdate(updates: UpdateFeed, key: string): Promise<void> {
    const { answers } = this.services;
    const { job } = this.message;
    const other = answers.awaitOther(key);
    try {
      if (other) await other;
      const turn = job.awaitTurn();
      if (turn) await turn;
      if (!answers.has(key)) await job.beginUpdate();
      if (this.isStopped) return;
      // Another may have made it during the wait for a place.
      const shared = answers.get(key);
      if (shared) updates.skipTo(shared.cursor);
      const { json } = shared ?? (await this.makeAnswer(updates.take(), key));
      return this.send([json], () => job.end(), !shared || updates.isReady);
    } finally {
      if (!other) answers.done(key);
    }
  }

  private async makeAnswer(update: Update, key: string): Promise<{ json: Buffer }> {
    const made = { json: Buffer.concat(await answer(this.services, this.prepared, update)), cursor: update.cursor };
    this.services.answers.set(key, made);
    return made;
  }

  private failure(errors: readonly unknown[], data?: null): Buffer[] {
    if (this.isStopped || this.message.job.isCancelled) return [];
    const presented = errors.map((error) => presentError(error, this.services.monitor));
    return [Buffer.from(JSON.stringify({ errors: presented, data }))];
  }

  /** The job's places are given up before the wait, for a slow reader must not keep them. */
  private send(result: Buffer[], handedOver: () => void, gather?: boolean): Promise<void> | void {
    const isWanted = !this.isStopped && result.length > 0;
    const sent = isWanted ? this.line.send(Buffer.concat([this.start, ...result, END]), gather) : undefined;
    handedOver();
    return sent;
  }
}
