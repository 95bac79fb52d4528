/** A match of boardgame.io's. Plain sockets drive it, for its own client would run a reducer on every update. */
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import type { Exchange, Match } from "./match";

/** What is used of socket.io-client, which is not installed when this is type-checked. */
interface Socket {
  readonly io: { readonly engine: { on(event: "data", listener: (text: string) => void): void } };
  emit(event: string, ...args: unknown[]): void;
  once(event: string, listener: (matchId: string, state: { _stateID: number }) => void): void;
  close(): void;
}

const UNITS_A_SIDE = 100;

const next = (socket: Socket, event: string): Promise<{ _stateID: number }> =>
  new Promise((resolve) => socket.once(event, (_matchId, state) => resolve(state)));

export class PeerMatch implements Match {
  private moves = 0;
  private lastBytes = 0;

  static async join(url: string): Promise<PeerMatch> {
    const { io }: { io: (url: string, options: object) => Socket } = createRequire(__filename)("socket.io-client");
    const id = randomUUID();
    const seat = async (player: string): Promise<Socket> => {
      const socket = io(url, { transports: ["websocket"], forceNew: true, reconnection: false });
      socket.emit("sync", id, player, undefined, 2);
      await next(socket, "sync");
      return socket;
    };
    return new PeerMatch(id, await seat("0"), await seat("1"));
  }

  private constructor(
    private readonly id: string,
    private readonly mover: Socket,
    private readonly opponent: Socket,
  ) {
    // It is all ASCII.
    opponent.io.engine.on("data", (text) => (this.lastBytes = text.length));
  }

  async play(): Promise<Exchange> {
    const stateId = this.moves++;
    const args = [2 * (stateId % UNITS_A_SIDE), `B${10 + (stateId % 47)}.${10 + (stateId % 19)}`];
    const action = { type: "MAKE_MOVE", payload: { type: "move", args, playerID: "0" } };
    const start = performance.now();
    this.mover.emit("update", action, stateId, this.id, "0");
    const [own, ms] = await Promise.all([
      next(this.mover, "update"),
      next(this.opponent, "update").then(() => performance.now() - start),
    ]);
    if (own._stateID !== this.moves) throw new Error("boardgame.io did not accept a move");
    return { kind: "move", told: { ms, bytes: this.lastBytes } };
  }

  async close(): Promise<void> {
    this.mover.close();
    this.opponent.close();
  }
}
