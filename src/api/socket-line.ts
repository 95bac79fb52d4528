import type { Duplex } from "node:stream";
import type { WebSocket as Transport } from "graphql-ws";
import { CloseCode } from "graphql-ws";
import type { WebSocket } from "ws";
import { LIMITS } from "./limits/limits";
import type { Monitor } from "./monitor";

/** A client must answer each ping before the next is due. A ping waits behind whatever the client has yet to read. */
const PING_MS = 15_000;
const TRY_AGAIN_LATER = 1013;
const GATHERED_BYTES = 16_384;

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
    /** The connection under the socket. */
    private readonly wire: Duplex,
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

  /** While much is waiting, it resolves only once the message has left, so a subscription makes no more meanwhile. */
  async send(data: string): Promise<void> {
    if (this.socket.bufferedAmount > LIMITS.backlogBytes) this.dropAsSlow();
    if (!this.isOpen) return;
    // An action's answer, its completion and its update then leave in one write.
    if (this.wire.writableCorked === 0) {
      this.wire.cork();
      process.nextTick(() => this.wire.uncork());
    }
    if (this.socket.bufferedAmount + data.length <= GATHERED_BYTES) this.socket.send(data);
    else await new Promise((sent) => this.socket.send(data, sent));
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
