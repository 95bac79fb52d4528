import type { WebSocket as Transport } from "graphql-ws";
import { CloseCode } from "graphql-ws";
import type { WebSocket } from "ws";
import { LIMITS } from "./limits/limits";
import type { Monitor } from "./monitor";

/** A client must answer each ping before the next is due. A ping waits behind whatever the client has yet to read. */
const PING_MS = 15_000;
const TRY_AGAIN_LATER = 1013;

/**
 * One client's socket, as graphql-ws needs it. The library's own adapter queues without bound for a client that does
 * not read, prints to the console, and tells the client the message of any fault.
 */
export class SocketLine implements Transport {
  /** Resolves as soon as either end gives up, for a client that does not read never completes the closing handshake. */
  readonly ended: Promise<void>;
  private end = (): void => undefined;
  private listening = true;

  constructor(
    private readonly socket: WebSocket,
    private readonly monitor: Monitor,
  ) {
    this.ended = new Promise((resolve) => (this.end = resolve));
    let answered = true;
    const pinging = setInterval(() => {
      if (!answered) return this.dropAsSlow();
      answered = false;
      socket.ping();
    }, PING_MS);
    void this.ended.then(() => clearInterval(pinging));
    socket.on("pong", () => (answered = true));
    socket.on("close", () => this.end());
    // The socket closes itself after one of these, with the code that fits.
    socket.on("error", ({ code }: NodeJS.ErrnoException) => {
      monitor.countError(code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" ? "REQUEST_TOO_LARGE" : "BAD_REQUEST");
      this.end();
    });
  }

  get protocol(): string {
    return this.socket.protocol;
  }

  /** Resolves once the message has left, so that a subscription makes its next update no sooner. */
  async send(data: string): Promise<void> {
    if (this.socket.bufferedAmount > LIMITS.backlogBytes) this.dropAsSlow();
    if (this.isOpen) await new Promise((sent) => this.socket.send(data, sent));
  }

  close(code?: number, reason?: string): void {
    this.socket.close(code, reason);
    this.end();
  }

  onMessage(handle: (data: string) => Promise<void>): void {
    this.socket.on("message", (data) => {
      if (!this.listening || !this.isOpen) return;
      handle(String(data)).catch((fault: unknown) => {
        this.monitor.log.error({ err: fault }, "A socket failed");
        this.close(CloseCode.InternalServerError, "INTERNAL_SERVER_ERROR");
      });
    });
  }

  /** Takes no more messages. A client sends again what went unanswered, once it has connected elsewhere. */
  stopListening(): void {
    this.listening = false;
  }

  private get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private dropAsSlow(): void {
    if (!this.isOpen) return;
    this.monitor.countError("SLOW_CONSUMER");
    this.close(TRY_AGAIN_LATER, "SLOW_CONSUMER");
  }
}
