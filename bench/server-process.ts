/** A server in a process of its own, set as it would be in production. */
import { fork, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { must } from "./built";
import { commandIn, environment } from "./command";
import { ROOT } from "./preparing";

/** Every client has the same address, so the limit for one address would be the limit for them all. */
const SERVE = ["serve", "--port", "0", "--request-rate", "1000000", "--log-level", "warn"];

export class ServerProcess {
  static adjutant(data: string, root = ROOT): Promise<ServerProcess> {
    return ServerProcess.start(commandIn(root), [...SERVE, "--data", data]);
  }

  static floor(data: string): Promise<ServerProcess> {
    return ServerProcess.start(join(__dirname, "floor/main.js"), [...SERVE, "--data", data]);
  }

  static bare(): Promise<ServerProcess> {
    return ServerProcess.start(join(__dirname, "bare-server.js"), []);
  }

  static peer(mode = "production"): Promise<ServerProcess> {
    return ServerProcess.start(join(__dirname, "peer-server.js"), [], mode);
  }

  private static async start(program: string, args: readonly string[], mode = "production"): Promise<ServerProcess> {
    const child = fork(program, args, {
      execArgv: ["--expose-gc", "--require", join(__dirname, "probe.js")],
      env: environment(mode),
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    for await (const line of createInterface(must(child.stdout ?? undefined, "server's output"))) {
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (url) return new ServerProcess(child, url);
    }
    throw new Error(`${program} ended before it was ready`);
  }

  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
  ) {}

  /** On all its threads, since it started. */
  cpuMs(): Promise<number> {
    return this.ask("cpuMs");
  }

  /** After a full collection. */
  heldBytes(): Promise<number> {
    return this.ask("heldBytes");
  }

  /** With a folder, writes a profile of the work there, for Chrome's DevTools to open. */
  async profiled<T>(folder: string | undefined, name: string, work: () => Promise<T>): Promise<T> {
    if (folder === undefined) return work();
    mkdirSync(folder, { recursive: true });
    await this.ask("startProfile");
    const result = await work();
    await this.ask("saveProfile", join(folder, `${name}.cpuprofile`));
    return result;
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, "exit");
  }

  private async ask(question: string, argument?: string): Promise<number> {
    this.child.send({ question, argument });
    const [answer] = await once(this.child, "message");
    return answer as number;
  }
}
