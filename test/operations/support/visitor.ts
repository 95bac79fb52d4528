/** One client of a node that is started with `--proxies 1`, and so takes him to be at the address that he names. */
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { WebSocket } from "ws";
import type { Result } from "../../support/client";
import { bareSocket, subscribe } from "./dropping";
import { ADJUTANT, type NodeProcess } from "./node-process";

const HOOK = join(__dirname, "../../store/support/typescript-hook.cjs");
/** An answer that is longer has its data left unparsed. */
const PARSED_BYTES = 100_000;

/** Has bots play a battle into the store at `data`. */
export function playBattle(data: string, ...scenario: string[]): { id: string; events: number } {
  const args = ["--require", HOOK, ADJUTANT, "simulate", ...scenario, "--seed", "bench-1", "--data", data, "--json"];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout).games[0];
}

/** The first error's code, or "served". */
export const outcomeOf = ({ errors }: Result): string => errors?.[0].extensions.code ?? "served";

function outcomeIn(json: Buffer): string {
  if (json.length > PARSED_BYTES && !json.subarray(0, 100).includes('"errors"')) return "served";
  const { payload, ...result } = JSON.parse(String(json));
  return outcomeOf(Array.isArray(payload) ? { errors: payload } : (payload ?? result));
}

export class Visitor {
  readonly headers: Record<string, string>;

  constructor(
    readonly node: NodeProcess,
    address: string,
  ) {
    this.headers = { "x-forwarded-for": address };
  }

  async fetch(path: string, body?: object): Promise<{ status: number; body: Buffer }> {
    const headers = { ...this.headers, "content-type": "application/json" };
    const asking = request(new URL(path, this.node.url), { method: body ? "POST" : "GET", headers });
    const [response] = await once(asking.end(body && JSON.stringify(body)), "response");
    return { status: response.statusCode, body: Buffer.concat(await response.toArray()) };
  }

  async ask(query: string, variables?: object): Promise<Result> {
    return JSON.parse(String((await this.fetch("/graphql", { query, variables })).body));
  }

  /** Sends them all at once, each on a connection of its own, and gives their outcomes. */
  overHttp(queries: readonly string[], variables?: object): Promise<string[]> {
    return Promise.all(
      queries.map(async (query) => outcomeIn((await this.fetch("/graphql", { query, variables })).body)),
    );
  }

  socket(): Promise<WebSocket> {
    return bareSocket(this.node, { headers: this.headers });
  }

  /** Sends them all at once down one socket, and gives the outcomes of the first `results` results. */
  async overSocket(queries: readonly string[], results = queries.length): Promise<string[]> {
    const socket = await this.socket();
    const outcomes: string[] = [];
    await new Promise<void>((resolve, reject) => {
      socket.on("close", (code) => reject(new Error(`The socket closed with ${code}`)));
      socket.on("message", (message: Buffer) => {
        if (message.subarray(0, 50).includes('"type":"complete"')) return;
        if (outcomes.push(outcomeIn(message)) === results) resolve();
      });
      queries.forEach((query, id) => subscribe(socket, id, query));
    }).finally(() => socket.terminate());
    return outcomes;
  }

  /** Asks one thing after another for as long as `work` lasts, and gives how many were answered. */
  async askDuring(work: Promise<unknown>, query: string): Promise<number> {
    let isOver = false;
    void work.catch(() => undefined).then(() => (isOver = true));
    let answered = 0;
    for (; ; answered++) {
      const outcome = outcomeOf(await this.ask(query));
      if (outcome !== "served") throw new Error(`A bystander was answered with ${outcome}`);
      if (isOver) return answered;
      await pause(10);
    }
  }
}
