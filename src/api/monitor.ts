import type { Logger } from "pino";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { GameDeleted } from "../service/deletions";
import { StreamErased } from "../service/event-store";
import { UnloadableGame } from "../service/integrity/errors";

const SECONDS = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** What a node tells its operator. No metric counts actions or events, for on a quiet node that would betray hidden ones. */
export class Monitor {
  readonly registry = new Registry();
  private readonly durations = new Histogram({
    name: "adjutant_request_seconds",
    help: "A histogram of the time taken to answer queries and mutations, by transport.",
    labelNames: ["transport"],
    buckets: SECONDS,
    registers: [this.registry],
  });
  private readonly errors = new Counter({
    name: "adjutant_errors_total",
    help: "Errors sent to clients, by code. A refused action is not an error.",
    labelNames: ["code"],
    registers: [this.registry],
  });
  private readonly faults = new Counter({
    name: "adjutant_background_faults_total",
    help: "Failures of bots, read models and the sending of notices, but not of their receivers.",
    registers: [this.registry],
  });
  private readonly unloadableGames = new Set<string>();

  constructor(readonly log: Logger) {
    collectDefaultMetrics({ register: this.registry });
  }

  /** Gives the function to call once the request is answered. */
  time(transport: "http" | "ws"): () => void {
    const end = this.durations.startTimer({ transport });
    return () => this.log.debug({ transport, seconds: end() }, "A request was answered");
  }

  countError(code: string): void {
    this.errors.inc({ code });
  }

  reportFault(fault: unknown, gameId?: string): void {
    // A bot that was at work in a game when it was deleted has only been stopped.
    if (fault instanceof GameDeleted || fault instanceof StreamErased) return;
    if (fault instanceof UnloadableGame) return this.reportUnloadable(fault);
    this.faults.inc();
    this.log.error({ err: fault, gameId }, "Background work failed");
  }

  gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name: `adjutant_${name}`,
      help,
      registers: [this.registry],
      async collect(): Promise<void> {
        this.set(await read());
      },
    });
  }

  /** Requests, bots and read models may each meet the same game, and it is named once. */
  private reportUnloadable({ gameId, code, damage, detail }: UnloadableGame): void {
    if (this.unloadableGames.has(gameId)) return;
    this.unloadableGames.add(gameId);
    this.log.error({ gameId, code, ...damage, reason: detail }, "A game cannot be read");
  }
}
