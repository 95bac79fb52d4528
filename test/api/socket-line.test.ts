/** @jest-environment node */
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { WebSocket, WebSocketServer } from "ws";
import { Capacity } from "../../src/api/limits/capacity";
import { Monitor } from "../../src/api/monitor";
import { SocketLine } from "../../src/api/socket-line";

afterEach(() => jest.useRealTimers());

it("a message arrives whole at each of the lengths where its frame's header changes", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const [[socket, upgrade]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  const monitor = new Monitor(pino({ level: "silent" }));
  const line = new SocketLine(socket, upgrade.socket, "here", { capacity: new Capacity(), monitor });
  for (const bytes of [4, 125, 126, 65_535, 65_536]) {
    const rest = "x".repeat(bytes - 4);
    void line.send([Buffer.from("🎺"), Buffer.from(rest)]);
    const [message, isBinary] = await once(client, "message");
    expect([String(message), isBinary]).toEqual([`🎺${rest}`, false]);
  }
  client.close();
  await line.ended;
  server.close();
});

it("a socket is kept while it answers pings, and dropped when it misses one", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`, { autoPong: false });
  const [[socket, upgrade]] = await Promise.all([once(server, "connection"), once(client, "open")]);
  const monitor = new Monitor(pino({ level: "silent" }));
  jest.useFakeTimers({ doNotFake: ["nextTick", "queueMicrotask", "setImmediate", "setTimeout"] });
  const line = new SocketLine(socket, upgrade.socket, "here", { capacity: new Capacity(), monitor });

  for (const answers of [true, true, false]) {
    jest.advanceTimersToNextTimer();
    await once(client, "ping");
    if (!answers) break;
    client.pong();
    await once(socket, "pong");
  }
  jest.advanceTimersToNextTimer();
  expect((await once(client, "close")).map(String)).toEqual(["1013", "SLOW_CONSUMER"]);
  await line.ended;
  expect(jest.getTimerCount()).toBe(0);
  server.close();
});
