/** What every HTTP request meets, whatever its path. */
import type { RequestListener } from "node:http";
import type { Socket } from "node:net";
import { constants } from "node:zlib";
import compression from "compression";
import type { RequestHandler } from "express";
import { Pacer } from "../service/pacing";
import type { Services } from "./context";
import { LimitExceeded, LIMITS } from "./limits/limits";
import { Tally } from "./limits/tally";

/** An action's answer is shorter, and would take longer to compress than to send. */
const COMPRESSED_FROM_BYTES = 2048;
/** With Brotli's own window, each answer being sent would hold several megabytes. */
const BROTLI_WINDOW_BITS = 17;

/** Node hands over all the requests that have arrived in one run, however many one client has sent. */
export function takeTurns({ access }: Services, app: RequestListener): RequestListener {
  const unanswered = new WeakMap<Socket, Set<() => void>>();
  const unansweredOn = (socket: Socket): Set<() => void> => {
    const closers = unanswered.get(socket) ?? new Set();
    if (!unanswered.has(socket)) socket.once("close", () => closers.forEach((close) => close()));
    unanswered.set(socket, closers);
    return closers;
  };
  return (request, response) => {
    const { socket } = request;
    const closers = unansweredOn(socket);
    if (socket.destroyed || closers.size >= LIMITS.pipelined) return void socket.destroy();
    // Node never closes a response that was still waiting behind another when the connection went.
    const close = (): void => void (response.socket ?? response.emit("close"));
    closers.add(close);
    response.once("close", () => closers.delete(close));
    const turn = new Pacer(`requests ${access.addressOf(request)}`).giveWay();
    if (!turn) app(request, response);
    else void turn.then(() => socket.destroyed || app(request, response));
  };
}

export function limitRequestsInHand({ access }: Services): RequestHandler {
  const inHand = new Tally<string>();
  return (request, response, next) => {
    const address = access.addressOf(request);
    if (inHand.of(address) >= LIMITS.requestsPerAddress) {
      const message = `One address may have at most ${LIMITS.requestsPerAddress} requests unanswered.`;
      throw new LimitExceeded("RATE_LIMITED", message, 429);
    }
    inHand.add(address, 1);
    response.once("close", () => inHand.add(address, -1));
    next();
  };
}

/** zlib works on other threads. All that the service sends is text, so only a part of a file is left as it is. */
export const compress = (): RequestHandler =>
  compression({
    threshold: COMPRESSED_FROM_BYTES,
    filter: (_request, response) => !response.hasHeader("Content-Range"),
    brotli: { params: { [constants.BROTLI_PARAM_LGWIN]: BROTLI_WINDOW_BITS } },
  });
