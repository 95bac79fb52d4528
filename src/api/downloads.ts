/** Archives and transcripts. A long battle's run to many megabytes, so they are sent as files, beside GraphQL. */
import { pipeline } from "node:stream/promises";
import cors from "cors";
import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Router } from "express";
import { archiveText } from "../service/transfer/exporting";
import { textOf } from "../archives/lines";
import { transcriptLines } from "../archives/transcript";
import { GameError, unknownGame } from "../engine/errors";
import { StoreUnavailable, type EventStore } from "../service/event-store";
import type { Perspective } from "../engine/views/perspective";
import type { Services } from "./context";
import { presentError } from "./errors";
import { Job } from "./limits/job";
import { LimitExceeded, LIMITS } from "./limits/limits";
import { Tally } from "./limits/tally";

const STALLED_AFTER_MS = 30_000;

/** Any other refusal is a 400, as `UNREADABLE_GAME` has been since 0.1.0. */
const STATUSES: Readonly<Record<string, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  UNKNOWN_GAME: 404,
  DELETED_GAME: 404,
  DAMAGED_GAME: 500,
  GAME_TOO_LARGE: 500,
};

type Download = "archive" | "transcript";

export const downloadPath = (gameId: string, download: Download): string => `/games/${gameId}/${download}`;

interface File {
  readonly name: string;
  readonly text: Iterable<string> | AsyncIterable<string>;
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

async function* paced(chunks: Iterable<string> | AsyncIterable<string>, job: Job): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    yield chunk;
    await job.giveWay();
  }
}

export function downloads(services: Services, store: EventStore): Router {
  const { games, access, capacity } = services;
  const asked = new Tally<string>();

  const sending =
    (fileOf: (perspective: Perspective) => File | Promise<File>): RequestHandler =>
    async (request, response) => {
      // What is sent depends on the token.
      response.set("Cache-Control", "no-store");
      access.admitRequest(request);
      const address = access.addressOf(request);
      if (asked.of(address) >= LIMITS.downloadsPerAddress) {
        const message = `One address may wait for at most ${LIMITS.downloadsPerAddress} files at once.`;
        throw new LimitExceeded("TOO_MANY_DOWNLOADS", message, 429);
      }
      asked.add(address, 1);
      const job = new Job(capacity, address);
      response.once("close", () => job.cancel());
      try {
        await job.beginDownload();
        const { name, text } = await fileOf(await perspectiveOf(services, request));
        await job.giveWay();
        response.attachment(name).type("application/x-ndjson; charset=utf-8").set("X-Content-Type-Options", "nosniff");
        response.setTimeout(STALLED_AFTER_MS, () => response.destroy());
        await pipeline(paced(text, job), response);
      } catch (error) {
        // A reader who leaves early is no fault of ours.
        const { code } = error as { code?: string };
        if (code !== "ERR_STREAM_PREMATURE_CLOSE" && code !== "CANCELLED") throw error;
      } finally {
        job.end();
        asked.add(address, -1);
      }
    };

  const archive = async ({ gameId }: Perspective): Promise<File> => ({
    name: `${gameId}.jsonl`,
    text: await archiveText(store, await games.load(gameId), "anyone"),
  });
  const transcript = (perspective: Perspective): File => ({
    name: `${perspective.gameId}.${perspective.viewer}.jsonl`,
    text: textOf(transcriptLines(perspective)),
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
