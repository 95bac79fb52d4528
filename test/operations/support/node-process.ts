/** `adjutant serve` as a process of its own. It runs the sources, so it cannot be out of date as a build can. */
import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createClient, type Client } from "graphql-ws";
import { WebSocket } from "ws";
import { post, sendOver, type Send } from "../../support/client";

const HOOK = join(__dirname, "../../store/support/typescript-hook.cjs");
export const ADJUTANT = join(__dirname, "../../../src/cli/main.ts");
export const PICKET_ADJUTANT = join(__dirname, "picket-main.ts");

export interface Launch {
  readonly program?: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

const running = new Set<ChildProcess>();

/** For the end of a test, whether or not it got as far as stopping its nodes. */
export function killAllNodes(): void {
  for (const child of running) child.kill("SIGKILL");
}

export class NodeProcess {
  url = "";
  stdout = "";
  stderr = "";
  /** The exit status, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  private readonly child: ChildProcess;

  static async start(launch: Launch): Promise<NodeProcess> {
    const node = new NodeProcess(launch);
    await new Promise<void>((resolve, reject) => {
      node.child.stdout!.on("data", () => {
        node.url = /ready at (\S+)\n/.exec(node.stdout)?.[1] ?? "";
        if (node.url) resolve();
      });
      void node.exited.then((status) => reject(new Error(`The node ended with ${status}: ${node.stderr}`)));
    });
    return node;
  }

  constructor({ program = PICKET_ADJUTANT, args = [], env = {} }: Launch) {
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("ADJUTANT_"));
    const child = spawn(process.execPath, ["--require", HOOK, program, "serve", ...args], {
      env: { ...Object.fromEntries(inherited), NODE_OPTIONS: "--max-old-space-size=256", ADJUTANT_PORT: "0", ...env },
    });
    child.stdout.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    running.add((this.child = child));
    this.exited = once(child, "close").then(([status, signal]) => {
      running.delete(child);
      return status ?? signal;
    });
  }

  /** Throws if a line is not JSON. */
  get log(): any[] {
    const wholeLines = this.stderr.split("\n").slice(0, -1);
    return wholeLines.map((line) => JSON.parse(line));
  }

  get socketUrl(): string {
    return this.url.replace("http", "ws");
  }

  readonly http: Send = (...request) => post(this.url, ...request);

  readonly ws: Send = (query, variables, token) => sendOver(this.connect(token), query, variables);

  /** It connects with its first operation, and hangs up after its last. */
  connect(token?: string): Client {
    const connectionParams = token === undefined ? {} : { authorization: `Bearer ${token}` };
    return createClient({ url: this.socketUrl, webSocketImpl: WebSocket, connectionParams, retryAttempts: 0 });
  }

  get(path: string, init?: RequestInit): Promise<Response> {
    return fetch(new URL(path, this.url), init);
  }

  async metric(name: string): Promise<number> {
    const lines = (await (await this.get("/metrics")).text()).split("\n");
    return Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
  }

  end(signal: NodeJS.Signals): Promise<number | string> {
    this.child.kill(signal);
    return this.exited;
  }
}
