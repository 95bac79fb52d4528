/** Two nodes on one store, and a client that sends a request to either until it is answered. */
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { dataOf, type Result } from "../../support/client";
import { NodeProcess, type Launch } from "./node-process";

const RETRY_PAUSE_MS = 100;
const PATIENCE_MS = 300_000;
const PINO_ERROR = 50;

export const pick = <T>(items: readonly T[]): T => items[randomInt(items.length)]!;

export class Cluster {
  /** Requests that reached a node and had to be sent again. */
  retries = 0;
  private readonly up = new Set<NodeProcess>();
  private readonly ended: NodeProcess[] = [];

  static async start(launch: Launch): Promise<Cluster> {
    const cluster = new Cluster(launch);
    await Promise.all([cluster.addNode(), cluster.addNode()]);
    return cluster;
  }

  private constructor(private readonly launch: Launch) {}

  get nodes(): NodeProcess[] {
    return [...this.up];
  }

  async anyNode(): Promise<NodeProcess> {
    const deadline = Date.now() + PATIENCE_MS;
    while (this.up.size === 0) {
      assert(Date.now() < deadline, "No node is up");
      await pause(RETRY_PAUSE_MS);
    }
    return pick(this.nodes);
  }

  async send(query: string, variables: Record<string, unknown>, token?: string): Promise<any> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      const node = await this.anyNode();
      const result: Result | undefined = await node.http(query, variables, token).catch(() => undefined);
      if (result && result.errors?.[0].extensions.code !== "STORE_UNAVAILABLE") return dataOf(result);
      assert(Date.now() < deadline, `No node answers ${query}`);
      this.retries++;
      await pause(RETRY_PAUSE_MS);
    }
  }

  /** Resolves with the node that takes its place. */
  async kill(node: NodeProcess): Promise<NodeProcess> {
    this.up.delete(node);
    this.ended.push(node);
    assert.equal(await node.end("SIGKILL"), "SIGKILL", `A node ended by itself: ${node.stderr}`);
    return this.addNode();
  }

  /** Checks that every node stops cleanly, and that none logged an error but for the store's absence. */
  async stop(): Promise<void> {
    for (const node of this.up) assert.equal(await node.end("SIGTERM"), 0, node.stderr);
    const errors = [...this.ended, ...this.up]
      .flatMap(({ log }) => log)
      .filter(({ level, err }) => level >= PINO_ERROR && err?.type !== "StoreUnavailable");
    assert.deepEqual(errors, []);
  }

  private async addNode(): Promise<NodeProcess> {
    const node = await NodeProcess.start(this.launch);
    this.up.add(node);
    return node;
  }
}
