/** A TCP relay on loopback that cuts, stalls and delays the connections to a store. */

import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export type Mishap = "cut" | "stall";

/** `before`: the store never gets the request. `after`: it does, and its answer is lost. */
export type Moment = "before" | "after";

interface Pair {
  readonly sockets: readonly Socket[];
  /** A stalled connection stays open and passes nothing, as when a firewall forgets it. */
  stalled: boolean;
}

interface Trap {
  readonly text: string;
  readonly moment: Moment;
  readonly mishap: Mishap;
  readonly sprung: () => void;
}

/** Long enough for a store to read what it was last sent, which a reset could discard. */
const LINGER_MS = 50;

export class Relay {
  /** How long every chunk is held, in each direction. */
  delayMs = 0;
  /** While set, new connections are cut at once. */
  refusing = false;
  /** While set, new connections are stalled from the start, as by a server that has frozen. */
  silent = false;
  /** How many connections there have been. */
  accepted = 0;
  private readonly pairs = new Set<Pair>();
  private readonly server = createServer({ noDelay: true }, (client) => this.accept(client));
  private trap: Trap | undefined;

  /** Relays to the one host of a store URL. With TLS it cannot see appends. */
  static async start(storeUrl: string): Promise<Relay> {
    const relay = new Relay(new URL(storeUrl));
    await once(relay.server.listen(0, "127.0.0.1"), "listening");
    return relay;
  }

  private constructor(private readonly target: URL) {}

  /** The store's URL by way of this relay. */
  get url(): string {
    const url = new URL(this.target);
    url.host = `127.0.0.1:${this.port}`;
    return url.href;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** How many connections are open. */
  get connections(): number {
    return this.pairs.size;
  }

  /** Breaks every open connection. */
  cut(): void {
    for (const { sockets } of this.pairs) for (const socket of sockets) socket.destroy();
  }

  /** Silences every open connection for good. */
  stall(): void {
    for (const pair of this.pairs) pair.stalled = true;
  }

  /**
   * Brings a mishap on the next connection whose request holds `text`, and resolves when it has. Every event
   * appended holds the default text. No other request does, since HTTP/2 sends that header's name as a number.
   */
  atAppend(moment: Moment, mishap: Mishap, text = "content-type"): Promise<void> {
    return new Promise((sprung) => (this.trap = { text, moment, mishap, sprung }));
  }

  async stop(): Promise<void> {
    const closed = once(this.server.close(), "close");
    this.cut();
    await closed;
  }

  private accept(client: Socket): void {
    this.accepted++;
    if (this.refusing) return void client.destroy();
    const store = connect({ host: this.target.hostname, port: Number(this.target.port), noDelay: true });
    const pair: Pair = { sockets: [client, store], stalled: this.silent };
    this.pairs.add(pair);
    for (const socket of pair.sockets) {
      socket.on("error", () => socket.destroy());
      socket.on("close", () => {
        this.pairs.delete(pair);
        for (const other of pair.sockets) other.destroy();
      });
    }

    const toStore = this.forwarder(store);
    const toClient = this.forwarder(client);
    let answersLost = false;
    store.on("data", (chunk) => pair.stalled || answersLost || toClient(chunk));
    client.on("data", (chunk) => {
      if (pair.stalled) return;
      const { trap } = this;
      if (!trap || !chunk.includes(trap.text)) return toStore(chunk);

      this.trap = undefined;
      answersLost = true;
      // The rest of a request may follow in later chunks, so that direction stays open.
      if (trap.moment === "after") toStore(chunk);
      else pair.stalled = true;
      if (trap.mishap === "cut") setTimeout(() => client.destroy(), this.delayMs + LINGER_MS);
      trap.sprung();
    });
  }

  /** Keeps chunks in order even as the delay changes. */
  private forwarder(socket: Socket): (chunk: Buffer) => void {
    let queue: Promise<unknown> = Promise.resolve();
    return (chunk) => {
      const due = this.delayMs > 0 ? sleep(this.delayMs) : undefined;
      queue = Promise.all([queue, due]).then(() => socket.destroyed || socket.write(chunk));
    };
  }
}
