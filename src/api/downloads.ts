/** Archives and transcripts. A long battle's run to many megabytes, so they are sent as files, beside GraphQL. */
import { pipeline } from "node:stream/promises";
import cors from "cors";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import { archiveLines } from "../service/transfer/exporting";
import { textOf } from "../archives/lines";
import { transcriptLines } from "../archives/transcript";
import { GameError, unknownGame } from "../engine/errors";
import { StoreUnavailable, type EventStore } from "../service/event-store";
import type { Perspective } from "../engine/views/perspective";
import type { Services } from "./context";
import { presentError } from "./errors";
import { LimitExceeded } from "./limits/limits";

/** Each holds a game's log in memory until its reader has taken it. */
const DOWNLOADS_AT_ONCE = 32;
const STALLED_AFTER_MS = 30_000;

const STATUSES: Readonly<Record<string, number>> = { UNAUTHENTICATED: 401, FORBIDDEN: 403, UNKNOWN_GAME: 404 };

type Download = "archive" | "transcript";

export const downloadPath = (gameId: string, download: Download): string => `/games/${gameId}/${download}`;

interface File {
  readonly name: string;
  readonly lines: Iterable<string>;
}

async function perspectiveOf({ games, access }: Services, request: Request): Promise<Perspective> {
  const gameId = String(request.params.id);
  const { as } = request.query;
  if (as !== undefined && typeof as !== "string") throw new GameError("BAD_USER_INPUT", "as may be given only once.");
  const perspective = await games.look(gameId, { token: access.identify(request).token, as });
  if (!perspective) throw unknownGame(gameId);
  return perspective;
}

const answerRefusals =
  ({ monitor }: Services): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    const isRefusal = error instanceof GameError && !(error instanceof LimitExceeded);
    if (!isRefusal && !(error instanceof StoreUnavailable)) return next(error);
    const status = isRefusal ? (STATUSES[error.code] ?? 400) : 503;
    if (status === 401) response.set("WWW-Authenticate", "Bearer");
    response.status(status).json({ errors: [presentError(error, monitor)] });
  };

export function downloads(services: Services, store: EventStore): Router {
  const { games, access } = services;
  let underWay = 0;

  const sending =
    (fileOf: (perspective: Perspective) => File | Promise<File>): RequestHandler =>
    async (request, response) => {
      // What is sent depends on the token.
      response.set("Cache-Control", "no-store");
      access.admitRequest(request);
      if (underWay >= DOWNLOADS_AT_ONCE) {
        throw new LimitExceeded("TOO_MANY_DOWNLOADS", `This node is already sending ${underWay} files.`, 429);
      }
      underWay++;
      try {
        const { name, lines } = await fileOf(await perspectiveOf(services, request));
        response.attachment(name).type("application/x-ndjson; charset=utf-8").set("X-Content-Type-Options", "nosniff");
        response.setTimeout(STALLED_AFTER_MS, () => response.destroy());
        await pipeline(textOf(lines), response).catch((error: NodeJS.ErrnoException) => {
          // A reader who leaves early is no fault of ours.
          if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
        });
      } finally {
        underWay--;
      }
    };

  const archive = async ({ gameId }: Perspective): Promise<File> => ({
    name: `${gameId}.jsonl`,
    lines: await archiveLines(store, await games.load(gameId)),
  });
  const transcript = (perspective: Perspective): File => ({
    name: `${perspective.gameId}.${perspective.viewer}.jsonl`,
    lines: transcriptLines(perspective),
  });
  const exposedHeaders = ["Content-Disposition", "Retry-After"];
  return express
    .Router()
    .use(
      "/games",
      cors<Request>((request, decide) =>
        decide(null, { origin: access.allowsOrigin(request), methods: ["GET"], exposedHeaders }),
      ),
    )
    .get(downloadPath(":id", "archive"), sending(archive))
    .get(downloadPath(":id", "transcript"), sending(transcript))
    .use(answerRefusals(services));
}
