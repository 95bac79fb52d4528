/** The clients of bare-server.js. */
import { once } from "node:events";
import { WebSocket } from "ws";

async function connect(url: string): Promise<WebSocket> {
  const socket = new WebSocket(url);
  await once(socket, "open");
  return socket;
}

export class BareCrowd {
  static async join(url: string, size: number): Promise<BareCrowd> {
    const listeners: WebSocket[] = [];
    while (listeners.length < size) listeners.push(await connect(url));
    return new BareCrowd(await connect(url), listeners);
  }

  private constructor(
    private readonly source: WebSocket,
    private readonly listeners: readonly WebSocket[],
  ) {}

  /** Resolves once every listener has the message. */
  async tell(message: Buffer): Promise<void> {
    const heard = this.listeners.map((socket) => once(socket, "message"));
    this.source.send(message);
    await Promise.all(heard);
  }

  close(): void {
    for (const socket of [this.source, ...this.listeners]) socket.close();
  }
}
